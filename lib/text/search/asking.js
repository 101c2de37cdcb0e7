/** How a message points at the past: whether it reaches back, and to which days. */
import { addDays, weekdayOf } from '../../base/time.js';
import { aligned, readWhen, withoutDays, withoutHours } from '../dates.js';
import { readNumber } from '../numerals.js';
import { isQuestion } from './sentence.js';
import { searchable } from './words.js';
const REACHES_BACK = /记不?记?得|(?:你|是不是).{0,3}忘[了记]|[说提讲聊]过|[说提讲聊]的[那啥什]|来着|(?<![晚早马线路])上[次回]|那天|那[个位]谁|我[家们]?那[个位只]|考考你|你懂的|不是说|\b(?:remember|recall|you forg[eo]t|last time|the other day|(?:told|tell) you|mention(?:ed)?|did (?:i|we|you) (?:say|talk)|what was|remind me wh|again\?)/;
const WANTS_A_FACT = /什么|啥|哪|谁|多[少大久高重]|(?<![这那前后面好十过没])几[^乎]|[周期]几|怎么?样|如何|是否|\b(?:what|who|when|where|which|how)\b/;
/** Words that only make it a question about the past. */
const FILLER = /记不?记?得|忘[了记]|[说提讲聊]过|来着|考考你|你懂的|话说|对了|上次|上回|那天|那[个位只]|不是说|名字|几|[跟和][你我]说|聊|\b(?:recall|forg[eo]t|remind|talk(?:ed)?)\b/g;
const OF_TALK = /[说聊讲]|[干做](?:了?什么|了?啥|嘛)|\b(?:sa[iy]|talk|tell|told|chat|do\b)/;
const ABOUT_HER = /你(?!还?(?:记|知道|猜))|\byour?\b(?! (?:remember|know|recall))/;
const FIRST_DAY = /第一天|头一天|刚认识|第一次(?:聊|说话|找你)|最开始|\b(?:first (?:day|time we|chat|conversation)|first (?:met|talked))/;
const AGO = /([\d一二两三四五六七八九十]{1,3})个?(天|周|星期|礼拜)[以之]?前|\b(\d+|a|one|two|three|four|five|six) (day|week)s? ago/;
const COUNTS = ['a|one', 'two', 'three', 'four', 'five', 'six'];
const WEEKDAYS = ['sun', 'mon', 'tues', 'wednes', 'thurs', 'fri', 'satur'];
const LAST_WEEKDAY = new RegExp(`\\blast (${WEEKDAYS.join('|')})day`);
const HOURS = [
    [/晚|夜里|\b(?:night|evening)/, [18, 27]],
    [/凌晨|半夜/, [0, 6]],
    [/早上|早晨|上午|\bmorning/, [5, 12]],
    [/中午|\b(?:noon|lunch)/, [11, 14]],
    [/下午|\bafternoon/, [12, 19]],
];
const day = (date) => ({ from: date, to: date });
function named(plain, now, firstDay) {
    const today = now.date;
    if (firstDay && FIRST_DAY.test(plain))
        return day(firstDay);
    const ago = AGO.exec(plain);
    if (ago) {
        const written = ago[1] ?? ago[3] ?? '';
        const count = readNumber(written) ?? COUNTS.findIndex((words) => words.split('|').includes(written)) + 1;
        if (/天|day/.test(ago[2] ?? ago[4] ?? ''))
            return day(addDays(today, -Math.min(count, 3650)));
        const middle = addDays(today, -7 * Math.min(count, 520));
        return { from: addDays(middle, -3), to: addDays(middle, 3) };
    }
    const weekday = WEEKDAYS.indexOf(LAST_WEEKDAY.exec(plain)?.[1] ?? '');
    if (weekday >= 0)
        return day(addDays(today, -((weekdayOf(today) - weekday + 7) % 7 || 7)));
    if (/\b(?:yesterday|last night)/.test(plain))
        return day(addDays(today, -1));
    const { date } = readWhen(plain, now);
    if (date)
        return /周末|weekend/.test(plain) ? { from: date, to: addDays(date, 1) } : day(date);
    const monday = addDays(today, -((weekdayOf(today) + 6) % 7));
    if (/上个?(?:周|星期|礼拜)|\blast week/.test(plain))
        return { from: addDays(monday, -7), to: addDays(monday, -1) };
    if (/前[两几]天|\bthe other day/.test(plain))
        return { from: addDays(today, -5), to: addDays(today, -1) };
    const lastMonth = addDays(`${today.slice(0, 8)}01`, -1);
    return /上个?月|\blast month/.test(plain) ? { from: `${lastMonth.slice(0, 8)}01`, to: lastMonth } : undefined;
}
/** 周一我说啥来着 is about the Monday gone, though 周一 by itself is the one to come. */
const WAS_SAID = /(?<![下这本]个?)(?:周|星期|礼拜)[一二三四五六日天].{0,8}[说聊讲提问]|\b(?:did|told|said|talked)\b/;
/** The days that a message names, past or to come. `firstDay` is the one on which the two met. */
function daysIn(text, now, firstDay) {
    const plain = aligned(text);
    const found = named(plain, now, firstDay);
    if (!found)
        return undefined;
    const gone = found.from > now.date && found.from <= addDays(now.date, 7) && WAS_SAID.test(plain);
    const days = gone && !/明|后天|下个?[周星礼]|月|tomorrow|next/.test(plain) ? day(addDays(found.from, -7)) : found;
    return { ...days, hours: HOURS.find(([part]) => part.test(plain))?.[1] };
}
/** A space ends a Chinese clause, but not an English one. */
const CLAUSE_ENDS = /(?<=[。!?\n]|[a-z]\.)|(?<![a-z\d,' ]) /;
export function askingIn(text, now, firstDay) {
    const plain = searchable(text);
    const days = daysIn(text, now, firstDay);
    const reaches = REACHES_BACK.test(plain);
    const clauses = plain.split(CLAUSE_ENDS);
    const asks = clauses.filter((clause) => REACHES_BACK.test(clause) || WANTS_A_FACT.test(clause) || isQuestion(clause));
    const kind = reaches || asks.some((clause) => WANTS_A_FACT.test(clause)) ? 'fact' : asks.length > 0 ? 'whether' : 'remark';
    // A date written out is a word like any other, since the line may have it too.
    const undated = (words) => /\d月\d/.test(words)
        ? words
        : (days ? withoutHours(withoutDays(words)) : words).replace(days ? FIRST_DAY : /$/, ' ');
    const bare = (words) => undated(words).replace(FILLER, ' ');
    return {
        kind,
        reaches,
        days,
        ofTalk: days !== undefined && days.from <= now.date && OF_TALK.test(plain),
        aboutHer: ABOUT_HER.test(plain),
        undated: undated(plain),
        words: bare(plain),
        focus: bare(asks.length > 0 ? asks.join(' ') : plain),
    };
}
