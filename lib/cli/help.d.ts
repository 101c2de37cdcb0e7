/** The help pages, and the columns that they and other listings are set in. */
import { type Command } from './command.js';
export declare function columns(rows: readonly (readonly string[])[]): string;
export declare const generalHelp: (commands: ReadonlyMap<string, Command>) => string;
export declare function commandHelp(name: string, command: Command): string;
