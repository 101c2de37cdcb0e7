/** Looking after the personas of a state folder: making, changing, restoring and removing them, and their pictures. */
import fs from 'node:fs/promises'
import { join } from 'node:path'
import { InputError, isRecord } from '../base/shape.js'
import { personaDataShape } from '../engine/index.js'
import { fill } from '../language/phrase.js'
import { parseJson, remove, tooLarge, whyOf } from '../store/disk.js'
import { describeAll, indexOf, keyOf, type Listed } from './catalog.js'
import {
  checkFiles,
  type Files,
  filesOf,
  isStickerName,
  jsonFile,
  MAX_STICKER_NAME,
  pathsOf,
  placeFor,
  saveFiles,
} from './files.js'
import { partsOf } from './load.js'
import { ownFolder, personaFolders, SHIPPED_PERSONAS } from './locate.js'
import { readProse, readText } from './parse.js'
import { endingOf, findPictures, MAX_PICTURE_BYTES, type Picture, pictureNamed, readPicture } from './pictures.js'
import { SAYS } from './words.js'

const ENDINGS = { prose: '.md', data: '.json', emotions: '.emotions.json' } as const

/** What a shipped persona can be given back. `data` is `<id>.json`. */
export type Part = keyof typeof ENDINGS | 'avatar'

export interface PersonaEntry extends Omit<Listed, 'aliases'> {
  readonly shipped: boolean
  /** Which parts of a shipped persona the user has replaced. */
  readonly edited: Readonly<Record<Part, boolean>>
  readonly stickers: readonly string[]
}

export interface Written {
  /** The persona to change. With none, a new one is made and named after `data.name`. */
  readonly id?: string
  readonly prose?: string
  /** Fields of `<id>.json`. Each replaces the persona's field of that name. */
  readonly data?: Readonly<Record<string, unknown>>
}

export const isShipped = async (id: string): Promise<boolean> => (await indexOf([SHIPPED_PERSONAS])).has(`${id}.md`)

export async function entriesIn(stateDir: string): Promise<PersonaEntry[]> {
  const [own, shipped] = await Promise.all([indexOf([ownFolder(stateDir)]), indexOf([SHIPPED_PERSONAS])])
  const entries: PersonaEntry[] = []
  for (const { aliases: _, ...listed } of await describeAll(await indexOf(personaFolders(stateDir)))) {
    const { avatar, stickers } = await findPictures(listed.id, own)
    const isShipped = shipped.has(`${listed.id}.md`)
    const has = (part: keyof typeof ENDINGS): boolean => isShipped && own.has(listed.id + ENDINGS[part])
    const edited = { prose: has('prose'), data: has('data'), emotions: has('emotions'), avatar: isShipped && !!avatar }
    entries.push({ ...listed, shipped: isShipped, edited, stickers: [...stickers.keys()] })
  }
  return entries
}

export async function avatarOf(stateDir: string, id: string): Promise<Picture | undefined> {
  return readPicture((await findPictures(id, await indexOf(personaFolders(stateDir)))).avatar)
}

async function save(stateDir: string, id: string, files: Files): Promise<void> {
  checkFiles(files)
  await saveFiles(ownFolder(stateDir), id, files).catch((error) => {
    throw new InputError(fill(SAYS.cannotSave, ownFolder(stateDir), whyOf(error)))
  })
}

/** A file that cannot be read is the user's work in progress, and is never written over. */
async function current<T>(file: string | undefined, parse: (text: string) => T): Promise<T | undefined> {
  try {
    return file === undefined ? undefined : parse(await readText(file))
  } catch (error) {
    throw new InputError(fill(SAYS.mendFirst, file ?? '', whyOf(error)))
  }
}

