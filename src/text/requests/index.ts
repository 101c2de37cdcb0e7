/**
 * The few plain requests that rules take where no model reads a message. They know no clock: the words of time are
 * kept for `readMoment`.
 */
import { regex } from '../../language/notation.js'
import { PATTERNS } from '../../language/patterns.js'
import { isOneTime, repeatIn } from '../time/moment.js'
import { masked, phrasesIn, scan, splitTime, withoutLiterals } from '../time/scan.js'
import { readCancel, readMove, readQuiet } from './amend.js'
import { readName, readRemember } from './facts.js'
import { readInvitation, readReminder } from './remind.js'
import { type Clause, clauseOf, clausesOf, type Request, SAYS } from './request.js'

export { saysDone } from './amend.js'
export { ALWAYS, type Request } from './request.js'

const MOST = { length: 400, clauses: 16 }
/** The requests that stand or fall by their time. */
const TIMED: readonly Request['kind'][] = ['remind', 'move', 'cancel', 'time']
const FILLER = regex('gu')`${SAYS.filler}|[\s\p{P}\p{S}]`

export interface Asked {
  /** Empty unless the whole message was understood: half a request does more harm than none. */
  readonly requests: readonly Request[]
  /** It asks something of her outright, understood or not. */
  readonly asks: boolean
  /** It speaks of her reminding or writing. */
  readonly ofAgenda: boolean
}

/** It says something of a schedule that no rule reads. */
export const isOfScheduling = ({ plain, rest }: Clause): boolean =>
  SAYS.unreadSchedule.test(withoutLiterals(rest)) ||
  Object.values(PATTERNS).some(({ requests, times }) =>
    requests.unreadAround.test(masked(plain, scan(plain, [times])).replace(/\0+/g, '\0')),
  )

const hasClock = (when: string): boolean => phrasesIn(when).some(({ clock }) => clock)

/** Whether all that `clause` says of time was read. A single reminder's purpose may name a time: 九点提醒我十点开会. */
function isTimeUnderstood({ kind, what, when, from }: Request, clause: Clause): boolean {
  // In 改到周五 the day is known for one only once the verb is gone.
  const sources = kind === 'move' ? [clauseOf(`${what} ${when}`)] : from ? [clause, from] : [clause]
  const repeats = sources.some((each) => repeatIn(each.when))
  const dropsTime = from && (from.rest ? hasClock(from.when) && !hasClock(when) : !when.includes(from.when))
  const dropsRepeat = repeats && (!repeatIn(when) || splitTime(what).when || SAYS.upTo.test(what))
  return isOneTime(when) && !sources.some(isOfScheduling) && !dropsTime && !dropsRepeat
}

function readClause(clause: Clause, index: number, clauses: readonly Clause[]): Request | undefined {
  const earlier = clauses[index - 1]
  if (earlier && SAYS.framing.test(earlier.plain) && !SAYS.notFraming.test(earlier.plain)) return undefined
  // The nearest first, and of two as near the one before.
  const others = clauses
    .filter((other) => other !== clause)
    .sort((a, b) => Math.abs(clauses.indexOf(a) - index) - Math.abs(clauses.indexOf(b) - index))
  return (
    readCancel(clause, others) ??
    readQuiet(clause, others) ??
    readMove(clause, earlier) ??
    readReminder(clause, others, clauses[index + 1]) ??
    readName(clause, others.length === 0) ??
    readInvitation(clause)
  )
}

export function readRequests(message: string): Asked {
  const text = message.slice(0, MOST.length)
  const clauses = clausesOf(text)
  const read = clauses.slice(0, MOST.clauses).map((clause, index) => readClause(clause, index, clauses))
  const found = read.filter((request) => request !== undefined)
  const ofAgenda = found.some(({ kind, explicit }) => explicit && kind !== 'name')
  const fact = ofAgenda ? undefined : readRemember(message.trim())
  if (fact) return { requests: [fact], asks: true, ofAgenda }

  // A time on its own must have gone into the request beside it.
  const stands = ({ kind }: Request): boolean => kind !== 'time' || found.length === 1
  function isUnderstood(clause: Clause, index: number): boolean {
    const request = read[index]
    if (found.some(({ from }) => from === clause) && (!request || request.kind === 'time')) return true
    if (!request) return clause.plain.replace(FILLER, '') === ''
    return !TIMED.includes(request.kind) || (stands(request) && isTimeUnderstood(request, clause))
  }
  const requests = found.length > 0 && text === message && clauses.every(isUnderstood) ? found.filter(stands) : []
  const asks = found.some(({ explicit }) => explicit) || SAYS.outright.test(withoutLiterals(text))
  return { requests, asks, ofAgenda }
}

/** Whether a clause asks for a reminder, whatever else the message says. */
export const asksForReminder = (message: string): boolean =>
  clausesOf(message.slice(0, MOST.length)).some(
    (clause) => readReminder(clause, []) || (clause.when && SAYS.outright.test(clause.plain)),
  )

/** Whether a reading that failed is worth trying again for this message. */
export const mayAsk = (message: string): boolean => SAYS.mayAsk.test(withoutLiterals(message.slice(0, MOST.length)))
