/**
 * The whole of her, as one pure function: a state and an event in, a state and its effects out.
 *
 * A turn is three events, and in each the modules have their say in the order below.
 *
 *   message   hear     The message changes her, and a reply is entered among her debts, with its time.
 *   due       plan     Each module adds to the plan and to the cue. Nothing else changes.
 *   replied   commit   The guard checks the model's text. Only then does the plan take effect.
 */
import { elapsed } from '../base/time.js';
import { hasLapsed } from './modules/conversation.js';
import { sceneOf } from './state.js';
import { commit } from './turn/commit.js';
import { heardBefore, owe } from './turn/debts.js';
import { draft } from './turn/draft.js';
import { interrupt, redo } from './turn/interruptions.js';
import { sectionsOf } from './turn/prompt.js';
import { answerRefused, withhold } from './turn/refusal.js';
import { withReminder } from './turn/reminders.js';
import { affection } from './turn/steps/affection.js';
import { agenda } from './turn/steps/agenda.js';
import { attention } from './turn/steps/attention.js';
import { care, triage } from './turn/steps/care.js';
import { conversation } from './turn/steps/conversation.js';
import { cycle } from './turn/steps/cycle.js';
import { emotion } from './turn/steps/emotion.js';
import { habits } from './turn/steps/habits.js';
import { leave } from './turn/steps/leave.js';
import { memory } from './turn/steps/memory.js';
import { name } from './turn/steps/name.js';
import { roll } from './turn/steps/roll.js';
import { schedule } from './turn/steps/schedule.js';
import { share } from './turn/steps/share.js';
import { reach } from './turn/unprompted.js';
export const MODULES = [
    care, // danger, honesty and refusals, which outrank all below
    conversation, // what kind of message it is, and how far into the talk
    schedule, // her clock and her day
    cycle, // her body
    attention, // patience and energy
    affection, // what the user is to her
    emotion, // her feelings of the hour
    memory, // what she knows of them
    agenda, // what is coming up, and what she has promised
    share, // something of her own to tell
    leave, // going off and coming back
    name, // what to call them
    habits, // a small act, if nothing else fills the reply
    roll, // how long, and in what tone
];
export function step(before, event, world) {
    const placed = event.type === 'message' && event.zone ? { ...before, zone: event.zone } : before;
    const scene = sceneOf(placed, event.at, world);
    // A reminder is on the agenda alone until an event names it.
    const state = 'id' in event ? withReminder(placed, scene, event.id) : placed;
    switch (event.type) {
        case 'message':
            return hear(state, event, scene);
        case 'due':
            return draft(MODULES, state, event, scene);
        case 'replied':
            return commit(MODULES, state, event, scene);
        case 'refused':
            return answerRefused(MODULES, state, event, scene);
        case 'withheld':
            return { state: withhold(state, event, scene), effects: undefined };
        case 'redo':
            return redo(MODULES, state, event.chat, scene);
        case 'reach':
            return { state: reach(state, scene), effects: undefined };
        default:
            return { state: interrupt(state, event, scene), effects: undefined };
    }
}
/** Work spends a turn and is watched by care. It reaches no other module. */
function hear(before, sent, scene) {
    const repeated = heardBefore(before, sent, scene);
    if (repeated)
        return { state: before, effects: repeated };
    const { reading, work, care, notices } = triage(before, sent, scene);
    const message = { ...sent, reading };
    const heard = {
        message,
        reading,
        opens: hasLapsed(before.conversation, scene),
        gap: elapsed(before.heardAt ?? scene.at, scene.at),
    };
    const counted = { ...before, care, turn: before.turn + 1, heardAt: scene.at };
    const changed = work
        ? counted
        : MODULES.reduce((now, module) => module.hear?.(now, heard, scene) ?? now, counted);
    const { state, effects } = owe(changed, message, { work, checkedIn: before.care.checkIn !== undefined }, scene);
    return { state, effects: { work, notices, ...effects } };
}
/** The two sections of the system prompt. */
export const sections = (state, scene) => sectionsOf(MODULES, state, scene);
