export declare function readJson(bytes: Uint8Array): unknown;
/** An object's fields by their lower-case names. Anything else has none. */
export type Fields = ReadonlyMap<string, unknown>;
export declare function fieldsOf(value: unknown): Fields;
export declare const itemsOf: (value: unknown) => readonly unknown[];
/** Text with plain line ends and no control characters; empty for anything else. */
export declare const wordsOf: (value: unknown) => string;
export declare function numberOf(value: unknown): number | undefined;
export declare function flagOf(value: unknown): boolean | undefined;
/** Epoch milliseconds or an ISO time. Neither may lie after `now`. */
export declare function timeOf(value: unknown, now: number): number | undefined;
/** Whether leaving it out would lose anything. */
export declare const hasContent: (value: unknown) => boolean;
/** A few of some names, for one line of a report. */
export declare function someOf(names: Iterable<string>): string;
/** The names of the fields that hold something and are not among the `known`. */
export declare const othersIn: (fields: Fields, known: readonly string[]) => string[];
