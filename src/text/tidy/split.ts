/** One line of speech becomes bubbles of the size that people send. The browser bundles this file. */
import { bubblePattern } from '../../language/bubbles.js'
import { anyOf, regex } from '../../language/notation.js'
import { CHANNEL, cover, coverLiterals, INLINE_CODE } from './literal.js'
import { CODE_OR_LINK, channelOf, isCode } from './render.js'

/** A sentence longer than this is split at a comma. */
const LONGEST = { chinese: 20, other: 100 }
/** A line that is to stay whole is split all the same past this. */
const LONGEST_WHOLE = 400
/** No comma leaves a piece shorter than this. */
const SHORTEST = 2

/** A line with none of these is one bubble as it stands. */
const PUNCTUATION = /[。．.！？!?，,；;：:]/
const OWN_BUBBLE = regex('g')`${INLINE_CODE}|(${CHANNEL})[。，,]?`
/** Brackets, titles and short quotations stay in one piece. */
const ENCLOSED =
  /[（(][^（()）]{0,80}[)）]|“[^“”]{0,40}”|「[^「」]{0,40}」|《[^《》]{0,40}》|【[^【】]{0,40}】|\[[^[\]]{0,40}\]|"[^"]{0,40}"/g
/** Not 。。。, which is an ellipsis, nor the nose of 0。0, nor an operator as in a?b. */
const END_MARK = anyOf(
  /(?<![。\w])。(?!。)|(?<=\w)。(?![。\w])|(?<=\w\w)。(?=\D)/,
  /(?<![！？!?])(?:[！？!?]{0,20}[！？]|[！？!?]{1,20}(?!\w))(?:[\p{Extended_Pictographic}\p{Emoji_Modifier}~～]|\u200d|\ufe0f){0,20}/u,
  regex('u')`(?<=\p{sc=Han})\.(?=[ \p{sc=Han}])|(?<=[a-z]{2})(?<!\b${bubblePattern('abbreviation')})\.(?= [A-Za-z])`,
)
const BEFORE_EMOJI = /(?<=\p{sc=Han})。(?= ?\p{Extended_Pictographic})/u
const SENTENCE_END = regex('gu')`${END_MARK}(?= {0,4}[\p{L}\p{N}\ufffc…])|${BEFORE_EMOJI}`
/** Not the comma of 1,000 or of a,b, nor one inside a face. */
const COMMA =
  /(?<=[\p{L}\p{N}\p{So}%~～…])(?:[，；](?!(?<=\d.)\d{3}(?!\d))|[,;](?!(?<=\w.)\w))(?= ?[\p{L}\p{N}\ufffc])/gu
/** A lone full stop. That of an abbreviation (a.m.) or of a face (._.) is none. */
const FULL_STOP = /(?<=[^。\s]) ?。$|(?<=[\p{sc=Han}\d)）”`]|[a-zA-Z]{2})[.．]$/u

/** Halves text at the comma nearest its middle, and the halves likewise, so that no stub is left over. */
function halve(text: string, commas: readonly number[], longest: number): string[] {
  const usable = commas.filter((at) => at >= SHORTEST && text.length - at - 1 >= SHORTEST)
  if (text.length <= longest || usable.length === 0) return [text]
  const middle = text.length / 2
  const cut = usable.reduce((best, at) => (Math.abs(at - middle) < Math.abs(best - middle) ? at : best))
  const later = usable.map((at) => at - cut - 1)
  return [...halve(text.slice(0, cut), usable, longest), ...halve(text.slice(cut + 1), later, longest)]
}

function sentences(text: string, whole: boolean): string[] {
  if (whole && text.length <= LONGEST_WHOLE) return [text.trimEnd().replace(FULL_STOP, '')]
  const seen = coverLiterals(text)
  // A bracket that follows a sentence belongs to it, so it is covered with something that starts no new one.
  const plain = cover(seen, ENCLOSED).replace(/\ufffc+/g, (run, at: number) =>
    /[（(【[]/.test(seen[at] ?? '') ? '□'.repeat(run.length) : run,
  )
  const ends = [...plain.matchAll(SENTENCE_END)].map(({ 0: end, index }) => index + end.length)
  return [...ends, text.length].flatMap((end, at) => {
    const from = ends[at - 1] ?? 0
    const sentence = text.slice(from, end).trimEnd().replace(FULL_STOP, '')
    const longest = /\p{sc=Han}/u.test(sentence) ? LONGEST.chinese : LONGEST.other
    if (sentence.trim().length <= longest) return sentence
    const commas = [...plain.slice(from, from + sentence.length).matchAll(COMMA)].map(({ index }) => index)
    return halve(sentence, commas, longest)
  })
}

export function splitLine(line: string, whole = false): string[] {
  if (!PUNCTUATION.test(line)) return [line.trim()].filter(Boolean)
  const parts: string[][] = []
  let done = 0
  for (const { 0: all, 1: channel, index } of line.includes('[') ? line.matchAll(OWN_BUBBLE) : []) {
    if (!channel) continue
    const before = line.slice(done, index).trim()
    parts.push(sentences(before.replace(/[，,]$/, ''), whole), [channel])
    done = index + all.length
  }
  parts.push(sentences(line.slice(done), whole))
  return parts
    .flat()
    .map((bubble) => bubble.trim())
    .filter((bubble) => bubble && !/^[。，,：:]$/.test(bubble))
}

const isWords = (bubble: string): boolean => !isCode(bubble) && !channelOf(bubble)

/** Joins the shortest neighbours until there are `most` bubbles, or no two can be joined. */
export function regroup(bubbles: readonly string[], most: number, stop: string): string[] {
  const pairs = bubbles.slice(1).map((second, at) => {
    const first = bubbles[at] ?? ''
    const text = first + (/[\p{L}\p{N}]$/u.test(first) && !CODE_OR_LINK.test(first) ? stop : ' ') + second
    return { at, text, fits: isWords(first) && isWords(second) && text.length <= LONGEST_WHOLE }
  })
  const [shortest] = pairs.filter(({ fits }) => fits).sort((a, b) => a.text.length - b.text.length)
  if (bubbles.length <= most || !shortest) return [...bubbles]
  return regroup(bubbles.toSpliced(shortest.at, 2, shortest.text), most, stop)
}
