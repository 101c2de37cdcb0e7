/** Her body in a turn. Attention and the roll read it for themselves; the model hears of it once a day. */
import { bodyAt } from '../../modules/cycle/index.js';
import { authored } from '../../words/frame.js';
import { bodyWords } from '../../words/self.js';
export const cycle = {
    briefing: ({ state }, scene) => [authored(bodyWords(bodyAt(state.bornOn, scene, state.cycle), scene), scene)],
};
