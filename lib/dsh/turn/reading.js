/** Starts a chat's reading, and shows the help line or the receipts that it brings. */
import { warn } from '../notices.js';
import { showNotices } from './alarm.js';
const underWay = new WeakSet();
/** When the chat's last message came, if a fault of ours has ended its reading. It is not tried again until the next. */
const faultedAt = new WeakMap();
/** Never rejects. */
export async function read(runtime, chat) {
    underWay.add(chat);
    try {
        showNotices(runtime, chat, (await runtime.home.companion.glance(chat.id))?.notices);
    }
    catch (error) {
        faultedAt.set(chat, chat.heardAt);
        warn(error);
    }
    finally {
        underWay.delete(chat);
        runtime.recheck();
    }
}
/**
 * Starts one if the chat needs it, and says whether one is under way. It runs outside the chat's line of changes, so
 * that the next message is saved without waiting for the model.
 */
export function keepReading(runtime, chat) {
    const mayStart = !underWay.has(chat) && faultedAt.get(chat) !== chat.heardAt;
    if (mayStart && runtime.home.companion.needsGlance(chat.id))
        void read(runtime, chat);
    return underWay.has(chat);
}
