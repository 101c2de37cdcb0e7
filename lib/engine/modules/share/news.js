import { addDays, daysBetween, HOUR, localTime } from '../../../base/time.js';
import { agoWords } from '../schedule/asking.js';
import { dayAround, livedDay, slotAt } from '../schedule/clock.js';
import { factsOf, MEALS } from '../schedule/facts.js';
import { fits, taleOf, variantsOf } from '../schedule/life.js';
import { threadsAt } from '../schedule/stories.js';
/** The chance that each is what she brings up, when there is one. */
const CHANCE = { story: 0.6, fact: 0.7, meal: 0.35 };
/** A story that the user has heard nothing of is news for this many days after it last moved. */
const STORY_KEEPS = 5;
const MEAL_KEEPS = HOUR;
const PARTS_OF_DAY = [
    [5, '夜里'],
    [9, '早上'],
    [11, '上午'],
    [14, '中午'],
    [17, '下午'],
    [19, '傍晚'],
    [24, '晚上'],
];
function whenWords(at, day, scene) {
    if (scene.at - at < HOUR)
        return '刚才';
    const hour = localTime(at, scene.settings.timeZone).minute / 60;
    return agoWords(day.date, scene) + (PARTS_OF_DAY.find(([until]) => hour < until)?.[1] ?? '');
}
const dated = (tale, when, heard) => ({
    ...tale,
    opening: when + tale.opening,
    again: heard.has(tale.plot),
});
/** The latest beat of a story. One that the user has been `following` stays news until its ending is told. */
export function storyNews(heard, following, scene) {
    for (const { story, beats, latest } of [...threadsAt(scene)].reverse()) {
        if (heard.has(latest.key))
            continue;
        const followed = beats.some(({ key }) => heard.has(key));
        const fresh = daysBetween(latest.date, scene.date) <= STORY_KEEPS && beats.length < story.beats.length;
        if (following ? !followed : !fresh)
            continue;
        const lead = followed ? `上回说${story.title}那事，` : beats.length > 1 ? `最近有件事，${story.title}，` : '';
        const opening = `${lead}${agoWords(latest.date, scene) || '今天'}${latest.words}`;
        return { key: latest.key, plot: latest.key, opening, running: beats.length < story.beats.length };
    }
    return undefined;
}
function factNews(heard, meal, scene) {
    const day = dayAround(scene.at, scene);
    const fact = factsOf(day, scene).find(({ topic, at, key }) => topic in MEALS === meal && at <= scene.at && !heard.has(key) && (!meal || scene.at - at < MEAL_KEEPS));
    return fact && (meal ? fact : dated(fact, whenWords(fact.at, day, scene), heard));
}
/** For each group of moments, each item's variants. */
const variants = new WeakMap();
function variantsIn({ persona: { life }, seed }) {
    const known = variants.get(life);
    if (known?.seed === seed)
        return known.groups;
    const groups = life.moments.map(({ items }) => items.map((item) => Array.from({ length: variantsOf(item, life) }, (_, round) => taleOf(item, round, life, seed))));
    variants.set(life, { seed, groups });
    return groups;
}
/** A moment from this slot if one is left, else from the nearest before it, back to yesterday morning. */
function momentNews(heard, again, scene, dice) {
    const today = dayAround(scene.at, scene);
    const now = slotAt(scene);
    const groups = variantsIn(scene);
    // While the cat is missing in a story, she does not meet it on the stairs.
    const taken = threadsAt(scene).flatMap(({ story, beats }) => (beats.length < story.beats.length ? story.keys : []));
    const free = (tale) => !taken.some((key) => tale.opening.includes(key) || tale.ending?.includes(key));
    const isNew = (tale) => !heard.has(again ? tale.key : tale.plot) && free(tale);
    const searched = new Set();
    for (const day of [today, livedDay(addDays(today.date, -1), scene)]) {
        for (const slot of day.slots.filter(({ startsAt }) => startsAt <= scene.at).reverse()) {
            const untold = [];
            for (const [index, group] of scene.persona.life.moments.entries()) {
                if (searched.has(group) || !group.slots.includes(slot.id) || !fits(group, day))
                    continue;
                searched.add(group);
                untold.push(...(groups[index] ?? []).filter((tales) => tales.some(isNew)));
            }
            const tale = dice.pick(untold)?.find(({ key }) => !heard.has(key));
            const at = slot === now ? scene.at : (slot.startsAt + slot.endsAt) / 2;
            if (tale)
                return dated(tale, whenWords(at, day, scene), heard);
        }
    }
    return undefined;
}
export function pickNews(heard, scene, dice) {
    const story = storyNews(heard, true, scene) ?? storyNews(heard, false, scene);
    if (story && dice.chance(CHANCE.story))
        return story;
    const meal = factNews(heard, true, scene);
    if (meal && dice.chance(CHANCE.meal))
        return meal;
    const fact = factNews(heard, false, scene);
    if (fact && dice.chance(CHANCE.fact))
        return fact;
    return momentNews(heard, false, scene, dice) ?? fact ?? story ?? meal ?? momentNews(heard, true, scene, dice);
}
