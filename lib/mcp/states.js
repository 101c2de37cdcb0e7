import { deleteState, hasState, open, personaFolders, } from '../companion/assemble.js';
import { readSettings } from '../engine/index.js';
import { findPersona } from '../persona/catalog.js';
import { openPreferences } from '../store/preferences.js';
/** The least recently used is closed first. */
export const MOST_OPEN = 16;
/** A tool call cannot wait, watch a file or offer a slash command. */
const FIXED = { pace: 'instant', delivery: 'live', hotReload: false, registerCommands: false };
/** One call at a time. */
export class States {
    stateDir;
    options;
    opened = new Map();
    settings = readSettings({}).settings;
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
    /** Of prompts and errors, which belong to no one state. */
    async language() {
        await this.readSettings();
        return this.settings.language ?? 'zh';
    }
    /** One that the disk would not take is only in memory. */
    async has(ids) {
        const opened = this.opened.get(await this.keyOf(ids));
        if (opened?.companion.storeProblems.length || (await hasState(this.addressOf(ids))))
            return true;
        await this.release((other) => other === opened);
        return false;
    }
    /** Makes the state if there is none. */
    async visit(ids, work) {
        await this.readSettings();
        const key = await this.keyOf(ids);
        const known = this.opened.get(key);
        await known?.companion.source.reload();
        await known?.companion.refresh();
        const opened = known ?? (await this.open(ids));
        this.opened.delete(key);
        this.opened.set(key, opened);
        await this.release(() => this.opened.size > MOST_OPEN);
        return work(opened.companion);
    }
    async delete(ids) {
        const id = (await this.personaOf(ids)) ?? ids.character_id;
        await this.release(({ user, companion }) => user === ids.user_id && companion.persona.id === id);
        return deleteState(this.addressOf(ids));
    }
    close() {
        return this.release(() => true);
    }
    async release(which) {
        for (const [key, opened] of this.opened) {
            if (!which(opened))
                continue;
            this.opened.delete(key);
            await opened.companion.close();
        }
    }
    personaOf({ character_id }) {
        return findPersona(character_id, personaFolders(this.stateDir));
    }
    /** The same under every alias, and different once a neutral character has been given a persona. */
    async keyOf(ids) {
        const persona = await this.personaOf(ids);
        return JSON.stringify([ids.user_id, persona ?? ids.character_id, persona !== undefined]);
    }
    addressOf({ user_id: user, character_id: character }) {
        return { stateDir: this.stateDir, user, character };
    }
    warn(message) {
        this.warnings.push(message);
        this.options.warn(message);
    }
    /** Those that the user has chosen in DSH, such as a time zone or another country's help line. */
    async readSettings() {
        const preferences = await openPreferences(this.stateDir, undefined, () => this.options.language ?? 'zh');
        await preferences.close();
        const { settings, problems } = readSettings(preferences.value.overrides);
        const known = this.settingsProblems;
        this.settingsProblems = [...preferences.problems, ...problems];
        for (const problem of this.settingsProblems)
            if (!known.includes(problem))
                this.warn(problem);
        this.settings = {
            ...settings,
            ...FIXED,
            stateDir: this.stateDir,
            language: this.options.language ?? settings.language,
        };
    }
    async open({ user_id: user, character_id: character }) {
        const warn = (message) => this.warn(message);
        const companion = await open({ ...this.options, settings: () => this.settings, user, character, warn });
        return { user, companion };
    }
}
