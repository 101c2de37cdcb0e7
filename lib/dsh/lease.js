/** Keeps two processes that have the same chat open from both calling the model for one reply. */
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MINUTE } from '../base/time.js';
/** Longer than any model call, in case the holder's process id has passed to another program. */
const LASTS = 5 * MINUTE;
function isRunning(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        return error.code === 'EPERM';
    }
}
/**
 * Gives the function that releases the lease, or nothing while another process holds it. Each taker leaves its mark
 * before it looks for others, so two at once may both step back but never both go on. A crash holds nothing up.
 */
export function takeLease(stateDir, chat) {
    const folder = join(stateDir, 'sending');
    const key = createHash('sha256').update(chat).digest('hex').slice(0, 16);
    const mine = `${key}-${process.pid}-${Date.now()}`;
    const remove = (name) => {
        try {
            rmSync(join(folder, name));
        }
        catch {
            // A mark that stays behind lapses by itself.
        }
    };
    try {
        mkdirSync(folder, { recursive: true });
        writeFileSync(join(folder, mine), '');
        for (const name of readdirSync(folder)) {
            const [other, pid, at] = name.split('-');
            if (other !== key || name === mine)
                continue;
            const held = Number(pid) !== process.pid && Math.abs(Date.now() - Number(at)) < LASTS && isRunning(Number(pid));
            remove(held ? mine : name);
            if (held)
                return undefined;
        }
    }
    catch {
        // Go on without one: her state still accepts only the first reply.
    }
    return () => remove(mine);
}
