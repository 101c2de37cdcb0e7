/** Manages the personas of a state folder: making, changing, restoring and removing them, and their pictures. */
import fs from 'node:fs/promises'
import { join } from 'node:path'
import { queue } from '../base/queue.js'
import { InputError, isRecord } from '../base/shape.js'
import { personaDataShape } from '../engine/index.js'
import { phrasesOf } from '../language/index.js'
import { parseJson, refuseWith, remove, tooLarge } from '../store/disk.js'
import { describeAll, type Listed, resolvePersona } from './catalog.js'
import { chooseId, type Files, filesOf, isStickerName, jsonFile, MAX_STICKER_NAME, pathsOf, saveEdit } from './files.js'
import { ENDINGS, indexFolders, keyOf, ownFolder, personaFolders, SHIPPED_PERSONAS } from './folders.js'
import { partsOf } from './load.js'
import { extensionOf, findPictures, MAX_PICTURE_BYTES, type Picture, pictureNamed, readPicture } from './pictures.js'
import { proseFile, readProse, readText } from './prose.js'

const SAY = phrasesOf((words) => words.personaFiles)

/** A part of a shipped persona that the user can replace. */
type Part = keyof typeof ENDINGS | 'avatar'

export interface PersonaEntry extends Omit<Listed, 'aliases'> {
  readonly shipped: boolean
  readonly edited: Readonly<Record<Part, boolean>>
  readonly stickers: readonly string[]
}

interface PersonaEdit {
  /** The persona to change. With none, a new one is made and named after `data.name`. */
  readonly id?: string
  readonly prose?: string
  /** Fields of `<id>.json`. Each replaces the persona's field of that name. */
  readonly data?: Readonly<Record<string, unknown>>
}

export const isShipped = async (id: string): Promise<boolean> =>
  (await indexFolders([SHIPPED_PERSONAS])).has(id + ENDINGS.prose)

/** A file that cannot be read is the user's work in progress, so the edit is refused rather than saved over it. */
async function readBeforeEdit<T>(file: string | undefined, parse: (text: string) => T): Promise<T | undefined> {
  if (!file) return undefined
  const refuse = refuseWith((why) => SAY.correctFirst(file, why))
  return readText(file).then(parse).catch(refuse)
}

/** `stem` is what comes between the id and the file's extension. */
function pictureFile(stem: string, picture: Uint8Array): [ending: string, bytes: Buffer] {
  if (picture.length > MAX_PICTURE_BYTES) throw tooLarge(MAX_PICTURE_BYTES)
  const bytes = Buffer.from(picture)
  const extension = extensionOf(bytes)
  if (!extension) throw new InputError(SAY.notAPicture)
  return [stem + extension, bytes]
}

/** Methods take an id as it was typed. An edit is checked before anything is written, and is in effect once it resolves. */
export abstract class PersonaEditor {
  protected readonly serially = queue()
  protected readonly folders: readonly string[]
  private readonly ownFolder: string

  constructor(readonly stateDir: string) {
    this.folders = personaFolders(stateDir)
    this.ownFolder = ownFolder(stateDir)
  }

  protected abstract afterEdit(): Promise<void>

  async personas(): Promise<PersonaEntry[]> {
    const [own, originals] = await Promise.all([indexFolders([this.ownFolder]), indexFolders([SHIPPED_PERSONAS])])
    const entries: PersonaEntry[] = []
    for (const { aliases: _, ...listed } of await describeAll(await indexFolders(this.folders))) {
      const { avatar, stickers } = await findPictures(listed.id, own)
      const shipped = originals.has(listed.id + ENDINGS.prose)
      const has = (part: keyof typeof ENDINGS): boolean => shipped && own.has(listed.id + ENDINGS[part])
      const edited = { prose: has('prose'), data: has('data'), emotions: has('emotions'), avatar: shipped && !!avatar }
      entries.push({ ...listed, shipped, edited, stickers: [...stickers.keys()] })
    }
    return entries
  }

  async avatarOf(typed: string): Promise<Picture | undefined> {
    return readPicture((await findPictures(await this.resolve(typed), await indexFolders(this.folders))).avatar)
  }

