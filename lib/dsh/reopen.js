/** Gives a chat a live agent, as opening it in the page would. After a restart none has one. */
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../base/time.js';
import { PRESET_ID } from './runtime.js';
const PRESET_TRIES = 10;
/** From the host's root, as an agent is disposed of with the context that made it, and the chat must outlive us. */
function service({ ctx }, name) {
    return ctx.root.get(name);
}
/** Just after a boot, her preset may not have been offered yet. */
async function presetId(runtime, preset) {
    for (let tries = 1;; tries++) {
        try {
            return (await service(runtime, 'agentPresets')?.resolve(preset))?.id;
        }
        catch (error) {
            if (preset !== PRESET_ID || tries === PRESET_TRIES || runtime.closing.aborted)
                throw error;
            await sleep(SECOND / 2, undefined, { ref: false });
        }
    }
}
async function compose(runtime, preset, route) {
    const presets = service(runtime, 'agentPresets');
    const id = await presetId(runtime, preset);
    const chosen = route ?? runtime.ctx.get('agentDefaultModel')?.currentSelection();
    return {
        agentOptions: chosen && { provider: chosen.provider, model: chosen.model },
        setup: async (scope) => void (id && (await presets?.mount(scope, id))),
    };
}
/** Undefined if the host keeps no such chat. Rejects if it does and cannot open it. */
export async function reopen(runtime, chat) {
    await service(runtime, 'loader')?.await();
    const live = runtime.agentOf(chat);
    const store = service(runtime, 'sessionPersistence');
    if (live || !store || !(await store.list()).some(({ id }) => id === chat))
        return live;
    try {
        const { meta, events } = await store.inspect(chat);
        const preset = events.findLast(({ type }) => type === 'agent-preset/selected')?.data.agentPreset ?? meta.agentPreset;
        const route = events.findLast(({ type }) => type === 'request/header')?.data.header?.config;
        const composed = await compose(runtime, preset, route);
        return (await service(runtime, 'agents')?.resume({ resumeSessionId: chat, ...composed }))?.agent;
    }
    catch (error) {
        // The page may have opened it at the same moment.
        const opened = runtime.agentOf(chat);
        if (opened)
            return opened;
        throw error;
    }
}
/** A new chat on her preset, listed under its folder's workspace if there is one. */
export async function startChat(runtime, { id, cwd, beside = '' } = {}) {
    await service(runtime, 'loader')?.await();
    const agents = service(runtime, 'agents');
    if (!agents)
        throw new Error('The host has no agents service');
    const workspaces = service(runtime, 'workspaceRegistry')?.list() ?? [];
    const workspace = cwd
        ? workspaces.find(({ path }) => path === cwd)
        : (workspaces.find(({ sessionIds }) => sessionIds.includes(beside)) ?? workspaces[0]);
    const sessionId = id ?? `session-${randomUUID()}`;
    const preset = service(runtime, 'agentPresets') && { agentPreset: PRESET_ID };
    const meta = { cwd: cwd ?? workspace?.path ?? process.cwd(), ...preset };
    const { agent } = await agents.create({ sessionId, meta, ...(await compose(runtime, PRESET_ID)) });
    await workspace?.attachSession(sessionId);
    return agent;
}
