/** Emotions in a turn. Coming after affection, it also takes the day's sample of both for the charts. */
import { attentionAt } from '../../modules/attention/index.js';
import { inCare } from '../../modules/care/index.js';
import { sampled } from '../../modules/emotion/chart.js';
import { hearEmotions } from '../../modules/emotion/index.js';
import { bondInWords } from '../../words/bond.js';
import { authored } from '../../words/frame.js';
import { emotionWords, feelingWords } from '../../words/self.js';
export const emotion = {
    feel(state, felt, scene) {
        const emotions = inCare(state.care, scene) ? state.emotions : hearEmotions(state.emotions, felt, scene);
        return sampled({ ...state, emotions }, scene);
    },
    mood({ state }, scene) {
        const { pushed } = attentionAt(state.attention, scene);
        const { words, sore } = bondInWords(state.affection, scene, { minor: state.care.minor });
        return [
            !words.includes(`“${state.feeling.cause}”`) && feelingWords(state.feeling, scene),
            authored(emotionWords(state.emotions, scene, sore || pushed), scene),
        ];
    },
};
