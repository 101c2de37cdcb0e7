export declare const isPng: (bytes: Buffer) => boolean;
/** `picture` is the same image with no text in it. */
export declare function readPng(bytes: Buffer): {
    json: unknown;
    picture: Buffer;
    dropped: string[];
};
