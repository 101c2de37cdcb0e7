/** Making a character: one model call turns a few sentences, or an imported card, into a blueprint to review. */
import { languageOf } from '../base/language.js';
import { InputError, isRecord } from '../base/shape.js';
import { clip, defuse } from '../text/quote.js';
import { blueprintShape, dataOf } from './blueprint.js';
import { CREATE_WORDS } from './create-words.js';
const MAX_TOKENS = 6000;
/** Of a card, in characters. */
const SHOWN = { prose: 6000, lore: 3000, entry: 200 };
const SINGLES = ['description', 'temper', 'energy', 'play', 'kind', 'start', 'daysOff'];
const LISTS = ['workday', 'weekend', 'people', 'emotions', 'errands', 'moments', 'stories'];
const UNFINISHED = {
    zh: '模型没有写出完整的角色。再试一次，或者换个说法',
    en: 'The model did not write a whole character. Try again, or put it another way.',
};
const languageFor = ({ wish, persona }) => persona?.language ?? languageOf(wish);
function cardText({ name, language, prose, lore }) {
    const background = lore.map(({ content }) => `- ${clip(content, SHOWN.entry)}`).join('\n');
    const text = `${clip(prose, SHOWN.prose)}\n\n${clip(background, SHOWN.lore)}`.replace(/\{\{char\}\}/gi, () => name);
    return `${CREATE_WORDS[language].card(name)}\n${text.trim()}`;
}
export function requestFor(order) {
    const { wish, persona } = order;
    const words = CREATE_WORDS[languageFor(order)];
    const content = [persona && cardText(persona), wish && `${words.wish}\n${wish}`].filter(Boolean).join('\n\n');
    return {
        purpose: 'create',
        system: [words.task, !persona && words.identity, words.life].filter(Boolean).join('\n'),
        messages: [{ role: 'user', content: defuse(content) }],
        maxTokens: MAX_TOKENS,
    };
}
function objectIn(answer) {
    try {
        const parsed = JSON.parse(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1));
        return isRecord(parsed) ? parsed : {};
    }
    catch {
        return {};
    }
}
function holds(check) {
    try {
        check();
        return true;
    }
    catch (error) {
        if (error instanceof InputError)
            return false;
        throw error;
    }
}
/**
 * Keeps each item that can be used, so that one slip does not cost the call. A day's times are left for the user to
 * put in order, since only all ten together can be checked.
 */
export function readAnswer(answer, order) {
    const written = objectIn(answer);
    const { name = written.name, prose = [written.prose].flat().join('\n\n') } = order.persona ?? {};
    const least = { language: languageFor(order), name, prose };
    if ((order.persona && !Array.isArray(written.workday)) || !holds(() => blueprintShape.parse(least)))
        throw new InputError(UNFINISHED);
    let blueprint = blueprintShape.parse(least);
    let dropped = 0;
    const offer = (field, value) => {
        const next = { ...blueprint, [field]: value };
        if (holds(() => dataOf({ ...blueprintShape.parse(next), workday: [], weekend: [] })))
            blueprint = blueprintShape.parse(next);
        else
            dropped++;
    };
    for (const field of SINGLES)
        offer(field, written[field]);
    for (const field of LISTS) {
        const items = written[field];
        for (const item of Array.isArray(items) ? items.slice(0, 100) : [])
            offer(field, [...blueprint[field], item]);
    }
    return { blueprint: order.persona?.emotions.axes.length ? { ...blueprint, emotions: [] } : blueprint, dropped };
}
/** What the user fills in by hand when there is no model. */
export const templateIn = (language) => ({
    blueprint: blueprintShape.parse({ language, ...CREATE_WORDS[language].template }),
    dropped: 0,
});
