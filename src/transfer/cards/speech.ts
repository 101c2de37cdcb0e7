/** Keeps only what is said in a card's dialogue. Cards are written as stories, and a model copies its examples. */
import { WORDS } from '../../language/index.js'
import { anyLanguage, PATTERNS } from '../../language/patterns.js'
import type { Language } from '../../language/phrase.js'
import { contentOf } from '../../text/tidy/gesture.js'
import { tidyReply } from '../../text/tidy/index.js'

const MARKUP =
  /```[^`]*```|<(style|script|details)\b[^<>]{0,200}>(?:(?!<\1)[\s\S]){0,5000}?<\/\1>|<\/?[a-z][^<>\n]{0,300}>|!\[[^[\]]{0,200}\]\([^()]{0,500}\)/gi
const QUOTED = '“[^“”]{1,2000}”|「[^「」]{1,2000}」|"[^"\\n]{1,2000}"'
/** A quotation, or text between asterisks. Either may be nested in the other, and the outer one matches. */
const SPANS = new RegExp(`(${QUOTED})|(?<![\\d*＊])[*＊]{1,3}(?![*＊])[^*＊]{1,2000}(?:[*＊]{1,3}|$)`, 'g')
const QUOTES = new RegExp(QUOTED, 'g')
const BRACKETED = /(?<![a-z\d])\([^()]{0,500}\p{L}{2}[^()]{0,3}\)|（[^（）]{1,500}）|【[^【】]{1,500}】/giu
/** Speech ends as a sentence does. A word that is merely quoted does not. */
const SENTENCE_END = /[。！？!?….,，~～—-].$/
const LABEL = /^([^:：]{1,70})[:：]/
const USER_LABEL = anyLanguage(({ authored }) => authored.userLabel)
const START = /<start>/i
/** An action between asterisks, or a sentence in quotation marks. */
const STORY_MARKS = /[*＊][^*＊]+[*＊]|[。！？!?.…][”"」]/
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
const ACTION_START = anyLanguage(({ authored }) => authored.actionStart)
const BINDS_NEXT_WORD = anyLanguage(({ authored }) => authored.bindsNextWord)
const LONGEST_STRESS = 6

/** Whether the words between asterisks are stressed in a sentence that runs through them, rather than acted. */
function isStress(inner: string, before: string, after: string): boolean {
  if (!FEW_WORDS.test(inner) || ['gesture', 'action'].includes(contentOf(inner))) return false
  const [runsIn, runsOn] = [/[\p{L}\d},] ?$/u.test(before), /^(?: ?[\p{Ll}\p{sc=Han}]|[.,!?'’。，！？…])/u.test(after)]
  if (/\p{sc=Han}/u.test(inner)) return inner.length <= LONGEST_STRESS && /[\p{L}}]$/u.test(before) && runsOn
  // Punctuation straight after it, or a word like `the` before it, makes even a word that ends in s a part of the sentence.
  const isBound = /^[.,!?]/.test(after) || BINDS_NEXT_WORD.test(before)
  return (runsIn && isBound) || ((runsIn || runsOn) && !ACTION_START.test(inner))
}

const withoutActions = (text: string): string =>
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
  const plain = withoutActions(withoutMarkup(turn).replace(/\*\*([^*\n]{1,2000})\*\*/g, '$1')).replace(BRACKETED, ' ')
  const said = [...plain.matchAll(QUOTES)].filter(
    ({ 0: quoted, index }) =>
      SENTENCE_END.test(quoted) ||
      (/(?:^|[\n:：。.,，])\s*$/.test(plain.slice(Math.max(0, index - 4), index)) &&
        /^\s*(?:$|\n|[。.])/.test(plain.slice(index + quoted.length, index + quoted.length + 4))),
  )
  if (said.length > 0) return said.map(([quoted]) => quoted.slice(1, -1)).join('\n')
  return isNarrated(plain, subjects) ? '' : plain
}

/** Tidies an example as replies are tidied, so that it teaches the model nothing that would be removed. */
const asChat = (speech: string, speaker: Speaker): string =>
  tidyReply(speech.replace(/[,，]$/gm, ''), speaker).bubbles.join('\n')

const SPOKEN = anyLanguage(({ authored }) => authored.spoken)
const NARRATED_SUBJECTS = Object.values(PATTERNS).flatMap(({ authored }) => authored.narratedSubjects)

/** Unless a greeting shows that someone is talking, a sentence that starts with a pronoun counts as narration too. */
export function greetingIn(text: string, speaker: Speaker): string {
  const pronouns = SPOKEN.test(withoutActions(text)) ? [] : NARRATED_SUBJECTS
  return asChat(speechIn(text, [...speaker.names, ...pronouns]), speaker)
}

interface Turn {
  readonly speaker?: '{{char}}' | '{{user}}'
  /** The speaker's name and colon, as written. */
  readonly label: string
  words: string
}

function turnOf(line: string, names: Names): Turn {
  const [label = '', written = ''] = LABEL.exec(line) ?? []
  const who = written.trim().toLowerCase()
  const words = line.slice(label.length)
  if (names.some((name) => name.toLowerCase() === who)) return { speaker: '{{char}}', label, words }
  return who === '{{user}}' || USER_LABEL.test(who) ? { speaker: '{{user}}', label, words } : { label: '', words: line }
}

/** `continues` says whether a line with no speaker belongs to the turn before it. */
function turnsOf(text: string, names: Names, continues: (line: string) => boolean): Turn[] {
  const turns: Turn[] = []
  for (const turn of text.split('\n').map((line) => turnOf(line, names))) {
    const last = turns.at(-1)
    if (!turn.speaker && last?.speaker && continues(turn.words)) last.words += `\n${turn.words}`
    else turns.push(turn)
  }
  return turns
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
    const lines = turnsOf(`{{char}}:\n${exchange}`, names, () => true).flatMap(({ speaker, words }) => {
      const said = asChat(speechIn(words, speaker === '{{char}}' ? names : []), character)
      return said ? [speaker + WORDS[language].punctuation.colon + said] : []
    })
    return lines.some((line) => line.startsWith('{{char}}')) ? `${lines.join('\n')}\n` : ''
  })
  return paragraphs(exchanges)
}

/** A description or a lore entry, which may have dialogue in it. `{{char}}: (20岁, 大二)` is not dialogue, and stays. */
export function tidyProse(text: string, { names, language }: Speaker): string {
  const lines = text.split(START).flatMap((part, index) => {
    const turns = turnsOf(part, names, (line) => OPENS_AS_STORY.test(line))
    const isStory = ({ speaker, words }: Turn): boolean => speaker !== undefined && STORY_MARKS.test(words)
    const isDialogue = index > 0 || turns.some(isStory)
    return turns.flatMap((turn) => {
      const { speaker, label, words } = turn
      if (!speaker || !(isStory(turn) || (isDialogue && OPENS_AS_STORY.test(words)))) return [label + words]
      const said = speechIn(words, names).replace(/\s+/g, ' ').trim()
      return said ? [speaker + WORDS[language].punctuation.colon + said] : []
    })
  })
  return paragraphs(lines)
}
