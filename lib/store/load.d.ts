import { type Content, type Format, type Saved } from './document.js';
export interface StoreOptions<T> extends Format<T> {
    /** Must end in `.json`. */
    readonly file: string;
    readonly label?: string;
    readonly create: () => T;
    /**
     * Converts another product's file found at `file`, on the first start. The original is never touched. Gives
     * `undefined` for a format that it does not know; `notice` tells the user what was taken over and what was not.
     */
    readonly adopt?: (json: unknown, fresh: T) => {
        value: T;
        notice?: string;
    } | undefined;
    /** Leaves the file unwritten until something changes. */
    readonly lazy?: boolean;
    readonly warn?: (message: string) => void;
}
export interface Loaded<T> {
    /** Where to save. */
    readonly file: string;
    readonly stamp: string;
    /** The stamp of the other product's file, until ours exists beside it: it may yet be corrected into ours. */
    readonly foreignStamp?: string;
    /** What is there now. */
    readonly found: Content<T>['kind'];
    readonly backupIsDamaged?: boolean;
    /** Absent when there is nothing to go on from. */
    readonly saved?: Saved<T>;
    readonly notice?: string;
}
/** Where ours goes when another product's file has its place. */
export declare const siblingOf: (file: string) => string;
export declare const backupOf: (file: string) => string;
export declare const asideOf: (file: string, why: 'damaged' | 'unsaved') => string;
/** Removes backups and set-aside copies. A backup that another product made stays. */
export declare function removeCopies<T>(file: string, format: Format<T>): Promise<void>;
/** `held` is what this process last had of the file, which may be newer than the backup. */
export declare function load<T>(options: StoreOptions<T>, held?: Saved<T>): Promise<Loaded<T>>;
