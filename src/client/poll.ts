/** Polling, slowed down while the browser's tab is hidden. */

/** A hidden tab polls once in this time unprompted, and twice at most. The second over a minute allows for latency. */
const HIDDEN_WINDOW = 61_000

/**
 * Runs `task` at once and then `interval()` milliseconds after each run has ended, until `signal` aborts. The task must
 * not reject. Returns a function that asks for a run as soon as one is allowed.
 */
export function poll(task: () => Promise<void>, interval: () => number, signal: AbortSignal): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined
  let state: 'idle' | 'running' | 'rerun' = 'idle'
  let hiddenRuns: number[] = []

  function schedule(delay = document.hidden ? HIDDEN_WINDOW : interval()): void {
    const beforeLast = document.hidden ? hiddenRuns.at(-2) : undefined
    const throttle = beforeLast === undefined ? 0 : beforeLast + HIDDEN_WINDOW - performance.now()
    clearTimeout(timer)
    timer = setTimeout(run, Math.max(delay, throttle))
  }

  function run(): void {
    if (signal.aborted) return
    if (document.hidden) hiddenRuns = [...hiddenRuns, performance.now()].slice(-2)
    state = 'running'
    void task().finally(() => {
      schedule(state === 'rerun' ? 0 : undefined)
      state = 'idle'
    })
  }

  function runSoon(): void {
    if (state === 'idle') schedule(0)
    else state = 'rerun'
  }

  function onVisibilityChange(): void {
    if (!document.hidden) runSoon()
    else if (state === 'idle') schedule()
  }

  document.addEventListener('visibilitychange', onVisibilityChange, { signal })
  runSoon()
  return runSoon
}
