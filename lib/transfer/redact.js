/** Takes what was forgotten out of an earlier copy of a state, of any format, and leaves the copy fit to restore. */
import { isRecord } from '../base/shape.js';
import { stateShape } from '../engine/index.js';
import { mend } from '../store/document.js';
import { fold } from '../text/script.js';
/** In letters. A shorter text is looked for only as a whole, since 猫 or "okay" is inside much that is unrelated. */
const DISTINCT = 12;
/** A quotation of part of a forgotten line is known from this length. */
const QUOTED = 24;
/** A Chinese character counts as three letters. */
const sizeOf = (letters) => Buffer.byteLength(letters);
const lettersOf = (text) => fold(text).replace(/[^\p{L}\p{N}]/gu, '');
function matcher(forgotten) {
    const wholes = new Set(forgotten.map(lettersOf).filter(Boolean));
    const parts = [...wholes].filter((letters) => sizeOf(letters) >= DISTINCT && /\p{L}/u.test(letters));
    return (text) => {
        const letters = lettersOf(text);
        const isQuote = sizeOf(letters) >= QUOTED && /[\s\p{sc=Han}]/u.test(text);
        return wholes.has(letters) || parts.some((part) => letters.includes(part) || (isQuote && part.includes(letters)));
    };
}
/** As opposed to a kind or a date, which a restore needs. */
function isWords(text) {
    return !/^(?:[a-z][a-zA-Z_.-]*|\d{4}-\d\d-\d\d)$/.test(text);
}
/** The same object where it holds none of the texts. A list loses the item that holds one; a field goes. */
export function withoutForgotten(state, forgotten) {
    const matches = matcher(forgotten);
    const struck = new Set();
    const holds = (value, key) => typeof value === 'string' && (key === 'text' || isWords(value)) && matches(value);
    function isAbout(item) {
        if (!isRecord(item))
            return holds(item, 'text');
        // Reflection may have worded a fact differently since, but it still names the lines that it came from.
        const cites = Array.isArray(item.lines) && item.lines.length > 0 && item.lines.every((id) => struck.has(id));
        const about = cites || Object.entries(item).some(([key, inner]) => holds(inner, key));
        if (about && 'who' in item)
            struck.add(item.id);
        return about;
    }
    function clean(value, key) {
        if (Array.isArray(value)) {
            const kept = value.filter((item) => !isAbout(item)).map((item) => clean(item, key));
            return kept.length === value.length && kept.every((item, index) => item === value[index]) ? value : kept;
        }
        if (!isRecord(value))
            return holds(value, key) ? undefined : value;
        const fields = Object.entries(value).map(([name, inner]) => [name, clean(inner, name)]);
        return fields.every(([name, inner]) => inner === value[name]) ? value : Object.fromEntries(fields);
    }
    const once = clean(state, '');
    if (once === state)
        return state;
    // Again, for what names a line that was struck later in the first pass.
    const { format, version, ...fields } = JSON.parse(JSON.stringify(clean(once, '')));
    // Whatever cannot do without the words that went goes with them.
    mend(fields, stateShape, undefined);
    return { format, version, ...fields };
}
