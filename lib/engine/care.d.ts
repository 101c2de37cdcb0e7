/** Care outranks the character: distress, honesty about what she is, refusals, minors, and the plugin's notices. */
import { type Infer } from '../base/shape.js';
import type { Signal } from '../text/signals.js';
import type { Owed } from './chats.js';
import type { Scene } from './scene.js';
export declare const careShape: import("../base/shape.js").Shape<{
    readonly aiAskedAt: number;
    readonly aiAsks: number;
    readonly days: number;
    readonly minor: boolean;
    readonly noticedOn: string;
    readonly offered: boolean;
    readonly stretchFrom: number;
    readonly until: number;
    readonly usedAt: number;
} & {}> & {
    fields: {
        until: import("../base/shape.js").Shape<number>;
        minor: import("../base/shape.js").Shape<boolean>;
        aiAskedAt: import("../base/shape.js").Shape<number>;
        aiAsks: import("../base/shape.js").Shape<number>;
        /** The user's date at the last notice, and the number of dates so far. */
        noticedOn: import("../base/shape.js").Shape<string>;
        days: import("../base/shape.js").Shape<number>;
        stretchFrom: import("../base/shape.js").Shape<number>;
        usedAt: import("../base/shape.js").Shape<number>;
        offered: import("../base/shape.js").Shape<boolean>;
    };
};
export type Care = Infer<typeof careShape>;
export declare const inCare: (care: Care, scene: Scene) => boolean;
/** Whether the message is, or may be, a cry for help. */
export declare const isCrisis: (signals: readonly Signal[]) => boolean;
export declare function hearCare(care: Care, signals: readonly Signal[], scene: Scene): Care;
/** The help line shows whatever the settings say, in work too. */
export declare const helpNotices: (signals: readonly Signal[], scene: Scene) => string[];
/** The notices of a personal message: that she is an AI, and once, on the second day, that she can text first. */
export declare function useNotices(care: Care, scene: Scene): {
    care: Care;
    notices: string[];
};
/** A sincere question whether she is an AI, or a joke about it that has come up before. */
export declare const owesTruth: (care: Care, signals: readonly Signal[]) => boolean;
/** What care asks of this reply. When it asks anything, the reply carries no story, act, slip or leaving. */
export declare function careWords(care: Care, { signals, work }: Pick<Owed, 'signals' | 'work'>, scene: Scene): string[];
