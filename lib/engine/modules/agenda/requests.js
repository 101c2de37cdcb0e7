/** What the user's own words do to the agenda. A request acts at once; a guess acts only where no model will check it. */
import { HOUR, instant, MINUTE } from '../../../base/time.js';
import { ALWAYS } from '../../../text/requests/index.js';
import { reflects } from '../../scene.js';
import { ended, entered, fires, moved, named, quietAt, replaced, standing, stored, told } from './items.js';
import { momentOf, nextAt, quietUntil, retimed, theirTime, timingOf } from './times.js';
/** For this long, "it" is what was last stored, and a bare time answers her "when?". */
export const JUST_SAID = 15 * MINUTE;
/** How long they are taken to be at the wheel or in the air, if they do not say. */
const BUSY_FOR = 3 * HOUR;
export const isRecent = (at, scene) => Math.abs(scene.at - at) < JUST_SAID;
function remind(agenda, { what, when }, source, scene) {
    const moment = momentOf(when, scene.at, scene);
    const timing = moment && timingOf(moment, scene.at, scene);
    if (timing && timing.at > scene.at)
        return stored({ ...agenda, pending: undefined }, { kind: 'reminder', text: what, ...timing, ...source }, scene);
    const pending = { kind: 'remind', what, when: moment?.date && !timing ? when : '', at: scene.at };
    return told({ ...agenda, pending }, { what: timing ? 'past' : 'untimed', text: what });
}
/** The item that a request means: by its words, else by its day, else the one just spoken of or the only one. */
function meant(agenda, { what, explicit }, scene, date) {
    const items = standing(agenda, scene).filter((item) => (explicit ? fires(item) : item.kind !== 'quiet'));
    const byName = what ? named(items, what, scene) : undefined;
    if (byName || (what && !explicit))
        return byName;
    const thatDay = items.filter((item) => !date || item.repeat || theirTime(item.at, scene).date === date);
    const latest = thatDay.toSorted((a, b) => a.madeAt - b.madeAt).at(-1);
    if (what || !latest)
        return undefined;
    return isRecent(latest.madeAt, scene) || (explicit && thatDay.length === 1) ? latest : undefined;
}
/** Going on from what she has just stored is as plain as the request itself. */
const mayAct = ({ explicit }, item, scene) => explicit || !reflects(scene) || isRecent(item.madeAt, scene);
const unclear = (agenda, { explicit, what }) => explicit && agenda.items.some(fires) ? told(agenda, { what: 'unclear', text: what }) : agenda;
function move(agenda, request, scene) {
    const item = meant(agenda, request, scene);
    const timing = item && mayAct(request, item, scene) ? retimed(item, request.when, scene) : undefined;
    return item && timing ? moved(agenda, item, timing, scene) : unclear(agenda, request);
}
export function cancelled(agenda, item, scene, onlyOn, afterwards) {
    if (item.repeat && onlyOn) {
        const skipping = { ...item, repeat: { ...item.repeat, skip: onlyOn } };
        const shown = { ...skipping, at: nextAt(skipping, scene) };
        return told(replaced(agenda, skipping), { what: 'moved', text: item.text, item: shown, afterwards });
    }
    const gone = { ...item, at: nextAt(item, scene) };
    return told(ended(agenda, gone, false), { what: 'cancelled', text: item.text, item: gone, afterwards });
}
function cancel(agenda, request, scene) {
    const date = momentOf(request.when, scene.at, scene)?.date;
    const item = meant(agenda, request, scene, date);
    const acts = item && (request.what || request.explicit) && mayAct(request, item, scene);
    return acts ? cancelled(agenda, item, scene, date) : unclear(agenda, request);
}
/** A new quiet takes the place of the old, unless the old was asked for and the new is only guessed at. */
export function quiet(agenda, request, source, scene, saidAt = scene.at) {
    const { what, when, explicit } = request;
    const moment = when === ALWAYS ? undefined : momentOf(when, saidAt, scene);
    const until = (moment && quietUntil(moment, saidAt, scene)) ?? (explicit ? undefined : scene.at + BUSY_FOR);
    if (!explicit && quietAt(agenda, until ?? scene.at))
        return agenda;
    const lifts = !explicit || (until === undefined && when !== ALWAYS);
    // 明天上午别找我 leaves this evening free.
    const from = explicit && moment?.rough && moment.date ? instant(moment.date, 0, scene.userZone) : scene.at;
    const draft = {
        kind: 'quiet',
        text: what,
        at: Math.max(from, scene.at),
        until,
        ...(lifts && { lifts }),
        ...source,
    };
    const others = {
        ...agenda,
        items: agenda.items.filter((item) => item.kind !== 'quiet' || item.at > scene.at || (!explicit && !item.lifts)),
    };
    return explicit ? stored(others, draft, scene, saidAt !== scene.at) : entered(others, draft, scene).agenda;
}
function lifted(agenda, ends, scene) {
    const over = agenda.items.filter((item) => item.kind === 'quiet' && item.at <= scene.at && ends(item));
    return over.reduce((now, item) => ended(now, item, true), agenda);
}
function heard(agenda, request, source, scene) {
    const { pending } = agenda;
    const waiting = pending?.kind === 'remind' && isRecent(pending.at, scene) ? pending : undefined;
    const answersWhen = request.kind === 'time' || (request.kind !== 'cancel' && request.what === '' && request.when !== '');
    if (waiting && answersWhen && request.kind !== 'quiet')
        return remind(agenda, { what: waiting.what, when: `${request.when} ${waiting.when}` }, source, scene);
    switch (request.kind) {
        case 'remind':
            return remind(agenda, request, source, scene);
        case 'invite':
            return { ...agenda, pending: { kind: 'invite', what: request.what, when: request.when, at: scene.at } };
        case 'move':
            return move(agenda, request, scene);
        case 'cancel':
            return waiting ? { ...agenda, pending: undefined } : cancel(agenda, request, scene);
        case 'quiet':
        case 'busy':
            return quiet(agenda, request, source, scene);
        case 'free':
            return lifted(agenda, (item) => request.explicit || item.lifts === true, scene);
        case 'time':
            return agenda;
    }
}
export function hearRequests(agenda, requests, source, scene) {
    // A quiet with no end named is over when they come back of their own accord.
    const back = lifted(agenda, (item) => item.lifts === true && item.until === undefined && !isRecent(item.at, scene), scene);
    return requests.reduce((now, request) => heard(now, request, source, scene), back);
}
