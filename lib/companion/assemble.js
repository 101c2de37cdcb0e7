/** Puts a companion together: a persona from wherever it is, and its state with one user. */
import { randomInt } from 'node:crypto';
import { createState } from '../engine/index.js';
import { findPersona } from '../persona/catalog.js';
import { checkedName, locate, personaFolders, resolvePath } from '../persona/locate.js';
import { openSource } from '../persona/source.js';
import { withJournal } from '../store/journalled.js';
import { scrubberBeside } from '../store/scrub.js';
import { charactersOf, deleteStateFile, openState, stateExists, stateFile, stateFormat } from '../store/states.js';
import { memoryStore } from '../store/store.js';
import { adoptLegacy } from '../transfer/formats/legacy.js';
import { eraseInExports, exportsScrubber } from '../transfer/saved-exports.js';
import { Companion } from './companion.js';
export { personaFolders, resolvePath };
export const emitWarning = (message) => process.emitWarning(message, 'mianmian');
export async function openParts(options) {
    const { settings, now, model, forgiving, warn = emitWarning } = options;
    const user = checkedName(options.user, 'user');
    const { stateDir: typed, hotReload } = settings();
    const stateDir = typed && resolvePath(typed);
    const location = await locate(options, stateDir, settings().language);
    // Opening may already have something to say, before either is there.
    const opened = {};
    const language = () => settings().language ?? opened.store?.value.language ?? opened.source?.persona.language ?? 'zh';
    // With no folder of the user's involved, there is no file that they would edit.
    const watch = hotReload && Boolean(location.editable);
    const source = await openSource(location, { watch, forgiving, warn, language });
    Object.assign(opened, { source });
    const world = () => ({ persona: source.persona, settings: settings() });
    const create = () => createState(now(), world(), randomInt(2 ** 32));
    const onDisk = (folder, file = stateFile(folder, location.id, user)) => openState({
        file,
        label: options.character ?? location.id,
        create,
        adopt: (json, fresh) => adoptLegacy(json, fresh, now(), world()),
        scrubbers: [scrubberBeside(file, stateFormat), exportsScrubber(folder, file)],
        eraseElsewhere: () => eraseInExports(folder, file),
        warn,
        language,
    });
    try {
        const store = stateDir
            ? await onDisk(stateDir)
            : await withJournal(memoryStore(create), undefined, { scrubbers: [] });
        Object.assign(opened, { store });
        return { store, source, settings, now, model };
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
    const id = await findPersona(checkedName(character, 'character'), personaFolders(stateDir));
    return stateFile(resolvePath(stateDir), id ?? character, checkedName(user, 'user'));
}
/** The characters that a user has a state with. Each can be given to `open` as `character`. */
export async function listStates({ stateDir, user }) {
    return charactersOf(resolvePath(stateDir), checkedName(user, 'user'));
}
export async function hasState(address) {
    return stateExists(await fileAt(address));
}
/** Deletes a state with all its copies, and says whether there was one. Close its companion first. */
export async function deleteState(address) {
    const file = await fileAt(address);
    const existed = await stateExists(file);
    if (existed)
        await deleteStateFile(file);
    await eraseInExports(resolvePath(address.stateDir), file);
    return existed;
}
