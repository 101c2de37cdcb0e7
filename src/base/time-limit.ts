/** Stops synchronous work that runs too long, such as a user's regular expression that backtracks. Not for the browser. */
import { type Context, createContext, Script } from 'node:vm'

/** Milliseconds on the wall clock for one attempt. */
const ATTEMPT = 25
const CALL = new Script('work()')
let context: Context | undefined

/**
 * Runs pure `work`, and gives no result if it has not ended after about `mostMs` of CPU time. A timeout runs on the wall
 * clock, and may only mean that the machine was busy, so the work is tried again until it has really had that much.
 * Each attempt starts a watchdog thread: do not use this for work that is known to be short.
 */
export function withinCpuTime<T>(mostMs: number, work: () => T): { result?: T; spentMs: number } {
  context ??= createContext()
  context.work = work
  const start = process.cpuUsage()
  const spent = (): number => {
    const { user, system } = process.cpuUsage(start)
    return (user + system) / 1000
  }
  do {
    try {
      return { result: CALL.runInContext(context, { timeout: ATTEMPT }), spentMs: spent() }
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error
    }
  } while (spent() < mostMs)
  return { spentMs: spent() }
}
