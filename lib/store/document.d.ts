import { type Shape } from '../base/shape.js';
export interface Format<T> {
    readonly format: string;
    readonly version: number;
    readonly shape: Shape<T>;
    /** Indented, for a file that people edit. */
    readonly pretty?: boolean;
}
export interface Saved<T> {
    readonly value: T;
    /** Counts the saves. */
    readonly revision: number;
    /** Whose file it is, where its name cannot say. */
    readonly label?: string;
}
/** `reason` is given for a file with no header, which may be ours with a slip in it. */
export interface Foreign {
    readonly kind: 'foreign';
    readonly json: unknown;
    readonly reason?: string;
}
export type Content<T> = ({
    readonly kind: 'ours';
} & Saved<T>) | {
    readonly kind: 'missing';
} | {
    readonly kind: 'newer';
    readonly version: number;
} | Foreign | {
    readonly kind: 'damaged';
    readonly reason: string;
    readonly fields?: Record<string, unknown>;
};
export declare function serialise<T>({ format, version, pretty }: Format<T>, { value, revision, label }: Saved<T>): Buffer[];
/** Rejects only when the disk does. A file with no header at all is ours if it fits the shape. */
export declare function readContent<T>(file: string, format: Format<T>): Promise<Content<T>>;
/**
 * Differs whenever the file does, and is empty for a missing one. Size and time give away an editor; the revision
 * gives away another process, which can save twice within one tick of the file system's clock.
 */
export declare function stampOf(file: string): Promise<string>;
/** Whether the file opens as `serialise` opens a compact one, which is known without reading the rest. */
export declare const opensAs: <T>(file: string, { format }: Format<T>) => Promise<boolean>;
/** What `stampOf` will give for `content`, written at `modified`. */
export declare const stampFor: (content: readonly Buffer[], size: number, modified: number) => string;
/**
 * The last resort, so that one bad field does not cost years of memories: drops what the shape refuses, and takes
 * from `fresh` what it cannot do without.
 */
export declare function mend<T>(fields: Record<string, unknown>, shape: Shape<T>, fresh: T): {
    value: T;
    from: string[];
} | undefined;
