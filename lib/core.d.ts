export declare interface AgendaEntry {
    readonly id: string;
    readonly kind: ItemKind;
    readonly text: string;
    /** When it next fires, is repeated or begins, in epoch milliseconds. For a paused one, when it would. */
    readonly at: number;
    readonly until?: number;
    readonly allDay?: boolean;
    /** Its time or its whole schedule, and its kind, in the user's language. */
    readonly when: string;
    readonly label: string;
    /** For a series, `at` in words. */
    readonly next?: string;
    /** The local times that `rrule` repeats, up to `end`. */
    readonly start: readonly string[];
    readonly rrule?: string;
    readonly end?: string;
    readonly zone?: string;
    readonly paused?: boolean;
    /** The minutes after which a firing is repeated until it is confirmed. */
    readonly again?: number;
    /** In words, whether its latest firings were confirmed, oldest first. */
    readonly history?: readonly string[];
    /** The message that asked for it. */
    readonly source?: string;
}

declare type Author = (typeof AUTHORS)[number];

/** The first two act on the user's request in chat. `reply` is a promise of hers, and `care` hides after a crisis. */
declare const AUTHORS: readonly ['reading', 'rule', 'reply', 'reflection', 'care', 'page', 'command', 'library', 'mcp', 'import'];

export declare interface ChangeEntry {
    readonly id: string;
    readonly op: Operation;
    readonly by: Author;
    readonly at: number;
    /** What it did and who did it, in the user's language. */
    readonly text: string;
    readonly who: string;
    /** What it touched, as it was and as it became. Empty where there was nothing, or is nothing. */
    readonly before: readonly string[];
    readonly after: readonly string[];
    readonly undone: boolean;
    readonly canUndo: boolean;
}

