/** The agenda as the user sees it: as a list, and as a calendar. */
import { addDays, clockText, DAY, instant, stampText, weekdayOf } from '../../base/time.js';
import { fires, firings, firstOf, isDone, isWithin, lastSent, regular, standingOrFired, theirTime, } from '../modules/agenda/index.js';
import { agendaEntry, soonestFirst, subjectOf } from '../words/agenda.js';
import { WORDS } from '../words/index.js';
const WEEKS = 5;
/** Of one item in one day. A rule may fire every minute. */
const MOST_A_DAY = 24;
/** Soonest first. */
export const agendaOf = (state, scene) => soonestFirst(state.agenda, scene).map((item) => agendaEntry(state, item, scene));
/** What a list of reminders must say of itself. */
export const agendaCaveat = (scene) => WORDS[scene.userLanguage].agenda.caveat;
function occurrencesOn({ agenda }, item, date, scene) {
    const [from = 0, to = 0] = [date, addDays(date, 1)].map((day) => instant(day, 0, scene.userZone) - 1);
    const within = (timing) => firstOf(firings(timing, scene, from, to), MOST_A_DAY);
    const kept = within(item);
    const planned = item.series?.exceptions.length ? within(regular(item)) : [];
    const skipped = planned.filter(({ at }) => !kept.some((firing) => firing.at === at));
    const sentTo = lastSent(agenda, item)?.at ?? -Infinity;
    return [...kept, ...skipped].flatMap((firing) => {
        const { at, wall } = firing;
        const isMoved = item.series?.exceptions.some((each) => each.instead.length > 0 && isWithin(wall, each));
        const out = skipped.includes(firing) && (isMoved ? 'moved' : 'skipped');
        const state = isDone(item, at) ? 'done' : item.paused ? 'paused' : out || (at <= sentTo ? 'past' : 'coming');
        // A firing from before the series was set or changed never comes.
        if (state === 'coming' && fires(item) && at <= (item.series?.since ?? 0))
            return [];
        const clock = item.allDay ? '' : clockText(theirTime(at, scene).minute);
        const text = subjectOf(item, scene.userLanguage);
        return {
            id: String(item.id),
            kind: item.kind,
            text,
            at,
            clock,
            stamp: stampText(wall),
            repeats: !!item.series,
            state,
        };
    });
}
/** Five weeks from a Monday. `page` counts such spans from the present one. Days that are over are empty. */
export function calendarOf(state, page, scene) {
    const today = theirTime(scene.at, scene).date;
    const monday = addDays(today, page * WEEKS * 7 - ((weekdayOf(today) + 6) % 7));
    const items = standingOrFired(state.agenda, scene.at - DAY, scene).filter(({ kind }) => kind !== 'quiet');
    const days = Array.from({ length: WEEKS * 7 }, (_, ahead) => addDays(monday, ahead)).map((date) => ({
        date,
        occurrences: (date < today ? [] : items)
            .flatMap((item) => occurrencesOn(state, item, date, scene))
            .sort((a, b) => a.at - b.at),
    }));
    return { today, days };
}
