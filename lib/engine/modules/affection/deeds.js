/** What the user's deeds do to the two lines, whether read by rule, named in a note or reported by a game. */
import { clamp, round } from '../../../base/math.js';
import { number, text } from '../../../base/shape.js';
import { elapsed, MINUTE, SECOND } from '../../../base/time.js';
import { quote } from '../../../text/quote.js';
import { fold } from '../../../text/script.js';
import { met } from './absence.js';
import { keywordsOf, stir, withMoment, withTriggers } from './moments.js';
import { amended, earnedRise, moved, upToDate } from './slice.js';
/** Points on each line; `again`: what is left of a gain at each repeat in a day; `lingers`: its impact as a moment. */
const WORTH = {
    company: { dynamics: 0.3, base: 0.06, again: 0.88 },
    share: { dynamics: 0.7, base: 0.15, again: 0.8 },
    thanks: { dynamics: 1.2, base: 0.2 },
    praise: { dynamics: 2.5, base: 0.4 },
    fond: { dynamics: 3, base: 0.5, lingers: 4 },
    care: { dynamics: 3, base: 0.6, lingers: 5 },
    confide: { dynamics: 2, base: 0.6, lingers: 6 },
    joy: { dynamics: 2.5, base: 0.4, lingers: 7 },
    milestone: { dynamics: 9, base: 1.5, again: 0.3, lingers: 20 },
    apology: { dynamics: 0, base: 0 },
    pester: { dynamics: -0.6, base: 0 },
    slight: { dynamics: -1.5, base: -0.1 },
    hurt: { dynamics: -9, base: -0.8, lingers: -12 },
    event: { dynamics: 10, base: 1, again: 0.8, lingers: 15 },
};
const AGAIN = 0.6;
/** How far chat can take each line in a day; a rise is less, the higher the line already stands. */
const DAILY = { dynamics: 10, base: 2, baseFall: 4 };
/** Chat only nears these, ever more slowly, which leaves the ends of the scales to great events. */
const TOWARDS = { up: { base: 92, dynamics: 38 }, down: { base: -60, dynamics: -46 } };
/** Each recent slight adds this much of itself to the next. */
const SLIGHTS = { adds: 0.6, most: 5 };
/** The part of a grudge that a first apology mends, and what is left of that at each further one. */
const AMENDS = { mends: 0.55, again: 0.55 };
/** Above this grudge, kind words count for half: they are not an apology. */
const SORE = 8;
/** Messages this close together are one turn, and a note this late still speaks of its message. */
const SAME_TURN = 20 * SECOND;
const NOTE_WITHIN = 12 * 60 * MINUTE;
/** A rule cannot tell what matters, so only a message of some substance becomes a moment. */
const SUBSTANCE = 8;
const EVENT_LENGTH = 40;
const room = (value, towards) => clamp(1 - value / towards, 0, 1.5);
function gained(affection, deed, share, now) {
    const { day, base, dynamics, grudge } = affection;
    const times = day.times[deed] ?? 0;
    const worth = WORTH[deed];
    const part = share * (worth.again ?? AGAIN) ** times * (grudge > SORE ? 0.5 : 1);
    const ground = room(base, TOWARDS.up.base);
    const warmest = day.dynamics + DAILY.dynamics * Math.min(1, room(day.dynamics, TOWARDS.up.dynamics));
    const warmthLeft = Math.min(earnedRise(affection, false, now).most, warmest - dynamics);
    const by = {
        base: Math.max(0, Math.min(worth.base * part * ground, day.base + DAILY.base * ground - base)),
        dynamics: Math.max(0, Math.min(worth.dynamics * part * room(dynamics, TOWARDS.up.dynamics), warmthLeft)),
    };
    return {
        ...moved(affection, by),
        grudge: round(Math.max(0, grudge - by.dynamics / 2), 3),
        day: { ...day, times: { ...day.times, [deed]: times + 1 } },
    };
}
function lost(affection, deed, share, what) {
    const { day, base, dynamics, slights } = affection;
    const part = share * (deed === 'slight' ? 1 + SLIGHTS.adds * slights : 1);
    const groundLeft = Math.max(0, base - day.base + DAILY.baseFall);
    const by = {
        base: -Math.min(Math.abs(WORTH[deed].base) * part * room(base, TOWARDS.down.base), groundLeft),
        dynamics: -Math.abs(WORTH[deed].dynamics) * part * room(dynamics, TOWARDS.down.dynamics),
    };
    const fallen = moved(affection, by);
    if (deed === 'pester')
        return fallen;
    return {
        ...withGrudge(fallen, Math.max(-by.dynamics, Math.abs(WORTH[deed].dynamics) * part), { deed, what }),
        slights: deed === 'slight' ? round(Math.min(SLIGHTS.most, slights + 1), 3) : slights,
    };
}
const DEEPEST_GRUDGE = 40;
export const withGrudge = (affection, by, grievance) => ({
    ...affection,
    grudge: round(Math.min(DEEPEST_GRUDGE, affection.grudge + by), 3),
    grievance,
});
/** With nothing to mend, 对不起 is only manners, and is not counted among the apologies. */
function mended(affection, now) {
    const { grudge, apologies, dynamics } = affection;
    if (grudge < 1)
        return affection;
    const part = AMENDS.mends * AMENDS.again ** apologies;
    const rise = Math.min(grudge * part * room(dynamics, TOWARDS.up.dynamics * 2), grudge * AMENDS.mends);
    return {
        ...moved(affection, { base: 0, dynamics: Math.min(rise, earnedRise(affection, false, now).most) }),
        grudge: round(grudge * (1 - part), 3),
        grievance: apologies < 2 ? { deed: 'apology', what: '' } : affection.grievance,
        slights: round(affection.slights * (1 - part), 3),
        apologies: round(apologies + 1, 3),
        moments: affection.moments.map((each) => (each.impact < 0 ? { ...each, impact: each.impact * (1 - part) } : each)),
    };
}
/** `share` scales the deed; below 0 it turns an `event` into a bad one. */
function done(affection, deed, share, what, now) {
    const after = deed === 'apology'
        ? mended(affection, now)
        : WORTH[deed].dynamics * share < 0
            ? lost(affection, deed, Math.abs(share), what)
            : gained(affection, deed, share, now);
    const base = round(after.base - affection.base, 3);
    return { ...after, latest: { deed, what, at: now, base, dynamics: round(after.dynamics - affection.dynamics, 3) } };
}
function kept(affection, event, impact, hasWords, now) {
    if (!event || impact === 0)
        return affection;
    const moment = { event, impact: round(impact), kw: [], at: now, told: affection.latest?.deed !== 'event' };
    const moments = withMoment(affection.moments, moment);
    if (!hasWords || !moments.includes(moment))
        return { ...affection, moments };
    const kw = keywordsOf(event);
    // The words rest at first, or the talk that made the moment would bring it straight back.
    const words = kw.map((word) => ({ word, event, impact: moment.impact, at: now, restsFrom: now }));
    return {
        ...affection,
        moments: moments.map((each) => (each === moment ? { ...moment, kw } : each)),
        triggers: withTriggers(affection.triggers, words),
    };
}
/** The first that applies is the message's one deed. */
const READ_AS = [
    ['hurt', 'insult'],
    ['apology', 'apology'],
    ['slight', 'slight'],
    ['care', 'caring'],
    ['fond', 'affection'],
    ['praise', 'praise'],
    ['confide', 'low'],
    ['joy', 'happy', 'sharing'],
    ['thanks', 'thanks'],
    ['share', 'sharing'],
];
const EARN_NOTHING = ['ack', 'nudge', 'fragment', 'probe', 'harmful', 'anchor', 'status', 'scold'];
function deedOf(signals, pushed) {
    const read = READ_AS.find(([, ...needs]) => needs.every((signal) => signals.includes(signal)));
    if (read)
        return read[0];
    if (pushed)
        return 'pester';
    return signals.some((signal) => EARN_NOTHING.includes(signal)) ? undefined : 'company';
}
function isBarred(deed, guard) {
    return guard !== undefined && WORTH[deed].dynamics < 0 !== (guard === 'forged');
}
function guardOf({ signals }, { inCare }) {
    if (inCare || signals.includes('distress') || signals.includes('doubtful'))
        return 'care';
    if (signals.includes('forgery'))
        return 'forged';
    return undefined;
}
export function hearAffection(affection, reading, hearing, scene) {
    const now = scene.at;
    const here = met(upToDate(affection, scene), hearing.opens ? hearing.gap : 0, now);
    const strict = guardOf(reading, hearing);
    const read = hearing.undecided ? undefined : deedOf(reading.signals, hearing.pushed);
    const deed = read && !isBarred(read, strict) ? read : undefined;
    // A model may take leaving, or having been away, for a slight.
    const excused = (here.reunion?.turns === 0 || reading.signals.includes('goodbye')) && !reading.signals.includes('insult');
    const guard = strict ?? (excused ? 'blameless' : undefined);
    const stirring = strict ? undefined : stir(here.triggers, reading.text, now);
    const heard = { ...(guard === here.guard ? here : amended(here, { guard })), ...stirring };
    const { latest } = heard;
    const plain = !hearing.undecided && (deed === undefined || deed === 'company');
    if (plain && latest && latest.deed !== 'company' && Math.abs(now - latest.at) < SAME_TURN)
        return heard;
    if (!deed)
        return latest ? amended(heard, { latest: undefined }) : heard;
    const { lingers = 0 } = WORTH[deed];
    const what = lingers === 0 || strict ? '' : quote(reading.text, EVENT_LENGTH);
    const after = done(heard, deed, 1, what, now);
    const isFirstToday = heard.day.times[deed] === undefined;
    const memorable = deed === 'hurt' || (isFirstToday && reading.length >= SUBSTANCE && !(hearing.minor && deed === 'fond'));
    return memorable ? kept(after, what, lingers, deed === 'joy' || deed === 'confide', now) : after;
}
/** Takes back what the rules made of a message that the model read the other way, such as a fond 笨蛋. */
function retracted(affection, { deed, what, at, base, dynamics }) {
    return {
        ...moved(affection, { base: -base, dynamics: -dynamics }),
        grudge: round(Math.max(0, affection.grudge + Math.min(0, dynamics, WORTH[deed].dynamics)), 3),
        slights: deed === 'slight' ? round(Math.max(0, affection.slights - 1), 3) : affection.slights,
        ...withoutEvent(affection, (each) => each.at === at && each.event === what),
    };
}
const withoutEvent = ({ moments, triggers }, goes) => ({
    moments: moments.filter((each) => !goes(each)),
    triggers: triggers.filter((each) => !goes(each)),
});
/** Drops every quotation of what was said since a time. How she feels stays. */
export function unquoted(affection, since) {
    const { latest, grievance } = affection;
    const lately = latest !== undefined && latest.at >= since;
    return amended(affection, {
        ...withoutEvent(affection, ({ at }) => at >= since),
        ...(lately && { latest: { ...latest, what: '' }, grievance: grievance && { ...grievance, what: '' } }),
    });
}
/** For a user who asks her to forget: drops the moments and trigger words whose event is, or is part of, `text`. */
export function forgetMoments(affection, text) {
    const forgotten = fold(quote(text, text.length));
    const goes = ({ event }) => forgotten.includes(fold(event.replace(/…$/, '')));
    const { moments, triggers, stirred } = affection;
    if (!moments.some(goes) && !triggers.some(goes))
        return affection;
    return amended(affection, {
        ...withoutEvent(affection, goes),
        stirred: stirred && goes(stirred) ? undefined : stirred,
    });
}
/** The model's reading of a turn that the rules have already heard: it adds only what they missed. */
export function noteAffection(affection, kind, what, scene) {
    if (isBarred(kind, affection.guard))
        return affection;
    const now = scene.at;
    const current = upToDate(affection, scene);
    const read = current.latest && elapsed(current.latest.at, now) < NOTE_WITHIN ? current.latest : undefined;
    const worth = WORTH[kind].dynamics;
    const readWorth = read ? WORTH[read.deed].dynamics : 0;
    const agrees = read !== undefined && readWorth < 0 === worth < 0;
    // An event in mid-turn is a caller's own scoring of that turn.
    if (read?.deed === 'event' || (kind === 'apology' && read?.deed === kind))
        return affection;
    const event = current.guard === 'care' ? '' : quote(what, EVENT_LENGTH);
    const share = agrees && worth !== 0 ? 1 - readWorth / worth : 1;
    const from = read && !agrees ? retracted(current, read) : current;
    const after = share > 0 ? done(from, kind, share, event, now) : from;
    const { lingers } = WORTH[kind];
    if (!lingers)
        return after;
    const once = { ...after, ...withoutEvent(after, (each) => each.at === read?.at && each.event === read.what) };
    return kept(once, event, lingers, kind !== 'care', now);
}
/** An event this strong becomes a moment. */
const MEMORABLE_VALENCE = 0.5;
/** Something that happened in a game, from -1 (dreadful) to 1 (wonderful). */
export function feelEvent(affection, event, valence, scene) {
    const what = quote(text(2000, 1).parse(event, 'event'), EVENT_LENGTH);
    const share = number(-1, 1).parse(valence, 'valence');
    if (share === 0)
        return affection;
    const here = met(upToDate(affection, scene), elapsed(affection.at ?? scene.at, scene.at), scene.at);
    const after = done(amended(here, { guard: undefined }), 'event', share, what, scene.at);
    const impact = Math.abs(share) < MEMORABLE_VALENCE ? 0 : share * (WORTH.event.lingers ?? 0);
    return kept(after, what, impact, true, scene.at);
}