async function revise(stateDir: string, id: string, { prose, data }: Written): Promise<void> {
  const index = await indexOf(personaFolders(stateDir))
  const files = new Map<string, Buffer>()
  if (data) {
    const had = await current(index.get(`${id}.json`)?.[0], parseJson)
    const replaced = Object.keys(data).map(keyOf)
    const kept = Object.entries(isRecord(had) ? had : {}).filter(([key]) => !replaced.includes(keyOf(key)))
    const merged = { ...Object.fromEntries(kept), ...data }
    personaDataShape.parse(merged)
    files.set(ENDINGS.data, jsonFile(merged))
    // That file outranks the field.
    if (data.emotions && index.has(id + ENDINGS.emotions)) files.set(ENDINGS.emotions, jsonFile(data.emotions))
  }
  if (prose !== undefined) {
    const { header, body } = readProse(prose)
    const had = await current(index.get(`${id}.md`)?.[0], readProse)
    files.set(ENDINGS.prose, Buffer.from(`${[header || had?.header, body].filter(Boolean).join('\n\n')}\n`))
  }
  await save(stateDir, id, files)
}

/** Checks everything before it writes anything, and gives the persona's id. */
export async function savePersona(stateDir: string, written: Written): Promise<string> {
  const { id, prose = '', data = {} } = written
  if (id !== undefined) return revise(stateDir, id, written).then(() => id)
  personaDataShape.parse(data)
  const name = partsOf({ ...data, prose }).parts.data?.name ?? ''
  const files = filesOf(prose.trim(), { name, ...data })
  const place = await placeFor(name, files, personaFolders(stateDir), false)
  await save(stateDir, place, files)
  return place
}

export async function restoreShipped(stateDir: string, id: string, part: Part): Promise<void> {
  if (!(await isShipped(id))) throw new InputError(fill(SAYS.notShipped, id))
  const own = await indexOf([ownFolder(stateDir)])
  const files = part === 'avatar' ? [(await findPictures(id, own)).avatar] : (own.get(id + ENDINGS[part]) ?? [])
  for (const file of files) if (file) await remove(file)
}

/** The prose goes first, since it is what makes a persona. A file in its folder that is no picture stays. */
export async function removeFiles(stateDir: string, id: string): Promise<void> {
  const folder = ownFolder(stateDir)
  const { folders } = await findPictures(id, await indexOf([folder]))
  for (const path of (await pathsOf(folder, id)).values()) await remove(path)
  for (const emptied of folders.toReversed()) await fs.rmdir(emptied).catch(() => {})
}

function pictureOf(given: Uint8Array): { bytes: Buffer; ending: string } {
  if (given.length > MAX_PICTURE_BYTES) throw tooLarge(MAX_PICTURE_BYTES)
  const bytes = Buffer.from(given)
  const ending = endingOf(bytes)
  if (!ending) throw new InputError(SAYS.notAPicture)
  return { bytes, ending }
}

export async function saveAvatar(stateDir: string, id: string, picture: Uint8Array): Promise<void> {
  const { bytes, ending } = pictureOf(picture)
  await save(stateDir, id, new Map([[ending, bytes]]))
}

const stickerAt = async (stateDir: string, id: string, name: string): Promise<string | undefined> =>
  pictureNamed((await findPictures(id, await indexOf([ownFolder(stateDir)]))).stickers, name)

/** One of the same name is replaced. */
export async function addSticker(stateDir: string, id: string, typed: string, picture: Uint8Array): Promise<void> {
  const name = typed.trim().normalize('NFC')
  if (!isStickerName(name)) throw new InputError(fill(SAYS.badSticker, MAX_STICKER_NAME))
  const { bytes, ending } = pictureOf(picture)
  const earlier = await stickerAt(stateDir, id, name)
  await save(stateDir, id, new Map([[`/stickers/${name}${ending}`, bytes]]))
  // On a disk that ignores letter case, a name that differs only in that is the file just written.
  const written = join(ownFolder(stateDir), id, 'stickers', name + ending)
  if (earlier && keyOf(earlier) !== keyOf(written)) await remove(earlier)
}

export async function removeSticker(stateDir: string, id: string, name: string): Promise<void> {
  const file = await stickerAt(stateDir, id, name)
  if (!file) throw new InputError(fill(SAYS.noSticker, name))
  await remove(file)
}
