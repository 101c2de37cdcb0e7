/**
 * The journal's sealed lines on disk: a heading, then one line of JSON for each. Lines are appended, and the file is
 * written afresh, under a new heading, only to forget or to hush some.
 */
import { randomBytes } from 'node:crypto';
import fs from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { isRecord } from '../base/shape.js';
import { Archive } from '../engine/index.js';
import { ifThere, move, namesIn, PRIVATE_FILE, remove, writeAtomically } from './disk.js';
import { locked } from './lock.js';
const FORMAT = 'dsh-persona-mianmian-journal';
const NEWLINE = 0x0a;
/** Bytes by which a file is known to be the one last read. */
const OPENING = 96;
/** Writing a long journal afresh takes a while, and nobody may take the lock meanwhile. */
const PATIENCE_MS = 20_000;
export const journalOf = (stateFile) => stateFile.replace(/\.json$/, '.journal.jsonl');
const copyOf = (stateFile) => `${journalOf(stateFile)}.restore`;
const encoded = (lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join('');
/** A shape would take several times as long over a year of lines. */
const isLine = (json) => isRecord(json) &&
    typeof json.id === 'number' &&
    typeof json.at === 'number' &&
    Math.abs(json.at) < 1e15 &&
    typeof json.text === 'string' &&
    ['user', 'her', 'summary'].includes(json.who) &&
    typeof (json.day ?? '') === 'string';
function parsed(row) {
    try {
        return JSON.parse(row);
    }
    catch {
        return undefined;
    }
}
/** With the user's copy, the files that were set aside, and any draft that a crash left. */
export async function deleteJournal(stateFile) {
    const file = journalOf(stateFile);
    await remove(copyOf(stateFile));
    await remove(file);
    for (const name of await namesIn(dirname(file)))
        if (name.startsWith(`${basename(file)}.`) && /\.(?:earlier|tmp)$/.test(name))
            await remove(join(dirname(file), name));
}
class OnDisk {
    stateFile;
    file;
    copy;
    archive = new Archive();
    opening = Buffer.alloc(0);
    /** How far the file has been read, which is to the end of a line, and how long it was. */
    read = 0;
    size = 0;
    constructor(stateFile, file, copy) {
        this.stateFile = stateFile;
        this.file = file;
        this.copy = copy;
    }
    async refresh() {
        const handle = await ifThere(fs.open(this.file, 'r'));
        if (!handle) {
            this.startOver();
            return 0;
        }
        try {
            const { size } = await handle.stat();
            const bytesAt = async (position, length) => {
                const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(length), 0, length, position);
                return buffer.subarray(0, bytesRead);
            };
            const opening = await bytesAt(0, OPENING);
            if (size < this.read || !opening.equals(this.opening))
                this.startOver();
            if (size === this.size)
                return 0;
            const fresh = await bytesAt(this.read, size - this.read);
            const whole = fresh.lastIndexOf(NEWLINE) + 1;
            const rows = new TextDecoder()
                .decode(fresh)
                .split('\n')
                .filter((row) => row.trim())
                .map(parsed);
            const lines = rows.filter(isLine);
            this.archive.extend(lines);
            this.opening = opening;
            this.read += whole;
            this.size = size;
            // A last line without its end is one that a crash cut short, and the state still has it.
            const ended = whole < fresh.length && rows.at(-1) === undefined ? rows.slice(0, -1) : rows;
            return ended.filter((row) => !(isRecord(row) && row.format === FORMAT) && !isLine(row)).length;
        }
        finally {
            await handle.close();
        }
    }
    exclusively(work) {
        return locked(this.file, work, PATIENCE_MS);
    }
    async append(lines) {
        if (this.size === 0 || this.size > this.read)
            return this.rewrite([...this.archive.lines, ...lines]);
        const handle = await fs.open(this.file, 'a', PRIVATE_FILE);
        try {
            await handle.writeFile(encoded(lines));
            await handle.sync();
        }
        finally {
            await handle.close();
        }
        await this.refresh();
    }
    async rewrite(lines) {
        const heading = { copy: randomBytes(8).toString('hex'), format: FORMAT, version: 1 };
        await writeAtomically(this.file, encoded([heading, ...lines]));
        await this.refresh();
    }
    async setAside() {
        let aside = `${this.file}.earlier`;
        for (let count = 2; await ifThere(fs.stat(aside)); count++)
            aside = `${this.file}.${count}.earlier`;
        await ifThere(move(this.file, aside));
        this.startOver();
    }
    async erase() {
        await deleteJournal(this.stateFile);
        this.startOver();
    }
    startOver() {
        if (this.archive.lines.length > 0)
            this.archive = new Archive();
        this.opening = Buffer.alloc(0);
        this.read = 0;
        this.size = 0;
    }
}
export const journalBeside = (stateFile) => new OnDisk(stateFile, journalOf(stateFile), new OnDisk(stateFile, copyOf(stateFile)));
export function journalInMemory() {
    let archive = new Archive();
    const rewrite = async (lines = []) => {
        archive = new Archive(lines);
    };
    return {
        file: '',
        get archive() {
            return archive;
        },
        refresh: async () => 0,
        exclusively: (work) => work(),
        append: async (lines) => archive.extend(lines),
        rewrite,
        setAside: rewrite,
        erase: rewrite,
    };
}
