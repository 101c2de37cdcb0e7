/** Today, as a briefing tells it: its kind, its season, what has happened so far and what it marks. */
import { dice, hash } from '../../../base/random.js';
import { addDays, daysBetween, weekdayText } from '../../../base/time.js';
import { festivalsOn } from './calendar.js';
import { livedDay, routineDate } from './clock.js';
import { factsOf } from './facts.js';
import { addressed, whole } from './life.js';
import { threadsAt } from './stories.js';
const DAYS_MARKED = { 30: '一个月', 100: '一百天', 1000: '一千天' };
function labelOf({ date, kind, holiday, makeUp }, scene) {
    const plain = { workday: '工作日', weekend: '休息', holiday: '' }[kind];
    const label = holiday ? `${holiday}${/假期?$/.test(holiday) ? '' : '放假'}` : makeUp ? '调休上班' : plain;
    return date === scene.date ? label : `按你的作息算${weekdayText(date)}，${label}`;
}
function seasonOn(date, { persona, seed }) {
    const seasons = [...persona.life.seasons].sort((a, b) => (a.from < b.from ? 1 : -1));
    // Before the year's first season, the last one of the year before goes on.
    const season = seasons.find(({ from }) => from <= date.slice(5)) ?? seasons[0];
    return season && dice(hash(seed, date, 'season')).pick(season.words);
}
export function dayAt(scene) {
    const day = livedDay(routineDate(scene), scene);
    const facts = factsOf(day, scene).filter(({ at }) => at <= scene.at);
    // A later beat makes no sense without the story's title.
    const news = threadsAt(scene)
        .filter(({ latest }) => latest.date === day.date)
        .map(({ story, beats, latest }) => (beats.length > 1 ? `${story.title}的事，${latest.words}` : latest.words));
    return {
        kind: day.kind,
        label: labelOf(day, scene),
        season: seasonOn(day.date, scene),
        facts: [...facts.map(whole), ...news].map(addressed),
    };
}
/** In a year without 29 February, that day is kept on the 28th. */
const fallsOn = (monthDay, date) => monthDay === date.slice(5) || (monthDay === '02-29' && date.endsWith('02-28') && addDays(date, 1).endsWith('03-01'));
/** What today marks, the most personal first. */
export function occasions(scene, { userBirthday, metOn }) {
    const { date, persona } = scene;
    const years = Number(date.slice(0, 4)) - Number(metOn.slice(0, 4));
    const known = years > 0 && fallsOn(metOn.slice(5), date) ? `${years}年` : DAYS_MARKED[daysBetween(metOn, date)];
    return [
        ...(fallsOn(userBirthday, date) ? [`${scene.them}的生日`] : []),
        ...(fallsOn(persona.life.birthday, date) ? ['你的生日'] : []),
        ...(known ? [`你们认识满${known}`] : []),
        ...festivalsOn(date, persona),
        ...persona.life.dates.filter(({ on }) => fallsOn(on, date)).map(({ what }) => what),
    ];
}
