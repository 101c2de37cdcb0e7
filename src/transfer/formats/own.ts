/** Our own export, and our own state file copied from elsewhere. */
import { InputError, list, object, orElse, table, verbatim } from '../../base/shape.js'
import { STATE_FORMAT, STATE_VERSION, type State, stateShape } from '../../engine/index.js'
import { keepingUnknown } from '../../store/unknown-fields.js'
import { type Fields, fieldsOf, numberOf, wordsOf } from './json.js'

export const EXPORT_FORMAT = 'dsh-persona-mianmian/export'
export const EXPORT_VERSION = 1

const HEADER = ['format', 'version', 'revision', 'label']

const contentsShape = object(
  { id: verbatim, files: orElse(table(verbatim, 10_000), {}), leftOut: orElse(list(verbatim, 100_000), []) },
  { open: true },
)

export interface Own {
  readonly id: string
  readonly state: State
  /** The persona's files by what follows the id in their paths: text as it is, pictures in base64. Unchecked. */
  readonly files: Readonly<Record<string, string>>
  /** The files that did not fit into the export. */
  readonly leftOut: readonly string[]
}

const formatOf = (fields: Fields): string => wordsOf(fields.get('format')).toLowerCase()

export const isOwn = (fields: Fields): boolean => [EXPORT_FORMAT, STATE_FORMAT].includes(formatOf(fields))

function checkVersion(fields: Fields, known: number): void {
  const version = numberOf(fields.get('version')) ?? known
  if (version > known) throw new InputError(`它是更新的版本写的（格式 ${version}，这一版只认到 ${known}），请先升级`)
}

function stateIn(fields: Fields): State {
  checkVersion(fields, STATE_VERSION)
  return keepingUnknown(stateShape).parse(
    Object.fromEntries([...fields].filter(([key]) => !HEADER.includes(key))),
    'state',
  )
}

export function readOwnFormat(fields: Fields): Own {
  if (formatOf(fields) === STATE_FORMAT)
    return { id: wordsOf(fields.get('label')) || 'default', state: stateIn(fields), files: {}, leftOut: [] }
  checkVersion(fields, EXPORT_VERSION)
  return { ...contentsShape.parse(Object.fromEntries(fields)), state: stateIn(fieldsOf(fields.get('state'))) }
}
