/** The note that the model may leave for the engine, as in `took;回:10`: what only the reply knows. */
import { NUMBER, readNumber } from './numerals.js';
import { clip } from './quote.js';
import { fold } from './script.js';
/** Characters that are read, and the longest absence. */
export const NOTE_LIMITS = { body: 1000, minutes: 720 };
const FLAGS = ['danger', 'safe', 'work', 'took'];
const BACK = /^(?:回|back) ?[:=] ?/;
const DURATION = new RegExp(`^(?:大?约)?(半|\\d+\\.\\d+|${NUMBER})\\s?个?(半)?(?:(小时|钟头|h[a-z]*)|分钟?|m[a-z]*)?(?:左右|后|$)`);
/** An alarm counts in either language. */
const partsOf = (body) => fold(clip(body, NOTE_LIMITS.body))
    .replaceAll('危险', 'danger')
    .split(/[;,、|/\r\n]| (?=(?:回|back) ?:)/)
    .map((part) => part.replace(/^[\s"“「]+|[\s"”」。.!]+$/g, ''))
    .filter(Boolean);
/** A flag stands alone or beside other flags. An alarm may follow any words but a denial: `no danger` raises nothing. */
function flagsIn(part) {
    const words = part.split(' ');
    if (words.every((word) => FLAGS.includes(word)))
        return words;
    return words.at(-1) === 'danger' && !/\bnot?\b|[无没不非]/.test(part) ? ['danger'] : [];
}
function minutesIn(part) {
    const [, count = '', andAHalf, hours] = (BACK.test(part) && DURATION.exec(part.replace(BACK, ''))) || [];
    const amount = count === '半' ? 0.5 : (readNumber(count) ?? Number(count));
    const minutes = Math.round((amount + (andAHalf ? 0.5 : 0)) * (hours ? 60 : 1));
    return minutes >= 1 && minutes <= NOTE_LIMITS.minutes ? minutes : undefined;
}
/** Reads what it can and ignores the rest: a model's slip in one part must not lose the others. */
export function parseNote(body) {
    const parts = partsOf(body);
    const backInMinutes = parts.map(minutesIn).find(Boolean);
    return {
        ...Object.fromEntries(parts.flatMap(flagsIn).map((flag) => [flag, true])),
        ...(backInMinutes && { backInMinutes }),
    };
}
export const isEmpty = (note) => Object.keys(note).length === 0;
/** A note with nothing in it, as a model writes when it has nothing to note. */
export const isBlank = (body) => /^(?:无|none)?$/.test(fold(body).trim());
/**
 * Whether this is a note of hers and not the content of some `<note>` element. `isCut`: the last part may be only the
 * start of a word.
 */
export function isNoteBody(body, isCut) {
    const parts = partsOf(body);
    const isStart = (part, at) => isCut && at === parts.length - 1 && [...FLAGS, '回', 'back'].some((word) => word.startsWith(part));
    const known = parts.filter((part, at) => flagsIn(part).join(' ') === part || BACK.test(part) || isStart(part, at));
    // A model may slip in a part or two of its own, but "danger" and "safe" could open any warning.
    const onlyHers = known.some((part) => /^(?:work$|took$|回)/.test(part));
    return known.length > parts.length / 2 || (onlyHers && known.length >= parts.length / 3);
}
