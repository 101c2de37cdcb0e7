/** A conversation runs until three hours of quiet, across chats and across midnight. Its limits reset with it. */
import { type Infer } from '../base/shape.js';
import type { Signal } from '../text/signals.js';
import type { Scene } from './scene.js';
export declare const conversationShape: import("../base/shape.js").Shape<{
    readonly activeAt: number;
    readonly leftOn: number;
    readonly lowOn: number;
    readonly number: number;
    readonly repliedAt: readonly number[];
    readonly saidGoodnight: boolean;
    readonly startedAt: number;
    readonly teasedOn: readonly number[];
    readonly turns: number;
} & {}> & {
    fields: {
        /** Counts from 1; 0 until the first message. */
        number: import("../base/shape.js").Shape<number>;
        startedAt: import("../base/shape.js").Shape<number>;
        activeAt: import("../base/shape.js").Shape<number>;
        turns: import("../base/shape.js").Shape<number>;
        repliedAt: import("../base/shape.js").Shape<readonly number[]>;
        teasedOn: import("../base/shape.js").Shape<readonly number[]>;
        leftOn: import("../base/shape.js").Shape<number>;
        lowOn: import("../base/shape.js").Shape<number>;
        saidGoodnight: import("../base/shape.js").Shape<boolean>;
    };
};
export type Conversation = Infer<typeof conversationShape>;
export declare const hasLapsed: (conversation: Conversation, scene: Scene) => boolean;
export declare function hearConversation(conversation: Conversation, signals: readonly Signal[], scene: Scene): Conversation;
/** Her own message does not keep a lapsed conversation alive: the user's next one opens a new one. */
export declare function afterSaying(conversation: Conversation, did: {
    teased: boolean;
    left: boolean;
    goodnight: boolean;
}, scene: Scene): Conversation;
export declare const isFirst: (conversation: Conversation) => boolean;
export declare const isLively: (conversation: Conversation, scene: Scene) => boolean;
export declare const isTender: ({ lowOn, turns }: Conversation) => boolean;
export declare const mayTease: ({ teasedOn, turns }: Conversation) => boolean;
