/** Knowing a forgotten fact again in other words, by fingerprints, since its words may be kept nowhere. */
import { hash } from '../../../base/random.js';
import { integer, list, object, orElse } from '../../../base/shape.js';
import { withoutDays } from '../../../text/dates.js';
import { namesIn } from '../../../text/facts.js';
import { stem } from '../../../text/search/lines.js';
import { content, isNoun, keys, runs, searchable, terms, topics } from '../../../text/search/words.js';
const MOST_PRINTS = 60;
const prints = list(integer(), MOST_PRINTS);
export const secretShape = object({
    /** Its topics. */
    topics: prints,
    /** Those of them that nothing she still knows accounts for. Words without one are about something else. */
    own: prints,
    /** Names and long terms, each of which gives it away by itself. */
    telling: prints,
    /** Shorter words that it turns on. Each is held back until the user brings it up again, in any connection. */
    core: orElse(prints, []),
});
const isYearly = (plain) => /生日|纪念日|birthday|anniversary/.test(plain);
/** What a text is about. A day is not, unless it is a birthday. */
export function topicsIn(text) {
    const plain = searchable(text);
    const about = topics(isYearly(plain) ? plain : searchable(withoutDays(text)));
    return [...new Set([...keys(about)].filter((key) => key.length > 1 || isNoun(key)).map(stem))];
}
/** 离过婚 has no topic of two characters, and is known by its single ones. */
function termsOf(text) {
    const found = topicsIn(text);
    return found.length > 0
        ? found
        : [
            ...new Set(runs(content(searchable(text)))
                .flat()
                .map(stem)),
        ];
}
const triples = (plain) => runs(plain).flatMap((units) => units.slice(2).map((_, at) => units.slice(at, at + 3).join('')));
/** With or without its 日 or 号. */
const daysOfYear = (plain) => plain.match(/(?<!\d)\d{1,2}月\d{1,2}(?!\d)/g) ?? [];
/** Everything that a term of a secret could equal. */
export function featuresOf(text) {
    const plain = searchable(text);
    return new Set([...[...terms(plain)].map(stem), ...triples(plain), ...daysOfYear(plain)]);
}
/** In English a capital letter within a sentence marks a name. */
const properNames = (text) => text.match(/(?<=[a-z,] )[A-Z][a-z]{2,}/g) ?? [];
/**
 * The terms of a secret in the clear. `known`: what she goes on knowing. `corrected`: the wording that replaces it,
 * where there is one, and then only the difference is secret.
 */
export function secretTerms(text, known, corrected) {
    const rest = searchable(known.join('\n'));
    const isOwn = (term) => !rest.includes(term);
    const all = termsOf(text);
    const own = all.filter(isOwn);
    // The new wording would fit a secret that has no term of its own, so the old one is known by its lines alone.
    if (corrected !== undefined && own.length === 0)
        return { topics: [], own, telling: [] };
    const names = [...namesIn(searchable(text)).map((name) => name.slice(0, 3)), ...properNames(text).map(searchable)];
    const long = all.filter((term) => /^(?:[a-z]{7,}|\d{5,})$/.test(term) && !isYearly(term));
    // A name may be made of everyday words, as 幸福路 is, so one character of a topic is enough.
    const about = topics(searchable(text));
    const phrases = [
        ...triples(content(searchable(withoutDays(text)))).filter((triple) => [...triple].some((unit) => about.includes(unit))),
        ...(isYearly(searchable(text)) ? daysOfYear(searchable(text)) : []),
    ];
    return { topics: all, own, telling: [...new Set([...names.map(stem), ...long, ...phrases])].filter(isOwn) };
}
const printOf = (term, seed) => hash(seed, 'forgotten', term);
export function fingerprint(found, core, seed) {
    const of = (words) => words.slice(0, MOST_PRINTS).map((word) => printOf(word, seed));
    return { topics: of(found.topics), own: of(found.own), telling: of(found.telling), core: of(core) };
}
/** Words retell a secret when the shorter of the two has this share of its topics in the other. */
const RETELLS = 0.5;
/** Those of the secrets that the text gives away. */
export function toldIn(text, secrets, seed) {
    if (secrets.length === 0)
        return [];
    const said = new Set([...featuresOf(text)].map((term) => printOf(term, seed)));
    const isSaid = (print) => said.has(print);
    return secrets.filter((secret) => {
        if (secret.telling.some(isSaid) || secret.core.some(isSaid))
            return true;
        const size = secret.topics.length;
        const shared = secret.topics.filter(isSaid).length;
        if (secret.own.length === 0)
            return size > 2 && shared === size;
        if (!secret.own.some(isSaid))
            return false;
        const shorter = Math.min(size, topicsIn(text).length || size);
        return shared >= Math.max(Math.min(2, shorter), RETELLS * shorter);
    });
}
/** The secrets that are left once the user has said this: what they tell her again, she may know again. */
export function afterTelling(text, secrets, seed) {
    const touched = toldIn(text, secrets, seed);
    if (touched.length === 0)
        return secrets;
    const said = new Set([...featuresOf(text)].map((term) => printOf(term, seed)));
    return secrets.flatMap((secret) => {
        if (!touched.includes(secret))
            return [secret];
        const rest = { ...secret, core: secret.core.filter((print) => !said.has(print)) };
        return toldIn(text, [rest], seed).length > 0 ? [] : [rest];
    });
}
