/** What a host shows of her memory. */
import { entryWith } from '../changes/entries.js';
import { pinsShown } from '../modules/memory/dossier.js';
import { linesOf, linesWith } from '../modules/memory/journal.js';
import { chatOf, isWorkAlone } from '../turn/records.js';
import { summaryText } from '../words/memory.js';
/** The lines that an entry came from, oldest first. */
export const sourcesOf = ({ memory }, id, scene) => linesWith(memory.journal, scene.archive, entryWith(memory, id).lines ?? []).filter(({ hushed }) => !hushed);
/** The ids of the pinned entries for which the request has no room. Search still finds them. */
export function pinsLeftOut({ memory }) {
    const fit = pinsShown(memory);
    return memory.entries.filter((entry) => entry.pinned && !fit.includes(entry)).map(({ id }) => String(id));
}
/** What stands in for the turns that a host cuts from a chat. */
export const windowSummary = ({ memory, chats }, chat, scene) => isWorkAlone(chatOf(chats, chat ?? '')) ? '' : summaryText(memory, chat, scene);
/** The state with its whole journal inside it, as an export holds it. Storing such a state replaces the journal. */
export function wholeState(state, scene) {
    const { journal } = state.memory;
    const whole = { ...journal, tail: linesOf(journal, scene.archive), sealed: 0, filed: undefined, marks: [] };
    return { ...state, scrubs: [], memory: { ...state.memory, journal: whole } };
}
