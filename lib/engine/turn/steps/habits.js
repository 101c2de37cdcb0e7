import { affectionAt } from '../../modules/affection/index.js';
import { mayTease } from '../../modules/conversation.js';
import { didAct, hearHabits, pickAct } from '../../modules/habits/choice.js';
import { authored } from '../../words/frame.js';
import { hasTopic } from '../plan.js';
import { KIND } from '../room.js';
/** Messages that give an act nothing to work on. */
const BARE = ['ack', 'greeting', 'nudge', 'favour'];
export const habits = {
    feel: (state, felt, scene) => ({ ...state, habits: hearHabits(state.habits, felt, scene) }),
    plan(plan, { state, room, has }, scene, dice) {
        if (!room.chats || room.tender || hasTopic(plan) || BARE.some(has))
            return {};
        const { minor } = state.care;
        const licence = {
            mayTease: mayTease(state.conversation),
            mayCross: !KIND.some(has),
            romance: scene.persona.relationship.kind === 'love' && !minor,
            closeness: affectionAt(state.affection, scene, { minor }).closeness,
        };
        return { act: pickAct(state.habits, licence, scene, dice) };
    },
    commit: (state, { plan: { act } }, scene) => act ? { ...state, habits: didAct(state.habits, act.id, scene) } : state,
    cue: ({ act }, _, scene) => [authored(act?.cue, scene)],
};
