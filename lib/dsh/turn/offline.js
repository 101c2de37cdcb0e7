/** With `offline` on, every request that would go to a model is answered here instead. */
import { failing, saying } from '../chunks.js';
import { chatTitle, OFFLINE } from './words.js';
const refusal = (runtime) => failing({ code: 'OFFLINE', message: runtime.say(OFFLINE.refusal) });
export const offlineAnswer = (runtime, { owed }) => owed ? saying(owed.companion.speak(owed.id)) : refusal(runtime);
/** For a request that is not her reply. Her continuity comes from her state, so a summary need not carry any. */
export function offlineAside(runtime, { purpose }) {
    if (purpose === 'compaction')
        return saying(runtime.say(OFFLINE.summary));
    if (purpose !== 'session-title')
        return refusal(runtime);
    return saying(runtime.say(chatTitle(runtime.home.companion.persona.name)));
}
