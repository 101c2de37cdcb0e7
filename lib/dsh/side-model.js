import { callModel } from './asking.js';
import { finishOf, textIn, usageIn } from './chunks.js';
import { textMessage } from './host.js';
export const PURPOSE_PREFIX = 'mianmian-';
export const NO_THINKING = 'off';
/** Added to the cap for a model that cannot be kept from thinking, whose thoughts count against it. */
const ROOM_TO_THINK = 2000;
export const isSideCall = ({ purpose }) => purpose?.startsWith(PURPOSE_PREFIX) ?? false;
/** The model that the chat last used, or else the one that a new chat would. */
function routeFor(ctx, chat) {
    const agent = chat === undefined ? undefined : ctx.get('agents')?.get(chat);
    const route = agent?.session.requestHeader?.()?.config ?? ctx.get('agentDefaultModel')?.currentSelection();
    if (!route)
        throw new Error('The host has no model');
    return { provider: route.provider, model: route.model };
}
/** The host refuses an effort that the model does not list, and lists the least first. */
async function leastThinking(ctx, route, call) {
    const info = await ctx.get('llm')?.resolveModelInfo(route.provider, route.model, call.signal);
    const efforts = info?.reasoning?.efforts.map(({ id }) => id) ?? [];
    const [least] = efforts;
    if (least === undefined)
        return { ...route, maxTokens: call.maxTokens };
    if (efforts.includes(NO_THINKING))
        return { ...route, reasoningEffort: NO_THINKING, maxTokens: call.maxTokens };
    return { ...route, reasoningEffort: least, maxTokens: call.maxTokens + ROOM_TO_THINK };
}
export function hostModel(ctx) {
    return async (call) => {
        const route = routeFor(ctx, call.chat);
        const messages = call.messages.map(({ role, content }) => textMessage(role, content, role === 'user' ? { kind: 'user' } : { kind: 'model', ...route }));
        const { system, signal, purpose } = call;
        const config = await leastThinking(ctx, route, call);
        const request = { ...config, system, messages, signal, purpose: PURPOSE_PREFIX + purpose };
        const chunks = [];
        for await (const chunk of callModel(ctx, request))
            if (!('text' in chunk))
                chunks.push(chunk);
        const { failure } = finishOf(chunks).reason;
        if (failure)
            throw new Error(`${failure.message} (${failure.code})`);
        const used = usageIn(chunks);
        const usage = used && {
            input: (used.inputTokens ?? 0) + (used.cacheWriteTokens ?? 0),
            cached: used.cacheReadTokens ?? 0,
            output: used.outputTokens ?? 0,
        };
        return { text: textIn(chunks), usage };
    };
}
