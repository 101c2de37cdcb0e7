/** Turns what a reading says of reminders into changes. A time that cannot be read makes the whole request a miss. */
import { list, optional, refine, ShapeError } from '../../base/shape.js';
import { MINUTE, stampShape, zoneShape } from '../../base/time.js';
import { anything, wordShape } from '../../text/model-json.js';
import { bigDayTiming, inShortMonthsToo, MOST } from '../modules/agenda/index.js';
export const AGENDA_OPS = ['remind', 'move', 'skip', 'shift', 'done', 'pause', 'resume', 'cancel'];
/** The minutes between repeats, if they do not say. */
const USUAL_AGAIN = 10;
const LONGEST_WAIT = 10_000_000;
const word = optional(wordShape);
const words = refine(anything, (value, path) => value === undefined || value === null || value === '' ? undefined : list(wordShape, 200).parse([value].flat(), path));
export const agendaFields = {
    at: words,
    in: word,
    rrule: word,
    until: word,
    zone: word,
    except: words,
    date: words,
    again: anything,
};
const isNone = (written) => /^(?:none|false|0)$/i.test(String(written));
const stampOf = (written) => stampShape.parse(written);
function daysOf(written) {
    const [from = '', ...to] = written.split(/\s*[~～]\s*/);
    return { from: stampOf(from), to: to.length > 0 ? stampOf(to.join()) : undefined };
}
function minutesOf(written) {
    if (written && !(Math.abs(Number(written)) < LONGEST_WAIT))
        throw new ShapeError('in', '');
    return Math.round(Number(written)) || undefined;
}
function whenOf(asked, scene) {
    const { at, rrule, until } = asked;
    const minutes = minutesOf(asked.in);
    const zone = asked.zone && !isNone(asked.zone) ? zoneShape.parse(asked.zone) : undefined;
    return {
        start: minutes ? scene.at + minutes * MINUTE : at?.map(stampOf),
        rrule: isNone(rrule) ? '' : rrule ? inShortMonthsToo(rrule) : undefined,
        until: isNone(until) ? null : until ? stampOf(until) : undefined,
        // In their own zone it follows them when they travel.
        zone: zone === scene.userZone || isNone(asked.zone) ? '' : zone,
    };
}
function againOf({ again }) {
    if (again === undefined || again === null || again === '')
        return undefined;
    return isNone(again)
        ? 0
        : Math.min(Math.max(Math.round(Number(again === true ? 0 : again) || USUAL_AGAIN), 1), MOST.again);
}
function wanted(asked, old, scene) {
    const { op, text } = asked;
    if (op === 'remind') {
        const item = { kind: 'reminder', text, again: againOf(asked) || undefined };
        return { op: 'schedule', item, when: whenOf(asked, scene), except: asked.except?.map(daysOf) };
    }
    if (!old)
        return { op: 'miss', why: 'unclear' };
    const { id } = old;
    if (op === 'cancel')
        return { op, id, unasked: old.lifts };
    if (old.kind === 'day' && (op === 'move' || op === 'shift')) {
        const span = bigDayTiming({ ...asked, at: asked.at?.[0] }, scene);
        return span ? { op: 'move', id, span, text } : { op: 'miss', why: 'untimed', text: old.text };
    }
    const days = (asked.date ?? asked.except ?? []).map(daysOf);
    const [first, last] = [days[0], days.at(-1)];
    // A day or a length of time with a move is about some firings, whatever the model calls it.
    if (op === 'shift' || (op === 'move' && old.series && !asked.rrule && (asked.date || asked.in))) {
        const [to, other] = asked.at?.map(stampOf) ?? [];
        const by = minutesOf(asked.in);
        if (!to && !by)
            return { op: 'miss', why: 'untimed', text: old.text };
        if (other || first !== last)
            return { op: 'miss', why: 'cannot', text: old.text };
        return { op: 'shift', id, days: first, to, by };
    }
    if (op === 'move')
        return { op, id, when: whenOf(asked, scene), text, again: againOf(asked), except: asked.except?.map(daysOf) };
    if (op === 'done')
        return { op, id, days: first };
    // A pause with its days named ends by itself.
    const until = asked.until && { from: first?.from ?? {}, to: stampOf(asked.until) };
    if (op === 'pause')
        return until || first ? { op: 'skip', id, days: until ? [until] : days } : { op, id };
    return { op, id, days: until ? [until] : days };
}
/** `old`: the item that it names, if it was shown. `scene` is the moment at which it was said. */
export function onAgenda(asked, old, scene) {
    try {
        return wanted(asked, old, scene);
    }
    catch (error) {
        if (error instanceof ShapeError)
            return { op: 'miss', why: 'vague', text: old?.text ?? asked.text };
        throw error;
    }
}
