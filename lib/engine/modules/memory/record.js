/** Entering a turn in the journal, and keeping a crisis out of everything that is read back. */
import { localTime } from '../../../base/time.js';
import { readWhen } from '../../../text/dates.js';
import { clip } from '../../../text/quote.js';
import { amend, lastExchange, linesOf, write } from './journal.js';
import { isForgotten, withoutWhatCameOf } from './learn.js';
import { afterTelling } from './secret.js';
import { freshDossier } from './shape.js';
const DATED_AT_MOST = 500;
function written(memory, who, { chat, text, hushed }, scene) {
    const now = localTime(scene.at, scene.userZone);
    const { date } = readWhen(clip(text, DATED_AT_MOST), now);
    const day = date === now.date ? undefined : date;
    return {
        ...memory,
        journal: write(memory.journal, { at: scene.at, who, text, chat, day, ...(hushed && { hushed }) }),
    };
}
/** `asserted`: their own words in the message, bar questions. */
export function recordHeard(memory, spoken, asserted, scene) {
    if (spoken.text.trim() === '')
        return memory;
    return written({ ...memory, forgotten: afterTelling(asserted, memory.forgotten, scene.seed) }, 'user', spoken, scene);
}
/** The model may still have a forgotten thing in its chat. A bubble that repeats one is not written down again. */
export function recordSaid(memory, spoken, scene) {
    const bubbles = spoken.text.split('\n').filter((bubble) => !isForgotten(memory, bubble, scene));
    const text = bubbles.join('\n');
    return text.trim() === '' ? memory : written(memory, 'her', { ...spoken, text }, scene);
}
/** For a reply that is to be written again. */
export function takeBackReply(memory, chat, scene) {
    const last = linesOf(memory.journal, scene.archive, { most: 100 }).findLast((line) => line.chat === chat && line.who !== 'summary');
    return last?.who === 'her' ? { ...memory, journal: amend(memory.journal, { how: 'strike', ids: [last.id] }) } : memory;
}
/** The lines stay in the journal, but neither they nor anything made of them comes back. */
export function hushLines(memory, lines, scene) {
    const ids = lines.filter(({ hushed }) => !hushed).map(({ id }) => id);
    if (ids.length === 0)
        return memory;
    const summaries = linesOf(memory.journal, scene.archive, { after: Math.min(...ids) })
        .filter(({ from = 0, to = 0 }) => ids.some((id) => from <= id && id <= to))
        .map(({ id }) => id);
    const journal = amend(memory.journal, { how: 'hush', ids: [...ids, ...summaries] });
    const next = withoutWhatCameOf({ ...memory, journal }, ids);
    return summaries.length > 0 || next.entries !== memory.entries ? freshDossier(next) : next;
}
/** For when the model sees danger in the latest messages of a chat, or of whichever was last written in. */
export const hushMemory = (memory, chat, scene) => hushLines(memory, lastExchange(memory.journal, scene.archive, chat), scene);
