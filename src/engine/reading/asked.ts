/** Turns what a reading says was asked for into changes. It can act only on the ids that it was shown. */
import { type Infer, object, oneOf, optional, text } from '../../base/shape.js'
import { anything, cited, idIn, lenient, validItems, wordShape } from '../../text/model-json.js'
import { quote } from '../../text/quote.js'
import { BUSY_FOR, bigDayTiming, writtenInstant, writtenTime } from '../agenda/index.js'
import { AGENDA_OPS, agendaFields, onAgenda } from '../agenda/reading.js'
import type { Wanted } from '../changes/requests.js'
import type { Miss } from '../changes/state.js'
import type { Line } from '../memory/archive.js'
import { LIMITS } from '../memory/state.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'

const OPS = [
  ...AGENDA_OPS,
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
const MISSES = new Map<string | undefined, Miss>([
  ['time', 'untimed'],
  ['vague', 'vague'],
  ['cannot', 'cannot'],
])
const MOST_IDS = 100
/** What the user takes the trouble to ask for outranks what she overhears. */
export const SALIENCE = { asked: 4, vital: 5 }

const word = optional(wordShape)
export const askedShape = object(
  {
    op: oneOf(OPS),
    id: word,
    text: optional(text(LIMITS.text)),
    ...agendaFields,
    field: lenient(oneOf(['name', 'gender', 'birthday'])),
    value: word,
    why: lenient(wordShape),
    vital: anything,
    ids: anything,
    lines: anything,
    line: anything,
  },
  { open: true },
)
/** `milestone`: the reading takes the moment for one. */
export type Asked = Infer<typeof askedShape> & { readonly milestone?: boolean }

export interface Shown {
  /** In the order of their numbers. Undefined for one that has gone since. */
  readonly lines: readonly (Line | undefined)[]
  readonly ids: readonly string[]
}

function idOf(written: string | undefined, letter: string, { ids }: Shown): number | undefined {
  const id = idIn(written, letter)
  return ids.includes(`${letter}${id}`) ? id : undefined
}

const miss = (why: Miss, text?: string): Wanted => ({ op: 'miss', why, text })

function quietOf(asked: Asked, scene: Scene): Wanted {
  const busy = asked.op === 'busy'
  const named = writtenTime(asked.until)
  const until = named && writtenInstant(named.minute === undefined ? `${named.date} 23:59` : asked.until, scene)
  const at = Math.max(writtenInstant(asked.at?.[0], scene) ?? 0, scene.at)
  const lifts = busy || (!until && asked.until !== 'always') || undefined
  const item = {
    kind: 'quiet',
    text: asked.text ?? '',
    at,
    until: until ?? (busy ? at + BUSY_FOR : undefined),
    lifts,
  } as const
  return { op: 'schedule', item, unasked: busy }
}

function forgetting(asked: Asked, shown: Shown): Wanted {
  const written = validItems([asked.ids, asked.id].flat(), wordShape, MOST_IDS)
  // A bare number could be of either kind.
  const idsOf = (letter: string): number[] =>
    written.flatMap((each) => (each.toLowerCase().startsWith(letter) ? (idOf(each, letter, shown) ?? []) : []))
  const named = {
    entries: idsOf('m'),
    items: idsOf('a'),
    lines: cited(asked.lines, shown.lines).flatMap((line) => line?.id ?? []),
  }
  return named.entries.length + named.items.length < written.length ? miss('unclear') : { op: 'forget', named }
}

/** `scene` is the moment at which it was said. Nothing for what needs no word if it cannot be kept. */
export function wantedBy(state: State, asked: Asked, shown: Shown, scene: Scene): Wanted | undefined {
  const { op } = asked
  const text = quote(asked.text ?? '', LIMITS.text)
  switch (op) {
    case 'remember':
    case 'wish': {
      const draft = { text, salience: asked.vital === true ? SALIENCE.vital : SALIENCE.asked }
      return op === 'wish'
        ? { op: 'remember', draft, filing: { section: op } }
        : { op, draft: { ...draft, milestone: asked.milestone } }
    }
    case 'correct':
    case 'end': {
      const id = idOf(asked.id, 'm', shown)
      return id
        ? { op: 'revise', id, revision: op === 'end' ? { closed: true } : { text, closed: false } }
        : miss('unclear')
    }
    case 'undo': {
      const id = idOf(asked.id, 'c', shown)
      return id ? { op, id } : miss('unclear')
    }
    case 'day': {
      const timing = bigDayTiming({ ...asked, at: asked.at?.[0] }, scene)
      return timing && text ? { op: 'schedule', item: { kind: op, text, ...timing }, unasked: true } : undefined
    }
    case 'profile':
      return asked.field && asked.value ? { op, fields: { [asked.field]: asked.value } } : miss('missed')
    case 'forget':
      return forgetting(asked, shown)
    case 'quiet':
    case 'busy':
      return quietOf(asked, scene)
    case 'ask':
      return miss(MISSES.get(asked.why) ?? 'unclear', text)
    case 'invite':
      return undefined
    default:
      return onAgenda(
        { ...asked, op, text },
        state.agenda.items.find(({ id }) => id === idOf(asked.id, 'a', shown)),
        scene,
      )
  }
}
