/** Reminders belong to the user, so they are carried from one state into another: at a switch, an import or an erase. */

import { quote } from '../../text/quote.js'
import { Refusal } from '../changes/change.js'
import { linesOf } from '../memory/journal.js'
import { freshDossier } from '../memory/state.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import { isSame } from './edits/items.js'
import { type Agenda, agendaShape, type Item, MOST, standing, withKeys } from './index.js'
import { sourceOf } from './words.js'

/**
 * `live` as it is, and what only `other` holds. A copy of an item that `live` has or has had is left behind. Refuses if
 * there is no room, so that nothing is dropped.
 */
export function joinedAgendas(live: Agenda, other: Agenda, scene: Scene): Agenda {
  const mine = standing(live, scene)
  const known = [...live.items.map(({ key }) => key), ...live.finished, ...live.cancelled]
  const extra = standing(other, scene).filter(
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
  return {
    ...live,
    heldBy: undefined,
    serial,
    items,
    sent: [...live.sent, ...renumbered(other.sent)].slice(-MOST.sent),
  }
}

/** The state with a copy of each reminder's message in its agenda, which is about to leave that journal behind. */
export function packed(state: State, scene: Pick<Scene, 'archive'>): State {
  const items = state.agenda.items.map((item) => ({ ...item, said: sourceOf(state, item, scene) }))
  return { ...state, agenda: { ...state.agenda, items } }
}

/** A packed agenda for a state with another journal, where the numbers of its lines would mean other lines. */
export function rehomed(agenda: Agenda, { memory }: Pick<State, 'memory'>, scene: Pick<Scene, 'archive'>): Agenda {
  const times = agenda.items.flatMap(({ said }) => said?.at ?? [])
  const lines = times.length > 0 ? linesOf(memory.journal, scene.archive).filter(({ at }) => times.includes(at)) : []
  function relinked<T extends Item>(item: T): T {
    const line = lines.find(({ at, text }) => at === item.said?.at && quote(text, MOST.text) === item.said.text)
    return line ? { ...item, lines: [line.id], said: undefined } : { ...item, lines: [] }
  }
  return { ...agenda, items: agenda.items.map(relinked), past: agenda.past.map(relinked), pending: undefined }
}

const withAgenda = (state: State, agenda: Agenda): State => ({
  ...state,
  agenda,
  memory: freshDossier(state.memory),
})

/** For a state whose agenda another has taken over. Its ids are not given out again. */
export const withoutAgenda = (state: State, heldBy: string): State =>
  withAgenda(state, agendaShape.parse({ serial: state.agenda.serial, heldBy }))

/** What outlasts an erase: the reminders that are still to come, with nothing of the talk that they came from. */
export function withRemindersOf(fresh: State, { agenda }: State, scene: Scene): State {
  const items = standing(agenda, scene)
    .filter((item) => item.kind === 'reminder')
    .map((item) => ({ ...item, said: undefined, lines: [] }))
  const sent = agenda.sent.filter(({ id }) => items.some((item) => item.id === id))
  const finished = withKeys(
    agenda.finished,
    agenda.items.filter(({ id }) => !items.some((item) => item.id === id)),
  )
  return {
    ...fresh,
    agenda: { ...fresh.agenda, serial: agenda.serial, items, sent, finished, cancelled: agenda.cancelled },
  }
}

/**
 * Format 2 left a copy of the agenda with each character, and knew only the last 60 items to have ended. An older item
 * of a state that is not in use may thus have been cancelled since: a series is paused, and an overdue single one dropped.
 */
function doubted(unused: Agenda, { past, serial }: Agenda, scene: Scene): Agenda {
  const knownFrom = past.length < MOST.past ? -Infinity : Math.min(...past.map(({ madeAt }) => madeAt))
  const items = unused.items.flatMap((item) => {
    if (item.id > Math.min(serial, unused.upgradedUpTo ?? 0) || item.madeAt > knownFrom) return item
    return item.series ? { ...item, paused: true } : item.at > scene.at ? item : []
  })
  return { ...unused, items }
}

/** Joins another state's agenda to this one's. Where they differ, the one that has been in use counts. */
export function withAgendaOf(state: State, other: State, otherInUse: boolean, scene: Scene): State {
  const theirs = rehomed(other.agenda, state, scene)
  const [live, unused] = otherInUse ? [theirs, state.agenda] : [state.agenda, theirs]
  return withAgenda(state, joinedAgendas(live, doubted(unused, live, scene), scene))
}

/** Drops the copies of messages that were sent to other characters, one of which is being erased. */
export const withoutSources = (state: State): State =>
  withAgenda(state, { ...state.agenda, items: state.agenda.items.map(({ said, ...item }) => item) })