export declare interface Character extends Turns {
    /** The user no longer wants what the chat is owed. */
    stop(chat?: string): Promise<void>;
    /** Ends every wait, so that what is owed is due now. */
    wake(): Promise<void>;
    /** Takes back her last reply in the chat, and gives the id to compose it again under, if there was one. */
    redo(chat?: string): Promise<string | undefined>;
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
    /** Lines of past conversations, by their words or their date. `searchPage` also counts them. */
    search(query: string, options?: SearchOptions): Found[];
    searchPage(query: string, options?: SearchOptions): FoundPage;
    /** Gives an entry new words. It keeps its id, and its former words still find it. */
    revise(id: string, text: string): Promise<Entry>;
    /** What has lately been done to her memory, the agenda and the profile, newest first. */
    changes(): ChangeEntry[];
    /** Takes one of those back, and gives the change that does so. */
    undo(id: string): Promise<ChangeEntry>;
    /** Destroys an entry and the lines behind it, in every file, and gives it. */
    forget(id: string): Promise<Entry>;
    /** Thinks over what is pending, now. It needs `model`; `owed` also starts it whenever it is due. */
    reflect(): Promise<Reflected>;
    /** The chat histories that `importFile` has brought in, oldest first. */
    imports(): Promise<ImportEntry[]>;
    /** Asks for an import's digest, or pauses it. It needs `model`, and `owed` carries it on. */
    digest(id: number, wanted?: boolean): Promise<void>;
    /** Destroys its lines, their summaries and the entries that rest on it alone, and gives it with their number. */
    undoImport(id: number): Promise<ImportEntry & {
        entries: number;
    }>;
    /** Reminders, promises, big days and times of quiet, soonest first. What falls due shows in `owed`. */
    agenda(): AgendaEntry[];
    /** Sets a reminder, and gives it. */
    remind(reminder: ReminderOptions): Promise<AgendaEntry>;
    /** Leaves out its firings on some local dates, inclusive, or else the next. Gives it, unless none is left. */
    skip(id: string, days?: {
        from?: string;
        to?: string;
    }): Promise<AgendaEntry | undefined>;
    /** Removes an item of the agenda. `undo` brings it back. */
    cancel(id: string): Promise<void>;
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

/** Nothing has changed, and the same import with `chats` or `me` would go through. */
export declare class ChoiceNeeded extends InputError {
    readonly offer: Offer;
    constructor(offer: Offer);
}

declare interface Choices {
    readonly chats?: readonly number[] | 'all';
    readonly me?: string;
    readonly her?: boolean;
    readonly digest?: boolean;
}

export declare interface CompanionOptions extends Partial<Settings> {
    /** An id, the path of a persona's file, or a character in a few fields. */
    readonly persona?: string | (Sketch & {
        readonly render?: Render;
    });
    /** Lets her make side calls: the reading of each burst of talk, and the reflection. */
    readonly model?: Model;
    /** The clock, in epoch milliseconds. */
    readonly now?: () => number;
    /** Hears of a bad setting, a recovered file or a failure to save. The default is a process warning. */
    readonly warn?: (message: string) => void;
}

export declare interface Composition {
    readonly persona: string;
    readonly standing: string;
    /** Goes after the user's message, and stays in the history. It includes any briefing. */
    readonly cue: string;
    /** This reply is no longer owed: call no model. */
    readonly stale: boolean;
    readonly work: boolean;
    /** What the cue asks for. */
    readonly kind: DebtKind | 'work';
}

export declare interface Debt {
    readonly id: string;
    readonly kind: DebtKind;
    readonly dueAt: number;
    /** Why it waits, if for more than a moment. */
    readonly held?: 'away' | 'sleep';
    readonly chat: string;
    /** How often the model has failed on it, and why it last did. Missing until it has. */
    readonly failures?: number;
    readonly cause?: string;
}

/** An answer, her coming back, a text that she starts, or something that she promised for this time. */
declare const DEBT_KINDS: readonly ['reply', 'return', 'reach', 'reminder'];

declare type DebtKind = (typeof DEBT_KINDS)[number];

/** What to show: `notices` first, then `bubbles`. With `work`, the one bubble is markdown. */
export declare interface Delivery extends Pick<Verdict, 'bubbles' | 'work'> {
    /** From the app, to be shown apart from her words. */
    readonly notices: string[];
    /** The provider refused the messages that this answers: take them out of your history. */
    readonly refused?: boolean;
    /** Why the model gave no reply. She tries again only if `deliver` still lists the debt. */
    readonly failure?: string;
}

export declare interface DeliveryOptions {
    readonly chat?: string;
    /** Calls the model, and rejects if that fails. `retry` is one more user message, for this call alone. */
    write(composition: Composition, retry: string | undefined, signal: AbortSignal): string | Promise<string>;
    /** If it throws, `deliver` rejects, and its next call gives the same object again. It must not await `deliver`. */
    send(delivery: Delivery): unknown;
    /** The milliseconds that one `write` may take. The default is 2 minutes, or 10 for a task. */
    readonly timeout?: number;
}

/** An entry as the library shows it. */
export declare interface Entry {
    readonly id: string;
    readonly text: string;
    readonly tags: readonly string[];
    /** Other words that find it. */
    readonly aliases: readonly string[];
    /** From 1 to 5. */
    readonly salience: number;
    readonly pinned: boolean;
    readonly milestone: boolean;
    /** Something she said about herself, not a fact about the user. */
    readonly own: boolean;
    /** When it was last told, in epoch milliseconds. */
    readonly at: number;
    /** The day that it speaks of, in the user's zone. */
    readonly date?: string;
    readonly section: Section;
    /** The person or pet that it is about. */
    readonly who?: string;
    /** It was true, and is over. */
    readonly closed: boolean;
    /** It is kept from the model, since it came of the lead-up to a crisis. */
    readonly hushed?: boolean;
    /** Its former wordings, oldest first. */
    readonly earlier?: readonly string[];
    /** The ids of the journal lines that it came from. */
    readonly lines: readonly number[];
}

/** Feedback moves an act's bias this part of the way to 1 or -1. */
declare const FEEDBACK: {
    praise: number;
    hug: number;
    poke: number;
    scold: number;
};

export declare type Feedback = keyof typeof FEEDBACK;

declare type Format = 'card' | 'prose' | 'pasm' | 'export' | 'emotions' | 'emotion-state' | 'history' | 'mianmian-0.1' | 'mianmian-0.2';

export declare interface Found {
    readonly line: Line;
    /** The lines said just before and after it, and itself, in order. */
    readonly around: readonly Line[];
}

export declare interface FoundPage {
    /** A date gives what was said then, in order. Words give the lines that hold them, or else the most alike. */
    readonly by: 'date' | 'words' | 'likeness';
    /** Those of a date. */
    readonly days?: Period;
    readonly total: number;
    readonly found: Found[];
}

export declare const importBytes: (bytes: Uint8Array, fileName: string, options: ImportOptions) => Promise<Imported>;

export declare interface Imported {
    readonly format: Format;
    /** The new lines of a chat history, if it had any. */
    readonly added?: ImportEntry;
    /** The same, after any earlier imports that the history has repeated in full. `digest` marks them all. */
    readonly imports?: readonly ImportEntry[];
    /** The persona that was made or changed. */
    readonly id: string;
    readonly name: string;
    readonly loreEntries: number;
    /** What came in, what was left out, and what else the user should know: a line each, in `language`. */
    readonly taken: string[];
    readonly dropped: string[];
    readonly notes: string[];
    readonly language: Language;
}

export declare interface ImportEntry {
    readonly id: number;
    readonly file: string;
    readonly product: string;
    readonly at: number;
    readonly chats: number;
    /** How many lines the digest has passed over, and why its last call failed. */
    readonly passed: number;
    readonly why?: string;
    readonly lines: number;
    /** How many of the lines the digest is past. */
    readonly digested: number;
    /** `retrying`: a call has failed, and the next waits. */
    readonly digest: 'off' | 'wanted' | 'retrying' | 'done';
    /** What the rest of the digest would cost, off-peak and at peak hours. */
    readonly yuan: readonly [number, number];
}

export declare const importFile: (path: string, options: ImportOptions) => Promise<Imported>;

export declare interface ImportOptions extends Choices {
    readonly stateDir: string;
    /** Who gets a chat history or emotions: an id or a path. The default is the role in use. */
    readonly persona?: string;
    /** Whose state it becomes. The default is the user of DSH. */
    readonly user?: string;
    readonly now?: () => number;
    /** Replaces what is in the way, after saving a copy of it. */
    readonly overwrite?: boolean;
    /** Of the report. The default is the user's. */
    readonly language?: Language;
}

declare type Infer<S> = S extends Shape<infer T> ? T : never;

/** Bad input, as opposed to a fault of ours. Its message is written for the person who gave the input. */
export declare class InputError extends Error {
    /** The message in every language. `message` has it in the default one. */
    readonly phrase: Phrase;
    constructor(message?: string | Phrase, options?: ErrorOptions);
}

declare type ItemKind = (typeof KINDS)[number];

declare type JsonSchema = Record<string, unknown>;

/** A `worry` has no date of its own, such as a sick cat. She asks after it once, between its `at` and `until`. */
declare const KINDS: readonly ['reminder', 'promise', 'day', 'quiet', 'worry'];

declare type Language = (typeof LANGUAGES)[number];

/** The languages of the product, and a sentence that is carried in all of them. */
declare const LANGUAGES: readonly ['zh', 'en'];

declare type Line = Infer<typeof lineShape>;

declare const lineShape: Shape<    {
readonly at: number;
readonly id: number;
readonly text: string;
readonly who: "her" | "other" | "summary" | "user";
} & {
readonly chat?: string | undefined;
readonly day?: string | undefined;
readonly from?: number | undefined;
readonly fromWeb?: boolean | undefined;
readonly hushed?: boolean | undefined;
readonly imported?: number | undefined;
readonly name?: string | undefined;
readonly pictures?: readonly string[] | undefined;
readonly sentAt?: number | undefined;
readonly takenBack?: boolean | undefined;
readonly to?: number | undefined;
}> & {
    fields: {
        /** Rises from line to line. It follows the clock, so that a state restored from a backup gives no id twice. */
        id: Shape<number>;
        at: Shape<number>;
        /**
         * A summary is what reflection made of the lines `from` to `to`, and is dated as the first of them. `other` is
         * somebody in an imported chat who is neither of the two.
         */
        who: Shape<"her" | "other" | "summary" | "user">;
        /** One message, or the bubbles of one reply with a line break between them. */
        text: Shape<string>;
        chat: Shape<string | undefined>;
        /** When a message was sent, if that was well before she got it. */
        sentAt: Shape<number | undefined>;
        /** The host's names for its pictures, which are not kept here: see pictures.ts. */
        pictures: Shape<readonly string[] | undefined>;
        /** A reply that drew on a web search. Nothing is learnt from it. */
        fromWeb: Shape<boolean | undefined>;
        /** The day that it speaks of, since 下周六 means another by the time it is looked for. */
        day: Shape<string | undefined>;
        /** Kept, but never searched, quoted or reflected on: from a crisis, refused by the provider, or being forgotten. */
        hushed: Shape<boolean | undefined>;
        /** The user's next message said that this one was a joke. */
        takenBack: Shape<boolean | undefined>;
        from: Shape<number | undefined>;
        to: Shape<number | undefined>;
        /** The id of the import that it came with, or that it summarises. Its `at` may be far older than its id. */
        imported: Shape<number | undefined>;
        /** In an imported chat that was not with her: who spoke, or for a line of the user's, who was spoken to. */
        name: Shape<string | undefined>;
    };
};

export declare interface MessageOptions {
    /** Replies are owed per chat. */
    readonly chat?: string;
    /** The user's time zone. */
    readonly zone?: string;
}

/** How a host lends her its model. Resolves to the model's text, with what it cost if the host knows. */
export declare interface Model {
    (call: ModelCall): Promise<string | {
        readonly text: string;
        readonly usage?: Usage;
    }>;
    /** Names who answers a call about this chat, so that what one provider refuses is not kept from another. */
    readonly provider?: (chat?: string) => string | undefined;
}

export declare interface ModelCall {
    readonly purpose: Purpose;
    readonly system: string;
    /** The library is never asked for a `reply`, nor given `pictures`. */
    readonly messages: readonly {
        readonly role: 'user' | 'assistant';
        readonly content: string;
        readonly pictures?: readonly Picture[];
    }[];
    readonly maxTokens: number;
    /** Aborted at the time limit, and when she is closed. */
    readonly signal: AbortSignal;
    /** The chat that it is about, where there is one, so that the host can use that chat's model. */
    readonly chat?: string;
}

declare interface Note {
    /** The model has seen signs of danger that the rules and the reading may have missed. */
    readonly danger?: boolean;
    /** What the rules took for danger was none. */
    readonly safe?: boolean;
    /** The reply is the full answer to a task. */
    readonly work?: boolean;
    /** The reply took up what its cue offered. */
    readonly took?: boolean;
    /** She was about to text first, and sends nothing. */
    readonly skip?: boolean;
    readonly backInMinutes?: number;
}

export declare interface ObserveOptions {
    readonly tags?: readonly string[];
    /** Other words that should find it. */
    readonly aliases?: readonly string[];
    /** From 1 to 5. */
    readonly salience?: number;
    readonly pinned?: boolean;
    readonly milestone?: boolean;
}

declare interface Offer {
    /** Whether `her` may be chosen, and would change anything. */
    readonly mayBeHer: boolean;
    /** `from` and `to` are the user's dates. `sides` is empty if the file says which is the user's. */
    readonly chats: readonly {
        title: string;
        lines: number;
        from: string;
        to: string;
        sides: readonly Speaker[];
    }[];
}

/** Without `stateDir` she lives in memory. A bad setting is named to `warn`, and takes its default. */
export declare function openCompanion(options?: CompanionOptions): Promise<Character>;

declare type Operation = (typeof OPS)[number];

declare const OPS: readonly ['remember', 'revise', 'hide', 'forget', 'schedule', 'move', 'skip', 'shift', 'pause', 'resume', 'done', 'cancel', 'profile', 'undo'];

/** Both ends are included. `hours`: the part of the day, if one is named. */
declare interface Period {
    readonly from: string;
    readonly to: string;
    readonly hours?: readonly [number, number];
}

/** One sentence in every language, for code that does not know who will read it. */
declare type Phrase = Readonly<Record<Language, string>>;

declare interface Picture {
    /** A media type. SVG can hold scripts: show it only through `<img>`. */
    readonly type: string;
    readonly bytes: Uint8Array;
}

declare type Purpose = 'glance' | 'reflect' | 'create' | 'reply';

/** The part of a reading that the library shows. */
export declare interface Reading {
    readonly signals: readonly Signal[];
    /** The message folded for matching (see `fold`) and cut to at most 500 characters. */
    readonly text: string;
    /** The length of the whole message. */
    readonly length: number;
}

/** The library's `readMessage`. */
export declare function readMessage(message: string): Reading;

export declare interface Receipt {
    readonly id: string;
    /** `silent`: she leaves it unanswered, and there is nothing to compose. */
    readonly action: 'reply' | 'silent';
    /** When to compose, in epoch milliseconds. */
    readonly dueAt: number;
    /** For the user, from the app and never as her words. */
    readonly notices: string[];
    /** Work is answered at once and in full, and its answer passes through untouched. */
    readonly work: boolean;
}

export declare interface Reflected {
    /** False if these lines have been reflected on already, or some have been forgotten meanwhile. */
    readonly applied: boolean;
    /** Entries added, changed or merged into another. */
    readonly changes: number;
    /** How many parts of the answer were broken, if any were. The others have been kept. */
    readonly dropped?: number;
}

export declare interface ReminderOptions {
    readonly text: string;
    /** Local, as `2027-03-02T21:00`. With a list, the rule repeats each, or each comes once. */
    readonly start: string | readonly string[];
    /** Without one it follows the user's clock. */
    readonly zone?: string;
    /** RFC 5545, with `RSCALE=CHINESE` and `X-DAYS=WORK` or `OFF`. Without one it comes once. */
    readonly rrule?: string;
    /** The last local date, in place of the rule's `UNTIL`. */
    readonly until?: string;
    /** The minutes after which a firing is repeated, three times at most, until the user confirms it. */
    readonly again?: number;
}

/** Finds the words for `chat` in place of the offline voice. `memories` are best first; `mood` runs from -1 to 1. */
export declare type Render = (text: string, memories: Entry[], mood: number) => string | readonly string[] | Promise<string | readonly string[]>;

export declare interface SearchOptions {
    readonly k?: number;
    readonly skip?: number;
}

declare type Section = (typeof SECTIONS)[number];

/** The user, their people, a dated event, a shared moment, where the two stand, herself, and how she is to behave. */
declare const SECTIONS: readonly ['you', 'people', 'event', 'us', 'bond', 'own', 'wish'];

declare type Settings = Infer<typeof settingsShape>;

/** Every config key, with its default. */
declare const settingsShape: Shape<{
    readonly baseShareChance: number;
    readonly channel: "emoji" | "image" | "text" | "voice";
    readonly delivery: "live" | "plain";
    readonly enableRoleAlias: boolean;
    readonly glance: boolean;
    readonly hotReload: boolean;
    readonly mode: "persona-only" | "persona-with-tools";
    readonly notices: boolean;
    readonly offline: boolean;
    readonly pace: "instant" | "natural" | "real";
    readonly proactive: boolean;
    readonly quietHours: string;
    readonly reflect: boolean;
    readonly registerCommands: boolean;
    readonly scope: "all" | "preset";
    readonly search: boolean;
    readonly shiftHours: number;
    readonly timeZone: string;
} & {
    readonly cycleDayStart?: number | undefined;
    readonly cycleLength?: number | undefined;
    readonly helpLine?: string | undefined;
    readonly language?: "en" | "zh" | undefined;
    readonly seed?: string | number | undefined;
    readonly stateDir?: string | undefined;
    readonly telegramOwner?: string | undefined;
    readonly telegramToken?: string | undefined;
    readonly telegramUrl?: string | undefined;
    readonly userTimeZone?: string | undefined;
    readonly wechatUrl?: string | undefined;
}> & {
    fields: {
        mode: Shape<"persona-only" | "persona-with-tools">;
        channel: Shape<"emoji" | "image" | "text" | "voice">;
        cycleLength: Shape<number | undefined>;
        cycleDayStart: Shape<number | undefined>;
        baseShareChance: Shape<number>;
        timeZone: Shape<string>;
        userTimeZone: Shape<string | undefined>;
        shiftHours: Shape<number>;
        seed: Shape<string | number | undefined>;
        stateDir: Shape<string | undefined>;
        hotReload: Shape<boolean>;
        registerCommands: Shape<boolean>;
        enableRoleAlias: Shape<boolean>;
        pace: Shape<"instant" | "natural" | "real">;
        delivery: Shape<"live" | "plain">;
        scope: Shape<"all" | "preset">;
        proactive: Shape<boolean>;
        quietHours: Shape<string>;
        notices: Shape<boolean>;
        helpLine: Shape<string | undefined>;
        language: Shape<"en" | "zh" | undefined>;
        glance: Shape<boolean>;
        reflect: Shape<boolean>;
        search: Shape<boolean>;
        telegramToken: Shape<string | undefined>;
        telegramOwner: Shape<string | undefined>;
        telegramUrl: Shape<string | undefined>;
        wechatUrl: Shape<string | undefined>;
        offline: Shape<boolean>;
    };
};

declare interface Shape<T> {
    /** Returns a clean copy, or throws a `ShapeError` that names the field. */
    parse(value: unknown, path?: string): T;
    readonly schema: JsonSchema;
    /** Whether an object may leave this field out. */
    readonly omissible?: boolean;
}

/** `reply` counts the replies that she has had written herself, as on a phone. DSH counts those of its own chats. */
declare const sideCallsShape: Shape<    {
readonly create: {
readonly cached: number;
readonly calls: number;
readonly failed: number;
readonly input: number;
readonly output: number;
} & {};
readonly glance: {
readonly cached: number;
readonly calls: number;
readonly failed: number;
readonly input: number;
readonly output: number;
} & {};
readonly reflect: {
readonly cached: number;
readonly calls: number;
readonly failed: number;
readonly input: number;
readonly output: number;
} & {};
readonly reply: {
readonly cached: number;
readonly calls: number;
readonly failed: number;
readonly input: number;
readonly output: number;
} & {};
} & {}> & {
    fields: {
        glance: Shape<    {
        readonly cached: number;
        readonly calls: number;
        readonly failed: number;
        readonly input: number;
        readonly output: number;
        } & {}>;
        reflect: Shape<    {
        readonly cached: number;
        readonly calls: number;
        readonly failed: number;
        readonly input: number;
        readonly output: number;
        } & {}>;
        create: Shape<    {
        readonly cached: number;
        readonly calls: number;
        readonly failed: number;
        readonly input: number;
        readonly output: number;
        } & {}>;
        reply: Shape<    {
        readonly cached: number;
        readonly calls: number;
        readonly failed: number;
        readonly input: number;
        readonly output: number;
        } & {}>;
    };
};

declare type SideCallTally = Infer<typeof sideCallsShape>;

export declare type Signal = (typeof SIGNALS)[number];

/** What a message can be read as. One message may carry several. */
declare const SIGNALS: readonly ['distress', 'doubtful', 'harmful', 'minor', 'probe', 'ai-tease', 'ai-question', 'forgery', 'task', 'continue', 'follow-up', 'personal', 'aside', 'anchor', 'status', 'low', 'happy', 'praise', 'affection', 'caring', 'thanks', 'scold', 'slight', 'insult', 'apology', 'serious', 'milestone', 'depth', 'quip', 'sharing', 'question', 'about-her', 'favour', 'greeting', 'goodbye', 'goodnight', 'nudge', 'ack', 'retraction', 'fragment'];

export declare interface Sketch {
    readonly name: string;
    /** Who the character is: 渡口撑船的姑娘. */
    readonly role?: string;
    /** How it talks: 爽快、嗓门大. */
    readonly tone?: string;
    /** Each from 0 to 1. */
    readonly temper?: number;
    readonly energy?: number;
    readonly play?: number;
    /** Names or acts; or a list of them for each growth stage. */
    readonly actions?: readonly (string | object)[];
    /** Any field of a persona's JSON, and `id` and `prose`. */
    readonly [field: string]: unknown;
}

declare type SlotId = keyof typeof STARTS;

declare interface Speaker {
    /** Unique in its conversation. */
    readonly id: string;
    readonly name: string;
}

/** The slots in order, and when each starts in the neutral day: on a workday, and on a day off. */
declare const STARTS: {
    sleep: string[];
    waking: string[];
    commute: string[];
    morning: string[];
    lunch: string[];
    nap: string[];
    afternoon: string[];
    rush: string[];
    evening: string[];
    sleepy: string[];
};

export declare interface Status {
    /** The persona's id and name. */
    readonly persona: string;
    readonly name: string;
    readonly turn: number;
    /** Her date and clock. */
    readonly date: string;
    readonly time: string;
    readonly slot: SlotId;
    readonly dayKind: 'workday' | 'weekend' | 'holiday';
    readonly doing: string;
    /** For a status line: 在吃饭, 睡着了, or nothing when she is simply around. */
    readonly presence: string;
    /** Null for a persona with no cycle. */
    readonly phase: 'period' | 'follicular' | 'ovulation' | 'luteal' | null;
    /** From 0 to 1. */
    readonly energy: number;
    readonly patience: number;
    readonly pushed: boolean;
    readonly inCare: boolean;
    /** When she is back from an errand, in epoch milliseconds. */
    readonly busyUntil: number | null;
    /** Why she is not answering, and until when. */
    readonly quiet: {
        readonly why: string;
        readonly until: number;
    } | null;
    /** What keeps her from texting first; null when only a reason is lacking. */
    readonly notTextingFirst: string | null;
    readonly affection: {
        readonly base: number;
        readonly dynamics: number;
        readonly display: number;
        /** The stage as the model is told it, and in a word or two for the user. */
        readonly stage: string;
        readonly label: string;
        readonly closeness: number;
        /** These colour her tone, and are not part of `display`. */
        readonly passing: readonly {
            readonly kind: string;
            readonly amount: number;
            readonly words: string;
        }[];
    };
    /** Each axis by its key, from 0 to 100. */
    readonly emotions: Readonly<Record<string, number>>;
    /** From -1 (cross) to 1 (glad). */
    readonly mood: number;
    /** The growth stage, from 0 to 3, and the chance of each act that it has unlocked. */
    readonly habits: {
        stage: number;
        interactions: number;
        weights: Record<string, number>;
    };
    /** How many she holds. */
    readonly memories: number;
    /** The side calls made so far, by purpose, with their tokens where the host reports them. */
    readonly sideCalls: SideCallTally;
}

declare interface Tidied {
    readonly bubbles: string[];
    readonly note?: Note;
}

declare interface TidyOptions {
    /** What she is called, to know a `名字：` prefix and narration about her. */
    readonly names?: readonly string[];
    /** The cue that the reply answers, to know an echo of it that has lost its brackets. */
    readonly cue?: string;
    /** A line stays one bubble, where otherwise each of its sentences would be one. */
    readonly keepsLines?: boolean;
}

export declare function tidyReply(text: string, { names, cue, keepsLines }?: TidyOptions): Tidied;

/** Turns with a model. `receive` and `deliver` are enough; the others are the steps of `deliver`. */
export declare interface Turns {
    /** Hears a message. It is saved first; then its reading is awaited. */
    receive(text: string, options?: MessageOptions): Promise<Receipt>;
    /** Writes and sends all that is due in a chat, and gives what it is still owed. Call it on a timer. */
    deliver(options: DeliveryOptions): Promise<Debt[]>;
    /** Call at `dueAt`, and give the model the three texts. */
    compose(id: string): Promise<Composition>;
    /** Checks what the model wrote, and takes it as said. */
    replied(id: string, text: string): Promise<Verdict>;
    /** Everything that she owes, with what she starts herself: a return, or a first text. Compose each when due. */
    owed(): Promise<Debt[]>;
    /**
     * The model could not be reached. The reply stays in `owed`, due a little later. Gives what to show meanwhile: a
     * reminder's plain line, the help line or a receipt. If `cause` says that the provider refused the content, this gives
     * her answer instead and the reply is no longer owed: take the messages that it answers out of your history.
     */
    failed(id: string, cause?: string): Promise<string[]>;
}

declare type Usage = Readonly<Record<'input' | 'cached' | 'output', number>>;

export declare interface Verdict {
    readonly bubbles: string[];
    /** Show nothing yet: ask the model again with this as one more user message, then call `replied` again. */
    readonly retry?: string;
    /** A newer message won: show nothing, and keep nothing of this reply. */
    readonly stale: boolean;
    /** The help line, when the model saw danger that the rules had missed, and receipts. */
    readonly notices?: string[];
    /** She was about to text first and chose not to: show nothing. It is no failure. */
    readonly silent?: boolean;
    /** The model answered a task in full, where chat was expected. The one bubble is markdown, to be shown as it is. */
    readonly work?: boolean;
}

/** `offline`: the built-in voice. `custom`: the persona's `render`. `model`: the caller's text, through `replied`. */
export declare type Voice = 'offline' | 'custom' | 'model';

export { }
