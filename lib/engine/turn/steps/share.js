/** Sharing in a turn: whether she brings something of her own. */
import { afterReply, planShare } from '../../modules/share/index.js';
import { authored } from '../../words/frame.js';
import { hasTopic } from '../plan.js';
import { KIND } from '../room.js';
export const share = {
    plan(plan, { state, owed, room, has }, scene, dice) {
        const opening = { sharing: has('sharing'), asked: has('about-her'), text: owed.text };
        const welcome = !(room.tender || KIND.some(has)) || opening.asked;
        const mayShare = room.chats && !hasTopic(plan) && !has('favour') && welcome;
        return { share: mayShare ? planShare(state.told, opening, scene, dice) : owed.reason?.share };
    },
    commit: (state, { owed, plan }, scene) => ({
        ...state,
        told: afterReply(state.told, { sharing: owed.signals.includes('sharing'), share: plan.share }, scene),
    }),
    cue: ({ share }, { owed }, scene) => [
        share?.cue && `${owed.kind === 'reply' ? '先接话，' : ''}${authored(share.cue, scene)}`,
    ],
};
