/** `dsh-persona-mianmian/core`: the engine as a library. */
export { InputError } from './base/shape.js'
export type { ObserveOptions } from './companion/writer.js'
export type { Composition, Receipt, Verdict } from './engine/events.js'
export type { Feedback } from './engine/modules/habits/choice.js'
export type { Entry } from './engine/modules/memory/index.js'
export type { Debt } from './engine/turn/debts.js'
export type { Status } from './engine/status.js'
export {
  type Character,
  type CompanionOptions,
  type MessageOptions,
  openCompanion,
  type Render,
  type Voice,
} from './companion/library.js'
export type { Sketch } from './persona/sketch.js'
export { readMessage } from './text/read/index.js'
export type { Reading, Signal } from './text/signals.js'
export { tidyReply } from './text/tidy/index.js'
