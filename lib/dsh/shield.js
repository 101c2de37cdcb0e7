/** Keeps our faults from the host: a listener that throws, whatever it was handed, counts as one that was not there. */
import { causeOf } from '../store/disk.js';
import { warn } from './notices.js';
const faults = new WeakMap();
/** The events at which a listener of ours has failed on this context. */
export const faultsOn = (ctx) => faults.get(ctx) ?? new Set();
/** Hands `recover` what `run` throws or rejects with. */
function catching(run, recover) {
    try {
        const result = run();
        return result instanceof Promise ? result.catch(recover) : result;
    }
    catch (error) {
        return recover(error);
    }
}
/** Calls `next()` at most once. Errors from `next()` are rethrown; only our own are caught. */
function shieldListener(listener, fault) {
    return (...args) => {
        const next = args.at(-1);
        if (typeof next !== 'function')
            return catching(() => listener(...args), fault);
        let rest;
        const tracked = () => {
            try {
                rest = { value: next() };
                return rest.value;
            }
            catch (thrown) {
                rest = { thrown };
                throw thrown;
            }
        };
        const recover = (error) => {
            if (rest && 'thrown' in rest)
                throw rest.thrown;
            const ours = (value) => {
                fault(error);
                return value;
            };
            const value = rest ? rest.value : next();
            return value instanceof Promise ? value.then(ours) : ours(value);
        };
        return catching(() => listener(...args.slice(0, -1), tracked), recover);
    };
}
/** The host's context, with every listener that is added through it shielded. Each event's fault is told once. */
export function shielded(host) {
    const seen = new Set();
    const report = (event, error) => {
        if (seen.has(event))
            return;
        seen.add(event);
        warn(`${event}: ${causeOf(error)}`);
    };
    const ctx = {
        get fiber() {
            return host.fiber;
        },
        get root() {
            // From DSH 0.2.2 the root is under this symbol, and reading `root` throws.
            return Reflect.get(host, Symbol.for('cordis.root')) ?? host.root;
        },
        get systemPrompt() {
            return host.systemPrompt;
        },
        on(event, listener, options) {
            const safe = shieldListener(listener, (error) => report(event, error));
            return host.on(event, safe, options);
        },
        get: (service) => host.get(service),
        inject: (services, use) => host.inject(services, use),
        effect: (start) => host.effect(start),
    };
    faults.set(ctx, seen);
    return ctx;
}
