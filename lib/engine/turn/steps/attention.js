/** Patience and energy in a turn. */
import { answered, attentionAt, hearAttention, treatedAttention } from '../../modules/attention/index.js';
import { inCare } from '../../modules/care/index.js';
import { bodyAt } from '../../modules/cycle/index.js';
import { WORDS } from '../../words/index.js';
/** Below these, the cue says so. */
const LOW = { patience: 0.4, energy: 0.4 };
const relieved = (state) => ({ ...state, attention: answered(state.attention) });
export const attention = {
    hear(state, { reading }, scene) {
        const drain = bodyAt(state.bornOn, scene, state.cycle)?.drain ?? 1;
        const toll = { drain, inCare: inCare(state.care, scene) };
        return { ...state, attention: hearAttention(state.attention, reading, toll, scene) };
    },
    feel: (state, { signals }, scene) => inCare(state.care, scene) ? state : { ...state, attention: treatedAttention(state.attention, signals, scene) },
    commit: relieved,
    alarm: (state) => relieved({ ...state, attention: { ...state.attention, asked: [] } }),
    mood({ state }, scene) {
        const { patience, energy, pushed } = attentionAt(state.attention, scene);
        const words = WORDS[scene.persona.language].self;
        return [pushed ? words.pushed : patience < LOW.patience && words.impatient, energy < LOW.energy && words.tired];
    },
};
