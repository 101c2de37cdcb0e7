/** Cards are written as stories. A model copies its examples, so only the words that are said are kept of them. */
import { tidyReply } from '../../text/tidy/index.js'

const MARKUP =
  /```[^`]*```|<(style|script|details)\b[^<>]{0,200}>[\s\S]{0,5000}?<\/\1>|<\/?[a-z][^<>\n]{0,300}>|!\[[^[\]]{0,200}\]\([^()]{0,500}\)/gi
const QUOTED = '“[^“”]{1,2000}”|「[^「」]{1,2000}」|"[^"\\n]{1,2000}"'
/** Whichever opens first holds the other: stress inside speech, or a quoted word inside an action. */
const SPANS = new RegExp(`(${QUOTED})|(?<![\\d*＊])[*＊]{1,3}(?![*＊])[^*＊]{1,2000}(?:[*＊]{1,3}|$)`, 'g')
const QUOTES = new RegExp(QUOTED, 'g')
const BRACKETED = /(?<![a-z\d])\([^()]{0,500}\p{L}{2}[^()]{0,3}\)|（[^（）]{1,500}）|【[^【】]{1,500}】/giu
/** Speech ends as a sentence does. A word that is merely quoted does not. */
const SENTENCE_END = /[。！？!?….,，~～—-].$/
const LABEL = /^\s*([^:：\n]{1,60}?)\s*[:：]\s*/
const START = /^\s*<start>\s*$/i
const OPENS_AS_STORY = /^\s*[*＊“"「（(]/

/** The names that the character goes by in the text, `{{char}}` among them. */
export type Names = readonly string[]

/** A sentence with the character as its subject and a full stop is a narrator's. */
const isNarrated = (text: string, subjects: readonly string[]): boolean =>
  text
    .split(/(?<=[。！？!?\n]|\. )/)
    .map((sentence) => sentence.trim())
    .some((sentence) => /[。.]$/.test(sentence) && subjects.some((subject) => sentence.startsWith(subject)))

/** What is said in one turn, as the lines of a chat. None if it is all narration. */
export function speechIn(turn: string, names: Names, narrators: readonly string[] = names): string[] {
  const plain = turn
    .replace(MARKUP, '\n')
    .replace(/\*\*([^*\n]{1,2000})\*\*/g, '$1')
    .replace(SPANS, (_, quoted?: string) => quoted?.replace(/[*＊]/g, '') ?? '\n')
    .replace(BRACKETED, ' ')
  const said = [...plain.matchAll(QUOTES)].filter(
    ({ 0: quoted, index }) =>
      SENTENCE_END.test(quoted) ||
      (/(?:^|[\n:：。.,，])\s*$/.test(plain.slice(Math.max(0, index - 4), index)) &&
        /^\s*(?:$|\n|[。.])/.test(plain.slice(index + quoted.length, index + quoted.length + 4))),
  )
  if (said.length === 0 && isNarrated(plain, narrators)) return []
  const words = said.length > 0 ? said.map(([quoted]) => quoted.slice(1, -1).replace(/[,，]$/, '')).join('\n') : plain
  return tidyReply(words, { names }).bubbles
}

/** An opening is a scene unless it shows otherwise, so there 她 and 你 are a narrator's too. */
export const greetingIn = (text: string, names: Names): string[] =>
  speechIn(text, names, [...names, '她', '他', '你', 'She ', 'He ', 'You '])

function speakerOf(line: string, names: Names): { speaker: string; words: string } | undefined {
  const [all = '', label = ''] = LABEL.exec(line) ?? []
  const isHers = names.some((name) => name.toLowerCase() === label.toLowerCase())
  const speaker = isHers ? '{{char}}' : /^(?:\{\{user\}\}|user|you|用户)$/i.test(label) ? '{{user}}' : undefined
  return speaker && { speaker, words: line.slice(all.length) }
}

type Piece = { readonly speaker?: string; words: string }

/** `continues` says whether a line with no speaker belongs to the turn before it. */
function piecesOf(text: string, names: Names, continues: (line: string) => boolean): Piece[] {
  const pieces: Piece[] = []
  for (const line of text.replace(/<start>/gi, '\n$&\n').split('\n')) {
    const turn = speakerOf(line, names)
    const last = pieces.at(-1)
    if (turn) pieces.push(turn)
    else if (last?.speaker && !START.test(line) && continues(line)) last.words += `\n${line}`
    else pieces.push({ words: line })
  }
  return pieces
}

function spoken({ speaker, words }: Piece, names: Names): string[] {
  const lines = speechIn(words, names)
  return lines.length > 0 ? [`${speaker}：${lines.join('\n')}`] : []
}

const paragraphs = (lines: readonly string[]): string =>
  lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()

/** `mes_example`: all of it is dialogue. A blank line parts one exchange from the next. */
export function tidyExamples(text: string, names: Names): string {
  const exchanges = text.split(/<start>/i).map((exchange) => {
    const [first] = exchange.trim().split('\n')
    // What comes before any speaker is the character's own.
    const labelled = speakerOf(first ?? '', names) ? exchange.trim() : `{{char}}:${exchange}`
    const lines = piecesOf(labelled, names, () => true).flatMap((piece) => spoken(piece, names))
    return lines.some((line) => line.startsWith('{{char}}')) ? `${lines.join('\n')}\n` : ''
  })
  return paragraphs(exchanges)
}

/** A description or a lore entry, which may have dialogue in it. `{{char}}: 20岁（大二）` is not dialogue, and stays. */
export function tidyProse(text: string, names: Names): string {
  const lines = piecesOf(text, names, (line) => OPENS_AS_STORY.test(line)).flatMap((piece) => {
    const { speaker, words } = piece
    if (!speaker) return START.test(words) ? [] : [words]
    return OPENS_AS_STORY.test(words) || /[*＊]|[。！？!?.…][”"」]/.test(words)
      ? spoken(piece, names)
      : [`${speaker}：${words}`]
  })
  return paragraphs(lines)
}
