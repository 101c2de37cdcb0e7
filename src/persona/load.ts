/** Finds a persona by an id, a path, a name or an object, and reads it. */
import { basename, dirname } from 'node:path'
import { InputError, isRecord, optional, text, verbatim } from '../base/shape.js'
import { calendarShape, emotionDefsShape, type Persona, type PersonaData, personaDataShape } from '../engine/index.js'
import { languageOf } from '../language/detect.js'
import { joined, phrasesOf, WORDS } from '../language/index.js'
import type { Language, Phrase } from '../language/phrase.js'
import { parseJson, whyOf } from '../store/disk.js'
import { quote } from '../text/quote.js'
import { DEFAULT_PERSONA, fieldOf, findPersona, resolvePersona } from './catalog.js'
import { ENDINGS, indexFolders, keyOf, personaFolders, resolvePath, SHIPPED_PERSONAS } from './folders.js'
import { findPictures, type Pictures } from './pictures.js'
import { MAX_NAME_LENGTH, type Prose, readProse, readText, UNNAMED } from './prose.js'

const SAY = phrasesOf((words) => words.personaFiles)

export const CALENDAR_FILE = 'calendar.json'
export const PERSONA_FILE = /\.(md|json)$/i
const MAX_OWNER_LENGTH = 10_000

export interface Location {
  /** As `keyOf` gives it. */
  readonly id: string
  /** Where its files may be. An earlier folder overrides a later one, file by file. */
  readonly folders: readonly string[]
  /** Where edits are saved: one of `folders`, if any. */
  readonly editable?: string
  /** Where the user's calendar may be. */
  readonly stateDir?: string
  /** Stands in for the files of a persona that has no `folders`. */
  readonly given?: Parts
}

/** Only the fields that the file states, so that the prose's header can give the others. */
type Data = Partial<PersonaData>

/** One part for each file, so that a broken one holds back only itself. */
export interface Parts {
  readonly prose: Prose
  readonly data?: Data
  readonly emotions?: PersonaData['emotions']
  readonly calendar?: Persona['calendar']
  readonly pictures?: Pictures
}

/** A problem, with the `keyOf` the name of the broken file, if it is about one. */
export interface Fault {
  readonly name?: string
  readonly problem: Phrase
}

export const findCalendar = async (stateDir: string): Promise<string | undefined> =>
  (await indexFolders([stateDir])).get(CALENDAR_FILE)?.[0]

function readData(given: unknown, path?: string): Data {
  const fields = Object.entries(personaDataShape.parse(given, path))
  return Object.fromEntries(fields.filter(([key]) => (fieldOf(given, keyOf(key)) ?? '') !== ''))
}

/** For the text of each kind of JSON file. */
export const PARSERS = {
  data: (content: string) => readData(parseJson(content)),
  emotions: (content: string) => emotionDefsShape.parse(parseJson(content)),
  calendar: (content: string) => calendarShape.parse(parseJson(content)),
}

/** Broken files are returned as `faults`. Throws if there is no prose to be had, or when `strict`, for any fault. */
export async function readParts(location: Location, earlier?: Parts, strict = false) {
  const faults: Fault[] = []
  const { id, folders, stateDir, given } = location
  const index = await indexFolders(folders)
  const calendars = await indexFolders(stateDir ? [stateDir] : [])

  /** A broken file is replaced by its `lastGood` content, else by the file that it overrides. */
  async function read<T>(name: string, parse: (content: string) => T, lastGood?: T, from = index) {
    for (const file of from.get(name) ?? []) {
      try {
        return parse(await readText(file))
      } catch (error) {
        faults.push({ name, problem: joined([file, whyOf(error)], 'colon') })
        if (lastGood) return lastGood
      }
    }
    return undefined
  }

  if (!given && !index.has(id + ENDINGS.prose)) faults.push({ problem: SAY.noProse(folders[0] ?? '', id) })
  const prose = given?.prose ?? (await read(id + ENDINGS.prose, readProse, earlier?.prose)) ?? earlier?.prose
  const parts: Parts | undefined = prose && {
    prose,
    data: given?.data ?? (await read(id + ENDINGS.data, PARSERS.data, earlier?.data)),
    emotions: await read(id + ENDINGS.emotions, PARSERS.emotions, earlier?.emotions),
    calendar: await read(CALENDAR_FILE, PARSERS.calendar, earlier?.calendar, calendars),
    pictures: await findPictures(id, index),
  }
  if (parts && !(strict && faults.length > 0)) return { parts, faults }
  const problems = faults.map(({ problem }) => problem)
  throw new InputError(joined(problems, 'semicolon'))
}

