import { type Command } from './command.js';
export declare const check: Command;
export declare const simulateCommand: Command;
