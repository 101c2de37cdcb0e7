/** Parses the answer to a reading: how urgent the lines are, what kind of moment it is, and what was asked for. */
import { type Infer, object, oneOf, optional, text } from '../../base/shape.js'
import { PATTERNS } from '../../language/patterns.js'
import { fold } from '../../text/fold.js'
import {
  anything,
  cited,
  idIn,
  lenient,
  type ModelJson,
  readModelJson,
  validItems,
  withoutThoughts,
  wordShape,
} from '../../text/model-json.js'
import { quote } from '../../text/quote.js'
import type { Signal } from '../../text/signals.js'
import { fires } from '../agenda/items.js'
import { AGENDA_OPS, agendaChange, agendaFields } from '../agenda/reading.js'
import type { Agenda } from '../agenda/state.js'
import { BUSY_FOR, bigDayTiming, writtenInstant, writtenTime } from '../agenda/times.js'
import { type ChatRequest, miss } from '../changes/change.js'
import { LIMITS, SALIENCE } from '../memory/state.js'
import type { Scene } from '../scene.js'

const URGENCIES = ['danger', 'task', 'answer', 'wait'] as const
export type Urgency = (typeof URGENCIES)[number]

const TRANSLATED = new Map(Object.values(PATTERNS).flatMap(({ urgencies }) => Object.entries(urgencies)))
/** The moods that have the name of their signal. */
const MOODS = [
  'low',
  'happy',
  'serious',
  'praise',
  'caring',
  'thanks',
  'slight',
  'insult',
  'apology',
  'milestone',
] as const
const moodShape = oneOf([...MOODS, 'fond', 'complaint'])
const MOST = { moods: 3, asked: 20, ids: 100 }

/** Anything that names none of the words, or several, is no answer, but danger wins a tie. */
function urgencyIn(text: string): Urgency | undefined {
  const runs = fold(text).match(/[a-z]+|\p{sc=Han}+/gu) ?? []
  const words = runs.flatMap((run) => (/[a-z]/.test(run) ? run : (TRANSLATED.get(run) ?? [])))
  const named = URGENCIES.filter((word) => words.includes(word))
  // In "Answer: wait" the first word is only a label.
  const meant = named.length > 1 ? named.filter((word) => word !== 'answer') : named
  if (meant.length > 1) return meant.includes('danger') ? 'danger' : undefined
  return words.length <= 4 ? meant[0] : meant.find((word) => word === words[0] && word !== 'answer')
}

/** There is no `json` if the model gave one bare word, which says nothing of the moment or of any request. */
export function parseReading(written: string): { urgency: Urgency; json?: ModelJson } | undefined {
  const text = withoutThoughts(written)
  const json = readModelJson(written, (key) => key === 'now' || key === 'danger')
  const { now, danger } = json?.fields ?? {}
  const said = validItems(now, wordShape, URGENCIES.length).join(' ')
  // An alarm must get through whatever else is wrong with the JSON.
  const isAlarm = danger === true || (!said && /now\W{1,5}danger/i.test(text))
  const urgency = isAlarm ? 'danger' : urgencyIn(said || (json || text.includes('{') ? '' : text))
  return urgency && { urgency, json }
}

export function signalsIn({ fields }: ModelJson): Signal[] {
  const moods = validItems(fields.mood, moodShape, MOST.moods)
  const signals = moods.map((mood) => (mood === 'fond' ? 'affection' : mood === 'complaint' ? 'scold' : mood))
  return fields.long === true ? [...signals, 'depth'] : fields.short === true ? [...signals, 'quip'] : signals
}

const OPS = [
  'invite',
  'day',
  'quiet',
  'busy',
  'remember',
  'wish',
  'correct',
  'end',
  'forget',
  'profile',
  'undo',
  'ask',
] as const

const askedShape = object(
  {
    op: oneOf([...AGENDA_OPS, ...OPS]),
    id: optional(wordShape),
    text: optional(text(LIMITS.text)),
    ...agendaFields,
    field: lenient(oneOf(['name', 'gender', 'birthday'])),
    value: optional(wordShape),
    why: lenient(wordShape),
    vital: anything,
    ids: anything,
    lines: anything,
    line: anything,
  },
  { open: true },
)
type Asked = Infer<typeof askedShape>

