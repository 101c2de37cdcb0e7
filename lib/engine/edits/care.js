/** What a user does to care by hand: lifting a misread age. */
import { minorLifted } from '../modules/care/index.js';
import { linesOf } from '../modules/memory/journal.js';
import { hush } from '../modules/memory/record.js';
import { hideWhatCameOf } from '../turn/crisis.js';
/** Why she takes the user for a minor. `at` and `words` are missing where an older state did not keep them. */
export const minorOf = ({ care }) => care.minor ? { by: 'rule', ...care.minorBy, words: care.minorBy?.words || undefined } : undefined;
/** The line that was misread is hushed, or the next reflection would file the age again. */
export function liftMinor(state, scene) {
    const { minor, minorBy } = state.care;
    if (!minor)
        return { state, result: undefined };
    const misread = linesOf(state.memory.journal, scene.archive).filter(({ who, at }) => who === 'user' && at === minorBy?.at);
    const { memory, hushed } = hush(state.memory, misread.map(({ id }) => id), scene);
    const lifted = { ...state, memory, recap: undefined, care: minorLifted(state.care, scene.at) };
    return { state: hideWhatCameOf(lifted, hushed, [], scene), result: undefined };
}
