/**
 * The way to each user's state with each character. A state is opened for one call and closed again, so nothing piles
 * up however many users there are, and every call sees what other processes and edits by hand have done.
 */
import { Companion } from '../companion.js';
import { readSettings } from '../engine/settings.js';
import { deleteState, hasState, listStates, openParts, personaFolders } from '../open.js';
import { findPersona, listPersonas } from '../persona/catalog.js';
import { openPreferences } from '../store/preferences.js';
/** How many states that the disk would not take are held in memory. The least recently used goes first. */
export const MOST_UNSAVED = 16;
/** A tool call cannot wait, watch a file or offer a slash command. */
const FIXED = { pace: 'instant', delivery: 'live', hotReload: false, registerCommands: false };
const keyOf = ({ user_id, character_id }) => JSON.stringify([user_id, character_id]);
/** One call at a time. */
export class States {
    stateDir;
    options;
    unsaved = new Map();
    warnings = [];
    settingsProblems = [];
    constructor(stateDir, options) {
        this.stateDir = stateDir;
        this.options = options;
    }
    /** What has gone wrong, or been recovered, since this was last asked. */
    takeWarnings() {
        return this.warnings.splice(0);
    }
    async has(ids) {
        return this.unsaved.has(keyOf(ids)) || hasState(this.addressOf(ids));
    }
    /** Makes the state if there is none. */
    async visit(ids, work) {
        const key = keyOf(ids);
        const opened = this.unsaved.get(key) ?? (await this.open(ids));
        try {
            if (this.unsaved.delete(key))
                await opened.companion.refresh();
            return await work(opened.companion);
        }
        finally {
            if (opened.store.problems.length > 0)
                this.unsaved.set(key, opened);
            else
                await opened.companion.close();
            await this.release(() => this.unsaved.size > MOST_UNSAVED);
        }
    }
    characters(user) {
        return listStates({ stateDir: this.stateDir, user });
    }
    personas() {
        return listPersonas(personaFolders(this.stateDir));
    }
    async delete(ids) {
        // The same state may be held under an alias.
        const id = (await findPersona(ids.character_id, personaFolders(this.stateDir))) ?? ids.character_id;
        await this.release(({ user, companion }) => user === ids.user_id && companion.persona.id === id);
        return deleteState(this.addressOf(ids));
    }
    close() {
        return this.release(() => true);
    }
    async release(which) {
        for (const [key, opened] of this.unsaved) {
            if (!which(opened))
                continue;
            this.unsaved.delete(key);
            await opened.companion.close();
        }
    }
    addressOf({ user_id: user, character_id: character }) {
        return { stateDir: this.stateDir, user, character };
    }
    warn(message) {
        this.warnings.push(message);
        this.options.warn(message);
    }
    /** Those that the user has chosen in DSH, such as a time zone or another country's help line. */
    async settings() {
        const preferences = await openPreferences(this.stateDir, () => { });
        await preferences.close();
        const { settings, problems } = readSettings(preferences.value.overrides);
        const known = this.settingsProblems;
        this.settingsProblems = [...preferences.problems, ...problems];
        for (const problem of this.settingsProblems)
            if (!known.includes(problem))
                this.warn(problem);
        return { ...settings, ...FIXED, stateDir: this.stateDir };
    }
    async open({ user_id: user, character_id: character }) {
        const settings = await this.settings();
        const warn = (message) => this.warn(message);
        const parts = await openParts({ ...this.options, settings: () => settings, user, character, warn });
        return { user, companion: new Companion(parts), store: parts.store };
    }
}
