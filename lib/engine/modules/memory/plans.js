/** What the user said was coming up: when they are busy with it, and when to ask how it went. */
import { DAY, HOUR, instant, localTime } from '../../../base/time.js';
import { EVENT, UNDER_WAY } from '../../../text/facts.js';
import { searchable } from '../../../text/search/words.js';
/** How long a thing is taken to last when only its start is known. */
const LASTS = 2 * HOUR;
/** A thing with only a date is taken to be over by this minute of the day. */
const OVER_BY = 19 * 60;
/** Later than this, asking how it went would be odd. */
const STALE_AFTER = 3 * DAY;
/** The nearest are kept. */
const MOST_PLANS = 100;
/** Dates that are facts, not doings. */
const NO_OUTCOME = /生日|纪念日|出生|每[天周月年]|取消/;
/** When the thing takes place, if it is still ahead or under way. */
export function timeOf(when, scene) {
    const { date, start, end, partEnds } = when;
    const text = searchable(when.text);
    if (UNDER_WAY.test(text))
        return { from: scene.at, until: scene.at + LASTS };
    if ((date ?? start ?? end ?? partEnds) === undefined)
        return undefined;
    if (NO_OUTCOME.test(text) || (date === undefined && !EVENT.test(text) && (end === undefined || !text.includes('去'))))
        return undefined;
    const today = localTime(scene.at, scene.userZone).date;
    const day = date ?? today;
    const at = (minute) => instant(day, minute, scene.userZone);
    const told = day === today && /[了过完]/.test(text) && !/[要就得改该]|准备|去了$/.test(text);
    if (day < today || (told && end === undefined))
        return undefined;
    const from = start !== undefined ? at(start) : end !== undefined && day === today ? scene.at : undefined;
    const until = end !== undefined ? at(end) : from !== undefined ? from + LASTS : at(partEnds ?? OVER_BY);
    return until > scene.at ? { ...(from !== undefined && { from }), until } : undefined;
}
export function withoutPlan(memory, id) {
    const plans = memory.plans.filter((plan) => plan.id !== id);
    return plans.length === memory.plans.length ? memory : { ...memory, plans };
}
export function withPlan(memory, plan, scene) {
    const others = memory.plans.filter(({ id, until }) => id !== plan.id && scene.at - until < STALE_AFTER);
    return { ...memory, plans: [...others, plan].sort((a, b) => a.until - b.until).slice(0, MOST_PLANS) };
}
export const markAsked = (memory, id) => withoutPlan(memory, Number(id));
