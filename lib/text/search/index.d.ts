export interface Hit<T> {
    readonly item: T;
    readonly score: number;
}
/** All text given to it must be `searchable`. */
export declare class SearchIndex<T> {
    private readonly docs;
    private readonly postings;
    private totalSize;
    private tallies;
    add(item: T, text: string): void;
    remove(item: T): void;
    /** How many items hold the term. */
    count(term: string): number;
    /** The best `k` of the items that hold any of the terms. */
    holding(wanted: Iterable<string>, k: number, weigh: (item: T) => number): Hit<T>[];
    /**
     * The best `k` items that share a word with the query, or that the best of those lead to: "团子多大" finds
     * "猫叫团子", and that finds "猫三岁了".
     */
    search(query: string, k: number, weigh: (item: T) => number): Hit<T>[];
    /** The rare words of a hit that the query did not have. */
    private links;
    /** Leaves each match's score in its `sum`, until the next tally. */
    private tally;
}
