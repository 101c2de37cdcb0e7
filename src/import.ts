/** Takes in a file of any known format, which is recognised by its content. */
import { InputError } from './base/shape.js'
import type { Companion } from './companion.js'
import { resolvePath } from './open.js'
import { bullets, report } from './report.js'
import { MEGABYTE, readBytes } from './store/disk.js'

export const MAX_IMPORT_BYTES = 32 * MEGABYTE

export interface ImportOptions {
  readonly stateDir: string
  readonly now?: () => number
  /** The role in use, if a host has one open. Emotions go to it, and it sees what is imported at once. */
  readonly companion?: Companion
  /** Replaces what is there. */
  readonly overwrite?: boolean
}

export interface Imported {
  readonly format: 'card' | 'pasm' | 'mianmian-0.1' | 'mianmian-0.2' | 'emotions' | 'emotion-state' | 'export'
  /** The persona that was made or changed. */
  readonly id: string
  readonly name: string
  readonly loreEntries: number
  /** What came in and what was left out, a line each, for the user. */
  readonly taken: string[]
  readonly dropped: string[]
}

/** Nothing has changed, and the same import with `overwrite` would go through. */
export class ImportConflict extends InputError {}

export async function importBytes(_bytes: Uint8Array, fileName: string, _options: ImportOptions): Promise<Imported> {
  throw new InputError(`${fileName}：认不出这个文件的格式`)
}

export async function importFile(path: string, options: ImportOptions): Promise<Imported> {
  return importBytes(await readBytes(resolvePath(path), MAX_IMPORT_BYTES), path, options)
}

/** What to tell the user. A host adds its own way of switching to the role. */
export const importReport = ({ id, name, taken, dropped }: Imported): string =>
  report(`已导入 ${name}（${id}）`, ...bullets(taken), dropped.length > 0 && '没有导入：', ...bullets(dropped))
