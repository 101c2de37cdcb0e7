/**
 * Word lists as patterns over folded text without apostrophes. Every repeat in a list must be bounded, or anchored to
 * an end of a short text, so that reading stays linear.
 */
import { isNegated } from '../negation.js';
const list = (separator, edge) => (parts, ...inserts) => {
    const entries = String.raw(parts, ...inserts)
        .trim()
        .split(separator);
    return `${edge}(?:${entries.join('|')})${edge}`;
};
/** Alternatives separated by white space. */
export const zh = list(/\s+/, '');
/** Whole words or phrases, separated by a comma and white space. */
export const en = list(/,\s+/, String.raw `\b`);
/** Any of the lists, anywhere. */
export const anyOf = (...lists) => new RegExp(lists.join('|'));
/** The same for `matchAll` and `replace`, and for `hits`. */
export const everyOf = (...lists) => new RegExp(lists.join('|'), 'g');
/** Any of the lists as the whole text. */
export const onlyOf = (...lists) => new RegExp(`^(?:${lists.join('|')})$`);
/** One character that does not end a clause. */
export const NEAR = String.raw `[^,.!?;。~\n]`;
/** The end of a clause, after any particles. */
export const END = String.raw `(?=[了啦啊呀吧哦呢嘛哈咯喽呐哇噢惹喇啰诶耶]{0,3}(?![\u4e00-\u9fffa-z0-9]))`;
/** The start of a clause. */
export const START = String.raw `(?<![\u4e00-\u9fffa-z0-9])`;
export const PEOPLE = zh `
  朋友 同学 同事 室友 舍友 闺蜜 兄弟 哥们 对象 男友 女友 前任 老公 老婆 丈夫 妻子 爸 妈 父 母 哥 姐 弟 妹 爷 奶奶 姥
  外婆 外公 叔 舅 姨
  儿子 女儿 孩子 侄[子女] 外甥女? 学生 老师 老板 领导 经理 客户 甲方 邻居 房东 家人 亲戚 网友 别人 有人 那个?人`;
/** Every match of a pattern from `everyOf`. Unlike `matchAll`, it does not copy the pattern at each call. */
export function hits(pattern, text) {
    const found = [];
    pattern.lastIndex = 0;
    for (let hit = pattern.exec(text); hit; hit = pattern.exec(text))
        found.push(hit);
    return found;
}
/** Whether one of the words is said and not denied. */
export const affirms = (pattern, text) => hits(pattern, text).some((hit) => !isNegated(text, hit.index));
const SUBJECT_REACH = 16;
const CLAUSE = /[^,.!?;。~\n]*$/;
const SUBJECTS = everyOf(`(?<aside>${zh `[跟和对给比替为帮陪向被把没][你他她]们? [跟和被]我?${PEOPLE} (?:告诉|因为|为了|没有|没了|离开|失去|想到|想起|看到)[你他她]们? 其他 吉他`})`, `(?<other>${zh `[我你]?的?${PEOPLE} [他她它佢]们? 这个?人`}|${en `he, she, they, hes, shes, (?:my|your) (?:friend|mom|dad|sister|brother|boss|roommate|son|daughter)`})`, `(?<user>${zh `我 俺 咱 本人 人家`}|${en `i, im, ive, me`})`, `(?<her>${zh `你 您`}|${en `you, youre, u, ur`})`);
/** The part of its clause that leads up to `index`. */
export const leadUp = (text, index) => CLAUSE.exec(text.slice(Math.max(0, index - SUBJECT_REACH), index))?.[0] ?? '';
/** Who was last named in the clause before `index`. Chinese often names nobody, and then mostly means the speaker. */
export function subjectAt(text, index) {
    const named = hits(SUBJECTS, leadUp(text, index)).findLast((hit) => !hit.groups?.aside)?.groups;
    return named && (named.other ? 'other' : named.user ? 'user' : 'her');
}
