/** Waits that can all be ended early, for loops that poll and also want news at once. */
export class Sleepers {
  private readonly waiting = new Set<() => void>()

  /** Resolves after `ms`, or sooner on `wakeAll` or the abort. With `ref`, the wait keeps the process alive. */
  sleep(ms: number, signal?: AbortSignal, { ref = false } = {}): Promise<void> {
    if (signal?.aborted) return Promise.resolve()
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer)
        this.waiting.delete(wake)
        signal?.removeEventListener('abort', wake)
        resolve()
      }
      const timer = setTimeout(wake, ms)
      if (!ref) timer.unref()
      this.waiting.add(wake)
      signal?.addEventListener('abort', wake)
    })
  }

  wakeAll(): void {
    for (const wake of this.waiting) wake()
  }
}
