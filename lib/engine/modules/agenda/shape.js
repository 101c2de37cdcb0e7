/** What is stored of the agenda: reminders, her promises, their big days and times to keep quiet. */
import { flag, integer, list, object, oneOf, optional, orElse, verbatim } from '../../../base/shape.js';
import { dateShape, instantShape } from '../../../base/time.js';
import { REPEATS } from '../../../text/time/moment.js';
export const KINDS = ['reminder', 'promise', 'day', 'quiet'];
export const MOST = { items: 100, past: 60, marks: 30, goodnights: 7, lines: 20, text: 80 };
/** By the user's wall clock, wherever they are. Every firing up to `since` is done with. */
const repeatShape = object({
    every: oneOf(REPEATS),
    on: orElse(list(integer(0, 31), 7), []),
    minute: integer(0, 1439),
    since: instantShape,
    /** A date on which it is left out. */
    skip: optional(dateShape),
});
export const itemShape = object({
    id: integer(1),
    kind: oneOf(KINDS),
    /** What it is for, in the words of whoever asked. May be empty. */
    text: verbatim,
    /** When it fires or begins; for one that repeats, when it first did. */
    at: instantShape,
    /** The end of a big day or of a quiet. A quiet without one lasts until it is lifted. */
    until: optional(instantShape),
    allDay: optional(flag),
    repeat: optional(repeatShape),
    /** A quiet that ends as soon as the user is back. */
    lifts: optional(flag),
    chat: optional(verbatim),
    /** When it was stored or last moved, and the journal lines that it rests on. */
    madeAt: instantShape,
    lines: orElse(list(integer(), MOST.lines), []),
});
export const agendaShape = object({
    serial: orElse(integer(0), 0),
    items: orElse(list(itemShape, MOST.items), []),
    /** What has fired, so that reflection does not enter it again. Rituals grow from it. */
    past: orElse(list(object({ ...itemShape.fields, kept: flag }), MOST.past), []),
    /** A reminder that lacks its time, or an invitation that she has yet to answer. `when` is in words. */
    pending: optional(object({
        kind: oneOf(['remind', 'invite']),
        what: verbatim,
        when: verbatim,
        at: instantShape,
        lines: orElse(list(integer()), []),
    })),
    /** The words before and after a big day that she has been offered: how often, and whether she said it. */
    marks: orElse(list(object({ key: verbatim, offers: integer(0), said: flag }), MOST.marks), []),
    /** When the user said goodnight, once a night. */
    goodnights: orElse(list(instantShape, MOST.goodnights), []),
});
/** A word that the day calls for. `key` is its mark. */
export const wordShape = object({
    about: oneOf(['before', 'after', 'weekly', 'goodnight', 'checkIn']),
    key: verbatim,
    text: verbatim,
    at: optional(instantShape),
    big: optional(flag),
});
/** The agenda's part in one reply. */
export const agendaPlanShape = object({
    /** What is due, each with the firing that this is. */
    due: orElse(list(itemShape, MOST.items), []),
    word: optional(wordShape),
});
