import { type Agent } from '../host.js';
import type { Runtime } from '../runtime.js';
import type { Command } from './command.js';
/** Switching off also drops what is owed here, even a reply that is being written. Says whether there was one. */
export declare function switchChat(runtime: Runtime, agent: Agent, on: boolean): Promise<boolean>;
export declare const CHAT_COMMANDS: Command[];
