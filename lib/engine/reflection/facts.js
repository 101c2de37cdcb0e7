/** Reflection's part for her memory: the entries, the summary of each conversation, and lines to keep out of sight. */
import { object, oneOf, optional, scalar, text } from '../../base/shape.js';
import { dateShape } from '../../base/time.js';
import { quote } from '../../text/quote.js';
import { keys, searchable, topics } from '../../text/search/words.js';
import { catalogueOf } from '../modules/memory/catalogue.js';
import { digest, discard } from '../modules/memory/digest.js';
import { dossierOf } from '../modules/memory/dossier.js';
import { summariesOf, write } from '../modules/memory/journal.js';
import { isForgotten } from '../modules/memory/learn.js';
import { fitting, tokensIn } from '../modules/memory/room.js';
import { SECTIONS } from '../modules/memory/shape.js';
import { WORDS } from '../words/index.js';
import { knownText } from '../words/reflection.js';
import { validItems } from './part.js';
/** The most that one reflection can do. */
const MOST = { kept: 24, replacedEach: 6, replaced: 40, dropped: 10, talks: 6, aliases: 6 };
/** Characters. An English sentence takes about three times as many. */
const LONGEST = { zh: { entry: 120, talk: 200 }, en: { entry: 300, talk: 500 } };
/** Estimated tokens of entries shown, and how many are looked up for each line. */
const SHOWN = { room: 1500, perLine: 3, unsorted: 40 };
const anything = scalar('', {}, (value) => value);
/** A slip in a field that the change can do without loses only that field. */
const lenient = (shape) => ({
    ...optional(shape),
    parse: (value) => (value === undefined || Array.isArray(value) ? undefined : validItems(value, shape, 1)[0]),
});
const idShape = scalar('', {}, (value) => Number(/^m?(\d+)$/i.exec(String(value))?.[1]) || undefined);
const keptShape = object({
    text: text(1000, 2),
    kind: oneOf([...SECTIONS, 'them', 'me']),
    who: lenient(text(30, 1)),
    date: lenient(dateShape),
    weight: lenient(scalar('', {}, (value) => [1, 2, 3, 4, 5].find((weight) => weight === Number(value)))),
    words: optional(anything),
    over: optional(anything),
    replaces: optional(anything),
    lines: optional(anything),
}, { open: true });
const talkShape = object({ text: text(2000, 2), lines: anything }, { open: true });
/** The entries that the lines touch, then those that no reflection has sorted, then what the dossier holds. */
function toShow(memory, batch, scene) {
    const { index } = catalogueOf(memory);
    const hits = batch.flatMap((line) => index.holding(keys(topics(searchable(line.text.slice(0, 200)))), SHOWN.perLine, () => 1));
    const touched = hits.sort((a, b) => b.score - a.score).map(({ item }) => item);
    const unsorted = memory.entries.filter(({ section, asked }) => !section && !asked).slice(-SHOWN.unsorted);
    const { bond, people, coming, you, pinned, us, lately, own } = dossierOf(memory, scene);
    const ranked = new Set([
        ...bond,
        ...touched.slice(0, 25),
        ...coming,
        ...unsorted,
        ...people,
        ...you,
        ...pinned,
        ...us,
        ...touched,
        ...lately,
        ...own,
    ]);
    return fitting([...ranked], SHOWN.room, (entry) => tokensIn(entry.text.slice(0, 300)) + 5).sort((a, b) => a.id - b.id);
}
function withEntries(before, answer, cited, scene) {
    let memory = before;
    let room = MOST.replaced;
    // An entry made by this very reflection was not shown to it.
    const idsIn = (value, most) => validItems(value, idShape, most).filter((id) => id <= before.serial);
    const used = new Set();
    for (const kept of validItems(answer.keep, keptShape, MOST.kept)) {
        const replaces = idsIn(kept.replaces, Math.min(room, MOST.replacedEach)).filter((id) => !used.has(id));
        room -= replaces.length;
        for (const id of replaces)
            used.add(id);
        const change = {
            text: quote(kept.text, LONGEST[scene.persona.language].entry),
            section: kept.kind === 'them' ? 'you' : kept.kind === 'me' ? 'own' : kept.kind,
            who: kept.who && quote(kept.who),
            date: kept.date,
            salience: kept.weight,
            aliases: validItems(kept.words, text(30, 1), MOST.aliases)
                .map((word) => quote(word))
                .filter((word) => !isForgotten(memory, word, scene)),
            closed: kept.over === true,
            replaces,
            lines: cited(kept.lines),
        };
        memory = digest(memory, change, scene);
    }
    return idsIn(answer.drop, MOST.dropped)
        .filter((id) => !used.has(id))
        .reduce(discard, memory);
}
function withTalks(memory, talks, cited, scene) {
    const items = validItems(talks, talkShape, MOST.talks).map(({ text, lines }) => ({ text, lines: cited(lines) }));
    const journal = items.reduce((now, { text, lines }) => {
        const [first, last] = [lines[0], lines.at(-1)];
        if (!first || !last || isForgotten(memory, text, scene))
            return now;
        const summary = quote(text, LONGEST[scene.persona.language].talk);
        return write(now, { at: first.at, who: 'summary', text: summary, chat: last.chat, from: first.id, to: last.id });
    }, memory.journal);
    return { ...memory, journal };
}
export const memoryPart = (batch) => ({
    ask: ({ memory }, scene) => ({
        instructions: WORDS[scene.persona.language].reflection.memory(quote(scene.persona.name)),
        context: knownText(toShow(memory, batch, scene), summariesOf(memory.journal, scene.archive, 1), scene),
        tokens: 2200,
    }),
    apply(state, answer, cited, scene) {
        const memory = withTalks(withEntries(state.memory, answer, cited, scene), answer.talks, cited, scene);
        return { ...state, memory };
    },
});
