/** dsh-emotion's `emotions.json` and `emotion-state.json`. */
import { isDeepStrictEqual } from 'node:util'
import { InputError, isRecord } from '../../base/shape.js'
import {
  distill,
  type EmotionDefs,
  editAxis,
  emotionParts,
  findAxis,
  type Scene,
  type State,
  salvageDefs,
  setEmotions,
} from '../../engine/index.js'
import { joined, phrase } from '../../language/index.js'
import type { Phrase } from '../../language/phrase.js'
import { EMOTIONS, linesOf, listing, REFUSED, REPORT, type Report, someOf } from '../report.js'
import { type Fields, fieldsOf, numberOf, othersIn, timeOf } from './json.js'

const PARTS = ['axes', 'rules', 'events', 'links', 'combos'] as const

/** Entries lose the fields that we do not have, such as a comment, rather than being refused for them. */
function withKnownFields(part: (typeof PARTS)[number], entries: unknown, unknown: string[]): unknown {
  if (!Array.isArray(entries)) return entries
  const names = Object.keys((emotionParts[part].schema.items as { properties: object }).properties)
  return entries.map((entry) => {
    if (!isRecord(entry)) return entry
    const fields = fieldsOf(entry)
    for (const key of othersIn(fields, names)) unknown.push(`${part}.${key}`)
    return Object.fromEntries([...fields].filter(([key]) => names.includes(key)))
  })
}

export type Definitions = Report & { defs: EmotionDefs }

export function readDefinitions(fields: Fields): Definitions {
  const unknown = othersIn(fields, [...PARTS, 'version'])
  const { defs, refused } = salvageDefs(
    Object.fromEntries(PARTS.map((part) => [part, withKnownFields(part, fields.get(part), unknown)])),
  )
  if (defs.axes.length === 0) throw new InputError(joined([REFUSED.noAxes, ...refused.slice(0, 1)], 'colon'))
  return {
    defs,
    taken: PARTS.filter((part) => defs[part].length > 0).map((part) => EMOTIONS[part](defs[part].length)),
    dropped: linesOf(...refused, listing(REPORT.unknownFields, unknown)),
  }
}

/** Adds to what a persona has. `replaced` names what had to give way: an axis of the same key, say. */
export function mergeDefinitions(had: EmotionDefs, added: EmotionDefs): { defs: EmotionDefs; replaced: Phrase[] } {
  const { axes, ...lists } = added
  const defs = distill(axes.reduce(editAxis, had), lists)
  const lost = <T>(before: readonly T[], after: readonly T[]): T[] =>
    before.filter((entry) => !after.some((other) => isDeepStrictEqual(entry, other)))
  const others = PARTS.slice(1).flatMap((part) => {
    const { length } = lost<unknown>(had[part], defs[part])
    return length > 0 ? [EMOTIONS[part](length)] : []
  })
  const names = lost(had.axes, defs.axes).map(({ key, zh }) => phrase((words) => zh + words.punctuation.aside(key)))
  return { defs, replaced: [...names, ...others] }
}

/** Sets the levels as of the file's `lastTick`, so that they drift on from then. */
export function withLevels(state: State, fields: Fields, scene: Scene): Report & { state: State } {
  const values: Record<string, number> = {}
  const undefinedAxes: string[] = []
  const unreadable: string[] = []
  for (const [written, level] of fieldsOf(fields.get('axes'))) {
    const axis = findAxis(scene.persona.emotions.axes, written.slice(0, 100))
    const value = numberOf(level)
    if (!axis) undefinedAxes.push(written)
    else if (value === undefined || value < 0 || value > 100) unreadable.push(written)
    else values[axis.key] = value
  }
  const dropped = linesOf(
    listing(EMOTIONS.undefinedAxes, undefinedAxes),
    unreadable.length > 0 && REPORT.outOfRange(someOf(unreadable), 0, 100),
  )
  if (Object.keys(values).length === 0) throw new InputError(joined([REFUSED.noLevels, ...dropped], 'stop'))
  const emotions = setEmotions(state.emotions, values, scene, timeOf(fields.get('lasttick'), scene.at))
  return { state: { ...state, emotions }, taken: [EMOTIONS.levels(someOf(Object.keys(values)))], dropped }
}
