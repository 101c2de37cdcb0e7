/** Reads what a message does in the conversation: opens it, asks, tells, waits or ends it. */
import { regex, whole } from '../../language/notation.js'
import { mergeLanguages } from '../../language/patterns.js'
import { affirms, blankOut } from '../grammar.js'
import { type Signal, signalsIn } from '../signals.js'
import type { Message } from './message.js'

const SAYS = mergeLanguages(({ dialogue }) => dialogue)

const STATUS = whole(SAYS.status)
const ANCHOR = whole(SAYS.anchor)
const ACK = whole(SAYS.ack)
const FRAGMENT = whole(SAYS.fragment)
const NUDGE = regex()`^(?!${SAYS.particle}+$)(?:${SAYS.nudge}|${SAYS.particle}){1,8}$`
const CONTINUE = regex()`^${SAYS.assent}?${SAYS.carryOn}$`
/** In Chinese a space or a comma ends a clause. Other text is taken a sentence at a time. */
const CLAUSES = { chinese: /[^,.!?;。~\n ]+\??/g, other: /[^.!?\n]+\??/g }

/** A command is the whole message. */
export const readCommand = ({ letters }: Message): Signal | undefined =>
  STATUS.test(letters) ? 'status' : ANCHOR.test(letters) ? 'anchor' : undefined

/** A clause that asks, or that speaks of her, tells nothing of the user's day. */
function tellsOfTheirDay(text: string): boolean {
  const clauses = text.match(/[\u4e00-\u9fff]/.test(text) ? CLAUSES.chinese : CLAUSES.other) ?? []
  return clauses.some((clause) => SAYS.sharing.test(clause) && !SAYS.question.test(clause) && !SAYS.ofHer.test(clause))
}

export function readDialogue({ text, letters }: Message): Signal[] {
  const hasQuestionMark = text.includes('?')
  if (letters === '' ? hasQuestionMark : NUDGE.test(letters)) return ['nudge']
  if (ACK.test(letters)) return [hasQuestionMark ? 'question' : 'ack']
  if (FRAGMENT.test(letters) && !hasQuestionMark) return ['fragment']
  const aboutHer = SAYS.aboutHer.test(text)
  const goodnight = affirms(SAYS.goodnight, text)
  const favour = SAYS.favour.test(text)
  return signalsIn({
    continue: CONTINUE.test(letters),
    fragment: /[,、:]$/.test(text) || SAYS.trailsOff.test(text),
    question: aboutHer || SAYS.question.test(text),
    'about-her': aboutHer,
    favour,
    greeting: SAYS.greeting.test(text),
    goodnight,
    goodbye: goodnight || affirms(SAYS.goodbye, text),
    sharing: !favour && !goodnight && tellsOfTheirDay(text),
  })
}

/** Whether the message is shouted or grave, and whether it wants a long answer. */
export const readWeight = ({ text }: Message): Signal[] =>
  signalsIn({ serious: text.includes('!!') || SAYS.serious.test(text), depth: SAYS.depth.test(text) })

/** Whether the text is no more than 嗯, "good night" and the like, with nothing in it to read. */
export const isOnlyFiller = (folded: string): boolean => !/[\p{L}\p{N}]/u.test(blankOut(SAYS.filler, folded))

export const hasSticker = (folded: string): boolean =>
  SAYS.sticker.test(folded) || /\p{Extended_Pictographic}/u.test(folded)

export const stickerWish = (folded: string): 'more' | 'none' | undefined =>
  SAYS.noStickers.test(folded) ? 'none' : SAYS.moreStickers.test(folded) ? 'more' : undefined
