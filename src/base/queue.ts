/** Serialises asynchronous jobs. */

export type Queue = <R>(job: () => Promise<R>) => Promise<R>

/** Runs jobs one at a time, in the order given. One that fails does not hold up the next. */
export function queue(): Queue {
  let last: Promise<unknown> = Promise.resolve()
  return (job) => {
    const result = last.then(job)
    last = result.catch(() => {})
    return result
  }
}
