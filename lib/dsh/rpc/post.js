/** Puts words that the user typed elsewhere on the page into a chat of hers, as if they had been sent there. */
import { randomUUID } from 'node:crypto';
import { InputError } from '../../base/shape.js';
import { noteShown } from '../audience.js';
import { chatToWriteIn } from '../turn/whereabouts.js';
/** Gives the chat's id, for the page to open. */
export async function post(runtime, text, zone) {
    const agent = await chatToWriteIn(runtime);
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
