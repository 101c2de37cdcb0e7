import { type Note, parseNote } from '../note.js'
import { pieces } from './render.js'

export { renderBubbles, splitRendered } from './render.js'

export function tidyReply(
  text: string,
  _: { names?: readonly string[]; cue?: string } = {},
): { bubbles: string[]; note?: Note } {
  const body = /<note>(.*?)<\/note>/s.exec(text)
  return { bubbles: pieces(body ? text.replace(body[0], '') : text), ...(body && { note: parseNote(body[1] ?? '') }) }
}
