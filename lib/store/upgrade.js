/** Turns the fields of a state of format 1 or 2 into those of format 3. They have not been checked yet. */
import { hash } from '../base/random.js';
import { isRecord } from '../base/shape.js';
import { DAY, DAY_MINUTES } from '../base/time.js';
import { weeklyRule } from '../engine/index.js';
const MOST_ITEMS = 100;
const MOST_LINES = 20;
/** A plan with no known start counts from this long before its end. */
const DAY_LASTS = 2 * 60 * 60_000;
const recordsIn = (value) => (Array.isArray(value) ? value.filter(isRecord) : []);
/** What is not an object is left for the state's shape to refuse. */
const edited = (value, edit) => (isRecord(value) ? edit(value) : value);
const omit = (value, ...keys) => edited(value, (fields) => Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.includes(key))));
/** An entry whose outcome she was still to ask about becomes a big day, unless the agenda has one of that line. */
function withPlans(agenda, { plans, entries }) {
    const items = recordsIn(agenda.items);
    const known = items.flatMap(({ kind, lines }) => (kind === 'day' ? lines : []));
    let serial = Number(agenda.serial) || 0;
    const days = recordsIn(plans)
        .flatMap(({ id, from, until }) => {
        const { text, at, lines } = recordsIn(entries).find((entry) => entry.id === id) ?? {};
        const sources = Array.isArray(lines) ? lines.slice(-MOST_LINES) : [];
        if (typeof text !== 'string' || typeof until !== 'number' || sources.some((line) => known.includes(line)))
            return [];
        const start = from === undefined ? { at: until - DAY_LASTS, allDay: true } : { at: from };
        return { kind: 'day', text, ...start, until, madeAt: at, lines: sources };
    })
        .slice(0, Math.max(0, MOST_ITEMS - items.length))
        .map((day) => ({ id: ++serial, ...day }));
    return days.length > 0 ? { ...agenda, serial, items: [...items, ...days] } : agenda;
}
/** A repeat becomes a rule with the same firings. Day 31 stood for the last day of any month. */
function withSeries({ repeat, ...item }) {
    if (!isRecord(repeat))
        return item;
    const { every, minute, since, skip } = repeat;
    const on = Array.isArray(repeat.on) ? repeat.on : [];
    const rules = {
        daily: 'FREQ=DAILY',
        weekdays: 'FREQ=DAILY;X-DAYS=WORK',
        weekly: weeklyRule(on),
        monthly: `FREQ=MONTHLY;BYMONTHDAY=${on.map((day) => (day === 31 ? -1 : day))};SKIP=BACKWARD`,
    };
    // A day earlier than any zone's date at the time, so that the start holds back no firing.
    const day = Math.floor(Math.min(Number(since), Number(item.madeAt)) / DAY) - 1;
    const skipped = (Date.parse(String(skip)) / DAY) * DAY_MINUTES;
    const exceptions = skipped ? [{ from: skipped, to: skipped + DAY_MINUTES - 1 }] : [];
    return {
        ...item,
        series: { starts: [day * DAY_MINUTES + Number(minute)], rrule: rules[String(every)] ?? '', exceptions, since },
    };
}
/** The copies that a switch of character left behind have the same id, chat and first line, and so get the same key. */
const keyed = (item) => ({
    ...item,
    key: hash(JSON.stringify([item.id, item.chat, (Array.isArray(item.lines) && item.lines[0]) || item.madeAt])),
});
function agendaOf(agenda) {
    const each = (items) => Array.isArray(items) ? items.map((item) => edited(item, (fields) => withSeries(keyed(fields)))) : items;
    const past = each(agenda.past);
    const keys = (kept) => recordsIn(past).flatMap((item) => (item.kept === kept ? item.key : []));
    return {
        ...agenda,
        items: each(agenda.items),
        past,
        finished: keys(true),
        cancelled: keys(false),
        upgradedUpTo: agenda.serial,
    };
}
/** A reply that was being written is planned again. */
function chatOf({ owed, ...chat }) {
    const upgraded = edited(owed, ({ glance, draft, reason, ...rest }) => ({
        ...rest,
        ...(isRecord(glance) &&
            ['danger', 'task', 'answer'].some((word) => word === glance.found) && { found: glance.found }),
        ...(isRecord(reason) && { reason: { ...omit(reason, 'followUp'), word: omit(reason.word, 'id') } }),
    }));
    const isDrafted = isRecord(owed) && owed.draft !== undefined;
    return {
        ...chat,
        owed: upgraded,
        ...(isDrafted && { cued: undefined }),
        ...((chat.cued || !chat.worked) && { talked: true }),
    };
}
/** What goes held only the workings of the last turn, or hashes. All that she knew stays. */
export function toFormat3({ last, ...state }) {
    const memory = isRecord(state.memory) ? state.memory : {};
    return {
        ...state,
        nameAsks: omit(state.nameAsks, 'chosen'),
        care: omit(state.care, 'hurtNotedAt'),
        affection: omit(state.affection, 'guard'),
        agenda: edited(omit(state.agenda ?? {}, 'changes'), (agenda) => withPlans(agendaOf(agenda), memory)),
        chats: Array.isArray(state.chats) ? state.chats.map((chat) => edited(chat, chatOf)) : state.chats,
        memory: edited(omit(state.memory, 'plans', 'heard', 'forgotten'), (rest) => ({
            ...rest,
            journal: omit(rest.journal, 'scrub'),
        })),
    };
}
