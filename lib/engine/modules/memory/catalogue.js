/**
 * Everything derived from the entries, kept outside the state. One catalogue is handed on from each version of the
 * entries to the next and follows whichever it is asked about, so an older version still gets right answers.
 */
import { claimOf } from '../../../text/facts.js';
import { SearchIndex } from '../../../text/search/index.js';
import { searchable } from '../../../text/search/words.js';
import { salienceOf } from './shape.js';
const filedUnder = ({ wording, about }) => (about ? [`=${wording}`, `?${about}`] : [`=${wording}`]);
/** All the words that find an entry. 搬到上海了 is also found by what it settles, 住址. */
export function findableBy(entry, { about } = claimOf(entry.text)) {
    const subject = about?.split('/')[1]?.replace(/喜欢|怕/, '') ?? '';
    return searchable([entry.text, entry.who ?? '', ...(entry.tags ?? []), ...(entry.aliases ?? []), subject].join('\n'));
}
class Catalogue {
    index = new SearchIndex();
    claims = new Map();
    /** By salience, the entries that may be evicted, oldest first. */
    queues = [[], [], [], [], []];
    entries = [];
    /** The least salient entry that may go, and of those the oldest. */
    weakest() {
        return this.queues.find((queue) => queue.length > 0)?.[0];
    }
    /** Entries that are worded as the claim is, then those that settle the same thing. */
    alike(claim) {
        return filedUnder(claim).flatMap((key) => this.claims.get(key)?.toSorted((a, b) => b.id - a.id) ?? []);
    }
    follow(entries) {
        if (entries === this.entries)
            return this;
        const { gone, come } = difference(this.entries, entries);
        for (const entry of gone)
            this.remove(entry);
        for (const entry of come)
            this.add(entry);
        this.entries = entries;
        return this;
    }
    queueOf(entry) {
        return entry.pinned || entry.milestone ? undefined : this.queues[salienceOf(entry) - 1];
    }
    add(entry) {
        const queue = this.queueOf(entry);
        queue?.splice(queue.findLastIndex(({ at, id }) => (at - entry.at || id - entry.id) < 0) + 1, 0, entry);
        const claim = claimOf(entry.text);
        this.index.add(entry, findableBy(entry, claim));
        for (const key of filedUnder(claim))
            this.claims.set(key, [...(this.claims.get(key) ?? []), entry]);
    }
    remove(entry) {
        const queue = this.queueOf(entry);
        queue?.splice(queue.indexOf(entry), 1);
        this.index.remove(entry);
        for (const key of filedUnder(claimOf(entry.text))) {
            const rest = this.claims.get(key)?.filter((other) => other !== entry) ?? [];
            if (rest.length > 0)
                this.claims.set(key, rest);
            else
                this.claims.delete(key);
        }
    }
}
/** A changed entry is both gone, in its old form, and come. Both lists must be in the order of their ids. */
export function difference(before, after) {
    const gone = [];
    const come = [];
    for (let was = 0, is = 0; was < before.length || is < after.length;) {
        const old = before[was];
        const fresh = after[is];
        if (old === fresh) {
            was++;
            is++;
        }
        else if (old && (!fresh || old.id <= fresh.id)) {
            gone.push(old);
            was++;
        }
        else if (fresh) {
            come.push(fresh);
            is++;
        }
    }
    return { gone, come };
}
const catalogues = new WeakMap();
/** Use it at once: asking about another version of the entries changes it. */
export function catalogueOf({ entries }) {
    const catalogue = catalogues.get(entries) ?? new Catalogue();
    catalogues.set(entries, catalogue);
    return catalogue.follow(entries);
}
/** The only way in which entries are replaced, so that the catalogue goes with them. */
export function withEntries(memory, entries) {
    const catalogue = catalogues.get(memory.entries);
    if (catalogue)
        catalogues.set(entries, catalogue);
    return { ...memory, entries };
}
