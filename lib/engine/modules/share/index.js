/** Sharing back: when she brings something of her own, how much of it, and what she has told before. */
import { clamp, round } from '../../../base/math.js';
import { flag, integer, list, number, object, optional, orElse, verbatim } from '../../../base/shape.js';
import { elapsed, MINUTE } from '../../../base/time.js';
import { answersTo } from '../schedule/asking.js';
import { dayNumber } from '../schedule/calendar.js';
import { addressed, whole } from '../schedule/life.js';
import { pickNews, storyNews } from './news.js';
/** What she has told is kept this long, and then may happen to her again. */
const REMEMBERED = { days: 240, keys: 1500 };
/** She may run this far ahead of her rate, so that it has no beat, and catches up at most this much. */
const CREDIT = { ahead: 0.3, least: -1.3, most: 2 };
/** Unasked, she cannot hold an ending back for long, and after a pause it is the first thing that she says. */
const ENDING = { slips: 0.3, overdue: 30 * MINUTE };
/** Any of these, just after half a story, asks for the rest. */
const CURIOUS = /后来|然后|结果|接着|继续|快说|说完|说啊|讲讲|说说|关子|[?啥吗呢咋谁]|怎么|什么/;
const halfShape = object({ opening: verbatim, ending: verbatim });
export const shareShape = object({
    /** Words for the model; none for an answer, whose facts the cue gives anyway. */
    cue: verbatim,
    /** The same in her own words, for the offline voice. */
    says: verbatim,
    /** What counts as told once it is said. */
    keys: orElse(list(integer(0)), []),
    /** The story that it leaves halfway. */
    opens: optional(halfShape),
    /** Whether it ends the one that was left halfway. */
    ends: orElse(flag, false),
});
export const toldShape = object({
    /** Shares that she owes: each time the user shares adds `baseShareChance`, and each of hers takes 1. */
    credit: orElse(number(CREDIT.least, CREDIT.most), 0),
    /** What she has told, by day since 1970, oldest first. */
    heard: orElse(list(object({ day: integer(), keys: list(integer(0), REMEMBERED.keys) }), REMEMBERED.keys), []),
    open: optional(object({ ...halfShape.fields, at: number() })),
});
const sets = new WeakMap();
function heardOf({ heard }) {
    const known = sets.get(heard);
    if (known)
        return known;
    const keys = new Set();
    for (const day of heard)
        for (const key of day.keys)
            keys.add(key);
    sets.set(heard, keys);
    return keys;
}
function telling(news, mayHold) {
    const { opening, ending } = news;
    const opens = mayHold && ending ? { opening, ending } : undefined;
    const words = opens ? opening : whole(news);
    const rest = opens ? '，结果先不说' : news.running ? '（后续你还不知道）' : '';
    return {
        cue: `${news.again ? '提你又碰上的事' : '提你的事'}：${addressed(words)}${rest}`,
        says: news.again ? `又来了，${words}` : words,
        keys: [...new Set([news.key, news.plot])],
        ...(opens && { opens }),
        ends: false,
    };
}
function ending(open, scene) {
    const fresh = elapsed(open.at, scene.at) < ENDING.overdue;
    // By now its 刚才 or 上午 would be wrong.
    const recalled = open.opening.replace(/^(?:刚才|(?:昨天)?(?:夜里|早上|上午|中午|下午|傍晚|晚上))/, '');
    return {
        cue: addressed(fresh ? `把刚才的事说完：${open.ending}` : `上回说到${recalled}，把结果说了：${open.ending}`),
        says: fresh ? open.ending : `上回说${recalled}\n${open.ending}`,
        keys: [],
        ends: true,
    };
}
/** With nothing written left to tell, the model finds something; her slot keeps it to the hour. */
const IMPROVISED = { cue: '提一件你此刻手边没说过的小事，只说一半', says: '', keys: [], ends: false };
export function planShare(told, opening, scene, dice) {
    const { sharing, asked, text = '' } = opening;
    // What she says in answer counts as told, or she would bring it up later as news.
    const answers = answersTo(text, scene);
    if (answers.length > 0) {
        const says = answers.map(({ words }) => words).join('\n');
        return { cue: '', says, keys: answers.flatMap(({ keys }) => keys), ends: false };
    }
    const rate = scene.settings.baseShareChance;
    if (rate === 0)
        return undefined;
    const owed = round(told.credit + rate, 4);
    const returns = sharing && (rate === 1 || owed > 0 || (owed > -CREDIT.ahead && dice.chance(rate)));
    const { open } = told;
    if (open) {
        const overdue = elapsed(open.at, scene.at) >= ENDING.overdue;
        const due = returns || overdue || CURIOUS.test(text) || (!sharing && dice.chance(ENDING.slips));
        return due ? ending(open, scene) : undefined;
    }
    if (!returns && !(asked && dice.chance(rate)))
        return undefined;
    const news = pickNews(heardOf(told), scene, dice);
    return news ? telling(news, true) : returns ? IMPROVISED : undefined;
}
function noted(heard, keys, scene) {
    if (keys.length === 0)
        return heard;
    const day = dayNumber(scene.date);
    const today = heard.find((entry) => entry.day === day)?.keys ?? [];
    const kept = heard.filter((entry) => entry.day !== day && entry.day > day - REMEMBERED.days);
    const all = [...kept, { day, keys: [...new Set([...today, ...keys])].slice(-REMEMBERED.keys) }];
    let count = all.reduce((sum, entry) => sum + entry.keys.length, 0);
    while (count > REMEMBERED.keys)
        count -= all.shift()?.keys.length ?? 0;
    return all;
}
/** Takes effect only once the reply is sent, so a story in a reply that was never shown is still untold. */
export function afterReply(told, { sharing, share }, scene) {
    if (!sharing && !share)
        return told;
    const earned = sharing ? scene.settings.baseShareChance - (share ? 1 : 0) : 0;
    const open = share?.opens ? { ...share.opens, at: scene.at } : share?.ends ? undefined : told.open;
    return {
        credit: round(clamp(told.credit + earned, CREDIT.least, CREDIT.most), 4),
        heard: noted(told.heard, share?.keys ?? [], scene),
        ...(open && { open }),
    };
}
/** A reason to text first: the ending that she owes, or the next turn of a story that the user is following. */
export function unfinished(told, scene) {
    if (told.open)
        return ending(told.open, scene);
    const news = scene.settings.baseShareChance > 0 ? storyNews(heardOf(told), true, scene) : undefined;
    return news && telling(news, false);
}
