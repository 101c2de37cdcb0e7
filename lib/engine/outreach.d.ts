/** Texting first: only with `proactive` on, only for a reason, and less with every message left unanswered. */
import { type Infer } from '../base/shape.js';
import { type Owed, type Reason } from './chats.js';
import type { Scene } from './scene.js';
import type { State } from './state.js';
export declare const outreachShape: import("../base/shape.js").Shape<{
    readonly sentAt: readonly number[];
    readonly unanswered: number;
} & {
    readonly chat?: string | undefined;
    readonly failedAt?: number | undefined;
    readonly greetedOn?: string | undefined;
}> & {
    fields: {
        /** The one chat that she writes to: the last with a personal message. */
        chat: import("../base/shape.js").Shape<string | undefined>;
        sentAt: import("../base/shape.js").Shape<readonly number[]>;
        unanswered: import("../base/shape.js").Shape<number>;
        greetedOn: import("../base/shape.js").Shape<string | undefined>;
        failedAt: import("../base/shape.js").Shape<number | undefined>;
    };
};
export type Outreach = Infer<typeof outreachShape>;
/** What keeps her from texting first right now, in the words that status shows. */
export declare function hindrance(state: State, scene: Scene): string | undefined;
export declare const hasExpired: (owed: Owed, scene: Scene) => boolean;
export declare function reasonToReach(state: State, scene: Scene): {
    chat: string;
    reason: Reason;
} | undefined;
export declare const occasionsOf: (state: State, scene: Scene) => readonly string[];
export declare const reached: (outreach: Outreach, reason: Reason | undefined, scene: Scene) => Outreach;
