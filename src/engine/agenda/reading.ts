/** Turns what a reading says of reminders into changes. A time that cannot be read makes the whole request a miss. */
import { clamp } from '../../base/math.js'
import { type Infer, list, type object, optional, refine, ShapeError } from '../../base/shape.js'
import { MINUTE, type Stamp } from '../../base/time.js'
import { stampShape } from '../../base/time-shapes.js'
import { zoneShape } from '../../base/zones.js'
import { anything, wordShape } from '../../text/model-json.js'
import type { ChatRequest, Days } from '../changes/change.js'
import { miss } from '../changes/change.js'
import type { Scene } from '../scene.js'
import { inShortMonthsToo } from './rule.js'
import { type Item, MOST } from './state.js'
import { bigDayTiming, type When } from './times.js'

export const AGENDA_OPS = ['remind', 'move', 'skip', 'shift', 'done', 'pause', 'resume', 'cancel'] as const

/** The minutes between repeats, if they do not say. */
const USUAL_AGAIN = 10
const LONGEST_WAIT = 10_000_000

const word = optional(wordShape)
const isBlank = (value: unknown): boolean => value === undefined || value === null || value === ''
const words = refine(anything, (value, path) =>
  isBlank(value) ? undefined : list(wordShape, 200).parse([value].flat(), path),
)

export const agendaFields = {
  at: words,
  in: word,
  rrule: word,
  until: word,
  zone: word,
  except: words,
  date: words,
  again: anything,
}

type Asked = Infer<ReturnType<typeof object<typeof agendaFields>>> & {
  readonly op: (typeof AGENDA_OPS)[number]
  readonly text: string
}

const isNone = (written: unknown): boolean => /^(?:none|false|0)$/i.test(String(written))
const stampOf = (written: string): Stamp => stampShape.parse(written)

function daysOf(written: string): Days {
  const [from = '', ...to] = written.split(/\s*[~～]\s*/)
  return { from: stampOf(from), to: to.length > 0 ? stampOf(to.join()) : undefined }
}

function minutesOf(written: string | undefined): number | undefined {
  if (written && !(Math.abs(Number(written)) < LONGEST_WAIT)) throw new ShapeError('in', '')
  return Math.round(Number(written)) || undefined
}

function whenOf(asked: Asked, scene: Scene): When {
  const { at, rrule, until } = asked
  const minutes = minutesOf(asked.in)
  const zone = asked.zone && !isNone(asked.zone) ? zoneShape.parse(asked.zone) : undefined
  return {
    start: minutes ? scene.at + minutes * MINUTE : at?.map(stampOf),
    rrule: isNone(rrule) ? '' : rrule ? inShortMonthsToo(rrule) : undefined,
    until: isNone(until) ? null : until ? stampOf(until) : undefined,
    // In their own zone it follows them when they travel.
    zone: zone === scene.userZone || isNone(asked.zone) ? '' : zone,
  }
}

function againOf({ again }: Asked): number | undefined {
  if (isBlank(again)) return undefined
  const minutes = Math.round(Number(again === true ? 0 : again) || USUAL_AGAIN)
  return isNone(again) ? 0 : clamp(minutes, 1, MOST.again)
}

function requestFor(asked: Asked, old: Item | undefined, scene: Scene): ChatRequest {
  const { op, text } = asked
  if (op === 'remind') {
    const item = { kind: 'reminder', text, again: againOf(asked) || undefined } as const
    return { op: 'schedule', item, when: whenOf(asked, scene), except: asked.except?.map(daysOf) }
  }
  if (!old) return miss('unclear')
  const { id } = old
  if (op === 'cancel') return { op, id, unasked: old.lifts }
  if (old.kind === 'day' && (op === 'move' || op === 'shift')) {
    const span = bigDayTiming({ ...asked, at: asked.at?.[0] }, scene)
    return span ? { op: 'move', id, span, text } : miss('untimed', old.text)
  }
  const days = (asked.date ?? asked.except ?? []).map(daysOf)
  const [first, last] = [days[0], days.at(-1)]
  // A day or a length of time with a move is about some firings, whatever the model calls it.
  if (op === 'shift' || (op === 'move' && old.series && !asked.rrule && (asked.date || asked.in))) {
    const [to, other] = asked.at?.map(stampOf) ?? []
    const by = minutesOf(asked.in)
    if (!to && !by) return miss('untimed', old.text)
    if (other || first !== last) return miss('cannot', old.text)
    return { op: 'shift', id, days: first, to, by }
  }
  if (op === 'move')
    return { op, id, when: whenOf(asked, scene), text, again: againOf(asked), except: asked.except?.map(daysOf) }
  if (op === 'done') return { op, id, days: first }
  // A pause with its days named ends by itself.
  const until = asked.until && { from: first?.from ?? {}, to: stampOf(asked.until) }
  if (op === 'pause' && !until && !first) return { op, id }
  return { op: op === 'pause' ? 'skip' : op, id, days: until ? [until] : days }
}

/** `old`: the item that it names, if it was shown. `scene` is the moment at which it was said. */
export function agendaChange(asked: Asked, old: Item | undefined, scene: Scene): ChatRequest {
  try {
    return requestFor(asked, old, scene)
  } catch (error) {
    if (error instanceof ShapeError) return miss('vague', old?.text ?? asked.text)
    throw error
  }
}
