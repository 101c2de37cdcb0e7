/** When the messenger keeps the help line in view. */
import { HOUR } from '../../base/time.js';
import { helpLine } from '../../engine/index.js';
const STAYS_FOR = 12 * HOUR;
/** Kept apart from her state, as the line must show also when that cannot be saved. */
const lastRaised = new WeakMap();
export function watchHelp(runtime) {
    runtime.announcer.listeners.add((chat, text) => {
        if (text === helpLine(runtime.home.companion.scene()))
            lastRaised.set(runtime, { chat, at: Date.now() });
    });
}
/** `at` differs each time that the line is raised, so that one which the user has put away comes back. */
export function helpIn(runtime, chat, caring) {
    const raised = lastRaised.get(runtime);
    const here = raised?.chat === chat && Date.now() - raised.at < STAYS_FOR;
    return here || caring ? { at: raised?.at ?? 0 } : null;
}
