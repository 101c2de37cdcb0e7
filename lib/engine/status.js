/** How she is right now, for people and programs. The model never sees these numbers. */
import { round } from '../base/math.js';
import { clockText } from '../base/time.js';
import { affectionAt } from './affection/index.js';
import { attentionAt } from './attention.js';
import { inCare } from './care.js';
import { bodyAt } from './cycle.js';
import { emotionsAt } from './emotion/index.js';
import { habitsAt } from './habits.js';
import { expand } from './instruction/frame.js';
import { absence, livedSlot, mayWait } from './leave.js';
import { moodAt } from './mood.js';
import { hindrance } from './outreach.js';
import { debts } from './owing.js';
import { dayAt } from './schedule/index.js';
/** A persona's words call the character 你. To the user that would mean themselves, so her name stands in. */
const forUser = (words, scene) => expand(words.replace(/你(?![们俩])/g, '{{char}}'), scene, '你');
function quietOf(state, scene) {
    const [reply] = debts(state, scene)
        .filter(({ kind, dueAt }) => kind === 'reply' && dueAt > scene.at)
        .sort((a, b) => b.dueAt - a.dueAt);
    const failing = state.chats.find(({ owed }) => owed?.failures && owed.dueAt > scene.at)?.owed;
    if (failing)
        return { why: '模型调用失败，稍后再试', until: failing.dueAt };
    const away = absence(state.away, scene);
    if (away)
        return { why: away.presence, until: away.until };
    if (reply)
        return {
            why: reply.held === 'sleep' ? '睡着了' : '看到了，一会儿就回',
            until: reply.dueAt,
        };
    const slot = livedSlot(state, scene);
    const sleeps = slot.id === 'sleep' && mayWait(scene) && !inCare(state.care, scene);
    return sleeps ? { why: '睡着了，不一定回', until: slot.endsAt } : null;
}
export function statusOf(state, scene) {
    const slot = livedSlot(state, scene);
    const away = absence(state.away, scene);
    const caring = inCare(state.care, scene);
    const { patience, energy, pushed } = attentionAt(state.attention, scene);
    const affection = affectionAt(state.affection, scene, {
        minor: state.care.minor,
    });
    const base = round(affection.base, 1);
    const dynamics = round(affection.dynamics, 1);
    return {
        persona: scene.persona.id,
        name: scene.persona.name,
        turn: state.turn,
        date: scene.date,
        time: clockText(scene.minute),
        slot: slot.id,
        dayKind: dayAt(scene).kind,
        doing: expand(away?.presence ?? slot.doing, scene, '你'),
        presence: caring ? '' : (away?.presence ?? slot.presence),
        phase: bodyAt(state.bornOn, scene, state.cycle)?.phase ?? null,
        energy: round(energy, 4),
        patience: round(patience, 4),
        pushed,
        inCare: caring,
        busyUntil: away?.until ?? null,
        quiet: quietOf(state, scene),
        notTextingFirst: hindrance(state, scene) ?? null,
        affection: {
            base,
            dynamics,
            display: round(base + dynamics, 1),
            stage: forUser(affection.stage, scene),
            closeness: round(affection.closeness),
            passing: affection.passing,
        },
        emotions: Object.fromEntries(emotionsAt(state.emotions, scene).map(({ key, value }) => [key, round(value, 1)])),
        mood: round(moodAt(state, scene)),
        habits: habitsAt(state.habits, scene),
        memories: state.memory.entries.length,
    };
}
