/** The model's answer to work, passed on as it comes. Its silences are timed, and a refused request is sent again without its cause. */
import { callModel } from '../asking.js';
import { saying } from '../chunks.js';
import { warn } from '../notices.js';
import { withAppWords } from './bridge.js';
import { MOST_SIFTS, sift } from './refusal.js';
import { TASK_WITHHELD } from './words.js';
export async function* workAnswer(runtime, chat, request, stream, sifts = 0) {
    let hasBegun = false;
    let sifted;
    try {
        chat.silentSince = Date.now();
        for await (const chunk of stream) {
            chat.silentSince = Date.now();
            const failure = chunk.type === 'finish' ? chunk.reason.failure : undefined;
            sifted =
                failure && !hasBegun && sifts < MOST_SIFTS
                    ? await sift(runtime, chat, request, failure).catch((error) => void warn(error))
                    : undefined;
            if (sifted)
                break;
            hasBegun ||= 'index' in chunk;
            yield chunk;
        }
    }
    finally {
        chat.silentSince = undefined;
    }
    if (!sifted)
        return;
    if (!sifted.isAnswerable)
        return yield* saying(withAppWords('', [runtime.say(TASK_WITHHELD)]));
    yield* workAnswer(runtime, chat, sifted.request, callModel(runtime.ctx, sifted.request), sifts + 1);
}
