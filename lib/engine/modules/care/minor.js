/** Whether the user is a minor, and why she thinks so. Nothing said in passing undoes it. */
import { quote } from '../../../text/quote.js';
const WORDS_KEPT = 60;
export const takenForMinor = (care, { at, words, by }) => care.minor ? care : { ...care, minor: true, minorBy: { at, by, words: quote(words, WORDS_KEPT) } };
export const minorLifted = (care, at) => ({
    ...care,
    minor: false,
    minorBy: undefined,
    minorLiftedAt: at,
});
/** What care knows belongs to the user, so it passes between roles and survives an import. Gives `own` if nothing is new. */
export function handedOn(own, other) {
    const minorLiftedAt = Math.max(own.minorLiftedAt ?? 0, other.minorLiftedAt ?? 0) || undefined;
    const knows = [own, other].find(({ minor, minorBy }) => minor && (minorBy?.at ?? 0) >= (minorLiftedAt ?? 0));
    const merged = {
        until: Math.max(own.until, other.until),
        checkIn: other.usedAt > own.usedAt ? other.checkIn : own.checkIn,
        minor: knows !== undefined,
        minorBy: knows?.minorBy,
        minorLiftedAt,
    };
    const same = Object.entries(merged).every(([key, value]) => own[key] === value);
    return same ? own : { ...own, ...merged };
}
