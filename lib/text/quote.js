/** Text from the user, a memory or a card is data: on its way to the model it must not pass for a cue or a note. */
import { OPEN, SLASH } from './tidy/brackets.js';
const CUE_OPEN = /[〔﹝︹]/g;
const CUE_CLOSE = /[〕﹞︺]/g;
const TAG_OPEN = new RegExp(String.raw `${OPEN}(?=(?:[\s\p{Cf}]|${SLASH}){0,16}(?:note|think|thought|reason|tool|function|system))`, 'giu');
/** With the `u` flag a whole pair is one character, so only a half matches. */
const HALF_PAIR = /\p{Surrogate}/gu;
/** Without any half of a surrogate pair: an API may refuse the whole request for one. */
export const wellFormed = (text) => text.replace(HALF_PAIR, '');
/** Well formed, with cue brackets and note or reasoning tags made inert. Lines and `{{…}}` stay as typed. */
export const defuse = (text) => wellFormed(text).replace(CUE_OPEN, '[').replace(CUE_CLOSE, ']').replace(TAG_OPEN, '‹');
/** The first `max` UTF-16 units of the text at most, well formed. */
export const clip = (text, max) => wellFormed(text.slice(0, Math.max(0, max)));
/** The last `max` UTF-16 units of the text at most, well formed. */
export const clipStart = (text, max) => wellFormed(text.slice(Math.max(0, text.length - max)));
/** One defused line, safe to put inside “”, of at most `max` characters with the closing … of a cut. */
export function quote(text, max = 60) {
    const line = defuse(text.replace(/[\s\p{Cc}]+/gu, ' ').trim())
        .replace(/“/g, '‘')
        .replace(/”/g, '’');
    return line.length <= max ? line : `${clip(line, max - 1).trimEnd()}…`;
}
