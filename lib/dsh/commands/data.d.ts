import type { Runtime } from '../runtime.js';
import { type Command } from './command.js';
/** Erases the current role's state, its backups, and its exports in the state folder. */
export declare function eraseAll(runtime: Runtime): Promise<void>;
export declare const DATA_COMMANDS: Command[];
