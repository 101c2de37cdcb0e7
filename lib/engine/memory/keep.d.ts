import { type When } from '../../text/dates.js';
import type { Scene } from '../scene.js';
import { type Entry, type Memory, type Stored } from './shape.js';
declare const draftShape: import("../../base/shape.js").Shape<{
    readonly text: string;
} & {
    readonly aliases?: readonly string[] | undefined;
    readonly milestone?: boolean | undefined;
    readonly own?: boolean | undefined;
    readonly pinned?: boolean | undefined;
    readonly salience?: number | undefined;
    readonly tags?: readonly string[] | undefined;
}> & {
    fields: {
        tags: import("../../base/shape.js").Shape<readonly string[] | undefined>;
        aliases: import("../../base/shape.js").Shape<readonly string[] | undefined>;
        salience: import("../../base/shape.js").Shape<number | undefined>;
        pinned: import("../../base/shape.js").Shape<boolean | undefined>;
        text: import("../../base/shape.js").Shape<string>;
        milestone: import("../../base/shape.js").Shape<boolean | undefined>;
        own: import("../../base/shape.js").Shape<boolean | undefined>;
    };
};
declare const revisionShape: import("../../base/shape.js").Shape<{} & {
    readonly aliases?: readonly string[] | undefined;
    readonly pinned?: boolean | undefined;
    readonly salience?: number | undefined;
    readonly tags?: readonly string[] | undefined;
    readonly text?: string | undefined;
}> & {
    fields: {
        tags: import("../../base/shape.js").Shape<readonly string[] | undefined>;
        aliases: import("../../base/shape.js").Shape<readonly string[] | undefined>;
        salience: import("../../base/shape.js").Shape<number | undefined>;
        pinned: import("../../base/shape.js").Shape<boolean | undefined>;
        text: import("../../base/shape.js").Shape<string | undefined>;
    };
};
export type Draft = ReturnType<typeof draftShape.parse>;
export type Revision = ReturnType<typeof revisionShape.parse>;
export declare const whenOf: (written: string, scene: Scene, near?: string) => When;
export interface Kept {
    readonly memory: Memory;
    readonly entry: Stored;
}
/**
 * Nothing is kept if only milestones and pinned entries could make room.
 * `overheard`: it comes from the chat, where one plan is often put in several ways.
 */
export declare function keep(memory: Memory, draft: Draft, scene: Scene, overheard?: boolean): Kept | undefined;
/** Checks its input. What repeats or supersedes an entry takes that entry's id. */
export declare function remember(memory: Memory, draft: Draft, scene: Scene): {
    memory: Memory;
    entry: Entry;
};
/** Gives an entry new words, and its plan the time that they name. */
export declare function reworded(memory: Memory, old: Stored, when: When, scene: Scene): Memory;
export declare function revise(memory: Memory, id: string, revision: Revision, scene: Scene): Memory;
export declare const forget: (memory: Memory, id: string) => Memory;
export {};
