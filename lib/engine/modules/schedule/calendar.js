/** What kind of day a date is: the public calendar, with a user's own laid over it. */
import { about, list, object, optional, orElse, refine, ShapeError, table, text, } from '../../../base/shape.js';
import { addDays, DAY, dateShape, weekdayOf } from '../../../base/time.js';
import { LUNAR_DATES, LUNAR_FESTIVALS } from '../../../text/time/festivals.js';
import { BREAKS, MAKE_UP_WORKDAYS, SOLAR_FESTIVALS, STATUTORY_DAYS } from './holidays.js';
const LONGEST_NAME = 30;
/** A user's `calendar.json`. */
export const calendarShape = refine(object({
    $schema: optional(text()),
    daysOff: about('Dates off, by the name of the break', orElse(table(list(dateShape, 366), 500), {})),
    makeUpWorkdays: about('Dates that are worked, whatever else they are', orElse(list(dateShape), [])),
    festivals: about('By year, the date of each named festival', orElse(table(table(dateShape, 100), 100), {})),
}), (calendar, path) => {
    const field = (name) => (path ? `${path}.${name}` : name);
    const off = new Set(Object.values(calendar.daysOff).flat());
    const both = calendar.makeUpWorkdays.find((date) => off.has(date));
    if (both)
        throw new ShapeError(field('makeUpWorkdays'), `${both} 也在 daysOff 里，不能既放假又上班`);
    const named = { daysOff: [calendar.daysOff], festivals: Object.values(calendar.festivals) };
    for (const [name, tables] of Object.entries(named)) {
        if (tables.flatMap(Object.keys).some((key) => !key.trim() || key.trim().length > LONGEST_NAME))
            throw new ShapeError(field(name), `名字应为 1 到 ${LONGEST_NAME} 个字`);
    }
    return calendar;
});
const NOTICE_YEARS = new Set(BREAKS.map(([, first]) => first.slice(0, 4)));
const NO_CALENDAR = calendarShape.parse({});
const almanacs = new WeakMap();
function almanacOf({ calendar = NO_CALENDAR }) {
    const known = almanacs.get(calendar);
    if (known)
        return known;
    const exceptions = new Map();
    const festivals = new Map();
    const mark = (name, date) => {
        const others = festivals.get(date) ?? [];
        if (!others.some((other) => other.startsWith(name)))
            festivals.set(date, [...others, name]);
    };
    for (const [year, dates] of Object.entries(LUNAR_DATES)) {
        for (const [index, name] of LUNAR_FESTIVALS.entries())
            mark(name, `${year}-${dates[index]}`);
    }
    for (const year of Object.values(calendar.festivals)) {
        for (const [name, date] of Object.entries(year))
            mark(name.trim(), date);
    }
    for (const [name, first, days] of BREAKS) {
        for (let day = 0; day < days; day++)
            exceptions.set(addDays(first, day), name);
    }
    for (const date of [...MAKE_UP_WORKDAYS, ...calendar.makeUpWorkdays])
        exceptions.set(date, null);
    for (const [name, dates] of Object.entries(calendar.daysOff)) {
        for (const date of dates)
            exceptions.set(date, name.trim().replace(/^\d{4}年?\s*(?=\S)/, ''));
    }
    almanacs.set(calendar, { exceptions, festivals });
    return { exceptions, festivals };
}
export function festivalsOn(date, persona) {
    const solar = SOLAR_FESTIVALS[date.slice(5)];
    const listed = almanacOf(persona).festivals.get(date) ?? [];
    if (persona.routine.daysOff)
        return [...new Set([...(solar ? [solar] : []), ...listed])];
    return [];
}
function statutoryBreak(date, persona) {
    if (NOTICE_YEARS.has(date.slice(0, 4)))
        return undefined;
    const longest = Math.max(...Object.values(STATUTORY_DAYS));
    for (let since = 0; since < longest; since++) {
        const name = festivalsOn(addDays(date, -since), persona).find((one) => since < (STATUTORY_DAYS[one] ?? 0));
        if (name)
            return name === '除夕' ? '春节' : name;
    }
    return undefined;
}
const isWeekend = (date) => weekdayOf(date) % 6 === 0;
export function calendarDay(date, persona) {
    if (!persona.routine.daysOff)
        return { kind: 'workday' };
    const listed = almanacOf(persona).exceptions.get(date);
    if (listed === null)
        return { kind: 'workday', makeUp: isWeekend(date) };
    const holiday = listed ?? statutoryBreak(date, persona);
    return holiday ? { kind: 'holiday', holiday } : { kind: isWeekend(date) ? 'weekend' : 'workday' };
}
/** Days since 1970-01-01. */
export const dayNumber = (date) => Date.parse(date) / DAY;
/**
 * Counts the days like this one, worked or off, so that a deck dealt on such days wastes no card on the others.
 * A statutory day past the last notice is not counted; it takes a card from far away instead.
 */
export function ordinalOf(date, persona) {
    const day = dayNumber(date);
    if (!persona.routine.daysOff)
        return day;
    const { exceptions } = almanacOf(persona);
    const sinceMonday = day + 3;
    let worked = Math.floor(sinceMonday / 7) * 5 + Math.min(sinceMonday % 7, 5);
    for (const [other, name] of exceptions) {
        if (other < date)
            worked += Number(name === null) - Number(!isWeekend(other));
    }
    if (calendarDay(date, persona).kind === 'workday')
        return worked;
    return exceptions.has(date) || isWeekend(date) ? sinceMonday - worked : day;
}
