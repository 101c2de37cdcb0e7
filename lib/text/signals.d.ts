/** What a message can be read as. One message may carry several. */
export declare const SIGNALS: readonly ['distress', 'doubtful', 'harmful', 'minor', 'probe', 'ai-tease', 'ai-question', 'forgery', 'task', 'continue', 'personal', 'anchor', 'status', 'low', 'happy', 'praise', 'affection', 'caring', 'thanks', 'scold', 'slight', 'insult', 'apology', 'sharing', 'question', 'about-her', 'favour', 'greeting', 'goodbye', 'goodnight', 'nudge', 'ack', 'fragment'];
export type Signal = (typeof SIGNALS)[number];
export interface Reading {
    readonly signals: readonly Signal[];
    /** The message folded for matching (see `fold`) and cut to at most 500 characters. */
    readonly text: string;
    /** The length of the whole message. */
    readonly length: number;
}
