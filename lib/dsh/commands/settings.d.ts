import { type Command } from './command.js';
export declare const role: Command;
export declare const SETTING_COMMANDS: Command[];
