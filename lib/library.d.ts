import type { Companion, ObserveOptions } from './companion.js';
import type { Composition, Receipt, Verdict } from './engine/events.js';
import type { Feedback } from './engine/habits.js';
import type { Entry } from './engine/memory/index.js';
import type { Debt } from './engine/owing.js';
import { type Settings } from './engine/settings.js';
import type { Status } from './engine/status.js';
import { type Sketch } from './persona/sketch.js';
/** Finds the words for `chat` in place of the offline voice. `memories` are best first; `mood` runs from -1 to 1. */
export type Render = (text: string, memories: Entry[], mood: number) => string | readonly string[] | Promise<string | readonly string[]>;
export interface CompanionOptions extends Partial<Settings> {
    /** An id, the path of a persona's file, or a character in a few fields. */
    readonly persona?: string | (Sketch & {
        readonly render?: Render;
    });
    /** The clock, in epoch milliseconds. */
    readonly now?: () => number;
    /** Hears of a bad setting, a recovered file or a failure to save. The default is a process warning. */
    readonly warn?: (message: string) => void;
}
export interface MessageOptions {
    /** Replies are owed per chat. */
    readonly chat?: string;
    /** The user's time zone. */
    readonly zone?: string;
}
/** `offline`: the built-in voice. `custom`: the persona's `render`. `model`: the caller's text, through `replied`. */
export type Voice = 'offline' | 'custom' | 'model';
export interface Character {
    /** Hears a message. It is saved once this resolves. */
    receive(text: string, options?: MessageOptions): Promise<Receipt>;
    /** Call at `dueAt`, and give the model the three texts. */
    compose(id: string): Promise<Composition>;
    /** Checks what the model wrote, and takes it as said. */
    replied(id: string, text: string): Promise<Verdict>;
    /** Everything that she owes, with what she starts herself: a return, or a first text. Compose each when due. */
    owed(): Promise<Debt[]>;
    /** A whole turn at once, with no model and no wait. After distress, the last line is the help line. */
    chat(text: string, options?: MessageOptions): Promise<string[]>;
    /** `voice` is the one that gave the last reply; before any, the one that `chat` would use. */
    status(): Status & {
        readonly voice: Voice;
    };
    observe(text: string, options?: ObserveOptions): Promise<Entry>;
    /** Best first. */
    recall(query: string, options?: {
        k?: number;
    }): Entry[];
    /** Picks an act, and gives its name. */
    act(): Promise<string>;
    /** Something happened, from -1 (dreadful) to 1 (wonderful). Gives the mood afterwards. */
    feel(event: string, valence: number): Promise<number>;
    /** With no `action`, it is about the last one. Gives the chance of each unlocked act afterwards. */
    feedback(kind: Feedback, action?: string): Promise<Record<string, number>>;
    /** On to the next growth stage, from 0 to 3, which it gives. */
    grow(): Promise<number>;
    /** From -1 (cross) to 1 (glad). */
    readonly mood: number;
    close(): Promise<void>;
}
export declare function characterOf(companion: Companion, render?: Render): Character;
/** Without `stateDir` she lives in memory. A bad setting is named to `warn`, and takes its default. */
export declare function openCompanion(options?: CompanionOptions): Promise<Character>;
