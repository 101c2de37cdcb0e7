/** The offline voice: a reply put together from the plan, her mood and the persona's own lines, with no model. */
import { dice, hash } from '../../../base/random.js';
import { clockText } from '../../../base/time.js';
import { humourOf, moodAt } from '../../modules/emotion/valence.js';
import { absence, livedSlot } from '../../modules/leave.js';
import { expand } from '../frame.js';
import { beats, inHerWords } from './beats.js';
import { PLAIN_LINES } from './lines.js';
export { linesShape } from './lines.js';
const PLAIN = PLAIN_LINES;
export function speak(state, owed, scene) {
    const chance = dice(hash(state.seed, owed.id, owed.rejected ? 1 : 0));
    const humour = humourOf(moodAt(state, scene));
    const slot = livedSlot(state, scene);
    const known = {
        // Nobody texts that they are asleep.
        doing: slot.id === 'sleep' ? '躺着呢，刚醒' : inHerWords(absence(state.away, scene)?.presence ?? slot.doing, scene),
        time: clockText(scene.minute),
        name: state.profile.name ?? '你',
    };
    /** The line that she has gone longest without, of those that fit. */
    const stalest = (lines) => {
        const lastSaid = lines.map((line) => state.said.findLastIndex((said) => said.includes(line)));
        const longest = Math.min(...lastSaid);
        return chance.pick(lines.filter((_, index) => lastSaid[index] === longest)) ?? '';
    };
    const say = (beat) => {
        const aside = () => (beat.moody && humour ? say({ situation: humour }) : []);
        if (!('situation' in beat))
            return [beat.words, ...aside()];
        const values = { ...known, ...beat.values };
        const filled = (line) => expand(line, scene, '你').replace(/\{([a-z]+)\}/g, (blank, name) => Object.hasOwn(values, name) ? `${values[name]}` : blank);
        const inMood = `${beat.situation}.${humour}`;
        const book = scene.persona.lines[inMood] || scene.persona.lines[beat.situation] ? scene.persona.lines : PLAIN;
        const line = stalest((book[inMood] ?? book[beat.situation] ?? []).map(filled));
        return book[inMood] ? [line] : [line, ...aside()];
    };
    const words = beats(state, owed, scene).flatMap(say).filter(Boolean).join('\n');
    return scene.settings.channel === 'voice' && !owed.work ? `[语音：${words.replaceAll('\n', '，')}]` : words;
}
