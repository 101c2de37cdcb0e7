/** What the messenger asks for. The messages themselves it reads from the host's own log. */
import { randomUUID } from 'node:crypto';
import { flag, object, oneOf, optional, orElse, text } from '../../base/shape.js';
import { noteShown } from '../audience.js';
import { endpoint } from './endpoint.js';
import { markRead, unreadOf } from './unread.js';
const chatId = text(200, 1);
const editions = new WeakMap();
/** Changes whenever the persona is loaded anew, which is when its pictures may have changed. */
function editionOf(persona) {
    const edition = editions.get(persona) ?? randomUUID();
    editions.set(persona, edition);
    return edition;
}
/** A chat that has no agent yet, as after a restart, is judged by what she remembers of it. */
function isHers(runtime, chat) {
    if (runtime.agentOf(chat))
        return runtime.isHers(chat);
    const { home } = runtime;
    return home.isOn(chat) && home.companion.state.chats.some(({ id }) => id === chat);
}
function chatView(runtime, id) {
    const { companion } = runtime.home;
    const { presence, quiet, busyUntil, slot } = companion.status();
    const debt = companion.owed().find(({ chat, kind }) => chat === id && kind === 'reply');
    const asleep = slot === 'sleep' && quiet !== null && (!debt || debt.held === 'sleep');
    return {
        id,
        hers: isHers(runtime, id),
        work: companion.isWork(id),
        /** She owes it a reply. */
        waiting: debt !== undefined,
        /** Why she is not reading her messages. */
        absent: busyUntil !== null ? 'away' : asleep ? 'asleep' : null,
        /** In the persona's own words, such as 在吃饭. Nobody is asleep while answering. */
        presence: slot === 'sleep' && busyUntil === null && !asleep ? '' : presence,
    };
}
export const chatEndpoints = {
    /** `chat` is the one that the page has open. `looking`: its tab is in view. `idle`: nobody has touched it lately. */
    'chat.view': endpoint(object({ chat: optional(chatId), looking: orElse(flag, false), idle: orElse(flag, false) }), ({ chat, looking, idle }, runtime) => {
        if (chat && !idle)
            noteShown(runtime, chat);
        if (chat && looking)
            markRead(runtime, chat);
        const { persona } = runtime.home.companion;
        return {
            persona: { name: persona.name, edition: editionOf(persona) },
            plain: runtime.plain,
            instant: runtime.home.settings.pace === 'instant',
            helpLine: runtime.home.settings.helpLine ?? null,
            ownTools: [...runtime.ownTools],
            unread: unreadOf(runtime),
            chat: chat ? chatView(runtime, chat) : null,
        };
    }),
    'chat.read': endpoint(object({ chat: chatId }), ({ chat }, runtime) => markRead(runtime, chat)),
    'chat.wake': endpoint(object({}), async (_, runtime) => {
        await runtime.home.companion.wake();
        runtime.recheck();
    }),
    'chat.picture': endpoint(object({ album: oneOf(['avatar', 'stickers', 'photos']), name: orElse(text(1000), '') }), async ({ album, name }, { home }) => {
        const { source } = home.companion;
        const picture = await (album === 'avatar' ? source.avatar() : source.picture(album, name));
        return picture ? { type: picture.type, base64: Buffer.from(picture.bytes).toString('base64') } : null;
    }),
};
