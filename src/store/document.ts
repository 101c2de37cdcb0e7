/** Reads and writes what a stored file holds: `{format, version, revision, label?}`, then the value's own fields. */
import { InputError, isRecord, type Shape } from '../base/shape.js'
import { phrase } from '../language/index.js'
import type { Phrase } from '../language/phrase.js'
import { decode, ifThere, MEGABYTE, parseJson, readBytes, tooLarge, withOpen } from './disk.js'
import { keepingUnknown } from './unknown-fields.js'

/** Far above a real state: one with 5,000 memories takes about a megabyte. */
export const MAX_STORED_BYTES = 256 * MEGABYTE
/** Enough of the file's start to include `revision`. */
const HEAD_BYTES = 96

export type JsonObject = Record<string, unknown>

export interface Format<T> {
  readonly format: string
  readonly version: number
  readonly shape: Shape<T>
  /** `upgrades[n]` turns the fields of version n into those of n + 1. None is needed where fields were only added. */
  readonly upgrades?: Readonly<Record<number, (fields: JsonObject) => JsonObject>>
  /** Indented, for a file that people edit. */
  readonly pretty?: boolean
}

export interface Saved<T> {
  readonly value: T
  /** Counts the saves. */
  readonly revision: number
  /** The character's id as it was given, which the file's name does not keep. */
  readonly label?: string
}

export type Content<T> =
  | ({ readonly kind: 'ours'; readonly version: number } & Saved<T>)
  | { readonly kind: 'missing' }
  | { readonly kind: 'newer'; readonly version: number }
  // Another product's file. With a `reason` it has no header, and may be ours with a mistake in it.
  | { readonly kind: 'foreign'; readonly json: unknown; readonly reason?: Phrase }
  | { readonly kind: 'damaged'; readonly reason: Phrase; readonly fields?: JsonObject }

/** Throws for a value that would be too large to read back. */
export function serialise<T>({ format, version, pretty }: Format<T>, { value, revision, label }: Saved<T>): Buffer {
  const bytes = Buffer.from(`${JSON.stringify({ format, version, revision, label, ...value }, null, pretty ? 2 : 0)}\n`)
  if (bytes.length > MAX_STORED_BYTES) throw tooLarge(MAX_STORED_BYTES)
  return bytes
}

/** Migrates the fields of a file of `version` to the present one. */
export function upgraded<T>(fields: JsonObject, version: number, format: Format<T>): JsonObject {
  let current = fields
  for (let from = Math.max(1, version); from < format.version; from++)
    current = format.upgrades?.[from]?.(current) ?? current
  return current
}

function classify<T>(json: unknown, expected: Format<T>): Content<T> {
  if (Array.isArray(json)) return { kind: 'foreign', json }
  if (!isRecord(json)) return { kind: 'damaged', reason: phrase((words) => words.storage.reading.notAnObject) }
  const { format, version: written, revision, label, ...given } = json
  const hasHeader = format === expected.format
  // `version` alone proves nothing: other products number their files from 1 too.
  if (!hasHeader && (format !== undefined || written !== undefined)) return { kind: 'foreign', json }
  const version = Number(written) || expected.version
  if (version > expected.version) return { kind: 'newer', version }
  const fields = upgraded(given, version, expected)
  try {
    return {
      kind: 'ours',
      version,
      // With no header, only an exact fit shows that a file is ours.
      value: (hasHeader ? keepingUnknown(expected.shape) : expected.shape).parse(fields),
      revision: Number.isSafeInteger(revision) ? Number(revision) : 0,
      label: typeof label === 'string' ? label : undefined,
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    const reason = error.phrase
    return hasHeader ? { kind: 'damaged', reason, fields } : { kind: 'foreign', json, reason }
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
 * A cheap fingerprint of a file, empty for a missing one. Size and time show an editor's change. The revision shows
 * another process's, since that can save twice within one tick of the file system's clock.
 */
export async function stampOf(file: string): Promise<string> {
  const reading = withOpen(file, 'r', async (handle) => {
    const head = Buffer.alloc(HEAD_BYTES)
    const [{ size, mtimeMs }] = await Promise.all([handle.stat(), handle.read(head, 0, HEAD_BYTES, 0)])
    return stamp(size, mtimeMs, head)
  })
  return (await ifThere(reading)) ?? ''
}

/** Whether the file starts with this format's compact header. Reads nothing more. */
export const hasHeaderOf = async <T>(file: string, { format }: Format<T>): Promise<boolean> =>
  (await stampOf(file)).includes(` {"format":"${format}",`)

/** What `stampOf` will give for `content`, written at `modified`. */
export const stampFor = (content: Buffer, modified: number): string =>
  stamp(content.length, modified, Buffer.concat([content], HEAD_BYTES))
