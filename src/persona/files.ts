/** One persona's files in the user's folder: finding them, naming new ones, and saving them. */
import { basename, dirname, extname, join } from 'node:path'
import { InputError } from '../base/shape.js'
import { emotionDefsShape, personaDataShape } from '../engine/index.js'
import { fill } from '../language/phrase.js'
import { decode, parseJson, readBytes, remove, tooLarge, whyOf, writeAtomically } from '../store/disk.js'
import { findPersona, indexOf, keyOf } from './catalog.js'
import { MAX_FILE_BYTES, readProse } from './parse.js'
import { findPictures, MAX_PICTURE_BYTES } from './pictures.js'
import { SAYS } from './words.js'

/** Contents by what follows the id in the path: `.md`, `.json`, `.png`, `/stickers/困.png`. */
export type Files = ReadonlyMap<string, Buffer>

const MAX_ID_LENGTH = 40
const DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i
/** The text files, each with the check that the loader will make of it. */
const TEXTS = new Map<string, (bytes: Buffer) => unknown>([
  ['.md', (bytes) => readProse(decode(bytes))],
  ['.json', (bytes) => personaDataShape.parse(parseJson(decode(bytes)))],
  ['.emotions.json', (bytes) => emotionDefsShape.parse(parseJson(decode(bytes)))],
])
const PICTURE = /^(?:\/(?:stickers|photos)\/(.+))?\.(?:png|jpe?g|webp|gif|svg)$/i

export const isText = (ending: string): boolean => TEXTS.has(ending)
const isAvatar = (ending: string): boolean => PICTURE.test(ending) && ending.startsWith('.')

/** Whether it can name a file, and nothing more than that, on every system. */
export const isFileName = (name: string): boolean =>
  /^[^.\s]/.test(name) &&
  !/[/\\:*?"<>|\p{Cc}]|[. ]$/u.test(name) &&
  !DEVICE.test(name) &&
  Buffer.byteLength(name) <= 200

export const MAX_STICKER_NAME = 20

/** The model writes the name between brackets. */
export const isStickerName = (name: string): boolean =>
  isFileName(name) && !/[[\]【】〔〕{}]/.test(name) && [...name].length <= MAX_STICKER_NAME

/** Whether a persona can have a file with this ending. */
export function isEnding(ending: string): boolean {
  const picture = PICTURE.exec(ending)
  return isText(ending) || (picture !== null && (picture[1] === undefined || isFileName(picture[1])))
}

export const jsonFile = (data: unknown): Buffer => Buffer.from(`${JSON.stringify(data, null, 2)}\n`)

export const filesOf = (prose: string, data: object): Map<string, Buffer> =>
  new Map([
    ['.json', jsonFile(data)],
    ['.md', Buffer.from(`${prose}\n`)],
  ])

/** Throws what the loader would, before anything is saved. */
export function checkFiles(files: Files, id = ''): void {
  for (const [ending, bytes] of files) {
    try {
      if (isText(ending) && bytes.length > MAX_FILE_BYTES) throw tooLarge(MAX_FILE_BYTES)
      TEXTS.get(ending)?.(bytes)
    } catch (error) {
      throw new InputError(fill(SAYS.unusable, id + ending, whyOf(error)))
    }
  }
}

/** Paths by ending, the texts first. */
export async function pathsOf(folder: string, id: string): Promise<Map<string, string>> {
  const index = await indexOf([folder])
  const { avatar, stickers, photos } = await findPictures(id, index)
  return new Map([
    ...[...TEXTS.keys()].flatMap((ending) => (index.get(id + ending) ?? []).map((path) => [ending, path] as const)),
    ...(avatar ? [[extname(avatar).toLowerCase(), avatar] as const] : []),
    ...[...stickers.values(), ...photos.values()].map(
      (path) => [`/${keyOf(basename(dirname(path)))}/${basename(path)}`, path] as const,
    ),
  ])
}

/** Whatever may be the id of a persona with files in the folder, be it only a picture for a shipped one. */
export async function idsWithFiles(folder: string): Promise<string[]> {
  const stems = [...(await indexOf([folder])).keys()].map((name) => name.replace(/(?:\.emotions\.json|\.\w+)$/, ''))
  return [...new Set(stems)].filter((id) => isFileName(id) && id !== 'readme')
}

export const readOwn = (path: string): Promise<Buffer> => readBytes(path, MAX_PICTURE_BYTES)

/** The endings of `files` that are new to the folder, and the paths that saving them would replace. */
export async function compare(
  folder: string,
  id: string,
  files: Files,
): Promise<{ added: string[]; replaced: string[] }> {
  const paths = await pathsOf(folder, id)
  const avatar = [...paths].find(([ending]) => isAvatar(ending))?.[1]
  const added: string[] = []
  const replaced: string[] = []
  for (const [ending, bytes] of files) {
    const path = isAvatar(ending) ? avatar : [...paths].find(([known]) => keyOf(known) === keyOf(ending))?.[1]
    if (!path) added.push(ending)
    else if (!bytes.equals(await readOwn(path))) replaced.push(path)
  }
  return { added, replaced }
}

/** A name's letters and digits, so that it can choose no path. */
export function idFor(name: string): string {
  const words = keyOf(name.normalize('NFKC')).match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? ['role']
  const id = [...words.join('-')].slice(0, MAX_ID_LENGTH).join('').replace(/-$/, '')
  return DEVICE.test(id) || id === 'readme' ? `${id}-role` : id
}

/**
 * The first of `name`, `name-2` and so on that is free, holds these very files, or may be replaced. The id of a
 * shipped persona is never given. `folders`: the user's first.
 */
export async function placeFor(
  name: string,
  files: Files,
  folders: readonly string[],
  overwrite: boolean,
): Promise<string> {
  const [own = '', ...shipped] = folders
  for (let count = 1; ; count++) {
    const id = count > 1 ? `${idFor(name)}-${count}` : idFor(name)
    const holder = await findPersona(id, folders)
    if ((holder ?? id) !== id || (await findPersona(id, shipped))) continue
    const { added, replaced } = await compare(own, id, files)
    if (overwrite || (replaced.length === 0 && (holder === undefined || !added.some(isText)))) return id
  }
}

/** The prose goes last: it is what makes a persona, so a running host never finds half of a new one. */
export async function saveFiles(folder: string, id: string, files: Files): Promise<void> {
  const paths = await pathsOf(folder, id)
  for (const [ending, bytes] of [...files].sort(([a], [b]) => Number(a === '.md') - Number(b === '.md'))) {
    const known = [...paths].find(([other]) => keyOf(other) === keyOf(ending))?.[1]
    await writeAtomically(known ?? join(folder, id + ending), bytes)
    if (isAvatar(ending)) for (const [other, path] of paths) if (isAvatar(other) && other !== ending) await remove(path)
  }
}
