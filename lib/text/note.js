/** The note that the model may leave for the engine: words and `key:value` parts, as in `被夸;称呼:阿泽;回:10`. */
import { NUMBER, readNumber } from './numerals.js';
import { clip, quote } from './quote.js';
import { fold } from './script.js';
export const NOTE_KINDS = ['praise', 'care', 'confide', 'joy', 'milestone', 'slight', 'hurt', 'apology'];
const AGENDA_KINDS = ['remind', 'promise', 'quiet', 'cancel'];
/** Characters and counts, all well above what one reply has to note. What lies past them is left out. */
export const NOTE_LIMITS = {
    body: 1000,
    facts: 3,
    own: 3,
    text: 80,
    aliases: 5,
    alias: 20,
    name: 20,
    minutes: 720,
    agenda: 4,
    item: 100,
};
const KIND_WORDS = {
    praise: '夸 夸奖 夸赞 称赞 赞美 表扬 被夸 praised',
    care: '关心 关怀 体贴 被关心 caring cared',
    confide: '倾诉 交心 谈心 吐露 心事 听了心事 confided',
    joy: '开心 高兴 快乐 喜悦 喜事 一起开心',
    milestone: '里程碑 纪念 大事',
    slight: '冷落 敷衍 怠慢 轻视 被冷落 slighted snubbed',
    hurt: '伤害 受伤 伤人 伤心 被骂 insulted',
    apology: '道歉 认错 收到道歉 apologize apologise',
};
const KEY_WORDS = {
    kind: '类型 类别 事件 kind type event',
    fact: '记 记住 记忆 记得 事实 fact remember memory',
    own: '我 自己 我的 me self own',
    back: '回 回来 back return',
    name: '称呼 名字 昵称 name',
    remind: '提醒 remind reminder',
    promise: '约 约定 plan promise',
    quiet: '勿扰 quiet',
    cancel: '取消 cancel',
};
const FLAG_WORDS = {
    danger: 'danger 危险',
    safe: 'safe 虚惊',
    work: 'work 正事',
    took: 'took',
};
const KINDS = new Map(NOTE_KINDS.flatMap((kind) => [kind, ...KIND_WORDS[kind].split(' ')].map((word) => [word, kind])));
const KEYS = new Map(Object.entries(KEY_WORDS).flatMap(([key, words]) => words.split(' ').map((word) => [word, key])));
/** Parts end at a semicolon or a line's end, or where the next key begins after a comma or a space. */
const PARTS = /[;；\r\n]|[,，|｜\s](?=(?:[记記我回约約]|[称稱]呼|提醒|勿[扰擾]|取消|fact|name|back|remind|plan|quiet|cancel)[:：])/i;
const PAIR = /^([^:：=＝]{1,12})[:：=＝](.*)$/s;
/** A slash between digits belongs to a date or a fraction, and one in a link to the link. */
const ALIASES = /(?<!\d)[/／|｜]|[/／|｜](?!\d)/;
/** A blank left blank, or filled with the words of the template. */
const NOTHING = /^(?:无|没有|暂无|未知|不知道|空|略|none|null|n\/a|[\p{P}\s]*|对方的事.*叫法|对方的事|你说的自己的事|名字|对方|name|their name)$/u;
const DURATION = new RegExp(`^(?:大?约)?(半|\\d+\\.\\d+|${NUMBER})\\s?个?(半)?(?:(小时|钟头|h[a-z]*)|分钟?|m[a-z]*)?(?:左右|后|$)`);
const unwrapped = (text) => text.replace(/^[\s"“「]+|[\s"”」。,，]+$/g, '');
function kindIn(text) {
    return fold(text)
        .split(/[^\p{L}]+/u)
        .map((word) => KINDS.get(word))
        .find(Boolean);
}
/** A flag is a part, or an item of a list, by itself: `no danger` raises nothing. */
function flagsIn(parts) {
    const items = parts.flatMap((part) => fold(part).split(/[,、|/]/)).map(unwrapped);
    const alone = items.flatMap((item) => (item.split(' ').every(isNoteWord) ? item.split(' ') : []));
    const raised = Object.entries(FLAG_WORDS).filter(([, words]) => words.split(' ').some((word) => alone.includes(word)));
    return Object.fromEntries(raised.map(([flag]) => [flag, true]));
}
const isNoteWord = (word) => KINDS.has(word) || Object.values(FLAG_WORDS).some((words) => words.split(' ').includes(word));
function readFact(value) {
    const pieces = value.includes('://') ? [value] : value.split(ALIASES);
    const [text, ...others] = pieces.map(unwrapped).filter(Boolean);
    if (!text)
        return undefined;
    const aliases = others.flatMap((other) => other.split(/[、,，]/)).map((alias) => quote(alias, NOTE_LIMITS.alias));
    return {
        text: quote(text, NOTE_LIMITS.text),
        aliases: [...new Set(aliases)].filter((alias) => alias && alias !== text).slice(0, NOTE_LIMITS.aliases),
    };
}
function readMinutes(value) {
    const [, count = '', andAHalf, hours] = DURATION.exec(fold(value)) ?? [];
    const amount = count === '半' ? 0.5 : (readNumber(count) ?? Number(count));
    const minutes = Math.round((amount + (andAHalf ? 0.5 : 0)) * (hours ? 60 : 1));
    return minutes >= 1 && minutes <= NOTE_LIMITS.minutes ? minutes : undefined;
}
/** Reads what it can and ignores the rest: a model's slip in one part must not lose the others. */
export function parseNote(body) {
    const values = {
        kind: [],
        fact: [],
        own: [],
        back: [],
        name: [],
        remind: [],
        promise: [],
        quiet: [],
        cancel: [],
    };
    for (const part of clip(body, NOTE_LIMITS.body).split(PARTS)) {
        const [, label = '', rest = ''] = PAIR.exec(part.trim()) ?? [];
        const key = KEYS.get(fold(label).trim());
        const value = unwrapped(quote(unwrapped(rest), NOTE_LIMITS.body));
        if (!key)
            values.kind.push(label || part);
        else if (!NOTHING.test(fold(value)) && !values[key].includes(value))
            values[key].push(value);
    }
    const kind = values.kind.map(kindIn).find(Boolean);
    const backInMinutes = values.back.map(readMinutes).find(Boolean);
    const name = values.name.find(({ length }) => length <= NOTE_LIMITS.name);
    const agenda = AGENDA_KINDS.flatMap((kind) => values[kind].map((text) => ({ kind, text: quote(text, NOTE_LIMITS.item) })));
    return {
        ...(kind && { kind }),
        facts: values.fact.flatMap((value) => readFact(value) ?? []).slice(0, NOTE_LIMITS.facts),
        own: values.own.slice(0, NOTE_LIMITS.own).map((value) => quote(value, NOTE_LIMITS.text)),
        ...(backInMinutes && { backInMinutes }),
        ...(name && { name }),
        ...(agenda.length > 0 && { agenda: agenda.slice(0, NOTE_LIMITS.agenda) }),
        ...flagsIn(values.kind),
    };
}
export const isEmpty = ({ facts, own, ...rest }) => facts.length + own.length + Object.keys(rest).length === 0;
/** Parts that no document's `<note>` would hold. */
const ONLY_HERS = /^(?:(?:work|took|正事|被夸)$|(?:[记我回约]|称呼|勿扰) ?:)/;
/** A note with nothing in it, as a model writes when it has nothing to note. */
export const isBlank = (body) => /^(?:无|none)?$/.test(fold(body).trim());
function inGrammar(part) {
    const [, label, value = ''] = PAIR.exec(part) ?? [];
    const key = label === undefined ? undefined : KEYS.get(label.trim());
    if (key && key !== 'kind')
        return true;
    return (key ? value : part)
        .trim()
        .split(/[\s,、|/]+/)
        .every(isNoteWord);
}
/**
 * Whether this is a note of hers and not the content of some `<note>` element. Stricter than `parseNote`, which finds
 * a kind in "handle with care". `isCut`: the last part may be only the start of a word.
 */
export function isNoteBody(body, isCut) {
    const parts = fold(body).split(PARTS).map(unwrapped).filter(Boolean);
    const words = [...KINDS.keys(), ...KEYS.keys(), ...Object.values(FLAG_WORDS).flatMap((all) => all.split(' '))];
    const startsWord = (part) => isCut && words.some((word) => word.startsWith(part));
    const known = parts.filter((part, at) => inGrammar(part) || (at === parts.length - 1 && startsWord(part)));
    // A model may slip in a part or two, which `parseNote` ignores.
    return (known.length > parts.length / 2 || (known.length >= parts.length / 3 && known.some((part) => ONLY_HERS.test(part))));
}
