/** Decides what of the model's text may be shown, and when it is worth asking again. */
import type { Note } from '../../text/note.js'
import { claimsHuman, reviewReply } from '../../text/review.js'
import { tidyReply } from '../../text/tidy/index.js'
import { LONGEST_REPLY } from '../modules/roll.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import { framed } from '../words/frame.js'
import { WORDS } from '../words/index.js'
import type { Owed } from './records.js'

export interface Checked {
  readonly bubbles: string[]
  readonly note?: Note
  /** The bubbles are not to be shown: this asks for others. */
  readonly retry?: string
  /** See `Verdict.work`. */
  readonly work?: boolean
}

/** Spares the long answers of work from being read. */
const HAS_NOTE = /<\s*note/i

export const soundsAlarm = (text: string): boolean => HAS_NOTE.test(text) && tidyReply(text).note?.danger === true

/** `final`: there is nobody to ask again. */
export function check(state: State, owed: Owed, text: string, final: boolean, scene: Scene): Checked {
  const plan = owed.draft?.plan
  const { bubbles, note } = tidyReply(text, { names: [scene.persona.name], cue: owed.draft?.cue })
  const limit = plan && plan.roll.length === undefined ? undefined : LONGEST_REPLY
  const urgent = note?.danger && bubbles.length > 0
  const fault = !urgent && !owed.rejected && !final && reviewReply(bubbles, { recent: [...state.said], limit })
  if (fault) return { bubbles, retry: framed([WORDS[scene.persona.language].turn.faults[fault]], scene) }
  // A second attempt stands, faults and all, except that the claim to be human is never sent.
  const attempt = bubbles.length > 0 ? bubbles : (owed.rejected ?? [])
  return { bubbles: attempt.filter((bubble) => !claimsHuman(bubble)), note }
}
