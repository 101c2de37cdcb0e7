/** A caller that keeps the score of affection itself: how that enters her state, and what it reads back. */
import { round } from '../../base/math.js';
import { clockText, elapsed, HOUR, localTime, MINUTE } from '../../base/time.js';
import { affectionAt, lingering, setAffection, startAffection, } from '../modules/affection/index.js';
import { sampled } from '../modules/emotion/chart.js';
import { later } from '../scene.js';
import { WORDS } from '../words/index.js';
/** `2025-12-25 15:00`, on the user's clock. */
export function timeText(at, { userZone }) {
    const { date, minute } = localTime(at, userZone);
    return `${date} ${clockText(minute)}`;
}
/** Only a bond that nothing has happened in yet can be given other lines to start from. */
export const startScore = (state, lines, scene) => state.affection.at === undefined ? { ...state, affection: startAffection(scene, lines) } : state;
/** `held` says what was not granted. */
export function keepScore(state, update, now) {
    const { display, at: wanted = now.at, ...lines } = update;
    // Free choice of the date would open a day's allowance at will, or invent an absence.
    const at = Math.min(now.at, Math.max(wanted, state.affection.at ?? wanted));
    const scene = later(now, at);
    const { affection: set, held } = setAffection(state.affection, lines, scene);
    // The values are the caller's as of now, also when it has the year wrong.
    const affection = at < now.at ? { ...set, givenAt: now.at } : set;
    const say = WORDS[now.userLanguage].edits.score;
    if (Math.abs(at - wanted) >= MINUTE)
        held.push(say.time(timeText(at, now), wanted < at));
    if (display !== undefined && round(display, 1) !== round(lines.base + lines.dynamics, 1))
        held.push(say.display(display));
    return { state: sampled({ ...state, affection }, scene), held };
}
export function absenceOf({ affection, care }, scene) {
    const { passing } = affectionAt(affection, scene, { minor: care.minor });
    const hours = round(elapsed(affection.at ?? scene.at, scene.at) / HOUR, 1);
    for (const { kind, amount } of passing)
        if (kind === 'missing' || kind === 'shyness')
            return { kind, amount, hours };
    return { kind: 'none', amount: 0, hours };
}
/** The moments that linger, weightiest first, and the words that bring one back. */
export function keptOf({ affection }, scene) {
    return {
        moments: lingering(affection.moments, scene.at).map(({ event, impact, weight, kw, at }) => ({
            event,
            impact,
            weight,
            kw,
            time: timeText(at, scene),
        })),
        triggers: affection.triggers.map(({ word }) => word),
    };
}
