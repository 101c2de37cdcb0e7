import type { Command } from './command.js';
export declare const COMMANDS: ReadonlyMap<string, Command>;
