import { Channel } from './channel.js';
import { isPhoneChat } from './chat-id.js';
import { channels } from './endpoints.js';
import { statusLines } from './view.js';
import { SAYINGS } from './words.js';
const onPhone = (agent) => agent !== undefined && isPhoneChat(agent.session.id);
/** Whoever holds the phone must not be able to work this computer. The model is offered no tool, and none would run. */
function denyTools(runtime) {
    const { ctx } = runtime;
    ctx.on('system-prompt/assemble', async (_, { agent }, next) => {
        const assembly = await next();
        return onPhone(agent) && assembly.tools ? { ...assembly, tools: [] } : assembly;
    }, { prepend: true });
    ctx.inject(['tools'], ({ tools }) => {
        tools.guard?.(({ agent }) => runtime.safely(() => (onPhone(agent) ? SAYINGS.noTools.en : undefined), undefined));
    });
}
export function registerPhone(runtime) {
    const channel = new Channel(runtime);
    channels.set(runtime, channel);
    runtime.phoneStatus = () => statusLines(channel);
    denyTools(runtime);
    runtime.ctx.on('session/event', (session, event) => channel.chat?.follow(session.id, event));
    runtime.track(channel.run());
}
