/** Reads and writes a persona's prose, `<id>.md`. Errors here do not name the file: the caller does. */
import { InputError } from '../base/shape.js'
import { languageOf } from '../language/detect.js'
import { phrasesOf } from '../language/index.js'
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '../language/phrase.js'
import { decode, MEGABYTE, readBytes } from '../store/disk.js'
import { clip } from '../text/quote.js'

const SAY = phrasesOf((words) => words.personaFiles)

/** Room for a large imported lore book. */
export const MAX_FILE_BYTES = 8 * MEGABYTE
/** The prose is sent with every request. The shipped personas have about a thousand characters. */
export const MAX_PROSE_LENGTH = 100_000
export const MAX_NAME_LENGTH = 60
const MAX_DESCRIPTION_LENGTH = 300
export const UNNAMED = SAY.unnamed[DEFAULT_LANGUAGE]

const FIELD = /^[^\S\n]*(id|name|description|language)[^\S\n]*[:：](.*)$/gim
const FRONT_MATTER = /^---[^\S\n]*\n(?=[\w-]+[^\S\n]*[:：])[\s\S]*?\n---[^\S\n]*(?:\n|$)/
const HEADING = /^#{1,6}[^\S\n]+(.+)|^#([^#\s].*)/m

export interface Prose {
  /** The opening lines that are about the file and not for the model. */
  readonly header: string
  readonly body: string
  readonly name?: string
  readonly description?: string
  /** As its opening lines state, or else as it is written. */
  readonly language: Language
}

export const readText = async (file: string): Promise<string> => decode(await readBytes(file, MAX_FILE_BYTES))

function headerOf(text: string): string {
  const fenced = FRONT_MATTER.exec(text)?.[0]
  if (fenced) return fenced
  const lines = text.split('\n')
  const end = lines.findIndex((line) => line.trim() !== '' && line.search(FIELD) !== 0)
  return (end < 0 ? lines : lines.slice(0, end)).join('\n')
}

/** Reads `<id>.md`, which may open with `id:`, `name:`, `description:` and `language:` lines, bare or between `---`. */
export function readProse(given: string): Prose {
  if (given.length > MAX_PROSE_LENGTH) throw new InputError(SAY.proseTooLong(MAX_PROSE_LENGTH))
  if (given.includes('\0')) throw new InputError(SAY.notUtf8)
  const lines = given.split(/\r\n?|\n/).map((line) => line.trimEnd())
  const text = lines.join('\n').trim()
  const header = headerOf(text)
  const body = text.slice(header.length).trim()
  if (!body) throw new InputError(SAY.proseEmpty)

  const fields = new Map<string, string>()
  for (const [, key = '', value = ''] of header.matchAll(FIELD))
    fields.set(key.toLowerCase(), value.trim().replace(/^(["'])(.*)\1$/, '$2'))
  const [, spaced, unspaced] = HEADING.exec(body) ?? []
  const heading = (spaced ?? unspaced)?.trim()
  const name = [fields.get('name'), heading].find(
    (word) => word && word.length <= MAX_NAME_LENGTH && !/\{\{/.test(word),
  )
  const description = clip(fields.get('description') ?? '', MAX_DESCRIPTION_LENGTH) || undefined
  const stated = LANGUAGES.find((known) => fields.get('language')?.toLowerCase().startsWith(known))
  return { header: header.trim(), body, name, description, language: stated ?? languageOf(body) }
}

/** The file for edited prose. The editor shows no header, so an edit without one keeps that of the `earlier` file. */
export const proseFile = ({ header, body }: Prose, earlier?: Prose): Buffer =>
  Buffer.from(`${[header || earlier?.header, body].filter(Boolean).join('\n\n')}\n`)
