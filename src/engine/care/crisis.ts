/** What a crisis keeps out of later requests. It hides, and deletes nothing. */
import { MINUTE } from '../../base/time.js'
import { mayAsk } from '../../text/requests/index.js'
import { unquoted } from '../affection/index.js'
import { restsOn } from '../changes/forget.js'
import { submit } from '../changes/index.js'
import { linesOf, linesWith } from '../memory/journal.js'
import { hush, unhush } from '../memory/record.js'
import { isVital } from '../memory/state.js'
import { glances, type Scene } from '../scene.js'
import type { State } from '../state.js'
import { chatOf, withChat } from '../turn/chats.js'

/** What leads up to a cry for help is part of it: 东西都收好了 seemed harmless a few minutes before. */
export const LEAD_UP = 15 * MINUTE
const LINES_SEARCHED = 200

export const linesSince = ({ memory }: State, from: number, scene: Scene): number[] =>
  linesOf(memory.journal, scene.archive, { most: LINES_SEARCHED }).flatMap(({ id, at }) => (at >= from ? id : []))

/** Hushes the lines said since a time. On a `guess` they are noted, for `unveil` to show again. */
export function veil(state: State, from: number, guess: boolean, scene: Scene): State {
  const { memory, hushed } = hush(state.memory, linesSince(state, from, scene), scene)
  return {
    ...state,
    memory: { ...memory, veiled: guess ? [...memory.veiled, ...hushed] : [] },
    affection: unquoted(state.affection, (at) => at >= from),
    recap: state.recap && state.recap.at < from ? state.recap : undefined,
  }
}

/** The guess was wrong. A request among those lines, which nothing has taken, is read now. */
export function unveil(state: State, id: string, scene: Scene): State {
  const { veiled, journal } = state.memory
  if (veiled.length === 0) return state
  const last = linesWith(journal, scene.archive, veiled).findLast((line) => line.who === 'user' && line.chat === id)
  const chat = chatOf(state.chats, id)
  const wasSkipped = last && glances(scene) && chat.owed?.signals.includes('distress') && mayAsk(last.text)
  const unread = wasSkipped ? { lines: [{ id: last.id, at: last.at, ruled: true, open: true }] } : chat.unread
  return withChat({ ...state, memory: { ...unhush(state.memory, veiled), veiled: [] } }, id, { unread })
}

/**
 * Keeps from the model the entries that rest on some lines alone, and the subjects of such items, until the user undoes
 * it. What is vital or pinned stays in view.
 */
export function hideWhatCameOf(
  state: State,
  lines: readonly number[],
  ofItems: readonly number[],
  scene: Scene,
): State {
  const entries = state.memory.entries.filter((entry) => restsOn(entry, lines) && !entry.hushed && !isVital(entry))
  const items = state.agenda.items.filter((item) => restsOn(item, ofItems) && item.text)
  const named = { entries: entries.map(({ id }) => id), items: items.map(({ id }) => id) }
  const next = submit(state, { op: 'hide', named }, 'care', scene).state
  if (next === state) return state
  // Their results would quote them in the next cue.
  const chats = next.chats.map((chat) => ({ ...chat, results: chat.results?.filter(({ shown }) => !shown) }))
  return { ...next, chats }
}
