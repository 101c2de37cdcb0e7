/** `dsh-persona-mianmian/core`: the engine as a library. */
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
export { type Imported, type ImportOptions, importBytes, importFile } from './transfer/import.js'
