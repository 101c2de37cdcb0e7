/** Changes to definitions. Each gives whole, checked definitions, or throws an `InputError` and changes nothing. */

import { about, flag, InputError, isRecord, object, optional } from '../../base/shape.js'
import { phrase } from '../../language/index.js'
import { inEach, type Phrase } from '../../language/phrase.js'
import { fold } from '../../text/fold.js'
import { invalid, refusal } from '../invalid.js'
import {
  axisFields,
  axisNamed,
  type EmotionDefs,
  emotionDefsShape,
  emotionParts,
  keyShape,
  MOST,
  type Move,
  resolveAxes,
} from './definitions.js'

export const editAxisShape = object({
  key: about('The axis to add, change or remove', keyShape),
  ...axisFields,
  remove: about('Removes it, with whatever refers to it', optional(flag)),
})

function withoutAxis(defs: EmotionDefs, gone: string): EmotionDefs {
  const pruned = <T extends { deltas: readonly Move[] }>(items: readonly T[]): T[] =>
    items
      .map((item) => ({ ...item, deltas: item.deltas.filter(({ axis }) => axis !== gone) }))
      .filter(({ deltas }) => deltas.length > 0)
  return {
    axes: defs.axes.filter(({ key }) => key !== gone),
    rules: pruned(defs.rules),
    events: pruned(defs.events),
    links: defs.links.filter(({ from, to }) => from !== gone && to !== gone),
    combos: defs.combos.filter(({ when }) => when.every(([axis]) => axis !== gone)),
  }
}

/** Adds an axis, or changes only the fields that are given. */
export function editAxis(defs: EmotionDefs, args: unknown): EmotionDefs {
  const { remove, ...fields } = editAxisShape.parse(args)
  if (remove) return withoutAxis(defs, axisNamed(defs.axes, fields.key, 'key').key)
  const known = defs.axes.find(({ key }) => fold(key) === fold(fields.key))
  const axes = known
    ? defs.axes.map((axis) => (axis === known ? { ...known, ...fields, key: known.key } : axis))
    : [...defs.axes, fields]
  const edited = emotionDefsShape.parse({ ...defs, axes })
  // A stored file is read with such a value held to the limits, but an edit is refused.
  const { key, value, floor, ceil } = axisNamed(edited.axes, known?.key ?? fields.key, 'key')
  if (value < floor || value > ceil) throw refusal(({ emotion }) => emotion.faults.restOutside(key, value, floor, ceil))
  return edited
}

export const distillShape = object({
  rules: optional(emotionParts.rules),
  links: optional(emotionParts.links),
  events: optional(emotionParts.events),
  combos: optional(emotionParts.combos),
  replace: about('Each list that is given replaces the old one, rather than adding to it', optional(flag)),
})

const merged = <T>(old: readonly T[], added: readonly T[], identity: (item: T) => string): T[] => [
  ...new Map([...old, ...added].map((item) => [identity(item), item])).values(),
]

const targets = ({ deltas }: { deltas: readonly Move[] }): string =>
  deltas
    .map(({ axis }) => axis)
    .sort()
    .join()

/** Adds rules, links, events and combos. One that is given again, for the same axes, takes the old one's place. */
export function distill(defs: EmotionDefs, args: unknown): EmotionDefs {
  const { replace, ...lists } = distillShape.parse(args)
  if (Object.keys(lists).length === 0) throw refusal(({ emotion }) => emotion.faults.nothingGiven)
  const added = resolveAxes({ axes: defs.axes, rules: [], links: [], events: [], combos: [], ...lists })
  const old = { ...defs, ...(replace && Object.fromEntries(Object.keys(lists).map((part) => [part, []]))) }
  return emotionDefsShape.parse({
    axes: defs.axes,
    rules: merged(old.rules, added.rules, (rule) => `${targets(rule)} ${rule.pattern}`),
    events: merged(old.events, added.events, (event) => `${targets(event)} ${event.on}`),
    links: merged(old.links, added.links, ({ from, to }) => `${from} ${to}`),
    combos: merged(old.combos, added.combos, ({ when }) => JSON.stringify(when)),
  })
}

/** For an import: keeps every entry that can be used, and says of each other one, by its place, why not. */
export function salvageDefs(written: unknown): { defs: EmotionDefs; refused: Phrase[] } {
  if (!isRecord(written)) throw refusal(({ emotion }) => emotion.faults.isObject)
  let defs = emotionDefsShape.parse({})
  const refused: Phrase[] = []
  for (const part of ['axes', 'rules', 'events', 'links', 'combos'] as const) {
    const entries = written[part] ?? []
    if (!Array.isArray(entries)) throw invalid(part, ({ emotion }) => emotion.faults.isList)
    if (entries.length > MOST[part]) refused.push(phrase(({ emotion }) => emotion.faults.tooMany(part, MOST[part])))
    for (const [index, entry] of entries.slice(0, MOST[part]).entries()) {
      try {
        defs = resolveAxes({ ...defs, [part]: [...defs[part], ...emotionParts[part].parse([entry], part)] })
      } catch (error) {
        if (!(error instanceof InputError)) throw error
        refused.push(inEach((language) => error.phrase[language].replace(/\[\d+\]/, `[${index}]`)))
      }
    }
  }
  return { defs, refused }
}
