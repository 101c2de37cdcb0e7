/** Messages that change what is known: 不对，是周四; 面试改到下周一了; 不是团子，是汤圆; 面试取消了; 考完了. */
import { dateText, elapsed, HOUR, localTime, MINUTE } from '../../../base/time.js';
import { aligned, withoutDays, withoutHours } from '../../../text/dates.js';
import { isOnlyUntil, isQuestion, personIn, whoseIn } from '../../../text/facts.js';
import { isDate, keys, searchable, topics } from '../../../text/search/words.js';
import { replaced, reworded, whenOf } from './keep.js';
import { withoutPlan } from './plans.js';
import { compact, find } from './shape.js';
/** For this long, a bare "不对" is about what was last kept. */
const JUST_SAID = 15 * MINUTE;
const LONGEST = 40;
const OOPS = /^(?:[哦啊噢哎呃额]\s*,?)?(?:不对|我?[说记打写搞]错了|错了|口误|更正一下)[\s,。!:]*/;
const NOT_BUT = /不[是叫](?<wrong>[^\s,]{1,12}?)[\s,]*而?[是叫](?<right>[^\s,。!]{1,12})|[是叫](?<first>[^\s,]{1,12}?)[\s,]*不[是叫](?<second>[^\s,。!]{1,12})/d;
const MOVED = /(?:改|推迟|提前|延期|推|挪|换)[到成在为至]|其实是|应该是/;
const CALLED_OFF = /(?<![没不别])取消了?|不去(?=.{0,6}了)|不用去了|去不了了|去不成|不[考面办开]了|黄了/;
const DONE = /完了|完啦|结束|出来了|出来啦|回来了|回来啦|[通考面试辩]过了|没过|挂了|砸了|顺利|搞定/;
function justKept(memory, scene) {
    const heard = memory.heard?.ids.at(-1);
    return [heard === undefined ? undefined : find(memory.entries, heard), memory.entries.findLast(({ own }) => !own)]
        .filter((entry) => entry !== undefined)
        .filter((entry) => !entry.milestone && elapsed(entry.at, scene.at) < JUST_SAID)
        .sort((a, b) => b.at - a.at)[0];
}
const topicsOf = (written) => [...keys(topics(searchable(withoutHours(withoutDays(written)))))].filter((key) => key.length > 1 && !isDate(key));
/** The open plan that the words are most about; of several, the one on `date`, then the nearest. */
function planAbout(memory, words, date) {
    const wanted = topicsOf(words);
    const whose = whoseIn(words);
    let best;
    let most = 0;
    for (const { id } of wanted.length > 0 ? memory.plans : []) {
        const entry = find(memory.entries, id);
        const known = searchable(entry?.text ?? '');
        // A friend's interview is not the user's.
        if (whose && !known.includes(whose))
            continue;
        const shared = wanted.filter((key) => known.includes(key)).length;
        const fit = shared && shared + Number(date !== undefined && entry?.date === date);
        if (fit > most)
            [best, most] = [entry, fit];
    }
    return best;
}
/** The parts of the text that `blanked` has kept, and those that it has blanked out. */
function split(text, blanked) {
    const parts = { kept: '', lost: '' };
    for (const [index, unit] of text.split('').entries())
        parts[blanked[index] === ' ' && unit !== ' ' ? 'lost' : 'kept'] += unit;
    return parts;
}
/** The entry at a new day or hour, keeping whichever of the two is not mentioned. */
function retimed(entry, words, scene) {
    const told = whenOf(words.replace(/了/g, ''), scene, entry.date);
    const day = told.date ? split(told.text, withoutDays(told.text)).lost : '';
    const hour = split(told.text, withoutHours(withoutDays(told.text).replace(/ /g, '_'))).lost;
    if (!day && !hour)
        return undefined;
    const rest = split(entry.text, withoutDays(entry.text)).kept;
    const old = split(rest, withoutHours(rest));
    // 下午三点, corrected to 四点, is still in the afternoon.
    const part = /^[\d一二两三四五六七八九十]/.test(hour) ? (/^\D[午上晚]/.exec(old.lost)?.[0] ?? '') : '';
    const [, subject = '', what = ''] = /^([我他她]?)(.*)$/s.exec(hour ? old.kept : rest) ?? [];
    const date = day || (entry.date ? dateText(entry.date) : '');
    return whenOf(subject + date + part + hour + what.trim(), scene);
}
const isOnlyTime = (plain) => /^[\s,。!~是在了的啊呀哦吧才对应该]*$/.test(withoutHours(withoutDays(plain)));
function amended(memory, text, plain, scene) {
    const oops = OOPS.exec(plain)?.[0].length;
    const recent = justKept(memory, scene);
    const swap = NOT_BUT.exec(plain)?.indices?.groups;
    const [wrong, right] = [swap?.wrong ?? swap?.second, swap?.right ?? swap?.first].map((at) => at && text.slice(...at));
    if (wrong && right) {
        const target = planAbout(memory, text) ?? recent;
        if (target && isOnlyTime(right) && isOnlyTime(wrong))
            return [target, retimed(target, right, scene)];
        const at = recent ? aligned(recent.text).indexOf(aligned(wrong)) : -1;
        if (recent && at >= 0 && !/[你我他她]/.test(wrong + right))
            return [recent, whenOf(recent.text.slice(0, at) + right + recent.text.slice(at + wrong.length), scene)];
    }
    const moved = MOVED.exec(plain);
    if (moved) {
        const [before, after] = [text.slice(oops ?? 0, moved.index), text.slice(moved.index + moved[0].length)];
        const unnamed = isOnlyTime(before) && isOnlyTime(after);
        const target = unnamed ? recent : planAbout(memory, before, whenOf(before, scene).date);
        if (target && memory.plans.some(({ id }) => id === target.id))
            return [target, retimed(target, after, scene)];
    }
    if (CALLED_OFF.test(plain)) {
        const target = planAbout(memory, plain.replace(CALLED_OFF, ' '), whenOf(text, scene).date);
        if (target)
            return [target, { text: `${target.text}（取消了）`, date: target.date }];
    }
    // 考试去了, and then, as a message of its own, 五点出来.
    const busy = recent && memory.plans.some(({ id, from }) => id === recent.id && from === recent.at);
    if (busy && isOnlyUntil(plain) && whenOf(recent.text, scene).end === undefined)
        return [recent, whenOf(`${recent.text} ${text}`, scene)];
    if (oops === undefined)
        return [];
    const rest = text.slice(oops);
    const dated = isOnlyTime(rest) ? recent : planAbout(memory, rest);
    const timed = dated && (dated.date !== undefined || memory.plans.some(({ id }) => id === dated.id));
    if (timed)
        return [dated, retimed(dated, rest, scene)];
    const [, verb = '', value] = /^(?:应该)?是?([是叫在])([^\s，,。！!你我]{1,12})[。！!]?$/.exec(rest) ?? [];
    const at = recent && value ? recent.text.lastIndexOf(verb) : -1;
    return recent && at > 0 ? [recent, whenOf(recent.text.slice(0, at + 1) + value, scene)] : [];
}
/** `lines`: the journal lines that say so. */
export function correct(memory, text, lines, scene) {
    if (text.length > LONGEST || memory.entries.length === 0)
        return undefined;
    const plain = aligned(text);
    if (![OOPS, NOT_BUT, MOVED, CALLED_OFF, /点|小时|:/].some((sign) => sign.test(plain)) || isQuestion(plain))
        return undefined;
    const [entry, when] = amended(memory, text, plain, scene);
    if (!entry || !when)
        return undefined;
    const sourced = compact({ ...entry, lines: [...(entry.lines ?? []), ...lines] });
    return { memory: reworded(replaced(memory, entry, sourced), sourced, when, scene), id: entry.id };
}
const PARTNER = /[男女]朋友|对象|老[公婆]|\b(?:(?:boy|girl)friend|husband|wife|partner)\b/;
/** Matched with the sentence's time taken out. */
const PARTED = /^(?:(?:[我咱][们俩]?|我?[和跟与](?<with>\S{1,5}?))(?:分手?|离婚?|掰|散)了|(?<by>\S{1,5}?)(?:把我甩了|[跟和]我(?:提了?)?(?:分手|分了|离婚))|我被(?<from>\S{0,5}?)甩了)|^(?:we|(?:my )?(?<and>[a-z]+) and i) (?:just )?(?:broke up|split up|got divorced)/;
const WHEN = /已经|刚刚?|最近|终于|还是|前[几两]天|[上这]个?(?:周|月)|(?<=\p{sc=Han}) +/gu;
/** After a break-up, what she knew of the partner is past. */
export function hearParting(memory, own) {
    const plain = searchable(own);
    const parted = isQuestion(plain) ? null : PARTED.exec(withoutDays(plain).replace(WHEN, '').trim());
    if (!parted)
        return memory;
    const who = Object.values(parted.groups ?? {}).find(Boolean) ?? '';
    const isPartner = ({ text, own, pinned }) => !own &&
        !pinned &&
        PARTNER.test(personIn(searchable(text)) ?? '') &&
        (/^[他她]?$/.test(who) || searchable(text).includes(who.replace(/^我/, '')));
    return memory.entries
        .filter(isPartner)
        .reduce((now, entry) => withoutPlan(replaced(now, entry, compact({ ...entry, closed: true })), entry.id), memory);
}
/** Once the user has brought up how a thing went, she does not ask, and they are no longer busy with it. */
export function hearOutcome(memory, folded, scene) {
    if (memory.plans.length === 0)
        return memory;
    const today = localTime(scene.at, scene.userZone).date;
    const done = DONE.test(folded) && !/[要就快才能再]|希望|祝|等|点/.test(folded);
    const begun = memory.plans.filter(({ id, from, until }) => until <= scene.at || (done && (from === undefined ? find(memory.entries, id)?.date === today : from <= scene.at)));
    if (begun.length === 0)
        return memory;
    const bare = done && /^我?[刚已经终于]*(?:.?完|结束|出来|回来)[了啦]/.test(folded);
    // 回来了 on a later day is only a greeting.
    const latest = bare ? begun.findLast(({ until }) => scene.at - until < 3 * HOUR) : undefined;
    const id = (planAbout({ ...memory, plans: begun }, folded) ?? latest)?.id;
    return id === undefined ? memory : withoutPlan(memory, id);
}
