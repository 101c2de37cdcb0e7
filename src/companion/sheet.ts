/** A character as the page's form holds it, and what an edited form changes in the character's files. */
import { isDeepStrictEqual } from 'node:util'
import {
  type Infer,
  isRecord,
  list,
  loosely,
  number,
  object,
  oneOf,
  optional,
  scalar,
  verbatim,
} from '../base/shape.js'
import type { Persona } from '../engine/index.js'
import { LANGUAGES } from '../language/phrase.js'
import type { PersonaEdit } from '../persona/editor.js'
import { REFUSALS } from './arguments.js'
import { type Blueprint, blueprintShape, emotionsOf } from './blueprint.js'

/** The affection at which each way of knowing the user begins. Past the highest base, the rest is dynamics. */
const STARTS = { stranger: 0, acquaintance: 25, friend: 55, close: 78, devoted: 100 }
const HIGHEST_BASE = 85
const MOST_ITEMS = 10_000

/** A form may be half filled in, so its parts are checked only when it is saved. They keep the fields that it hides. */
const unchecked = <T>() =>
  scalar(REFUSALS.anObject, { type: 'object' }, (value) => (isRecord(value) ? (value as T) : undefined))
const items = <T>() => list(unchecked<T>(), MOST_ITEMS)

/** Fields are named and nested as in `<id>.json`, so the path of an error is also that of a control. */
export const sheetShape = object({
  name: verbatim,
  description: verbatim,
  language: oneOf(LANGUAGES),
  prose: verbatim,
  greeting: optional(verbatim),
  temper: number(),
  energy: number(),
  play: number(),
  relationship: object({ kind: blueprintShape.fields.kind, role: optional(verbatim) }),
  start: blueprintShape.fields.start,
  routine: unchecked<Persona['routine']>(),
  lore: items<{ keys: readonly string[]; content: string; constant?: boolean }>(),
  errands: items<Persona['errands'][number]>(),
  life: object({
    moments: items<Persona['life']['moments'][number]>(),
    stories: items<Persona['life']['stories'][number]>(),
  }),
  /** Emotions to add. Those that are saved are edited on their own tab. */
  emotions: items<Blueprint['emotions'][number]>(),
})

export type Sheet = Infer<typeof sheetShape>

export function sheetOf(persona: Persona): Sheet {
  const { name, description = '', language, prose, greeting, temper, energy, play, routine, lore, errands } = persona
  const { kind, role, base, dynamics } = persona.relationship
  const { moments, stories } = persona.life
  const distance = ([, affection]: [string, number]): number => Math.abs(affection - base - dynamics)
  const start = Object.entries(STARTS).sort((a, b) => distance(a) - distance(b))[0]?.[0]
  const parts = {
    relationship: { kind, role },
    start,
    routine,
    lore,
    errands,
    life: { moments, stories },
    emotions: [],
  }
  return sheetShape.parse({ name, description, language, prose, greeting, temper, energy, play, ...parts })
}

/** The form gives a list as lines, some of which may be blank. */
function withoutBlanks(value: unknown): unknown {
  if (Array.isArray(value)) return value.filter((item) => typeof item !== 'string' || item.trim()).map(withoutBlanks)
  if (!isRecord(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withoutBlanks(part)]))
}

type Start = Pick<Persona['relationship'], 'base' | 'dynamics'>

function startOf({ start }: Sheet): Start {
  const base = Math.min(STARTS[start], HIGHEST_BASE)
  return { base, dynamics: STARTS[start] - base }
}

/** The sheet's fields of `<id>.json`. */
function dataOf({ prose, emotions, start, ...fields }: Sheet, { base, dynamics }: Start): Record<string, unknown> {
  const relationship = { ...fields.relationship, base, dynamics }
  return withoutBlanks({ ...fields, relationship }) as Record<string, unknown>
}

const addedEmotions = ({ emotions }: Sheet) =>
  emotionsOf(blueprintShape.fields.emotions.parse(withoutBlanks(emotions), 'emotions'))

/** The files of a new character. */
export const filesFor = (sheet: Sheet) => ({
  prose: sheet.prose,
  data: { ...dataOf(sheet, startOf(sheet)), emotions: addedEmotions(sheet) },
})

/** One value: as the file has it, as a form would show that, as the form showed it at first, and as it was edited. */
type Versions = Record<'written' | 'current' | 'was' | 'now', unknown>

const partOf = (whole: unknown, name: string): unknown =>
  isRecord(whole) && Object.hasOwn(whole, name) ? whole[name] : undefined

/** What the file should hold: `written`, with only what was edited replaced. */
function merged({ written, current, was, now }: Versions, onConflict: () => void): unknown {
  if (isDeepStrictEqual(was, now) || isDeepStrictEqual(current, now)) return written
  if (isRecord(now)) {
    const fields = new Map(Object.entries(isRecord(written) ? written : {}))
    for (const name of Object.keys({ ...(isRecord(was) && was), ...now })) {
      // A file may name a field in any letter case.
      const key = [...fields.keys()].find((known) => loosely(known) === loosely(name)) ?? name
      const parts = { current: partOf(current, name), was: partOf(was, name), now: partOf(now, name) }
      fields.set(key, merged({ written: fields.get(key), ...parts }, onConflict))
    }
    return Object.fromEntries(fields)
  }
  if (!isDeepStrictEqual(was, current)) onConflict()
  if (!Array.isArray(now) || !Array.isArray(current) || !Array.isArray(written)) return now
  const untouched = new Map(current.map((item, index) => [JSON.stringify(item), written[index]]))
  return now.map((item) => untouched.get(JSON.stringify(item)) ?? item)
}

/**
 * What to save for a form that went from `was` to `now`. `written` is the content of the persona's JSON file.
 * `onConflict` is called for a field that was edited both here and, since the form opened, elsewhere.
 */
export function editOf(
  was: Sheet,
  now: Sheet,
  persona: Persona,
  written: unknown,
  onConflict: () => void,
): PersonaEdit {
  // The form shows only the nearest of its few starts, so the file's own numbers stand until another is chosen.
  const own = persona.relationship
  const versions = {
    current: dataOf(sheetOf(persona), own),
    was: dataOf(was, own),
    now: dataOf(now, now.start === was.start ? own : startOf(now)),
  }
  const data = merged({ written, ...versions }, onConflict)
  const prose = merged({ written: undefined, current: persona.prose, was: was.prose, now: now.prose }, onConflict)
  const { axes, rules } = addedEmotions(now)
  const known = persona.emotions
  return {
    ...(data !== written && { data }),
    cleared: (['description', 'greeting'] as const).filter((field) => was[field] && !now[field]?.trim()),
    ...(prose !== undefined && { prose: now.prose }),
    ...(axes.length > 0 && {
      emotions: { ...known, axes: [...known.axes, ...axes], rules: [...known.rules, ...rules] },
    }),
  }
}
