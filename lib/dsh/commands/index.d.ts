import type { Agent, CommandResult } from '../host.js';
import type { Runtime } from '../runtime.js';
import type { Command } from './command.js';
export declare const COMMANDS: readonly Command[];
/** Never rejects. */
export declare function runCommand(runtime: Runtime, command: Command, agent: Agent, rawInput: string): Promise<CommandResult>;
export declare function registerCommands(runtime: Runtime): void;
