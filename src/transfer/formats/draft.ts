/** A draft is a new persona as the files that it would be saved in. Makes one from prose or from a PASM persona. */
import { win32 } from 'node:path'
import { personaDataShape } from '../../engine/index.js'
import { WORDS } from '../../language/index.js'
import type { Phrase } from '../../language/phrase.js'
import { type Files, filesOf } from '../../persona/files.js'
import { partsOf } from '../../persona/load.js'
import { MAX_NAME_LENGTH, readProse, UNNAMED } from '../../persona/prose.js'
import { fromSketch } from '../../persona/sketch.js'
import { decode } from '../../store/disk.js'
import { clip, quote } from '../../text/quote.js'
import { linesOf, listing, REPORT, type Report, someOf } from '../report.js'
import { type Fields, othersIn, textOf } from './json.js'

export interface Draft extends Report {
  readonly name: string
  readonly files: Files
  readonly loreEntries: number
  readonly notes: Phrase[]
}

/** A name as one line with no braces, since it replaces `{{char}}` in the prompt. */
export const nameOf = (written: unknown): string =>
  quote(clip(textOf(written), 1000).replace(/[{}]/g, ''), MAX_NAME_LENGTH)

/** For a character that has no name. `fileName` may be a path of either system. */
export const nameOfFile = (fileName: string): string =>
  nameOf(win32.basename(fileName).replace(/(?:\.card)?\.\w+$/i, '')) || UNNAMED

/** A persona's `.md` file, ours or that of mianmian 0.1 and 0.2. */
export function readProseFile(bytes: Buffer, fileName: string): Draft {
  const prose = readProse(decode(bytes))
  const name = nameOf(prose.name) || nameOfFile(fileName)
  const taken = [REPORT.prose(prose.body.length)]
  return {
    name,
    files: new Map([['.md', bytes]]),
    loreEntries: 0,
    taken,
    dropped: [...prose.header.ignored],
    notes: [],
  }
}

/** A PASM persona has at least two of these. */
const PASM_FIELDS = ['name', 'role', 'tone', 'temper', 'energy', 'play']
/** It may also have the fields of our own persona files. */
const PASM_KEPT = [...Object.keys(personaDataShape.fields), 'role', 'tone', 'actions', 'prose']

export const isPasm = (fields: Fields): boolean => PASM_FIELDS.filter((key) => fields.has(key)).length >= 2

export function readPasm(fields: Fields, fileName: string): Draft {
  const name = nameOf(fields.get('name')) || nameOfFile(fileName)
  const sketch = fromSketch({ ...Object.fromEntries([...fields].filter(([key]) => PASM_KEPT.includes(key))), name })
  const { prose: _, acts, ...data } = sketch
  const self = quote(textOf(fields.get('self_ref')), 20)
  const { body, language } = partsOf(sketch).parts.prose
  const prose = body + (self && WORDS[language].newCharacter.callsSelf(self))
  return {
    name,
    // A sketch's usual acts are a game's. With none named, those of a chat suit better.
    files: filesOf(prose, fields.has('actions') || fields.has('acts') ? { ...data, acts } : data),
    loreEntries: Array.isArray(data.lore) ? data.lore.length : 0,
    taken: [REPORT.traits(someOf([...fields.keys()].filter((key) => PASM_KEPT.includes(key))))],
    dropped: linesOf(listing(REPORT.unusedFields, othersIn(fields, [...PASM_KEPT, 'self_ref']))),
    notes: nameOf(fields.get('name')) ? [] : [REPORT.nameOfFile],
  }
}
