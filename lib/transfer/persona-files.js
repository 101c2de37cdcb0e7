/** One persona's files in the user's folder: finding them, naming new ones, and saving them. */
import { basename, dirname, extname, join } from 'node:path';
import { InputError } from '../base/shape.js';
import { emotionDefsShape, personaDataShape } from '../engine/index.js';
import { findPersona, indexOf, keyOf } from '../persona/catalog.js';
import { MAX_FILE_BYTES, readProse } from '../persona/parse.js';
import { findPictures } from '../persona/pictures.js';
import { causeOf, decode, MEGABYTE, readBytes, remove, writeAtomically } from '../store/disk.js';
import { readJson } from './formats/json.js';
const MAX_ID_LENGTH = 40;
const MAX_PICTURE_BYTES = 32 * MEGABYTE;
const DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;
/** The text files, each with the check that the loader will make of it. */
const TEXTS = new Map([
    ['.md', (bytes) => readProse(decode(bytes))],
    ['.json', (bytes) => personaDataShape.parse(readJson(bytes))],
    ['.emotions.json', (bytes) => emotionDefsShape.parse(readJson(bytes))],
]);
const PICTURE = /^(?:\/(?:stickers|photos)\/(.+))?\.(?:png|jpe?g|webp|gif|svg)$/i;
export const isText = (ending) => TEXTS.has(ending);
const isAvatar = (ending) => PICTURE.test(ending) && ending.startsWith('.');
/** Whether it can name a file, and nothing more than that, on every system. */
export const isFileName = (name) => /^[^.\s]/.test(name) &&
    !/[/\\:*?"<>|\p{Cc}]|[. ]$/u.test(name) &&
    !DEVICE.test(name) &&
    Buffer.byteLength(name) <= 200;
/** Whether a persona can have a file with this ending. */
export function isEnding(ending) {
    const picture = PICTURE.exec(ending);
    return isText(ending) || (picture !== null && (picture[1] === undefined || isFileName(picture[1])));
}
/** Throws what the loader would, before anything is saved. */
export function checkFiles(files) {
    for (const [ending, bytes] of files) {
        try {
            if (isText(ending) && bytes.length > MAX_FILE_BYTES)
                throw new InputError(`最多 ${MAX_FILE_BYTES / MEGABYTE} MB`);
            TEXTS.get(ending)?.(bytes);
        }
        catch (error) {
            throw new InputError(`人设的 ${ending} 文件用不了（${causeOf(error)}）`);
        }
    }
}
/** Paths by ending, the texts first. */
export async function pathsOf(folder, id) {
    const index = await indexOf([folder]);
    const { avatar, stickers, photos } = await findPictures(id, index);
    return new Map([
        ...[...TEXTS.keys()].flatMap((ending) => (index.get(id + ending) ?? []).map((path) => [ending, path])),
        ...(avatar ? [[extname(avatar).toLowerCase(), avatar]] : []),
        ...[...stickers.values(), ...photos.values()].map((path) => [`/${keyOf(basename(dirname(path)))}/${basename(path)}`, path]),
    ]);
}
export const readOwn = (path) => readBytes(path, MAX_PICTURE_BYTES);
/** The endings of `files` that are new to the folder, and the paths that saving them would replace. */
export async function compare(folder, id, files) {
    const paths = await pathsOf(folder, id);
    const avatar = [...paths].find(([ending]) => isAvatar(ending))?.[1];
    const added = [];
    const replaced = [];
    for (const [ending, bytes] of files) {
        const path = isAvatar(ending) ? avatar : [...paths].find(([known]) => keyOf(known) === keyOf(ending))?.[1];
        if (!path)
            added.push(ending);
        else if (!bytes.equals(await readOwn(path)))
            replaced.push(path);
    }
    return { added, replaced };
}
/** A name's letters and digits, so that it can choose no path. */
export function idFor(name) {
    const words = keyOf(name.normalize('NFKC')).match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? ['role'];
    const id = [...words.join('-')].slice(0, MAX_ID_LENGTH).join('').replace(/-$/, '');
    return DEVICE.test(id) || id === 'readme' ? `${id}-role` : id;
}
/**
 * The first of `name`, `name-2` and so on that is free, holds these very files, or may be replaced. The id of a
 * shipped persona is never given. `folders`: the user's first.
 */
export async function placeFor(name, files, folders, overwrite) {
    const [own = '', ...shipped] = folders;
    for (let count = 1;; count++) {
        const id = count > 1 ? `${idFor(name)}-${count}` : idFor(name);
        const holder = await findPersona(id, folders);
        if ((holder ?? id) !== id || (await findPersona(id, shipped)))
            continue;
        const { added, replaced } = await compare(own, id, files);
        if (overwrite || (replaced.length === 0 && (holder === undefined || !added.some(isText))))
            return id;
    }
}
/** The prose goes last: it is what makes a persona, so a running host never finds half of a new one. */
export async function saveFiles(folder, id, files) {
    const paths = await pathsOf(folder, id);
    for (const [ending, bytes] of [...files].sort(([a], [b]) => Number(a === '.md') - Number(b === '.md'))) {
        await writeAtomically(paths.get(ending) ?? join(folder, id + ending), bytes);
        if (isAvatar(ending))
            for (const [other, path] of paths)
                if (isAvatar(other) && other !== ending)
                    await remove(path);
    }
}
