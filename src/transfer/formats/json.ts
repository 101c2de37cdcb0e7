/** JSON that another program or a person wrote: bounded before it is parsed, and read without trusting its types. */
import { isDeepStrictEqual } from 'node:util'
import { InputError, isRecord } from '../../base/shape.js'
import { decode, MEGABYTE, parseJson, whyOf } from '../../store/disk.js'
import { REFUSED } from '../report.js'

export const MAX_IMPORT_BYTES = 32 * MEGABYTE
/** Real cards nest about ten deep and hold a few thousand objects. */
const MAX_DEPTH = 64
const MAX_ITEMS = 1_000_000
/** Objects and lists take far more memory than their text. The largest export has about 1,500,000. */
const MAX_OBJECTS = 2_000_000
const MAX_FIELDS = 10_000
/** A time before this is a placeholder, or is not in milliseconds. */
const EARLIEST = Date.UTC(2000, 0)

/** Refuses what would be slow to parse, and says whether every bracket and quotation is closed. */
function checkSize(text: string, mostItems: number, mostObjects: number): boolean {
  let depth = 0
  let items = 0
  let objects = 0
  let quoted = false
  for (let at = 0; at < text.length; at++) {
    const mark = text[at]
    if (mark === '"') quoted = !quoted
    else if (quoted) at += mark === '\\' ? 1 : 0
    else if (mark === '}' || mark === ']') depth--
    else if (mark === '{' || mark === '[' || mark === ',') {
      if (mark !== ',' && ++depth > MAX_DEPTH) throw new InputError(REFUSED.tooDeep(MAX_DEPTH))
      if (mark !== ',' && ++objects > mostObjects) throw new InputError(REFUSED.tooManyObjects(mostObjects))
      if (++items > mostItems) throw new InputError(REFUSED.tooManyItems(mostItems))
    }
  }
  return depth <= 0 && !quoted
}

export function readJson(bytes: Buffer, mostItems = MAX_ITEMS, mostObjects = MAX_OBJECTS): unknown {
  const isClosed = checkSize(bytes.toString('latin1'), mostItems, mostObjects)
  try {
    return parseJson(decode(bytes))
  } catch (error) {
    throw isClosed ? error : new InputError(REFUSED.cutShort(whyOf(error)))
  }
}

/** An object's fields by their lower-case names. Anything else has none. */
export type Fields = ReadonlyMap<string, unknown>

export function fieldsOf(value: unknown): Fields {
  if (!isRecord(value)) return new Map()
  const keys = Object.keys(value)
  if (keys.length > MAX_FIELDS) throw new InputError(REFUSED.tooManyFields(MAX_FIELDS))
  return new Map(keys.map((key) => [key.trim().toLowerCase(), value[key]]))
}

/** Gives fields their usual names. `usual` maps another program's name to ours, and a field that has content wins. */
export function renamed(fields: Fields, usual: Readonly<Record<string, string>>): Fields {
  const result = new Map(fields)
  for (const [other, name] of Object.entries(usual)) {
    if (fields.has(other) && !hasContent(result.get(name))) result.set(name, fields.get(other))
    if (isDeepStrictEqual(result.get(name), fields.get(other))) result.delete(other)
  }
  return result
}

export const itemsOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : [])

/** Text with plain line ends and no control characters; empty for anything else. */
export const textOf = (value: unknown): string =>
  typeof value === 'string'
    ? value
        .replace(/\r\n?/g, '\n')
        .replace(/[^\P{Cc}\n\t]/gu, '')
        .trim()
    : ''

export function numberOf(value: unknown): number | undefined {
  const number = typeof value === 'string' && value.trim() ? Number(value) : value
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined
}

export function flagOf(value: unknown): boolean | undefined {
  const word = typeof value === 'object' ? '' : String(value).trim().toLowerCase()
  return word === 'true' || word === '1' ? true : word === 'false' || word === '0' ? false : undefined
}

/** Epoch milliseconds or an ISO time. A time after `now` gives `now`. */
export function timeOf(value: unknown, now: number): number | undefined {
  const at = numberOf(value) ?? Date.parse(textOf(value))
  return at > EARLIEST ? Math.min(at, now) : undefined
}

/** Whether leaving it out would lose anything. */
export const hasContent = (value: unknown): boolean =>
  typeof value === 'object' && value !== null
    ? Object.values(value).some(hasContent)
    : typeof value === 'string'
      ? value.trim() !== ''
      : Boolean(value)

/** The names of the fields that hold something and are not among the `known`. */
export const othersIn = (fields: Fields, known: readonly string[]): string[] =>
  [...fields].filter(([key, value]) => !known.includes(key) && hasContent(value)).map(([key]) => key)
