import type { Stats } from 'node:fs';
/** Another process took the claim for abandoned. Nothing was saved; lock again and start over. */
export declare class LockLost extends Error {
}
export interface Lock {
    /** Writes the next content and waits until the disk has it. */
    write(content: readonly Uint8Array[]): Promise<Stats>;
    /** Puts what was written at `target`, which unlocks. */
    commit(target: string): Promise<void>;
    /** Unlocks, if `commit` has not. Never rejects. */
    release(): Promise<void>;
}
export declare function isRunning(pid: number): boolean;
/** Rejects only when the folder cannot be written. */
export declare function lock(file: string, patience?: number): Promise<Lock>;
