/** Emotion axes and what moves them, as a persona or a user writes them. The engine has none of its own. */

import { memo } from '../../base/memo.js'
import {
  about,
  below,
  type Infer,
  InputError,
  list,
  number,
  object,
  oneOf,
  optional,
  orElse,
  refine,
  type Shape,
  ShapeError,
  scalar,
  text,
} from '../../base/shape.js'
import { phrase } from '../../language/index.js'
import { fold } from '../../text/fold.js'
import { compilePattern, LONGEST_PATTERN } from '../../text/pattern.js'
import { clip } from '../../text/quote.js'
import { invalid } from '../invalid.js'

export const MOST = { axes: 32, rules: 200, events: 64, links: 100, combos: 100 }
/** The sizes of all patterns together, which bounds the time that one message can take. */
const PATTERN_BUDGET = 6000

const level = number(0, 100)
const delta = number(-100, 100)
const name = text(32, 1)

export const keyShape = refine(name, (key, path) => {
  if (/^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u.test(key) && !(key in Object.prototype) && key !== 'prototype') return key
  throw invalid(path, ({ emotion }) => emotion.faults.badKey(key))
})

/** Each may be left out. */
export const axisFields = {
  // Users' files and dsh-emotion's have this key, whatever their language.
  zh: about("Its name, in the character's language; the key by default", optional(text(20, 1))),
  tag: about('A word for how it feels, which the cue adds from 90', optional(text(20))),
  polarity: about('Whether it is pleasant', optional(oneOf(['pos', 'neg', 'neutral']))),
  value: about('Where it starts and rests, 0 by default', optional(level)),
  rate: about('Drift, in points a minute', optional(delta)),
  decay: about('Pull back towards value, in points a minute', optional(level)),
  floor: about('It never goes below this, 0 by default', optional(level)),
  ceil: about('It never goes above this, 100 by default', optional(level)),
  tags: about('Ways in which it shows; the cue names one from 60', optional(list(text(30, 1), 20))),
  stages: about(
    'How the character acts in each band: below 30 (never shown; may be left out), 30-59, 60-89, 90 and up',
    optional(list(text(80), 4)),
  ),
}

const axisShape = refine(object({ key: about('What rules call it', keyShape), ...axisFields }), (axis, path) => {
  const { key, polarity = 'neutral', floor = 0, ceil = 100, stages = [] } = axis
  if (floor > ceil) throw invalid(path, ({ emotion }) => emotion.faults.floorAboveCeil(key, floor, ceil))
  const defaults = { key, zh: key, tag: '', polarity, value: floor, rate: 0, decay: 0, floor, ceil, tags: [] }
  return { ...defaults, ...axis, stages: stages.length < 4 && stages[0] ? ['', ...stages] : stages }
})

const moveShape = object({ axis: name, delta })
export type Move = Infer<typeof moveShape>

const moveFields = {
  axis: about('The key of the axis to move', optional(name)),
  delta: about('Points to add', optional(delta)),
  deltas: about('Several moves, in place of axis and delta', optional(list(moveShape, MOST.axes, 1))),
}

function movesOf(given: { axis?: string; delta?: number; deltas?: readonly Move[] }, path: string): readonly Move[] {
  const { axis, delta, deltas = [] } = given
  if (axis !== undefined && delta !== undefined) return [{ axis, delta }, ...deltas].slice(0, MOST.axes)
  if (axis === undefined && delta === undefined && deltas.length > 0) return deltas
  throw invalid(path, ({ emotion }) => emotion.faults.noMove)
}

const CACHED_PATTERNS = 1000
export const patternOf = memo(CACHED_PATTERNS, compilePattern)

const HAS_SYNTAX = /[\\[\](){}]/
const ESCAPED = /\\[\\^$.*+?()[\]{}]/g
const BETWEEN_WORDS = /\s*[,，、;；|｜\n]\s*|(?<=\p{sc=Han})\s+(?=\p{sc=Han})/u

/** Words listed as people list them, with commas, or with spaces between Chinese ones, are alternatives. */
const asChoices = (source: string): string =>
  HAS_SYNTAX.test(source.replace(ESCAPED, ''))
    ? source
    : source.split(BETWEEN_WORDS).filter(Boolean).join('|') || source

const patternText = scalar(
  phrase(({ emotion }) => emotion.faults.text),
  { type: 'string', minLength: 1, maxLength: LONGEST_PATTERN },
  (value) => (typeof value === 'string' ? asChoices(value.trim()) : undefined),
)
const patternShape = refine(patternText, (source, path) => {
  try {
    patternOf(source)
    return source
  } catch (error) {
    throw error instanceof InputError ? new ShapeError(path, error.phrase) : error
  }
})

