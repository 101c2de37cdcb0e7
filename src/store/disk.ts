/** File operations, and their failures in words for the user. */
import { randomBytes } from 'node:crypto'
import fs, { type FileHandle } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { InputError } from '../base/shape.js'
import { phrasesOf } from '../language/index.js'
import { DEFAULT_LANGUAGE, type Phrase, phraseOf } from '../language/phrase.js'

const SAY = phrasesOf((words) => words.storage.reading)
const CAUSES: Readonly<Record<string, Phrase>> = phrasesOf((words) => words.storage.causes)

export const PRIVATE_FILE = 0o600
export const PRIVATE_FOLDER = 0o700
export const MEGABYTE = 1024 * 1024

/** On Windows a virus scanner, an indexer or a reader holds a file for a moment. These are the waits, in ms. */
const WAITS_WHILE_HELD = [5, 10, 25, 50, 100, 200, 400]
const HELD = ['EPERM', 'EBUSY', 'EACCES']

export const codeOf = (error: unknown): string => String((error as NodeJS.ErrnoException | undefined)?.code ?? '')
export const isMissing = (error: unknown): boolean => ['ENOENT', 'ENOTDIR'].includes(codeOf(error))

/** Why something failed, in words for the user. */
export function whyOf(error: unknown): Phrase {
  if (error instanceof InputError) return error.phrase
  const cause = CAUSES[codeOf(error)]
  if (cause) return SAY.withCode(cause, codeOf(error))
  return phraseOf(error instanceof Error ? error.message : String(error))
}

export const causeOf = (error: unknown): string => whyOf(error)[DEFAULT_LANGUAGE]

/** For `catch`: rethrows any failure as an `InputError` that `say` words from its cause. */
export const refuseWith =
  (say: (why: Phrase) => Phrase) =>
  (error: unknown): never => {
    throw new InputError(say(whyOf(error)))
  }

/** Gives `undefined` where the file or folder is not there. */
export const ifThere = <R>(work: Promise<R>): Promise<R | undefined> =>
  work.catch((error) => (isMissing(error) ? undefined : Promise.reject(error)))

/** The paths in a folder whose names `accept` takes. None for a folder that is not there. */
export async function pathsIn(folder: string, accept = (_name: string) => true): Promise<string[]> {
  return ((await ifThere(fs.readdir(folder))) ?? []).filter(accept).map((name) => join(folder, name))
}

/** Opens a file for `work`, and closes it. A new file is private. */
export async function withOpen<R>(file: string, flags: string, work: (handle: FileHandle) => Promise<R>): Promise<R> {
  const handle = await fs.open(file, flags, PRIVATE_FILE)
  return work(handle).finally(() => handle.close())
}

type Content = string | Uint8Array | Generator<string>

/** Resolves once the disk has the content. */
export const writeSynced = (file: string, flags: string, content: Content): Promise<void> =>
  withOpen(file, flags, async (handle) => {
    const isWhole = typeof content === 'string' || content instanceof Uint8Array
    for (const chunk of isWhole ? [content] : content) await handle.writeFile(chunk)
    await handle.sync()
  })

async function retryWhileHeld(work: () => Promise<void>): Promise<void> {
  for (const wait of WAITS_WHILE_HELD) {
    try {
      return await work()
    } catch (error) {
      if (!HELD.includes(codeOf(error))) throw error
      await sleep(wait)
    }
  }
  return work()
}

export const move = (from: string, to: string): Promise<void> => retryWhileHeld(() => fs.rename(from, to))
export const remove = (file: string): Promise<void> => ifThere(retryWhileHeld(() => fs.unlink(file)))

export const tooLarge = (limit: number): InputError => new InputError(SAY.tooLarge(limit / MEGABYTE))
export const notAFile = (): InputError => new InputError(SAY.notAFile)

/** Refuses, with an `InputError` that does not name the file, what is not a plain file or is over `limit` bytes. */
export async function readBytes(file: string, limit: number): Promise<Buffer> {
  const stats = await fs.stat(file)
  if (!stats.isFile()) throw notAFile()
  if (stats.size > limit) throw tooLarge(limit)
  return fs.readFile(file)
}

/** UTF-8, with or without a BOM. */
export function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new InputError(SAY.notUtf8)
  }
}

/** Release 1.0 could store half of an emoji, and a model's API may refuse every request that holds one. */
const dropLoneSurrogates = (_key: string, value: unknown): unknown =>
  typeof value === 'string' ? value.replace(/\p{Surrogate}/gu, '') : value

/** V8 gives a position, or else quotes ten characters on each side. The quotation is dropped: it may hold a token. */
function syntaxFault(text: string, message: string): Phrase {
  const [quotation = '', isCut, around = ''] = /, (\.{3})?"(.*)"(?:\.{3})? is not valid JSON$/s.exec(message) ?? []
  const unexpected = /^Unexpected token '(.)'/s.exec(message)?.[1] ?? ''
  const position = quotation
    ? text.indexOf(around) + (isCut ? 10 : around.indexOf(unexpected))
    : Number(/position (\d+)/.exec(message)?.[1] ?? text.length)
  return SAY.notJson(text.slice(0, position).split('\n').length, message.replace(quotation, '').replace(/\s+/g, ' '))
}

export function parseJson(text: string): unknown {
  if (!text.trim()) throw new InputError(SAY.empty)
  try {
    // A reviver makes parsing several times slower, and in UTF-8 a surrogate can only be written as an escape.
    return JSON.parse(text, /\\ud[89a-f]/i.test(text) ? dropLoneSurrogates : undefined)
  } catch (error) {
    throw new InputError(syntaxFault(text, (error as Error).message))
  }
}

/** A reader sees the old content or the new, never a part. The folder is made if need be. */
export async function writeAtomically(file: string, content: Content): Promise<void> {
  await fs.mkdir(dirname(file), { recursive: true, mode: PRIVATE_FOLDER })
  const draft = `${file}.${randomBytes(6).toString('hex')}.tmp`
  try {
    await writeSynced(draft, 'wx', content)
    await move(draft, file)
  } catch (error) {
    await remove(draft).catch(() => {})
    throw error
  }
}
