/** Which personas there are, and which one a typed id means. */
import fs from 'node:fs/promises'
import { InputError, isRecord } from '../base/shape.js'
import { joined, phrase, phrasesOf } from '../language/index.js'
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '../language/phrase.js'
import { parseJson } from '../store/disk.js'
import { fold } from '../text/fold.js'
import { clip } from '../text/quote.js'
import { ENDINGS, type Index, indexFolders, keyOf } from './folders.js'
import { readProse, readText } from './prose.js'

const SAY = phrasesOf((words) => words.personaFiles)

export const DEFAULT_PERSONA = 'default'
/** How much of a refused id an error repeats. */
const MAX_SHOWN = 64
/** `<id>.md` makes a persona. A README beside them is not one. */
const PROSE_FILE = /^(?!readme\.)([^.].*)\.md$/

export interface Listed {
  readonly id: string
  readonly name: string
  readonly description?: string
  readonly aliases: readonly string[]
  readonly language: Language
}

const idsIn = (index: Index): string[] =>
  [...index.keys()]
    .flatMap((name) => PROSE_FILE.exec(name)?.[1] ?? [])
    .sort((a, b) => Number(b === DEFAULT_PERSONA) - Number(a === DEFAULT_PERSONA) || (a < b ? -1 : 1))

/** Skips broken files: such a persona is still listed, and its fault is reported once it is chosen. */
async function parseReadable<T>(files: readonly string[] = [], parse: (text: string) => T): Promise<T[]> {
  const read = await Promise.allSettled(files.map(async (file) => parse(await readText(file))))
  return read.flatMap((outcome) => (outcome.status === 'fulfilled' ? [outcome.value] : []))
}

export const fieldOf = (json: unknown, name: string): unknown =>
  isRecord(json) ? Object.entries(json).find(([key]) => keyOf(key) === name)?.[1] : undefined

const textOf = (value: unknown): string | undefined => (typeof value === 'string' && value.trim()) || undefined

async function describe(id: string, index: Index): Promise<Listed> {
  const [prose] = await parseReadable(index.get(id + ENDINGS.prose), readProse)
  const layers = await parseReadable(index.get(id + ENDINGS.data), parseJson)
  const stated = (field: string): string | undefined => textOf(fieldOf(layers[0], field))
  const description = stated('description') ?? prose?.header.fields.description
  return {
    id,
    name: stated('name') ?? prose?.name ?? id,
    ...(description && { description }),
    language:
      LANGUAGES.find((known) => known === stated('language')?.toLowerCase()) ?? prose?.language ?? DEFAULT_LANGUAGE,
    // From every folder, so that a user's own default.json does not remove the shipped alias.
    aliases: [...layers, prose?.header.fields]
      .flatMap((json) => fieldOf(json, 'aliases'))
      .flatMap((alias) => textOf(alias) ?? []),
  }
}

/** Differs whenever one of the persona's text files does, and costs no reading of them. */
export async function stampOfPersona(id: string, index: Index): Promise<string> {
  const files = Object.values(ENDINGS).flatMap((ending) => index.get(id + ending) ?? [])
  const stats = await Promise.all(files.map((file) => fs.stat(file).catch(() => undefined)))
  return files.map((file, at) => `${file} ${stats[at]?.size} ${stats[at]?.ctimeMs}`).join('\n')
}

/** A cache by id: a card's lore can run to megabytes, and the page asks for the list often. */
const described = new Map<string, { stamp: string; listed: Listed }>()

export async function describeAll(index: Index): Promise<Listed[]> {
  const all: Listed[] = []
  for (const id of idsIn(index)) {
    const stamp = await stampOfPersona(id, index)
    const known = described.get(id)
    const listed = known?.stamp === stamp ? known.listed : await describe(id, index)
    described.set(id, { stamp, listed })
    all.push(listed)
  }
  return all
}

/** `folders`: the user's first. */
export async function listPersonas(folders: readonly string[]): Promise<Pick<Listed, 'id' | 'name' | 'description'>[]> {
  const all = await describeAll(await indexFolders(folders))
  return all.map(({ aliases, language, ...summary }) => summary)
}

/** The persona that has `typed` as its id or as an alias. */
export async function findPersona(typed: string, folders: readonly string[]): Promise<string | undefined> {
  const index = await indexFolders(folders)
  const ids = idsIn(index)
  const folded = fold(typed.trim())
  const matches = (word: string): boolean => fold(word) === folded
  return (
    ids.find((id) => id === keyOf(typed)) ??
    ids.find(matches) ??
    (await describeAll(index)).find(({ aliases }) => aliases.some(matches))?.id
  )
}

/** As `findPersona`, but also by a name that only one has, and refusing with the list of those there are. */
export async function resolvePersona(typed: string, folders: readonly string[]): Promise<string> {
  if (typeof typed !== 'string') throw new InputError(SAY.idNotText)
  const shown = JSON.stringify(clip(typed.trim(), MAX_SHOWN))
  if (/[/\\:\0]|^\s*\./.test(typed)) throw new InputError(SAY.idIsPath(shown))
  const id = await findPersona(typed, folders)
  if (id !== undefined) return id
  const all = await listPersonas(folders)
  const [named, namesake] = all.filter(({ name }) => fold(name) === fold(typed.trim()))
  if (named && !namesake) return named.id
  const choices = all.map(({ id, name }) => phrase((words) => id + words.punctuation.aside(keyOf(name) !== id && name)))
  throw new InputError(SAY.noSuchRole(shown, joined(choices)))
}
