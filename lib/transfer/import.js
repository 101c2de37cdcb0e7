/** Takes in a file of any known format, which is recognised by its content. */
import { join, win32 } from 'node:path';
import { InputError } from '../base/shape.js';
import { personaFolders, resolvePath } from '../companion/assemble.js';
import { bullets, report } from '../companion/report.js';
import { readSettings } from '../engine/index.js';
import { DEFAULT_PERSONA, resolvePersona } from '../persona/catalog.js';
import { causeOf, codeOf, MEGABYTE, readBytes } from '../store/disk.js';
import { lock } from '../store/lock.js';
import { openPreferences } from '../store/preferences.js';
import { quote } from '../text/quote.js';
import { apply, ImportConflict } from './apply.js';
import { recognise } from './recognise.js';
export { ImportConflict };
export const MAX_IMPORT_BYTES = 32 * MEGABYTE;
/** Bad input and trouble with the disk are told with the file's name. A fault of ours stays what it is. */
function naming(file, error) {
    if (error instanceof ImportConflict)
        return new ImportConflict(`${file}：${error.message}`);
    return error instanceof InputError || codeOf(error) ? new InputError(`${file}：${causeOf(error)}`) : error;
}
async function take(bytes, fileName, options) {
    const { user, companion, overwrite = false, now = companion ? () => companion.scene().at : Date.now } = options;
    const stateDir = resolvePath(options.stateDir);
    const read = recognise(bytes, fileName);
    // Two imports at once must not both find the same id free.
    const held = await lock(join(stateDir, 'import'));
    try {
        const preferences = await openPreferences(stateDir, () => { });
        const { role: chosen = DEFAULT_PERSONA, overrides } = preferences.value;
        await preferences.close();
        const settings = companion?.scene().settings ?? readSettings(overrides).settings;
        const role = () => resolvePersona(companion?.persona.id ?? chosen, personaFolders(stateDir));
        const outcome = await apply(read, { stateDir, user, settings, now, overwrite, role });
        await companion?.source.reload();
        await companion?.refresh();
        return { format: read.format, ...outcome };
    }
    finally {
        await held.release();
    }
}
/** `fileName` is for messages, and names a card that has no name. It is never used as a path. */
export async function importBytes(bytes, fileName, options) {
    try {
        if (bytes.length > MAX_IMPORT_BYTES)
            throw new InputError(`文件太大，最多 ${MAX_IMPORT_BYTES / MEGABYTE} MB`);
        return await take(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), fileName, options);
    }
    catch (error) {
        throw naming(quote(win32.basename(fileName), 120), error);
    }
}
/** `path` as it was typed or pasted. */
export async function importFile(path, options) {
    const file = resolvePath(path);
    const bytes = await readBytes(file, MAX_IMPORT_BYTES).catch((error) => {
        throw naming(file, error);
    });
    return importBytes(bytes, file, options);
}
/** What to tell the user. A host adds its own way of switching to the role. */
export const importReport = ({ id, name, taken, dropped, notes }) => report(`已导入：${name}${id === name ? '' : `（${id}）`}`, ...bullets(taken), dropped.length > 0 && '没有导入：', ...bullets(dropped), notes.length > 0 && '另外：', ...bullets(notes));
