import { type Entry } from '../../../engine/memory/index.js';
export declare const memoryEndpoints: {
    'page.memories': import("../endpoint.js").Endpoint<{
        readonly most: number;
        readonly query: string;
    } & {}, {
        query: string;
        entries: Entry[];
        more: boolean;
    }>;
    /** What supersedes a memory takes its place, and then `replaced` has the old words. */
    'page.remember': import("../endpoint.js").Endpoint<{
        readonly text: string;
    } & {} & {
        readonly role: string;
    }, {
        entry: Entry;
        replaced: string | null;
    }>;
    'page.revise': import("../endpoint.js").Endpoint<{
        readonly id: string;
    } & {
        readonly pinned?: boolean | undefined;
        readonly text?: string | undefined;
    } & {
        readonly role: string;
    }, Entry>;
    'page.forget': import("../endpoint.js").Endpoint<{
        readonly id: string;
    } & {} & {
        readonly role: string;
    }, Entry>;
    'page.profile': import("../endpoint.js").Endpoint<{} & {}, {} & {
        readonly birthday?: string | undefined;
        readonly gender?: "female" | "male" | "other" | undefined;
        readonly met?: string | undefined;
        readonly name?: string | undefined;
    }>;
    /** Sets the fields that are named, and clears those that are left empty. */
    'page.setProfile': import("../endpoint.js").Endpoint<{
        readonly fields: Readonly<Record<string, string>>;
    } & {} & {
        readonly role: string;
    }, {} & {
        readonly birthday?: string | undefined;
        readonly gender?: "female" | "male" | "other" | undefined;
        readonly met?: string | undefined;
        readonly name?: string | undefined;
    }>;
};
