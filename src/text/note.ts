/** The note that the model may leave for the engine, as in `took;回:10`: what only the reply knows. */
import { regex } from '../language/notation.js'
import { mergeLanguages } from '../language/patterns.js'
import { fold } from './fold.js'
import { globally } from './grammar.js'
import { clip } from './quote.js'
import { LEXICONS } from './search/words.js'

export interface Note {
  /** The model has seen signs of danger that the rules and the reading may have missed. */
  readonly danger?: boolean
  /** What the rules took for danger was none. */
  readonly safe?: boolean
  /** The reply is the full answer to a task. */
  readonly work?: boolean
  /** The reply took up what its cue offered. */
  readonly took?: boolean
  /** She was about to text first, and sends nothing. */
  readonly skip?: boolean
  readonly backInMinutes?: number
}

/** Characters that are read, and the longest absence. */
export const NOTE_LIMITS = { body: 1000, minutes: 720 }
const FLAGS = ['danger', 'safe', 'work', 'took', 'skip']

export const NOTE_WORDS = mergeLanguages(({ noteWords }) => noteWords)
const { about, number, counter, half, hours, minutes, later, back } = NOTE_WORDS

const BACK = regex()`^(?:back|${back}) ?[:=] ?`
const SEPARATOR = regex()`[;,、|/\r\n]| (?=(?:back|${back}) ?:)`
const AMOUNT = regex()`(?:(?<halfOnly>${half})|(?<count>\d+\.\d+|${number}))\s?${counter}?(?<andAHalf>${half})?`
const ABSENCE = regex()`${BACK}${about}?${AMOUNT}(?:(?<inHours>${hours})|${minutes})?(?:${later}|$)`
const BLANK = regex()`^${NOTE_WORDS.nothing}?$`
/** Parts that no other `<note>` would have. "danger" and "safe" could open any warning. */
const ONLY_HERS = regex()`^(?:work$|took$|skip$|${back})`

const partsOf = (body: string): string[] =>
  fold(clip(body, NOTE_LIMITS.body))
    .replace(globally(NOTE_WORDS.danger), 'danger')
    .split(SEPARATOR)
    .map((part) => part.replace(/^[\s"“「]+|[\s"”」。.!]+$/g, ''))
    .filter(Boolean)

/** A flag stands alone or beside other flags. An alarm may follow any words but a denial: `no danger` raises nothing. */
function flagsIn(part: string): string[] {
  const words = part.split(' ')
  if (words.every((word) => FLAGS.includes(word))) return words
  // A model may give its reason for not writing.
  if (/^skip ?[:(]/.test(part)) return ['skip']
  return words.at(-1) === 'danger' && !NOTE_WORDS.denial.test(part) ? ['danger'] : []
}

function minutesIn(part: string): number | undefined {
  const { halfOnly, count = '0', andAHalf, inHours } = ABSENCE.exec(part)?.groups ?? {}
  const written = Number(count) || LEXICONS.map(({ readCount }) => readCount(count)).find(Boolean) || 0
  const amount = (halfOnly ? 0.5 : written) + (andAHalf ? 0.5 : 0)
  const total = Math.round(amount * (inHours ? 60 : 1))
  return total >= 1 && total <= NOTE_LIMITS.minutes ? total : undefined
}

/** Reads what it can and ignores the rest: a model's slip in one part must not lose the others. */
export function parseNote(body: string): Note {
  const parts = partsOf(body)
  const note = Object.fromEntries(parts.flatMap(flagsIn).map((flag) => [flag, true]))
  const backInMinutes = parts.map(minutesIn).find(Boolean)
  return backInMinutes ? { ...note, backInMinutes } : note
}

/** Whether the body holds anything that `parseNote` understands. */
export const saysAnything = (body: string): boolean => body !== '' && Object.keys(parseNote(body)).length > 0

/** A note with nothing in it, as a model writes when it has nothing to note. */
export const isBlank = (body: string): boolean => BLANK.test(fold(body).trim())

/**
 * Whether this is a note of hers and not the content of some `<note>` element. `isCut`: the last part may be only the
 * start of a word.
 */
export function isNoteBody(body: string, isCut: boolean): boolean {
  const parts = partsOf(body)
  const isStart = (part: string): boolean =>
    [...FLAGS, 'back'].some((word) => word.startsWith(part)) || back.exec(part)?.[0] === part
  const known = parts.filter(
    (part, at) =>
      flagsIn(part).join(' ') === part || BACK.test(part) || (isCut && at === parts.length - 1 && isStart(part)),
  )
  // A model may slip in a part or two of its own.
  return (
    known.length > parts.length / 2 || (known.some((part) => ONLY_HERS.test(part)) && known.length >= parts.length / 3)
  )
}
