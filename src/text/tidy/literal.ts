/** The parts of a reply that no rule may touch, and a way to rewrite everything else. */
import { regex } from '../../language/notation.js'
import { CHANNEL_WORD } from './render.js'

/** A backtick before a closing bracket is the brow of a face, as in (´ω`), and opens no code. */
export const INLINE_CODE = /``[^`\n][^\n]{0,400}?``|`(?![)）])[^`\n]+`/
/** A link runs to a space or to Chinese punctuation. Punctuation at its very end belongs to the sentence. */
const LINK = /(?:https?:\/\/|www\.)[!#-;=?-~\p{L}\p{N}]*[#-&(-)+\-/=@_~\p{L}\p{N}]/u
/** A picture, a sticker or a voice message, which may itself hold an emoticon such as [捂脸]. */
export const CHANNEL = regex()`\[${CHANNEL_WORD} ?[:：](?:[^[\]\n]|\[[^[\]\n]{1,8}\]){0,1000}\]`

const LITERAL = regex('gu')`${INLINE_CODE}|${CHANNEL}|${LINK}`

/** Replaces each character of every match with U+FFFC, which the other rules know as covered text. */
export const cover = (text: string, pattern: RegExp): string =>
  text.replace(pattern, ({ length }) => '\ufffc'.repeat(length))

/** The text with its code, links and channel bubbles covered. Positions stay as they were. */
export const coverLiterals = (text: string): string => cover(text, LITERAL)

/** Like `replace` with a global pattern, but blind to literals. `found` is the real text under the match. */
export function rewrite(
  text: string,
  pattern: RegExp,
  replace: (found: string, match: RegExpExecArray) => string,
): string {
  if (text.search(pattern) < 0) return text
  let result = ''
  let done = 0
  for (const match of coverLiterals(text).matchAll(pattern)) {
    const end = match.index + match[0].length
    result += text.slice(done, match.index) + replace(text.slice(match.index, end), match)
    done = end
  }
  return result + text.slice(done)
}

/** Removes every match outside literals. */
export const without = (text: string, pattern: RegExp): string => rewrite(text, pattern, () => '')
