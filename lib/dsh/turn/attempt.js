/** One call to the model for her reply, taken in whole and unseen: capped in length and time, and closed if it is cut. */
import { SECOND } from '../../base/time.js';
import { callModel } from '../asking.js';
import { cutShort, failing, finishOf, textIn, toolCalledBy } from '../chunks.js';
import { textOf } from '../host.js';
import { isOurs } from '../versions.js';
import { withoutAppWords } from './bridge.js';
import { cannedFailure } from './trouble.js';
/** Ample for a task that was taken for chat. The host's own default is 256,000. */
const MAX_TOKENS = { plain: 4000, thinking: 8000 };
/** For a provider that ignores the cap. */
const MOST_CHARACTERS_A_TOKEN = 5;
const WATCH_EVERY = SECOND / 2;
/** A clock that has jumped, as after sleep, says nothing about the model until this much time has really passed. */
const LEAST_WAIT = 5 * SECOND;
/** The host would try five more times after its own `TIMEOUT`. */
const NO_ANSWER = 'NO_ANSWER';
function tokenCap({ reasoningEffort, maxTokens = Number.POSITIVE_INFINITY }) {
    return Math.min(maxTokens, reasoningEffort && reasoningEffort !== 'off' ? MAX_TOKENS.thinking : MAX_TOKENS.plain);
}
/** Each attempt at a reply logs its cue, with any briefing, and the model need read that only once. */
const withoutRepeats = (messages) => messages.filter((message, at) => {
    const before = messages[at - 1];
    return !(before && isOurs(before) && isOurs(message) && textOf(before) === textOf(message));
});
/** The answer's chunks, or nothing if it was cut. Passing a time limit is a failure, as is a canned answer. */
export async function ask(ctx, request, limits) {
    if (limits.signals.some((signal) => signal?.aborted))
        return undefined;
    // Not chained to the turn's signal: `fetch` spoils the reason that it is aborted with, and the host then logs no end.
    const call = new AbortController();
    const maxTokens = tokenCap(request);
    const messages = withoutRepeats(withoutAppWords(request.messages));
    const capped = { ...request, messages, maxTokens, signal: call.signal };
    const began = performance.now();
    let heardAt = Date.now();
    let watch;
    const read = async () => {
        const chunks = [];
        let room = maxTokens * MOST_CHARACTERS_A_TOKEN;
        for await (const chunk of callModel(ctx, capped)) {
            if (call.signal.aborted)
                return undefined;
            heardAt = Date.now();
            if ('text' in chunk)
                room -= chunk.text.length;
            if (room < 0)
                return cutShort(chunks);
            chunks.push(chunk);
        }
        const canned = !finishOf(chunks).reason.failure && !chunks.some(toolCalledBy) && cannedFailure(textIn(chunks));
        return canned ? failing(canned) : chunks;
    };
    const interrupted = new Promise((resolve) => {
        for (const signal of limits.signals) {
            signal?.addEventListener('abort', () => resolve(undefined), { signal: call.signal });
        }
        watch = setInterval(() => {
            const latest = Math.min(heardAt + limits.silence, limits.deadline() ?? Number.POSITIVE_INFINITY);
            if (Date.now() < latest || performance.now() - began < LEAST_WAIT)
                return;
            resolve(failing({ code: NO_ANSWER, message: limits.tooLate }));
        }, WATCH_EVERY);
    });
    try {
        return await Promise.race([read(), interrupted]);
    }
    finally {
        clearInterval(watch);
        call.abort();
    }
}
