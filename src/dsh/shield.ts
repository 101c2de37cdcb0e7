/** Keeps our faults from the host: a listener that throws, whatever it was handed, counts as one that was not there. */
import { causeOf } from '../store/disk.js'
import type { HostContext, HostEvents } from './host.js'
import { warn } from './notices.js'

type Listener = (...args: unknown[]) => unknown

const faults = new WeakMap<HostContext, Set<string>>()

/** The events at which a listener of ours has failed on this context. */
export const faultsOn = (ctx: HostContext): ReadonlySet<string> => faults.get(ctx) ?? new Set()

/** Hands `recover` what `run` throws or rejects with. */
function catching(run: () => unknown, recover: (error: unknown) => unknown): unknown {
  try {
    const result = run()
    return result instanceof Promise ? result.catch(recover) : result
  } catch (error) {
    return recover(error)
  }
}

/** Calls `next()` at most once. Errors from `next()` are rethrown; only our own are caught. */
function shieldListener(listener: Listener, fault: (error: unknown) => void): Listener {
  return (...args) => {
    const next = args.at(-1)
    if (typeof next !== 'function') return catching(() => listener(...args), fault)

    let rest: { value: unknown } | { thrown: unknown } | undefined
    const tracked = (): unknown => {
      try {
        rest = { value: next() }
        return rest.value
      } catch (thrown) {
        rest = { thrown }
        throw thrown
      }
    }
    const recover = (error: unknown): unknown => {
      if (rest && 'thrown' in rest) throw rest.thrown
      const ours = (value: unknown): unknown => {
        fault(error)
        return value
      }
      const value = rest ? rest.value : next()
      return value instanceof Promise ? value.then(ours) : ours(value)
    }
    return catching(() => listener(...args.slice(0, -1), tracked), recover)
  }
}

/** The host's context, with every listener that is added through it shielded. Each event's fault is told once. */
export function shielded(host: HostContext): HostContext {
  const seen = new Set<string>()
  const report = (event: string, error: unknown): void => {
    if (seen.has(event)) return
    seen.add(event)
    warn(`${event}: ${causeOf(error)}`)
  }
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
      const safe = shieldListener(listener as Listener, (error) => report(event, error))
      return host.on(event, safe as HostEvents[typeof event], options)
    },
    get: (service) => host.get(service),
    inject: (services, use) => host.inject(services, use),
    effect: (start) => host.effect(start),
  }
  faults.set(ctx, seen)
  return ctx
}
