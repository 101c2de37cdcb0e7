import { lineAbout } from './lines.js';
const FRIENDLY = { sharing: 30, small: 42, fact: 5, warm: 12, joy: 5, low: 4, fond: 2 };
const CLINGING = { fond: 28, doubt: 14, small: 20, sharing: 16, low: 14, warm: 6, fact: 2 };
const CURT = { curt: 36, small: 18, sharing: 14, slight: 19, insult: 11, fact: 2 };
function talk(mix, count, dice) {
    const topics = Object.keys(mix);
    return Array.from({ length: count }, () => lineAbout(dice.weighted(topics, (each) => mix[each] ?? 0) ?? 'small', dice));
}
const between = (from, to, dice) => dice.between(from * 60, to * 60);
/** Twenty messages a day: morning, noon and evening. */
const kind = (_, dice) => {
    const [early, noon] = [dice.between(1, 3), dice.between(2, 5)];
    return [
        { minute: between(7.5, 9.5, dice), lines: [lineAbout('morning', dice), ...talk(FRIENDLY, early, dice)] },
        {
            minute: between(12, 17, dice),
            lines: [lineAbout('hello', dice), ...talk(FRIENDLY, noon, dice), lineAbout('bye', dice)],
        },
        {
            minute: between(19, 22, dice),
            lines: [lineAbout('hello', dice), ...talk(FRIENDLY, 15 - early - noon, dice), lineAbout('night', dice)],
        },
    ];
};
/** Fond and anxious, at all hours, with runs of nudges. */
const needy = (_, dice) => {
    const hours = [...(dice.chance(0.3) ? [1] : []), 9, dice.between(12, 17), 21];
    return hours.map((hour) => {
        const nudges = talk({ nudge: 1 }, dice.chance(0.3) ? dice.between(2, 6) : 0, dice);
        return {
            minute: between(hour, hour + 2, dice),
            lines: [
                lineAbout('hello', dice),
                ...nudges.map((line) => ({ ...line, hasty: true })),
                ...talk(CLINGING, dice.between(2, 5), dice),
            ],
        };
    });
};
/** Of every thirty days, the last five are spent making up. */
export const TEMPER = { cycle: 30, sorryFrom: 25 };
const rude = (day, dice) => {
    const sorry = day % TEMPER.cycle >= TEMPER.sorryFrom;
    return [between(10, 14, dice), between(19, 23, dice)].map((minute, index) => ({
        minute,
        lines: [
            lineAbout(sorry && index === 0 ? 'apology' : 'hello', dice),
            ...talk(sorry ? FRIENDLY : CURT, dice.between(2, 7), dice),
        ],
    }));
};
/** The days in each eighty on which the absent user shows up, which leaves gaps of days and of weeks. */
const VISITS = { cycle: 80, days: [0, 1, 2, 6, 13, 14, 36] };
const absent = (day, dice) => {
    const visits = (on) => VISITS.days.includes(on % VISITS.cycle);
    if (!visits(day))
        return [];
    const opening = lineAbout(day === 0 || visits(day - 1) ? 'hello' : 'back', dice);
    const lines = [opening, ...talk(FRIENDLY, dice.between(4, 10), dice), lineAbout('bye', dice)];
    return [{ minute: between(12, 22, dice), lines }];
};
export const USERS = { kind, needy, rude, absent };
export const USER_KINDS = Object.keys(USERS);
