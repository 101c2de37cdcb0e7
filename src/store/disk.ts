/** The file operations that state and personas share. */
import { randomBytes } from 'node:crypto'
import fs from 'node:fs/promises'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { InputError } from '../base/shape.js'
import { fill, type Phrase, phraseOf } from '../language/phrase.js'

export const PRIVATE_FILE = 0o600
export const PRIVATE_FOLDER = 0o700
export const MEGABYTE = 1024 * 1024

/** On Windows a virus scanner, an indexer or a reader holds a file for a moment. These are the waits, in ms. */
const WAITS_WHILE_HELD = [5, 10, 25, 50, 100, 200, 400]
const HELD = ['EPERM', 'EBUSY', 'EACCES']

const NOT_A_FOLDER = { zh: '路径里有一段不是文件夹', en: 'part of the path is not a folder' }
const CAUSES: Readonly<Record<string, Phrase>> = {
  ENOSPC: { zh: '磁盘已满', en: 'the disk is full' },
  EDQUOT: { zh: '磁盘配额已用完', en: 'the disk quota is used up' },
  EFBIG: { zh: '文件超过了系统允许的大小', en: 'the file is larger than the system allows' },
  EROFS: { zh: '磁盘是只读的', en: 'the disk is read-only' },
  EACCES: { zh: '没有权限', en: 'permission is denied' },
  EPERM: { zh: '没有权限，或文件被别的程序占用', en: 'permission is denied, or another program holds the file' },
  EBUSY: { zh: '文件被别的程序占用', en: 'another program holds the file' },
  ENOENT: { zh: '文件或文件夹不存在', en: 'there is no such file or folder' },
  ENOTDIR: NOT_A_FOLDER,
  EEXIST: NOT_A_FOLDER,
  EISDIR: { zh: '这是文件夹，不是文件', en: 'this is a folder, not a file' },
}

export const codeOf = (error: unknown): string => String((error as NodeJS.ErrnoException | undefined)?.code ?? '')
export const isMissing = (error: unknown): boolean => ['ENOENT', 'ENOTDIR'].includes(codeOf(error))

/** Why something failed, in words for the user. */
export function whyOf(error: unknown): Phrase {
  if (error instanceof InputError) return error.phrase
  const cause = CAUSES[codeOf(error)]
  if (cause) return fill({ zh: '%s，%s', en: '%s, %s' }, cause, codeOf(error))
  return phraseOf(error instanceof Error ? error.message : String(error))
}

export const causeOf = (error: unknown): string => whyOf(error).zh

/** Gives `undefined` where the file or folder is not there. */
export async function ifThere<R>(work: Promise<R>): Promise<R | undefined> {
  try {
    return await work
  } catch (error) {
    if (isMissing(error)) return undefined
    throw error
  }
}

/** None for a folder that is not there. */
export const namesIn = async (folder: string): Promise<string[]> => (await ifThere(fs.readdir(folder))) ?? []

async function patiently(work: () => Promise<void>): Promise<void> {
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

export const move = (from: string, to: string): Promise<void> => patiently(() => fs.rename(from, to))
export const remove = (file: string): Promise<void> => ifThere(patiently(() => fs.unlink(file)))

export const tooLarge = (limit: number): InputError =>
  new InputError(fill({ zh: '文件太大，最多 %s MB', en: 'the file is too large: %s MB at most' }, limit / MEGABYTE))

export const notAFile = (): InputError => new InputError({ zh: '不是普通文件', en: 'this is not a plain file' })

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
    throw new InputError({
      zh: '不是完整的 UTF-8 文本，请在编辑器里另存为 UTF-8',
      en: 'this is not complete UTF-8 text. Save it as UTF-8 in your editor',
    })
  }
}

/** Half of an emoji, which release 1.0 could store. A model's API may refuse every request that holds one. */
const withoutHalves = (_key: string, value: unknown): unknown =>
  typeof value === 'string' ? value.replace(/\p{Surrogate}/gu, '') : value

export function parseJson(text: string): unknown {
  if (!text.trim()) throw new InputError({ zh: '文件是空的', en: 'the file is empty' })
  try {
    // In UTF-8 a half can only be written as an escape, and a reviver makes parsing several times slower.
    return JSON.parse(text, /\\ud[89a-f]/i.test(text) ? withoutHalves : undefined)
  } catch (error) {
    const message = (error as Error).message.replace(/\s+/g, ' ')
    const position = /position (\d+)/.exec(message)?.[1]
    const line = position && text.slice(0, Number(position)).split('\n').length
    throw new InputError({
      zh: `${line ? `第 ${line} 行附近` : ''}不是有效的 JSON，请检查逗号、引号和括号，也不能写注释（${message}）`,
      en: `not valid JSON${line ? ` near line ${line}` : ''}. Check the commas, quotes and brackets; comments are not allowed (${message})`,
    })
  }
}

/** A reader sees the old content or the new, never a part. The folder is made if need be. */
export async function writeAtomically(file: string, content: string | Uint8Array): Promise<void> {
  await fs.mkdir(dirname(file), { recursive: true, mode: PRIVATE_FOLDER })
  const draft = `${file}.${randomBytes(6).toString('hex')}.tmp`
  try {
    const handle = await fs.open(draft, 'wx', PRIVATE_FILE)
    try {
      await handle.writeFile(content)
      await handle.sync()
    } finally {
      await handle.close()
    }
    await move(draft, file)
  } catch (error) {
    await remove(draft).catch(() => {})
    throw error
  }
}