  /** Makes or changes a persona, and gives its id. */
  savePersona(edit: PersonaEdit): Promise<string> {
    if (edit.id === undefined) return this.serially(() => this.create(edit))
    return this.edit(edit.id, async (id) => {
      await saveEdit(this.ownFolder, id, await this.revisedFiles(id, edit))
      return id
    })
  }

  /** Removes the user's version of one part of a shipped persona. */
  restore(typed: string, part: Part): Promise<void> {
    return this.edit(typed, async (id) => {
      if (!(await isShipped(id))) throw new InputError(SAY.notShipped(id))
      const own = await indexFolders([this.ownFolder])
      const files = part === 'avatar' ? [(await findPictures(id, own)).avatar] : (own.get(id + ENDINGS[part]) ?? [])
      for (const file of files) if (file) await remove(file)
    })
  }

  saveAvatar(typed: string, picture: Uint8Array): Promise<void> {
    return this.edit(typed, (id) => saveEdit(this.ownFolder, id, new Map([pictureFile('', picture)])))
  }

  /** Replaces any sticker of the same name. */
  addSticker(typed: string, typedName: string, picture: Uint8Array): Promise<void> {
    return this.edit(typed, async (id) => {
      const name = typedName.trim().normalize('NFC')
      if (!isStickerName(name)) throw new InputError(SAY.badSticker(MAX_STICKER_NAME))
      const [ending, bytes] = pictureFile(`/stickers/${name}`, picture)
      const earlier = pictureNamed((await this.ownPictures(id)).stickers, name)
      await saveEdit(this.ownFolder, id, new Map([[ending, bytes]]))
      // A path that differs only in letter case is the file just written.
      if (earlier && keyOf(earlier) !== keyOf(join(this.ownFolder, id + ending))) await remove(earlier)
    })
  }

  removeSticker(typed: string, name: string): Promise<void> {
    return this.edit(typed, async (id) => {
      const file = pictureNamed((await this.ownPictures(id)).stickers, name)
      if (!file) throw new InputError(SAY.noSticker(name))
      await remove(file)
    })
  }

  /** The prose goes first, since it is what makes a persona. A file in its folder that is no picture stays. */
  protected async removeFiles(id: string): Promise<void> {
    const { folders } = await this.ownPictures(id)
    for (const path of (await pathsOf(this.ownFolder, id)).values()) await remove(path)
    for (const emptied of folders.toReversed()) await fs.rmdir(emptied).catch(() => {})
  }

  protected resolve(typed: string): Promise<string> {
    return resolvePersona(typed, this.folders)
  }

  protected edit<R>(typed: string, change: (id: string) => Promise<R>): Promise<R> {
    return this.serially(async () => {
      const result = await change(await this.resolve(typed))
      await this.afterEdit()
      return result
    })
  }

  private async ownPictures(id: string) {
    return findPictures(id, await indexFolders([this.ownFolder]))
  }

  private async create({ prose = '', data = {} }: PersonaEdit): Promise<string> {
    personaDataShape.parse(data)
    const name = partsOf({ ...data, prose }).parts.data?.name ?? ''
    const files = filesOf(prose.trim(), { name, ...data })
    const id = await chooseId(name, files, this.stateDir, false)
    await saveEdit(this.ownFolder, id, files)
    return id
  }

  private async revisedFiles(id: string, { prose, data }: PersonaEdit): Promise<Files> {
    const index = await indexFolders(this.folders)
    const files = new Map<string, Buffer>()
    if (data) {
      const saved = await readBeforeEdit(index.get(id + ENDINGS.data)?.[0], parseJson)
      const replaced = Object.keys(data).map(keyOf)
      const kept = Object.entries(isRecord(saved) ? saved : {}).filter(([key]) => !replaced.includes(keyOf(key)))
      const merged = { ...Object.fromEntries(kept), ...data }
      personaDataShape.parse(merged)
      files.set(ENDINGS.data, jsonFile(merged))
      // An emotions file outranks the field, so it must change too.
      if (data.emotions && index.has(id + ENDINGS.emotions)) files.set(ENDINGS.emotions, jsonFile(data.emotions))
    }
    if (prose !== undefined) {
      const given = readProse(prose)
      files.set(ENDINGS.prose, proseFile(given, await readBeforeEdit(index.get(id + ENDINGS.prose)?.[0], readProse)))
    }
    return files
  }
}
