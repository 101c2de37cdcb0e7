/** Manages the personas of a state folder: making, changing, restoring and removing them, and their pictures. */
import fs from 'node:fs/promises'
import { queue } from '../base/queue.js'
import { InputError } from '../base/shape.js'
import { type Persona, personaDataShape } from '../engine/index.js'
import { phrasesOf } from '../language/index.js'
import { parseJson, refuseWith, remove, tooLarge } from '../store/disk.js'
import { stateExists, stateFile } from '../store/states.js'
import { describeAll, findPersona, type Listed, resolvePersona } from './catalog.js'
import { chooseId, filesOf, isStickerName, jsonFile, MAX_STICKER_NAME, pathsOf, saveEdit } from './files.js'
import { ENDINGS, indexFolders, ownFolder, personaFolders, SHIPPED_PERSONAS } from './folders.js'
import { type Field, withoutValues } from './header.js'
import { partsOf, personaFrom, readParts } from './load.js'
import {
  extensionOf,
  findPictures,
  isWhole,
  MAX_PICTURE_BYTES,
  type Picture,
  pictureNamed,
  readPicture,
} from './pictures.js'
import { proseFile, readProse, readText } from './prose.js'

const SAY = phrasesOf((words) => words.personaFiles)
const REFUSED = phrasesOf((words) => words.newCharacter.refusals)

/** A part of a shipped persona that the user can replace. */
type Part = keyof typeof ENDINGS | 'avatar'

export interface PersonaEntry extends Omit<Listed, 'aliases'> {
  readonly shipped: boolean
  readonly edited: Readonly<Record<Part, boolean>>
  readonly stickers: readonly string[]
}

/** The new content of each file that changes. */
export interface PersonaEdit {
  readonly prose?: string
  readonly data?: unknown
  readonly emotions?: object
  /** Fields that were emptied, and so must not be given by the prose's header either. */
  readonly cleared?: readonly Field[]
}

interface NewPersona {
  readonly prose: string
  /** The fields of `<id>.json`. The id is made from its `name`. */
  readonly data: object
}

/** Whether a removed character had this id, and its memories are still there for a new one to inherit. */
export const isLeftBehind = async (stateDir: string, id: string): Promise<boolean> =>
  !(await findPersona(id, personaFolders(stateDir))) && stateExists(stateFile(stateDir, id))

export const isShipped = async (id: string): Promise<boolean> =>
  (await indexFolders([SHIPPED_PERSONAS])).has(id + ENDINGS.prose)

/** `stem` is what comes between the id and the file's extension. */
function pictureFile(stem: string, picture: Uint8Array): [ending: string, bytes: Buffer] {
  if (picture.length > MAX_PICTURE_BYTES) throw tooLarge(MAX_PICTURE_BYTES)
  const bytes = Buffer.from(picture)
  const extension = extensionOf(bytes)
  if (!extension) throw new InputError(SAY.notAPicture)
  if (!isWhole(bytes)) throw new InputError(REFUSED.cutPicture)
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

  /** A file that cannot be read is the user's work in progress, so it is refused, and never saved over. */
  async readPersona(typed: string): Promise<Persona> {
    const id = await this.resolve(typed)
    return personaFrom(id, await this.partsOf(id))
  }

  /** Checks a new persona, and gives the id that saving it would give. */
  async idForNew({ prose, data }: NewPersona): Promise<string> {
    personaDataShape.parse(data)
    const name = partsOf({ ...data, prose }).parts.data?.name ?? ''
    return chooseId(name, filesOf(prose.trim(), data), this.stateDir, false)
  }

  /** Makes a persona, and gives its id. */
  savePersona(persona: NewPersona): Promise<string> {
    return this.serially(async () => {
      const id = await this.idForNew(persona)
      await saveEdit(this.ownFolder, id, filesOf(persona.prose.trim(), persona.data))
      return id
    })
  }

  /** `change` is given the persona and the content of its JSON file, as they are now. A shipped file is never written. */
  revisePersona(typed: string, change: (persona: Persona, written: unknown) => PersonaEdit): Promise<void> {
    return this.edit(typed, async (id) => {
      const parts = await this.partsOf(id)
      const [json] = (await indexFolders(this.folders)).get(id + ENDINGS.data) ?? []
      const [before, written] = [personaFrom(id, parts), json && parseJson(await readText(json))]
      const { prose, emotions, cleared = [], ...edit } = change(before, written)
      const files = new Map<string, Buffer>()
      let { data } = edit
      const header = withoutValues(parts.prose.header, cleared)
      if (prose !== undefined || header.text !== parts.prose.header.text) {
        const file = proseFile(prose === undefined ? { ...parts.prose, header } : readProse(prose), { header })
        files.set(ENDINGS.prose, file)
        // A name or a language that was only read from the prose is stated, or new prose would change it.
        const after = personaFrom(id, { ...parts, prose: readProse(String(file)) })
        for (const field of ['name', 'language'] as const)
          if (after[field] !== before[field]) data = Object.assign({ [field]: before[field] }, data ?? written)
      }
      if (data) personaDataShape.parse(data)
      if (data) files.set(ENDINGS.data, jsonFile(data))
      if (emotions) files.set(ENDINGS.emotions, jsonFile(emotions))
      await saveEdit(this.ownFolder, id, files)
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

  addSticker(typed: string, typedName: string, picture: Uint8Array): Promise<void> {
    return this.edit(typed, async (id) => {
      const name = typedName.trim().normalize('NFC')
      if (!isStickerName(name)) throw new InputError(SAY.badSticker(MAX_STICKER_NAME))
      if (pictureNamed((await this.ownPictures(id)).stickers, name)) throw new InputError(REFUSED.stickerTaken(name))
      await saveEdit(this.ownFolder, id, new Map([pictureFile(`/stickers/${name}`, picture)]))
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

  private async partsOf(id: string) {
    const reading = readParts({ id, folders: this.folders }, undefined, true)
    return (await reading.catch(refuseWith(REFUSED.mendFirst))).parts
  }
}
