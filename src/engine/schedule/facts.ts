/**
 * What happens on each day, and how her wishes stand. What a reflection has written comes first. The rest is a
 * function of seed, persona and date, so it is the same whenever it is asked for.
 */
import { memoOn } from '../../base/memo.js'
import { dice, hash } from '../../base/random.js'
import { addDays, dayNumber, daysBetween, MINUTE } from '../../base/time.js'
import type { Scene } from '../scene.js'
import { festivalsOn, ordinalOf } from './calendar.js'
import { dayAround, dayAt, type LivedDay } from './clock.js'
import { fitsDay, type Tale, TOPICS, type Topic, taleOf } from './life.js'
import type { SlotId } from './routine.js'
import { asTold } from './state.js'

export interface Fact extends Tale {
  /** An `event` was written ahead, or is the reason for a bad day. */
  readonly topic: Topic | 'event'
  /** From when it can be known, in epoch milliseconds. */
  readonly at: number
  readonly mood?: 'low'
}

const MEALS = ['breakfast', 'lunch', 'dinner'] as const
type Meal = (typeof MEALS)[number]
export const isMeal = (topic: Fact['topic']): topic is Meal => MEALS.some((meal) => meal === topic)

/** One in so many days is a bad one. */
const LOW_EVERY = 13
/** Days between two steps of a persona's wish, and between the first steps of two wishes. */
const WISH_DAYS = { step: 25, apart: 12 }

/** The slots in which each can happen, and how far into the slot. */
const HOURS: Record<Topic, { readonly slots: readonly SlotId[]; readonly into: number }> = {
  breakfast: { slots: ['waking'], into: 0.5 },
  lunch: { slots: ['lunch'], into: 0.15 },
  dinner: { slots: ['evening'], into: 0 },
  work: { slots: ['morning', 'afternoon'], into: 0.4 },
  leisure: { slots: ['afternoon'], into: 0.5 },
}

const plainTale = (words: string): Tale => ({ key: hash(words), plot: hash(words), opening: words })

function factOf(topic: Topic, day: LivedDay, ordinal: number, { persona, seed }: Scene): Fact | undefined {
  if (topic === (day.kind === 'workday' && !day.place ? 'leisure' : 'work')) return undefined
  const festivals = festivalsOn(day.date, persona)
  const groups = persona.life.facts.filter((group) => group.topic === topic && fitsDay(group, day, persona.life))
  const festive = groups.filter(({ on }) => on?.some((name) => festivals.some((one) => one.startsWith(name))))
  const items = (festive.length > 0 ? festive : groups.filter(({ on }) => !on)).flatMap((group) => group.items)
  // The items are shuffled once for a seed and dealt in turn, so each comes back as late as possible.
  const deck = items.map((item) => ({ item, rank: hash(seed, item) })).sort((a, b) => a.rank - b.rank)
  const card = deck[ordinal % deck.length]
  if (!card) return undefined
  const { slots, into } = HOURS[topic]
  const { startsAt, endsAt } = day.slot[dice(hash(seed, dayNumber(day.date), topic)).pick(slots) ?? 'evening']
  const tale = taleOf(card.item, Math.floor(ordinal / deck.length), persona.life, seed)
  return { topic, at: startsAt + Math.round(((endsAt - startsAt) * into) / MINUTE) * MINUTE, ...tale }
}

/** The reason for a bad day. It is never the first day of a stretch, so that two do not run together. */
function badDayOn(day: LivedDay, { persona: { life }, seed }: Scene): Fact | undefined {
  const number = dayNumber(day.date)
  const stretch = Math.floor(number / LOW_EVERY)
  const opening = life.lows[(stretch + seed) % life.lows.length]
  if (!opening || day.place) return undefined
  if (number % LOW_EVERY !== dice(hash(seed, stretch, 'low')).between(1, LOW_EVERY - 1)) return undefined
  return { topic: 'event', mood: 'low', at: day.slot.rush.startsAt, ...plainTale(opening) }
}

function deal(day: LivedDay, scene: Scene): readonly Fact[] {
  const written = (scene.days?.events ?? [])
    .filter(({ at }) => day.slot.sleep.startsAt <= at && at < day.slot.sleepy.endsAt)
    .map(({ at, words, mood }): Fact => ({ topic: 'event', at, mood, ...plainTale(words) }))
  const ordinal = ordinalOf(day.date, scene.persona)
  // A day that was written ahead takes only its meals from the persona.
  const dealt = (written.length > 0 ? MEALS : TOPICS).map((topic) => factOf(topic, day, ordinal, scene))
  return [...dealt, ...(written.length > 0 ? written : [badDayOn(day, scene)])]
    .flatMap((fact) => {
      const words = fact && asTold(day.date, fact.opening, scene.days)
      if (!fact || !words) return []
      return words === fact.opening ? fact : { topic: fact.topic, at: fact.at, ...plainTale(words) }
    })
    .sort((a, b) => a.at - b.at)
}

/** All of a day's facts in order of time, those still to come included. */
export const factsOf = memoOn(deal, ({ days }) => [days])

export const factsSoFar = (scene: Scene): Fact[] => factsOf(dayAt(scene), scene).filter(({ at }) => at <= scene.at)

/** What has made today a bad day, if anything has. */
export const badDayAt = (scene: Scene): Fact | undefined =>
  factsOf(dayAround(scene), scene).find(({ at, mood }) => mood === 'low' && at <= scene.at)

interface Wish {
  readonly key: number
  readonly wish: string
  /** Its latest step, and when that was taken. */
  readonly stands: string
  readonly on: string
  readonly done?: boolean
}

/** A wish that a reflection has written takes the place of the persona's wish of that name. */
export function wishesAt(bornOn: string, scene: Scene): Wish[] {
  const own = scene.days?.wishes ?? []
  const shipped = scene.persona.life.wishes.flatMap(({ wish, steps }, index) => {
    const began = addDays(bornOn, index * WISH_DAYS.apart)
    const step = Math.min(steps.length - 1, Math.floor(daysBetween(began, scene.date) / WISH_DAYS.step))
    const stands = steps[step]
    if (stands === undefined || own.some((other) => other.wish === wish)) return []
    return [{ wish, stands, on: addDays(began, step * WISH_DAYS.step), done: step > 0 && step === steps.length - 1 }]
  })
  return [...own, ...shipped].flatMap(({ wish, on, done, stands: written }) => {
    const stands = asTold(on, written, scene.days)
    return stands ? { key: hash(wish, stands), wish, stands, on, done } : []
  })
}
