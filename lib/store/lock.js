/**
 * A lock across processes, in which the lock file is also the draft of the next content.
 *
 * A writer creates a claim, `<file>.<since>-<machine>-<pid>-<token>.lock`, and then lists the folder: it holds the
 * lock once its claim is the only one. Renaming the claim over the file saves and unlocks in one step. So anyone may
 * remove a claim that looks abandoned: if its owner was only slow, that rename fails and no update is overwritten.
 */
import { randomBytes } from 'node:crypto';
import fs from 'node:fs/promises';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { hash } from '../base/random.js';
import { codeOf, ifThere, isMissing, move, namesIn, PRIVATE_FILE, PRIVATE_FOLDER, remove } from './disk.js';
/** How long a claim may block others when its owner seems alive: suspended, on another machine, or a reused pid. */
const PATIENCE_MS = 5000;
const POLL_MS = 2;
const CLAIM = /^\d+-(\w+)-(\d+)-\w+\.lock$/;
const MACHINE = hash(hostname()).toString(36);
/** Another process took the claim for abandoned. Nothing was saved; lock again and start over. */
export class LockLost extends Error {
}
export function isRunning(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        return codeOf(error) === 'EPERM';
    }
}
function isDead(claim) {
    const [, machine, pid] = CLAIM.exec(claim) ?? [];
    return machine === MACHINE && !isRunning(Number(pid));
}
async function create(path) {
    const handle = await ifThere(fs.open(path, 'w', PRIVATE_FILE));
    if (handle)
        return handle;
    await fs.mkdir(dirname(path), { recursive: true, mode: PRIVATE_FOLDER });
    return fs.open(path, 'w', PRIVATE_FILE);
}
/** Rejects only when the folder cannot be written. */
export async function lock(file, patience = PATIENCE_MS) {
    const folder = dirname(file);
    const prefix = `${basename(file)}.`;
    const pathOf = (claim) => join(folder, prefix + claim);
    const mine = `${Date.now()}-${MACHINE}-${process.pid}-${randomBytes(4).toString('hex')}.lock`;
    const firstSeen = new Map();
    let handle;
    const release = async () => {
        if (!handle)
            return;
        await handle.close().catch(() => { });
        handle = undefined;
        await remove(pathOf(mine)).catch(() => { });
    };
    /** The claims in the folder, after clearing away those that are abandoned. */
    const survey = async () => {
        const names = await namesIn(folder);
        const claims = names.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
        const standing = [];
        for (const claim of claims.filter((name) => CLAIM.test(name))) {
            const since = firstSeen.get(claim) ?? performance.now();
            if (claim !== mine && (isDead(claim) || performance.now() - since > patience))
                await remove(pathOf(claim));
            else
                standing.push(claim);
            firstSeen.set(claim, since);
        }
        for (const claim of firstSeen.keys())
            if (!standing.includes(claim))
                firstSeen.delete(claim);
        return standing;
    };
    try {
        // The writer that has waited longest keeps its claim and the others stand back, so that none starves.
        for (let first = true;; await sleep(POLL_MS)) {
            if (first)
                handle ??= await create(pathOf(mine));
            const claims = await survey();
            if (handle && claims.length === 1 && claims[0] === mine)
                break;
            first = claims.every((claim) => claim >= mine);
            if (!first || !claims.includes(mine))
                await release();
        }
    }
    catch (error) {
        await release();
        throw error;
    }
    const draft = handle;
    return {
        release,
        async write(content) {
            await draft.writeFile(content);
            const [stats] = await Promise.all([draft.stat(), draft.sync()]);
            await draft.close();
            return stats;
        },
        async commit(target) {
            try {
                await move(pathOf(mine), target);
                handle = undefined;
            }
            catch (error) {
                throw isMissing(error) ? new LockLost('another process took the lock') : error;
            }
        },
    };
}
export async function locked(file, work, patience) {
    const held = await lock(file, patience);
    try {
        return await work(held);
    }
    finally {
        await held.release();
    }
}
