/** Makes a persona from its files, or from an object. */

import { InputError, isRecord, optional, text, verbatim } from '../base/shape.js'
import { calendarShape, emotionDefsShape, type Persona, type PersonaData, personaDataShape } from '../engine/index.js'
import { fill, joined, type Language, languageOf, type Phrase } from '../language/phrase.js'
import { parseJson, whyOf } from '../store/disk.js'
import { fieldOf, indexOf, keyOf } from './catalog.js'
import { MAX_NAME_LENGTH, type Prose, readProse, readText } from './parse.js'
import { findPictures, type Pictures } from './pictures.js'
import { SAYS } from './words.js'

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

/** In place of a broken file stands its `earlier` part, else the file that it overrides, else the default. */
async function readPart<T>(
  files: readonly string[] | undefined,
  parse: (content: string) => T,
  earlier: T | undefined,
  problems: Phrase[],
): Promise<T | undefined> {
  for (const file of files ?? []) {
    try {
      return parse(await readText(file))
    } catch (error) {
      problems.push(joined([file, whyOf(error)], 'colon'))
      if (earlier) return earlier
    }
  }
  return undefined
}

const asJson =
  <T>(shape: { parse(value: unknown): T }) =>
  (content: string): T =>
    shape.parse(parseJson(content))

function readData(json: unknown, path?: string): Data {
  const { language, ...data } = personaDataShape.parse(json, path)
  return fieldOf(json, 'language') ? { ...data, language } : data
}

/** Each broken file is named in `problems`. Throws only if there is no prose to be had. */
export async function readParts(location: Location, earlier: Parts | undefined, problems: Phrase[]): Promise<Parts> {
  const { id, folders, stateDir, given } = location
  const readCalendar = async (): Promise<Parts['calendar']> => {
    const files = (await indexOf(stateDir ? [stateDir] : [])).get(CALENDAR_FILE)
    return readPart(files, asJson(calendarShape), earlier?.calendar, problems)
  }
  if (given) return { ...given, calendar: await readCalendar() }

  const index = await indexOf(folders)
  if (!index.has(`${id}.md`)) problems.push(fill(SAYS.noProse, folders[0] ?? '', id))
  const prose = (await readPart(index.get(`${id}.md`), readProse, earlier?.prose, problems)) ?? earlier?.prose
  if (!prose) throw new InputError(joined(problems, 'semicolon'))
  return {
    prose,
    data: await readPart(index.get(`${id}.json`), asJson({ parse: readData }), earlier?.data, problems),
    emotions: await readPart(index.get(`${id}.emotions.json`), asJson(emotionDefsShape), earlier?.emotions, problems),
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
  if (!isRecord(given)) throw new InputError(SAYS.notAPersona)
  const { id: givenId, prose: givenProse, ...fields } = given
  const data = readData(fields, 'persona')
  const id = optional(text(MAX_NAME_LENGTH, 1)).parse(givenId, 'persona.id')
  const written = optional(verbatim).parse(givenProse, 'persona.prose')
  const language = data.language ?? languageOf(data.description ?? '')
  const prose = readProse(written ?? `${SAYS.youAre[language]}${data.description ?? ''}`)
  const name = data.name ?? prose.name ?? id
  if (!name) throw new InputError(SAYS.nameless)
  return { id: keyOf(id ?? name), parts: { prose, data: { ...data, name, ...(!written && { language }) } } }
}
