/** A persona read from some other format, as the files that it would be saved in. */
import { win32 } from 'node:path'
import type { Phrase } from '../../language/phrase.js'
import type { Files } from '../../persona/files.js'
import { MAX_NAME_LENGTH } from '../../persona/parse.js'
import { SAYS } from '../../persona/words.js'
import { clip, quote } from '../../text/quote.js'
import { wordsOf } from './json.js'

/** What came in and what was left out, a line each. */
export interface Report {
  readonly taken: Phrase[]
  readonly dropped: Phrase[]
}

export interface Draft extends Report {
  readonly name: string
  readonly files: Files
  readonly loreEntries: number
  readonly notes: Phrase[]
}

/** One harmless line. The name is put wherever the prose says `{{char}}`. */
export const nameOf = (written: unknown): string =>
  quote(clip(wordsOf(written), 1000).replace(/[{}]/g, ''), MAX_NAME_LENGTH)

/** For a character that has no name. `fileName` may be a path of either system. */
export const nameOfFile = (fileName: string): string =>
  nameOf(win32.basename(fileName).replace(/(?:\.card)?\.\w+$/i, '')) || SAYS.unnamed.zh

/** So that a line of a report can be written as `condition && line`. */
export const linesOf = (...lines: (Phrase | false | undefined)[]): Phrase[] => lines.flatMap((line) => line || [])
