/** Puts words that the user typed elsewhere on the page into a chat of hers, as if they had been sent there. */
import { randomUUID } from 'node:crypto';
import { InputError } from '../../base/shape.js';
import { isPhoneChat } from '../../phone/chat-id.js';
import { noteShown } from '../audience.js';
import { warn } from '../notices.js';
import { reopen, startChat } from '../reopen.js';
/** How many of her latest chats are tried before a new one is started. */
const CANDIDATES = 5;
async function latestChat(runtime) {
    const { chats } = runtime.home.companion.state;
    const personal = chats.filter(({ id, work }) => !work && !isPhoneChat(id) && !runtime.isArchived(id));
    for (const { id } of personal.slice(-CANDIDATES).reverse()) {
        const agent = await reopen(runtime, id).catch((error) => void warn(error));
        if (runtime.isHers(agent))
            return agent;
    }
    return undefined;
}
/** Gives the chat's id, for the page to open. */
export async function post(runtime, text, zone) {
    const agent = (await latestChat(runtime)) ?? (await startChat(runtime));
    if (!runtime.isHers(agent)) {
        throw new InputError({
            zh: '角色已关闭，先用 /mianmian-on 打开',
            en: 'She is switched off. Use /mianmian-on first',
        });
    }
    noteShown(runtime, agent.session.id);
    const source = { kind: 'user', ...(zone && { clientTimeZone: zone }) };
    agent.followup({ id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source });
    return agent.session.id;
}
