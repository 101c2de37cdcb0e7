/** The copies that lie beside a stored file: their names, and making and removing them. */
import fs from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { fill } from '../base/language.js';
import { InputError } from '../base/shape.js';
import { ifThere, namesIn, remove, whyOf, writeAtomically } from './disk.js';
import { readContent } from './document.js';
import { locked } from './lock.js';
import { SAYS } from './words.js';
const SET_ASIDE = /^(.+?)(?:\.bak)?\.(?:damaged|unsaved|format)-\d+$/;
/** Where ours goes when another product's file has its place. */
export const siblingOf = (file) => file.replace(/\.json$/, '.own.json');
export const backupOf = (file) => `${file}.bak`;
export const asideOf = (file, why) => `${file}.${why}-${new Date().toISOString().replace(/\D/g, '')}`;
/** Keeps it byte for byte as `<file>.format-<version>`, for going back to the release that wrote it. */
export async function keepOlder(older, file) {
    const bytes = await ifThere(fs.readFile(older.file));
    if (bytes)
        await writeAtomically(`${file}.format-${older.version}`, bytes);
}
/** The outgoing file becomes the backup under a second name, so no bytes are copied where the disk has hard links. */
export async function backUp(file) {
    await remove(backupOf(file));
    await ifThere(fs.link(file, backupOf(file)).catch(() => fs.copyFile(file, backupOf(file))));
}
/** The paths of the set-aside files and earlier formats, with any draft of one. */
export async function setAsideFrom(file) {
    const owners = [file, siblingOf(file)].map((path) => basename(path));
    return (await namesIn(dirname(file)))
        .filter((name) => owners.includes(SET_ASIDE.exec(name.replace(/\.\w+\.tmp$/, ''))?.[1] ?? ''))
        .map((name) => join(dirname(file), name));
}
/** Removes those and the backups. Another product's backup stays. */
export async function removeCopies(file, format) {
    const owners = [file, siblingOf(file)];
    const foreign = (await readContent(file, format)).kind === 'foreign';
    for (const backup of owners.map(backupOf)) {
        const theirs = foreign && backup === backupOf(file) && (await readContent(backup, format)).kind !== 'ours';
        if (!theirs)
            await remove(backup);
    }
    for (const path of await setAsideFrom(file))
        await remove(path);
}
/** Deletes a store's file and every copy. Another product's file stays, and a newer version's is refused. */
export async function deleteFileStore(file, format) {
    await locked(file, async () => {
        const files = [file, siblingOf(file)];
        const kinds = await Promise.all([...files, ...files.map(backupOf)].map(async (path) => (await readContent(path, format)).kind));
        if (kinds.includes('newer'))
            throw new InputError(SAYS.useNewer);
        await removeCopies(file, format);
        for (const [index, path] of files.entries())
            if (kinds[index] !== 'foreign')
                await remove(path);
    }).catch((error) => {
        throw new InputError(fill(SAYS.notDeleted, file, whyOf(error)));
    });
}
