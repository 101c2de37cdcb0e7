/** Everything about one user with one persona, as one JSON file that an import takes back. */
import fs from 'node:fs/promises';
import { join } from 'node:path';
import { personaFolders } from '../companion/assemble.js';
import { STATE_FORMAT, STATE_VERSION } from '../engine/index.js';
import { ifThere, MEGABYTE, writeAtomically } from '../store/disk.js';
import { EXPORT_FORMAT, EXPORT_VERSION } from './formats/own.js';
import { idFor, isEnding, isFileName, isText, pathsOf, readOwn } from './persona-files.js';
/** Pictures are packed up to this size of the whole, which keeps an export within what an import accepts. */
const ROOM = 30 * MEGABYTE;
const EXPORTS = 'exports';
/** `<role>-20270112-121005.json`, with `-2` and so on for a further one in the same second. */
const EXPORT_FILE = /^(.+)-\d{8}-\d{6}(?:-\d+)?\.json$/;
/** The user's own files, by what follows the id in their paths. Shipped files come with the package. */
async function packed(folder, id, most) {
    const files = {};
    const leftOut = [];
    let room = most;
    for (const [ending, path] of folder ? await pathsOf(folder, id) : []) {
        const bytes = isEnding(ending) ? await readOwn(path).catch(() => undefined) : undefined;
        const content = bytes?.toString(isText(ending) ? 'utf8' : 'base64');
        const size = content === undefined ? Infinity : Buffer.byteLength(JSON.stringify([ending, content]));
        if (content === undefined || size > room)
            leftOut.push(id + ending);
        else {
            files[ending] = content;
            room -= size;
        }
    }
    return { files, ...(leftOut.length > 0 && { leftOut }) };
}
/** The text of the file. */
export async function exportAll(companion) {
    await companion.refresh();
    const { at, persona, settings } = companion.scene();
    const head = {
        format: EXPORT_FORMAT,
        version: EXPORT_VERSION,
        exportedAt: new Date(at).toISOString(),
        id: persona.id,
        name: persona.name,
        state: { format: STATE_FORMAT, version: STATE_VERSION, ...companion.state },
    };
    const folder = settings.stateDir && personaFolders(settings.stateDir)[0];
    const room = ROOM - Buffer.byteLength(JSON.stringify(head, null, 2));
    return `${JSON.stringify({ ...head, ...(await packed(folder, persona.id, room)) }, null, 2)}\n`;
}
/** The exports of a role that lie in the state folder. Erasing the role must remove them. */
export async function exportsOf(stateDir, id) {
    const folder = join(stateDir, EXPORTS);
    const names = (await ifThere(fs.readdir(folder))) ?? [];
    return names.filter((name) => EXPORT_FILE.exec(name)?.[1] === stemOf(id)).map((name) => join(folder, name));
}
/** A character with no files may be called anything. */
const stemOf = (id) => (isFileName(id) ? id : idFor(id));
/** Saves an export in the state folder, under a new name, and gives its path. */
export async function saveExport(companion, stateDir) {
    const { at, userZone, persona } = companion.scene();
    const time = new Date(at).toLocaleString('sv', { timeZone: userZone }).replace(/[-:]/g, '').replace(' ', '-');
    const stem = join(stateDir, EXPORTS, `${stemOf(persona.id)}-${time}`);
    const taken = await exportsOf(stateDir, persona.id);
    let path = `${stem}.json`;
    for (let copy = 2; taken.includes(path); copy++)
        path = `${stem}-${copy}.json`;
    await writeAtomically(path, await exportAll(companion));
    return path;
}
