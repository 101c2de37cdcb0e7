/** A return that she promises in her own words: 十分钟后找你, 等我五分钟, 八点找你, 马上回来. */
import { NUMBER, readNumber } from './numerals.js';
import { fold } from './script.js';
import { inChinese } from './time/english.js';
/** Minutes that the vague words stand for. */
const VAGUE = { atOnce: 3, aFew: 5, aWhile: 15, later: 60 };
const LONGEST_WAIT = 12 * 60;
/** Characters read from the end of a reply, where a leave-taking stands. */
const READ = 600;
const SPAN = `(半|几|十几|\\d\\.\\d|${NUMBER})(?:[-~到](${NUMBER}))? ?(?:来|多)?个?(半)?多?(分钟|小时|钟头|刻钟|min|分(?=[后就再回]))`;
const PARTS = '凌晨|早上|早晨|上午|中午|下午|傍晚|晚上|夜里|今晚|明早|明晚';
const CLOCK = `(今天|明天|明儿)?(${PARTS})?(?:大概)? ?(${NUMBER}) ?(?:点钟?(半|一刻|三刻|${NUMBER})?分?|:(\\d\\d))`;
const FILLER = '(?:左右|多|以?后|之后|以?前|之前|以?内|的时候|的样子|吧|我|就|再|准时|才|能|会|一定|肯定|[^你不没别,]{1,3}[完好]了?|[ ,]){0,6}';
const BACK = '(?:[回过]?来?找你|回来|回你|回复你|联系你|叫你|喊你|陪你|[跟和]你[说聊]|给你发|(?:接着|继续)?聊|回(?=$|[^\\p{L}]|[哈啊哦呀]))';
const WAIT = '(?:等我|等等我|稍等我?|给我|容我)个?(?:大概)? ?';
const AFTER_SPAN = new RegExp(`${SPAN}${FILLER}(?:${BACK}|就[好来]|见(?!\\p{L}))`, 'gu');
const WAIT_SPAN = new RegExp(`${WAIT}${SPAN}`, 'gu');
const AT_CLOCK = new RegExp(`${CLOCK}${FILLER}${BACK}`, 'gu');
const SOON = new RegExp(`(?:(马上|很快|立马|去去)|(晚点|晚些|晚一点)|一会儿?|[等待过]一?会儿?|等一?下)${FILLER}${BACK}|等我(?:一下|一?会儿?|下)(?=$|[^\\p{L}]|[哈啊哦呀我马])`, 'gu');
/** Someone else, another day, a habit, a supposition or a denial: words before a time that make it no promise. */
const NOT_HERS = /[你他她它您]|[姐哥妈爸]|快递|外卖|师傅|老板|同事|室友|朋友|客户|领导|人家说|昨|前天|上次|上回|那天|刚才|刚刚|之前|本来|原本|说好|每[天次晚]|平时|一般|经常|总是|后天|周[一二三四五六日天末]|星期|下周|如果|要是|万一|不|没|别|记得|早点/;
/** Lead-ins that hold one of those words and still leave the promise hers. */
const STILL_HERS = /^.*(?:你先?(?:忙|玩|吃|睡)|等我|不[聊说]了|别急|[那就]我|我(?=先|去|得|要))/;
const NOT_MEANT = /^(?:[^, ]{0,4}(?:(?<![好行以])[吗么]|没有?$)|的|过|[找陪叫给跟]我|了(?!再|就|找)|不了|[^, ]{0,2}(?<![好行以][吗不嘛么])\?)/;
/** A clause that makes the next one a report or a story of the past. */
const FRAMED = /(?:[你他她姐哥妈爸]|师傅|老板)[^不]?说:?$|^我?(?:昨|前天|上次|那天)/;
const OTHER_DAY = /明[天儿早晚]/;
function minutesOf([, count = '', upTo, andAHalf, unit = '']) {
    const rough = { 半: 0.5, 几: VAGUE.aFew, 十几: VAGUE.aWhile };
    // Of a range such as 两三 or 二三十, the far end.
    const amount = rough[count] ?? readNumber(upTo ?? count) ?? readNumber(count.slice(1)) ?? Number(count);
    const each = /小时|钟头/.test(unit) ? 60 : unit === '刻钟' ? 15 : 1;
    const minutes = Math.ceil(((count.includes('.') ? Number(count) : amount) + (andAHalf ? 0.5 : 0)) * each);
    return minutes >= 1 && minutes <= LONGEST_WAIT ? minutes : undefined;
}
function afterSpan(match) {
    const minutes = minutesOf(match);
    return minutes === undefined ? undefined : { minutes };
}
function atClock(match, lead) {
    const [, day = '', part = '', hours = '', words = '0', digits] = match;
    // 晚一点 and 快一点 are not one o'clock.
    if (hours === '一' && !part && /[晚早快慢迟]$/.test(lead))
        return undefined;
    const named = { 半: 30, 一刻: 15, 三刻: 45 };
    const written = readNumber(hours) ?? readNumber(hours.slice(1));
    const past = named[words] ?? readNumber(digits ?? words);
    if (written === undefined || past === undefined || written > 24 || past > 59)
        return undefined;
    const night = /[晚夜]/.test(part) && (written === 12 || written < 5);
    const late = !night && written < 12 && (/下午|[晚夜]/.test(part) || (part === '中午' && written < 6));
    const hour = night || part === '凌晨' ? written % 12 : (written + (late ? 12 : 0)) % 24;
    return { minute: hour * 60 + past, ...(OTHER_DAY.test(lead + day + part) && { tomorrow: true }) };
}
function soon([all, atOnce, later], lead) {
    if (OTHER_DAY.test(lead))
        return undefined;
    return { minutes: atOnce || /^等我一?下/.test(all) ? VAGUE.atOnce : later ? VAGUE.later : VAGUE.aWhile };
}
/** The exact forms come first: 等我一下 十分钟后找你 is ten minutes. */
const FORMS = [
    [AFTER_SPAN, afterSpan],
    [WAIT_SPAN, afterSpan],
    [AT_CLOCK, atClock],
    [SOON, soon],
];
const OFF = /我先?去|等我|去去就|稍等|\b(?:brb|one sec|hang on|hold on|gotta|be right back)\b/;
/** Whether she says that she is off for a moment, with or without a time. */
export const mentionsLeaving = (text) => OFF.test(fold(text.slice(-READ)));
const ENGLISH_BACK = /(?:^|[,\n] ?|\bi['’]?ll )(?:be )?(?:back|text you|talk|catch you) (?<when>(?:in|at) [^,\n?]+)|(?:^|[,\n] ?)(?:give me|gimme) (?<length>[^,\n?]+)|(?:^|[,\n] ?)(?:brb|(?:i['’]?ll )?be right back)\b/;
/** `back in 10`, `give me five minutes`, `I'll text you at 8`, put as she would say it in Chinese. */
function fromEnglish(said) {
    const found = ENGLISH_BACK.exec(said);
    if (!found)
        return '';
    const { when, length } = found.groups ?? {};
    const time = when ?? (length && `in ${length}`);
    if (!time)
        return '马上回来';
    const counted = time.trim().replace(/^in (?:\d+|two|three|five|ten|fifteen|twenty)$/, '$& minutes');
    return `${/^[^a-z ]+/.exec(inChinese(counted))?.[0] ?? ''}回来`;
}
export function readPromise(reply) {
    const text = /\p{sc=Han}/u.test(reply) ? reply : fromEnglish(fold(reply.slice(-READ)).replace(/[.!]+(?=\s|$)/g, ','));
    if (!/[回找等聊给容叫喊陪联聯見见就说說給]/.test(text))
        return undefined;
    const said = fold(text.slice(-READ))
        .replace(/“[^“”]*”|「[^「」]*」|\[(?:图片|表情):[^[\]]*\]/g, ',')
        .replace(/[\n。!;…]+/g, ',');
    for (const [pattern, read] of FORMS) {
        // The last one stands: she may have corrected herself.
        for (const match of [...said.matchAll(pattern)].reverse()) {
            const clauses = said.slice(0, match.index).split(/[, ?]/);
            const lead = clauses.at(-1) ?? '';
            if (NOT_HERS.test(lead.replace(STILL_HERS, '').replace(/^你$/, /^等/.test(match[0]) ? '' : '你')))
                continue;
            if (!lead.includes('我') && FRAMED.test(clauses.at(-2) ?? ''))
                continue;
            if (NOT_MEANT.test(said.slice(match.index + match[0].length)))
                continue;
            const promised = read(match, lead);
            if (promised)
                return promised;
        }
    }
    return undefined;
}
