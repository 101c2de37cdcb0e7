/** Running stories: one starts every few weeks and moves on every few days, as a function of the date. */
import { dice, hash } from '../../../base/random.js';
import { addDays } from '../../../base/time.js';
import { calendarDay, dayNumber } from './calendar.js';
import { dayAround } from './clock.js';
/** Days between the starts of two stories, and between two beats of one. */
const STRIDE = 18;
const GAP = [2, 5];
/** How many stories back she still has in mind. */
const IN_MIND = 5;
/** A beat waits at most this many days for the kind of day that it needs. */
const LONGEST_WAIT = 14;
const laidOut = new WeakMap();
function beatsOf(story, turn, scene) {
    const { persona, seed } = scene;
    const stories = laidOut.get(persona) ?? new Map();
    const last = stories.get(story);
    if (last?.turn === turn && last.seed === seed)
        return last.beats;
    const beats = layOut(story, turn, scene);
    laidOut.set(persona, stories.set(story, { turn, seed, beats }));
    return beats;
}
function layOut(story, turn, { seed, persona }) {
    const gaps = dice(hash(seed, turn, 'beats'));
    let next = addDays('1970-01-01', turn * STRIDE - (seed % STRIDE));
    return story.beats.map((words) => {
        let date = next;
        for (let waited = 0; waited < LONGEST_WAIT; waited++) {
            if (story.days?.includes(calendarDay(date, persona).kind) ?? true)
                break;
            date = addDays(date, 1);
        }
        next = addDays(date, gaps.between(...GAP));
        return { key: hash(story.title, words), words, date };
    });
}
/** As they stand before and after the evening, which is when a day's beat is known. */
const known = new WeakMap();
function threadsOf(day, scene) {
    const { stories } = scene.persona.life;
    const current = Math.floor((dayNumber(day.date) + (scene.seed % STRIDE)) / STRIDE);
    const turns = Array.from({ length: Math.min(IN_MIND, stories.length) }, (_, back) => current - back);
    const planned = turns.flatMap((turn) => {
        const story = stories[(turn + hash(scene.seed, 'stories')) % stories.length];
        return story ? [{ story, all: beatsOf(story, turn, scene) }] : [];
    });
    const through = (last) => planned.flatMap(({ story, all }) => {
        const beats = all.filter(({ date }) => date <= last);
        const latest = beats.at(-1);
        return latest ? [{ story, beats, latest }] : [];
    });
    return { before: through(addDays(day.date, -1)), after: through(day.date) };
}
/** The stories that she has in mind, newest first, as far as they have got. */
export function threadsAt(scene) {
    const day = dayAround(scene.at, scene);
    const threads = known.get(day) ?? threadsOf(day, scene);
    known.set(day, threads);
    return scene.at < day.slot.evening.startsAt ? threads.before : threads.after;
}
