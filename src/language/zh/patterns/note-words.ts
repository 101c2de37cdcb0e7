/** A model's note is written in English keywords, but a model may put them into its own language. */
import { NUMBER } from './numerals.js'

export const noteWords = {
  danger: /危险/,
  /** Before `danger`, this denies it. */
  denial: /[无没不非]/,
  /** Another word for `back`. No other markup has it, so it shows that a note is hers. */
  back: /回/,
  /** What a model writes when it has nothing to note. */
  nothing: /无/,

  // The parts of a duration, in their order: 约一个半小时左右.
  about: /大?约/,
  number: new RegExp(NUMBER),
  counter: /个/,
  half: /半/,
  hours: /小时|钟头/,
  minutes: /分钟?/,
  later: /左右|后/,
}
