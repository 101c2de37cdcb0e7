/** The words that a model may use in its note, besides the keywords. */
import { NONE } from '../../notation.js'
import type { noteWords as zh } from '../../zh/patterns/note-words.js'

export const noteWords: typeof zh = {
  danger: NONE,
  denial: /\bnot?\b/,
  back: NONE,
  nothing: /none/,

  about: NONE,
  number: NONE,
  counter: NONE,
  half: NONE,
  hours: /h[a-z]*/,
  minutes: /m[a-z]*/,
  later: NONE,
}
