/** What a stored file holds: `{format, version, revision, label?}`, followed by the value's own fields. */
import fs from 'node:fs/promises';
import { InputError, isRecord, ShapeError } from '../base/shape.js';
import { decode, ifThere, MEGABYTE, parseJson, readBytes } from './disk.js';
import { encode } from './encode.js';
/** A state with 5,000 memories is about one megabyte. */
const MAX_BYTES = 64 * MEGABYTE;
/** Enough of the file's start to include `revision`. */
const HEAD_BYTES = 96;
/** A file with more bad parts than this is not worth mending. */
const MAX_MENDS = 30;
export function serialise({ format, version, pretty }, { value, revision, label }) {
    const document = { format, version, revision, label, ...value };
    return pretty ? [Buffer.from(`${JSON.stringify(document, null, 2)}\n`)] : encode(document);
}
function classify(json, expected) {
    if (Array.isArray(json))
        return { kind: 'foreign', json };
    if (!isRecord(json))
        return { kind: 'damaged', reason: '内容不是一个对象' };
    const { format, version, revision, label, ...fields } = json;
    const marked = format === expected.format;
    // `version` alone proves nothing: other products number their files from 1 too.
    if (!marked && (format !== undefined || version !== undefined))
        return { kind: 'foreign', json };
    if (Number(version) > expected.version)
        return { kind: 'newer', version: Number(version) };
    try {
        return {
            kind: 'ours',
            value: expected.shape.parse(fields),
            revision: Number.isSafeInteger(revision) ? Number(revision) : 0,
            label: typeof label === 'string' ? label : undefined,
        };
    }
    catch (error) {
        if (!(error instanceof InputError))
            throw error;
        const reason = error.message;
        return marked ? { kind: 'damaged', reason, fields } : { kind: 'foreign', json, reason };
    }
}
/** Rejects only when the disk does. A file with no header at all is ours if it fits the shape. */
export async function readContent(file, format) {
    try {
        const bytes = await ifThere(readBytes(file, MAX_BYTES));
        return bytes ? classify(parseJson(decode(bytes)), format) : { kind: 'missing' };
    }
    catch (error) {
        if (!(error instanceof InputError))
            throw error;
        return { kind: 'damaged', reason: error.message };
    }
}
const stamp = (size, modified, head) => `${size} ${modified} ${head.toString('latin1')}`;
/**
 * Differs whenever the file does, and is empty for a missing one. Size and time give away an editor; the revision
 * gives away another process, which can save twice within one tick of the file system's clock.
 */
export async function stampOf(file) {
    const handle = await ifThere(fs.open(file, 'r'));
    if (!handle)
        return '';
    try {
        const head = Buffer.alloc(HEAD_BYTES);
        const [{ size, mtimeMs }] = await Promise.all([handle.stat(), handle.read(head, 0, HEAD_BYTES, 0)]);
        return stamp(size, mtimeMs, head);
    }
    finally {
        await handle.close();
    }
}
/** Whether the file opens as `serialise` opens a compact one, which is known without reading the rest. */
export const opensAs = async (file, { format }) => (await stampOf(file)).includes(` {"format":"${format}",`);
/** What `stampOf` will give for `content`, written at `modified`. */
export const stampFor = (content, size, modified) => stamp(size, modified, Buffer.concat(content, HEAD_BYTES));
/** Removes the list item that `path` leads into, or else the field at its end, or else the nearest one above. */
function cut(fields, path) {
    const trail = [];
    let inner = fields;
    for (const key of path.split(/[.[\]]+/)) {
        if (typeof inner !== 'object' || inner === null || !Object.hasOwn(inner, key))
            break;
        trail.push({ parent: inner, key });
        inner = Reflect.get(inner, key);
    }
    const found = trail.findLast(({ parent }) => Array.isArray(parent)) ?? trail.at(-1);
    if (!found)
        return undefined;
    if (Array.isArray(found.parent))
        found.parent.splice(Number(found.key), 1);
    else
        Reflect.deleteProperty(found.parent, found.key);
    return trail[0]?.key;
}
/**
 * The last resort, so that one bad field does not cost years of memories: drops what the shape refuses, and takes
 * from `fresh` what it cannot do without.
 */
export function mend(fields, shape, fresh) {
    const from = new Set();
    for (let mends = 0; mends <= MAX_MENDS; mends++) {
        try {
            return { value: shape.parse(fields), from: [...from] };
        }
        catch (error) {
            if (!(error instanceof ShapeError))
                return undefined;
            const slice = cut(fields, error.path);
            if (slice === undefined) {
                if (!isRecord(fresh) || !Object.hasOwn(fresh, error.path))
                    return undefined;
                fields[error.path] = fresh[error.path];
            }
            from.add(slice ?? error.path);
        }
    }
    return undefined;
}
