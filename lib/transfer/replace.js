/** Putting an imported state in the place of one that a running host may be using. */
import { isDeepStrictEqual } from 'node:util';
import { putChat } from '../engine/index.js';
const asSaved = (state) => JSON.parse(JSON.stringify(state));
export const isSame = (one, other) => isDeepStrictEqual(asSaved(one), asSaved(other));
/** Whether it holds anything that the user would miss. */
export const isUsed = ({ turn, memory, profile, habits }) => turn > 0 || memory.entries.length > 0 || habits.interactions > 0 || Object.values(profile).some(Boolean);
/**
 * What belongs to the present stays: a chat that is work, a reply that is owed, and care. What the file owed is not
 * delivered, since that was another time.
 */
export function replacing(current, imported) {
    const past = imported.chats.map((chat) => ({ ...chat, owed: undefined, promised: undefined }));
    // Their cues were written for the state that is going, so each is briefed and planned again.
    const present = current.chats.map((chat) => ({
        ...chat,
        cued: undefined,
        owed: chat.owed?.kind === 'reply' ? { ...chat.owed, draft: undefined } : undefined,
        promised: undefined,
    }));
    return {
        ...imported,
        chats: present.reduce(putChat, past),
        serial: Math.max(current.serial, imported.serial),
        last: present.length > 0 ? undefined : imported.last,
        care: {
            ...imported.care,
            until: Math.max(current.care.until, imported.care.until),
            minor: current.care.minor || imported.care.minor,
        },
    };
}
