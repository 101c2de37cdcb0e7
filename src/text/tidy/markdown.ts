/** Takes the markup out of markdown and keeps its words. The same signs in a face, a sum or a 好呀~~ stay. */
import { regex } from '../../language/notation.js'
import { globally } from '../grammar.js'
import { contentOf, STAGING } from './gesture.js'
import { rewrite, without } from './literal.js'

/** Each pattern of layout needs one of these. */
const LAYOUT_SIGN = /[-*_|#<>+•[\\]|\d\./
const RULE = /^ ?(?:[-*_]{3,}|\|?(?: ?:?-{3,}:? ?\|){1,30}(?: ?:?-{3,}:?)?) ?$/gm
const ROW = /^\| [^\n]* \|$/gm
const MARKER = /^(?:(?:#{1,6}|[>*+•-]|\d{1,2}\.) +(?:\[[ x]\] )?)+(?=[\p{L}\d*“"（【《[\ufffc])/gmu
const LINK = /!?\[([^[\]\n]{0,200})\]\((https?:\/\/(?:[^\s()]|\([^\s()]{0,100}\)){1,2000})\)/g
/** A model that sees escapes in her history may copy them. The arm of ¯\_(ツ)_/¯ is none. */
const ESCAPE = /(?<!\\)\\(?=~)|(?<![\w:\\¯])\\(?=[*_](?!\())/g

/** Emphasis around a whole bracket, or around words that stand apart and show a gesture, marks a direction. */
const STRESSED = /(?<!\S)(\*{2,3}|_{1,2})(\p{sc=Han}[^*_\n]{2,100})\1(?!\S)|\*\*([（(][^*\n]{1,300}[)）])\*\*/gu

/** Emphasis, with the width of its sign. */
const EMPHASIS: readonly (readonly [RegExp, number])[] = [
  [/(?<![\w*])\*{3}(?=[^\s*])[^*\n]{1,400}\*{3}(?!\*)/g, 3],
  [/(?<![\w*])\*\*(?=[^*\n]{0,20}[\p{L}\d\ufffc])[^\s*][^*\n]{0,400}\*\*(?!\*)/gu, 2],
  [/(?<![\w*(（])(?!(?<=\p{L})\*.\*\p{L})\*(?=[\p{sc=Han}a-z]{2}|\p{sc=Han})[^*\n]{1,400}(?<!\s)\*(?![\w*])/giu, 1],
  [/(?<!\w)__\p{sc=Han}[^_\n]{0,400}__(?!\w)/gu, 2],
  [/(?<![^\s，。！？])_\p{sc=Han}[^_\n]{0,400}_(?![\w(])/gu, 1],
  [regex('gu')`(?<![^\s，。：])~~\p{L}[^~\n]{0,100}~~(?!~)|${STAGING.struckWord}`, 2],
]

/** Must run before `withoutDirections`, which would take a link's brackets or a bullet's asterisk for a direction. */
export function withoutLayout(text: string): string {
  if (!LAYOUT_SIGN.test(text)) return text
  const linked = text
    .split(/(`[^`\n]+`)/)
    .map((part, at) =>
      at % 2 ? part : part.replace(LINK, (_, label, url) => (label === url ? `${url} ` : `${label} ${url} `)),
    )
    .join('')
  const broken = rewrite(linked, globally(STAGING.speltBreak), () => '\n')
  const plain = [RULE, MARKER, ESCAPE].reduce(without, broken)
  const undirected = rewrite(plain, STRESSED, (found, { 2: words, index, input }) => {
    if (words === undefined) return found.slice(2, -2)
    const content = contentOf(words)
    const leadsIn = index === 0 && input[found.length] === ' ' && !STAGING.addressesUser.test(words)
    const shown = content === 'gesture' && STAGING.emphasisedAction.test(words)
    return shown || (leadsIn && (content === 'gesture' || content === 'action')) ? '' : found
  })
  return rewrite(undirected, ROW, (row) => rewrite(row.slice(2, -2), / \| /g, () => ' '))
}

export function withoutEmphasis(text: string): string {
  if (!/[*_~]/.test(text)) return text
  return EMPHASIS.reduce(
    (rest, [pattern, width]) => rewrite(rest, pattern, (found) => found.slice(width, -width)),
    text,
  )
}
