/** Whether two short texts speak of one thing, judged by the words that they share. */
import { memo } from '../base/memo.js';
import { isDate, keys, searchable, topics } from './search/words.js';
import { splitTime } from './time/moment.js';
const ENGLISH_GRAMMAR = new Set(`about after again all also any are back been before but can could did does don for from get going got had has have her
  him his how its just let like more not now off one our out really she should some still than that the their them then
  there they this too want was went were what when who why will with would yeah you your remind reminder`.split(/\s+/));
const ABOUT_REMINDING = /提醒|那件事|那事|的事/g;
const stem = (word) => word.replace(/(?:ing|ed|es|s|e)$/, '');
/** The words of a text that name something. Its words of time do not. Each reply is compared with the same few. */
const subjectsOf = memo(500, (text) => {
    const plain = searchable(splitTime(text).rest).replace(ABOUT_REMINDING, ' ');
    const english = (plain.match(/[a-z]{3,}/g) ?? []).filter((word) => !ENGLISH_GRAMMAR.has(word)).map(stem);
    const others = [...keys(topics(plain.replace(/[a-z\d]+/g, ' ')))].filter((key) => !isDate(key));
    return new Set([...english, ...others]);
});
/** How many of the subjects of `thing` are in `text`. */
export function shared(thing, text) {
    return countIn(searchable(text), thing);
}
const countIn = (plain, thing) => [...subjectsOf(thing)].filter((subject) => plain.includes(subject)).length;
/** A test of whether the text tells a thing, and does not merely name somebody in it. */
export function tellerOf(text) {
    const plain = searchable(text);
    return (thing) => countIn(plain, thing) >= (subjectsOf(thing).size > 3 ? 2 : 1) || plain.includes(thing);
}
const bare = (text) => searchable(text).replace(/[^\p{L}\p{N}]/gu, '');
/** From 0 to 1: how much of the shorter of two names for a thing is in the other. */
export function likeness(a, b) {
    const [one, other] = [bare(a), bare(b)];
    if (!one || !other)
        return 0;
    if (one === other || (Math.min(one.length, other.length) > 1 && (one.includes(other) || other.includes(one))))
        return 1;
    return Math.max(shared(a, b) / (subjectsOf(a).size || 1), shared(b, a) / (subjectsOf(b).size || 1));
}
/** Whether the text says a thing at all, in whatever words: a short one such as 起床 has no subject to go by. */
export function touchesOn(thing, text) {
    const plain = searchable(text);
    const units = searchable(thing).match(/\p{sc=Han}|[a-z\d]+/gu) ?? [];
    return shared(thing, text) > 0 || units.filter((unit) => plain.includes(unit)).length * 2 >= units.length;
}
