/** What a long-running host holds: the current role, and the choices that outlast a restart. */
import { homedir } from 'node:os';
import { join } from 'node:path';
import { queue } from '../base/queue.js';
import { InputError, isRecord } from '../base/shape.js';
import { readSettings, settingsShape, stepDown, succeed, takeOn } from '../engine/index.js';
import { DEFAULT_PERSONA, keyOf, listPersonas, resolvePersona } from '../persona/catalog.js';
import { causeOf } from '../store/disk.js';
import { OFF_CHATS_KEPT, openPreferences } from '../store/preferences.js';
import { emitWarning, openParts, personaFolders, resolvePath } from './assemble.js';
import { Companion } from './writer.js';
export function defaultStateDir() {
    const dshHome = process.env.DSH_HOME?.trim();
    return join(dshHome ? resolvePath(dshHome) : join(homedir(), '.dsh'), 'mianmian');
}
/** The setting's proper name and its checked value. */
function readOverride(key, value) {
    const read = settingsShape.parse({ [key]: value });
    const name = Object.keys(settingsShape.fields).find((known) => keyOf(known) === keyOf(key)) ?? key;
    if (name === 'stateDir')
        throw new InputError('stateDir：只能在插件的配置里改');
    return [name, value === undefined || value === null ? undefined : read[name]];
}
function applyOverrides(config, from) {
    const overrides = {};
    const problems = [];
    for (const [key, given] of Object.entries(from)) {
        try {
            const [name, value] = readOverride(key, given);
            if (value !== undefined)
                overrides[name] = value;
        }
        catch (error) {
            problems.push(`settings.json 的 overrides.${causeOf(error)}。这一项没有生效`);
        }
    }
    return { from, overrides, settings: { ...config, ...overrides }, problems };
}
class OpenHome {
    stateDir;
    config;
    preferences;
    options;
    inTurn = queue();
    applied;
    role;
    /** Why the chosen role is not the one in use. */
    standIn;
    closed = false;
    constructor(stateDir, config, preferences, options) {
        this.stateDir = stateDir;
        this.config = config;
        this.preferences = preferences;
        this.options = options;
    }
    get companion() {
        return this.role.companion;
    }
    get settings() {
        return this.current().settings;
    }
    get configured() {
        return this.config.settings;
    }
    get overrides() {
        return this.current().overrides;
    }
    get tuning() {
        return this.preferences.value.tuning;
    }
    get unsaved() {
        return this.role.parts.store.unsaved ?? this.preferences.unsaved;
    }
    get problems() {
        const { source, store } = this.role.parts;
        const holders = [this.config, this.current(), this.preferences, source, store];
        return [...holders.flatMap(({ problems }) => problems), ...(this.standIn ? [this.standIn] : [])];
    }
    /** Opens the chosen role, else the default one, else a blank one that touches no state: the host must boot. */
    async start() {
        for (const id of new Set([this.chosen(), DEFAULT_PERSONA])) {
            try {
                this.role = await this.openRole(id, true);
                return;
            }
            catch (error) {
                this.standInFor(id, error);
            }
        }
        const settings = () => ({ ...this.settings, stateDir: undefined });
        const parts = await openParts({ ...this.options, settings, persona: { name: '无名' } });
        this.role = { parts, companion: new Companion(parts) };
    }
    personas() {
        return listPersonas(personaFolders(this.stateDir));
    }
    switchRole(typed) {
        return this.inTurn(async () => {
            const role = await resolvePersona(typed, personaFolders(this.stateDir));
            await this.become(role, false);
            await this.prefer((now) => (now.role === role ? now : { ...now, role }));
        });
    }
    async set(changes) {
        if (!isRecord(changes))
            throw new InputError('设置应为一个对象');
        const read = Object.entries(changes).map(([key, value]) => readOverride(key, value));
        await this.prefer((now) => {
            const others = Object.entries(now.overrides).filter(([key]) => !read.some(([name]) => keyOf(name) === keyOf(key)));
            return { ...now, overrides: Object.fromEntries([...others, ...read.filter(([, value]) => value !== undefined)]) };
        });
    }
    setTuning(tuning) {
        return this.prefer((now) => (now.tuning === tuning ? now : { ...now, tuning }));
    }
    isOn(chat) {
        return !this.preferences.value.off.includes(chat);
    }
    setOn(chat, on) {
        return this.prefer((now) => {
            if (now.off.includes(chat) !== on)
                return now;
            return { ...now, off: on ? now.off.filter((id) => id !== chat) : [...now.off, chat].slice(-OFF_CHATS_KEPT) };
        });
    }
    erase() {
        return this.inTurn(() => this.companion.erase());
    }
    refresh() {
        return this.inTurn(async () => {
            await this.preferences.refresh();
            const chosen = this.chosen();
            await this.become(chosen, true).catch((error) => this.standInFor(chosen, error));
            await this.companion.refresh();
        });
    }
    close() {
        return this.inTurn(async () => {
            this.closed = true;
            await Promise.all([this.companion.close(), this.preferences.close()]);
        });
    }
    chosen() {
        return this.preferences.value.role ?? DEFAULT_PERSONA;
    }
    current() {
        const { overrides } = this.preferences.value;
        if (this.applied?.from === overrides)
            return this.applied;
        const known = this.applied?.problems ?? [];
        this.applied = applyOverrides({ ...this.config.settings, stateDir: this.stateDir }, overrides);
        for (const problem of this.applied.problems)
            if (!known.includes(problem))
                this.options.warn(problem);
        return this.applied;
    }
    prefer(edit) {
        return this.preferences.update((now) => ({ value: edit(now), result: undefined }));
    }
    async openRole(id, forgiving) {
        const persona = await resolvePersona(id, personaFolders(this.stateDir));
        const parts = await openParts({ ...this.options, settings: () => this.settings, persona, forgiving });
        return { parts, companion: new Companion(parts) };
    }
    async become(id, forgiving) {
        const earlier = this.companion;
        const isCurrent = async () => earlier.persona.id === id || earlier.persona.id === (await resolvePersona(id, personaFolders(this.stateDir)));
        if (!this.closed && !(await isCurrent())) {
            const next = await this.openRole(id, forgiving);
            await earlier.refresh();
            await next.companion.change((state) => ({ state: succeed(state, earlier.state), result: undefined }));
            this.role = next;
            // Only now, when no further message can reach the earlier role.
            const unanswered = await earlier.change(stepDown);
            await next.companion.change((state, scene) => ({ state: takeOn(state, unanswered, scene), result: undefined }));
            await earlier.close();
        }
        this.standIn = undefined;
    }
    standInFor(id, error) {
        const problem = `角色 ${id} 用不了（${causeOf(error)}），暂时由别的角色代替，它的状态没有动`;
        if (problem !== this.standIn)
            this.options.warn(problem);
        this.standIn = problem;
    }
}
/** Never rejects for bad config or files: what is wrong goes to `warn` and shows in `problems`. */
export async function openHome(config, options = {}) {
    const { now = () => Date.now(), warn = emitWarning, model } = options;
    const read = readSettings(config);
    for (const problem of read.problems)
        warn(problem);
    const stateDir = read.settings.stateDir ? resolvePath(read.settings.stateDir) : defaultStateDir();
    const home = new OpenHome(stateDir, read, await openPreferences(stateDir, warn), { now, warn, model });
    await home.start();
    return home;
}
