/**
 * Shapes describe JSON that crosses a boundary (config, personas, state, tool and RPC arguments). One description
 * gives the check, the TypeScript type and the JSON Schema.
 */
export type JsonSchema = Record<string, unknown>;
export interface Shape<T> {
    /** Returns a clean copy, or throws a `ShapeError` that names the field. */
    parse(value: unknown, path?: string): T;
    readonly schema: JsonSchema;
    /** Whether an object may leave this field out. */
    readonly omissible?: boolean;
}
export type Infer<S> = S extends Shape<infer T> ? T : never;
type Fields = Record<string, Shape<unknown>>;
type OptionalKeys<F extends Fields> = {
    [K in keyof F]: undefined extends Infer<F[K]> ? K : never;
}[keyof F];
type Fielded<F extends Fields> = {
    readonly [K in Exclude<keyof F, OptionalKeys<F>>]: Infer<F[K]>;
} & {
    readonly [K in OptionalKeys<F>]?: Infer<F[K]>;
};
/** Bad input, as opposed to a fault of ours. Its message is written for the person who gave the input. */
export declare class InputError extends Error {
}
export declare class ShapeError extends InputError {
    readonly path: string;
    constructor(path: string, problem: string);
}
export declare const isRecord: (value: unknown) => value is Record<string, unknown>;
/** A single value: `read` returns it cleaned, or `undefined` to refuse it as not being `allowed`. */
export declare function scalar<T>(allowed: string, schema: JsonSchema, read: (value: unknown) => T | undefined): Shape<T>;
/** Text without the spaces around it. */
export declare const text: (max?: number, min?: number) => Shape<string>;
/** Text exactly as it is, for keys and for what the engine itself stored. */
export declare const verbatim: Shape<string>;
export declare const number: (min?: number, max?: number) => Shape<number>;
export declare const integer: (min?: number, max?: number) => Shape<number>;
export declare const flag: Shape<boolean>;
/** One of some words, in any letter case or width. */
export declare const oneOf: <const W extends string>(words: readonly W[]) => Shape<W>;
export declare function list<T>(item: Shape<T>, max?: number, min?: number): Shape<readonly T[]>;
/** `[low, high]`. */
export declare function span(bound: Shape<number>): Shape<readonly [number, number]>;
/** An object with keys of the writer's choosing. Read it with `Object.hasOwn` where a key comes from a user. */
export declare function table<T>(item: Shape<T>, max?: number): Shape<Readonly<Record<string, T>>>;
/** An object with known fields, named in any letter case. An unknown field is an error unless `open` drops it. */
export declare function object<F extends Fields>(fields: F, { open }?: {
    open?: boolean | undefined;
}): Shape<Fielded<F>> & {
    fields: F;
};
/** May be missing or `null`. */
export declare const optional: <T>(shape: Shape<T>) => Shape<T | undefined>;
/** When missing or `null`, reads `fallback` (as it would be written in the file) instead. */
export declare const orElse: <T>(shape: Shape<T>, fallback: unknown) => Shape<T>;
/** Adds a further check or a conversion. */
export declare function refine<T, U>(shape: Shape<T>, convert: (value: T, path: string) => U): Shape<U>;
/** Adds the description that the JSON Schema shows. */
export declare const about: <T>(description: string, shape: Shape<T>) => Shape<T>;
export {};
