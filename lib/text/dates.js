/** Reads when something happens, and writes 明天 or 下周三 as the date, which stays true. */
import { addDays, dateText, daysBetween, weekdayOf, weekdayText } from '../base/time.js';
import { simplify } from './script.js';
import { CLOCK, N, NIGHT_ENDS, NOT_AFTER_NUMBER, numberIn, PART } from './time/clock.js';
import { ENGLISH_DAY, englishDate, inChinese } from './time/english.js';
import { festivalIn } from './time/festivals.js';
/** Text for matching, unit for unit as long as the original, so that a match can be cut out of either. */
export const aligned = (text) => simplify(text)
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase());
/** Templates, titles, code and links are not about time, whatever they say. */
const LITERAL = /\{\{[^{}]*\}\}|《[^《》]*》|`[^`]*`|https?:\/\/\S+/g;
export const withoutLiterals = (text) => aligned(text).replace(LITERAL, (s) => '_'.repeat(s.length));
const WEEK = '(?:周|星期|礼拜)';
const DAY = new RegExp([
    '(?<iso>\\d{4}[-/]\\d{1,2}[-/]\\d{1,2})(?!\\d)',
    `(?:(?<year>\\d{4}|[今明去])年)?${NOT_AFTER_NUMBER}(?<![农阴]历)(?<month>${N})月(?<day>${N})[日号](?:${WEEK}[一二三四五六日天])?`,
    `(?<months>下|这|本|上)个?月(?<nth>${N})[日号]`,
    `(?:(?<edgeOf>下|这|本)个?|${NOT_AFTER_NUMBER}(?<edgeMonth>${N})|(?<![每上个\\d一二三四五六七八九十]))月(?<edge>[底末]|初(?![一二三四五六七八九十]))`,
    `${NOT_AFTER_NUMBER}(?:(?<monthsOn>${N})个月|(?<halfYear>半)年)[以之]?后`,
    `${NOT_AFTER_NUMBER}(?<count>${N})个?(?<unit>天|${WEEK})[以之]?后`,
    `(?<![每一两三到至老小]|每个|每逢)(?<weeks>下下|(?<![一等])下|这|本|上上|(?<![早晚马加])上)?个?${WEEK}(?<weekday>[一二三四五六日天末])(?![次趟遍]|[到至]${WEEK})(?<!一(?=[直起定共样般下]))(?<!天(?=天))`,
    '(?<word>大后天|大前天|(?<![以之然最午饭往])后天(?![性的])|(?<![以之从目提眼面])前天|(?<![说证聪发表])明(?:天|儿个?|早|晚)|(?<![如至])今(?:天|儿个?|早|晚)|昨(?:天|儿个?|晚))',
    `(?<=^|[\\s,我他她是到在])(?<bare>${N})号(?=$|[\\s,。了要去有就考面交出开搬回上下早晚中发])`,
].join('|'), 'g');
const OFFSETS = { 大前: -3, 前: -2, 昨: -1, 今: 0, 明: 1, 后: 2, 大后: 3 };
const STEPS = { 上上: -2, 上: -1, 去: -1, 这: 0, 本: 0, 今: 0, 下: 1, 明: 1, 下下: 2 };
const HABIT = /每[个逢]?(?:周|星期|礼拜|月)|经常|一般|通常|平时|总是|喜欢|习惯|固定/;
const AHEAD = /[要就得改该又约定]|准备|打算|推迟|提前|挪|换/;
/** A day and month without a year that passed longer ago than this mean next year's. */
const LOOKS_BACK_DAYS = 90;
/** The month may lie outside 1-12. Nothing if the day does not exist. */
function civil(year, month, day) {
    const date = new Date(Date.UTC(year, month - 1, day));
    return year >= 1970 && year < 9999 && date.getUTCDate() === day ? date.toISOString().slice(0, 10) : undefined;
}
function weekDay({ weeks, weekday = '' }, { today, past, habit, near }) {
    if (weeks === undefined && (habit || weekday === '末'))
        return undefined;
    const fromMonday = (date) => (weekdayOf(date) + 6) % 7;
    const wanted = weekday === '末' ? 5 : Math.min(6, '一二三四五六日天'.indexOf(weekday));
    const inWeekOf = (date) => addDays(date, wanted - fromMonday(date));
    if (weeks !== undefined) {
        const date = addDays(inWeekOf(today), 7 * (STEPS[weeks] ?? 0));
        return weekday === '末' && addDays(date, 1) === today ? today : date;
    }
    if (near && inWeekOf(near) >= today)
        return inWeekOf(near);
    const date = inWeekOf(today);
    if (past)
        return date > today ? addDays(date, -7) : date;
    return date < today ? addDays(date, 7) : date;
}
/** 月底 is the month's last day, and 月初 its first. */
function monthEdge({ edge, edgeOf, edgeMonth }, { today, past, habit }) {
    if (habit || (past && !edgeOf))
        return undefined;
    const [year = 0, month = 0] = today.split('-').map(Number);
    const named = edgeMonth ? numberIn(edgeMonth) : month + (STEPS[edgeOf ?? ''] ?? 0);
    const inMonth = (nth) => {
        const first = civil(year, edge === '初' ? nth : nth + 1, 1);
        return first && (edge === '初' ? first : addDays(first, -1));
    };
    if (edgeMonth && !(named <= 12))
        return undefined;
    return edgeOf
        ? inMonth(named)
        : [named, named + (edgeMonth ? 12 : 1)].map(inMonth).find((date) => date && date >= today);
}
function namedDay(word, { today, past, smallHours }) {
    const offset = OFFSETS[word.replace(/[天儿早晚个]/g, '')] ?? 0;
    const beforeBed = smallHours && (offset > 0 || (offset === 0 && past));
    return addDays(today, offset - Number(beforeBed));
}
function dayOf(found, bearings) {
    const { today, past, habit } = bearings;
    const [year = 0, month = 0, day = 0] = today.split('-').map(Number);
    if (found.iso) {
        const [y = 0, m = 0, d = 0] = found.iso.split(/[-/]/).map(Number);
        return m >= 1 && m <= 12 ? civil(y, m, d) : undefined;
    }
    if (found.month) {
        const named = numberIn(found.month);
        const inYear = (y) => (named >= 1 && named <= 12 ? civil(y, named, numberIn(found.day)) : undefined);
        if (found.year)
            return inYear(Number(found.year) || year + (STEPS[found.year] ?? 0));
        return [year - 1, year, year + 1].map(inYear).find((date) => date && daysBetween(date, today) <= LOOKS_BACK_DAYS);
    }
    if (found.months)
        return civil(year, month + (STEPS[found.months] ?? 0), numberIn(found.nth));
    if (found.monthsOn || found.halfYear) {
        const then = month + (found.halfYear ? 6 : numberIn(found.monthsOn));
        return past ? undefined : (civil(year, then, day) ?? civil(year, then, 28));
    }
    if (found.count) {
        const days = numberIn(found.count) * (found.unit === '天' ? 1 : 7);
        return past || !(days > 0) ? undefined : addDays(today, days);
    }
    if (found.weekday)
        return weekDay(found, bearings);
    if (found.edge)
        return monthEdge(found, bearings);
    if (found.word)
        return namedDay(found.word, bearings);
    const nth = numberIn(found.bare);
    return habit ? undefined : civil(year, month + (past ? -Number(nth > day) : Number(nth < day)), nth);
}
function written(found, date) {
    if (found.edge)
        return found.edgeMonth ? undefined : `${Number(date.slice(5, 7))}月${found.edge}`;
    if (found.iso || (found.month && !/^[今明去]$/.test(found.year ?? '')))
        return undefined;
    if (found.year)
        return `${date.slice(0, 4)}年${dateText(date)}`;
    if (found.weekday)
        return dateText(date) + (found.weekday === '末' ? '周末' : weekdayText(date));
    return dateText(date) + (/[早晚]$/.test(found.word ?? '') ? `${found.word?.at(-1)}上` : '');
}
/** `now` is the speaker's own date and time. `near`: a date being corrected, whose week a bare 周四 belongs to. */
export function readWhen(text, now, near) {
    return /\p{sc=Han}/u.test(text) || !/[a-z]{2}/i.test(text)
        ? readChinese(text, now, near)
        : readEnglish(text, now, near);
}
const ENGLISH_PAST = /\b(?:was|were|had|went|did|last|yesterday)\b/;
function readEnglish(text, now, near) {
    const plain = withoutLiterals(text);
    const tense = ENGLISH_PAST.test(plain) ? ' 了' : '';
    let dated = '';
    let from = 0;
    for (const { 0: said, index } of plain.matchAll(ENGLISH_DAY)) {
        const { date } = readChinese(inChinese(said) + tense, now, near);
        if (!date || /\d(?! days?| weeks?)/.test(said))
            continue;
        dated += `${text.slice(from, index)}on ${englishDate(date)}${said === 'tonight' ? ' at night' : ''}`;
        from = index + said.length;
    }
    return { ...readChinese(inChinese(plain) + tense, now, near), text: dated + text.slice(from) };
}
function readChinese(text, now, near) {
    const plain = withoutLiterals(text);
    const past = /[了过]/.test(plain) && !AHEAD.test(plain);
    const bearings = { today: now.date, smallHours: now.minute < NIGHT_ENDS, past, habit: HABIT.test(plain), near };
    let date;
    let dated = '';
    let from = 0;
    for (const { 0: whole, groups = {}, index } of plain.matchAll(DAY)) {
        const day = dayOf(groups, bearings);
        date ??= day;
        const words = day && written(groups, day);
        if (!words)
            continue;
        dated += text.slice(from, index) + (/\d/.test(plain[index - 1] ?? '') ? ' ' : '') + words;
        from = index + whole.length;
    }
    dated += text.slice(from);
    if (!past && !bearings.habit && !/快乐|好$/.test(plain))
        date ??= festivalIn(plain, now.date);
    return { text: dated, date };
}
/** Aligned text with its days blanked out. */
export const withoutDays = (text) => withoutLiterals(text).replace(DAY, (s) => ' '.repeat(s.length));
export const daysIn = (text) => withoutLiterals(text).match(DAY)?.length ?? 0;
const ANY_HOUR = new RegExp(`${CLOCK.source}|${PART.source}|(?:${N}个?半?|半个?)(?:小时|钟头)[以之]?后`, 'g');
/** Aligned text with its hours blanked out. */
export const withoutHours = (text) => withoutLiterals(text).replace(ANY_HOUR, (s) => ' '.repeat(s.length));
