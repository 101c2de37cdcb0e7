/** A persona read from some other format, as the files that it would be saved in. */
import { win32 } from 'node:path';
import { MAX_NAME_LENGTH } from '../../persona/parse.js';
import { SAYS } from '../../persona/words.js';
import { clip, quote } from '../../text/quote.js';
import { wordsOf } from './json.js';
/** One harmless line. The name is put wherever the prose says `{{char}}`. */
export const nameOf = (written) => quote(clip(wordsOf(written), 1000).replace(/[{}]/g, ''), MAX_NAME_LENGTH);
/** For a character that has no name. `fileName` may be a path of either system. */
export const nameOfFile = (fileName) => nameOf(win32.basename(fileName).replace(/(?:\.card)?\.\w+$/i, '')) || SAYS.unnamed.zh;
/** So that a line of a report can be written as `condition && line`. */
export const linesOf = (...lines) => lines.flatMap((line) => line || []);
