/** Asking the host again and again, and sparingly from a tab that nobody sees. */

/** A hidden tab asks once in this time unprompted, and twice at most. A second over a minute allows for latency. */
const HIDDEN_WINDOW = 61_000

export interface Poll {
  /** Asks again as soon as that is allowed. */
  now(): void
  stop(): void
}

/** Runs `task`, which must not reject, at once and then `every()` milliseconds after each run has ended. */
export function poll(task: () => Promise<void>, every: () => number): Poll {
  let timer: ReturnType<typeof setTimeout> | undefined
  let hiddenRuns: readonly number[] = []
  let state: 'idle' | 'running' | 'again' | 'stopped' = 'idle'

  function plan(ms: number): void {
    const [beforeLast, last] = hiddenRuns
    const barred = document.hidden && beforeLast !== undefined && last !== undefined
    clearTimeout(timer)
    timer = setTimeout(run, Math.max(ms, barred ? beforeLast + HIDDEN_WINDOW - performance.now() : 0))
  }

  const pause = (): number => (document.hidden ? HIDDEN_WINDOW : every())

  function ran(): void {
    if (state === 'stopped') return
    plan(state === 'again' ? 0 : pause())
    state = 'idle'
  }

  function run(): void {
    if (document.hidden) hiddenRuns = [...hiddenRuns, performance.now()].slice(-2)
    state = 'running'
    void task().finally(ran)
  }

  function now(): void {
    if (state === 'idle') plan(0)
    else if (state === 'running') state = 'again'
  }

  function turned(): void {
    if (!document.hidden) now()
    else if (state === 'idle') plan(pause())
  }

  document.addEventListener('visibilitychange', turned)
  now()
  return {
    now,
    stop() {
      state = 'stopped'
      clearTimeout(timer)
      document.removeEventListener('visibilitychange', turned)
    },
  }
}
