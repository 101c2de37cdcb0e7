/** Takes the model's notes out of an answer that is otherwise shown as written, also while it is streamed. */
import { isEmpty, NOTE_LIMITS, parseNote } from '../note.js';
const OPEN = /^[<＜] ?note ?[>＞]/i;
const CLOSE = /[<＜] ?[/／] ?note ?[>＞]/i;
const MAY_OPEN = /^[<＜] ?(?:n(?:o(?:t(?:e ?)?)?)?)?$/i;
const LONGEST_OPEN = '< note >'.length;
const MARK = /[<＜`\n]/;
/** A `<note>` inside code is code, and so is one that holds further markup, as in an XML answer. */
export function noteFilter() {
    let raw = '';
    let held = '';
    /** The run of backticks that opened the code we are in. */
    let code = '';
    /** How many characters of `held` to show and then to drop; nothing while that depends on what comes next. */
    function next(last) {
        const mark = held.search(MARK);
        if (mark !== 0)
            return { show: mark < 0 ? held.length : mark };
        if (held.startsWith('\n')) {
            if (code.length < 3)
                code = '';
            return { show: 1 };
        }
        const ticks = /^`+/.exec(held)?.[0];
        if (ticks) {
            if (ticks === held && !last)
                return undefined;
            code = code === '' ? ticks : ticks.length >= code.length ? '' : code;
            return { show: ticks.length };
        }
        if (code)
            return { show: 1 };
        const open = OPEN.exec(held)?.[0];
        if (open)
            return note(open.length, last);
        if (held.length > LONGEST_OPEN || !MAY_OPEN.test(held))
            return { show: 1 };
        return last ? { show: held.length } : undefined;
    }
    function note(from, last) {
        const rest = held.slice(from, from + NOTE_LIMITS.body);
        const close = CLOSE.exec(rest);
        if (!close && !last && rest.length < NOTE_LIMITS.body)
            return undefined;
        const body = close ? rest.slice(0, close.index) : rest.replace(/\n[\s\S]*/, '');
        const isMarkup = /<[a-z]/i.test(body) || (!close && /\S/.test(rest.slice(body.length)) && isEmpty(parseNote(body)));
        return isMarkup ? { show: from } : { show: 0, drop: from + body.length + (close?.[0].length ?? 0) };
    }
    function drain(last) {
        let shown = '';
        for (let step = held && next(last); step; step = held && next(last)) {
            shown += held.slice(0, step.show);
            held = held.slice(step.show + (step.drop ?? 0));
        }
        return shown;
    }
    return {
        push(chunk) {
            raw += chunk;
            held += chunk;
            return drain(false);
        },
        end: () => drain(true),
        get raw() {
            return raw;
        },
    };
}
export function withoutNotes(text) {
    const filter = noteFilter();
    const shown = filter.push(text) + filter.end();
    return shown === text ? text : shown.trim();
}