const ruleShape = refine(
  object({
    pattern: about(
      "Sought in the user's words, in either script, and not where negated: literals, |, classes and unnested repeats",
      patternShape,
    ),
    ...moveFields,
  }),
  (rule, path) => ({ pattern: rule.pattern, deltas: movesOf(rule, path) }),
)

const eventShape = refine(object({ on: oneOf(['tool_ok', 'tool_error']), ...moveFields }), (event, path) => ({
  on: event.on,
  deltas: movesOf(event, path),
}))

const linkShape = object({
  from: name,
  to: name,
  ratio: about('Each point of from above 60 adds this much to the other; negative presses it down', number(-5, 5)),
})

const pairShape: Shape<readonly [string, number]> = {
  schema: { type: 'array', items: { type: ['string', 'number'] }, minItems: 2, maxItems: 2 },
  parse(value, path = '') {
    if (!Array.isArray(value) || value.length !== 2) throw invalid(path, ({ emotion }) => emotion.faults.pair)
    return [name.parse(value[0], `${path}[0]`), level.parse(value[1], `${path}[1]`)]
  },
}

const comboShape = object({
  when: about('Pairs of an axis and the least that it must be', list(pairShape, 4, 2)),
  text: about('What the cue says in place of those axes', text(80, 1)),
})

export const emotionParts = {
  axes: about('The emotions, each from 0 to 100', list(axisShape, MOST.axes)),
  rules: about("How the user's words move them", list(ruleShape, MOST.rules)),
  events: about("How a tool's success or failure moves them", list(eventShape, MOST.events)),
  links: about('How one that is high bears on another', list(linkShape, MOST.links)),
  combos: about('Words for axes that are raised together', list(comboShape, MOST.combos)),
}

const writtenShape = object({
  version: optional(number()),
  axes: orElse(emotionParts.axes, []),
  rules: orElse(emotionParts.rules, []),
  events: orElse(emotionParts.events, []),
  links: orElse(emotionParts.links, []),
  combos: orElse(emotionParts.combos, []),
})

export type EmotionDefs = Omit<Infer<typeof writtenShape>, 'version'>
export type Axis = EmotionDefs['axes'][number]

/** By its key or its name (the field `zh`, in whatever language), in any letter case or script. */
export function findAxis(axes: readonly Axis[], written: string): Axis | undefined {
  return (
    axes.find(({ key }) => key === written) ??
    axes.find(({ key }) => fold(key) === fold(written)) ??
    axes.find(({ zh }) => fold(zh) === fold(written))
  )
}

export function axisNamed(axes: readonly Axis[], written: string, path: string): Axis {
  const axis = findAxis(axes, written)
  if (axis) return axis
  const known = axes.map(({ key }) => key)
  throw invalid(path, ({ emotion }) => emotion.faults.noSuchAxis(written, known))
}

/** Checks that every axis referred to exists, and replaces each reference with that axis's key. */
export function resolveAxes({ axes, rules, events, links, combos }: EmotionDefs, path = ''): EmotionDefs {
  const at = (part: string, index: number): string => below(path, `${part}[${index}]`)
  const keyOf = (written: string, where: string): string => axisNamed(axes, written, where).key
  const moves = (deltas: readonly Move[], where: string): Move[] =>
    deltas.map((move) => ({ ...move, axis: keyOf(move.axis, where) }))
  for (const [index, { key }] of axes.entries()) {
    if (axes.findIndex((other) => fold(other.key) === fold(key)) < index)
      throw invalid(at('axes', index), ({ emotion }) => emotion.faults.twice(key))
  }
  let budget = PATTERN_BUDGET
  return {
    axes,
    rules: rules.map(({ pattern, deltas }, index) => {
      budget -= patternOf(pattern).size
      if (budget < 0) throw invalid(at('rules', index), ({ emotion }) => emotion.faults.rulesTooLong(clip(pattern, 80)))
      return { pattern, deltas: moves(deltas, at('rules', index)) }
    }),
    events: events.map(({ on, deltas }, index) => ({ on, deltas: moves(deltas, at('events', index)) })),
    links: links.map(({ from, to, ratio }, index) => {
      const link = { from: keyOf(from, at('links', index)), to: keyOf(to, at('links', index)), ratio }
      if (link.from === link.to) throw invalid(at('links', index), ({ emotion }) => emotion.faults.selfLink)
      return link
    }),
    combos: combos.map(({ when, text }, index) => ({
      when: when.map(([axis, least]) => [keyOf(axis, at('combos', index)), least] as const),
      text,
    })),
  }
}

/** What it gives can be saved as JSON and read again. */
export const emotionDefsShape: Shape<EmotionDefs> = refine(writtenShape, resolveAxes)
