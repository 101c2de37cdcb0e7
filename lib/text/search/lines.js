/** A compact index of texts that only ever grows: it takes in tens of thousands in a moment, as the journal needs. */
/** BM25's damping and its allowance for length. */
const K1 = 1.2;
const B = 0.5;
const isWordUnit = (code) => (code >= 0x61 && code <= 0x7a) || (code >= 0x30 && code <= 0x39) || (code >= 0xc0 && code < 0x2000);
const isCharacter = (code) => code >= 0x3040 && code < 0xd800;
const mix = (a, b) => (Math.imul(a, 0x9e3779b1) + b) & 0x3fffffff;
/** So that "hiking" finds "hikes". */
export const stem = (word) => word.replace(/(?<=[a-z]{3})(?:ing|e[sd]?|ie[sd]|y|(?<!s)s)$/, '');
function wordTerm(word) {
    let term = 1;
    for (const letter of stem(word))
        term = mix(term, letter.charCodeAt(0));
    return term;
}
/**
 * Each term of a `searchable` text as a small number, which is far cheaper to file than a string: every character,
 * word and number, and every pair of neighbouring characters. `whole`: it could be a word by itself.
 */
export function eachTerm(text, take) {
    let before = 0;
    for (let at = 0; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (isCharacter(code)) {
            take(code, !before && !isCharacter(text.charCodeAt(at + 1)));
            if (before)
                take(mix(before, code), true);
        }
        else if (isWordUnit(code)) {
            const from = at;
            while (isWordUnit(text.charCodeAt(at + 1)))
                at++;
            take(wordTerm(text.slice(from, at + 1)), true);
        }
        before = isCharacter(code) ? code : 0;
    }
}
/** Texts are known by their places, counted from 0 in the order in which they were added. */
export class LineIndex {
    postings = new Map();
    sizes = [];
    totalSize = 0;
    get length() {
        return this.sizes.length;
    }
    add(text) {
        const place = this.sizes.length;
        let size = 0;
        eachTerm(text, (term) => {
            const places = this.postings.get(term);
            if (!places)
                this.postings.set(term, [place]);
            else if (places[places.length - 1] !== place)
                places.push(place);
            size++;
        });
        this.sizes.push(size);
        this.totalSize += size;
    }
    holding(term) {
        return this.postings.get(term) ?? [];
    }
    holds(place, term) {
        const places = this.holding(term);
        let low = 0;
        for (let high = places.length; low < high;) {
            const middle = (low + high) >>> 1;
            if ((places[middle] ?? place) < place)
                low = middle + 1;
            else
                high = middle;
        }
        return places[low] === place;
    }
    /** What a term is worth in the text at `place`, against one of the usual length. */
    brevity(place) {
        const relative = ((this.sizes[place] ?? 0) * this.sizes.length) / (this.totalSize || 1);
        return (K1 + 1) / (1 + K1 * (1 - B + B * relative));
    }
}
