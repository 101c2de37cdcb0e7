/**
 * The way to each user's state with each character. The latest few stay open, and every call first takes in what other
 * processes and edits by hand have done.
 */
import { Companion } from '../companion.js';
import { type OpenOptions } from '../open.js';
import { type PersonaSummary } from '../persona/catalog.js';
/** The least recently used is closed first. */
export declare const MOST_OPEN = 16;
export interface Ids {
    readonly user_id: string;
    readonly character_id: string;
}
/** One call at a time. */
export declare class States {
    private readonly stateDir;
    private readonly options;
    private readonly opened;
    private settings;
    private warnings;
    private settingsProblems;
    constructor(stateDir: string, options: Pick<OpenOptions, 'now'> & {
        warn: (message: string) => void;
    });
    /** What has gone wrong, or been recovered, since this was last asked. */
    takeWarnings(): string[];
    /** One that the disk would not take is only in memory. */
    has(ids: Ids): Promise<boolean>;
    /** Makes the state if there is none. */
    visit<R>(ids: Ids, work: (companion: Companion) => R | Promise<R>): Promise<R>;
    characters(user: string): Promise<string[]>;
    personas(): Promise<PersonaSummary[]>;
    delete(ids: Ids): Promise<boolean>;
    close(): Promise<void>;
    private release;
    private personaOf;
    /** The same under every alias, and different once a neutral character has been given a persona. */
    private keyOf;
    private addressOf;
    private warn;
    /** Those that the user has chosen in DSH, such as a time zone or another country's help line. */
    private readSettings;
    private open;
}
