/**
 * Gives the function that releases the lease, or nothing while another process holds it. Each taker leaves its mark
 * before it looks for others, so two at once may both step back but never both go on. A crash holds nothing up.
 * Neither taking nor releasing rejects.
 */
export declare function takeLease(stateDir: string, chat: string): Promise<(() => Promise<void>) | undefined>;
