/** Her messages that no page has shown yet. They are counted here, so that all tabs agree and a closed one misses none. */
import { isPhoneChat } from '../../phone/chat-id.js';
import { clip } from '../../text/quote.js';
import { splitRendered } from '../../text/tidy/render.js';
import { textOf } from '../host.js';
import { notebookOf } from './notebook.js';
const CHATS_KEPT = 20;
const PREVIEW_LENGTH = 60;
const previews = new WeakMap();
/** Oldest first. An archived chat cannot be opened, so it has no mark. */
export const unreadOf = (runtime) => notebookOf(runtime)
    .notes.unread.filter(({ chat }) => !runtime.isArchived(chat))
    .map((mark) => ({ ...mark, text: previews.get(mark) ?? '' }));
export const markRead = (runtime, chat) => notebookOf(runtime).change(({ unread }) => ({ unread: unread.filter((mark) => mark.chat !== chat) }));
function note(runtime, chat, message) {
    if (runtime.headless || isPhoneChat(chat) || !runtime.isHers(chat) || runtime.home.companion.isWork(chat))
        return;
    const bubbles = splitRendered(textOf(message));
    const last = bubbles.at(-1);
    if (last === undefined)
        return;
    void notebookOf(runtime).change(({ unread }) => {
        const count = bubbles.length + (unread.find((mark) => mark.chat === chat)?.count ?? 0);
        const newest = { chat, count, at: Date.now() };
        previews.set(newest, clip(last, PREVIEW_LENGTH));
        return { unread: [...unread.filter((mark) => mark.chat !== chat), newest].slice(-CHATS_KEPT) };
    });
}
export function countUnread(runtime) {
    notebookOf(runtime);
    runtime.ctx.on('session/event', (session, { type, data: { message } }) => {
        if (type === 'assistant/message' && message)
            note(runtime, session.id, message);
    });
}
