/** What each day brings: a function of seed, persona and date, so it is the same whenever and wherever it is asked. */
import { dice, hash } from '../../../base/random.js';
import { MINUTE } from '../../../base/time.js';
import { dayNumber, festivalsOn, ordinalOf } from './calendar.js';
import { fits, TOPICS, taleOf } from './life.js';
export const MEALS = { breakfast: '早饭', lunch: '午饭', dinner: '晚饭' };
/** The slots in which each can happen, and how far into the slot. */
const HOURS = {
    breakfast: { slots: ['waking'], into: 0.5 },
    lunch: { slots: ['lunch'], into: 0.15 },
    dinner: { slots: ['evening'], into: 0 },
    work: { slots: ['morning', 'afternoon'], into: 0.4 },
    leisure: { slots: ['afternoon'], into: 0.5 },
};
function factOf(topic, day, ordinal, { persona, seed }) {
    if (topic === (day.kind === 'workday' ? 'leisure' : 'work'))
        return undefined;
    const festivals = festivalsOn(day.date, persona);
    const groups = persona.life.facts.filter((group) => group.topic === topic && fits(group, day));
    const festive = groups.filter(({ on }) => on?.some((name) => festivals.some((one) => one.startsWith(name))));
    const items = (festive.length > 0 ? festive : groups.filter(({ on }) => !on)).flatMap((group) => group.items);
    // The deck keeps one order for a seed, which puts the longest possible time between two deals of a card.
    const deck = items.map((item) => ({ item, rank: hash(seed, item) })).sort((a, b) => a.rank - b.rank);
    const card = deck[ordinal % deck.length];
    if (!card)
        return undefined;
    const { slots, into } = HOURS[topic];
    const { startsAt, endsAt } = day.slot[dice(hash(seed, dayNumber(day.date), topic)).pick(slots) ?? 'evening'];
    const tale = taleOf(card.item, Math.floor(ordinal / deck.length), persona.life, seed);
    return {
        ...tale,
        opening: MEALS[topic] ? `${MEALS[topic]}是${tale.opening}` : tale.opening,
        topic,
        at: startsAt + Math.round(((endsAt - startsAt) * into) / MINUTE) * MINUTE,
    };
}
const dealt = new WeakMap();
/** All of a day's facts in order of time, those still to come included. */
export function factsOf(day, scene) {
    const known = dealt.get(day);
    if (known)
        return known;
    const ordinal = ordinalOf(day.date, scene.persona);
    const facts = TOPICS.flatMap((topic) => factOf(topic, day, ordinal, scene) ?? []).sort((a, b) => a.at - b.at);
    dealt.set(day, facts);
    return facts;
}
