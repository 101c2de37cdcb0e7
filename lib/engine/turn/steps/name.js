/** Who the user is, in a turn: what they say outright, her asking their name, and the name in her note. */
import { quote } from '../../../text/quote.js';
import { isCrisis } from '../../modules/care/index.js';
import { hearProfile, named, wantsName } from '../../modules/memory/profile.js';
import { reflects } from '../../scene.js';
import { WORDS } from '../../words/index.js';
import { hasTopic } from '../plan.js';
export const name = {
    hear: (state, { reading }, scene) => ({
        ...state,
        profile: hearProfile(state.profile, reading, state.nameAsks, reflects(scene)),
        // A name that waits for the model's check is not asked for meanwhile.
        nameAsks: reading.profile.name ? { ...state.nameAsks, times: Math.max(1, state.nameAsks.times) } : state.nameAsks,
    }),
    plan: (plan, { state, room }) => ({
        asksName: room.chats && !hasTopic(plan) && !plan.followUp && wantsName(state.profile, state.nameAsks, state.turn),
    }),
    commit: (state, { plan }) => ({
        ...state,
        nameAsks: { ...state.nameAsks, times: state.nameAsks.times + (plan.asksName ? 1 : 0), pending: plan.asksName },
    }),
    record: (state, { note, owed }) => note?.name && !isCrisis(owed.signals) && !state.nameAsks.chosen
        ? { state: { ...state, profile: named(state.profile, note.name) }, undo: { profile: state.profile } }
        : { state },
    undo: (state, { profile = state.profile }) => ({ ...state, profile }),
    standing({ profile: { name, gender, met, birthday } }, scene) {
        const { who } = WORDS[scene.persona.language].care;
        const parts = [
            name ? who.name(quote(name)) : who.noName,
            who.gender[gender ?? 'unknown'],
            met ? who.met(quote(met, 100)) : who.notMet,
            ...(birthday ? [who.birthday(Number(birthday.slice(0, 2)), Number(birthday.slice(3)))] : []),
        ];
        return [who.line(parts)];
    },
    cue: ({ asksName }, _, scene) => [asksName && WORDS[scene.persona.language].care.who.ask(scene.them)],
};
