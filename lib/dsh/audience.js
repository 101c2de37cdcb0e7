/** Which chats someone is reading in our page. Any other may be read through a bridge, which passes on only her text. */
import { SECOND } from '../base/time.js';
/** Three of the page's polls. */
const FRESH_FOR = 15 * SECOND;
export class Audience {
    /** When each chat was last seen, on the clock that never jumps. */
    seenAt = new Map();
    noteShown(chat) {
        for (const other of this.seenAt.keys())
            if (!this.isShowing(other))
                this.seenAt.delete(other);
        this.seenAt.set(chat, performance.now());
    }
    /** Our messenger is working, has this chat open, and was touched in the last minute. */
    isShowing(chat) {
        const at = this.seenAt.get(chat);
        return at !== undefined && performance.now() - at < FRESH_FOR;
    }
}
