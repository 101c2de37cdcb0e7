/** Operations on the agenda. Each change gives the item as it now stands, and a receipt. */
import { about, integer, list, optional, type Shape, text } from '../../base/shape.js'
import type { Stamp } from '../../base/time.js'
import { readStamp, stampShape } from '../../base/time-shapes.js'
import { zoneShape } from '../../base/zones.js'
import { AGENDA_LIMITS, type Change, momentOf, timingOf } from '../../engine/index.js'
import { anyLanguage } from '../../language/patterns.js'
import { isOfScheduling } from '../../text/requests/index.js'
import { clauseOf, trimmed } from '../../text/requests/request.js'
import { isOneTime } from '../../text/time/moment.js'
import { numberOf } from '../arguments.js'
import { type Caller, id, reads, sceneWhenAsked, writes } from './operation.js'

/** A date and a time, then a zone and a rule if it has them, then the subject. */
const EXACT_REMINDER =
  /^(?<start>\d{4}\S+(?:\s+\d\d?[:：]\d\d)?)(?:\s+(?<zone>[A-Za-z]+\/[\w/+-]+|[A-Z]{2,3}T|UTC))?(?:\s+(?<rrule>\S*(?:FREQ|freq)=\S+))?\s+(?<text>.+)$/s
const REMIND_ME = anyLanguage(({ commands }) => commands.remindMe)

const stamps = list(stampShape, AGENDA_LIMITS.starts, 1)
const oneOrMoreStamps: Shape<readonly Stamp[]> = {
  schema: { anyOf: [stampShape.schema, stamps.schema] },
  parse: (value, path) => (Array.isArray(value) ? stamps.parse(value, path) : [stampShape.parse(value, path)]),
}

const reminder = {
  text: about('What it is for, clear by itself', text(AGENDA_LIMITS.text, 1)),
  start: about('Local, as 2027-03-02T21:00. With a list, the rule repeats each, or each comes once', oneOrMoreStamps),
  zone: about("Only if it is not to follow the user's clock", optional(zoneShape)),
  rrule: about(
    "RFC 5545, as FREQ=WEEKLY;BYDAY=MO,TH. RSCALE=CHINESE is lunar, and X-DAYS=WORK keeps to China's working days",
    optional(text(1000)),
  ),
  until: about('The last local date', optional(stampShape)),
  again: about(
    'Minutes until it is repeated, three times at most, if not confirmed',
    optional(integer(1, AGENDA_LIMITS.again)),
  ),
}

const firings = {
  id,
  from: about('A local date, or date and time. Omit it for the nearest firing', optional(stampShape)),
  to: about('The last, inclusive', optional(stampShape)),
}

const submit = ({ her, by, lines }: Caller, change: Change) => her.changeAgenda({ ...change, lines }, by)

/** Soonest first. */
export const agenda = reads({}, (_, { her }) => her.agenda())

export const remind = writes(reminder, ({ text, again, ...when }, caller) =>
  submit(caller, { op: 'schedule', item: { kind: 'reminder', text, again }, when }),
)

/** Takes `每天22:30 喂药`, or the exact form. Gives nothing unless it understands the whole line. */
export const remindInWords = writes({ line: text() }, ({ line }, caller) => {
  const exact = EXACT_REMINDER.exec(line)?.groups
  const subject = clauseOf(exact?.text ?? '')
  const isOnlySubject = !subject.when && !subject.plain.includes('freq=') && (exact?.rrule || !isOfScheduling(subject))
  if (exact && isOnlySubject && readStamp(exact.start)?.minute !== undefined)
    return remind.run(remind.input.parse({ ...exact }), caller)

  const clause = clauseOf(line)
  if (clause.plain.includes('freq=') || !isOneTime(clause.when) || isOfScheduling(clause)) return undefined
  const scene = sceneWhenAsked(caller)
  const moment = momentOf(clause.when, scene.at, scene)
  const when = moment && timingOf(moment, scene.at, scene)
  const text = trimmed(clause.rest.replace(REMIND_ME, ''))
  return when && text ? submit(caller, { op: 'schedule', item: { kind: 'reminder', text }, when }) : undefined
})

/** The reminder becomes just this: what is left out is cleared. Its skipped and moved firings stay. */
export const rewrite = writes({ id, ...reminder }, ({ id, text, again = 0, ...when }, caller) =>
  submit(caller, { op: 'move', id: numberOf(id), text, again, when: { zone: '', rrule: '', until: null, ...when } }),
)

/** An operation on the firings of some days, or else on the nearest. A `to` alone counts from today. */
const onFirings = (op: 'skip' | 'resume' | 'done') =>
  writes(firings, ({ id: written, from, to }, caller) => {
    const [id, days] = [numberOf(written), from || to ? [{ from: from ?? {}, to }] : []]
    return submit(caller, op === 'done' ? { op, id, days: days[0] } : { op, id, days })
  })

export const skip = onFirings('skip')
/** Lifts a pause, or else restores firings that were skipped or moved. */
export const resume = onFirings('resume')
/** The user has done what one firing is for. */
export const done = onFirings('done')

/** Moves one firing. */
export const shift = writes({ id, from: stampShape, to: stampShape }, ({ id, from, to }, caller) =>
  submit(caller, { op: 'shift', id: numberOf(id), days: { from }, to }),
)

export const pause = writes({ id }, ({ id }, caller) => submit(caller, { op: 'pause', id: numberOf(id) }))

export const cancel = writes({ id }, ({ id }, caller) => submit(caller, { op: 'cancel', id: numberOf(id) }))
