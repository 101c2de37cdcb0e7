/** An editor's save is a burst of events. */
export declare const DEBOUNCE_MS = 150;
export interface Watched {
    /** Any change inside these counts. */
    readonly folders: readonly string[];
    readonly files: readonly string[];
}
/**
 * Calls `changed` after each burst of changes. Folders are watched rather than files, because a save by rename
 * replaces the file; and each path is also watched from the nearest folder above it that exists, so it may be
 * created, removed or replaced. Nothing here keeps the process alive.
 */
export declare class Watcher {
    private readonly changed;
    private watchers;
    private timer;
    /** Why changes may go unnoticed. */
    problem: string | undefined;
    constructor(changed: () => void);
    /** Replaces what is watched. Call it before reading, so that no change falls in between. */
    watch({ folders, files }: Watched): void;
    close(): void;
    /** Says whether the folder is there. */
    private add;
    private soon;
}
