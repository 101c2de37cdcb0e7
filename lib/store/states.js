/**
 * Where each state is kept. Users and characters may be named by any text.
 *
 *     state.json                      the default user with the default persona
 *     states/<character>.json         the default user with any other
 *     users/<user>/<character>.json   any other user
 */
import { createHash } from 'node:crypto';
import fs from 'node:fs/promises';
import { join } from 'node:path';
import { STATE_FORMAT, STATE_VERSION, stateShape } from '../engine/index.js';
import { backupOf, siblingOf } from './copies.js';
import { ifThere } from './disk.js';
import { opensAs, readContent } from './document.js';
const DEFAULT = 'default';
const STATE_FILE = /^([^.]+)(?:\.own)?\.json(?:\.bak)?$/;
export const stateFormat = { format: STATE_FORMAT, version: STATE_VERSION, shape: stateShape };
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
/** The characters that a user has a state with, each named as it was when that state was made. */
export async function charactersOf(stateDir, user = DEFAULT) {
    const folder = folderOf(stateDir, user);
    const first = stateFile(stateDir, DEFAULT, user);
    const stems = ((await ifThere(fs.readdir(folder))) ?? []).flatMap((name) => STATE_FILE.exec(name)?.[1] ?? []);
    const characters = [];
    for (const file of new Set([first, ...stems.sort().map((stem) => join(folder, `${stem}.json`))])) {
        const found = await peekState(file);
        const label = found && (found.label ?? (file === first ? DEFAULT : undefined));
        if (label !== undefined)
            characters.push(label);
    }
    return characters;
}
