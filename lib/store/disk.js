/** The file operations that state and personas share. */
import { randomBytes } from 'node:crypto';
import fs from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../base/shape.js';
export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = 0o700;
export const MEGABYTE = 1024 * 1024;
/** On Windows a virus scanner, an indexer or a reader holds a file for a moment. These are the waits, in ms. */
const WAITS_WHILE_HELD = [5, 10, 25, 50, 100, 200, 400];
const HELD = ['EPERM', 'EBUSY', 'EACCES'];
const CAUSES = {
    ENOSPC: '磁盘已满',
    EDQUOT: '磁盘配额已用完',
    EFBIG: '文件超过了系统允许的大小',
    EROFS: '磁盘是只读的',
    EACCES: '没有权限',
    EPERM: '没有权限，或文件被别的程序占用',
    EBUSY: '文件被别的程序占用',
    ENOENT: '文件或文件夹不存在',
    ENOTDIR: '路径里有一段不是文件夹',
    EEXIST: '路径里有一段不是文件夹',
    EISDIR: '这是文件夹，不是文件',
};
export const codeOf = (error) => String(error?.code ?? '');
export const isMissing = (error) => ['ENOENT', 'ENOTDIR'].includes(codeOf(error));
/** Why a file operation failed, in words for the user. */
export function causeOf(error) {
    const cause = CAUSES[codeOf(error)];
    return cause ? `${cause}，${codeOf(error)}` : error instanceof Error ? error.message : String(error);
}
/** Gives `undefined` where the file or folder is not there. */
export async function ifThere(work) {
    try {
        return await work;
    }
    catch (error) {
        if (isMissing(error))
            return undefined;
        throw error;
    }
}
async function patiently(work) {
    for (const wait of WAITS_WHILE_HELD) {
        try {
            return await work();
        }
        catch (error) {
            if (!HELD.includes(codeOf(error)))
                throw error;
            await sleep(wait);
        }
    }
    return work();
}
export const move = (from, to) => patiently(() => fs.rename(from, to));
export const remove = (file) => ifThere(patiently(() => fs.unlink(file)));
/** Refuses, with an `InputError` that does not name the file, what is not a plain file or is over `limit` bytes. */
export async function readBytes(file, limit) {
    const stats = await fs.stat(file);
    if (!stats.isFile())
        throw new InputError('不是普通文件');
    if (stats.size > limit)
        throw new InputError(`文件太大，最多 ${limit / MEGABYTE} MB`);
    return fs.readFile(file);
}
/** UTF-8, with or without a BOM. */
export function decode(bytes) {
    try {
        return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    }
    catch {
        throw new InputError('不是完整的 UTF-8 文本，请在编辑器里另存为 UTF-8');
    }
}
export function parseJson(text) {
    if (!text.trim())
        throw new InputError('文件是空的');
    try {
        return JSON.parse(text);
    }
    catch (error) {
        const { message } = error;
        const position = /position (\d+)/.exec(message)?.[1];
        const line = position ? `第 ${text.slice(0, Number(position)).split('\n').length} 行附近` : '';
        throw new InputError(`${line}不是有效的 JSON，请检查逗号、引号和括号，也不能写注释（${message.replace(/\s+/g, ' ')}）`);
    }
}
/** A reader sees the old content or the new, never a part. The folder is made if need be. */
export async function writeAtomically(file, content) {
    await fs.mkdir(dirname(file), { recursive: true, mode: PRIVATE_FOLDER });
    const draft = `${file}.${randomBytes(6).toString('hex')}.tmp`;
    try {
        const handle = await fs.open(draft, 'wx', PRIVATE_FILE);
        try {
            await handle.writeFile(content);
            await handle.sync();
        }
        finally {
            await handle.close();
        }
        await move(draft, file);
    }
    catch (error) {
        await remove(draft).catch(() => { });
        throw error;
    }
}
