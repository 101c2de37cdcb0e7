/** `dsh-persona-mianmian/core`: the engine as a library. */
import type { Imported, ImportOptions } from './transfer/import.js'
import * as importer from './transfer/import.js'

export { InputError } from './base/shape.js'
export type * from './companion/character.js'
export { openCompanion } from './companion/library.js'
export type { ObserveOptions, SearchOptions } from './companion/remembering.js'
export type { Model, ModelCall } from './companion/side-calls.js'
export type {
  AgendaEntry,
  ChangeEntry,
  Composition,
  Debt,
  Entry,
  Feedback,
  Found,
  FoundPage,
  ImportEntry,
  Receipt,
  Reflected,
  Status,
  Verdict,
} from './engine/index.js'
export type { Sketch } from './persona/sketch.js'
export { readSignals as readMessage } from './text/read/index.js'
export type { Signal, Signals as Reading } from './text/signals.js'
export { tidyReply } from './text/tidy/index.js'
export { ChoiceNeeded } from './transfer/history.js'
export type { Imported, ImportOptions }

// Typed here, so that the library's types leave out what only a host passes.
export const importFile: (path: string, options: ImportOptions) => Promise<Imported> = importer.importFile
export const importBytes: (bytes: Uint8Array, fileName: string, options: ImportOptions) => Promise<Imported> =
  importer.importBytes
