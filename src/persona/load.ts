/** Makes a persona from its files, or from an object. */
import { InputError, isRecord, optional, text, verbatim } from '../base/shape.js'
import { calendarShape, emotionDefsShape, type Persona, type PersonaData, personaDataShape } from '../engine/index.js'
import { languageOf } from '../language/detect.js'
import { joined, phrasesOf, WORDS } from '../language/index.js'
import type { Language, Phrase } from '../language/phrase.js'
import { parseJson, whyOf } from '../store/disk.js'
import { fieldOf } from './catalog.js'
import { indexOf, keyOf } from './folders.js'
import { findPictures, type Pictures } from './pictures.js'
import { MAX_NAME_LENGTH, type Prose, readProse, readText } from './prose.js'

const SAY = phrasesOf((words) => words.personaFiles)

export const CALENDAR_FILE = 'calendar.json'

export interface Location {
  /** As `keyOf` gives it. */
  readonly id: string
  /** Where its files may be. An earlier folder overrides a later one, file by file. */
  readonly folders: readonly string[]
  /** Where edits are saved: one of `folders`, if any. */
  readonly editable?: string
  /** Where the user's calendar may be. */
  readonly stateDir?: string
  /** Stands in for the files of a persona that has none. */
  readonly given?: Parts
}

/** `language` is there only if the file states it. */
type Data = Omit<PersonaData, 'language'> & { readonly language?: Language }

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
  (await indexOf([stateDir])).get(CALENDAR_FILE)?.[0]

export function refusalOf(faults: readonly Fault[]): InputError {
  const problems = faults.map(({ problem }) => problem)
  return new InputError(joined(problems, 'semicolon'))
}

const json =
  <T>(parse: (value: unknown) => T) =>
  (content: string): T =>
    parse(parseJson(content))

function readData(given: unknown, path?: string): Data {
  const { language, ...data } = personaDataShape.parse(given, path)
  return fieldOf(given, 'language') ? { ...data, language } : data
}

/** Each broken file is added to `faults`. Throws only if there is no prose to be had. */
export async function readParts(location: Location, earlier: Parts | undefined, faults: Fault[]): Promise<Parts> {
  const { id, folders, stateDir, given } = location
  const index = await indexOf(folders)
  const calendars = await indexOf(stateDir ? [stateDir] : [])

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

  const readCalendar = () => read(CALENDAR_FILE, json(calendarShape.parse), earlier?.calendar, calendars)
  if (given) return { ...given, calendar: await readCalendar() }
  if (!index.has(`${id}.md`)) faults.push({ problem: SAY.noProse(folders[0] ?? '', id) })
  const prose = (await read(`${id}.md`, readProse, earlier?.prose)) ?? earlier?.prose
  if (!prose) throw refusalOf(faults)
  return {
    prose,
    data: await read(`${id}.json`, json(readData), earlier?.data),
    emotions: await read(`${id}.emotions.json`, json(emotionDefsShape.parse), earlier?.emotions),
    calendar: await readCalendar(),
    pictures: await findPictures(id, index),
  }
}

export function assemble(id: string, parts: Parts): Persona {
  const { prose, data = readData({}), emotions = data.emotions, calendar, pictures } = parts
  const description = data.description || prose.description
  return {
    ...data,
    id,
    name: (data.name ?? prose.name ?? id).replace(/\p{Cc}+/gu, ' ').trim(),
    ...(description && { description }),
    language: data.language ?? prose.language,
    prose: prose.body,
    emotions,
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
