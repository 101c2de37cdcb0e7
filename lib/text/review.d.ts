export type Fault = 'empty' | 'repeat' | 'long' | 'service' | 'human';
/** Whether a bubble says that she is human, or denies that she is an AI. */
export declare function claimsHuman(bubble: string): boolean;
export interface Review {
    /** Her earlier replies, oldest first, each with its bubbles joined by line breaks. */
    readonly recent: readonly string[];
    /** Characters allowed, not counting code, links and the frame of a picture, sticker or voice message. */
    readonly limit?: number;
}
/** The gravest fault of a reply. */
export declare function reviewReply(bubbles: readonly string[], { recent, limit }: Review): Fault | undefined;
