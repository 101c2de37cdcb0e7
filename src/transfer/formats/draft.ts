/** A persona read from some other format, as the files that it would be saved in. */
import { win32 } from 'node:path'
import { MAX_NAME_LENGTH } from '../../persona/parse.js'
import { quote } from '../../text/quote.js'
import { wordsOf } from './json.js'

/** Contents by what follows the id in the path: `.md`, `.json`, `.png`, `/stickers/困.png`. */
export type Files = ReadonlyMap<string, Buffer>

export interface Draft {
  readonly name: string
  readonly files: Files
  readonly loreEntries: number
  readonly taken: string[]
  readonly dropped: string[]
  readonly notes: string[]
}

/** One harmless line. The name is put wherever the prose says `{{char}}`. */
export const nameOf = (written: unknown): string =>
  quote(wordsOf(written).slice(0, 1000).replace(/[{}]/g, ''), MAX_NAME_LENGTH)

/** For a character that has no name. `fileName` may be a path of either system. */
export const nameOfFile = (fileName: string): string =>
  nameOf(win32.basename(fileName).replace(/(?:\.card)?\.\w+$/i, '')) || '无名'

export const filesOf = (prose: string, data: object): Map<string, Buffer> =>
  new Map([
    ['.json', Buffer.from(`${JSON.stringify(data, null, 2)}\n`)],
    ['.md', Buffer.from(`${prose}\n`)],
  ])
