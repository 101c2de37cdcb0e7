/** How she is right now, for people and programs. The model never sees these numbers. */
import { round } from '../base/math.js';
import { clockText } from '../base/time.js';
import { attentionAt } from './modules/attention/index.js';
import { inCare } from './modules/care/index.js';
import { bodyAt } from './modules/cycle/index.js';
import { emotionsAt } from './modules/emotion/index.js';
import { moodAt } from './modules/emotion/valence.js';
import { habitsAt } from './modules/habits/choice.js';
import { absence, livedSlot, mayWait } from './modules/leave/index.js';
import { dayAt } from './modules/schedule/index.js';
import { debts } from './turn/debts.js';
import { whyNotTextingFirst } from './turn/unprompted.js';
import { bondInWords } from './words/bond.js';
import { expand } from './words/frame.js';
import { WORDS } from './words/index.js';
const you = ({ persona }) => WORDS[persona.language].turn.you;
/** A persona's words call the character 你. To the user that would mean themselves, so her name stands in. */
const forUser = (words, scene) => expand(words.replace(/你(?![们俩])/g, '{{char}}'), scene, you(scene));
function quietOf(state, scene) {
    const words = WORDS[scene.userLanguage].turn.quiet;
    const [reply] = debts(state, scene)
        .filter(({ kind, dueAt }) => kind === 'reply' && dueAt > scene.at)
        .sort((a, b) => b.dueAt - a.dueAt);
    const failing = state.chats.find(({ owed }) => owed?.failures && owed.dueAt > scene.at)?.owed;
    if (failing)
        return { why: words.failing, until: failing.dueAt };
    const away = absence(state.away, scene);
    if (away)
        return { why: away.presence, until: away.until };
    if (reply)
        return { why: reply.held === 'sleep' ? words.asleep : words.soon, until: reply.dueAt };
    const slot = livedSlot(state, scene);
    const sleeps = slot.id === 'sleep' && mayWait(scene) && !inCare(state.care, scene);
    return sleeps ? { why: words.sleeping, until: slot.endsAt } : null;
}
export function statusOf(state, scene) {
    const slot = livedSlot(state, scene);
    const away = absence(state.away, scene);
    const caring = inCare(state.care, scene);
    const { patience, energy, pushed } = attentionAt(state.attention, scene);
    const affection = bondInWords(state.affection, scene, { minor: state.care.minor });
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
        doing: expand(away?.presence ?? slot.doing, scene, you(scene)),
        presence: caring ? '' : (away?.presence ?? slot.presence),
        phase: bodyAt(state.bornOn, scene, state.cycle)?.phase ?? null,
        energy: round(energy, 4),
        patience: round(patience, 4),
        pushed,
        inCare: caring,
        busyUntil: away?.until ?? null,
        quiet: quietOf(state, scene),
        notTextingFirst: whyNotTextingFirst(state, scene) ?? null,
        affection: {
            base,
            dynamics,
            display: round(base + dynamics, 1),
            stage: forUser(affection.stage, scene),
            label: affection.label,
            closeness: round(affection.closeness),
            passing: affection.passing,
        },
        emotions: Object.fromEntries(emotionsAt(state.emotions, scene).map(({ key, value }) => [key, round(value, 1)])),
        mood: round(moodAt(state, scene)),
        habits: habitsAt(state.habits, scene),
        memories: state.memory.entries.length,
        sideCalls: state.sideCalls,
    };
}
