/**
 * `/role`, for as long as no other plugin wants the name. The host refuses a second global command of one name, which
 * would break a plugin that loads later, so the alias is registered on each chat's own layer and steps aside.
 */
import type { Agent, CommandDefinition } from '../host.js';
import type { Runtime } from '../runtime.js';
export interface Registry {
    readonly commands: {
        register(command: CommandDefinition): () => void;
        /** With no agent, among the global commands. */
        find(agent: Agent | undefined, name: string): unknown;
    };
    on(event: 'commands/change', listener: () => void): unknown;
    on(event: 'agent/created' | 'agent/disposed', listener: (event: {
        agent: Agent;
    }) => void): unknown;
    effect(start: () => () => void): unknown;
}
export declare function registerAlias(runtime: Runtime, scope: Registry, alias: CommandDefinition): void;
