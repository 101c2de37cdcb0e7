/** What her own reply does to the agenda: by its note, or by what she has promised in so many words. */
import { HOUR, MINUTE } from '../../../base/time.js';
import { likeness } from '../../../text/overlap.js';
import { agrees, readPledge } from '../../../text/requests/pledge.js';
import { leadingTime, splitTime } from '../../../text/time/moment.js';
import { ALIKE, fires, moved, named, replaced, SAME_TIME, standing, stored, told, twinOf } from './items.js';
import { cancelled, isRecent, quiet } from './requests.js';
import { momentOf, nextAt, theirTime, timingOf } from './times.js';
const DIAL = 12 * HOUR;
function fromNote(agenda, { kind, text }, reply, spoken, scene) {
    const { since, source } = reply;
    if (kind === 'quiet') {
        const { when, rest } = splitTime(text);
        const known = agenda.items.some((item) => item.kind === 'quiet' && !item.lifts && item.madeAt >= since);
        return known || !when
            ? agenda
            : quiet(agenda, { what: rest.replace(/^(?:直?到|until)\s*/i, ''), when, explicit: true }, source, scene, since);
    }
    const { when, rest } = leadingTime(text);
    // Nothing repeats by the hour, and one firing must not pass for that.
    const moment = /^\s*(?:每隔?[^天日周月晚早个]|every\b.*\b(?:hours?|minutes?)\b)/i.test(text) &&
        !momentOf(when, since, scene)?.repeat
        ? undefined
        : momentOf(when, since, scene);
    if (kind === 'cancel') {
        const items = standing(agenda, scene);
        const item = named(items, rest, scene) ??
            (moment && items.find((each) => theirTime(nextAt(each, scene), scene).minute === moment.minute));
        const done = item?.repeat?.skip !== undefined &&
            isRecent(since, scene) &&
            item.repeat.skip >= theirTime(since, scene).date &&
            !moment?.repeat;
        return item && !done ? cancelled(agenda, item, scene, moment?.date, true) : agenda;
    }
    const timing = moment && timingOf(moment, since, scene);
    const repeatsFired = reply.fired.some((item) => likeness(item.text, rest) >= ALIKE);
    if (repeatsFired && (!timing || (!moment.after && !moment.date)))
        return agenda;
    if (!timing || timing.at <= scene.at) {
        const known = repeatsFired || named(agenda.items, rest, scene) || agenda.pending?.kind === 'remind';
        return known ? agenda : told(agenda, { what: timing ? 'past' : 'untimed', text: rest, afterwards: true });
    }
    const draft = { kind: kind === 'remind' ? 'reminder' : 'promise', text: rest, ...timing, ...source };
    const items = standing(agenda, scene).filter((item) => fires(item) && !spoken.has(item.id));
    // What the rules have just stored for the same minute is this, however differently it is worded.
    const twin = twinOf(items, draft, scene) ??
        items.find((item) => isRecent(item.madeAt, scene) && Math.abs(nextAt(item, scene) - timing.at) <= SAME_TIME);
    if (twin) {
        spoken.add(twin.id);
        return replaced(agenda, { ...twin, text: twin.text || rest, repeat: twin.repeat ?? timing.repeat });
    }
    const old = named(items.filter((item) => Boolean(item.repeat) === Boolean(timing.repeat)), rest, scene);
    const next = old && likeness(old.text, rest) > 0.5 ? moved(agenda, old, timing, scene, true) : stored(agenda, draft, scene, true);
    spoken.add(next.changes.at(-1)?.item?.id ?? 0);
    return { ...next, pending: undefined };
}
/** Whether something fires at what she calls that time. A 九点 that is not at hand may be either nine o'clock, on any day. */
export function firesAround(agenda, at, scene) {
    return standing(agenda, scene).some((item) => {
        const apart = Math.abs(nextAt(item, scene) - at);
        const onTheDial = at - scene.at < HOUR ? apart : Math.abs(((apart + DIAL / 2) % DIAL) - DIAL / 2);
        return fires(item) && onTheDial <= SAME_TIME + MINUTE;
    });
}
function fromWords(agenda, reply, scene) {
    const { pending } = agenda;
    const invited = pending?.kind === 'invite' && isRecent(pending.at, scene) && agrees(reply.text) ? pending : undefined;
    const pledge = readPledge(reply.text);
    // 晚上一起看电影 may get its hour from her answer: 行，八点.
    const { when, what } = invited
        ? { ...invited, when: `${invited.when} ${splitTime(reply.text).when}` }
        : (pledge ?? {});
    const moment = when === undefined ? undefined : momentOf(when, reply.since, scene);
    // 晚上一起看电影 is agreed, but not yet for any time.
    const timing = moment && (moment.after || (moment.minute !== undefined && !moment.rough)) && timingOf(moment, reply.since, scene);
    if (!timing || timing.at <= scene.at || firesAround(agenda, timing.at, scene))
        return agenda;
    const kind = invited || pledge?.together ? 'promise' : 'reminder';
    return stored(agenda, { kind, text: what || splitTime(reply.answering).rest, ...timing, ...reply.source }, scene, true);
}
export function takeReply(agenda, reply, scene) {
    const spoken = new Set();
    const noted = reply.noted.reduce((now, each) => fromNote(now, each, reply, spoken, scene), agenda);
    const decided = reply.noted.length > 0 || reply.fired.length > 0 || agenda.items.some(({ madeAt }) => madeAt >= reply.since);
    const next = decided ? noted : fromWords(noted, reply, scene);
    return next.pending?.kind === 'invite' ? { ...next, pending: undefined } : next;
}
