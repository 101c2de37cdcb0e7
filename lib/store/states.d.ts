import { type State } from '../engine/state.js';
import { type Format } from './document.js';
export declare const stateFormat: Format<State>;
export declare const stateFile: (stateDir: string, character: string, user?: string) => string;
/** Nothing if no state of ours is kept at `file`. The label is missing if no copy of it can be read. */
export declare function peekState(file: string): Promise<{
    label?: string;
} | undefined>;
/** The characters that a user has a state with, each named as it was when that state was made. */
export declare function charactersOf(stateDir: string, user?: string): Promise<string[]>;
