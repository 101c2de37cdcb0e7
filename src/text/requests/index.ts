/**
 * The few plain requests that rules take where no model reads a message. They know no clock: the words of time are
 * kept for `readMoment`.
 */
import { withoutLiterals } from '../dates.js'
import { readCancel, readMove, saysDone } from './amend.js'
import { readName } from './name.js'
import { isPlain } from './plain.js'
import { readQuiet } from './quiet.js'
import { readRemember } from './remember.js'
import { readInvitation, readReminder } from './remind.js'
import { ALWAYS, type Clause, clausesOf, type Request } from './request.js'

export { saysDone } from './amend.js'
export { isOfScheduling } from './plain.js'
export { ALWAYS, type Request } from './request.js'

const MOST = { length: 400, clauses: 16 }
/** A supposition or a report covers the clause after it too. */
const FRAMES = /^(?:要是|如果|假如|万一|if\b)|(?:说|said):?$/
/** The requests that stand or fall by their time. */
const TIMED: readonly Request['kind'][] = ['remind', 'move', 'cancel', 'time']
/** What adds nothing to a request beside it. */
const FILLER =
  /^我?[好太真快都要]*[困累忙烦](?:得[想要]?死|死)?了?$|你好|在吗|早上?好?|好不好|谢[啦了]|你呢|很高兴认识你|别叫我.{1,5}|对了|不对|算了|还有|顺便|拜托了?|麻烦了|辛苦了?|晚安|宝贝|别忘了|可以|我?[说记打]错了|我?[跟和]你说|\b(?:hi|hey|hello|oh|ok|okay|no|wait|sorry|actually|please|thanks|thank you|btw|i mean|nice to meet you)\b|(\p{sc=Han})\1|[\s\p{P}\p{S}哦噢嗯啊呀哎诶喂好行的吧吗哈啦那]/gu
/** In so many words, it asks her to keep, drop or time something. */
const OUTRIGHT =
  /(?<![妈爸他她没][总老又也还]?是?|(?:亏|谢)你?.{0,4})提醒我(?![了过的]|想起)|(?<![他她妈爸板说].{0,12})(?:点半?钟?|:\d\d|每.{1,4})[叫喊催]我(?![了过的们])|(?:^|[\s,你我要得])(?:记住(?![了没的吗])|记一下)|你[就先给]?忘[了掉记](?![吗没啊?我]|.{0,12}[吗?])|(?<!我|想|能)忘掉|别记[着了住]|\b(?:remind me (?!(?:of|why|what|who|how)\b)|(?:wake|ping|nudge) me (?:up )?(?:at|every|on)|remember that(?!.*\?)|forget (?:what|that|about) (?:i|my)\b)/
/** Anything that might. */
const MAYBE =
  /提醒|[叫喊催]我|闹钟|记|忘|取消|删|撤销|改|推迟|提前|不是|错|别|不[要用许]|以后|生日|我叫|\b(?:remind|wake|ping|remember|forget|cancel|delete|undo|move|change|skip|not|wrong|actually|stop|don['’]?t|never|call me|name|birthday)\b/

export interface Asked {
  /** Empty unless the whole message was understood: half a request does more harm than none. */
  readonly requests: readonly Request[]
  /** It asks something of her outright, understood or not. */
  readonly asks: boolean
  /** It speaks of her reminding or writing. */
  readonly ofAgenda: boolean
}

/** Beside "I have taken it", a reminder is called off for that day only. */
function calledOff(clause: Clause, others: readonly Clause[]): Request | undefined {
  const cancel = readCancel(clause)
  const from = cancel?.explicit && cancel.when !== ALWAYS ? others.find(({ rest }) => saysDone(rest)) : undefined
  return cancel && from ? { ...cancel, kind: 'done', when: cancel.when || from.when, from } : cancel
}

function readClause(clause: Clause, index: number, clauses: readonly Clause[]): Request | undefined {
  const earlier = clauses[index - 1]
  if (earlier && FRAMES.test(earlier.plain) && !/^(?:我?[跟和]你说|话说|再说|对了)/.test(earlier.plain))
    return undefined
  // The nearest first, and of two as near the one before.
  const others = clauses
    .filter((other) => other !== clause)
    .sort((a, b) => Math.abs(clauses.indexOf(a) - index) - Math.abs(clauses.indexOf(b) - index))
  return (
    calledOff(clause, others) ??
    readQuiet(clause, others) ??
    readMove(clause, earlier) ??
    readReminder(clause, others, clauses[index + 1]) ??
    readName(clause, clauses) ??
    readInvitation(clause)
  )
}

export function readRequests(message: string): Asked {
  const text = message.slice(0, MOST.length)
  const clauses = clausesOf(text)
  const read = clauses.slice(0, MOST.clauses).map((clause, index) => readClause(clause, index, clauses))
  const found = read.filter((request) => request !== undefined)
  const ofAgenda = found.some(({ kind, explicit }) => explicit && kind !== 'name')
  const kept = ofAgenda ? undefined : readRemember(message.trim())
  if (kept) return { requests: [kept], asks: true, ofAgenda }
  const isWhole =
    text === message &&
    clauses.every((clause, index) => {
      const request = read[index]
      if (found.some(({ from }) => from === clause) && (!request || request.kind === 'time')) return true
      if (!request) return clause.plain.replace(FILLER, '') === ''
      return (
        !TIMED.includes(request.kind) || (isPlain(request, clause) && (request.kind !== 'time' || found.length === 1))
      )
    })
  // A time on its own has gone into the request beside it.
  const requests = isWhole ? found.filter(({ kind }) => kind !== 'time' || found.length === 1) : []
  return { requests, asks: found.some(({ explicit }) => explicit) || OUTRIGHT.test(withoutLiterals(text)), ofAgenda }
}

/** Whether a clause asks for a reminder, whatever else the message says. */
export const asksForReminder = (message: string): boolean =>
  clausesOf(message.slice(0, MOST.length)).some(
    (clause) => readReminder(clause, []) || (clause.when && OUTRIGHT.test(clause.plain)),
  )

/** Whether a reading that failed is worth trying again for this message. */
export const mayAsk = (message: string): boolean => MAYBE.test(withoutLiterals(message.slice(0, MOST.length)))
