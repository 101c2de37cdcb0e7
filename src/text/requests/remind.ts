/** Reads a request to be reminded, woken or called, and a proposal to do something together. */
import { regex } from '../../language/notation.js'
import { repeatIn } from '../time/moment.js'
import { phrasesIn, splitTime, withoutLiterals } from '../time/scan.js'
import { type Clause, type Request, SAYS, trimmed, wordsFor } from './request.js'

const VERB = regex()`(?<sure>${SAYS.remind})|(?<wake>${SAYS.wake})|${SAYS.call}`
const ASKS_HER = regex('u')`^(?:[\s,:]|${SAYS.beforeVerb})*$`
const PROPOSES = regex()`^(?:[\s,]|${SAYS.beforeProposal})*$`
const UP_TO_DAY = regex('i')`^.*?${SAYS.lentDay}`

/** It names an hour, or gives some other time in digits. */
const isPrecise = (when: string): boolean => /\d/.test(when) || phrasesIn(when).some(({ clock }) => clock)

/** An hour of another day that could be either is placed by its purpose: one gets up in the morning. */
function withPartOfDay(when: string, purpose: string, wakes = false): string {
  if (!isPrecise(when) || SAYS.placedHour.test(when) || !SAYS.anotherDay.test(when)) return when
  const plain = withoutLiterals(purpose)
  if (wakes || SAYS.inMorning.test(plain)) return `${when} ${wordsFor(when).morning}`
  return SAYS.inEvening.test(plain) && !SAYS.daytimeHour.test(when) ? `${when} ${wordsFor(when).evening}` : when
}

/** What a request's own words of time lack, taken from `context`, the nearest other clause that has a time. */
function borrowedTime(own: string, context: Clause | undefined, others: readonly Clause[]): string | undefined {
  const phrases = phrasesIn(own)
  const lacksHour = own === '' || phrases[0]?.ahead !== undefined
  if (lacksHour || (context && repeatIn(context.when) && !isPrecise(context.when))) return context?.when
  if (!isPrecise(own) || SAYS.ownDay.test(own) || phrases.some(({ length, ahead }) => length ?? ahead)) return undefined
  return (context ?? others.find(({ when }) => SAYS.ownDay.test(when)))?.when.match(UP_TO_DAY)?.[0]
}

/** `others`: the message's other clauses, the nearest first. */
export function readReminder(clause: Clause, others: readonly Clause[], next?: Clause): Request | undefined {
  const found = VERB.exec(clause.plain)
  if (!found) return undefined
  const { sure, wake } = found.groups ?? {}
  const before = splitTime(clause.text.slice(0, found.index))
  const tail = clause.text.slice(found.index + found[0].length)
  const lead = withoutLiterals(before.rest)
  const asksHer = ASKS_HER.test(lead)
  if (SAYS.toldOf.test(withoutLiterals(tail)) || (!asksHer && SAYS.someoneElse.test(lead))) return undefined
  if (sure && !asksHer && SAYS.unreadTime.test(lead))
    return { kind: 'remind', what: trimmed(tail), when: '', explicit: true }
  const isPast = phrasesIn(before.when).some(({ day }) => day?.kind === 'near' && day.days < 0)
  if (isPast || (!asksHer && !SAYS.opensRequest.test(lead))) return undefined

  // In 九点提醒我十点开会 the second hour is part of the purpose.
  const isTimed = isPrecise(before.when) || SAYS.completeTime.test(before.when)
  const after = isTimed ? { when: '', rest: tail } : splitTime(tail)
  const own = `${before.when} ${after.when}`.trim()
  const context = others.find(({ when, plain }) => when && !VERB.test(plain))
  const borrowed = borrowedTime(own, context, others) ?? ''
  const when = `${borrowed} ${own}`.trim()
  // 今天叫我加班 tells of an order, where 今天三点叫我 asks for a call.
  if (!sure && !(wake ? when : isPrecise(own) || SAYS.comingTime.test(own))) return undefined

  const beside = context ?? others.find(({ plain }) => SAYS.ownPlan.test(plain)) ?? (sure ? next : undefined)
  const plan = (asksHer ? '' : before.rest.replace(SAYS.opensRequest, '')) || (beside?.rest ?? '')
  const purpose = trimmed(after.rest)
  const what = purpose || (wake ? wordsFor(wake).wakeUp : trimmed(plan.replace(SAYS.beforePlan, '')))
  const from = borrowed || !purpose ? beside : undefined
  return { kind: 'remind', what, when: withPartOfDay(when, what, wake !== undefined), explicit: true, from }
}

export function readInvitation({ when, rest }: Clause): Request | undefined {
  const plain = withoutLiterals(rest)
  const found = when && SAYS.propose.exec(plain)
  if (!found || !PROPOSES.test(plain.slice(0, found.index)) || SAYS.alreadyDone.test(plain)) return undefined
  const what = trimmed(rest.slice(found.index + found[0].length).replace(SAYS.afterProposal, ''))
  return { kind: 'invite', what, when: withPartOfDay(when, what), explicit: false }
}
