import { type Draft } from './draft.js';
export interface Avatar {
    readonly ending: string;
    readonly bytes: Buffer;
}
export declare function isCard(json: unknown): boolean;
/** `picture` is the PNG that the card came in. */
export declare function readCard(json: unknown, fileName: string, picture?: Avatar): Draft;
