/** Keeps the words of a crisis, or a misread age, out of later requests. It hides them, and deletes nothing. */
import { MINUTE } from '../../base/time.js'
import { mayAsk } from '../../text/requests/index.js'
import { dropQuotes } from '../affection/deeds.js'
import { restsOnlyOn } from '../changes/forget.js'
import { submit } from '../changes/index.js'
import { linesById, readLines } from '../memory/journal.js'
import { hush, unhush } from '../memory/record.js'
import { isVital } from '../memory/state.js'
import { glances, type Scene } from '../scene.js'
import type { Edited, State } from '../state.js'
import { chatOf, withChat } from '../turn/chats.js'

/** What leads up to a cry for help is part of it: 东西都收好了 seemed harmless a few minutes before. */
export const LEAD_UP = 15 * MINUTE
const LINES_SEARCHED = 200

export const linesSince = ({ memory }: State, from: number, scene: Scene): number[] =>
  readLines(memory.journal, scene.archive, { most: LINES_SEARCHED }).flatMap(({ id, at }) => (at >= from ? id : []))

/** Hides the lines said since a time. On a `guess` their ids are kept, for `unhideLines` to show them again. */
export function hideLinesSince(state: State, from: number, guess: boolean, scene: Scene): State {
  const { memory, hushed } = hush(state.memory, linesSince(state, from, scene), scene)
  return {
    ...state,
    memory: { ...memory, veiled: guess ? [...memory.veiled, ...hushed] : [] },
    affection: dropQuotes(state.affection, (at) => at >= from),
    recap: state.recap && state.recap.at < from ? state.recap : undefined,
  }
}

/** The guess was wrong. If the user's last line may hold a request that was skipped, it is queued for a reading. */
export function unhideLines(state: State, id: string, scene: Scene): State {
  const { veiled, journal } = state.memory
  if (veiled.length === 0) return state
  const last = linesById(journal, scene.archive, veiled).findLast((line) => line.who === 'user' && line.chat === id)
  const chat = chatOf(state.chats, id)
  const wasSkipped = last && glances(scene) && chat.owed?.signals.includes('distress') && mayAsk(last.text)
  const unread = wasSkipped ? { lines: [{ id: last.id, at: last.at, ruled: true, open: true }] } : chat.unread
  return withChat({ ...state, memory: { ...unhush(state.memory, veiled), veiled: [] } }, id, { unread })
}

/**
 * Hides from the model the entries that rest only on `lines`, and the subjects of agenda items that rest only on
 * `itemLines`, until the user undoes it. What is vital or pinned stays in view.
 */
export function hideEntriesFrom(
  state: State,
  lines: readonly number[],
  itemLines: readonly number[],
  scene: Scene,
): State {
  const entries = state.memory.entries.filter((entry) => restsOnlyOn(entry, lines) && !entry.hushed && !isVital(entry))
  const items = state.agenda.items.filter((item) => restsOnlyOn(item, itemLines) && item.text)
  const named = { entries: entries.map(({ id }) => id), items: items.map(({ id }) => id) }
  const next = submit(state, { op: 'hide', named }, 'care', scene).state
  if (next === state) return state
  // Their results would quote them in the next cue.
  const chats = next.chats.map((chat) => ({ ...chat, results: chat.results?.filter(({ shown }) => !shown) }))
  return { ...next, chats }
}

/** Why she takes the user for a minor. `at` and `words` are missing where an older state did not keep them. */
export const minorOf = ({ care }: State): { at?: number; words?: string; by: 'rule' | 'model' } | undefined =>
  care.minor ? { by: 'rule', ...care.minorBy, words: care.minorBy?.words || undefined } : undefined

/** The user says that they are no minor. The misread line is hidden, or a reflection would file the age again. */
export function liftMinor(state: State, scene: Scene): Edited<undefined> {
  const { minor, minorBy } = state.care
  if (!minor) return { state, result: undefined }
  const lines = readLines(state.memory.journal, scene.archive)
  const misread = lines.flatMap(({ id, who, at }) => (who === 'user' && at === minorBy?.at ? id : []))
  const { memory, hushed } = hush(state.memory, misread, scene)
  const care = { ...state.care, minor: false, minorBy: undefined, minorLiftedAt: scene.at }
  return { state: hideEntriesFrom({ ...state, memory, recap: undefined, care }, hushed, [], scene), result: undefined }
}
