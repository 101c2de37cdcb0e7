/** Reads a request to move, cancel or confirm what is on the agenda, or to keep quiet. */
import { regex } from '../../language/notation.js'
import { PATTERNS } from '../../language/patterns.js'
import { phrasesIn, splitTime, withoutLiterals } from '../time/scan.js'
import { ALWAYS, type Clause, type Request, SAYS, trimmed, wordsFor } from './request.js'

const ONLY_A_TIME = regex()`^(?:[\s,]|${SAYS.besideTime})*$`
const BEFORE_MOVE = regex('i')`^(?:[\s,]|${SAYS.beforeMove})+`
const DONE = regex('u')`^${SAYS.done}[\s\p{P}\p{S}]*(?<!\?)$`
const ASKS_FOR_QUIET = regex()`^(?:[\s,]|${SAYS.beforeHush})*$`
const SPELLS = Object.values(PATTERNS).flatMap(({ requestWords }) => requestWords.spells)

const itemName = (text: string): string => trimmed(text.replace(SAYS.aroundItem, ' ').replace(/\s+/g, ' ').trim())

/** 吃过了, done. It is all that the text says. */
export const saysDone = (text: string): boolean => text.length < 40 && DONE.test(withoutLiterals(text))

export function readMove({ text, plain, when, rest }: Clause, earlier: Clause | undefined): Request | undefined {
  const found = SAYS.move.exec(plain)
  if (!found) {
    if (!when || !ONLY_A_TIME.test(withoutLiterals(rest))) return undefined
    const corrects = SAYS.oops.test(earlier?.plain ?? '') || SAYS.correction.test(plain)
    return { kind: corrects ? 'move' : 'time', what: '', when, explicit: false }
  }
  const after = splitTime(text.slice(found.index + found[0].length))
  const isOthers = !SAYS.politeQuestion.test(plain) && SAYS.notTheirs.test(plain.replace(SAYS.politeEnd, ''))
  if (!after.when || isOthers) return undefined
  const what = itemName(`${text.slice(0, found.index).replace(BEFORE_MOVE, '')} ${after.rest}`)
  // The 4 of "make it 4" is an hour only beside its verb.
  const time = /^\d\d?$/.test(after.when) ? wordsFor(text).atHour(after.when) : after.when
  // A length of time moves it by that much, and is marked with a plus.
  const isBy = SAYS.postpone.test(found[0]) && phrasesIn(time).some(({ length }) => length)
  return { kind: 'move', what, when: isBy ? `+${time}` : time, explicit: SAYS.ofReminder.test(plain) }
}

export function readCancel({ text, plain }: Clause, others: readonly Clause[]): Request | undefined {
  const outright = SAYS.noNeed.exec(plain)
  const found = outright ?? SAYS.calledOff.exec(plain)
  if (!found || (outright ? SAYS.supposing : SAYS.notTheirs).test(plain.replace(SAYS.politeEnd, ''))) return undefined
  const { when, rest } = splitTime(`${text.slice(0, found.index)} ${text.slice(found.index + found[0].length)}`)
  const what = itemName(rest.replace(SAYS.beforeCancel, ''))
  if (!outright) return { kind: 'cancel', what, when, explicit: false }
  if (!when && SAYS.forGood.test(plain)) return { kind: 'cancel', what, when: ALWAYS, explicit: true }
  // Beside "I have taken it", a reminder is called off for that day only.
  const from = others.find((other) => saysDone(other.rest))
  return { kind: from ? 'done' : 'cancel', what, when: when || (from?.when ?? ''), explicit: true, from }
}

/** Asking her not to write, being somewhere that a text would disturb, and being out of it again. */
export function readQuiet(clause: Clause, others: readonly Clause[]): Request | undefined {
  const rest = withoutLiterals(clause.rest)
  const timed = others.find(({ when }) => when)
  if (!clause.when && (SAYS.mayWrite.test(rest) || SAYS.free.test(rest)))
    return { kind: 'free', what: '', when: '', explicit: SAYS.mayWrite.test(rest) }

  const hush = SAYS.hush.exec(rest)
  if (hush && ASKS_FOR_QUIET.test(rest.slice(0, hush.index))) {
    const reason = others.find(({ plain }) => SAYS.reason.test(plain))
    const spell = SPELLS.find(([said]) => said.test(rest))?.[1]
    const when = clause.when || spell || (SAYS.hushForGood.test(rest) ? ALWAYS : (timed?.when ?? ''))
    const from = reason ?? (clause.when ? undefined : timed)
    return { kind: 'quiet', what: reason?.rest ?? '', when, explicit: true, from }
  }

  const what = SAYS.busy.exec(rest)?.slice(1).find(Boolean)
  // With a time of its own it is a plan, unless that is how long it lasts.
  if (!what || (clause.when && !SAYS.lasting.test(`${clause.when} ${rest}`))) return undefined
  const from = SAYS.exactLength.test(clause.when) ? clause : timed
  return { kind: 'busy', what, when: from?.when ?? '', explicit: false, from }
}
