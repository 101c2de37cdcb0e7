/** A reply written as a script (`名字：…`) or as a story (`她笑了笑：“…”`) becomes the words that were said. */
import { anyOf, regex, whole } from '../../language/notation.js'
import { fold } from '../fold.js'
import { contentOf, STAGING } from './gesture.js'
import { coverLiterals } from './literal.js'

const LABEL =
  /^(?:\*\*|[【[])?([\p{L}\d·][\p{L}\d· ]{0,23}?)(?:\*\*|[】\]])? ?([（(][^（()）\n]{1,40}[)）])? ?[:：](?:\*\*)?(?!\/\/|[)(]$) */u
const MODEL_LABEL = whole(STAGING.modelLabel)
/** A model that goes on with the script makes up the user's next line, and her answer to that. */
const MADE_UP_TURNS = regex('i')`(?<=\S)\s{0,8}\n${STAGING.userLabel} ?[:：][\s\S]*`
const USER_LINE = regex('gim')`^${STAGING.userLabel} ?[:：].*$`
const PREFACE = regex('i')`^.{0,40}${STAGING.preface}${STAGING.reply}[:：]`
/** The hour of a chat log, at the head of a reply or left behind by a name. */
const STAMP = /^[[（(【]\d\d?[:：]\d\d[\]）)】] ?(?=\S)/

/** Whether a label could be her name: it is shaped like one, or it is short and a gesture follows it. */
function mayBeHerName(label: string, rest: string): boolean {
  if (STAGING.nameLike.test(label) && !STAGING.notHerName.test(label)) return true
  const bracket = /^[（(]([^（()）]{1,40})[)）]/.exec(rest)?.[1] ?? ''
  return /^(?:\p{sc=Han}{2,4}|[a-z]{2,12})$/u.test(label) && contentOf(bracket) === 'gesture'
}

/** `names` are folded. With none, only a label that opens the reply and is shaped like a name counts as hers. */
export function withoutLabels(text: string, names: readonly string[]): string {
  if (!/[:：]/.test(text)) return text
  const own = [...names]
  return [PREFACE, MADE_UP_TURNS, USER_LINE, STAMP]
    .reduce((rest, pattern) => rest.replace(pattern, ''), text)
    .split('\n')
    .map((line, at) => {
      const [all, written = '', direction = ''] = LABEL.exec(line) ?? []
      if (!all) return line
      const label = fold(written).trim()
      const rest = direction + line.slice(all.length)
      if (at === 0 && names.length === 0 && mayBeHerName(label, rest)) own.push(label)
      return own.includes(label) || MODEL_LABEL.test(label) ? rest : line
    })
    .join('\n')
}

const QUOTED = /“[^“”\n]+”|「[^「」\n]+」|"[^"\n]+"/g
/** A narrator does not ask or exclaim. */
const CHATTY = anyOf(STAGING.chatty, /[？?！!]/)
const ONLY_SAYS = regex()`^ ?${STAGING.says}[。.,]?$`
const LONGEST_DESCRIPTION = 40

interface StoryLine {
  /** The quoted speech, when the line has nothing else but narration. */
  readonly speech: readonly string[]
  readonly narrated: boolean
  /** Its narration names her, and so cannot be a story about someone else. */
  readonly named: boolean
}

/** Undefined for a line that she says herself, quotation marks and all. */
function asStory(line: string, names: readonly string[]): StoryLine | undefined {
  const covered = coverLiterals(line)
  const quotes = [...covered.matchAll(QUOTED)]
  const prose = covered.split(QUOTED).map((part) => fold(part).trim())
  const speech = quotes.map(({ 0: { length }, index }) => line.slice(index + 1, index + length - 1))
  const unquoted = prose.filter((part) => /[^\s,。.]/.test(part))
  if (unquoted.length === 0) return quotes.length > 0 ? { speech, narrated: false, named: false } : undefined
  if (unquoted.some((part) => CHATTY.test(part) || part.includes('\ufffc'))) return undefined
  // A quoted word inside a sentence is part of the sentence.
  if (prose.slice(0, -1).some((part) => /[^,。.:…]$/.test(part) && !STAGING.leadsToQuote.test(part))) return undefined
  const narration = unquoted.filter((part) => narrates(part, names, prose[0] === ''))
  if (narration.length === 0) return undefined
  return { speech, narrated: true, named: narration.some((part) => names.some((name) => part.includes(name))) }
}

/** Whether the words beside a quotation describe her as she says it. `follows`: they come after the speech. */
function narrates(part: string, names: readonly string[], follows: boolean): boolean {
  const clause = part.replace(/^[,。.]|:$/g, '')
  if (STAGING.somebodyElse.test(clause)) return false
  const name = names.find((known) => clause.startsWith(known))
  const subject = name ?? STAGING.thirdPerson.exec(clause)?.[0]
  if (subject === undefined) {
    // When her name is known, a clause that opens with some other subject is about someone else.
    const does = clause.replace(STAGING.firstPerson, '')
    return (
      contentOf(does) === 'gesture' &&
      (names.length === 0 || does !== clause || contentOf(does.slice(0, 3)) === 'gesture')
    )
  }
  const does = clause.slice(subject.length)
  if (ONLY_SAYS.test(does)) return name !== undefined || follows
  return ['gesture', 'action'].includes(contentOf(does))
}

/** Whether a line without quotations narrates her by name: 林夏歪了歪头. She may also say 林夏生气了 of herself. */
function describesHer(line: string, names: readonly string[]): boolean {
  const text = fold(line.slice(0, LONGEST_DESCRIPTION + 1))
  const name = names.find((known) => text.startsWith(known))
  if (!name || text.length > LONGEST_DESCRIPTION || CHATTY.test(text) || /[“「"]/.test(text)) return false
  const does = text.slice(name.length).replace(/。$/, '')
  return STAGING.describes.test(does) && !does.includes('。') && contentOf(does) === 'gesture'
}

/**
 * Once she has spoken in her own voice, 她 is someone whom she is telling of and a quotation is that person's, so from
 * there on only narration that names her is taken out.
 */
export function withoutNarration(text: string, names: readonly string[]): string {
  const lines = text.split('\n').filter((line) => line.trim() && !describesHer(line, names))
  if (text.search(QUOTED) < 0) return lines.join('\n')
  const stories = lines.map((line) => asStory(line.trim(), names))
  if (!stories.some((story) => story?.speech.length)) return lines.join('\n')
  const ownVoiceFrom = stories.indexOf(undefined)
  const narrated = stories.some((story, at) => story?.narrated && (ownVoiceFrom < 0 || at < ownVoiceFrom))
  return lines
    .flatMap((line, at) => {
      const story = stories[at]
      if (!story) return line
      const isStory = ownVoiceFrom < 0 || (narrated && at < ownVoiceFrom) || (story.named && story.speech.length > 0)
      return isStory ? story.speech.map((said) => said.replace(/[，,]$/, '')) : line
    })
    .join('\n')
}
