import { badInput } from '../commands/command.js';
import { textMessage } from '../host.js';
import { chatToWriteIn } from '../turn/whereabouts.js';
/** Gives the chat's id, for the page to open. */
export async function post(runtime, text, zone) {
    const agent = await chatToWriteIn(runtime);
    if (!runtime.isHers(agent))
        throw badInput('角色已关闭，先用 /mianmian-on 打开', 'She is switched off. Use /mianmian-on first');
    runtime.audience.noteShown(agent.session.id);
    agent.followup(textMessage('user', text, { kind: 'user', ...(zone && { clientTimeZone: zone }) }));
    return agent.session.id;
}
