/** A character card in a PNG: base64 JSON in a `tEXt` chunk. */
import { InputError } from '../../base/shape.js';
import { causeOf } from '../../store/disk.js';
import { readJson } from './json.js';
const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** A chunk is its length, its type, its data and a checksum. */
const FRAME = 12;
/** Encoders write at least 4 KB a chunk. */
const MAX_CHUNKS = 100_000;
const TEXT_CHUNKS = ['tEXt', 'zTXt', 'iTXt'];
/** The newer first. */
const KEYWORDS = ['ccv3', 'chara'];
export const isPng = (bytes) => bytes.subarray(0, 4).equals(SIGNATURE.subarray(0, 4));
function chunksOf(bytes) {
    const chunks = [];
    for (let at = SIGNATURE.length; chunks.at(-1)?.type !== 'IEND';) {
        const end = at + FRAME + (at + FRAME <= bytes.length ? bytes.readUInt32BE(at) : 0);
        if (end > bytes.length)
            throw new InputError('PNG 文件不完整，可能被截断了，请重新下载');
        if (chunks.length === MAX_CHUNKS)
            throw new InputError(`PNG 里的数据块太多，最多 ${MAX_CHUNKS} 个`);
        chunks.push({ type: bytes.toString('latin1', at + 4, at + 8), whole: bytes.subarray(at, end) });
        at = end;
    }
    return chunks;
}
/** `picture` is the same image with no text in it. */
export function readPng(bytes) {
    const chunks = chunksOf(bytes);
    const texts = new Map();
    for (const { whole } of chunks.filter(({ type }) => type === 'tEXt')) {
        const data = whole.subarray(8, -4);
        const split = Math.max(0, data.indexOf(0));
        texts.set(data.toString('latin1', 0, split).trim().toLowerCase(), data.subarray(split + 1));
    }
    const image = chunks.filter(({ type }) => !TEXT_CHUNKS.includes(type)).map(({ whole }) => whole);
    const dropped = [];
    for (const keyword of KEYWORDS) {
        const text = texts.get(keyword);
        if (!text)
            continue;
        try {
            const json = readJson(Buffer.from(text.toString('latin1'), 'base64'));
            return { json, picture: Buffer.concat([SIGNATURE, ...image]), dropped };
        }
        catch (error) {
            dropped.push(`PNG 里的 ${keyword} 数据已损坏（${causeOf(error)}）`);
        }
    }
    throw new InputError(dropped.join('；') || '这是一张普通的 PNG 图片，里面没有角色卡数据。聊天软件和图床会去掉这些数据，请下载原图');
}
