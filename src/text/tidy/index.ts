/** Turns whatever the model wrote into bubbles that a person could have typed, and the note that it left. */
import { fold } from '../fold.js'
import { globally } from '../grammar.js'
import { type Note, parseNote, saysAnything } from '../note.js'
import { withoutAsides, withoutEchoes } from './asides.js'
import { withoutDirections } from './directions.js'
import { STAGING } from './gesture.js'
import { rewrite } from './literal.js'
import { withoutEmphasis, withoutLayout } from './markdown.js'
import { withoutLabels, withoutNarration } from './narration.js'
import { isCode, linesAndCodeBlocks } from './render.js'
import { splitLine } from './split.js'
import { withoutTags } from './tags.js'

export interface TidyOptions {
  /** What she is called, to know a `名字：` prefix and narration about her. */
  readonly names?: readonly string[]
  /** The cue that the reply answers, to know an echo of it that has lost its brackets. */
  readonly cue?: string
  /** A line stays one bubble, where otherwise each of its sentences would be one. */
  readonly keepsLines?: boolean
}

export interface Tidied {
  readonly bubbles: string[]
  readonly note?: Note
}

/**
 * Taking one thing out can uncover another (`**名字**：（笑）“好”`), so a reply is tidied until it stays the same. Real
 * replies settle in two or three passes; the cap keeps the work linear for text that is built not to.
 */
const PASSES = 8
/** A fenced block that calls a tool, and is no code for the user. */
const TOOL_CALL =
  /^```(?:tool\w*\n|(?:json)?\s+\[?\s*\{\s*"(?:(?:tool|function|action)\w*":|name": ?"[\w.]+",\s*"(?:arg|param|input)))/

/** The bubbles for a run of lines between code blocks. Adds the notes that it finds to `notes`. */
function tidyProse(lines: readonly string[], { names = [], cue, keepsLines }: TidyOptions, notes: string[]): string[] {
  if (lines.length === 0) return []
  let text = rewrite(lines.join('\n'), globally(STAGING.wideChannel), (found) => `[${found.slice(1, -1)}]`)
  text = withoutAsides(withoutEchoes(text, cue, notes), names)
  text = withoutLabels(withoutLayout(text).trim(), names)
  text = withoutEmphasis(withoutDirections(text))
  return withoutNarration(text, names)
    .split('\n')
    .flatMap((line) => splitLine(line, keepsLines))
}

function tidyOnce(text: string, options: TidyOptions, notes: string[]): string[] {
  const shown = withoutTags(text)
  notes.push(shown.notes.join(';'))
  const bubbles: string[][] = []
  const lines: string[] = []
  for (const piece of linesAndCodeBlocks(shown.text).filter((each) => !TOOL_CALL.test(each))) {
    if (isCode(piece)) bubbles.push(tidyProse(lines.splice(0), options, notes), [piece])
    else lines.push(piece)
  }
  return [...bubbles.flat(), ...tidyProse(lines, options, notes)]
}

export function tidyReply(text: string, { names = [], cue, keepsLines }: TidyOptions = {}): Tidied {
  const options = { names: names.map((name) => fold(name).trim()).filter(Boolean), cue, keepsLines }
  const notes: string[] = []
  let bubbles: string[] = []
  let current = text.replace(/\r\n?/g, '\n')
  for (let count = 0; count < PASSES; count++) {
    bubbles = tidyOnce(current, options, notes)
    const joined = bubbles.join('\n')
    if (joined === current) break
    current = joined
  }
  const note = notes.filter(Boolean).join(';')
  return saysAnything(note) ? { bubbles, note: parseNote(note) } : { bubbles }
}
