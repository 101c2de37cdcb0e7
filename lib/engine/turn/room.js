import { attentionAt } from '../modules/attention/index.js';
import { isTender } from '../modules/attention/sitting.js';
import { isSerious } from './steps/care.js';
/** Kind words, which are not met with a story of hers or an act of temper. */
export const KIND = ['affection', 'praise', 'thanks'];
export function roomOf(state, owed, slot, scene) {
    const none = (...signals) => !signals.some((signal) => owed.signals.includes(signal));
    const serious = isSerious(state, owed, scene);
    const answers = owed.kind === 'reply' && !serious && none('anchor', 'status');
    const stays = answers && none('goodbye', 'low');
    const chats = stays && slot.id !== 'sleep' && !attentionAt(state.attention, scene).pushed && none('insult', 'apology');
    return { serious, tender: owed.kind === 'reply' && isTender(state.conversation), answers, stays, chats };
}
