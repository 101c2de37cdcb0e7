/** Takes what has been forgotten out of the earlier copies of a state. A copy that does not hold it is left alone. */
import fs from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { wordingOf } from '../engine/index.js';
import { backupOf, setAsideFrom, siblingOf } from './copies.js';
import { ifThere, remove, writeAtomically } from './disk.js';
import { opensAs } from './document.js';
import { journalOf } from './journal.js';
/** A line's id is a time. Where a game's clock makes that small, the fields after it tell it from other ids. */
const FIELD = /"id": ?(\d{9,16}\b|\d+(?=,\s*"at": ?\d+,\s*"who"))|"text": ?("(?:[^"\\\n]|\\["\\/bfnrt]|\\u[\da-f]{4}){1,4000}")/g;
/** Goes by line ids and whole wordings in the file's text, so that it also works on a file that no longer parses. */
export function holder(gone) {
    const lines = new Set(gone.flatMap((each) => each.lines));
    const wordings = new Set(gone.flatMap((each) => each.wordings));
    return (text) => {
        for (const [, id, words] of text.matchAll(FIELD))
            if (words ? wordings.has(wordingOf(JSON.parse(words.replace(/\p{Cc}/gu, '')))) : lines.has(Number(id)))
                return true;
        return false;
    };
}
export const textIn = async (path) => (await ifThere(fs.readFile(path, 'utf8'))) ?? '';
/** For the backups, the set-aside states and the set-aside journals that lie beside a state's file. */
export function scrubberBeside(file, format) {
    const find = async (gone) => {
        const holds = holder(gone);
        const journal = `${basename(journalOf(file))}.`;
        const names = (await ifThere(fs.readdir(dirname(file)))) ?? [];
        const journals = names.filter((name) => name.startsWith(journal) && /\.(?:earlier|tmp)$/.test(name));
        const found = [];
        for (const path of [...(await setAsideFrom(file)), ...journals.map((name) => join(dirname(file), name))])
            if (holds(await textIn(path)))
                found.push(path);
        const isJournal = (path) => path.endsWith('.earlier');
        return { edited: found.filter(isJournal), deleted: found.filter((path) => !isJournal(path)) };
    };
    return {
        find,
        async scrub(gone) {
            const holds = holder(gone);
            const { edited, deleted } = await find(gone);
            for (const path of deleted)
                await remove(path);
            for (const path of edited) {
                const rows = (await textIn(path)).split('\n');
                await writeAtomically(path, rows.filter((row) => !holds(row)).join('\n'));
            }
            // The next save makes a new backup. Another product's stays.
            for (const backup of [file, siblingOf(file)].map(backupOf))
                if ((await opensAs(backup, format)) && holds(await textIn(backup)))
                    await remove(backup);
        },
    };
}
