/** The agenda as the user sees it. */
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import { type AgendaEntry, agendaEntry, soonestFirst } from '../words/agenda.js'
import { WORDS } from '../words/index.js'

/** Soonest first. */
export const agendaOf = (state: State, scene: Scene): AgendaEntry[] =>
  soonestFirst(state.agenda, scene).map((item) => agendaEntry(item, scene))

/** What a list of reminders must say of itself. */
export const agendaCaveat = (scene: Scene): string => WORDS[scene.userLanguage].agenda.caveat
