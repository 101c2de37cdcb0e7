/** Reads what a message asks of her agenda. It knows no clock: the words of time are kept for `readMoment`. */
import { clip } from '../quote.js';
import { readCancel, readMove } from './amend.js';
import { readQuiet } from './quiet.js';
import { readInvitation, readReminder } from './remind.js';
import { clausesOf } from './request.js';
export { ALWAYS } from './quiet.js';
const READ_AT_MOST = 400;
const MOST_CLAUSES = 16;
const MOST_A_MESSAGE = 4;
/** A supposition or a report covers the clause after it too. */
const FRAMES = /^(?:要是|如果|假如|万一|if\b)|(?:说|said):?$/;
export function readRequests(message) {
    const clauses = clausesOf(clip(message, READ_AT_MOST)).slice(0, MOST_CLAUSES);
    const requests = clauses.flatMap((clause, index) => {
        const earlier = clauses[index - 1];
        if (earlier && FRAMES.test(earlier.plain) && !/^(?:我?[跟和]你说|话说|再说|对了)/.test(earlier.plain))
            return [];
        // The nearest first, and of two as near the one before.
        const others = clauses
            .filter((other) => other !== clause)
            .sort((a, b) => Math.abs(clauses.indexOf(a) - index) - Math.abs(clauses.indexOf(b) - index));
        const request = readCancel(clause) ??
            readQuiet(clause, others) ??
            readMove(clause, earlier) ??
            readReminder(clause, others, clauses[index + 1]) ??
            readInvitation(clause);
        return request ?? [];
    });
    // A time on its own has gone into the request beside it.
    return requests.filter(({ kind }) => kind !== 'time' || requests.length === 1).slice(0, MOST_A_MESSAGE);
}
/** Whether a message asks something of her in so many words, and so waits for her answer. */
export const asksOutright = (requests) => requests.some(({ explicit }) => explicit);
