import { InputError } from '../base/shape.js';
import type { Settings } from '../engine/settings.js';
import type { Recognised } from './recognise.js';
export interface Target {
    readonly stateDir: string;
    readonly user?: string;
    readonly settings: Settings;
    readonly now: () => number;
    readonly overwrite: boolean;
    /** The role in use. */
    role(): Promise<string>;
}
export interface Imported {
    readonly format: Recognised['format'];
    /** The persona that was made or changed. */
    readonly id: string;
    readonly name: string;
    readonly loreEntries: number;
    /** What came in, what was left out, and what else the user should know: a line each. */
    readonly taken: string[];
    readonly dropped: string[];
    readonly notes: string[];
}
/** Nothing has changed, and the same import with `overwrite` would go through. */
export declare class ImportConflict extends InputError {
}
type Outcome = Omit<Imported, 'format'>;
export declare function apply(read: Recognised, target: Target): Promise<Outcome>;
export {};
