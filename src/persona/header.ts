/** The `key: value` lines that may open `<id>.md`, bare or between `---` lines. They hold the JSON's one-line fields. */
import { object, optional, ShapeError, verbatim } from '../base/shape.js'
import { type PersonaData, personaDataShape } from '../engine/index.js'
import type { Phrase } from '../language/phrase.js'
import { clip } from '../text/quote.js'

const MAX_DESCRIPTION_LENGTH = 300
const MOST_ENTRIES = 200
/** Past this many, a report tells the user nothing more. */
const MOST_IGNORED = 5

const asNumber = (written: string): unknown => (Number.isFinite(Number(written)) ? Number(written) : written)
const oneLine = (written: string): string => written.replaceAll('\n', ' ')

/** For each field, turns what was written into what the JSON would hold. */
const FIELDS = {
  name: oneLine,
  description: (written) => clip(oneLine(written), MAX_DESCRIPTION_LENGTH),
  language: (written) => written.replace(/^(zh|en).*/i, '$1'),
  timeZone: oneLine,
  aliases: (written) => (written.replace(/^\[|\]$|^- /gm, '').match(/[^,，、\n]+/g) ?? []).map(unquoted),
  greeting: (written) => written.replaceAll('\\n', '\n'),
  temper: asNumber,
  energy: asNumber,
  play: asNumber,
} satisfies Partial<Record<keyof PersonaData, (written: string) => unknown>>

export type Field = keyof typeof FIELDS
const NAMES = Object.keys(FIELDS) as Field[]
/** `id` is allowed, though the file's name decides it. */
const headerShape = object({
  id: optional(verbatim),
  ...Object.fromEntries(NAMES.map((name) => [name, optional<unknown>(personaDataShape.fields[name])])),
})

const FENCED = /^---\n([\s\S]*?)\n---(?:\n|$)/
/** The keys that show a text to open with a header. A line such as `Energy: high` may as well open the prose. */
const OPENING = /^\s*(?:id|name|description|language|time[ _-]?zone|aliases)[^\S\n]*[:：]/i
const KEY = /^\s*(\p{L}[\p{L}\d _-]{0,30}?)\s*[:：]/u
/** A line with the indented lines and list items below it. */
const ENTRY = /^\S.*(?:\n+(?:[^\S\n]|- ).*)*/gm

export interface Header {
  /** As it was written. */
  readonly text: string
  readonly entries: readonly string[]
  readonly fields: Partial<Pick<PersonaData, Field>>
  /** Why some of its lines have no effect. */
  readonly ignored: readonly Phrase[]
}

export const unquoted = (written: string): string =>
  written.trim().replace(/^"(.*)"$|^'(.*)'$|^[“”]([^“”]*)[“”]$|^‘([^‘’]*)’$|^「([^「」]*)」$/s, '$1$2$3$4$5')

const keyIn = (line: string): string => KEY.exec(line)?.[1] ?? ''
const fieldFor = (key: string): Field | undefined =>
  NAMES.find((name) => name.toLowerCase() === key.replace(/[ _-]/g, '').toLowerCase())

/** Without YAML's comments, its mark of a block, and quotation marks. */
const valueIn = (entry: string): string =>
  unquoted(
    entry
      .replace(KEY, '')
      .replace(/ # .*|^ *[|>][+-]?$/gm, '')
      .replace(/\n\s+/g, '\n'),
  )

function headerFrom(text: string, entries: readonly string[]): Header {
  const fields = {}
  const ignored: Phrase[] = []
  for (const entry of entries.slice(0, MOST_ENTRIES).filter((entry) => KEY.test(entry) && valueIn(entry))) {
    const [field, written] = [fieldFor(keyIn(entry)), valueIn(entry)]
    try {
      Object.assign(fields, headerShape.parse({ [field ?? keyIn(entry)]: field ? FIELDS[field](written) : written }))
    } catch (error) {
      if (!(error instanceof ShapeError)) throw error
      ignored.push(error.phrase)
    }
  }
  return { text, entries, fields, ignored: ignored.slice(0, MOST_IGNORED) }
}

/** The keys stay, since the first of them may be what shows the lines to be a header. */
export function withoutValues(header: Header, fields: readonly Field[]): Header {
  const emptied = header.entries.filter((entry) => fields.some((field) => field === fieldFor(keyIn(entry))))
  return { ...header, text: emptied.reduce((text, entry) => text.replace(entry, `${keyIn(entry)}:`), header.text) }
}

export const opensWithHeader = (text: string): boolean => {
  const fenced = /^\s*---\s([\s\S]*?)(?:\n---|$)/.exec(text)?.[1]
  return (fenced?.split('\n') ?? [text]).some((line) => OPENING.test(line))
}

/** `text` is trimmed, as is the end of each line. Among bare lines, one with another key, such as an age, is prose. */
export function splitHeader(text: string): { header: Header; body: string } {
  const [fenced, inside = ''] = FENCED.exec(text) ?? []
  if (fenced && (/^[\w-]+ *[:：]/.test(inside) || opensWithHeader(fenced)))
    return { header: headerFrom(fenced.trim(), inside.match(ENTRY) ?? []), body: text.slice(fenced.length).trim() }
  const [own, prose]: [string[], string[]] = [[], []]
  const seen = new Set<string>()
  let isOpen = OPENING.test(text)
  for (const line of text.split('\n')) {
    const field = fieldFor(keyIn(line)) ?? (/^id$/i.test(keyIn(line)) ? 'id' : '')
    // A key that comes again is somebody else's.
    isOpen &&= line === '' || (KEY.test(line) && !seen.has(field))
    if (isOpen && field) {
      own.push(line)
      seen.add(field)
    } else prose.push(line)
  }
  return { header: headerFrom(own.join('\n'), own), body: prose.join('\n').trim() }
}
