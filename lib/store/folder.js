/** Tells a folder that was moved or unmounted, and may come back, from one in which files were deleted. */
import fs from 'node:fs/promises';
import { dirname } from 'node:path';
import { ifThere } from './disk.js';
/** Making the folder again at once would stand in the way of its return. */
const PATIENCE_MS = 10_000;
async function identityOf(folder) {
    const stats = await ifThere(fs.stat(folder, { bigint: true }));
    return stats && `${stats.dev} ${stats.ino}`;
}
export class FolderWatch {
    known;
    goneSince;
    /** Call it when `file` has just been read or written. */
    async remember(file) {
        this.known = { file, identity: await identityOf(dirname(file)) };
    }
    forget() {
        this.known = undefined;
    }
    /** Whether the file has gone together with its folder. */
    async isGone() {
        const { known } = this;
        const gone = known !== undefined &&
            (await identityOf(dirname(known.file))) !== known.identity &&
            !(await ifThere(fs.stat(known.file)));
        this.goneSince = gone ? (this.goneSince ?? performance.now()) : undefined;
        return gone;
    }
    get isGoneForGood() {
        return this.goneSince !== undefined && performance.now() - this.goneSince > PATIENCE_MS;
    }
}
