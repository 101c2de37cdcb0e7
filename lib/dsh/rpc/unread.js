/** Her messages that no page has shown yet. They are counted here, so that all tabs agree and a closed one misses none. */
import { splitRendered } from '../../text/tidy/render.js';
import { textOf } from '../host.js';
const CHATS_KEPT = 20;
const PREVIEW_LENGTH = 60;
const lists = new WeakMap();
/** Oldest first. */
export const unreadOf = (runtime) => lists.get(runtime) ?? [];
export function markRead(runtime, chat) {
    lists.set(runtime, unreadOf(runtime).filter((unread) => unread.chat !== chat));
}
function note(runtime, chat, message) {
    if (!runtime.isHers(chat) || runtime.home.companion.isWork(chat))
        return;
    const bubbles = splitRendered(textOf(message));
    const last = bubbles.at(-1);
    if (last === undefined)
        return;
    const count = bubbles.length + (unreadOf(runtime).find((unread) => unread.chat === chat)?.count ?? 0);
    const text = [...last].slice(0, PREVIEW_LENGTH).join('');
    markRead(runtime, chat);
    lists.set(runtime, [...unreadOf(runtime), { chat, count, text, at: Date.now() }].slice(-CHATS_KEPT));
}
export function countUnread(runtime) {
    runtime.ctx.on('session/event', (session, { type, data }) => {
        if (type !== 'assistant/message')
            return;
        runtime.safely(() => note(runtime, session.id, data.message), undefined);
    });
}
