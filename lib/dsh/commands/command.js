import { InputError } from '../../base/shape.js';
import { quote } from '../../text/quote.js';
import { fold } from '../../text/script.js';
export const PREFIX = 'mianmian-';
/** What a command or an endpoint throws to refuse its input. */
export const badInput = (zh, en) => new InputError({ zh, en });
export const SWITCH = {
    on: ['开', '开启', '打开', '启用', 'true', 'yes', '1'],
    off: ['关', '关闭', '关掉', '停用', 'false', 'no', '0'],
};
/** `<id>` is among them because people copy it from a hint. */
const QUOTES = ['""', "''", '``', '“”', '‘’', '「」', '『』', '＂＂', '<>'];
/** Takes off one pair of quotes that holds the whole text. */
export function unquoted(typed) {
    const text = typed.trim();
    const inside = text.slice(1, -1);
    const close = text.at(-1) ?? '';
    return text.length > 1 && QUOTES.includes(text[0] + close) && !inside.includes(close) ? inside.trim() : text;
}
const namesOf = (choices) => Object.keys(choices).flatMap((key) => [key, ...choices[key]].map((name) => [key, name]));
export function match(typed, choices) {
    const word = fold(unquoted(typed));
    return namesOf(choices).find(([, name]) => name === word)?.[0];
}
export function refusal(typed, choices) {
    const keys = Object.keys(choices);
    const shown = quote(typed, 30);
    return new InputError({
        zh: `${typed ? `不认识“${shown}”` : '少了一个词'}，可用：${keys.map((key) => `${key}（${choices[key][0]}）`).join('、')}`,
        en: `${typed ? `“${shown}” is not known` : 'A word is missing'}. Use one of: ${keys.join(', ')}`,
    });
}
export function choose(typed, choices) {
    const key = match(typed, choices);
    if (key === undefined)
        throw refusal(typed, choices);
    return key;
}
/** The choice that the text opens with, and the rest as typed. A Chinese word of two characters or more needs no space. */
export function opening(typed, choices) {
    const [head = '', first = ''] = /^([^\s:：=＝]*)\s*[:：=＝]?/.exec(typed) ?? [];
    const key = match(first, choices);
    if (key !== undefined)
        return { key, rest: typed.slice(head.length).trim() };
    const [joined] = namesOf(choices)
        .filter(([, name]) => /^\p{Script=Han}{2,}$/u.test(name) && fold(typed.slice(0, name.length)) === name)
        .sort((a, b) => b[1].length - a[1].length);
    return joined && { key: joined[0], rest: typed.slice(joined[1].length).trim() };
}
