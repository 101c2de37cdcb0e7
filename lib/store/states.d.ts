import { type State } from '../engine/state.js';
import { type Format } from './document.js';
export declare const stateFormat: Format<State>;
export declare const stateFile: (stateDir: string, character: string, user?: string) => string;
/** Whether a state of ours is kept at `file`, readable or not. */
export declare function stateExists(file: string): Promise<boolean>;
/** The characters that a user has a state with, each named as it was when that state was made. */
export declare function charactersOf(stateDir: string, user?: string): Promise<string[]>;
