/** One line of speech becomes bubbles of the size that people send. */
import { CHANNEL, covered, INLINE_CODE, shadow } from './literal.js';
/** A sentence longer than this is split at a comma. */
const LONGEST = { chinese: 20, other: 100 };
/** No comma leaves a piece shorter than this. */
const SHORTEST = 2;
const OWN_BUBBLE = new RegExp(`${INLINE_CODE.source}|(${CHANNEL.source})[。，,]?`, 'g');
/** Brackets, titles and short quotations stay in one piece. */
const ENCLOSED = /[（(][^（()）]{0,80}[)）]|“[^“”]{0,40}”|「[^「」]{0,40}」|《[^《》]{0,40}》|【[^【】]{0,40}】|\[[^[\]]{0,40}\]|"[^"]{0,40}"/g;
const EMOJI = '[\\p{Extended_Pictographic}\\p{Emoji_Modifier}\\u200d\\ufe0f~～]';
const SENTENCE_END = new RegExp([
    // Not 。。。, which is an ellipsis, nor the nose of 0。0, nor an operator as in a?b.
    '(?<![。\\w])。(?!。)|(?<=\\w)。(?![。\\w])|(?<=\\w\\w)。(?=\\D)',
    `(?<![！？!?])(?:[！？!?]{0,20}[！？]|[！？!?]{1,20}(?!\\w))${EMOJI}{0,20}`,
    '(?<=\\p{sc=Han})\\.(?=[ \\p{sc=Han}])|(?<=[a-z]{2})(?<!\\b(?:[Mm]rs|[Pp]rof|vs|etc|approx|[mdMD]r|[mM]s|[sS]t))\\.(?= [A-Za-z])',
]
    .map((end) => `(?:${end})(?= {0,4}[\\p{L}\\p{N}\\ufffc…])`)
    .concat('(?<=\\p{sc=Han})。(?= ?\\p{Extended_Pictographic})')
    .join('|'), 'gu');
/** Not the comma of 1,000 or of a,b, nor one inside a face. */
const COMMA = /(?<=[\p{L}\p{N}\p{So}%~～…])(?:[，；](?!(?<=\d.)\d{3}(?!\d))|[,;](?!(?<=\w.)\w))(?= ?[\p{L}\p{N}\ufffc])/gu;
/** A lone full stop. That of an abbreviation (a.m.) or of a face (._.) is none. */
const FULL_STOP = /(?<=[^。\s]) ?。$|(?<=[\p{sc=Han}\d)）”`]|[a-zA-Z]{2})[.．]$/u;
/** Halves a span at the comma nearest its middle, and the halves likewise, so that no stub is left over. */
function clauses({ from, to }, commas, longest) {
    const usable = commas.filter((at) => at - from >= SHORTEST && to - at - 1 >= SHORTEST);
    if (to - from <= longest || usable.length === 0)
        return [{ from, to }];
    const middle = (from + to) / 2;
    const cut = usable.reduce((best, at) => (Math.abs(at - middle) < Math.abs(best - middle) ? at : best));
    return [...clauses({ from, to: cut }, usable, longest), ...clauses({ from: cut + 1, to }, usable, longest)];
}
function sentences(text) {
    const seen = shadow(text);
    // A bracket that follows a sentence belongs to it, so it is covered with something that starts no new one.
    const plain = covered(seen, ENCLOSED).replace(/\ufffc+/g, (run, at) => /[（(【[]/.test(seen[at] ?? '') ? '□'.repeat(run.length) : run);
    const ends = [...plain.matchAll(SENTENCE_END)].map(({ 0: end, index }) => index + end.length);
    return [...ends, text.length].flatMap((end, at) => {
        const from = ends[at - 1] ?? 0;
        const sentence = text.slice(from, end).trimEnd().replace(FULL_STOP, '');
        const longest = /\p{sc=Han}/u.test(sentence) ? LONGEST.chinese : LONGEST.other;
        if (sentence.trim().length <= longest)
            return sentence;
        const commas = [...plain.slice(from, from + sentence.length).matchAll(COMMA)].map(({ index }) => index);
        return clauses({ from: 0, to: sentence.length }, commas, longest).map((span) => sentence.slice(span.from, span.to));
    });
}
export function splitLine(line) {
    const parts = [];
    let done = 0;
    for (const { 0: all, 1: channel, index } of line.includes('[') ? line.matchAll(OWN_BUBBLE) : []) {
        if (!channel)
            continue;
        const before = line.slice(done, index).trim();
        parts.push(sentences(before.replace(/[，,]$/, '')), [channel]);
        done = index + all.length;
    }
    parts.push(sentences(line.slice(done)));
    return parts
        .flat()
        .map((bubble) => bubble.trim())
        .filter((bubble) => bubble && !/^[。，,：:]$/.test(bubble));
}
