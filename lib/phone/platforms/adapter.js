export const PLATFORMS = ['wechat', 'telegram'];
/** What came with a message besides its words. `voice` is a recording with no transcript. */
export const ATTACHMENTS = ['picture', 'sticker', 'voice', 'video', 'file', 'other'];
/** It holds a code and never an address or the platform's own words, as either may contain the token. */
export class PlatformError extends Error {
    failure;
    code;
    retryAfter;
    constructor(failure, code, 
    /** How long the platform asks to be left alone, in milliseconds. */
    retryAfter = 0) {
        super(`${failure} (${code})`);
        this.failure = failure;
        this.code = code;
        this.retryAfter = retryAfter;
    }
}
