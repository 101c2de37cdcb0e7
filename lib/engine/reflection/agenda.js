/** Reflection's part for the agenda: big days, and whatever the rules and the note have missed. */
import { object, oneOf, optional, scalar, text, verbatim } from '../../base/shape.js';
import { DAY, dateShape, HOUR, instant, readClock } from '../../base/time.js';
import { readWhen } from '../../text/dates.js';
import { likeness } from '../../text/overlap.js';
import { KINDS, standing, theirTime } from '../modules/agenda/index.js';
import { ALIKE, ended, entered, fires, replaced } from '../modules/agenda/items.js';
import { itemWords, soonestFirst } from '../words/agenda.js';
import { WORDS } from '../words/index.js';
import { validItems } from './part.js';
const MOST_CHANGES = 6;
const SHOWN = 20;
const FURTHEST = 400 * DAY;
const LONGEST_QUIET = 3 * DAY;
/** A reminder that was missed by no more than this is still sent, late. */
const STILL_OF_USE = HOUR;
/** How long a big day is taken to last from its hour, and the minutes between which one without an hour does. */
const LASTS = 2 * HOUR;
const ALL_DAY = { from: 8 * 60, until: 17 * 60 + 30 };
const id = optional(scalar('id', {}, (value) => Number(String(value).replace(/^\D+/, '')) || undefined));
const changeShape = object({
    add: optional(oneOf(KINDS)),
    move: id,
    cancel: id,
    known: id,
    text: optional(text(200)),
    at: optional(verbatim),
    until: optional(verbatim),
    lines: scalar('lines', {}, (value) => value),
}, { open: true });
/** `2027-03-02 15:00`, or only one of the two. */
function readTime(written, day) {
    const parts = written?.trim().split(/[\sT]+/) ?? [];
    const minute = readClock(parts.at(-1)?.replace(/^(\d+:\d\d):00$/, '$1'));
    try {
        return { date: dateShape.parse(minute !== undefined && parts.length === 1 ? day : parts[0]), minute };
    }
    catch {
        return undefined;
    }
}
function timed(kind, change, scene) {
    const start = readTime(change.at);
    if (!start || (start.minute === undefined && kind !== 'day'))
        return undefined;
    const at = instant(start.date, start.minute ?? ALL_DAY.from, scene.userZone);
    if (at - scene.at > FURTHEST)
        return undefined;
    if (fires({ kind }))
        return at > scene.at - (kind === 'reminder' ? STILL_OF_USE : 0) ? { at } : undefined;
    const end = readTime(change.until, start.date);
    const named = end && instant(end.date, end.minute ?? ALL_DAY.until, scene.userZone);
    if (kind === 'quiet')
        return named && named > Math.max(at, scene.at) && named - at <= LONGEST_QUIET ? { at, until: named } : undefined;
    // A result that is due 上午 can be asked after at noon.
    const { partEnds = ALL_DAY.until } = readWhen(change.text ?? '', theirTime(scene.at, scene));
    const usual = start.minute === undefined ? instant(start.date, Math.min(ALL_DAY.until, partEnds), scene.userZone) : at + LASTS;
    const until = named && named > at && named - at < 30 * DAY ? named : usual;
    // They are not busy for the whole of a journey of days.
    const allDay = start.minute === undefined || until - at > DAY / 2;
    return until > scene.at - DAY / 2 ? { at, until, ...(allDay && { allDay }) } : undefined;
}
/** The lines may be older than what has since been moved, removed or sent. */
function isKnown(agenda, draft, scene) {
    const { date } = theirTime(draft.at, scene);
    return [...agenda.items, ...agenda.past].some((item) => {
        if (fires(item) ? !fires(draft) : item.kind !== draft.kind)
            return false;
        if (item.kind === 'quiet')
            return Math.abs(item.at - draft.at) < HOUR;
        const alike = likeness(item.text, draft.text) >= ALIKE;
        return ((alike && (item.repeat || theirTime(item.at, scene).date === date)) || (!draft.allDay && item.at === draft.at));
    });
}
function changed(agenda, change, lines, scene) {
    // She may bind herself, but only the user's own words can move, end or ask for anything.
    if (!lines.some(({ who }) => who === 'user' || change.add === 'promise'))
        return agenda;
    const ids = lines.map((line) => line.id);
    if (change.add) {
        const timing = timed(change.add, change, scene);
        const draft = timing && {
            kind: change.add,
            text: change.text ?? '',
            ...timing,
            chat: lines.at(-1)?.chat,
            lines: ids,
        };
        if (!draft || (!draft.text && draft.kind !== 'quiet') || isKnown(agenda, draft, scene))
            return agenda;
        const { agenda: next, item } = entered(agenda, draft, scene);
        return item ? replaced(next, { ...item, madeAt: Math.max(...lines.map(({ at }) => at)) }) : next;
    }
    const item = standing(agenda, scene).find((each) => each.id === (change.move ?? change.cancel ?? change.known));
    if (!item || lines.every(({ at }) => at < item.madeAt))
        return agenda;
    if (change.cancel)
        return item.repeat?.skip ? agenda : ended(agenda, item, false);
    if (change.known)
        return item.kind === 'day' && item.at <= scene.at + DAY ? ended(agenda, item, true) : agenda;
    const timing = item.repeat ? undefined : timed(item.kind, change, scene);
    return timing && timing.at > scene.at
        ? replaced(agenda, { ...item, allDay: undefined, ...timing, madeAt: scene.at })
        : agenda;
}
export const agendaPart = {
    ask({ agenda }, scene) {
        const { instructions, context } = WORDS[scene.persona.language].agenda.reflection;
        const lines = soonestFirst(agenda, scene)
            .slice(0, SHOWN)
            .map((item) => `a${item.id} ${itemWords(item, scene, true)}`);
        return { instructions, context: lines.length > 0 ? context(lines.join('\n')) : undefined, tokens: 200 };
    },
    apply(state, answer, cited, scene) {
        const changes = validItems(answer.agenda, changeShape, MOST_CHANGES);
        const agenda = changes.reduce((now, change) => changed(now, change, cited(change.lines), scene), state.agenda);
        return agenda === state.agenda ? state : { ...state, agenda, last: undefined };
    },
};
