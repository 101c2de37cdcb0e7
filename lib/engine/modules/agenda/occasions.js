/** The days that matter to them, and what the two do by habit: when each calls for a word. */
import { addDays, DAY, daysBetween, HOUR, instant, MINUTE, weekdayOf } from '../../../base/time.js';
import { likeness, shared } from '../../../text/overlap.js';
import { fold } from '../../../text/script.js';
import { find } from '../memory/shape.js';
import { DAY_KEEPS, ended } from './items.js';
import { MOST } from './shape.js';
import { theirTime } from './times.js';
/** With no model to judge, these make a plan a big day. */
const BIG = /面试|笔试|考|答辩|体检|手术|穿刺|复查|产检|住院|结果|成绩|出差|旅[游行]|汇报|述职|演讲|演示|演出|比赛|搬家|婚礼|结婚|领证|入职|上线|interview|exam|surgery|operation|result|scan|trip|flight|wedding|presentation|demo/;
const BEFORE = { hours: 2 * HOUR, earliestMinute: 8 * 60 + 30, eve: 20 * 60 + 30, lastMinute: 12 * 60 };
/** What they have only just told her has had its good luck already. */
const JUST_TOLD = 4 * HOUR;
/** An offer that two replies have passed over is not made a third time. */
const MOST_OFFERS = 2;
const GOODNIGHTS = { least: 4, within: 7 * DAY, after: 10 * MINUTE, lasts: HOUR };
const WEEKLY = { within: 22 * DAY, sameHour: 120, from: 8 * HOUR, until: HOUR };
const CHECK_IN = { after: 14 * HOUR, sameTalk: HOUR };
const NOON = 12 * 60;
export const idOf = ({ id }) => `a${id}`;
/** Soonest first. Where the agenda has a day, or had it, a memory of the same thing is left out. */
export function happenings(agenda, memory, scene) {
    const days = agenda.items.flatMap(({ kind, id, text, at, until = at, allDay, madeAt }) => kind === 'day' ? [{ id: idOf({ id }), text, from: allDay ? undefined : at, until, big: true, toldAt: madeAt }] : []);
    const plans = memory.plans.flatMap(({ id, from, until }) => {
        const entry = scene.at - until < DAY_KEEPS && find(memory.entries, id);
        if (!entry)
            return [];
        const { date } = theirTime(until, scene);
        const covered = [...agenda.items, ...agenda.past].some((item) => item.kind !== 'quiet' &&
            item.kind !== 'reminder' &&
            theirTime(item.at, scene).date === date &&
            likeness(item.text, entry.text) > 0);
        return covered
            ? []
            : [{ id: String(id), text: entry.text, from, until, big: BIG.test(fold(entry.text)), toldAt: entry.at }];
    });
    return [...days, ...plans].filter(({ until }) => scene.at - until < DAY_KEEPS).sort((a, b) => a.until - b.until);
}
/** What is big for them today, whether or not it is over. */
export function bigToday(agenda, memory, scene) {
    const today = theirTime(scene.at, scene).date;
    return [
        ...[...agenda.items, ...agenda.past.filter(({ kept }) => kept)].filter(({ kind, at }) => kind === 'day' && theirTime(at, scene).date === today),
        ...memory.entries.filter(({ date, own, text }) => date === today && !own && BIG.test(fold(text))),
    ].map(({ text }) => text);
}
export const isBusy = (all, { at }) => all.some(({ from, until }) => from !== undefined && from <= at && at < until);
const isOpen = (agenda, key) => !agenda.marks.some((mark) => mark.key === key && (mark.said || mark.offers >= MOST_OFFERS));
/** Two hours ahead; the evening before, if that would be too early; in the morning, if it has no hour. */
function isEve({ from, until, toldAt }, scene) {
    const { date, minute } = theirTime(from ?? until, scene);
    const at = (day, time) => instant(day, time, scene.userZone);
    const early = minute * MINUTE - BEFORE.hours < BEFORE.earliestMinute * MINUTE;
    const opens = from === undefined
        ? at(date, BEFORE.earliestMinute)
        : early
            ? at(addDays(date, -1), BEFORE.eve)
            : from - BEFORE.hours;
    return (opens <= scene.at &&
        scene.at < (from ?? Math.min(until, at(date, BEFORE.lastMinute))) &&
        Math.abs(scene.at - toldAt) >= JUST_TOLD);
}
/** The word that their days call for now: good luck first, as it cannot wait, and then the latest outcome. */
export function wordForTheirDay(agenda, all, scene) {
    const word = (about, { id, text, from, until, big }) => ({
        about,
        key: `${about} ${id} ${until}`,
        id,
        text,
        at: from,
        big,
    });
    const over = all.filter(({ until }) => until <= scene.at).reverse();
    return [
        ...all.filter((each) => each.big && isEve(each, scene)).map((each) => word('before', each)),
        ...over.toSorted((a, b) => Number(b.big) - Number(a.big)).map((each) => word('after', each)),
    ].find(({ key }) => isOpen(agenda, key));
}
export function offered(agenda, { key }, said) {
    const offers = (agenda.marks.find((mark) => mark.key === key)?.offers ?? 0) + 1;
    return {
        ...agenda,
        marks: [...agenda.marks.filter((mark) => mark.key !== key), { key, offers, said }].slice(-MOST.marks),
    };
}
/** Once they have brought up a big day that is over, she has her answer. */
export function hearOutcome(agenda, folded, scene) {
    return agenda.items
        .filter(({ kind, text, at, until = at }) => kind === 'day' && until <= scene.at && scene.at - until < DAY_KEEPS && shared(text, folded) > 0)
        .reduce((now, item) => ended(now, item, true), agenda);
}
/** The day after a talk that ended badly, if they have not been back since. */
export function checkInWord(agenda, troubledAt, heardAt, scene) {
    const key = `checkIn ${troubledAt}`;
    const due = scene.at - troubledAt >= CHECK_IN.after && heardAt - troubledAt < CHECK_IN.sameTalk;
    return due && isOpen(agenda, key) ? { about: 'checkIn', key, text: '' } : undefined;
}
/** A night is counted from noon to noon. */
const nightOf = (at, scene) => theirTime(at - NOON * MINUTE, scene);
export function hearGoodnight(agenda, scene) {
    const others = agenda.goodnights.filter((at) => nightOf(at, scene).date !== nightOf(scene.at, scene).date);
    return { ...agenda, goodnights: [...others, scene.at].slice(-MOST.goodnights) };
}
/** They say goodnight most nights, and tonight their usual time has passed without one. */
export function goodnightWord(agenda, scene) {
    const lately = agenda.goodnights.filter((at) => at <= scene.at && scene.at - at < GOODNIGHTS.within);
    if (lately.length < GOODNIGHTS.least)
        return undefined;
    const nights = lately.map((at) => nightOf(at, scene));
    const tonight = nightOf(scene.at, scene);
    const usual = nights.map(({ minute }) => minute).sort((a, b) => a - b)[nights.length >> 1] ?? 0;
    const past = (tonight.minute - usual) * MINUTE;
    const key = `goodnight ${tonight.date}`;
    const due = past >= GOODNIGHTS.after && past < GOODNIGHTS.lasts && nights.every(({ date }) => date !== tonight.date);
    return due && isOpen(agenda, key) ? { about: 'goodnight', key, text: '' } : undefined;
}
/** A promise that was kept on this weekday and at about this hour in two recent weeks, and is not yet made for today. */
export function weeklyWord(agenda, scene) {
    const today = theirTime(scene.at, scene).date;
    const promises = [...agenda.past, ...agenda.items.map((item) => ({ ...item, kept: false }))]
        .filter(({ kind, at }) => kind === 'promise' && Math.abs(scene.at - at) < WEEKLY.within)
        .map((item) => ({ ...item, ...theirTime(item.at, scene) }));
    if (promises.some(({ date }) => date === today))
        return undefined;
    const kept = promises.filter(({ kept, date }) => kept && date < today && weekdayOf(date) === weekdayOf(today));
    const last = kept.at(-1);
    if (!last ||
        !kept.some(({ date, minute }) => daysBetween(date, last.date) > 0 && Math.abs(minute - last.minute) <= WEEKLY.sameHour))
        return undefined;
    const at = instant(today, last.minute, scene.userZone);
    const key = `weekly ${today}`;
    const due = at - WEEKLY.from <= scene.at && scene.at < at - WEEKLY.until && isOpen(agenda, key);
    return due ? { about: 'weekly', key, text: last.text, at } : undefined;
}
