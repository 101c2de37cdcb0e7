/** The agenda in a turn: asking how something went, and the count of her unanswered first texts. */
import { reached } from '../../modules/agenda/outreach.js';
import { followUp, markAsked } from '../../modules/memory/index.js';
import { authored } from '../../words/frame.js';
export const agenda = {
    hear(state, { message }) {
        const chat = message.oneShot ? state.outreach.chat : message.chat;
        return { ...state, outreach: { ...state.outreach, chat, unanswered: 0 } };
    },
    plan: ({ memories }, { state, owed, room }, scene) => ({
        followUp: room.chats && !memories?.length ? followUp(state.memory, scene) : owed.reason?.followUp,
    }),
    commit: (state, { owed, plan }, scene) => ({
        ...state,
        memory: plan.followUp ? markAsked(state.memory, plan.followUp.id) : state.memory,
        outreach: owed.kind === 'reach' ? reached(state.outreach, owed.reason, scene) : state.outreach,
    }),
    cue: (plan, { owed }, scene) => [
        owed.kind === 'reach' && `你先找${scene.them}，直接说事，不问在不在，不埋怨`,
        plan.followUp?.words,
        owed.reason?.occasion && `想起${authored(owed.reason.occasion, scene)}`,
    ],
};
