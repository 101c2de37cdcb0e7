import type { Command } from './command.js';
export declare const inspect: Command;
export declare const list: Command;
export declare const importCommand: Command;
export declare const exportCommand: Command;
