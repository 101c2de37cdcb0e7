/**
 * Everything derived from the entries, kept outside the state. One catalogue is handed on from each version of the
 * entries to the next and follows whichever it is asked about, so an older version still gets right answers.
 */
import { type Claim } from '../../text/facts.js';
import { SearchIndex } from '../../text/search/index.js';
import { type Memory, type Stored } from './shape.js';
type Entries = Memory['entries'];
/** All the words that find an entry. 搬到上海了 is also found by what it settles, 住址. */
export declare function findableBy(entry: Stored, { about }?: Claim): string;
declare class Catalogue {
    readonly index: SearchIndex<{
        readonly at: number;
        readonly id: number;
        readonly text: string;
    } & {
        readonly aliases?: readonly string[] | undefined;
        readonly date?: string | undefined;
        readonly milestone?: boolean | undefined;
        readonly own?: boolean | undefined;
        readonly pinned?: boolean | undefined;
        readonly salience?: number | undefined;
        readonly tags?: readonly string[] | undefined;
    }>;
    private readonly claims;
    /** By salience, the entries that may be evicted, oldest first. */
    private readonly queues;
    private entries;
    /** The least salient entry that may go, and of those the oldest. */
    weakest(): Stored | undefined;
    /** Entries that are worded as the claim is, then those that settle the same thing. */
    alike(claim: Claim): Stored[];
    follow(entries: Entries): this;
    private queueOf;
    private add;
    private remove;
}
/** A changed entry is both gone, in its old form, and come. Both lists must be in the order of their ids. */
export declare function difference(before: Entries, after: Entries): {
    gone: Stored[];
    come: Stored[];
};
/** Use it at once: asking about another version of the entries changes it. */
export declare function catalogueOf({ entries }: Memory): Catalogue;
/** The only way in which entries are replaced, so that the catalogue goes with them. */
export declare function withEntries(memory: Memory, entries: Entries): Memory;
export {};
