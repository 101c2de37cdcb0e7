/** Hours as they are said in Chinese: 下午三点半, 18:30. */
import { readNumber } from '../numerals.js';
export const N = '(?:\\d{1,2}|[一二两三四五六七八九十]{1,3})';
export const NOT_AFTER_NUMBER = '(?<![\\d一二两三四五六七八九十百第.])';
/** On another day, 三点 is taken for the afternoon and 七点 for the morning. */
export const DAY_STARTS = 6 * 60;
/** Until this minute people have not been to bed, and 明天 is the day that has already begun. */
export const NIGHT_ENDS = 4 * 60;
export const numberIn = (written) => readNumber(written ?? '') ?? Number.NaN;
export const PART = /凌晨|半夜|早上|早晨|上午|中午|下午|傍晚|晚上|夜里/;
export const CLOCK = new RegExp(`(?<part>${PART.source})?${NOT_AFTER_NUMBER}(?<hour>${N})(?::(?<exact>[0-5]\\d)(?!\\d)|点(?!点)钟?(?<minutes>半|[一三]刻|[0-5]\\d|零[一二三四五六七八九]|[二三四五]?十[一二三四五六七八九]?)?分?)`, 'g');
/** `earliest`: the minute before which an hour given without a part of the day cannot be meant. */
export function minuteOf(found, part, earliest) {
    const hour = numberIn(found.hour);
    const named = { 半: 30, 一刻: 15, 三刻: 45 }[found.minutes ?? ''];
    const minute = hour * 60 + (named ?? numberIn((found.exact ?? found.minutes ?? '0').replace(/^[零0](?=.)/, '')));
    if (!(hour <= 24))
        return undefined;
    if (hour > 12 || found.hour?.startsWith('0'))
        return minute;
    if (part === undefined)
        return [minute, minute + 720, minute + 1440].find((each) => each >= earliest);
    if (/晚上|夜/.test(part))
        return minute + (hour < 5 ? 1440 : 720);
    if (part === '凌晨')
        return minute % 720;
    return hour < 12 && (/下午|傍晚/.test(part) || (part === '中午' && hour < 4)) ? minute + 720 : minute;
}
