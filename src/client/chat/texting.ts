/** Tells her texting from a written answer by the logged text alone. */
import { isCode, renderBubbles, splitRendered } from '../../text/tidy/render.js'
import { splitLine } from '../../text/tidy/split.js'

/** Lines of code, fences included, that still read well in a bubble. */
const SHORT_CODE = 14
/** A list, a table, inline code or a paragraph. */
const WRITTEN = /^(?:[-+|]|\d+\. )|`|^[^[].{80}/

/** The guard would have split this line, or taken off its full stop. */
const isUntidied = (line: string): boolean => splitLine(line)[0] !== line

/**
 * For a reply to a cue, which is texting unless the text shows otherwise. The guard logs a full answer to a task as the
 * model wrote it, and all else through `renderBubbles`.
 */
export function isFullAnswer(text: string): boolean {
  const bubbles = splitRendered(text)
  if (renderBubbles(bubbles) !== text) return true
  if (bubbles.filter(isCode).flatMap((code) => code.split('\n')).length > SHORT_CODE) return true
  return text.includes('`') && bubbles.some((bubble) => !isCode(bubble) && isUntidied(bubble))
}

/** For a reply with no cue in sight, which stays the host's if there is any doubt. */
export const readsAsTexting = (text: string): boolean =>
  !isFullAnswer(text) && !splitRendered(text).some((bubble) => isCode(bubble) || WRITTEN.test(bubble))
