/** A character in the few plain fields that a model writes, and the parts of a persona that they become. */
import { literal } from '../base/literal.js'
import { flag, type Infer, list, number, object, oneOf, optional, orElse, text } from '../base/shape.js'
import { type Persona, SLOTS } from '../engine/index.js'
import { LANGUAGES } from '../language/phrase.js'
import { MAX_NAME_LENGTH, MAX_PROSE_LENGTH } from '../persona/prose.js'

/** For a new emotion: its resting level, its decay, and how far one of its words moves it. */
const EMOTION = { rests: 10, decay: 0.5, moves: 24 }
const MOST_ITEMS = 40
const OPEN = { open: true }

const slots = list(oneOf(SLOTS), SLOTS.length, 1)
const words = orElse(list(text(30, 1), 20), [])
const trait = orElse(number(0, 1), 0.5)

const ITEMS = {
  slot: object(
    { slot: oneOf(SLOTS), at: optional(text(10)), doing: optional(text(60)), presence: optional(text(30)) },
    OPEN,
  ),
  people: object({ name: text(30, 1), aka: words, about: text(500, 1) }, OPEN),
  emotions: object(
    {
      name: text(20, 1),
      feels: orElse(oneOf(['pos', 'neg', 'neutral']), 'neutral'),
      stages: list(text(80, 1), 3, 3),
      words,
    },
    OPEN,
  ),
  errands: object({ slots, minutes: number(2, 240), why: text(60, 1), back: text(60, 1), presence: text(30, 1) }, OPEN),
  moments: object({ slots, text: text(200, 1) }, OPEN),
  stories: object({ title: text(30, 1), beats: list(text(200, 1), 12, 2) }, OPEN),
}

export const blueprintShape = object(
  {
    language: oneOf(LANGUAGES),
    name: text(MAX_NAME_LENGTH, 1),
    description: orElse(text(300), ''),
    prose: text(MAX_PROSE_LENGTH, 1),
    temper: trait,
    energy: trait,
    play: trait,
    kind: orElse(oneOf(['love', 'friend', 'mentor', 'family', 'rival']), 'friend'),
    start: orElse(oneOf(['stranger', 'acquaintance', 'friend', 'close', 'devoted']), 'acquaintance'),
    daysOff: orElse(flag, true),
    workday: orElse(list(ITEMS.slot, MOST_ITEMS), []),
    weekend: orElse(list(ITEMS.slot, MOST_ITEMS), []),
    people: orElse(list(ITEMS.people, MOST_ITEMS), []),
    emotions: orElse(list(ITEMS.emotions, 32), []),
    errands: orElse(list(ITEMS.errands, MOST_ITEMS), []),
    moments: orElse(list(ITEMS.moments, MOST_ITEMS), []),
    stories: orElse(list(ITEMS.stories, MOST_ITEMS), []),
  },
  OPEN,
)

export type Blueprint = Infer<typeof blueprintShape>

const dayOf = (day: Blueprint['workday']): Persona['routine']['workday'] =>
  Object.fromEntries(
    day.map(({ slot, at, doing, presence }) => [slot, { at: at || undefined, doing: doing || undefined, presence }]),
  )

/** The pattern for a word. An English word must not match inside a longer one. */
function patternFor(word: string): string {
  const escaped = literal(word).replace(/｜/g, '')
  return /^\w.*\w$/.test(word) ? `\\b${escaped}\\b` : escaped
}

export function emotionsOf(emotions: Blueprint['emotions']) {
  const keyOf = (index: number): string => `feeling${index + 1}`
  return {
    axes: emotions.map(({ name, feels, stages }, index) => ({
      key: keyOf(index),
      zh: name,
      polarity: feels,
      value: EMOTION.rests,
      decay: EMOTION.decay,
      stages: ['', ...stages],
    })),
    rules: emotions.flatMap(({ words }, index) =>
      words.length > 0 ? { pattern: words.map(patternFor).join('|'), axis: keyOf(index), delta: EMOTION.moves } : [],
    ),
  }
}

export function lifeOf({ daysOff, workday, weekend, people, errands, moments, stories }: Blueprint) {
  const cast = people.flatMap(({ name, aka }) => [name, ...aka])
  return {
    routine: { daysOff, workday: dayOf(workday), weekend: dayOf(weekend) },
    errands: errands.map((errand) => ({
      ...errand,
      minutes: [Math.max(1.5, errand.minutes * 0.7), errand.minutes] as const,
    })),
    life: {
      moments: moments.map(({ slots, text }) => ({ slots, items: [text] })),
      stories: stories.map(({ title, beats }) => ({
        title,
        keys: cast.filter((name) => title.includes(name)).slice(0, 20),
        beats,
      })),
    },
    lore: people.map(({ name, aka, about }) => ({ keys: [name, ...aka], content: about })),
  }
}
