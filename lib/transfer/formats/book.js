/** A card's `character_book`, as lore. */
import { isRecord } from '../../base/shape.js';
import { fitForCue } from '../../engine/index.js';
import { fieldsOf, flagOf, itemsOf, numberOf, someOf, wordsOf } from './json.js';
/** The first three are the lore's own limits. The characters keep the persona's JSON within its size. */
const MOST = { entries: 5000, keys: 200, keyLength: 200, entryLength: 20_000, characters: 1_500_000 };
/** Characters of long constant entries that may join the prose. */
const PROSE_ROOM = 20_000;
const DECORATOR = /^@@.*\n?/gm;
/** SillyTavern's `selectiveLogic` values under which a secondary key holds an entry back. */
const EXCLUDING = [1, 2];
/** The words that a key stands for. None for a pattern that is more than a choice of words. */
function wordsFor(key, isPattern) {
    const slashed = /^\/(.+)\/[a-z]*$/.exec(key)?.[1];
    // SillyTavern marks every entry `use_regex`, so a key that looks like words is taken as words.
    if (!slashed && !(isPattern && /[|\\[^$]|\.[*+]/.test(key)))
        return key.split(/[,，]/);
    const choices = (slashed ?? key).replaceAll('\\b', '').replace(/^\((?:\?:)?(.*)\)$/, '$1');
    return /[\\^$.*+?()[\]{}]/.test(choices) ? [] : choices.split('|');
}
function keysOf(written, entry, name, refuse) {
    const isPattern = flagOf(entry.get('use_regex')) === true;
    const keys = [written]
        .flat()
        .slice(0, MOST.keys)
        .flatMap((given) => {
        const key = wordsOf(typeof given === 'number' ? String(given) : given).replace(/\{\{char\}\}/gi, () => name);
        const words = key.length > MOST.keyLength || key.includes('{{') ? [] : wordsFor(key, isPattern);
        if (words.length === 0)
            refuse(key);
        return words.map((word) => word.trim()).filter(Boolean);
    });
    return [...new Set(keys)].slice(0, MOST.keys);
}
/** Pieces that each fit a cue, cut between sentences. She is told the next one when the subject comes up again. */
function piecesOf(content) {
    const pieces = [];
    for (let rest = content; rest;) {
        const fitting = fitForCue(rest);
        const sentences = fitting === rest ? undefined : /^[\s\S]{100,}(?:[。！？\n]|[.!?] )/.exec(fitting)?.[0];
        pieces.push((sentences ?? fitting).trim());
        rest = rest.slice((sentences ?? fitting).length).trim();
    }
    return pieces;
}
/** `tidy` turns the card's text into ours. */
export function readBook(book, name, tidy) {
    const written = Array.isArray(book) ? book : fieldsOf(book).get('entries');
    const entries = isRecord(written) ? Object.values(written) : itemsOf(written);
    const lore = [];
    const prose = [];
    const reasons = new Map();
    const drop = (why, what) => {
        reasons.set(why, reasons.get(why) ?? []);
        reasons.get(why)?.push(what);
    };
    let room = MOST.characters;
    let count = 0;
    for (const [index, entry] of entries.slice(0, MOST.entries).map(fieldsOf).entries()) {
        const title = wordsOf(entry.get('comment')) || wordsOf(entry.get('name'));
        const label = `第 ${index + 1} 条${title && ` ${title.slice(0, 20)}`}`;
        const raw = wordsOf(entry.get('content'));
        const constant = flagOf(entry.get('constant')) === true || /^@@activate$/m.test(raw);
        const refusal = [
            [flagOf(entry.get('enabled')) === false || /^@@dont_activate$/m.test(raw), '已停用的条目'],
            [raw.includes('<%'), '是脚本的条目'],
            [raw.length > MOST.entryLength, `超过 ${MOST.entryLength} 字的条目`],
            [raw.length > room, '放不下的条目'],
        ].find(([applies]) => applies)?.[1];
        if (refusal) {
            drop(refusal, label);
            continue;
        }
        room -= raw.length;
        const readKeys = (field) => keysOf(entry.get(field), entry, name, (key) => drop('用不了的关键词（正则或宏）', key));
        const keys = readKeys('keys');
        const content = tidy(raw.replace(DECORATOR, ''));
        const pieces = piecesOf(content);
        if (!content || (keys.length === 0 && !constant))
            drop(content ? '没有关键词的条目' : '没有内容的条目', label);
        else if (constant && pieces.length > 1 && prose.join('').length + content.length <= PROSE_ROOM) {
            prose.push(content);
            count++;
        }
        else {
            const second = flagOf(entry.get('selective')) ? readKeys('secondary_keys') : [];
            const excludes = EXCLUDING.includes(numberOf(fieldsOf(entry.get('extensions')).get('selectivelogic')) ?? 0);
            const order = numberOf(entry.get('priority')) ?? numberOf(entry.get('insertion_order')) ?? 0;
            const size = pieces.length * [...keys, ...second].join('","').length;
            if (size > room || lore.length + pieces.length > MOST.entries) {
                drop('放不下的条目', label);
                continue;
            }
            if (excludes && second.length > 0)
                drop('的排除条件', label);
            if (flagOf(entry.get('case_sensitive')))
                drop('的区分大小写', label);
            lore.push(...pieces.map((piece) => ({ keys, secondaryKeys: excludes ? [] : second, content: piece, constant, order })));
            room -= size;
            count++;
        }
    }
    if (entries.length > MOST.entries)
        drop('放不下的条目', `第 ${MOST.entries} 条之后的全部`);
    const dropped = [...reasons].map(([why, which]) => `世界书${why.startsWith('的') ? '' : '里'}${why}：${someOf(which)}`);
    return { lore, prose, count, dropped };
}
