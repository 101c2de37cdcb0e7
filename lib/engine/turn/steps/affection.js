/** Affection in a turn: what the rules make of a message, and what the model's note adds to that. */
import { quote } from '../../../text/quote.js';
import { hearAffection, noteAffection, unquoted } from '../../modules/affection/index.js';
import { attentionAt } from '../../modules/attention/index.js';
import { inCare, isCrisis } from '../../modules/care/index.js';
import { bondOf } from '../../modules/memory/index.js';
import { reflects } from '../../scene.js';
import { bondInWords, quoted } from '../../words/bond.js';
import { clauses, expand } from '../../words/frame.js';
import { WORDS } from '../../words/index.js';
import { awaitsModel } from '../guess.js';
const LONGEST = 200;
export const affection = {
    hear(state, { reading, opens, gap }, scene) {
        const { pushed } = attentionAt(state.attention, scene);
        const undecided = awaitsModel(reading.signals, scene);
        const hearing = { opens, gap, pushed, undecided, inCare: inCare(state.care, scene), minor: state.care.minor };
        return { ...state, affection: hearAffection(state.affection, reading, hearing, scene) };
    },
    record(state, { note, owed }, scene) {
        // A kind tells what the user did, so it counts only in an answer to them.
        if (!note?.kind || owed.kind !== 'reply' || isCrisis(owed.signals))
            return { state };
        const affection = noteAffection(state.affection, note.kind, note.facts[0]?.text ?? owed.text, scene);
        return { state: { ...state, affection }, undo: { affection: state.affection } };
    },
    undo: (state, { affection = state.affection }) => ({ ...state, affection }),
    alarm: (state, since) => ({ ...state, affection: unquoted(state.affection, since) }),
    standing({ affection, memory, care: { minor } }, scene) {
        const { bond, turn } = WORDS[scene.persona.language];
        const own = (words) => quote(expand(words, scene, turn.user), LONGEST);
        const { role } = scene.persona.relationship;
        // What has passed between them says more than a stage, once reflection has put it into words.
        const story = minor ? undefined : bondOf(memory)?.text;
        const stands = story ? `“${quote(story, LONGEST)}”` : own(bondInWords(affection, scene, { minor }).stage);
        return [bond.standing([...(minor ? [bond.minor] : role ? [own(role)] : []), stands])];
    },
    briefing({ state, owed }, scene) {
        // Reflection tells those moments whole in the dossier, where these are only the first words of a message.
        if (reflects(scene))
            return [];
        // The message in front of her is not yet something to look back on.
        const { moments: all } = bondInWords(state.affection, scene, { minor: state.care.minor });
        const moments = all.filter((words) => !words.includes(quoted(owed.text, scene)));
        return [moments.length > 0 && WORDS[scene.persona.language].bond.remembers(clauses(moments, scene))];
    },
    mood: ({ state }, scene) => [bondInWords(state.affection, scene, { minor: state.care.minor }).words],
};
