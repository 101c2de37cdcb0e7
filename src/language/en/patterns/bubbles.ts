/** The words that open a bubble which is not text, and the abbreviations that end no sentence. */
import type { bubbles as zh } from '../../zh/patterns/bubbles.js'

export const bubbles: typeof zh = {
  sticker: /[Ss]ticker/,
  photo: /[Pp]hoto/,
  voice: /[Vv]oice/,
  abbreviation: /[Mm]rs|[Pp]rof|vs|etc|approx|[mdMD]r|[mM]s|[sS]t/,
}
