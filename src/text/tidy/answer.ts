/** A full answer to a task, shown as written but for her note and the model's leaked reasoning and control tokens. */
import { anyOf } from '../../language/notation.js'
import { CLOSE, OPEN, SLASH } from './brackets.js'
import { STAGING } from './gesture.js'
import { withoutNotes } from './notes.js'
import { type Tag, withoutTags } from './tags.js'

/** Characters looked at on each side of a tag. */
const NEAR = 40
const THINK = new RegExp(`^${OPEN}\\P{L}{0,4}think`, 'iu')
const THINK_OPENS = new RegExp(`${OPEN} ?think(?:ing)? ?${CLOSE}`, 'i')
const THINK_CLOSES = new RegExp(`${SLASH} ?think(?:ing)? ?${CLOSE}`, 'i')
/** What stands before or after a tag that a sentence is about. */
const LEADS_IN = anyOf(/(?:[^\s.!?。！？] |[:：、"“'‘(（「])$/, STAGING.beforeMention)
const GOES_ON = anyOf(/^(?: [a-z]| ?[,，、。"”'’)）」…])/, STAGING.afterMention)

function isLeak(tag: Tag, { 0: written, index, input }: RegExpExecArray): boolean {
  const before = input.slice(Math.max(0, index - NEAR), index)
  const rest = input.slice(index + written.length)
  const isMentioned = (LEADS_IN.test(before) && !/^(?:\n|$| [A-Z])/.test(rest)) || GOES_ON.test(rest.slice(0, NEAR))
  if (tag.isControl) return !isMentioned
  if (tag.name !== 'think') return false
  // Reasoning has many names, and XML uses most of them too. They count only at the start, and around prose.
  const opensAnswer = !tag.closes && index < NEAR && before.trim() === ''
  if (!THINK.test(written)) return opensAnswer && !/^\s*</.test(rest)
  if (tag.closes) return !isMentioned && !THINK_OPENS.test(input.slice(0, index))
  const close = THINK_CLOSES.exec(rest)
  const standsApart = opensAnswer || /[\n。！？.!?]$/.test(before)
  if (!close) return standsApart && !isMentioned
  if (opensAnswer) return true
  return (standsApart || !isMentioned) && !GOES_ON.test(rest.slice(close.index + close[0].length))
}

export const fullAnswer = (text: string): string => withoutNotes(withoutTags(text, isLeak).text).trim()
