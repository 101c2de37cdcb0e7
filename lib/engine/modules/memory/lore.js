/** Background that is cued only when the user touches on it. */
import { about, flag, list, number, object, orElse, text } from '../../../base/shape.js';
import { fold } from '../../../text/script.js';
/** Estimated tokens of lore in one cue. An entry that is longer by itself is cut to fit. */
const BUDGET = 300;
const keys = orElse(list(text(200, 1), 200), []);
export const loreShape = list(object({
    keys: about('Any of these in a message brings the entry up', keys),
    secondaryKeys: about('If given, one of these must be there too', keys),
    content: text(20_000, 1),
    constant: about('Told once with every briefing, keys or not', orElse(flag, false)),
    order: about('Higher goes first when not all fit', orElse(number(), 0)),
}), 5000);
const costOf = (character) => (character > '\u2e7f' ? 0.8 : 0.3);
function fitted(content, room) {
    let cost = 0;
    let length = 0;
    for (const character of content) {
        if (cost + costOf(character) > room)
            break;
        cost += costOf(character);
        length += character.length;
    }
    return { content: content.slice(0, length), cost };
}
/** As much of an entry's start as one cue can hold. */
export const fitForCue = (content) => fitted(content, BUDGET).content;
/** A Latin key matches as a whole word, so that `art` is not found in `party`. */
function mentions(message, key) {
    const isWord = (character) => /[a-z0-9]/.test(character ?? '');
    for (let at = message.indexOf(key); at >= 0; at = message.indexOf(key, at + 1)) {
        const joined = (isWord(key[0]) && isWord(message[at - 1])) || (isWord(key.at(-1)) && isWord(message[at + key.length]));
        if (!joined)
            return true;
    }
    return false;
}
const prepared = new WeakMap();
function prepare(lore) {
    const entries = prepared.get(lore) ??
        lore
            .map((entry, index) => ({
            ...entry,
            index,
            keys: entry.keys.map(fold),
            secondaryKeys: entry.secondaryKeys.map(fold),
        }))
            .sort((a, b) => Number(a.constant) - Number(b.constant) || b.order - a.order);
    prepared.set(lore, entries);
    return entries;
}
/** The entries for a folded message, leaving out those that the chat has been `told` since its briefing. */
export function loreFor(message, told, scene) {
    const found = (key) => mentions(message, key);
    const chosen = [];
    let room = BUDGET;
    for (const entry of prepare(scene.persona.lore)) {
        const keyed = entry.keys.some(found) && (entry.secondaryKeys.length === 0 || entry.secondaryKeys.some(found));
        if (!(keyed || entry.constant) || told.includes(entry.index))
            continue;
        const { content, cost } = fitted(entry.content, room);
        if (content !== entry.content && chosen.length > 0)
            continue;
        chosen.push({ index: entry.index, content });
        room -= cost;
    }
    return chosen;
}
