/** Tells a file's format by its content, and reads all of it that needs no knowledge of where it is going. */
import { InputError, isRecord } from '../base/shape.js';
import { keyOf } from '../persona/catalog.js';
import { readProse } from '../persona/parse.js';
import { decode } from '../store/disk.js';
import { isCard, readCard } from './formats/card.js';
import { nameOf, nameOfFile } from './formats/draft.js';
import { readDefinitions } from './formats/emotions.js';
import { fieldsOf, readJson, someOf } from './formats/json.js';
import { legacyFormat } from './formats/legacy.js';
import { isOwn, readOwnFormat } from './formats/own.js';
import { isPasm, readPasm } from './formats/pasm.js';
import { isPng, readPng } from './formats/png.js';
import { checkFiles, isEnding, isFileName, isText } from './persona-files.js';
const KNOWN = '能导入的有：角色卡（PNG 或 JSON）、旧版绵绵的 state.json、dsh-emotion 的两个文件、PASM 人设，和本插件的导出';
/** What people bring in place of a card, by how its first bytes read. */
const MISTAKEN = [
    [
        /^(?:\xff\xd8\xff|GIF8|RIFF.{4}WEBP)/s,
        '这是一张图片，但不是 PNG，里面没有能读的角色卡数据。请下载 PNG 或 JSON 格式的原卡',
    ],
    [/^PK\p{Cc}/u, '这是压缩包（.charx 或 .zip）。请先解压，再导入里面的 card.json'],
    [/^(?:\xff\xfe|\xfe\xff)/, '这是 UTF-16 文本，请在编辑器里另存为 UTF-8'],
];
const HEAD_BYTES = 4096;
const PROSE_HEADER = /^\s*(?:---\s+)?(?:id|name|description)\s*[:：]/i;
function fromOwn(fields) {
    const own = readOwnFormat(fields);
    const endings = Object.keys(own.files);
    if (endings.length > 0 && !(isFileName(own.id) && own.id === keyOf(own.id)))
        throw new InputError(`id：${someOf([own.id])} 不能用作角色的文件名`);
    const files = new Map(endings
        .filter(isEnding)
        .map((ending) => [ending, Buffer.from(own.files[ending] ?? '', isText(ending) ? 'utf8' : 'base64')]));
    // A file that was broken when it was exported must not stand between the user and their memories.
    const broken = [...files].flatMap((file) => {
        try {
            checkFiles(new Map([file]));
            return [];
        }
        catch (error) {
            files.delete(file[0]);
            return [error.message];
        }
    });
    const foreign = endings.filter((ending) => !isEnding(ending));
    const dropped = [
        ...broken,
        ...(foreign.length > 0 ? [`不属于人设的文件：${someOf(foreign)}`] : []),
        ...(own.leftOut.length > 0 ? [`导出时没装进去的文件，请自己复制：${someOf(own.leftOut)}`] : []),
    ];
    return { format: 'export', own, files, dropped };
}
function fromJson(json, fileName) {
    const fields = fieldsOf(json);
    const legacy = legacyFormat(json);
    if (isOwn(fields))
        return fromOwn(fields);
    if (legacy)
        return { format: legacy, json };
    if (Array.isArray(fields.get('axes')))
        return { format: 'emotions', ...readDefinitions(fields) };
    if (isRecord(fields.get('axes')))
        return { format: 'emotion-state', fields };
    if (isCard(json))
        return { format: 'card', draft: readCard(json, fileName) };
    if (isPasm(fields))
        return { format: 'pasm', draft: readPasm(fields, fileName) };
    const isBook = fields.has('entries') || fields.get('spec') === 'lorebook_v3';
    throw new InputError(isBook ? '这是单独的世界书，请导入带着它的角色卡' : `认不出这个 JSON 的格式。${KNOWN}`);
}
/** A persona file as mianmian 0.1 and 0.2 had them, and as we do. */
function fromProse(bytes, fileName) {
    const prose = readProse(decode(bytes));
    const name = nameOf(prose.name) || nameOfFile(fileName);
    const files = new Map([['.md', bytes]]);
    const taken = [`人设 ${prose.body.length} 字`];
    return { format: 'prose', draft: { name, files, loreEntries: 0, taken, dropped: [], notes: [] } };
}
/** Its errors do not name the file: the caller does. */
export function recognise(bytes, fileName) {
    if (isPng(bytes)) {
        const { json, picture, dropped } = readPng(bytes);
        if (!isCard(json))
            throw new InputError('PNG 里的数据不是角色卡');
        const draft = readCard(json, fileName, { ending: '.png', bytes: picture });
        return { format: 'card', draft: { ...draft, dropped: [...dropped, ...draft.dropped] } };
    }
    const mistaken = MISTAKEN.find(([start]) => start.test(bytes.toString('latin1', 0, 12)));
    if (mistaken)
        throw new InputError(mistaken[1]);
    const head = bytes.toString('utf8', 0, HEAD_BYTES);
    if (/^\s*(?:[{[]|\/[/*]|$)/.test(head))
        return fromJson(readJson(bytes), fileName);
    if (/^\s*```/.test(head))
        throw new InputError('内容包在 ``` 代码块里，请删掉首尾的这两行');
    if (PROSE_HEADER.test(head))
        return fromProse(bytes, fileName);
    throw new InputError(`认不出这个文件的格式。${KNOWN}。自己写的人设，第一行写上“name: 名字”也能导入`);
}
