/** Gives a chat a live agent, as opening it in the page would. After a restart none has one. */
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../base/time.js';
import { warn } from './notices.js';
import { PRESET_ID } from './runtime.js';
const PRESET_TRIES = 10;
/** Uses the root context: an agent created from ours would be disposed of when the plugin unloads. */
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
/** Records in status whether the host still offers what `use` needs. */
async function atSeam(runtime, seam, use) {
    try {
        await service(runtime, 'loader')?.await();
        const result = await use();
        runtime.seams.note(seam, 'worked');
        return result;
    }
    catch (error) {
        runtime.seams.note(seam, 'failed');
        throw error;
    }
}
/** Reads a chat's log without opening the chat. Undefined if the host keeps no such chat. */
export const storedChat = (runtime, chat) => atSeam(runtime, 'reopen', async () => {
    const store = service(runtime, 'sessionQuery');
    if (!store)
        throw new Error('The host has no sessionQuery service');
    return store.readSession(chat).catch((error) => {
        if (!/NOT_?FOUND/i.test(`${error?.code} ${error?.name}`))
            throw error;
        return undefined;
    });
});
async function resume(runtime, chat, { session, events }) {
    const preset = events.findLast(({ type }) => type === 'agent-preset/selected')?.data.agentPreset ?? session.agentPreset;
    const route = events.findLast(({ type }) => type === 'request/header')?.data.header?.config;
    const composed = await compose(runtime, preset, route);
    try {
        return (await service(runtime, 'agents')?.resume({ resumeSessionId: chat, ...composed }))?.agent;
    }
    catch (error) {
        // The page may have opened it at the same moment.
        if (!runtime.agentOf(chat))
            throw error;
        return runtime.agentOf(chat);
    }
}
/** Never rejects. Undefined if the host keeps no such chat, or cannot open it. */
export async function reopen(runtime, chat) {
    try {
        const stored = runtime.agentOf(chat) ? undefined : await storedChat(runtime, chat);
        return stored ? await atSeam(runtime, 'reopen', () => resume(runtime, chat, stored)) : runtime.agentOf(chat);
    }
    catch (error) {
        return void warn(error);
    }
}
/** A new chat on her preset. It is listed under the workspace that holds the chat `beside`, or else under the first. */
export function startChat(runtime, { id, beside = '' }) {
    return atSeam(runtime, 'new-chat', async () => {
        const agents = service(runtime, 'agents');
        if (!agents)
            throw new Error('The host has no agents service');
        const workspaces = service(runtime, 'workspaceRegistry')?.list() ?? [];
        const workspace = workspaces.find(({ sessionIds }) => sessionIds.includes(beside)) ?? workspaces[0];
        const sessionId = id ?? `session-${randomUUID()}`;
        const preset = service(runtime, 'agentPresets') && { agentPreset: PRESET_ID };
        const meta = { cwd: workspace?.path ?? process.cwd(), ...preset };
        const { agent } = await agents.create({ sessionId, meta, ...(await compose(runtime, PRESET_ID)) });
        await workspace?.attachSession(sessionId);
        return agent;
    });
}
