/** Which chats someone is reading in our page. Any other may be read through a bridge, which passes on only her text. */
import { SECOND } from '../base/time.js';
/** Three of the page's polls. */
const FRESH_FOR = 15 * SECOND;
/** When each chat was last seen, on the clock that never jumps. */
const sightings = new WeakMap();
const isFresh = (at) => at !== undefined && performance.now() - at < FRESH_FOR;
export function noteShown(runtime, chat) {
    const others = [...(sightings.get(runtime) ?? [])].filter(([, at]) => isFresh(at));
    sightings.set(runtime, new Map(others).set(chat, performance.now()));
}
/** Our messenger is working, has this chat open, and was touched in the last minute. */
export const isShowing = (runtime, chat) => isFresh(sightings.get(runtime)?.get(chat));
