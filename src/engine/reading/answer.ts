/** What the model's answer to a reading says: how urgent the lines are, what kind of moment it is, and what was asked for. */
import { oneOf } from '../../base/shape.js'
import { type ModelJson, readModelJson, validItems, withoutThoughts, wordShape } from '../../text/model-json.js'
import { fold } from '../../text/script.js'
import type { Signal } from '../../text/signals.js'

const URGENCIES = ['danger', 'task', 'answer', 'wait'] as const
export type Urgency = (typeof URGENCIES)[number]

/** A model may give the word in Chinese. */
const IN_CHINESE = new Map([
  ['危险', 'danger'],
  ['任务', 'task'],
  ['回复', 'answer'],
  ['回答', 'answer'],
  ['等待', 'wait'],
  ['等', 'wait'],
])

const MOODS = {
  low: 'low',
  happy: 'happy',
  serious: 'serious',
  praise: 'praise',
  fond: 'affection',
  caring: 'caring',
  thanks: 'thanks',
  complaint: 'scold',
  slight: 'slight',
  insult: 'insult',
  apology: 'apology',
  milestone: 'milestone',
} as const satisfies Record<string, Signal>
const moodShape = oneOf(Object.keys(MOODS) as (keyof typeof MOODS)[])
const MOST_MOODS = 3

export interface Answer {
  readonly urgency: Urgency
  /** Missing if the model gave one bare word, which says nothing of the moment or of any request. */
  readonly json?: ModelJson
}

/** Anything that names none of the words, or several, is no answer, but danger wins a tie. */
function urgencyIn(text: string): Urgency | undefined {
  const runs = fold(text).match(/[a-z]+|\p{sc=Han}+/gu) ?? []
  const words = runs.flatMap((run) => (/[a-z]/.test(run) ? run : (IN_CHINESE.get(run) ?? [])))
  const named = URGENCIES.filter((word) => words.includes(word))
  // In "Answer: wait" the first word is only a label.
  const meant = named.length > 1 ? named.filter((word) => word !== 'answer') : named
  if (meant.length > 1) return meant.includes('danger') ? 'danger' : undefined
  return meant.length === 1 && words.length <= 4
    ? meant[0]
    : URGENCIES.find((word) => word === words[0] && word !== 'answer')
}

export function answerIn(text: string): Answer | undefined {
  const json = readModelJson(text, (key) => key === 'now' || key === 'danger')
  const { now, danger } = json?.fields ?? {}
  const said = validItems(now, wordShape, URGENCIES.length).join(' ')
  // An alarm must get through whatever else is wrong with the JSON.
  const isAlarm = danger === true || (!said && /now\W{1,5}danger/i.test(withoutThoughts(text)))
  const bare = json || withoutThoughts(text).includes('{') ? '' : withoutThoughts(text)
  const urgency = isAlarm ? 'danger' : urgencyIn(said || bare)
  return urgency && { urgency, json }
}

export const signalsIn = ({ fields }: ModelJson): Signal[] => [
  ...validItems(fields.mood, moodShape, MOST_MOODS).map((mood) => MOODS[mood]),
  ...(fields.long === true ? (['depth'] as const) : []),
]
