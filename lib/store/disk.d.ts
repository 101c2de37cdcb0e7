export declare const PRIVATE_FILE = 384;
export declare const PRIVATE_FOLDER = 448;
export declare const MEGABYTE: number;
export declare const codeOf: (error: unknown) => string;
export declare const isMissing: (error: unknown) => boolean;
/** Why a file operation failed, in words for the user. */
export declare function causeOf(error: unknown): string;
/** Gives `undefined` where the file or folder is not there. */
export declare function ifThere<R>(work: Promise<R>): Promise<R | undefined>;
export declare const move: (from: string, to: string) => Promise<void>;
export declare const remove: (file: string) => Promise<void>;
/** Refuses, with an `InputError` that does not name the file, what is not a plain file or is over `limit` bytes. */
export declare function readBytes(file: string, limit: number): Promise<Buffer>;
/** UTF-8, with or without a BOM. */
export declare function decode(bytes: Uint8Array): string;
export declare function parseJson(text: string): unknown;
/** A reader sees the old content or the new, never a part. The folder is made if need be. */
export declare function writeAtomically(file: string, content: string | Uint8Array): Promise<void>;
