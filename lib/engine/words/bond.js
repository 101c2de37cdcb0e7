import { localTime } from '../../base/time.js';
import { quote } from '../../text/quote.js';
import { affectionAt } from '../modules/affection/index.js';
import { reflects } from '../scene.js';
import { clauses } from './frame.js';
import { WORDS } from './index.js';
/** A briefing names this many moments, of at least this weight. */
const BRIEFED = { moments: 2, weight: 3 };
export const quoted = (event, { persona }) => `“${quote(event, WORDS[persona.language].bond.quoted)}”`;
function causeWords(cause, romance, scene) {
    const words = WORDS[scene.persona.language].bond;
    const { them } = scene;
    switch (cause.kind) {
        case 'trigger':
            return words.stirred(quoted(cause.event, scene), cause.amount > 0);
        case 'missing':
            return words.missing(them, romance);
        case 'shyness':
            return words.shy;
        case 'moment': {
            // The date keeps a quoted "today" from passing for today.
            const { date } = localTime(cause.at, scene.settings.timeZone);
            const event = quoted(cause.event, scene);
            return words.moment({ date, by: cause.told ? them : '', event, stings: cause.amount < 0 });
        }
        case 'apology':
            return words.apology(them)[cause.effect];
        case 'slighted':
            return words.slighted(them);
        case 'hurt':
            return words.hurt(them, cause.event && quoted(cause.event, scene), cause.angry);
        case 'lift':
            return words.lift(them, cause.event && quoted(cause.event, scene), romance)[cause.deed];
        case 'weather':
            return words.weather(them, romance)[cause.is];
    }
}
/** A minor gets a friend, whatever a love persona has written for itself. */
function stageWords({ stage }, { persona }, minor, language) {
    const { kind, stages } = persona.relationship;
    const befriended = minor && kind === 'love';
    const [label, manner] = WORDS[language].bond.stages[befriended ? 'friend' : kind][stage];
    return { label, words: (!befriended && stages[stage]) || `${label}${WORDS[language].turn.comma}${manner}` };
}
export function bondInWords(affection, scene, { minor = false } = {}) {
    const bond = affectionAt(affection, scene, { minor });
    const say = (cause) => causeWords(cause, bond.romance, scene);
    const { language } = scene.persona;
    const passing = bond.passing.map((each) => ({ kind: each.kind, amount: each.amount, words: say(each) }));
    // These quote the first words of an old message, picked by a keyword. Reflection tells the same things whole.
    const quotesOld = ({ kind }) => kind === 'moment' || kind === 'trigger';
    const causes = reflects(scene) ? bond.causes.filter((cause) => !quotesOld(cause)) : bond.causes;
    const mood = causes.map((cause) => (cause.kind === 'moment' ? WORDS[language].bond.dwells(say(cause)) : say(cause)));
    const moments = passing.filter(({ kind, amount }) => kind === 'moment' && Math.abs(amount) >= BRIEFED.weight);
    return {
        ...bond,
        stage: stageWords(bond, scene, minor, language).words,
        label: stageWords(bond, scene, minor, scene.userLanguage).label,
        passing,
        words: clauses(mood, scene),
        moments: moments.slice(0, BRIEFED.moments).map(({ words }) => words),
    };
}
