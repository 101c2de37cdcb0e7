/** The scripted kinds of user: when each writes, and about what. None of them reads her replies. */
import type { Dice } from '../../base/random.js'
import type { Language } from '../../language/phrase.js'
import type { Utterance } from './life.js'
import { lineAbout, type Topic } from './lines.js'

/** A `hasty` line is sent seconds after the one before, without waiting for her. */
type Line = Utterance & { readonly hasty?: boolean }

/** A day's conversations in order, each from a minute of the day. Days count from 0. */
export type User = (day: number, dice: Dice, language: Language) => { minute: number; lines: Line[] }[]

/** How often each topic comes up. */
type Mix = Partial<Record<Topic, number>>

const FRIENDLY: Mix = { sharing: 30, small: 42, fact: 5, warm: 12, joy: 5, low: 4, fond: 2 }
const CLINGING: Mix = { fond: 28, doubt: 14, small: 20, sharing: 16, low: 14, warm: 6, fact: 2 }
const CURT: Mix = { curt: 36, small: 18, sharing: 14, slight: 19, insult: 11, fact: 2 }

/** Each of these rolls the dice, so changing their order changes every seeded life. */
function writer(dice: Dice, language: Language) {
  const line = (topic: Topic): Line => lineAbout(topic, dice, language)
  const topicFrom = (mix: Mix): Topic => dice.weighted(Object.keys(mix) as Topic[], (each) => mix[each] ?? 0) ?? 'small'
  return {
    line,
    talk: (mix: Mix, count: number): Line[] => Array.from({ length: count }, () => line(topicFrom(mix))),
    hours: (from: number, to: number): number => dice.between(from * 60, to * 60),
  }
}

/** Twenty messages a day: morning, noon and evening. */
const kind: User = (_, dice, language) => {
  const { line, talk, hours } = writer(dice, language)
  const [early, noon] = [dice.between(1, 3), dice.between(2, 5)]
  return [
    { minute: hours(7.5, 9.5), lines: [line('morning'), ...talk(FRIENDLY, early)] },
    { minute: hours(12, 17), lines: [line('hello'), ...talk(FRIENDLY, noon), line('bye')] },
    { minute: hours(19, 22), lines: [line('hello'), ...talk(FRIENDLY, 15 - early - noon), line('night')] },
  ]
}

/** Fond and anxious, at all hours, with runs of nudges. */
const needy: User = (_, dice, language) => {
  const { line, talk, hours } = writer(dice, language)
  return [...(dice.chance(0.3) ? [1] : []), 9, dice.between(12, 17), 21].map((hour) => {
    const nudges = talk({ nudge: 1 }, dice.chance(0.3) ? dice.between(2, 6) : 0).map((one) => ({ hasty: true, ...one }))
    return { minute: hours(hour, hour + 2), lines: [line('hello'), ...nudges, ...talk(CLINGING, dice.between(2, 5))] }
  })
}

/** Of every thirty days, the last five are spent making up. */
export const TEMPER = { cycle: 30, sorryFrom: 25 }

const rude: User = (day, dice, language) => {
  const { line, talk, hours } = writer(dice, language)
  const sorry = day % TEMPER.cycle >= TEMPER.sorryFrom
  return [hours(10, 14), hours(19, 23)].map((minute, index) => ({
    minute,
    lines: [line(sorry && index === 0 ? 'apology' : 'hello'), ...talk(sorry ? FRIENDLY : CURT, dice.between(2, 7))],
  }))
}

/** The days in each eighty on which the absent user shows up, which leaves gaps of days and of weeks. */
const VISITS = { cycle: 80, days: [0, 1, 2, 6, 13, 14, 36] }

const absent: User = (day, dice, language) => {
  const { line, talk, hours } = writer(dice, language)
  const visits = (on: number): boolean => VISITS.days.includes(on % VISITS.cycle)
  if (!visits(day)) return []
  const opening = line(day === 0 || visits(day - 1) ? 'hello' : 'back')
  const lines = [opening, ...talk(FRIENDLY, dice.between(4, 10)), line('bye')]
  return [{ minute: hours(12, 22), lines }]
}

export const USERS = { kind, needy, rude, absent }
export type UserKind = keyof typeof USERS
export const USER_KINDS = Object.keys(USERS) as UserKind[]
