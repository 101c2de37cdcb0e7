/** The character that a command is about: the one named, else the role chosen in DSH. */
import { hasState, open, openParts, personaFolders, resolvePath } from '../companion/assemble.js';
import { Companion } from '../companion/writer.js';
import { createState, readSettings } from '../engine/index.js';
import { DEFAULT_PERSONA, resolvePersona } from '../persona/catalog.js';
import { openSource } from '../persona/source.js';
import { openPreferences } from '../store/preferences.js';
import { memoryStore } from '../store/store.js';
import { warn } from './command.js';
/** A seed is the same whether it is typed here or written as a number in the config. */
export const seedOf = (typed) => (String(Number(typed)) === typed ? Number(typed) : typed);
/** The role and settings that the user has chosen in DSH, under what the command line says. */
export async function choices({ options, stateDir }) {
    const preferences = await openPreferences(stateDir, warn);
    const { role = DEFAULT_PERSONA, overrides } = preferences.value;
    await preferences.close();
    const seed = options.seed && { seed: seedOf(options.seed) };
    const own = { stateDir, hotReload: false, registerCommands: false };
    const { settings, problems } = readSettings({ ...overrides, ...seed, ...own });
    for (const problem of problems)
        warn(problem);
    return { persona: options.persona ?? role, settings };
}
/** Reads a persona, by id or by file, and touches no state. */
export async function personaSource(typed, stateDir) {
    if (/\.(md|json)$/i.test(resolvePath(typed))) {
        const { settings } = readSettings({ hotReload: false });
        return (await openParts({ settings: () => settings, persona: typed, now: Date.now })).source;
    }
    const folders = personaFolders(stateDir);
    return openSource({ id: await resolvePersona(typed, folders), folders, stateDir });
}
/** Someone who has never met the user, and keeps nothing. */
export function stranger(source, settings) {
    const store = memoryStore(() => createState(Date.now(), { persona: source.persona, settings }, Date.now()));
    return new Companion({ store, source, settings: () => settings, now: Date.now });
}
/**
 * `keep`: what happens is saved, in a new state if need be. `look`: a state that is there is read, and none is made.
 * `forget`: no state is read or written.
 */
export async function withCharacter(call, use, work, fixed = {}) {
    const { persona, settings: chosen } = await choices(call);
    const settings = { ...chosen, ...fixed };
    const { stateDir } = call;
    const source = await personaSource(persona, stateDir);
    const saved = use === 'keep' || (use === 'look' && (await hasState({ stateDir, character: source.persona.id })));
    const her = saved
        ? await open({ settings: () => settings, persona, now: Date.now, warn })
        : stranger(source, settings);
    try {
        return await work(her, saved);
    }
    finally {
        await her.close();
    }
}
