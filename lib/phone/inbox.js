/** Sorts what a poll has brought: the owner's messages go into the inbox once each, and all else is dropped unread. */
import { guess } from './pairing.js';
import { withLink } from './records.js';
const IDS_KEPT = 200;
/** What Telegram sends for the user when they open the bot. It is answered by the channel, with a few words of help. */
export const START = '/start';
const showsPicture = ({ attachment }) => attachment === 'picture' || attachment === 'sticker';
/** Turn-taking reads the ending, and tells her that there was a picture which she cannot see. */
const keyOf = (platform, { account }, message) => `phone.${platform}.${account}.${message.id}${showsPicture(message) ? '.picture' : ''}`;
export const isFromPhone = (key) => key.startsWith('phone.');
/** What Telegram sends when the bot is opened, perhaps by a link with a pairing code in it. */
const OPENS_BOT = /^\/start(?: [\w-]+)?$/;
export function admit(records, platform, { cursor, messages }, now) {
    let link = records.links[platform];
    if (!link)
        return records;
    const received = [];
    for (const message of messages) {
        const { id, from, attachment } = message;
        const pairs = link.owner === undefined;
        if (pairs)
            link = guess(link, from, message.text, now);
        if (from !== link.owner || link.seen.includes(id))
            continue;
        const text = pairs || OPENS_BOT.test(message.text) ? START : message.text;
        received.push({ key: keyOf(platform, link, message), platform, text, attachment });
        const context = message.context ?? link.context;
        link = { ...link, seen: [...link.seen, id].slice(-IDS_KEPT), context, wroteAt: now, sends: 0, closed: false };
    }
    const moved = withLink(records, platform, { ...link, cursor });
    return received.length > 0 ? { ...moved, inbox: [...records.inbox, ...received], platform, inDsh: false } : moved;
}
