/** A persona read from some other format, as the files that it would be saved in. */
import { win32 } from 'node:path';
import { MAX_NAME_LENGTH } from '../../persona/parse.js';
import { quote } from '../../text/quote.js';
import { wordsOf } from './json.js';
/** One harmless line. The name is put wherever the prose says `{{char}}`. */
export const nameOf = (written) => quote(wordsOf(written).slice(0, 1000).replace(/[{}]/g, ''), MAX_NAME_LENGTH);
/** For a character that has no name. `fileName` may be a path of either system. */
export const nameOfFile = (fileName) => nameOf(win32.basename(fileName).replace(/(?:\.card)?\.\w+$/i, '')) || '无名';
export const filesOf = (prose, data) => new Map([
    ['.json', Buffer.from(`${JSON.stringify(data, null, 2)}\n`)],
    ['.md', Buffer.from(`${prose}\n`)],
]);
