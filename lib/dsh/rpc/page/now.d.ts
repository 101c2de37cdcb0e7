export declare const nowEndpoints: {
    'page.now': import("../endpoint.js").Endpoint<{} & {}, {
        at: number;
        status: import("../../../core.js").Status;
        day: {
            id: "afternoon" | "commute" | "evening" | "lunch" | "morning" | "nap" | "rush" | "sleep" | "sleepy" | "waking";
            doing: string;
            /** On her clock. */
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
        /** The cue of her last reply, less the mark that tells a real cue from a typed one. */
        why: string;
        problems: string[];
    }>;
};
