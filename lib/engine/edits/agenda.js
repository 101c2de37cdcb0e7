import { agendaEntry, soonestFirst } from '../words/agenda.js';
import { WORDS } from '../words/index.js';
/** Soonest first. */
export const agendaOf = (state, scene) => soonestFirst(state.agenda, scene).map((item) => agendaEntry(item, scene));
/** What a list of reminders must say of itself. */
export const agendaCaveat = (scene) => WORDS[scene.userLanguage].agenda.caveat;
