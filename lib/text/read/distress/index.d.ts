/** Takes the whole message, folded and without apostrophes. */
export declare function readDistress(message: string): 'distress' | 'doubtful' | undefined;
