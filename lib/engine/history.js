/** One sample a day of affection and emotions, for charts. */
import { round } from '../base/math.js';
import { list, number, object, table, verbatim } from '../base/shape.js';
import { daysBetween } from '../base/time.js';
import { affectionAt } from './affection/index.js';
import { emotionsAt } from './emotion/index.js';
const DAYS_KEPT = 90;
export const historyShape = list(object({
    date: verbatim,
    base: number(),
    dynamics: number(),
    emotions: table(number()),
}), DAYS_KEPT);
/** The day's last sample stands for it. */
export function recorded(state, scene) {
    const { base, dynamics } = affectionAt(state.affection, scene);
    const emotions = Object.fromEntries(emotionsAt(state.emotions, scene).map(({ key, value }) => [key, round(value, 0)]));
    const sample = {
        date: scene.date,
        base: round(base, 1),
        dynamics: round(dynamics, 1),
        emotions,
    };
    const { history } = state;
    if (history.at(-1)?.date === scene.date)
        return { ...state, history: history.with(-1, sample) };
    const others = history.filter(({ date }) => date !== scene.date && daysBetween(date, scene.date) < DAYS_KEPT);
    return {
        ...state,
        history: [...others, sample].sort((a, b) => (a.date < b.date ? -1 : 1)).slice(-DAYS_KEPT),
    };
}