/** Where two parts give the same field, the JSON outranks the prose, and the emotions file outranks the JSON. */
export function personaFrom(id: string, parts: Parts): Persona {
  const { prose, emotions, calendar, pictures } = parts
  const data = { ...personaDataShape.parse({}), ...prose.header.fields, language: prose.language, ...parts.data }
  return {
    ...data,
    id,
    name: (parts.data?.name ?? prose.name ?? id).replace(/\p{Cc}+/gu, ' ').trim(),
    prose: prose.body,
    ...(emotions && { emotions }),
    ...(calendar && { calendar }),
    stickers: [...(pictures?.stickers.keys() ?? [])],
    photos: [...(pictures?.photos.keys() ?? [])],
  }
}

/** `given`: the fields of `<id>.json`, and optionally `id` and `prose`. Without an id, the name serves as one. */
export function partsOf(given: unknown): { id: string; parts: Parts } {
  if (!isRecord(given)) throw new InputError(SAY.notAPersona)
  const { id: givenId, prose: givenProse, ...fields } = given
  const data = readData(fields, 'persona')
  const id = optional(text(MAX_NAME_LENGTH, 1)).parse(givenId, 'persona.id')
  const written = optional(verbatim).parse(givenProse, 'persona.prose')
  const language = data.language ?? languageOf(data.description ?? '')
  const prose = readProse(written ?? `${WORDS[language].newCharacter.youAre}${data.description ?? ''}`)
  const name = data.name ?? prose.name ?? id
  if (!name) throw new InputError(SAY.nameless)
  return { id: keyOf(id ?? name), parts: { prose, data: { ...data, name, ...(!written && { language }) } } }
}

export interface Wanted {
  /** An id or alias, the path of a `.md` or `.json` file, or an object with the JSON's fields, `id` and `prose`. */
  readonly persona?: string | object
  /** In place of `persona`, any text: the persona with that id or alias, or else a neutral character of that name. */
  readonly character?: string
}

export function checkedName<T extends string | undefined>(name: T, of: 'user' | 'character'): T {
  if (name === undefined || (typeof name === 'string' && name !== '' && name.length <= MAX_OWNER_LENGTH)) return name
  throw new InputError(SAY[of === 'user' ? 'badUser' : 'badCharacter'](MAX_OWNER_LENGTH))
}

/** `language` is for a character that is only a name, and so has none of its own. */
export async function locate(wanted: Wanted, stateDir?: string, language?: Language): Promise<Location> {
  const { persona = DEFAULT_PERSONA, character } = wanted
  const folders = personaFolders(stateDir)
  const listed = { folders, stateDir, editable: stateDir && folders[0] }
  if (character !== undefined) {
    const id = await findPersona(checkedName(character, 'character'), folders)
    if (id !== undefined) return { ...listed, id }
    const name = quote(character, MAX_NAME_LENGTH / 2 - 1).trim() || UNNAMED
    return { id: character, folders: [], stateDir, given: partsOf({ name, language }).parts }
  }
  if (typeof persona !== 'string') {
    const { id, parts } = partsOf(persona)
    return { id, folders: [], stateDir, given: parts }
  }
  const file = resolvePath(persona)
  if (!PERSONA_FILE.test(file)) return { ...listed, id: await resolvePersona(persona, folders) }
  const id = keyOf(basename(file).replace(PERSONA_FILE, ''))
  const folder = dirname(file)
  return { id, folders: [folder], stateDir, editable: folder === SHIPPED_PERSONAS ? undefined : folder }
}
