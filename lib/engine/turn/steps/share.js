import { shared } from '../../../text/overlap.js';
import { quote } from '../../../text/quote.js';
import { fold } from '../../../text/script.js';
import { isOutburst, wantsDepth } from '../../../text/weight.js';
import { affectionAt } from '../../modules/affection/index.js';
import { bigToday } from '../../modules/agenda/index.js';
import { isLeftOpen, weighed } from '../../modules/gravity.js';
import { FEED_DAYS, postsOf } from '../../modules/schedule/index.js';
import { afterReply, planPersonal, planShare } from '../../modules/share/index.js';
import { lifeWords, wholeWords } from '../../words/day.js';
import { authored } from '../../words/frame.js';
import { shareOf } from '../../words/share.js';
import { hasTopic } from '../plan.js';
import { KIND } from '../room.js';
/** A quarrel, a confession or a making up, as the rules guess it and as the model notes it. */
const WEIGHTY = ['insult', 'apology', 'affection', 'scold'];
const WEIGHTY_NOTES = ['confide', 'joy', 'milestone', 'slight', 'hurt', 'apology'];
const TROUBLED = ['low', 'insult'];
const TROUBLED_NOTES = ['confide', 'slight', 'hurt'];
/** Messages that are no opening for a question or a confidence. */
const THIN = ['question', 'sharing', 'greeting', 'nudge'];
const letters = (text) => fold(text).replace(/[^\p{L}\p{N}]/gu, '');
/** A message that opens with the words of a post of hers answers it. */
function answeredPost({ state, owed }, scene) {
    const quoted = letters(/「([^「」]+)」/.exec(owed.text)?.[1] ?? '');
    const post = quoted &&
        postsOf(state.bornOn, FEED_DAYS, scene).find((each) => letters(wholeWords(each, scene)).startsWith(quoted));
    if (!post)
        return undefined;
    const cue = lifeWords(scene).answersPost(quote(wholeWords(post, scene), 200), scene.them);
    return { cue, says: '', keys: [post.key], ends: false };
}
export const share = {
    hear(state, { reading: { signals, text }, opens }, scene) {
        const ofTheirDay = bigToday(state.agenda, state.memory, scene).some((thing) => shared(thing, text) > 0);
        const weighty = WEIGHTY.some((signal) => signals.includes(signal)) || isOutburst(text) || wantsDepth(text) || ofTheirDay;
        const goesOn = opens && isLeftOpen(state.gravity, state.turn - 1, scene);
        const gravity = weighty || goesOn ? weighed(state.gravity, state.turn, scene) : state.gravity;
        const troubled = TROUBLED.some((signal) => signals.includes(signal));
        return {
            ...state,
            gravity: {
                ...gravity,
                troubledAt: troubled ? scene.at : signals.includes('happy') ? undefined : gravity.troubledAt,
            },
        };
    },
    plan(plan, turn, scene, dice) {
        const { state, owed, room, has } = turn;
        if (owed.kind !== 'reply')
            return { share: owed.reason?.share };
        const post = room.answers ? answeredPost(turn, scene) : undefined;
        if (post)
            return { share: post };
        const crowded = has('question') && !has('about-her') && owed.count > 1;
        const opening = { sharing: has('sharing'), asked: has('about-her'), crowded, text: owed.text };
        const welcome = !(room.tender || KIND.some(has)) || opening.asked;
        if (!room.chats || hasTopic(plan) || has('favour') || !welcome)
            return {};
        const standing = {
            turns: state.conversation.turns,
            closeness: affectionAt(state.affection, scene, { minor: state.care.minor }).closeness,
            bornOn: state.bornOn,
            questions: lifeWords(scene).questions,
        };
        const offer = planShare(state.told, opening, scene, dice) ??
            (THIN.some(has) ? undefined : planPersonal(state.told, standing, scene, dice));
        if (!offer)
            return {};
        const made = shareOf(offer, scene);
        // What they have asked for is no offer.
        const wanted = offer.kind === 'answers' || (offer.kind === 'ending' && offer.asked);
        return { share: wanted ? made : { ...made, cue: lifeWords(scene).offer(made.cue) } };
    },
    commit(state, { owed, plan, text, note }, scene) {
        const reply = { sharing: owed.signals.includes('sharing'), share: plan.share, text, first: owed.kind === 'reach' };
        // What follows her word on a big day is about that day.
        const weighty = plan.agenda?.word?.big || WEIGHTY_NOTES.some((kind) => kind === note?.kind);
        return {
            ...state,
            told: afterReply(state.told, reply, scene),
            gravity: {
                ...(weighty ? weighed(state.gravity, state.turn, scene) : state.gravity),
                ...(TROUBLED_NOTES.some((kind) => kind === note?.kind) && { troubledAt: scene.at }),
                ...(note?.kind === 'joy' && { troubledAt: undefined }),
            },
        };
    },
    cue: ({ share }, _, scene) => [authored(share?.cue, scene)],
};
