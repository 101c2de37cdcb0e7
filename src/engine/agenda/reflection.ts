/** Reflection's part for the agenda: big days, worries, and whatever no reading has taken. */
import { type Infer, object, oneOf, optional, text } from '../../base/shape.js'
import { DAY, HOUR } from '../../base/time.js'
import { anything, idIn, wordShape } from '../../text/model-json.js'
import type { Change } from '../changes/change.js'
import { trySubmit } from '../changes/index.js'
import type { Line } from '../memory/line.js'
import type { ReflectionPart } from '../reflection/part.js'
import type { Scene } from '../scene.js'
import { herWords } from '../scene.js'
import type { State } from '../state.js'
import { firingAt } from './firings.js'
import { fires, soonestFirst, worryKey } from './items.js'
import { markOffered, markOutcomeKnown } from './occasions.js'
import { type ItemKind, KINDS } from './state.js'
import { bigDayTiming, type Span, writtenInstant, writtenTime } from './times.js'
import { itemWords } from './words.js'

const MOST_CHANGES = 6
const SHOWN = 20
const LONGEST_QUIET = 3 * DAY
/** She asks after a worry no sooner than this after hearing of it, and for this long. */
const WORRY = { after: 12 * HOUR, lasts: 7 * DAY }
/** A reminder that was missed by no more than this is still sent, late. */
const STILL_OF_USE = HOUR

const word = optional(wordShape)
const proposalShape = object(
  {
    add: optional(oneOf(KINDS)),
    move: word,
    cancel: word,
    known: word,
    text: optional(text(200)),
    at: word,
    until: word,
    lines: anything,
  },
  { open: true },
)
type Proposal = Infer<typeof proposalShape>

function spanOf(kind: ItemKind, proposal: Proposal, scene: Scene): Span | undefined {
  if (kind === 'day') return bigDayTiming(proposal, scene)
  if (kind === 'worry') {
    const at = Math.max(bigDayTiming(proposal, scene)?.at ?? 0, scene.at + WORRY.after)
    return { at, until: at + WORRY.lasts, allDay: true }
  }
  const at = writtenInstant(proposal.at, scene)
  if (at === undefined) return undefined
  if (kind !== 'quiet') return at > scene.at - (kind === 'reminder' ? STILL_OF_USE : 0) ? { at } : undefined
  const until = writtenInstant(proposal.until, scene, writtenTime(proposal.at)?.date)
  return until && until > Math.max(at, scene.at) && until - at <= LONGEST_QUIET ? { at, until } : undefined
}

/** Whether such an item was ever made from one of these lines or for that very time. It may since have moved or gone. */
function isKnown(state: State, kind: ItemKind, at: number, lines: readonly Line[], scene: Scene): boolean {
  const { agenda, changes } = state
  const logged = changes.records.flatMap(({ before, after, lines: asked }) =>
    [...(before.items ?? []), ...(after.items ?? [])].map((item) => ({ ...item, lines: [...item.lines, ...asked] })),
  )
  return [...agenda.items, ...agenda.past, ...logged].some(
    (item) =>
      (fires(item) ? fires({ kind }) : item.kind === kind) &&
      ((kind !== 'worry' && (item.at === at || firingAt(item, at, scene) !== undefined)) ||
        lines.some(({ id }) => item.lines.includes(id))),
  )
}

/** `before`: the state before this reflection, so that two of its proposals may rest on one line. */
function applyProposal(state: State, proposal: Proposal, lines: readonly Line[], scene: Scene, before: State): State {
  const { add: kind, text = '' } = proposal
  const after = (change: Change): State => trySubmit(state, { ...change, lines }, 'reflection', scene).state
  // She may bind herself, but only the user's own words can move, end or ask for anything.
  if (!lines.some(({ who }) => who === 'user' || kind === 'promise')) return state
  if (kind) {
    const timing = spanOf(kind, proposal, scene)
    if (!timing || (!text && kind !== 'quiet') || isKnown(before, kind, timing.at, lines, scene)) return state
    return after({ op: 'schedule', item: { kind, text, ...timing } })
  }
  const id = idIn(proposal.move ?? proposal.cancel ?? proposal.known, 'a')
  const item = state.agenda.items.find((each) => each.id === id)
  if (!item || lines.every(({ at }) => at < item.madeAt)) return state
  if (item.kind === 'worry' && !proposal.move)
    return { ...state, agenda: markOffered(state.agenda, worryKey(item), true) }
  if (proposal.known)
    return {
      ...state,
      agenda: markOutcomeKnown(state.agenda, (day) => day.id === id && item.at <= scene.at + DAY, scene),
    }
  if (proposal.cancel) return after({ op: 'cancel', id: item.id })
  const timing = spanOf(item.kind === 'worry' ? 'worry' : 'day', proposal, scene)
  return timing ? after({ op: 'move', id: item.id, span: { allDay: undefined, ...timing } }) : state
}

export const agendaPart: ReflectionPart = {
  ask({ agenda }, scene) {
    const { instructions, context } = herWords(scene).agenda.reflection
    const lines = soonestFirst(agenda, scene)
      .slice(0, SHOWN)
      .map((item) => `a${item.id} ${itemWords(item, scene, true)}`)
    return { instructions, context: lines.length > 0 ? context(lines.join('\n')) : undefined, tokens: 200 }
  },
  apply: (state, answer, cited, scene) =>
    answer
      .items('agenda', proposalShape, MOST_CHANGES)
      .reduce((now, proposal) => applyProposal(now, proposal, cited(proposal.lines), scene, state), state),
}
