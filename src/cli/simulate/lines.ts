/** Picks what a simulated user says, from the lines of one language. */
import { memo } from '../../base/memo.js'
import type { Dice } from '../../base/random.js'
import { WORDS, type Words } from '../../language/index.js'
import type { Language } from '../../language/phrase.js'
import type { Utterance } from './life.js'

export type Topic = keyof Words['simulation']['lines']

const choicesIn = memo(1000, (text: string) => text.split(/\s*[|\n]\s*/))

export function lineAbout(topic: Topic, dice: Dice, language: Language): Utterance {
  const { lines, fillers } = WORDS[language].simulation
  const pick = (text: string): string => dice.pick(choicesIn(text)) ?? ''
  const filled = pick(lines[topic]).replace(/\{(\w+)\}/g, (_, kind: keyof typeof fillers) => pick(fillers[kind]))
  const [text = '', mood] = filled.split(' # ')
  return { text, reading: mood ? { mood: [mood] } : undefined }
}

export function milestonesIn(language: Language): (Utterance & { readonly fact: string })[] {
  const { milestones, tellMilestone } = WORDS[language].simulation
  return milestones.map((fact) => ({
    fact,
    text: tellMilestone(fact),
    reading: { mood: ['milestone'], do: [{ op: 'remember', text: fact }] },
  }))
}
