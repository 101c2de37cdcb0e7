/** Which personas there are, and which one a typed id means. */
import fs from 'node:fs/promises';
import { join } from 'node:path';
import { InputError, isRecord } from '../base/shape.js';
import { parseJson } from '../store/disk.js';
import { fold } from '../text/script.js';
import { readProse, readText } from './parse.js';
export const DEFAULT_PERSONA = 'default';
const MAX_ID_LENGTH = 64;
/** `<id>.md` makes a persona. A README beside them is not one. */
const PROSE_FILE = /^(?!readme\.)([^.].*)\.md$/;
/** File names and ids compare alike on every disk. */
export const keyOf = (name) => name.trim().normalize('NFC').toLowerCase();
export async function indexOf(folders) {
    const index = new Map();
    for (const folder of folders) {
        for (const name of (await fs.readdir(folder).catch(() => [])).sort()) {
            index.set(keyOf(name), [...(index.get(keyOf(name)) ?? []), join(folder, name)]);
        }
    }
    return index;
}
const idsIn = (index) => [...index.keys()]
    .flatMap((name) => PROSE_FILE.exec(name)?.[1] ?? [])
    .sort((a, b) => Number(b === DEFAULT_PERSONA) - Number(a === DEFAULT_PERSONA) || (a < b ? -1 : 1));
/** The readable ones among the files: a broken persona is still listed, and says what is wrong once it is chosen. */
async function skim(files = [], parse) {
    const read = await Promise.allSettled(files.map(async (file) => parse(await readText(file))));
    return read.flatMap((outcome) => (outcome.status === 'fulfilled' ? [outcome.value] : []));
}
const fieldOf = (json, name) => isRecord(json) ? Object.entries(json).find(([key]) => keyOf(key) === name)?.[1] : undefined;
const wordsOf = (value) => (typeof value === 'string' && value.trim()) || undefined;
async function describe(id, index) {
    const [prose] = await skim(index.get(`${id}.md`), readProse);
    const layers = await skim(index.get(`${id}.json`), parseJson);
    const description = wordsOf(fieldOf(layers[0], 'description')) ?? prose?.description;
    return {
        id,
        name: wordsOf(fieldOf(layers[0], 'name')) ?? prose?.name ?? id,
        ...(description && { description }),
        // From every layer, so that a user's own default.json does not cost her the shipped alias.
        aliases: layers.flatMap((json) => fieldOf(json, 'aliases')).flatMap((alias) => wordsOf(alias) ?? []),
    };
}
async function describeAll(index) {
    const all = [];
    for (const id of idsIn(index))
        all.push(await describe(id, index));
    return all;
}
/** `folders`: the user's first. */
export async function listPersonas(folders) {
    return (await describeAll(await indexOf(folders))).map(({ aliases: _, ...summary }) => summary);
}
/** The persona that has `typed` as its id or as an alias. */
export async function findPersona(typed, folders) {
    const index = await indexOf(folders);
    const ids = idsIn(index);
    const folded = fold(typed.trim());
    const matches = (word) => fold(word) === folded;
    return (ids.find((id) => id === keyOf(typed)) ??
        ids.find(matches) ??
        (await describeAll(index)).find(({ aliases }) => aliases.some(matches))?.id);
}
/** As `findPersona`, but also by a name that only one has, and refusing with the list of those there are. */
export async function resolvePersona(typed, folders) {
    if (typeof typed !== 'string')
        throw new InputError('角色 id 应为文字');
    const shown = JSON.stringify(typed.trim().slice(0, MAX_ID_LENGTH));
    if (/[/\\:\0]|^\s*\./.test(typed))
        throw new InputError(`角色 id 里不能带路径，收到 ${shown}`);
    const id = await findPersona(typed, folders);
    if (id !== undefined)
        return id;
    const all = await listPersonas(folders);
    const [named, namesake] = all.filter(({ name }) => fold(name) === fold(typed.trim()));
    if (named && !namesake)
        return named.id;
    const choices = all.map(({ id, name }) => (keyOf(name) === id ? id : `${id}（${name}）`));
    throw new InputError(`没有角色 ${shown}，可用：${choices.join('、') || '无'}`);
}
