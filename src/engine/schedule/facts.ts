/** What each day brings: what was written ahead, else a function of seed, persona and date. It is the same whenever asked. */
import { memoOn } from '../../base/memo.js'
import { dice, hash } from '../../base/random.js'
import { dayNumber, MINUTE } from '../../base/time.js'
import type { Scene } from '../scene.js'
import { festivalsOn, ordinalOf } from './calendar.js'
import type { LivedDay } from './clock.js'
import { fits, type Tale, TOPICS, type Topic, taleOf } from './life.js'
import type { SlotId } from './routine.js'
import type { Days } from './state.js'

export interface Fact extends Tale {
  /** An `event` was written ahead, or is the reason for a bad day. */
  readonly topic: Topic | 'event'
  /** From when it can be known, in epoch milliseconds. */
  readonly at: number
  readonly mood?: 'low'
}

export const MEALS = ['breakfast', 'lunch', 'dinner'] as const
export type Meal = (typeof MEALS)[number]
export const isMeal = (topic: Fact['topic']): topic is Meal => MEALS.some((meal) => meal === topic)

/** One in so many days is a bad one. */
const LOW_EVERY = 13

/** The slots in which each can happen, and how far into the slot. */
const HOURS: Record<Topic, { readonly slots: readonly SlotId[]; readonly into: number }> = {
  breakfast: { slots: ['waking'], into: 0.5 },
  lunch: { slots: ['lunch'], into: 0.15 },
  dinner: { slots: ['evening'], into: 0 },
  work: { slots: ['morning', 'afternoon'], into: 0.4 },
  leisure: { slots: ['afternoon'], into: 0.5 },
}

function factOf(topic: Topic, day: LivedDay, ordinal: number, { persona, seed }: Scene): Fact | undefined {
  if (topic === (day.kind === 'workday' ? 'leisure' : 'work')) return undefined
  const festivals = festivalsOn(day.date, persona)
  const groups = persona.life.facts.filter((group) => group.topic === topic && fits(group, day))
  const festive = groups.filter(({ on }) => on?.some((name) => festivals.some((one) => one.startsWith(name))))
  const items = (festive.length > 0 ? festive : groups.filter(({ on }) => !on)).flatMap((group) => group.items)
  // The deck keeps one order for a seed, which puts the longest possible time between two deals of a card.
  const deck = items.map((item) => ({ item, rank: hash(seed, item) })).sort((a, b) => a.rank - b.rank)
  const card = deck[ordinal % deck.length]
  if (!card) return undefined
  const { slots, into } = HOURS[topic]
  const { startsAt, endsAt } = day.slot[dice(hash(seed, dayNumber(day.date), topic)).pick(slots) ?? 'evening']
  const tale = taleOf(card.item, Math.floor(ordinal / deck.length), persona.life, seed)
  return { ...tale, topic, at: startsAt + Math.round(((endsAt - startsAt) * into) / MINUTE) * MINUTE }
}

/** One day of each stretch, never its first, so that two do not run together. */
function lowOf(day: LivedDay, { persona: { life }, seed }: Scene): Fact | undefined {
  const number = dayNumber(day.date)
  const stretch = Math.floor(number / LOW_EVERY)
  const opening = life.lows[(stretch + seed) % life.lows.length]
  if (!opening || number % LOW_EVERY !== dice(hash(seed, stretch, 'low')).between(1, LOW_EVERY - 1)) return undefined
  const key = hash(opening)
  return { key, plot: key, opening, topic: 'event', mood: 'low', at: day.slot.rush.startsAt }
}

function writtenFacts(day: LivedDay, days: Days): Fact[] {
  return days.events
    .filter(({ at }) => day.slot.sleep.startsAt <= at && at < day.slot.sleepy.endsAt)
    .map(({ at, words, mood }) => ({ key: hash(words), plot: hash(words), opening: words, topic: 'event', at, mood }))
}

/** All of a day's facts in order of time, those still to come included. A written day takes only its meals from the deck. */
function deal(day: LivedDay, scene: Scene): readonly Fact[] {
  const { days } = scene
  const ordinal = ordinalOf(day.date, scene.persona)
  const written = days ? writtenFacts(day, days) : []
  const dealtFacts = (written.length > 0 ? MEALS : TOPICS).map((topic) => factOf(topic, day, ordinal, scene))
  return [...dealtFacts, ...(written.length > 0 ? written : [lowOf(day, scene)])]
    .filter((fact) => fact !== undefined)
    .sort((a, b) => a.at - b.at)
}

export const factsOf = memoOn(deal, ({ days }) => [days])
