export declare const chatEndpoints: {
    /** `chat` is the one that the page has open, and `looking` says that the user can see it. */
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
            /** She owes it a reply. */
            waiting: boolean;
            /** Why she is not reading her messages. */
            absent: "asleep" | "away" | null;
            /** In the persona's own words, such as 在吃饭. Nobody is asleep while answering. */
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
};
