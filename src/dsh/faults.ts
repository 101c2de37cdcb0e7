/** Keeps our faults from the host: code of ours that throws on the host's stack counts as code that was not there. */
import { causeOf } from '../store/disk.js'
import type { HostContext, HostEvents } from './host.js'

type Listener = (...args: unknown[]) => unknown

/** For the terminal. What the user must see goes through `Runtime.notify`. */
export function warn(problem: unknown): undefined {
  process.stderr.write(`[mianmian] ${causeOf(problem)}\n`)
}

/** If `run` throws, warns and gives `fallback`. */
export function safely<T, F = undefined>(run: () => T, fallback?: F): T | F {
  try {
    return run()
  } catch (error) {
    warn(error)
    return fallback as F
  }
}

/** Hands `recover` what `run` throws or rejects with. */
function catching(run: () => unknown, recover: (error: unknown) => unknown): unknown {
  try {
    const result = run()
    return result instanceof Promise ? result.catch(recover) : result
  } catch (error) {
    return recover(error)
  }
}

/** Calls `next()` at most once. Errors from `next()` are rethrown; only our own are reported. */
function shieldListener(listener: Listener, report: (error: unknown) => void): Listener {
  return (...args) => {
    const next = args.at(-1)
    if (typeof next !== 'function') return catching(() => listener(...args), report)

    let outcome: { value: unknown } | { thrown: unknown } | undefined
    const nextOnce = (): unknown => {
      try {
        outcome ??= { value: next() }
      } catch (thrown) {
        outcome = { thrown }
      }
      if ('thrown' in outcome) throw outcome.thrown
      return outcome.value
    }
    const recover = (error: unknown): unknown => {
      const reported = (value: unknown): unknown => {
        report(error)
        return value
      }
      const value = nextOnce()
      return value instanceof Promise ? value.then(reported) : reported(value)
    }
    return catching(() => listener(...args.slice(0, -1), nextOnce), recover)
  }
}

/** For each shielded context, the events at which a listener of ours has failed. */
export const faultedEvents = new WeakMap<HostContext, ReadonlySet<string>>()

/** The host's context, with every listener that is added through it shielded. Each event's fault is reported once. */
export function shielded(host: HostContext): HostContext {
  const faulted = new Set<string>()
  const ctx: HostContext = {
    get fiber() {
      return host.fiber
    },
    get root() {
      // From DSH 0.2.2 the root is under this symbol, and reading `root` throws.
      return Reflect.get(host, Symbol.for('cordis.root')) ?? host.root
    },
    get systemPrompt() {
      return host.systemPrompt
    },
    on(event, listener, options) {
      const safe = shieldListener(listener as Listener, (error) => {
        if (!faulted.has(event)) warn(`${event}: ${causeOf(error)}`)
        faulted.add(event)
      })
      return host.on(event, safe as HostEvents[typeof event], options)
    },
    get: (service) => host.get(service),
    inject: (services, use) => host.inject(services, use),
    effect: (start) => host.effect(start),
  }
  faultedEvents.set(ctx, faulted)
  return ctx
}
