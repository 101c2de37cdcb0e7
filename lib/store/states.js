/**
 * Where each state is kept. Users and characters may be named by any text.
 *
 *     state.json                      the default user with the default persona
 *     states/<character>.json         the default user with any other
 *     users/<user>/<character>.json   any other user
 */
import { createHash } from 'node:crypto';
import { join, relative } from 'node:path';
import { STATE_FORMAT, STATE_VERSION, stateShape } from '../engine/index.js';
import { backupOf, deleteFileStore, siblingOf } from './copies.js';
import { namesIn } from './disk.js';
import { opensAs, readContent } from './document.js';
import { openFileStore } from './file.js';
import { deleteJournal } from './journal.js';
import { withJournal } from './journalled.js';
import { toFormat3 } from './upgrade.js';
const DEFAULT = 'default';
const STATE_FILE = /^([^.]+)(?:\.own)?\.json(?:\.bak)?$/;
export const stateFormat = {
    format: STATE_FORMAT,
    version: STATE_VERSION,
    shape: stateShape,
    upgrades: { 2: toFormat3 },
};
/** With its journal, which lies beside it. */
export const openState = async (options) => withJournal(await openFileStore({ ...stateFormat, ...options }), options.file, options);
export async function deleteStateFile(file) {
    await deleteFileStore(file, stateFormat);
    await deleteJournal(file);
}
/** A readable start, then a digest of the exact text: safe on Windows, and distinct where the disk ignores case. */
function safeName(text) {
    const start = (text.toLowerCase().match(/[a-z0-9\u4e00-\u9fa5]+/g) ?? ['x']).join('-').slice(0, 24);
    return `${start}-${createHash('sha256').update(text, 'utf16le').digest('hex').slice(0, 20)}`;
}
const folderOf = (stateDir, user) => user === DEFAULT ? join(stateDir, 'states') : join(stateDir, 'users', safeName(user));
export const stateFile = (stateDir, character, user = DEFAULT) => user === DEFAULT && character === DEFAULT
    ? join(stateDir, 'state.json')
    : join(folderOf(stateDir, user), `${safeName(character)}.json`);
/** Nothing if no state of ours is kept at `file`. The label is missing if no copy of it can be read. */
async function peekState(file) {
    let found;
    for (const path of [siblingOf(file), file].flatMap((own) => [own, backupOf(own)])) {
        const content = await readContent(path, stateFormat);
        if (content.kind === 'ours')
            return { label: content.label };
        if (content.kind === 'damaged' || content.kind === 'newer')
            found = {};
    }
    return found;
}
/** Whether a state of ours is kept at `file`, readable or not. */
export async function stateExists(file) {
    for (const path of [file, siblingOf(file)])
        if (await opensAs(path, stateFormat))
            return true;
    return (await peekState(file)) !== undefined;
}
async function filesIn(folder) {
    const stems = (await namesIn(folder)).flatMap((name) => STATE_FILE.exec(name)?.[1] ?? []);
    return [...new Set(stems)].sort().map((stem) => join(folder, `${stem}.json`));
}
async function statesAmong(files) {
    const states = [];
    for (const file of files) {
        const found = await peekState(file);
        if (found)
            states.push({ file, ...found });
    }
    return states;
}
/** The characters that a user has a state with, each named as it was when that state was made. */
export async function charactersOf(stateDir, user = DEFAULT) {
    const first = stateFile(stateDir, DEFAULT, user);
    const states = await statesAmong(new Set([first, ...(await filesIn(folderOf(stateDir, user)))]));
    return states.flatMap(({ file, label }) => label ?? (file === first ? DEFAULT : []));
}
/** Every state of every user. */
export async function allStates(stateDir) {
    const users = (await namesIn(join(stateDir, 'users'))).map((user) => join(stateDir, 'users', user));
    const files = await Promise.all([folderOf(stateDir, DEFAULT), ...users.sort()].map(filesIn));
    return statesAmong([stateFile(stateDir, DEFAULT), ...files.flat()]);
}
/** A state's place as an export names it, the same on every system. */
export const placeOf = (stateDir, file) => relative(stateDir, file).replaceAll('\\', '/');
const NAME = '[a-z0-9\\u4e00-\\u9fa5-]{1,24}-[0-9a-f]{20}';
const PLACE = new RegExp(`^(?:state|(?:states|users/${NAME})/${NAME})\\.json$`);
export const isPlace = (place) => PLACE.test(place);
