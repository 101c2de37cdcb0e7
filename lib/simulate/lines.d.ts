/** What the scripted users say. Model-written, and fit for any persona. */
import type { Dice } from '../base/random.js';
import type { Utterance } from './life.js';
/** After ` # ` stands the note that a model would add. */
declare const LINES: {
    hello: string[];
    morning: string[];
    sharing: string[];
    fact: string[];
    joy: string[];
    low: string[];
    small: string[];
    warm: string[];
    fond: string[];
    nudge: string[];
    doubt: string[];
    curt: string[];
    slight: string[];
    insult: string[];
    apology: string[];
    back: string[];
    bye: string[];
    night: string[];
};
export type Topic = keyof typeof LINES;
export declare function lineAbout(topic: Topic, dice: Dice): Utterance;
/** The great days of a user's life, in order. */
export declare const MILESTONES: readonly Utterance[];
export {};
