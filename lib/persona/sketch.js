/** A character sketched in a few fields, as a game would give it, made into a persona. */
import { LANGUAGES, languageOf } from '../base/language.js';
import { oneOf, optional, text } from '../base/shape.js';
import { GAME_ACTS } from '../engine/index.js';
import { clip } from '../text/quote.js';
const words = optional(text(2000));
function actsOf(actions) {
    if (!Array.isArray(actions))
        return actions;
    const staged = (act, stage) => (typeof act === 'string' ? { id: act, stage } : act);
    return actions.flatMap((entry, stage) => (Array.isArray(entry) ? entry.map((act) => staged(act, stage)) : [entry]));
}
/** The object that `open` takes: the fields of a persona's JSON, with `prose`. */
export function fromSketch({ role, tone, actions, ...fields }) {
    const who = words.parse(role, 'persona.role');
    const manner = words.parse(tone, 'persona.tone');
    const language = optional(oneOf(LANGUAGES)).parse(fields.language, 'persona.language') ?? languageOf(`${who ?? ''} ${manner ?? ''}`);
    const prose = {
        zh: `你是{{char}}${who ? `，${who}` : ''}。${manner ? `说话${manner}。` : ''}`,
        en: `You are {{char}}${who ? `, ${who}` : ''}.${manner ? ` How you talk: ${manner}.` : ''}`,
    }[language];
    return {
        ...((who || manner) && !fields.prose && { prose, language }),
        ...(who && { description: clip(who, 300) }),
        acts: actsOf(actions) ?? GAME_ACTS,
        ...fields,
    };
}
