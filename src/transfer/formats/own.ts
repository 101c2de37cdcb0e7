/** Our own export, and our own state file copied from elsewhere. */
import { InputError, list, object, optional, orElse, table, verbatim } from '../../base/shape.js'
import { STATE_FORMAT, STATE_VERSION, type State, stateShape } from '../../engine/index.js'
import type { Phrase } from '../../language/phrase.js'
import { DEFAULT_PERSONA } from '../../persona/catalog.js'
import { checkFiles, type Files, isEnding, isFileName, isText } from '../../persona/files.js'
import { keyOf } from '../../persona/folders.js'
import { MEGABYTE, whyOf } from '../../store/disk.js'
import { upgraded } from '../../store/document.js'
import { type Preferences, preferencesShape } from '../../store/preferences.js'
import { isPlace, stateFormat } from '../../store/states.js'
import { keepingUnknown } from '../../store/unknown-fields.js'
import { linesOf, listing, REFUSED, REPORT, someOf } from '../report.js'
import { type Fields, fieldsOf, itemsOf, numberOf, textOf } from './json.js'

export const EXPORT_FORMAT = 'dsh-persona-mianmian/export'
/** 2 added `states`, `personas`, `settings` and `calendar` to the one role that 1 held. */
export const EXPORT_VERSION = 2
/** Half of the longest text that Node can hold. */
export const MAX_EXPORT_BYTES = 256 * MEGABYTE

const HEADER = ['format', 'version', 'revision', 'label']

/** A persona's files by ending: text as it is, pictures in base64. */
const packedShape = table(verbatim, 10_000)

const contentsShape = object(
  {
    id: verbatim,
    files: orElse(packedShape, {}),
    personas: orElse(table(packedShape, 10_000), {}),
    settings: optional(keepingUnknown(preferencesShape)),
    calendar: optional(verbatim),
    leftOut: orElse(list(verbatim, 100_000), []),
  },
  { open: true },
)

export interface Backup {
  /** The role that was in use, and its state. */
  readonly id: string
  readonly state: State
  /** `place` is the path within the state folder. */
  readonly others: readonly { place: string; label?: string; state: State }[]
  /** By id. */
  readonly personas: ReadonlyMap<string, Files>
  readonly settings?: Preferences
  readonly calendar?: string
  readonly dropped: Phrase[]
}

const formatOf = (fields: Fields): string => textOf(fields.get('format')).toLowerCase()

export const isOwn = (fields: Fields): boolean => [EXPORT_FORMAT, STATE_FORMAT].includes(formatOf(fields))

/** Whether a file's first characters are those of an export or a state. */
export const opensAsOwn = (head: string): boolean => /^\s*\{\s*"format"\s*:\s*"dsh-persona-mianmian[/"]/i.test(head)

/** Drops the settings that must stay on their machine: the data folder, and phone settings and tokens. */
export const withoutLocal = (overrides: Preferences['overrides']): Preferences['overrides'] =>
  Object.fromEntries(
    Object.entries(overrides).filter(([key]) => !/^(?:statedir|telegram|wechat)|token/.test(keyOf(key))),
  )

function versionOf(fields: Fields, known: number): number {
  const version = numberOf(fields.get('version')) ?? known
  if (version > known) throw new InputError(REFUSED.newer(version, known))
  return version
}

export const withHeader = (state: State): object => ({ format: STATE_FORMAT, version: STATE_VERSION, ...state })

export function stateIn(json: unknown, path: string): State {
  const version = versionOf(fieldsOf(json), STATE_VERSION)
  const fields = Object.fromEntries(Object.entries(json ?? {}).filter(([key]) => !HEADER.includes(keyOf(key))))
  return keepingUnknown(stateShape).parse(upgraded(fields, version, stateFormat), path)
}

function otherStateIn(written: Fields, index: number): Backup['others'][number] {
  const [place, label] = [textOf(written.get('place')), written.get('label')]
  if (!isPlace(place)) throw new InputError(REFUSED.badPlace(someOf([place])))
  const state = stateIn(written.get('state'), `states[${index}]`)
  return { place, label: typeof label === 'string' ? label : undefined, state }
}

function unpackFiles(id: string, packed: Readonly<Record<string, string>>, dropped: Phrase[]): Files {
  if (!(isFileName(id) && id === keyOf(id))) throw new InputError(REFUSED.badId(someOf([id])))
  const files = new Map<string, Buffer>()
  for (const [ending, content] of Object.entries(packed).filter(([ending]) => isEnding(ending))) {
    const bytes = Buffer.from(content, isText(ending) ? 'utf8' : 'base64')
    try {
      checkFiles(new Map([[ending, bytes]]), id)
      files.set(ending, bytes)
    } catch (error) {
      // A file that was broken when it was exported must not stand between the user and their memories.
      dropped.push(whyOf(error))
    }
  }
  const foreign = Object.keys(packed).filter((ending) => !isEnding(ending))
  if (foreign.length > 0) dropped.push(REPORT.notOfPersona(someOf(foreign)))
  return files
}

export function readOwnFormat(json: unknown): Backup {
  const fields = fieldsOf(json)
  const dropped: Phrase[] = []
  if (formatOf(fields) === STATE_FORMAT) {
    const id = textOf(fields.get('label')) || DEFAULT_PERSONA
    return { id, state: stateIn(json, 'state'), others: [], personas: new Map(), dropped }
  }
  versionOf(fields, EXPORT_VERSION)
  const { id, files, personas, settings, calendar, leftOut } = contentsShape.parse(json)
  const packed = [...Object.entries(personas), [id, files] as const].filter(([, some]) => Object.keys(some).length > 0)
  return {
    id,
    personas: new Map(packed.map(([whose, some]) => [whose, unpackFiles(whose, some, dropped)])),
    state: stateIn(fields.get('state'), 'state'),
    others: itemsOf(fields.get('states')).map((kept, index) => otherStateIn(fieldsOf(kept), index)),
    settings: settings && { ...settings, overrides: withoutLocal(settings.overrides) },
    calendar,
    dropped: linesOf(...dropped, listing(REPORT.notPacked, leftOut)),
  }
}
