/** Puts a companion together: a persona from wherever it is, and its state with one user. */
import { randomInt } from 'node:crypto';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../base/shape.js';
import { createState } from '../engine/index.js';
import { DEFAULT_PERSONA, findPersona, keyOf, resolvePersona } from '../persona/catalog.js';
import { partsOf } from '../persona/load.js';
import { MAX_NAME_LENGTH } from '../persona/parse.js';
import { openSource } from '../persona/source.js';
import { deleteFileStore } from '../store/copies.js';
import { openFileStore } from '../store/file.js';
import { charactersOf, stateExists, stateFile, stateFormat } from '../store/states.js';
import { memoryStore } from '../store/store.js';
import { quote } from '../text/quote.js';
import { adoptLegacy } from '../transfer/formats/legacy.js';
import { Companion } from './writer.js';
const SHIPPED_PERSONAS = fileURLToPath(new URL('../../persona', import.meta.url));
const PERSONA_FILE = /\.(md|json)$/i;
const MAX_OWNER_LENGTH = 10_000;
export const emitWarning = (message) => process.emitWarning(message, 'mianmian');
/**
 * A path as people type or paste it: perhaps quoted, relative to `from`, or starting with `~`. Windows puts an unseen
 * mark before one that is copied from a file's properties.
 */
export function resolvePath(typed, from = '') {
    const path = typed
        .replace(/[\u202a\u202c]/g, '')
        .trim()
        .replace(/^(["'])(.*)\1$|^[“‘](.*)[”’]$/, '$2$3');
    return /^~($|[/\\])/.test(path) ? join(homedir(), path.slice(1)) : resolve(from, path);
}
/** Where personas are looked for, the user's folder first. */
export const personaFolders = (stateDir) => stateDir ? [join(resolvePath(stateDir), 'persona'), SHIPPED_PERSONAS] : [SHIPPED_PERSONAS];
function checked(name, what) {
    if (name === undefined || (typeof name === 'string' && name !== '' && name.length <= MAX_OWNER_LENGTH))
        return name;
    throw new InputError(`${what}应为 1 到 ${MAX_OWNER_LENGTH} 个字的文字`);
}
async function locate(options, stateDir) {
    const { persona = DEFAULT_PERSONA, character } = options;
    const folders = personaFolders(stateDir);
    const listed = { folders, stateDir, editable: stateDir && folders[0] };
    if (character !== undefined) {
        const id = await findPersona(checked(character, '角色名'), folders);
        if (id !== undefined)
            return { location: { ...listed, id } };
        const { parts } = partsOf({ name: quote(character, MAX_NAME_LENGTH / 2 - 1).trim() || '无名' });
        return { location: { id: character, folders: [], stateDir }, given: parts };
    }
    if (typeof persona !== 'string') {
        const { id, parts } = partsOf(persona);
        return { location: { id, folders: [], stateDir }, given: parts };
    }
    const file = resolvePath(persona);
    if (!PERSONA_FILE.test(file))
        return { location: { ...listed, id: await resolvePersona(persona, folders) } };
    const id = keyOf(basename(file).replace(PERSONA_FILE, ''));
    const folder = dirname(file);
    return { location: { id, folders: [folder], stateDir, editable: folder === SHIPPED_PERSONAS ? undefined : folder } };
}
/** For a host that needs the store's `problems` as well as the companion. */
export async function openParts(options) {
    const { settings, now, model, forgiving, warn = emitWarning } = options;
    const user = checked(options.user, '用户名');
    const { stateDir: typed, hotReload } = settings();
    const stateDir = typed && resolvePath(typed);
    const { location, given } = await locate(options, stateDir);
    // With no folder of the user's involved, there is no file that they would edit.
    const watch = hotReload && Boolean(location.editable);
    const source = await openSource(location, { watch, forgiving, warn }, given);
    try {
        const world = () => ({ persona: source.persona, settings: settings() });
        const create = () => createState(now(), world(), randomInt(2 ** 32));
        const store = stateDir
            ? await openFileStore({
                ...stateFormat,
                file: stateFile(stateDir, location.id, user),
                label: options.character ?? location.id,
                create,
                adopt: (json, fresh) => adoptLegacy(json, fresh, now(), world()),
                warn,
            })
            : memoryStore(create);
        return { store, source, settings, now, ...(model && { model }) };
    }
    catch (error) {
        source.close();
        throw error;
    }
}
/** Without a `stateDir` she lives in memory. With one, her state is on the disk from this moment. */
export async function open(options) {
    return new Companion(await openParts(options));
}
async function fileAt({ stateDir, user, character }) {
    const id = await findPersona(checked(character, '角色名'), personaFolders(stateDir));
    return stateFile(resolvePath(stateDir), id ?? character, checked(user, '用户名'));
}
/** The characters that a user has a state with. Each can be given to `open` as `character`. */
export async function listStates({ stateDir, user }) {
    return charactersOf(resolvePath(stateDir), checked(user, '用户名'));
}
export async function hasState(address) {
    return stateExists(await fileAt(address));
}
/** Deletes a state with all its copies, and says whether there was one. Close its companion first. */
export async function deleteState(address) {
    const file = await fileAt(address);
    const existed = await stateExists(file);
    if (existed)
        await deleteFileStore(file, stateFormat);
    return existed;
}
