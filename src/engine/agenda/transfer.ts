/** Reminders belong to the user, so they are carried from one state into another: at a switch, an import or an erase. */
import { quote } from '../../text/quote.js'
import { Refusal } from '../changes/change.js'
import { linesById, readLines } from '../memory/journal.js'
import { withoutDossier } from '../memory/state.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import { isSame } from './edits/items.js'
import { appendKeys, openItems } from './items.js'
import { type Agenda, agendaShape, type Item, MOST } from './state.js'

/**
 * Adds to `live` the open items of `other`, except copies of what `live` has or has had. Throws a `Refusal` if there is
 * no room, so that nothing is dropped.
 */
export function joinedAgendas(live: Agenda, other: Agenda, scene: Scene): Agenda {
  const mine = openItems(live, scene)
  const known = [...live.items.map(({ key }) => key), ...live.finished, ...live.cancelled]
  const extra = openItems(other, scene).filter(
    (item) => !(item.key && known.includes(item.key)) && !mine.some((each) => isSame(each, item, scene)),
  )
  if (mine.length + extra.length > MOST.items)
    throw new Refusal('full', ({ agenda }) => agenda.tooManyToJoin(MOST.items))
  let serial = Math.max(live.serial, other.serial)
  const taken = [...live.items, ...live.past, ...live.sent].map(({ id }) => id)
  const ids = new Map(extra.map(({ id }) => [id, taken.includes(id) ? ++serial : id]))
  const renumbered = <T extends { id: number }>(all: readonly T[]): T[] =>
    all.filter(({ id }) => ids.has(id)).map((each) => ({ ...each, id: ids.get(each.id) ?? each.id }))
  const kept = live.items.length + extra.length > MOST.items ? mine : live.items
  const items = [...kept, ...renumbered(extra)].sort((a, b) => a.id - b.id)
  const sent = [...live.sent, ...renumbered(other.sent)].slice(-MOST.sent)
  return { ...live, heldBy: undefined, serial, items, sent }
}

/** The message that asked for a reminder, unless it is hidden or forgotten. */
export function sourceOf({ memory }: State, item: Item, { archive }: Pick<Scene, 'archive'>): Item['said'] {
  const lines = item.kind === 'reminder' ? linesById(memory.journal, archive, item.lines) : []
  const line = lines.find(({ who, hushed }) => who === 'user' && !hushed)
  return item.said ?? (line && { at: line.at, text: quote(line.text, MOST.text) })
}

/** The state with a copy of each reminder's message in its agenda, which is about to leave that journal behind. */
export function withSourceCopies(state: State, scene: Pick<Scene, 'archive'>): State {
  const items = state.agenda.items.map((item) => ({ ...item, said: sourceOf(state, item, scene) }))
  return { ...state, agenda: { ...state.agenda, items } }
}

/** A worry stays with the journal that it came from, since it must go when its lines are forgotten. */
const isWorry = ({ kind }: Item): boolean => kind === 'worry'

/** For an agenda that has come from another journal: each item is linked to its message here, or else keeps its copy. */
export function relinkSources(
  agenda: Agenda,
  { memory }: Pick<State, 'memory'>,
  scene: Pick<Scene, 'archive'>,
): Agenda {
  const times = agenda.items.flatMap(({ said }) => said?.at ?? [])
  const lines = times.length > 0 ? readLines(memory.journal, scene.archive).filter(({ at }) => times.includes(at)) : []
  function relinked<T extends Item>(item: T): T {
    const line = lines.find(({ at, text }) => at === item.said?.at && quote(text, MOST.text) === item.said.text)
    return line ? { ...item, lines: [line.id], said: undefined } : { ...item, lines: [] }
  }
  const items = agenda.items.filter((item) => !isWorry(item)).map(relinked)
  return { ...agenda, items, past: agenda.past.map(relinked), pending: undefined }
}

const withAgenda = (state: State, agenda: Agenda): State => ({ ...state, agenda, memory: withoutDossier(state.memory) })

/** For a state whose agenda another has taken over. Its ids are not given out again. */
export function withoutAgenda(state: State, heldBy: string): State {
  const { serial, items, marks } = state.agenda
  return withAgenda(state, agendaShape.parse({ serial, heldBy, items: items.filter(isWorry), marks }))
}

/** What outlasts an erase: the reminders that are still to come, with nothing of the talk that they came from. */
export function withRemindersOf(fresh: State, { agenda }: State, scene: Scene): State {
  const items = openItems(agenda, scene)
    .filter((item) => item.kind === 'reminder')
    .map((item) => ({ ...item, said: undefined, lines: [] }))
  const stays = ({ id }: { id: number }): boolean => items.some((item) => item.id === id)
  const { serial, sent, cancelled } = agenda
  const erased = agenda.items.filter((item) => !stays(item))
  const finished = appendKeys(agenda.finished, erased)
  return { ...fresh, agenda: { ...fresh.agenda, serial, items, sent: sent.filter(stays), finished, cancelled } }
}

/**
 * Format 2 left a copy of the agenda with each character, and knew only the last 60 items to have ended. An older item
 * of a state that is not in use may thus have been cancelled since: a series is paused, and an overdue single one dropped.
 */
function withoutStaleCopies(unused: Agenda, { past, serial }: Agenda, scene: Scene): Agenda {
  const knownFrom = past.length < MOST.past ? -Infinity : Math.min(...past.map(({ madeAt }) => madeAt))
  const items = unused.items.flatMap((item) => {
    if (item.id > Math.min(serial, unused.upgradedUpTo ?? 0) || item.madeAt > knownFrom) return item
    return item.series ? { ...item, paused: true } : item.at > scene.at ? item : []
  })
  return { ...unused, items }
}

/** Joins another state's agenda to this one's. Where they differ, the one that has been in use counts. */
export function withAgendaOf(state: State, other: State, otherInUse: boolean, scene: Scene): State {
  const theirs = relinkSources(other.agenda, state, scene)
  const [live, unused] = otherInUse ? [theirs, state.agenda] : [state.agenda, theirs]
  return withAgenda(state, joinedAgendas(live, withoutStaleCopies(unused, live, scene), scene))
}

/** Drops the copies of messages that were sent to other characters, one of which is being erased. */
export const withoutSources = (state: State): State =>
  withAgenda(state, { ...state.agenda, items: state.agenda.items.map(({ said, ...item }) => item) })
