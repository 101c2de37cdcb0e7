/** What is stored of her life: the days that reflection has written ahead, and stories that have left their script. */
import { flag, list, object, oneOf, optional, orElse, verbatim } from '../../../base/shape.js';
import { dateShape, instantShape } from '../../../base/time.js';
export const KEPT = { spans: 12, events: 90, threads: 12, beats: 16, wishes: 3, past: 40 };
const eventShape = object({ at: instantShape, words: verbatim, mood: optional(oneOf(['low', 'glad'])) });
const threadShape = object({
    title: verbatim,
    keys: orElse(list(verbatim, 20), []),
    /** In order of time. The last is its outcome. */
    beats: list(object({ at: instantShape, words: verbatim }), KEPT.beats, 1),
    workdays: optional(flag),
    /** The day on which the user's asking last brought it forward. */
    hurriedOn: optional(dateShape),
});
export const daysShape = object({
    /** The stretches of dates that were written. No shipped story starts in one. */
    spans: orElse(list(object({ from: dateShape, through: dateShape }), KEPT.spans), []),
    events: orElse(list(eventShape, KEPT.events), []),
    threads: orElse(list(threadShape, KEPT.threads), []),
    wishes: orElse(list(object({ wish: verbatim, stands: verbatim, on: dateShape }), KEPT.wishes), []),
    /** Things from her past that she may one day tell. */
    past: orElse(list(object({ words: verbatim, on: dateShape }), KEPT.past), []),
});
