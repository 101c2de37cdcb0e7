/** Texting first: only with `proactive` on, only for a reason, and less with every message left unanswered. */
import { integer, list, number, object, optional, orElse, verbatim } from '../../../base/shape.js';
import { DAY, elapsed, HOUR, localTime, MINUTE, readClock } from '../../../base/time.js';
import { chatOf } from '../../turn/records.js';
import { attentionAt } from '../attention/index.js';
import { absence } from '../leave.js';
import { followUp, occupiedUntil } from '../memory/index.js';
import { occasions, slotAt } from '../schedule/index.js';
import { unfinished } from '../share/index.js';
const MOST_A_DAY = 3;
/** The quiet that must pass after 0, 1 and 2 unanswered messages. After the third she stops. */
const BACK_OFF = [20 * MINUTE, 4 * HOUR, DAY];
/** A story or a date can wait longer than the outcome of something that the user cared about. */
const IDLE_FOR_SMALL_TALK = 2 * HOUR;
const PAUSE_AFTER_FAILURE = 6 * HOUR;
/** A first text that could not go out in this time is dropped, as its moment has passed. */
const KEEPS_FOR = 30 * MINUTE;
export const outreachShape = object({
    /** The one chat that she writes to: the last with a personal message. */
    chat: optional(verbatim),
    sentAt: orElse(list(number(), MOST_A_DAY), []),
    unanswered: orElse(integer(0), 0),
    greetedOn: optional(verbatim),
    failedAt: optional(number()),
});
function inQuietHours(scene) {
    const [from = 0, to = 0] = scene.settings.quietHours.split('-').map(readClock);
    const { minute } = localTime(scene.at, scene.userZone);
    return from <= to ? minute >= from && minute < to : minute >= from || minute < to;
}
/** What keeps her from texting first right now, in the words that status shows. */
export function hindrance(state, scene) {
    const { outreach } = state;
    if (!scene.settings.proactive || scene.settings.delivery === 'plain')
        return '没有开启';
    if (outreach.chat === undefined)
        return '还没聊过';
    if (chatOf(state.chats, outreach.chat).work)
        return '那个会话正在做正事';
    if (outreach.unanswered >= BACK_OFF.length)
        return '三次没有回音，等你先开口';
    if (outreach.failedAt !== undefined && Math.abs(scene.at - outreach.failedAt) < PAUSE_AFTER_FAILURE)
        return '模型连续三次调用失败，过几小时再试';
    if (inQuietHours(scene))
        return `免打扰时段（${scene.settings.quietHours}）`;
    if (slotAt(scene).id === 'sleep' || absence(state.away, scene))
        return '这会儿不在';
    if ((occupiedUntil(state.memory, scene) ?? 0) > scene.at)
        return '你说过这会儿有事';
    if (outreach.sentAt.filter((at) => elapsed(at, scene.at) < DAY).length >= MOST_A_DAY)
        return '今天已经找过你三次';
    return undefined;
}
export const hasExpired = (owed, scene) => owed.kind === 'reach' && elapsed(owed.since, scene.at) > KEEPS_FOR;
export function reasonToReach(state, scene) {
    const { chat, sentAt, unanswered, greetedOn } = state.outreach;
    if (chat === undefined || hindrance(state, scene) || attentionAt(state.attention, scene).pushed)
        return undefined;
    const { owed } = chatOf(state.chats, chat);
    const idle = elapsed(Math.max(state.heardAt ?? 0, state.conversation.activeAt, ...sentAt), scene.at);
    if ((owed && !hasExpired(owed, scene)) || idle < (BACK_OFF[unanswered] ?? 0))
        return undefined;
    const outcome = followUp(state.memory, scene);
    if (outcome)
        return { chat, reason: { followUp: { id: outcome.id, words: outcome.words } } };
    if (idle < IDLE_FOR_SMALL_TALK)
        return undefined;
    const talkedToday = localTime(state.conversation.activeAt, scene.settings.timeZone).date === scene.date;
    const [occasion] = greetedOn === scene.date || talkedToday ? [] : occasionsOf(state, scene);
    if (occasion)
        return { chat, reason: { occasion } };
    const share = unfinished(state.told, scene);
    return share && { chat, reason: { share } };
}
export const occasionsOf = (state, scene) => occasions(scene, { userBirthday: state.profile.birthday, metOn: state.metOn ?? scene.date });
export const reached = (outreach, reason, scene) => ({
    ...outreach,
    sentAt: [...outreach.sentAt, scene.at].slice(-MOST_A_DAY),
    unanswered: outreach.unanswered + 1,
    greetedOn: reason?.occasion ? scene.date : outreach.greetedOn,
    failedAt: undefined,
});
