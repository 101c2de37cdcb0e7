/** Reading and writing the host's stream of a model's answer. */
import type { Chunk, Finish, Stream, Usage } from './host.js';
/** An answer with nothing in it, which the host neither shows nor sends to the model later. */
export declare const silence: (usage?: Usage, finish?: Finish) => Chunk[];
export declare const saying: (text: string) => Chunk[];
export declare function streamOf(chunks: readonly Chunk[]): Stream;
export declare const finishOf: (chunks: readonly Chunk[]) => Finish;
/** The text blocks of a whole answer, a line apart. */
export declare const textIn: (chunks: readonly Chunk[]) => string;
export declare function toolCalledBy(chunk: Chunk): string | undefined;
export declare function addUsage(a: Usage | undefined, b: Usage | undefined): Usage | undefined;
export declare const usageIn: (chunks: readonly Chunk[]) => Usage | undefined;
/** The same answer with `text` for all of its text. Reasoning and tool calls stay as they are. */
export declare function rewritten(chunks: readonly Chunk[], text: string, usage: Usage | undefined): Chunk[];
export type Held = {
    readonly kind: 'cut';
} | {
    readonly kind: 'whole';
    readonly chunks: readonly Chunk[];
} | {
    readonly kind: 'begun';
    readonly chunks: readonly Chunk[];
    readonly rest: Stream;
};
/** Takes in an answer without showing any of it: to its end, until `enough`, or until it is cut. */
export declare function hold(stream: Stream, cut: AbortSignal, enough: (chunk: Chunk) => boolean): Promise<Held>;
