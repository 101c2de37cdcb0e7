/** Taking a fact out of her memory for good: the entries that repeat it, and the lines that give it away. */
import { MINUTE } from '../../../base/time.js';
import { clip } from '../../../text/quote.js';
import { searchable } from '../../../text/search/words.js';
import { amend, linesOf } from './journal.js';
import { without } from './keep.js';
import { featuresOf, fingerprint, secretTerms, toldIn, topicsIn } from './secret.js';
import { freshDossier, sectionOf } from './shape.js';
const MOST_SECRETS = 200;
/** A message, her reply and the memory that came of them lie this close together. */
const SAME_EXCHANGE = 10 * MINUTE;
/** An entry repeats another when it holds this share of that one's topics. */
const REPEATS = 0.6;
/** A word in more lines than this is an everyday one. */
const CORE_IN_AT_MOST = 25;
/** A moment or a cue quotes the start of a line, and is known by so many characters of it. */
const OPENING = { least: 6, most: 10 };
const squeezed = (text) => searchable(text).replace(/\s/g, '');
/** Her own side of things and the story of the two retell the user's facts in other words. */
const isRetelling = (entry) => ['us', 'bond', 'own'].includes(sectionOf(entry));
function repeats(entry, unwanted, about, lost) {
    if (entry.pinned || entry === unwanted.successor)
        return false;
    const plain = searchable(entry.text);
    if (!lost.some((term) => plain.includes(term)))
        return false;
    if (entry.asked)
        return plain === searchable(unwanted.text);
    const shared = about.filter((term) => plain.includes(term)).length;
    const together = entry.lines?.some((id) => unwanted.lines?.includes(id));
    if (together && (shared >= 2 || (isRetelling(entry) && !unwanted.own)))
        return true;
    return about.length === 1 ? topicsIn(entry.text).length === 1 : shared >= REPEATS * about.length;
}
/**
 * The words that a long entry turns on, such as 香菜 in 闻到香菜就想吐，点外卖会备注: the user said them, nothing else
 * that she knows has them, and they are not on everyone's lips. One is enough to give it away.
 */
function coreOf(own, journal, sources) {
    const told = searchable(journal.flatMap(({ id, who, text }) => (who === 'user' && sources.has(id) ? text : [])).join('\n'));
    const isRare = (word) => journal.filter(({ text }) => text.includes(word)).length <= CORE_IN_AT_MOST;
    return own.filter((word) => /^\p{sc=Han}{2}$/u.test(word) && word !== '生日' && told.includes(word) && isRare(word));
}
/** `memory` must no longer hold the unwanted entry itself. */
export function forgetEverywhere(memory, unwanted, scene) {
    const { text, successor } = unwanted;
    const about = unwanted.verbatim ? [] : topicsIn(text);
    const stays = featuresOf(successor?.text ?? '');
    const lost = about.filter((term) => !stays.has(term));
    const copies = memory.entries.filter((entry) => repeats(entry, unwanted, about, lost));
    const others = memory.entries.filter((entry) => !copies.includes(entry));
    const known = others.filter((entry) => entry.asked || entry.pinned || unwanted.own || !isRetelling(entry));
    const terms = secretTerms(unwanted.verbatim ? '' : text, known.map((entry) => entry.text), successor?.text);
    const journal = linesOf(memory.journal, scene.archive);
    const sources = new Set([unwanted, ...copies].flatMap(({ lines }) => lines ?? []));
    const core = coreOf(terms.own, journal, sources);
    const secret = fingerprint(terms, core, scene.seed);
    const whole = searchable(text).trim();
    const clues = [whole, ...Object.values(terms).flat()];
    const tells = (words) => {
        const plain = searchable(words);
        if (whole.length > (unwanted.verbatim ? 7 : 1) && plain.includes(whole))
            return true;
        return clues.some((clue) => plain.includes(clue)) && toldIn(words, [secret], scene.seed).length > 0;
    };
    const gone = [...copies, ...others.filter((entry) => !known.includes(entry) && tells(entry.text))];
    const lines = telling(journal, sources, tells);
    const struck = lines.map(({ id }) => id);
    const openings = lines
        .map((line) => clip(squeezed(line.text), OPENING.most))
        .filter(({ length }) => length >= OPENING.least);
    const times = [unwanted.at, ...lines.filter(({ id }) => sources.has(id)).map(({ at }) => at)];
    const hints = [...lost, ...(successor ? [] : (unwanted.aliases ?? []).flatMap(topicsIn))];
    const trace = {
        lines: new Set(struck),
        entries: new Set(gone.map(({ id }) => String(id))),
        tells: (words, at) => tells(words) ||
            openings.some((opening) => squeezed(words).includes(opening)) ||
            (times.some((time) => Math.abs((at ?? Infinity) - time) < SAME_EXCHANGE) &&
                (unwanted.milestone === true || hints.some((hint) => searchable(words).includes(hint)))),
    };
    const rest = gone.reduce(without, memory);
    const amended = amend(rest.journal, { how: 'strike', ids: struck }, true);
    return {
        trace,
        memory: freshDossier({
            ...rest,
            journal: { ...amended, edition: amended.edition + 1, scrub: true },
            heard: undefined,
            forgotten: [...rest.forgotten, secret].slice(-MOST_SECRETS),
            forgotAt: scene.at,
        }),
    };
}
/** The lines that said it or say it again, her answer to each, and the summaries of the talks in which it was told. */
function telling(lines, sources, tells) {
    const struck = [];
    const unanswered = new Set();
    for (const line of lines) {
        const { id, who, chat, from = 0, to = 0 } = line;
        const follows = who === 'her'
            ? unanswered.delete(chat)
            : who === 'summary' && struck.some((told) => sources.has(told.id) && from <= told.id && told.id <= to);
        if (!follows && !sources.has(id) && !tells(line.text))
            continue;
        struck.push(line);
        if (who === 'user')
            unanswered.add(chat);
    }
    return struck;
}
