/** Takes the model's notes out of an answer that is otherwise shown as written, also while it is streamed. */
import { isBlank, isNoteBody, NOTE_LIMITS } from '../note.js';
import { CLOSERS, OPENERS, SLASH, TOKEN } from './brackets.js';
const LEFT = `[${OPENERS}[【]`;
const RIGHT = `[${CLOSERS}\\]】]`;
const OPENING = new RegExp(`^${LEFT} ?notes? ?${RIGHT}`, 'i');
const CLOSING = new RegExp(`${LEFT} ?${SLASH} ?notes? ?${RIGHT}`, 'i');
const PART_OF_NAME = '(?:n(?:o(?:t(?:es? ?)?)?)?)?$';
const CUT_OPENING = new RegExp(`^${LEFT} ?${PART_OF_NAME}`, 'i');
const CUT_CLOSING = new RegExp(`${LEFT} ?(?:${SLASH} ?${PART_OF_NAME}|$)`, 'i');
const CONTROL_TOKEN = new RegExp(`^${TOKEN}`, 'i');
const LONGEST_TOKEN = 50;
const MARK = new RegExp(`${LEFT}|[\`\\n]`);
/** Her note is in the note grammar, outside code, and first or last in the answer. Any other `<note>` is content. */
export function noteFilter() {
    /** Not yet read. */
    let held = '';
    /** Notes and the space after them: dropped if the answer ends here, shown if it goes on. */
    let pending = '';
    /** The run of backticks that opened the code we are in. */
    let code = '';
    let hasBegun = false;
    let hasMarkup = false;
    /** Gives nothing while the piece depends on what comes next. */
    function next(last) {
        const mark = held.search(MARK);
        if (mark !== 0)
            return { length: mark < 0 ? held.length : mark };
        if (held.startsWith('\n')) {
            if (code.length < 3)
                code = '';
            return { length: 1 };
        }
        const ticks = /^`+/.exec(held)?.[0];
        if (ticks) {
            if (ticks === held && !last)
                return undefined;
            code = code === '' ? ticks : ticks.length >= code.length ? '' : code;
            return { length: ticks.length };
        }
        if (code.length >= 3)
            return { length: 1 };
        const opening = OPENING.exec(held)?.[0];
        if (opening)
            return note(opening, last);
        if (CUT_OPENING.test(held))
            return last ? { length: held.length, hidden: /^[^[【]no/.test(held) } : undefined;
        const token = pending && CONTROL_TOKEN.exec(held)?.[0];
        if (token)
            return { length: token.length, hidden: true };
        if (pending && !last && held.length < LONGEST_TOKEN)
            return undefined;
        hasMarkup ||= !code && held.startsWith('</');
        return { length: 1 };
    }
    function note(opening, last) {
        const rest = held.slice(opening.length, opening.length + NOTE_LIMITS.body);
        const closing = CLOSING.exec(rest);
        if (!closing && !last && rest.length < NOTE_LIMITS.body)
            return undefined;
        const firstLine = rest.replace(/\n[\s\S]*/, '');
        // At the start, a note that is never closed ends with its line. Elsewhere it runs to the end of the answer.
        const body = closing ? rest.slice(0, closing.index) : !hasBegun && firstLine ? firstLine : rest;
        const isCut = !closing && body === rest;
        const words = isCut ? body.replace(CUT_CLOSING, '') : body;
        // An empty element is as likely to be content where the answer has other elements.
        const isHers = isBlank(words) ? !hasMarkup && !/^[[【]/.test(opening) : isNoteBody(words, isCut);
        // One backtick may be part of a face, so inline code rules out only a note that is not closed.
        if (!isHers || /<\/?[a-z]/i.test(words) || (code && !closing))
            return { length: opening.length };
        return { length: opening.length + body.length + (closing?.[0].length ?? 0), hidden: true };
    }
    function drain(last) {
        let shown = '';
        for (let piece = held && next(last); piece; piece = held && next(last)) {
            const text = held.slice(0, piece.length);
            held = held.slice(piece.length);
            if (piece.hidden)
                pending += hasBegun ? text : '';
            else if (pending && text.trim() === '')
                pending += text;
            else {
                shown += pending + text;
                pending = '';
                hasBegun ||= text.trim() !== '';
            }
        }
        return shown;
    }
    return {
        /** Gives what can be shown of the text so far. */
        push(chunk) {
            held += chunk;
            return drain(false);
        },
        /** Gives what was still held back. */
        end: () => drain(true),
    };
}
export function withoutNotes(text) {
    const filter = noteFilter();
    const shown = filter.push(text) + filter.end();
    return shown === text ? text : shown.trim();
}
