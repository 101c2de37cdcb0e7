/** One immutable value with one way to change it. */
export interface Store<T> {
    readonly value: T;
    /** What the user should know: a recovery, or why nothing is being saved. */
    readonly problems: readonly string[];
    /**
     * Runs `edit` on the newest value, and resolves once the outcome is saved, or is held in memory because the disk
     * refuses it. `edit` must be pure: it runs again if another process got in between. If it throws, nothing changes.
     */
    update<R>(edit: (current: T) => {
        value: T;
        result: R;
    }): Promise<R>;
    /** Takes in what other processes have saved. */
    refresh(): Promise<void>;
    /** Starts afresh and removes every earlier copy. Rejects if any of it stays on the disk. */
    erase(): Promise<void>;
    /** Waits for the updates under way. One that comes later is still saved. */
    close(): Promise<void>;
}
export declare function memoryStore<T>(create: () => T): Store<T>;
