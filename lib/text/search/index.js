/** An inverted index that is changed one item at a time, with BM25 ranking and a second hop. */
import { content, isLink, keys, terms } from './words.js';
/** BM25's damping and its allowance for length. A term counts once in a text, since the texts are short. */
const K1 = 1.2;
const B = 0.6;
/** What a term is worth when it touches grammar, lies outside the query's questions, or has been found already. */
const WORTH = { grammar: 0.3, aside: 0.3, answered: 0.2 };
/**
 * The second hop starts from `seeds` hits. Each, and what it leads to, gains up to `gain` of its score; a link gains
 * in full only if its own score reaches `fullLink`.
 */
const HOP = { seeds: 2, gain: 0.3, fullLink: 5 };
/** A term in more texts than this links nothing in particular. */
const LINKS_AT_MOST = 12;
/** All text given to it must be `searchable`. */
export class SearchIndex {
    docs = new Map();
    postings = new Map();
    totalSize = 0;
    tallies = 0;
    add(item, text) {
        const found = terms(text);
        const doc = { item, text, size: found.size, tally: 0, sum: 0, removed: false };
        this.docs.set(item, doc);
        this.totalSize += doc.size;
        for (const term of found) {
            const posting = this.postings.get(term);
            if (posting) {
                posting.docs.push(doc);
                posting.count++;
            }
            else
                this.postings.set(term, { docs: [doc], count: 1 });
        }
    }
    remove(item) {
        const doc = this.docs.get(item);
        if (!doc)
            return;
        this.docs.delete(item);
        this.totalSize -= doc.size;
        doc.removed = true;
        for (const term of terms(doc.text)) {
            const posting = this.postings.get(term);
            if (!posting || --posting.count === 0)
                this.postings.delete(term);
            else if (posting.count * 2 < posting.docs.length)
                posting.docs = posting.docs.filter(({ removed }) => !removed);
        }
    }
    /** How many items hold the term. */
    count(term) {
        return this.postings.get(term)?.count ?? 0;
    }
    /** The best `k` of the items that hold any of the terms. */
    holding(wanted, k, weigh) {
        return best(this.tally(wanted), k, (doc) => doc.sum * weigh(doc.item));
    }
    /**
     * The best `k` items that share a word with the query, or that the best of those lead to: "团子多大" finds
     * "猫叫团子", and that finds "猫三岁了".
     */
    search(query, k, weigh) {
        const asked = terms(query);
        const meant = content(query);
        const strong = terms(meant);
        const questions = query.split(/(?<=[。!?])/).filter((sentence) => sentence.endsWith('?'));
        const focus = questions.length > 0 ? terms(questions.join('')) : asked;
        const worth = (term) => (strong.has(term) ? 1 : WORTH.grammar) * (focus.has(term) ? 1 : WORTH.aside);
        const related = new Set(this.tally(keys(meant)));
        const literal = query.trim();
        const direct = this.tally(asked, worth).filter((doc) => related.has(doc) || doc.text.includes(literal));
        const scores = new Map(direct.map((doc) => [doc, doc.sum]));
        const raise = (doc, by) => scores.set(doc, (scores.get(doc) ?? 0) + by);
        // Each seed is the best match for what the seeds before it left unanswered.
        const seeds = new Set();
        const answered = new Set();
        while (seeds.size < HOP.seeds) {
            this.tally(asked, (term) => worth(term) * (answered.has(term) ? WORTH.answered : 1));
            const [hit] = best(direct, 1, (doc) => (seeds.has(doc) ? 0 : doc.sum * weigh(doc.item)));
            const seed = hit && this.docs.get(hit.item);
            if (!seed)
                break;
            seeds.add(seed);
            for (const term of terms(seed.text))
                answered.add(term);
            const gain = HOP.gain * seed.sum;
            raise(seed, gain);
            const linked = this.tally(this.links(seed, asked)).filter((doc) => doc !== seed);
            const full = linked.reduce((most, doc) => Math.max(most, doc.sum), HOP.fullLink);
            for (const doc of linked)
                raise(doc, (gain * doc.sum) / full);
        }
        return best([...scores.keys()], k, (doc) => (scores.get(doc) ?? 0) * weigh(doc.item));
    }
    /** The rare words of a hit that the query did not have. */
    links(doc, asked) {
        return [...keys(content(doc.text))].filter((term) => !asked.has(term) && this.count(term) <= LINKS_AT_MOST && isLink(term));
    }
    /** Leaves each match's score in its `sum`, until the next tally. */
    tally(wanted, weight = () => 1) {
        const tally = ++this.tallies;
        const found = [];
        for (const term of wanted) {
            const posting = this.postings.get(term);
            if (!posting)
                continue;
            const worth = weight(term) * Math.log(1 + (this.docs.size - posting.count + 0.5) / (posting.count + 0.5));
            for (const doc of posting.docs) {
                if (doc.removed)
                    continue;
                if (doc.tally !== tally) {
                    doc.tally = tally;
                    doc.sum = 0;
                    found.push(doc);
                }
                doc.sum += worth;
            }
        }
        const usual = this.totalSize / this.docs.size;
        for (const doc of found)
            doc.sum *= (K1 + 1) / (1 + K1 * (1 - B + (B * doc.size) / usual));
        return found;
    }
}
/** The top `k` without sorting the rest. It starts from the latest, which tend to rate highest and so shut the rest out. */
function best(docs, k, rate) {
    const top = [];
    let floor = 0;
    for (const doc of docs.slice().reverse()) {
        const score = rate(doc);
        if (score <= floor)
            continue;
        top.splice(top.findLastIndex((hit) => hit.score >= score) + 1, 0, { item: doc.item, score });
        if (top.length > k)
            top.pop();
        floor = top[k - 1]?.score ?? 0;
    }
    return top;
}
