/** Emotions in a turn. Coming after affection, it also takes the day's sample of both for the charts. */
import { attentionAt } from '../../modules/attention/index.js';
import { inCare } from '../../modules/care/index.js';
import { sampled } from '../../modules/emotion/chart.js';
import { hearEmotions } from '../../modules/emotion/index.js';
import { bondInWords } from '../../words/bond.js';
import { authored } from '../../words/frame.js';
import { emotionWords, feelingWords } from '../../words/self.js';
import { awaitsModel, confirmed } from '../guess.js';
export const emotion = {
    hear(state, { reading }, scene) {
        const unmoved = inCare(state.care, scene) || awaitsModel(reading.signals, scene);
        const emotions = unmoved ? state.emotions : hearEmotions(state.emotions, reading, scene);
        return sampled({ ...state, emotions }, scene);
    },
    commit(state, { owed, note }, scene) {
        const waited = awaitsModel(owed.signals, scene) && confirmed(note, scene) && !inCare(state.care, scene);
        return waited ? { ...state, emotions: hearEmotions(state.emotions, { own: owed.text }, scene) } : state;
    },
    record: (state, { note }, scene) => ({ state: note?.kind ? sampled(state, scene) : state }),
    mood({ state }, scene) {
        const { pushed } = attentionAt(state.attention, scene);
        const { words, sore } = bondInWords(state.affection, scene, { minor: state.care.minor });
        return [
            !words.includes(`“${state.feeling.cause}”`) && feelingWords(state.feeling, scene),
            authored(emotionWords(state.emotions, scene, sore || pushed), scene),
        ];
    },
};
