import { isCommandText } from '../commands/spelling.js';
import { isHuman, textOf } from '../host.js';
import { resend } from './inbox.js';
/** Opens each paragraph that is the app's and not hers. */
const MARK = 'ⓘ ';
const APP_WORDS = new RegExp(`(?:^|\\n\\n)${MARK}.*$`, 's');
/** The host's page sends each message under a bare UUID. Bridges add a prefix, or send no id. */
const PAGE_ID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const hasOwnRoute = ({ announcer, headless }, chat) => headless || announcer.attendants.has(chat);
/** The id is for a chat that lies open on the computer while its user writes from elsewhere. */
export const cameByBridge = (runtime, { session }, { source }) => !hasOwnRoute(runtime, session.id) && !(runtime.audience.isShowing(session.id) && PAGE_ID.test(source.rpcId ?? ''));
/** Whether the person may be reading through a bridge: their message came by one, or our page shows nothing. */
export const mayBeBridged = (runtime, { id, turn }) => turn.awaited || !(hasOwnRoute(runtime, id) || runtime.audience.isShowing(id));
export const withAppWords = (text, words) => [text, ...words.map((paragraph) => MARK + paragraph)].filter(Boolean).join('\n\n');
/** Moves what the user has sent meanwhile into the running turn, which would otherwise end with no answer. */
export function gatherQueued(agent) {
    for (const message of agent.inbox.nextTurn.filter(isHuman))
        resend(agent, message, 'steer');
}
/** The history as she should read it: with no typed command, and no words of the app's for her to copy. */
export const withoutAppWords = (messages) => messages.flatMap((message) => {
    if (isHuman(message))
        return isCommandText(textOf(message)) ? [] : [message];
    if (message.role !== 'assistant' || !APP_WORDS.test(textOf(message)))
        return [message];
    const content = message.content
        .map((block) => (block.type === 'text' ? { ...block, text: block.text?.replace(APP_WORDS, '') } : block))
        .filter(({ type, text }) => type !== 'text' || text);
    const { kind, provider, model } = message.source;
    // The provider's replay data describes the text as it was.
    return content.length > 0 ? [{ ...message, content, source: { kind, provider, model } }] : [];
});
