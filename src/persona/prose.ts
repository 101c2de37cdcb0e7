/** Reads and writes a persona's prose, `<id>.md`. Errors here do not name the file: the caller does. */
import { InputError } from '../base/shape.js'
import { languageOf } from '../language/detect.js'
import { phrase, phrasesOf } from '../language/index.js'
import { anyLanguage } from '../language/patterns.js'
import { DEFAULT_LANGUAGE, type Language } from '../language/phrase.js'
import { decode, MEGABYTE, readBytes } from '../store/disk.js'
import { type Header, splitHeader, unquoted } from './header.js'

const SAY = phrasesOf((words) => words.personaFiles)

/** Room for a large imported lore book. */
export const MAX_FILE_BYTES = 8 * MEGABYTE
/** The prose is sent with every request. The shipped personas have about a thousand characters. */
export const MAX_PROSE_LENGTH = 100_000
export const MAX_NAME_LENGTH = 60
export const UNNAMED = SAY.unnamed[DEFAULT_LANGUAGE]

/** A heading further down is a section's. */
const TITLE = /^#{1,6}[^\S\n]+(.+)|^#([^#\s].*)/
const TITLE_PARTS = anyLanguage(({ authored }) => authored.titleParts)
const LABEL = anyLanguage(({ authored }) => authored.label)
const STATED_NAME = anyLanguage(({ authored }) => authored.statedName)

export interface Prose {
  /** The opening lines that are about the file and not for the model. */
  readonly header: Header
  readonly body: string
  readonly name?: string
  /** As its header states, or else as it is written. */
  readonly language: Language
}

export const readText = async (file: string): Promise<string> => decode(await readBytes(file, MAX_FILE_BYTES))

const isName = (word = ''): boolean => word !== '' && word.length <= MAX_NAME_LENGTH && !word.includes('{{')

/** The title names the character, unless it is only a label, or the text never uses it and states another name. */
function nameIn(body: string): string | undefined {
  const plain = body.replaceAll('**', '')
  const [line = '', spaced, unspaced = ''] = TITLE.exec(plain) ?? []
  const whole = spaced ?? unspaced
  const isLabel = (words: string): boolean => LABEL.test(words.toLowerCase())
  const title = unquoted(
    isLabel(whole) ? (whole.split(TITLE_PARTS).find((part) => part.trim() && !isLabel(part)) ?? '') : whole,
  )
  // Later sections may be about other people.
  const [opening = ''] = plain.slice(line.length).split(/(?<=\S)\n+#/, 1)
  const stated = unquoted(STATED_NAME.exec(opening)?.[0] ?? '')
  return (plain.includes(title, line.length) ? [title, stated] : [stated, title]).find(isName)
}

export function readProse(given: string): Prose {
  if (given.length > MAX_PROSE_LENGTH) throw new InputError(SAY.proseTooLong(MAX_PROSE_LENGTH))
  if (given.includes('\0')) throw new InputError(phrase(({ storage }) => storage.reading.notUtf8))
  const lines = given.split(/\r\n?|\n/).map((line) => line.trimEnd())
  const { header, body } = splitHeader(lines.join('\n').trim())
  if (!body) throw new InputError(SAY.proseEmpty)
  const { name, language = languageOf(body) } = header.fields
  return { header, body, name: isName(name) ? name : nameIn(body), language }
}

/** The file for edited prose. The editor shows no header, so an edit without one keeps that of the `earlier` file. */
export const proseFile = ({ header, body }: Prose, earlier?: Pick<Prose, 'header'>): Buffer =>
  Buffer.from(`${[header.text || earlier?.header.text, body].filter(Boolean).join('\n\n')}\n`)
