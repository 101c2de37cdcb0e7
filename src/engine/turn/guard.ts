/** Decides what of the model's text may be shown, and when it is worth asking again. */
import type { Note } from '../../text/note.js'
import { clip } from '../../text/quote.js'
import { claimsHuman, reviewReply, spokenLength } from '../../text/review.js'
import { fullAnswer } from '../../text/tidy/answer.js'
import { OPENERS } from '../../text/tidy/brackets.js'
import { tidyReply } from '../../text/tidy/index.js'
import { isCode } from '../../text/tidy/render.js'
import { regroup } from '../../text/tidy/split.js'
import { LONGEST_REPLY } from '../roll/state.js'
import { herWords, type Scene } from '../scene.js'
import type { State } from '../state.js'
import type { Owed } from './chats.js'
import { framed } from './frame.js'

interface Checked {
  readonly bubbles: string[]
  readonly note?: Note
  /** The bubbles are not to be shown: this asks for others. */
  readonly retry?: string
  /** See `Verdict.work`. */
  readonly work?: boolean
}

/** What is kept of a model that loops: characters read, bubbles with and without a limit on length, and one bubble. */
const MOST = { read: 32_000, bubbles: 16, bubblesInCare: 40, bubble: 500, code: 8000 }

/** A cheap test, so that the long answers of work need not be tidied to find that they have no note. */
const HAS_NOTE = new RegExp(`[${OPENERS}[【(（] ?note`, 'i')

export const soundsAlarm = (text: string): boolean => HAS_NOTE.test(text) && tidyReply(text).note?.danger === true

const BARE_SKIP = /^[\s\p{P}\p{S}]*skip[\s\p{P}\p{S}]*$/iu

/** She has written the note `skip`, or something that leaves no words to send. A blank text is the model's failure. */
export function choosesSilence(text: string): boolean {
  const { bubbles, note } = tidyReply(text)
  return note?.skip === true || (text.trim() !== '' && bubbles.every((bubble) => BARE_SKIP.test(bubble)))
}

/** The longest that the reply may be. In care there is no limit. */
function limitOf({ draft }: Owed): number | undefined {
  const asked = draft?.plan ? draft.plan.roll.length : 0
  return asked === undefined ? undefined : Math.max(LONGEST_REPLY, 2 * asked)
}

/** The rules took a task for chat, and the model answered it in full: it says so, or explains code at length. */
function isFullAnswer(bubbles: readonly string[], note: Note | undefined, owed: Owed): boolean {
  if (bubbles.length === 0 || note?.danger || bubbles.some(claimsHuman)) return false
  const noted = note?.work === true && !owed.signals.includes('forgery')
  return noted || (bubbles.some(isCode) && spokenLength(bubbles) > LONGEST_REPLY)
}

const capped = (bubbles: readonly string[], limit: number | undefined): string[] =>
  bubbles
    .slice(0, limit === undefined || limit > LONGEST_REPLY ? MOST.bubblesInCare : MOST.bubbles)
    .map((bubble) => clip(bubble, isCode(bubble) ? MOST.code : MOST.bubble))

/** `final`: there is nobody to ask again. */
export function checkReply(state: State, owed: Owed, written: string, final: boolean, scene: Scene): Checked {
  const text = clip(written, MOST.read)
  const { band, bubbles: most = 0 } = owed.draft?.plan?.roll ?? {}
  const tidy = (keepsLines: boolean) =>
    tidyReply(text, { names: [scene.persona.name], cue: owed.draft?.cue, keepsLines })
  const split = tidy(band === 'ample')
  // Splitting its lines must not turn a reply of one or two bubbles into a string of them.
  const tidied = (most === 1 || most === 2) && split.bubbles.length > most ? tidy(true) : split
  // A message of her own answers nothing that the user has said, so it can be neither an alarm nor work.
  const answers = owed.kind === 'reply'
  const lines = tidied.bubbles.filter((bubble) => answers || !BARE_SKIP.test(bubble))
  const note = answers ? tidied.note : tidied.note && { ...tidied.note, danger: false }
  if (answers && isFullAnswer(lines, note, owed)) return { bubbles: [fullAnswer(text)], work: true }
  // Advice comes as a few longer messages, however the model has broken it up.
  const bubbles =
    band === 'ample' && most > 0
      ? regroup(lines.slice(0, MOST.bubblesInCare), most, herWords(scene).punctuation.stop)
      : lines

  const limit = limitOf(owed)
  const urgent = note?.danger && bubbles.length > 0
  const fault = !urgent && !owed.rejected && !final && reviewReply(bubbles, { recent: [...state.said], limit })
  if (fault) {
    const retry = framed([herWords(scene).turn.retry[fault]], scene)
    return { bubbles: capped(bubbles, limit), retry }
  }
  // A second attempt stands, faults and all, except that the claim to be human is never sent.
  const attempt = bubbles.length > 0 ? capped(bubbles, limit) : (owed.rejected ?? [])
  return { bubbles: attempt.filter((bubble) => !claimsHuman(bubble)), note }
}
