/** What a stored file holds: `{format, version, revision, label?}`, followed by the value's own fields. */
import fs from 'node:fs/promises'
import { InputError, isRecord, type Shape, ShapeError } from '../base/shape.js'
import type { Phrase } from '../language/phrase.js'
import { decode, ifThere, MEGABYTE, parseJson, readBytes, tooLarge } from './disk.js'
import { keepingUnknown } from './unknown-fields.js'

/** A state with 5,000 memories is about one megabyte, and under this with every one of them at its longest. */
export const MAX_STORED_BYTES = 256 * MEGABYTE
/** Enough of the file's start to include `revision`. */
const HEAD_BYTES = 96
/** A file with more bad parts than this is not worth mending. */
const MAX_MENDS = 30

export interface Format<T> {
  readonly format: string
  readonly version: number
  readonly shape: Shape<T>
  /** By the version that each starts from: turns its fields into those of the next. None where fields were only added. */
  readonly upgrades?: Readonly<Record<number, (fields: Record<string, unknown>) => Record<string, unknown>>>
  /** Indented, for a file that people edit. */
  readonly pretty?: boolean
}

export interface Saved<T> {
  readonly value: T
  /** Counts the saves. */
  readonly revision: number
  /** Whose file it is, where its name cannot say. */
  readonly label?: string
}

/** `reason` is given for a file with no header, which may be ours with a slip in it. */
export interface Foreign {
  readonly kind: 'foreign'
  readonly json: unknown
  readonly reason?: Phrase
}

export type Content<T> =
  | ({ readonly kind: 'ours'; readonly version: number } & Saved<T>)
  | { readonly kind: 'missing' }
  | { readonly kind: 'newer'; readonly version: number }
  | Foreign
  | { readonly kind: 'damaged'; readonly reason: Phrase; readonly fields?: Record<string, unknown> }

/** Refuses what could not be opened again. */
export function serialise<T>({ format, version, pretty }: Format<T>, { value, revision, label }: Saved<T>): Buffer {
  const bytes = Buffer.from(`${JSON.stringify({ format, version, revision, label, ...value }, null, pretty ? 2 : 0)}\n`)
  if (bytes.length > MAX_STORED_BYTES) throw tooLarge(MAX_STORED_BYTES)
  return bytes
}

/** The migration step: the fields of a file of `version`, as the present version has them. */
export function upgraded<T>(
  fields: Record<string, unknown>,
  version: number,
  format: Format<T>,
): Record<string, unknown> {
  let current = fields
  for (let from = Math.max(1, version); from < format.version; from++)
    current = format.upgrades?.[from]?.(current) ?? current
  return current
}

function classify<T>(json: unknown, expected: Format<T>): Content<T> {
  if (Array.isArray(json)) return { kind: 'foreign', json }
  if (!isRecord(json)) return { kind: 'damaged', reason: { zh: '内容不是一个对象', en: 'it does not hold an object' } }
  const { format, version: written, revision, label, ...given } = json
  const marked = format === expected.format
  // `version` alone proves nothing: other products number their files from 1 too.
  if (!marked && (format !== undefined || written !== undefined)) return { kind: 'foreign', json }
  const version = Number(written) || expected.version
  if (version > expected.version) return { kind: 'newer', version }
  const fields = upgraded(given, version, expected)
  try {
    return {
      kind: 'ours',
      version,
      // With no header, only an exact fit shows that a file is ours.
      value: (marked ? keepingUnknown(expected.shape) : expected.shape).parse(fields),
      revision: Number.isSafeInteger(revision) ? Number(revision) : 0,
      label: typeof label === 'string' ? label : undefined,
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    const reason = error.phrase
    return marked ? { kind: 'damaged', reason, fields } : { kind: 'foreign', json, reason }
  }
}

/** Rejects only when the disk does. A file with no header at all is ours if it fits the shape. */
export async function readContent<T>(file: string, format: Format<T>): Promise<Content<T>> {
  try {
    const bytes = await ifThere(readBytes(file, MAX_STORED_BYTES))
    return bytes ? classify(parseJson(decode(bytes)), format) : { kind: 'missing' }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return { kind: 'damaged', reason: error.phrase }
  }
}

const stamp = (size: number, modified: number, head: Buffer): string => `${size} ${modified} ${head.toString('latin1')}`

/**
 * Differs whenever the file does, and is empty for a missing one. Size and time give away an editor; the revision
 * gives away another process, which can save twice within one tick of the file system's clock.
 */
export async function stampOf(file: string): Promise<string> {
  const handle = await ifThere(fs.open(file, 'r'))
  if (!handle) return ''
  try {
    const head = Buffer.alloc(HEAD_BYTES)
    const [{ size, mtimeMs }] = await Promise.all([handle.stat(), handle.read(head, 0, HEAD_BYTES, 0)])
    return stamp(size, mtimeMs, head)
  } finally {
    await handle.close()
  }
}

/** Whether the file opens as `serialise` opens a compact one, which is known without reading the rest. */
export const opensAs = async <T>(file: string, { format }: Format<T>): Promise<boolean> =>
  (await stampOf(file)).includes(` {"format":"${format}",`)

/** What `stampOf` will give for `content`, written at `modified`. */
export const stampFor = (content: Buffer, modified: number): string =>
  stamp(content.length, modified, Buffer.concat([content], HEAD_BYTES))

/** Removes the list item that `path` leads into, or else the field at its end, or else the nearest one above. */
function cut(fields: Record<string, unknown>, path: string): string | undefined {
  const trail: { parent: object; key: string }[] = []
  let inner: unknown = fields
  for (const key of path.split(/[.[\]]+/)) {
    if (typeof inner !== 'object' || inner === null || !Object.hasOwn(inner, key)) break
    trail.push({ parent: inner, key })
    inner = Reflect.get(inner, key)
  }
  const found = trail.findLast(({ parent }) => Array.isArray(parent)) ?? trail.at(-1)
  if (!found) return undefined
  if (Array.isArray(found.parent)) found.parent.splice(Number(found.key), 1)
  else Reflect.deleteProperty(found.parent, found.key)
  return trail[0]?.key
}

/**
 * The last resort, so that one bad field does not cost years of memories: drops what the shape refuses, and takes
 * from `fresh` what it cannot do without.
 */
export function mend<T>(
  fields: Record<string, unknown>,
  shape: Shape<T>,
  fresh: T | undefined,
): { value: T; from: string[] } | undefined {
  const from = new Set<string>()
  for (let mends = 0; mends <= MAX_MENDS; mends++) {
    try {
      return { value: keepingUnknown(shape).parse(fields), from: [...from] }
    } catch (error) {
      if (!(error instanceof ShapeError)) return undefined
      const slice = cut(fields, error.path)
      if (slice === undefined) {
        if (!isRecord(fresh) || !Object.hasOwn(fresh, error.path)) return undefined
        fields[error.path] = fresh[error.path]
      }
      from.add(slice ?? error.path)
    }
  }
  return undefined
}
