import type { Runtime } from '../runtime.js';
declare const endpoints: {
    'chat.view': import("./endpoint.js").Endpoint<{
        readonly looking: boolean;
    } & {
        readonly chat?: string | undefined;
    }, {
        persona: {
            name: string;
            edition: string;
        };
        plain: boolean;
        instant: boolean;
        helpLine: string | null;
        ownTools: string[];
        unread: readonly import("./unread.js").Unread[];
        chat: {
            id: string;
            hers: boolean;
            work: boolean;
            waiting: boolean;
            absent: "asleep" | "away" | null;
            presence: string;
        } | null;
    }>;
    'chat.read': import("./endpoint.js").Endpoint<{
        readonly chat: string;
    } & {}, void>;
    'chat.wake': import("./endpoint.js").Endpoint<{} & {}, void>;
    'chat.picture': import("./endpoint.js").Endpoint<{
        readonly album: "avatar" | "photos" | "stickers";
        readonly name: string;
    } & {}, {
        type: string;
        base64: string;
    } | null>;
    'page.character': import("./endpoint.js").Endpoint<{} & {}, {
        personas: import("../../persona/catalog.js").PersonaSummary[];
        prose: string;
    }>;
    'page.switch': import("./endpoint.js").Endpoint<{
        readonly to: string;
    } & {}, void>;
    'page.saveProse': import("./endpoint.js").Endpoint<{
        readonly prose: string;
        readonly was: string;
    } & {} & {
        readonly role: string;
    }, string>;
    'page.mayImport': import("./endpoint.js").Endpoint<{
        readonly bytes: number;
        readonly name: string;
    } & {}, void>;
    'page.import': import("./endpoint.js").Endpoint<{
        readonly base64: string;
        readonly name: string;
        readonly overwrite: boolean;
    } & {} & {
        readonly role: string;
    }, {
        imported: import("../../import.js").Imported;
        conflict?: undefined;
    } | {
        imported?: undefined;
        conflict: string;
    }>;
    'page.export': import("./endpoint.js").Endpoint<{} & {} & {
        readonly role: string;
    }, string>;
    'page.erase': import("./endpoint.js").Endpoint<{} & {} & {
        readonly role: string;
    }, void>;
    'page.emotions': import("./endpoint.js").Endpoint<{} & {}, import("../../engine/emotion/definitions.js").EmotionDefs>;
    'page.addAxis': import("./endpoint.js").Endpoint<{
        readonly axis: {
            readonly key: string;
        } & {
            readonly ceil?: number | undefined;
            readonly decay?: number | undefined;
            readonly floor?: number | undefined;
            readonly polarity?: "neg" | "neutral" | "pos" | undefined;
            readonly rate?: number | undefined;
            readonly remove?: boolean | undefined;
            readonly stages?: readonly string[] | undefined;
            readonly tag?: string | undefined;
            readonly tags?: readonly string[] | undefined;
            readonly value?: number | undefined;
            readonly zh?: string | undefined;
        };
    } & {} & {
        readonly role: string;
    }, import("../../engine/emotion/definitions.js").EmotionDefs>;
    'page.editAxis': import("./endpoint.js").Endpoint<{
        readonly axis: {
            readonly key: string;
        } & {
            readonly ceil?: number | undefined;
            readonly decay?: number | undefined;
            readonly floor?: number | undefined;
            readonly polarity?: "neg" | "neutral" | "pos" | undefined;
            readonly rate?: number | undefined;
            readonly remove?: boolean | undefined;
            readonly stages?: readonly string[] | undefined;
            readonly tag?: string | undefined;
            readonly tags?: readonly string[] | undefined;
            readonly value?: number | undefined;
            readonly zh?: string | undefined;
        };
    } & {} & {
        readonly role: string;
    }, import("../../engine/emotion/definitions.js").EmotionDefs>;
    'page.editEntry': import("./endpoint.js").Endpoint<{
        readonly part: "combos" | "events" | "links" | "rules";
    } & {
        readonly now?: object | undefined;
        readonly was?: object | undefined;
    } & {
        readonly role: string;
    }, import("../../engine/emotion/definitions.js").EmotionDefs>;
    'page.try': import("./endpoint.js").Endpoint<{
        readonly text: string;
    } & {}, {
        rules: readonly {
            pattern: string;
            deltas: readonly ({
                readonly axis: string;
                readonly delta: number;
            } & {})[];
        }[];
        moves: {
            axis: string;
            from: number;
            to: number;
        }[];
    }>;
    'page.memories': import("./endpoint.js").Endpoint<{
        readonly most: number;
        readonly query: string;
    } & {}, {
        query: string;
        entries: import("../../core.js").Entry[];
        more: boolean;
    }>;
    'page.remember': import("./endpoint.js").Endpoint<{
        readonly text: string;
    } & {} & {
        readonly role: string;
    }, {
        entry: import("../../core.js").Entry;
        replaced: string | null;
    }>;
    'page.revise': import("./endpoint.js").Endpoint<{
        readonly id: string;
    } & {
        readonly pinned?: boolean | undefined;
        readonly text?: string | undefined;
    } & {
        readonly role: string;
    }, import("../../core.js").Entry>;
    'page.forget': import("./endpoint.js").Endpoint<{
        readonly id: string;
    } & {} & {
        readonly role: string;
    }, import("../../core.js").Entry>;
    'page.profile': import("./endpoint.js").Endpoint<{} & {}, {} & {
        readonly birthday?: string | undefined;
        readonly gender?: "female" | "male" | "other" | undefined;
        readonly met?: string | undefined;
        readonly name?: string | undefined;
    }>;
    'page.setProfile': import("./endpoint.js").Endpoint<{
        readonly fields: Readonly<Record<string, string>>;
    } & {} & {
        readonly role: string;
    }, {} & {
        readonly birthday?: string | undefined;
        readonly gender?: "female" | "male" | "other" | undefined;
        readonly met?: string | undefined;
        readonly name?: string | undefined;
    }>;
    'page.now': import("./endpoint.js").Endpoint<{} & {}, {
        at: number;
        status: import("../../core.js").Status;
        day: {
            id: "afternoon" | "commute" | "evening" | "lunch" | "morning" | "nap" | "rush" | "sleep" | "sleepy" | "waking";
            doing: string;
            time: string;
            startsAt: number;
            endsAt: number;
        }[];
        emotions: {
            key: string;
            zh: string;
            polarity: "neg" | "neutral" | "pos";
            value: number;
        }[];
        history: readonly ({
            readonly base: number;
            readonly date: string;
            readonly dynamics: number;
            readonly emotions: Readonly<Record<string, number>>;
        } & {})[];
        why: string;
        problems: string[];
    }>;
    'page.settings': import("./endpoint.js").Endpoint<{} & {}, {
        settings: Record<"baseShareChance" | "channel" | "cycleDayStart" | "cycleLength" | "delivery" | "enableRoleAlias" | "helpLine" | "hotReload" | "mode" | "notices" | "offline" | "pace" | "proactive" | "quietHours" | "registerCommands" | "scope" | "seed" | "shiftHours" | "timeZone" | "userTimeZone", {
            value: string | number | boolean | null;
            overridden: boolean;
            beneath: string | number | boolean | null;
            configured: boolean;
        }>;
        stateDir: string;
    }>;
    'page.set': import("./endpoint.js").Endpoint<{
        readonly key: "baseShareChance" | "channel" | "cycleDayStart" | "cycleLength" | "delivery" | "enableRoleAlias" | "helpLine" | "hotReload" | "mode" | "notices" | "offline" | "pace" | "proactive" | "quietHours" | "registerCommands" | "scope" | "seed" | "shiftHours" | "timeZone" | "userTimeZone";
    } & {
        readonly value?: string | number | boolean | undefined;
    }, Record<"baseShareChance" | "channel" | "cycleDayStart" | "cycleLength" | "delivery" | "enableRoleAlias" | "helpLine" | "hotReload" | "mode" | "notices" | "offline" | "pace" | "proactive" | "quietHours" | "registerCommands" | "scope" | "seed" | "shiftHours" | "timeZone" | "userTimeZone", {
        value: string | number | boolean | null;
        overridden: boolean;
        beneath: string | number | boolean | null;
        configured: boolean;
    }>>;
    /** Lets the browser find out which of the host's two channels is in use. */
    ping: import("./endpoint.js").Endpoint<{} & {}, boolean>;
};
/** The browser half imports this as a type, so a call and its handler cannot drift apart. */
export type Api = typeof endpoints;
export declare function registerRpc(runtime: Runtime): void;
export {};
