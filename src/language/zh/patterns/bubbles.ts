/** The words that open a bubble which is not text, as in `[表情：开心]`, and the abbreviations that end no sentence. */
import { NONE } from '../../notation.js'

export const bubbles = { sticker: /表情/, photo: /[图圖]片/, voice: /[语語]音/, abbreviation: NONE }
