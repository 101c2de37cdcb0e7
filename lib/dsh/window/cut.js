/** Where a chat's messages may be cut, so that what is kept still makes sense to a model. */
import { isHuman } from '../host.js';
import { isOurs } from '../versions.js';
import { tokensOf } from './tokens.js';
const isAnswer = (message) => message?.role === 'assistant' && !message.content.some(({ type }) => type === 'tool-call');
/** The index of the first message to keep. It is never before `from`, and never parts a tool's call from its result. */
export function cutAt(messages, from, { keep, room, spoilt }) {
    const unanswered = messages.findLastIndex(isAnswer) + 1;
    let cut;
    let tokens = 0;
    for (let at = messages.length - 1; at >= from; at--) {
        const message = messages[at];
        tokens += tokensOf(message);
        const fits = at >= unanswered ? tokens <= room : tokens <= keep && at >= spoilt;
        if (cut !== undefined && !fits)
            break;
        // A cue after the user's message belongs with it. One after an answer opens a turn of her own.
        if (isHuman(message) || (isOurs(message) && (at === 0 || isAnswer(messages[at - 1]))))
            cut = at;
    }
    return cut ?? from;
}
