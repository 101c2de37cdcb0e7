/** The parts of a reply that no rule may touch, and a way to rewrite everything else. */
import { CHANNEL_WORD } from './render.js';
/** A backtick before a closing bracket is the brow of a face, as in (´ω`), and opens no code. */
export const INLINE_CODE = /``[^`\n][^\n]{0,400}?``|`(?![)）])[^`\n]+`/;
/** A link runs to a space or to Chinese punctuation. Punctuation at its very end belongs to the sentence. */
const LINK = /(?:https?:\/\/|www\.)[!#-;=?-~\p{L}\p{N}]*[#-&(-)+\-/=@_~\p{L}\p{N}]/u;
/** A picture, a sticker or a voice message, which may itself hold an emoticon such as [捂脸]. */
export const CHANNEL = new RegExp(String.raw `\[(?:${CHANNEL_WORD}|Sticker|Photo|Voice) ?[:：](?:[^[\]\n]|\[[^[\]\n]{1,8}\]){0,1000}\]`);
const LITERAL = new RegExp(`${INLINE_CODE.source}|${CHANNEL.source}|${LINK.source}`, 'gu');
const COVER = '\ufffc';
export const covered = (text, pattern) => text.replace(pattern, ({ length }) => COVER.repeat(length));
/** The text with its code, links and channel bubbles covered over. Positions stay as they were. */
export const shadow = (text) => covered(text, LITERAL);
/** Like `replace` with a global pattern, but blind to literals. `found` is the real text under the match. */
export function rewrite(text, pattern, replace) {
    if (text.search(pattern) < 0)
        return text;
    let result = '';
    let done = 0;
    for (const match of shadow(text).matchAll(pattern)) {
        const end = match.index + match[0].length;
        result += text.slice(done, match.index) + replace(text.slice(match.index, end), match);
        done = end;
    }
    return result + text.slice(done);
}
/** Removes every match outside literals. */
export const without = (text, pattern) => rewrite(text, pattern, () => '');
