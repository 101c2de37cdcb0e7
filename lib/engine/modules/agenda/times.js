/** When an item fires: from the words that named its time, and again for one that repeats. */
import { addDays, DAY, dateShape, HOUR, instant, localTime, MINUTE, readClock, weekdayOf } from '../../../base/time.js';
import { validItems } from '../../../text/model-json.js';
import { readMoment } from '../../../text/time/moment.js';
import { calendarDay } from '../schedule/calendar.js';
const DAY_MINUTES = 1440;
const HALF_DAY = DAY_MINUTES / 2;
/** For a day that was named without an hour. */
const USUAL_MINUTE = 9 * 60;
/** A quiet for "tonight" or "today" lasts until this minute of the next morning. */
const MORNING = 8 * 60;
/** No repeat has a longer gap. */
const LONGEST_GAP = 32;
/** A firing this far in the future was made by a clock that has since been corrected. */
const CLOCK_FAULT = 2 * DAY;
const AFTER_CORRECTION = 10 * MINUTE;
/** How long they are taken to be at the wheel or in the air, if they do not say. */
export const BUSY_FOR = 3 * HOUR;
/** How long a big day is taken to last from its hour, and the minutes between which one without an hour does. */
const BIG_DAY = { lasts: 2 * HOUR, longest: 30 * DAY, from: 8 * 60, until: 17 * 60 + 30 };
export const theirTime = (at, scene) => localTime(at, scene.userZone);
/** `saidAt`: a length of time counts from the message, not from the reply. */
export const momentOf = (when, saidAt, scene, near) => readMoment(when, theirTime(saidAt, scene), near);
export function fallsOn({ every, on }, date, scene) {
    if (every === 'daily')
        return true;
    if (every === 'weekly')
        return on.includes(weekdayOf(date));
    if (every === 'monthly') {
        const day = Number(date.slice(8));
        return on.some((nth) => nth === day || (nth > day && addDays(date, 1).endsWith('-01')));
    }
    // Where she keeps China's calendar, so does the user: a weekend that is worked counts, and a holiday does not.
    return scene.persona.routine.daysOff ? calendarDay(date, scene.persona).kind === 'workday' : weekdayOf(date) % 6 !== 0;
}
/** The first firing after `from`, or with a step of -1 the last one up to it. */
function firing(repeat, from, step, scene) {
    const { date } = theirTime(from, scene);
    for (let days = 0; days <= 2 * LONGEST_GAP; days++) {
        const day = addDays(date, days * step);
        const at = instant(day, repeat.minute, scene.userZone);
        if (at > from === step > 0 && day !== repeat.skip && fallsOn(repeat, day, scene))
            return at;
    }
    return undefined;
}
/** Of several firings that were missed, only the latest is still owed. */
export function nextAt({ at, repeat }, scene) {
    if (!repeat)
        return at;
    const since = repeat.since > scene.at + CLOCK_FAULT ? scene.at - AFTER_CORRECTION : repeat.since;
    const next = firing(repeat, since, 1, scene) ?? at;
    return next > scene.at ? next : (firing(repeat, scene.at, -1, scene) ?? next);
}
/** Nothing if the words give no hour that is still to come. A time that has passed is given as it is. */
export function timingOf(moment, saidAt, scene) {
    const { after, date, repeat, rough, ahead = 0 } = moment;
    if (after)
        return { at: saidAt + after * MINUTE };
    if (date === undefined && moment.minute === undefined && !repeat)
        return undefined;
    const minute = (moment.minute ?? USUAL_MINUTE) - ahead;
    if (repeat) {
        // Friday at midnight is the first minute of Saturday.
        const days = Math.floor(minute / DAY_MINUTES);
        const on = repeat.every === 'weekly' ? repeat.on.map((day) => (((day + days) % 7) + 7) % 7) : repeat.on;
        const repeating = { ...repeat, on, minute: minute - days * DAY_MINUTES, since: scene.at };
        return { at: nextAt({ at: scene.at, repeat: repeating }, scene), repeat: repeating };
    }
    const day = date ?? theirTime(saidAt, scene).date;
    const at = instant(day, minute, scene.userZone);
    if (at > saidAt)
        return { at };
    if ((rough || moment.minute === undefined) && day === date)
        return undefined;
    return { at: date || ahead ? at : instant(addDays(day, 1), minute, scene.userZone) };
}
/** An item at a new day or hour, keeping whichever of the two is not named. A leading + moves it by a length. */
export function retimed(item, when, scene) {
    const next = nextAt(item, scene);
    const old = theirTime(next, scene);
    const moment = momentOf(when, scene.at, scene, old.date);
    if (!moment)
        return undefined;
    if (moment.repeat || (moment.after && !when.startsWith('+')))
        return timingOf({ minute: old.minute, ...moment }, scene.at, scene);
    const named = moment.minute ?? old.minute + (moment.after ?? -(moment.ahead ?? 0));
    // 下午三点, moved to 四点, is still in the afternoon.
    const nearest = (named % HALF_DAY) + (Math.abs((named % HALF_DAY) - old.minute) > HALF_DAY / 2 ? HALF_DAY : 0);
    const minute = moment.either ? nearest : named;
    if (item.repeat)
        return timingOf({ minute, repeat: item.repeat }, scene.at, scene);
    const at = instant(moment.date ?? old.date, minute, scene.userZone);
    return at > scene.at || moment.date ? { at } : timingOf(moment, scene.at, scene);
}
/** When a quiet ends. A part of the day is kept to its end, and an evening or a whole day until the next morning. */
export function quietUntil(moment, saidAt, scene) {
    const { after, minute, end, rough } = moment;
    if (after)
        return saidAt + after * MINUTE;
    const now = theirTime(saidAt, scene);
    const date = moment.date ?? now.date;
    if (minute !== undefined && !rough)
        return timingOf({ date: moment.date, minute: end ?? minute }, saidAt, scene)?.at;
    const partEnds = [12, 14, 18].map((hour) => hour * 60).find((ends) => minute !== undefined && minute < ends);
    const tonight = date === now.date && now.minute < MORNING / 2 && minute !== undefined;
    const until = instant(date, tonight ? MORNING : (partEnds ?? DAY_MINUTES + MORNING), scene.userZone);
    return until > saidAt ? until : until + DAY;
}
/** A time as a model writes it: `2027-03-02 15:00`, or only the day, or with a `day` given only the hour. */
export function writtenTime(written, day) {
    const parts = written?.trim().split(/[\sT]+/) ?? [];
    const minute = readClock(parts.at(-1)?.replace(/^(\d+:\d\d):00$/, '$1'));
    const [date] = validItems(minute !== undefined && parts.length === 1 ? day : parts[0], dateShape, 1);
    return date === undefined ? undefined : { date, minute };
}
/** As `writtenTime`, if it has an hour. */
export function writtenInstant(written, scene, day) {
    const { date, minute } = writtenTime(written, day) ?? {};
    return date && minute !== undefined ? instant(date, minute, scene.userZone) : undefined;
}
export function bigDayTiming(written, scene) {
    const start = writtenTime(written.at);
    if (!start)
        return undefined;
    const at = instant(start.date, start.minute ?? BIG_DAY.from, scene.userZone);
    const end = writtenTime(written.until, start.date);
    const named = end && instant(end.date, end.minute ?? BIG_DAY.until, scene.userZone);
    const usual = start.minute === undefined ? instant(start.date, BIG_DAY.until, scene.userZone) : at + BIG_DAY.lasts;
    const until = named && named > at && named - at < BIG_DAY.longest ? named : usual;
    // They are not busy for the whole of a journey of days.
    const allDay = start.minute === undefined || until - at > DAY / 2;
    return until > scene.at - DAY / 2 ? { at, until, ...(allDay && { allDay }) } : undefined;
}
const WEEKDAYS = ['SU', 'MO', 'TU', 'WE', 'TH', 'FR', 'SA'];
const RRULE = /^(?:WORKDAYS|FREQ=(DAILY|WEEKLY|MONTHLY)(?:;BYDAY=((?:(?:SU|MO|TU|WE|TH|FR|SA),?)+)|;BYMONTHDAY=(-1|[12]?\d|3[01]))?)$/;
/** From `at` on, by an RFC 5545 rule. Nothing for a rule or a start that an item cannot hold. */
export function repeating(at, rrule, scene) {
    const found = RRULE.exec(rrule.toUpperCase().replace(/^RRULE:|\s|;INTERVAL=1(?!\d)|;$/g, ''));
    if (!found)
        return undefined;
    const [, frequency, days, nth] = found;
    const { date, minute } = theirTime(at, scene);
    const isMonthly = frequency === 'MONTHLY';
    if (isMonthly ? days : nth)
        return undefined;
    const every = isMonthly ? 'monthly' : days || frequency === 'WEEKLY' ? 'weekly' : frequency ? 'daily' : 'weekdays';
    const weekdays = WEEKDAYS.flatMap((name, day) => ((days ? days.includes(name) : day === weekdayOf(date)) ? day : []));
    const on = isMonthly ? [nth === '-1' ? 31 : Number(nth ?? date.slice(8))] : every === 'weekly' ? weekdays : [];
    const fromNow = { every, on, minute, since: scene.at };
    const startsLater = nextAt({ at, repeat: fromNow }, scene) < at;
    if (startsLater && at > scene.at + CLOCK_FAULT)
        return undefined;
    const repeat = startsLater ? { ...fromNow, since: at - 1 } : fromNow;
    return { at: nextAt({ at, repeat }, scene), repeat };
}
