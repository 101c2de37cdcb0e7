/** What a host shows of her memory. */
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import { chatOf, isWorkAlone } from '../turn/chats.js'
import { pinsShown } from './dossier.js'
import { requireEntry } from './edits.js'
import { linesById, readLines } from './journal.js'
import type { Line } from './line.js'
import { cutTurnsText } from './words.js'

/** The lines that an entry came from, oldest first. */
export const sourcesOf = ({ memory }: State, id: number, scene: Scene): Line[] =>
  linesById(memory.journal, scene.archive, requireEntry(memory, id).lines ?? []).filter(({ hushed }) => !hushed)

/** The ids of the pinned entries for which the request has no room. Search still finds them. */
export function pinsLeftOut({ memory }: State): string[] {
  const fit = pinsShown(memory)
  return memory.entries.filter((entry) => entry.pinned && !fit.includes(entry)).map(({ id }) => String(id))
}

/** What stands in for the turns that a host cuts from a chat. */
export const windowSummary = ({ memory, chats }: State, chat: string | undefined, scene: Scene): string =>
  isWorkAlone(chatOf(chats, chat ?? '')) ? '' : cutTurnsText(memory, chat, scene)

/** The state with its whole journal inside it, as an export holds it. Storing such a state replaces the journal. */
export function wholeState(state: State, scene: Scene): State {
  const { journal } = state.memory
  const whole = {
    ...journal,
    tail: readLines(journal, scene.archive, { imported: true }),
    sealed: 0,
    filed: undefined,
    marks: [],
  }
  return { ...state, scrubs: [], memory: { ...state.memory, journal: whole } }
}
