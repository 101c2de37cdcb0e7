/** One persona's files in the user's folder: finding them, naming new ones, and saving them. */
import { basename, dirname, extname, join } from 'node:path'
import { InputError } from '../base/shape.js'
import { phrasesOf } from '../language/index.js'
import { decode, readBytes, refuseWith, remove, tooLarge, whyOf, writeAtomically } from '../store/disk.js'
import { findPersona } from './catalog.js'
import { ENDINGS, indexFolders, keyOf, ownFolder, personaFolders, SHIPPED_PERSONAS } from './folders.js'
import { PARSERS } from './load.js'
import { findPictures, MAX_PICTURE_BYTES } from './pictures.js'
import { MAX_FILE_BYTES, readProse } from './prose.js'

const SAY = phrasesOf((words) => words.personaFiles)

/** Contents by ending, which is what follows the id in the path: `.md`, `.json`, `.png`, `/stickers/困.png`. */
export type Files = ReadonlyMap<string, Buffer>

const MAX_ID_LENGTH = 40
/** The names that Windows reserves. */
const DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i
/** The text files, each with the check that the loader will make of it. */
const TEXTS = new Map<string, (content: string) => unknown>([
  [ENDINGS.prose, readProse],
  [ENDINGS.data, PARSERS.data],
  [ENDINGS.emotions, PARSERS.emotions],
])
const PICTURE = /^(?:\/(?:stickers|photos)\/(.+))?\.(?:png|jpe?g|webp|gif|svg)$/i

export const isText = (ending: string): boolean => TEXTS.has(ending)
const isAvatar = (ending: string): boolean => PICTURE.test(ending) && ending.startsWith('.')

/** Whether it is a plain file name, with no path in it, on every system. */
export const isFileName = (name: string): boolean =>
  /^[^.\s]/.test(name) &&
  !/[/\\:*?"<>|\p{Cc}]|[. ]$/u.test(name) &&
  !DEVICE.test(name) &&
  Buffer.byteLength(name) <= 200

export const MAX_STICKER_NAME = 20

/** It may hold no brackets, since the model writes it between them. */
export const isStickerName = (name: string): boolean =>
  isFileName(name) && !/[[\]【】〔〕{}]/.test(name) && [...name].length <= MAX_STICKER_NAME

/** Whether a persona can have a file with this ending. */
export function isEnding(ending: string): boolean {
  const picture = PICTURE.exec(ending)
  return isText(ending) || (picture !== null && (picture[1] === undefined || isFileName(picture[1])))
}

export const jsonFile = (data: unknown): Buffer => Buffer.from(`${JSON.stringify(data, null, 2)}\n`)

export const filesOf = (prose: string, data: object): Map<string, Buffer> =>
  new Map<string, Buffer>([
    [ENDINGS.data, jsonFile(data)],
    [ENDINGS.prose, Buffer.from(`${prose}\n`)],
  ])

/** Throws what the loader would, before anything is saved. */
export function checkFiles(files: Files, id = ''): void {
  for (const [ending, bytes] of files) {
    try {
      if (isText(ending) && bytes.length > MAX_FILE_BYTES) throw tooLarge(MAX_FILE_BYTES)
      TEXTS.get(ending)?.(decode(bytes))
    } catch (error) {
      throw new InputError(SAY.unusable(id + ending, whyOf(error)))
    }
  }
}

/** The paths of a persona's files in one folder, by ending. The texts come first. */
export async function pathsOf(folder: string, id: string): Promise<Map<string, string>> {
  const index = await indexFolders([folder])
  const { avatar, stickers, photos } = await findPictures(id, index)
  const paths = new Map<string, string>()
  for (const ending of TEXTS.keys()) {
    const [path] = index.get(id + ending) ?? []
    if (path) paths.set(ending, path)
  }
  if (avatar) paths.set(extname(avatar).toLowerCase(), avatar)
  for (const path of [...stickers.values(), ...photos.values()])
    paths.set(`/${keyOf(basename(dirname(path)))}/${basename(path)}`, path)
  return paths
}

const pathFor = (paths: ReadonlyMap<string, string>, ending: string): string | undefined =>
  [...paths].find(([known]) => keyOf(known) === keyOf(ending))?.[1]

/** The endings of `files` that are new to the folder, and the paths that saving them would replace. */
export async function compareWithSaved(folder: string, id: string, files: Files) {
  const paths = await pathsOf(folder, id)
  const avatar = [...paths].find(([ending]) => isAvatar(ending))?.[1]
  const added: string[] = []
  const replaced: string[] = []
  for (const [ending, bytes] of files) {
    const path = isAvatar(ending) ? avatar : pathFor(paths, ending)
    if (!path) added.push(ending)
    else if (!bytes.equals(await readBytes(path, MAX_PICTURE_BYTES))) replaced.push(path)
  }
  return { added, replaced }
}

/** An id made of a name's letters and digits, so that it is always a safe file name. */
export function idFor(name: string): string {
  const words = keyOf(name.normalize('NFKC')).match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? ['role']
  const id = [...words.join('-')].slice(0, MAX_ID_LENGTH).join('').replace(/-$/, '')
  return DEVICE.test(id) || id === 'readme' ? `${id}-role` : id
}

/** The first of `name`, `name-2` and so on that is free, holds these very files, or may be replaced. Never a shipped id. */
export async function chooseId(name: string, files: Files, stateDir: string, overwrite: boolean): Promise<string> {
  for (let count = 1; ; count++) {
    const id = count > 1 ? `${idFor(name)}-${count}` : idFor(name)
    const holder = await findPersona(id, personaFolders(stateDir))
    if ((holder ?? id) !== id || (await findPersona(id, [SHIPPED_PERSONAS]))) continue
    const { added, replaced } = await compareWithSaved(ownFolder(stateDir), id, files)
    if (overwrite || (replaced.length === 0 && (holder === undefined || !added.some(isText)))) return id
  }
}

/** The prose goes last: it is what makes a persona, so a running host never finds half of a new one. */
export async function saveFiles(folder: string, id: string, files: Files): Promise<void> {
  const paths = await pathsOf(folder, id)
  for (const [ending, bytes] of [...files].sort(([a], [b]) => Number(a === '.md') - Number(b === '.md'))) {
    await writeAtomically(pathFor(paths, ending) ?? join(folder, id + ending), bytes)
    if (isAvatar(ending)) for (const [other, path] of paths) if (isAvatar(other) && other !== ending) await remove(path)
  }
}

/** Checks and saves a user's edit. Every failure is an `InputError`. */
export async function saveEdit(folder: string, id: string, files: Files): Promise<void> {
  checkFiles(files)
  await saveFiles(folder, id, files).catch(refuseWith((why) => SAY.cannotSave(folder, why)))
}
