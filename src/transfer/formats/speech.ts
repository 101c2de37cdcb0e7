/** Cards are written as stories. A model copies its examples, so only the words that are said are kept of them. */
import { type Language, MARKS } from '../../language/phrase.js'
import { contentOf } from '../../text/tidy/gesture.js'
import { tidyReply } from '../../text/tidy/index.js'

const MARKUP =
  /```[^`]*```|<(style|script|details)\b[^<>]{0,200}>(?:(?!<\1)[\s\S]){0,5000}?<\/\1>|<\/?[a-z][^<>\n]{0,300}>|!\[[^[\]]{0,200}\]\([^()]{0,500}\)/gi
const QUOTED = '“[^“”]{1,2000}”|「[^「」]{1,2000}」|"[^"\\n]{1,2000}"'
/** Whichever opens first holds the other: stress inside speech, or a quoted word inside an action. */
const SPANS = new RegExp(`(${QUOTED})|(?<![\\d*＊])[*＊]{1,3}(?![*＊])[^*＊]{1,2000}(?:[*＊]{1,3}|$)`, 'g')
const QUOTES = new RegExp(QUOTED, 'g')
const BRACKETED = /(?<![a-z\d])\([^()]{0,500}\p{L}{2}[^()]{0,3}\)|（[^（）]{1,500}）|【[^【】]{1,500}】/giu
/** Speech ends as a sentence does. A word that is merely quoted does not. */
const SENTENCE_END = /[。！？!?….,，~～—-].$/
const LABEL = /^([^:：]{1,70})[:：]/
const USER = /^(?:\{\{user\}\}|user|you|用户)$/
const START = /<start>/i
/** An action between asterisks, or a sentence in quotation marks. */
const TOLD = /[*＊][^*＊]+[*＊]|[。！？!?.…][”"」]/
const OPENS_AS_STORY = /^\s*[*＊“"「（(]/

/** The names that the character goes by in the text, `{{char}}` among them. */
type Names = readonly string[]

export interface Speaker {
  readonly names: Names
  readonly language: Language
}

export const withoutMarkup = (text: string): string => text.replace(MARKUP, '\n')

/** A few words with no punctuation of their own. */
const FEW_WORDS = /^(?:[\p{L}\d'’-]+(?: [\p{L}\d'’-]+){0,3}|\{\{\w+\}\})[!?]?$/u
/** How an action starts in English: she sighs, grinning. */
const ACTS =
  /^(?:s?he |they |i |(?!(?:this|his|hers|its|was|is|has|does|yes|us|ours|yours|theirs|always|perhaps|\w*thing|\w+[su]s)\b)\w+(?:s|ing)\b)/i
const LONGEST_STRESS = 6

/** Whether the words between asterisks are stressed in a sentence that runs through them, rather than acted. */
function isStress(inner: string, before: string, after: string): boolean {
  if (!FEW_WORDS.test(inner) || ['gesture', 'action'].includes(contentOf(inner))) return false
  const [runsIn, runsOn] = [/[\p{L}\d},] ?$/u.test(before), /^(?: ?[\p{Ll}\p{sc=Han}]|[.,!?'’。，！？…])/u.test(after)]
  if (/\p{sc=Han}/u.test(inner)) return inner.length <= LONGEST_STRESS && /[\p{L}}]$/u.test(before) && runsOn
  // Punctuation straight after it, or a word like `the` before it, makes even a word that ends in s a part of the sentence.
  const isBound =
    /^[.,!?]/.test(after) ||
    /\b(?:the|an?|my|your|his|her|our|their|of|to|for|with|am|is|are|not|you're|i'm|s?he|it) $/i.test(before)
  return (runsIn && isBound) || ((runsIn || runsOn) && !ACTS.test(inner))
}

const unacted = (text: string): string =>
  text.replace(SPANS, (span: string, quoted: string | undefined, at: number) => {
    const words = span.replace(/[*＊]/g, '')
    const end = at + span.length
    return quoted || isStress(words, text.slice(Math.max(0, at - 10), at), text.slice(end, end + 2)) ? words : '\n'
  })

/** A sentence with the character as its subject and a full stop is a narrator's. */
const isNarrated = (text: string, subjects: readonly string[]): boolean =>
  text
    .split(/(?<=[。！？!?\n]|\. )/)
    .map((sentence) => sentence.trim())
    .some((sentence) => /[。.]$/.test(sentence) && subjects.some((subject) => sentence.startsWith(subject)))

/** What is said in one turn. Nothing if it is all narration about one of the `subjects`. */
function speechIn(turn: string, subjects: readonly string[]): string {
  const plain = unacted(withoutMarkup(turn).replace(/\*\*([^*\n]{1,2000})\*\*/g, '$1')).replace(BRACKETED, ' ')
  const said = [...plain.matchAll(QUOTES)].filter(
    ({ 0: quoted, index }) =>
      SENTENCE_END.test(quoted) ||
      (/(?:^|[\n:：。.,，])\s*$/.test(plain.slice(Math.max(0, index - 4), index)) &&
        /^\s*(?:$|\n|[。.])/.test(plain.slice(index + quoted.length, index + quoted.length + 4))),
  )
  if (said.length > 0) return said.map(([quoted]) => quoted.slice(1, -1)).join('\n')
  return isNarrated(plain, subjects) ? '' : plain
}

/** An example is shaped as the guard would shape a reply, so that it teaches nothing that is then taken out. */
const asChat = (speech: string, speaker: Speaker): string =>
  tidyReply(speech.replace(/[,，]$/gm, ''), speaker).bubbles.join('\n')

/** Somebody is talking: they speak of themselves, ask, greet or invite. */
const IS_SPOKEN = /我|咱|[你您]好|请|[?？]|\b(?:I|me|my|we)\b|(?:^|[.!] )(?:Hello|Hi|Hey|Welcome|Come|Sit|Please|Let)\b/

/** An opening is a scene unless it shows otherwise, so there 她 and 你 are a narrator's too. */
export function greetingIn(text: string, speaker: Speaker): string {
  const pronouns = IS_SPOKEN.test(unacted(text)) ? [] : ['她', '他', '你', 'She ', 'He ', 'You ']
  return asChat(speechIn(text, [...speaker.names, ...pronouns]), speaker)
}

interface Piece {
  readonly speaker?: '{{char}}' | '{{user}}'
  /** The speaker's name and colon, as written. */
  readonly label: string
  words: string
}

function pieceOf(line: string, names: Names): Piece {
  const [label = '', written = ''] = LABEL.exec(line) ?? []
  const who = written.trim().toLowerCase()
  const words = line.slice(label.length)
  if (names.some((name) => name.toLowerCase() === who)) return { speaker: '{{char}}', label, words }
  return USER.test(who) ? { speaker: '{{user}}', label, words } : { label: '', words: line }
}

/** `continues` says whether a line with no speaker belongs to the turn before it. */
function piecesOf(text: string, names: Names, continues: (line: string) => boolean): Piece[] {
  const pieces: Piece[] = []
  for (const piece of text.split('\n').map((line) => pieceOf(line, names))) {
    const last = pieces.at(-1)
    if (!piece.speaker && last?.speaker && continues(piece.words)) last.words += `\n${piece.words}`
    else pieces.push(piece)
  }
  return pieces
}

const paragraphs = (lines: readonly string[]): string =>
  lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()

/** `mes_example`: all of it is dialogue. A blank line parts one exchange from the next. */
export function tidyExamples(text: string, character: Speaker): string {
  const { names, language } = character
  const exchanges = text.split(START).map((exchange) => {
    // What comes before any speaker is the character's own.
    const lines = piecesOf(`{{char}}:\n${exchange}`, names, () => true).flatMap(({ speaker, words }) => {
      const said = asChat(speechIn(words, speaker === '{{char}}' ? names : []), character)
      return said ? [speaker + MARKS.colon[language] + said] : []
    })
    return lines.some((line) => line.startsWith('{{char}}')) ? `${lines.join('\n')}\n` : ''
  })
  return paragraphs(exchanges)
}

/** A description or a lore entry, which may have dialogue in it. `{{char}}: (20岁, 大二)` is not dialogue, and stays. */
export function tidyProse(text: string, { names, language }: Speaker): string {
  const lines = text.split(START).flatMap((part, index) => {
    const pieces = piecesOf(part, names, (line) => OPENS_AS_STORY.test(line))
    const isTold = ({ speaker, words }: Piece): boolean => speaker !== undefined && TOLD.test(words)
    const isDialogue = index > 0 || pieces.some(isTold)
    return pieces.flatMap((piece) => {
      const { speaker, label, words } = piece
      if (!speaker || !(isTold(piece) || (isDialogue && OPENS_AS_STORY.test(words)))) return [label + words]
      const said = speechIn(words, names).replace(/\s+/g, ' ').trim()
      return said ? [speaker + MARKS.colon[language] + said] : []
    })
  })
  return paragraphs(lines)
}