export const askedIn = (json: ModelJson): Asked[] => json.items('do', askedShape, MOST.asked)

interface Context {
  /** The ids that the model was shown, which are all that it can act on. A line that has gone since is undefined. */
  readonly ids: readonly string[]
  readonly lines: readonly (number | undefined)[]
  readonly agenda: Agenda
  /** The reading takes the moment for a milestone. */
  readonly milestone: boolean
}

export function shownId(
  written: string | undefined,
  letter: string,
  { ids }: Pick<Context, 'ids'>,
): number | undefined {
  const id = idIn(written, letter)
  return ids.includes(`${letter}${id}`) ? id : undefined
}

function quietRequest(asked: Asked, scene: Scene): ChatRequest {
  const busy = asked.op === 'busy'
  const named = writtenTime(asked.until)
  const end = named && writtenInstant(named.minute === undefined ? `${named.date} 23:59` : asked.until, scene)
  const at = Math.max(writtenInstant(asked.at?.[0], scene) ?? 0, scene.at)
  const until = end ?? (busy ? at + BUSY_FOR : undefined)
  const lifts = busy || (!end && asked.until !== 'always') || undefined
  return { op: 'schedule', item: { kind: 'quiet', text: asked.text ?? '', at, until, lifts }, unasked: busy }
}

function forgetRequest(asked: Asked, context: Context): ChatRequest {
  const written = validItems([asked.ids, asked.id].flat(), wordShape, MOST.ids)
  // A bare number could be of either kind, so the letter is required.
  const idsOf = (letter: string): number[] =>
    written.flatMap((each) => (each.toLowerCase().startsWith(letter) ? (shownId(each, letter, context) ?? []) : []))
  const lines = cited(asked.lines, context.lines).filter((id) => id !== undefined)
  const named = { entries: idsOf('m'), items: idsOf('a'), lines }
  return named.entries.length + named.items.length < written.length ? miss('unclear') : { op: 'forget', named }
}

/** `scene` is the moment at which it was said. Nothing for what needs no word if it cannot be kept. */
export function requestFor(asked: Asked, context: Context, scene: Scene): ChatRequest | undefined {
  const { op, why } = asked
  const text = quote(asked.text ?? '', LIMITS.text)
  const salience = asked.vital === true ? SALIENCE.vital : SALIENCE.asked
  const id = shownId(asked.id, op === 'undo' ? 'c' : op === 'correct' || op === 'end' ? 'm' : 'a', context)
  switch (op) {
    case 'remember':
      return { op, draft: { text, salience, milestone: context.milestone } }
    case 'wish':
      return { op: 'remember', draft: { text, salience }, filing: { section: op } }
    case 'correct':
      return id ? { op: 'revise', id, revision: { text, closed: false } } : miss('unclear')
    case 'end':
      return id ? { op: 'revise', id, revision: { closed: true } } : miss('unclear')
    case 'undo':
      return id ? { op, id } : miss('unclear')
    case 'day': {
      const timing = bigDayTiming({ ...asked, at: asked.at?.[0] }, scene)
      return timing && text ? { op: 'schedule', item: { kind: op, text, ...timing }, unasked: true } : undefined
    }
    case 'profile':
      return asked.field && asked.value ? { op, fields: { [asked.field]: asked.value } } : miss('missed')
    case 'forget':
      return forgetRequest(asked, context)
    case 'quiet':
    case 'busy':
      return quietRequest(asked, scene)
    case 'ask':
      return miss(why === 'time' ? 'untimed' : why === 'vague' || why === 'cannot' ? why : 'unclear', text)
    case 'invite':
      return undefined
    default: {
      const old = context.agenda.items.find((item) => item.id === id)
      // That a big day is over is news, and asks for nothing.
      return op === 'done' && old && !fires(old) ? undefined : agendaChange({ ...asked, op, text }, old, scene)
    }
  }
}
