/** Takes out what a model copied from its cue, and notes that it wrote without their tags. */
import { saysAnything } from '../note.js'
import { STAGING } from './gesture.js'
import { rewrite, without } from './literal.js'

/** A cue in its own brackets, closed or cut off. 〔2024〕 and the like, with no Chinese in them, are ordinary. */
const CUE =
  /〔(?=[^〔〕]{0,40}\p{sc=Han})(?:[^〔〕]*〕|[^〔〕\n]*$)|〔[a-z]\d[^〔〕\n]*〕?|[[【(（][a-z]\d \d\d?:\d\d [^[\]【】\n]{0,300}[\]】)）]/gmu
/** A note with its tags forgotten. */
const PLAIN_NOTE = /^note ?[:：][^\n]*$|[[(（]note ?[:：][^[\]()（）\n]*[\])）]/gim

/** Whether a line is the cue, or a stretch of it, without the brackets. Saying what the cue told her to say is not. */
function echoes(line: string, cue: string): boolean {
  const words = line.trim().replace(/[。〕]$/, '')
  const mark = /〔([a-z]\d )/.exec(cue)?.[1]
  if (mark && words.startsWith(mark)) return true
  return STAGING.cueWording.test(words) && cue.includes(words) && !cue.includes(`“${words}`)
}

/** Adds the notes that it finds to `notes`. */
export function withoutEchoes(text: string, cue: string | undefined, notes: string[]): string {
  const rest = rewrite(without(text, CUE), PLAIN_NOTE, (found) => {
    const body = found.replace(/^.?note ?[:：]|[\])）]$/gi, '')
    if (!saysAnything(body)) return found
    notes.push(body)
    return ''
  })
  return cue ? rest.replace(/^.+$/gm, (line) => (echoes(line, cue) ? '' : line)) : rest
}
