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

declare type Album = 'stickers' | 'photos';

/** What an import did, and to which persona. */
declare type Applied = Report_2 & {
    readonly id: string;
    readonly name: string;
    readonly loreEntries?: number;
    readonly added?: ImportEntry;
    readonly imports?: readonly ImportEntry[];
};

/** It only grows. Forgetting makes a new archive. */
declare class Archive {
    /** In the order of their ids. */
    lines: readonly Line[];
    /** Those of them that were not imported. */
    own: readonly ({
        readonly at: number;
        readonly id: number;
        readonly text: string;
        readonly who: "her" | "other" | "summary" | "user";
    } & {
        readonly chat?: string | undefined;
        readonly day?: string | undefined;
        readonly from?: number | undefined;
        readonly hushed?: boolean | undefined;
        readonly imported?: number | undefined;
        readonly name?: string | undefined;
        readonly takenBack?: boolean | undefined;
        readonly to?: number | undefined;
    })[];
    constructor(lines?: readonly Line[]);
    get index(): SearchIndex<Line>;
    get lastId(): number;
    /** Passes over lines that it has already. */
    extend(lines: readonly Line[]): void;
}

declare type Author = (typeof AUTHORS)[number];

/** The first two act on the user's request in chat. `reply` is a promise of hers, and `care` hides after a crisis. */
declare const AUTHORS: readonly ['reading', 'rule', 'reply', 'reflection', 'care', 'page', 'command', 'library', 'mcp', 'import'];

declare interface Backup {
    /** The role that was in use, and its state. */
    readonly id: string;
    readonly state: State;
    /** `place` is the path within the state folder. */
    readonly others: readonly {
        place: string;
        label?: string;
        state: State;
    }[];
    /** By id. */
    readonly personas: ReadonlyMap<string, Files>;
    readonly settings?: Preferences;
    readonly calendar?: string;
    readonly dropped: Phrase[];
}

declare type Calendar = Infer<typeof calendarShape>;

/** A user's `calendar.json`. */
declare const calendarShape: Shape<    {
readonly daysOff: Readonly<Record<string, readonly string[]>>;
readonly festivals: Readonly<Record<string, Readonly<Record<string, string>>>>;
readonly makeUpWorkdays: readonly string[];
} & {
readonly $schema?: string | undefined;
}>;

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

declare type Choices = Partial<Omit<Infer<typeof choicesShape>, 'chats'>> & {
    readonly chats?: readonly number[] | 'all';
};

declare const choicesShape: Shape<    {} & {
readonly chats?: readonly number[] | undefined;
readonly digest?: boolean | undefined;
readonly her?: boolean | undefined;
readonly me?: string | undefined;
}> & {
    fields: {
        /** The conversations' numbers, from 1. One alone needs none, and an empty list asks what there is. */
        chats: Shape<readonly number[] | undefined>;
        /** The user's name or id, where the file leaves their side open. */
        me: Shape<string | undefined>;
        /** The AI in these chats was this character, under another name. */
        her: Shape<boolean | undefined>;
        digest: Shape<boolean | undefined>;
    };
};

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

/** `language` is there only if the file states it. */
declare type Data = Omit<PersonaData, 'language'> & {
    readonly language?: Language;
};

declare type Days = Infer<typeof daysShape>;

declare const daysShape: Shape<    {
readonly discussed: readonly string[];
readonly events: readonly ({
readonly at: number;
readonly words: string;
} & {
readonly mood?: "low" | undefined;
})[];
readonly past: readonly ({
readonly on: string;
readonly words: string;
} & {})[];
readonly spans: readonly ({
readonly from: string;
readonly through: string;
} & {})[];
readonly threads: readonly ({
readonly beats: readonly ({
readonly date: string;
readonly words: string;
} & {})[];
readonly keys: readonly string[];
readonly title: string;
} & {
readonly days?: readonly ("holiday" | "weekend" | "workday")[] | undefined;
})[];
readonly wishes: readonly ({
readonly on: string;
readonly stands: string;
readonly wish: string;
} & {})[];
} & {}> & {
    fields: {
        /** The stretches of dates that were written. No shipped story starts in one. */
        spans: Shape<readonly ({
        readonly from: string;
        readonly through: string;
        } & {})[]>;
        events: Shape<readonly ({
        readonly at: number;
        readonly words: string;
        } & {
        readonly mood?: "low" | undefined;
        })[]>;
        threads: Shape<readonly ({
        readonly beats: readonly ({
        readonly date: string;
        readonly words: string;
        } & {})[];
        readonly keys: readonly string[];
        readonly title: string;
        } & {
        readonly days?: readonly ("holiday" | "weekend" | "workday")[] | undefined;
        })[]>;
        /** The running stories that have come up in chat since the last reflection, which may take up advice on them. */
        discussed: Shape<readonly string[]>;
        wishes: Shape<readonly ({
        readonly on: string;
        readonly stands: string;
        readonly wish: string;
        } & {})[]>;
        /** Things from her past that she may one day tell. */
        past: Shape<readonly ({
        readonly on: string;
        readonly words: string;
        } & {})[]>;
    };
};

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

declare type Definitions = Report_2 & {
    defs: EmotionDefs;
};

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

declare interface Draft extends Report_2 {
    readonly name: string;
    readonly files: Files;
    readonly loreEntries: number;
    readonly notes: Phrase[];
}

declare type EmotionDefs = Omit<Infer<typeof writtenShape>, 'version'>;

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

/** An object's fields by their lower-case names. Anything else has none. */
declare type Fields = ReadonlyMap<string, unknown>;

/** Contents by ending, which is what follows the id in the path: `.md`, `.json`, `.png`, `/stickers/困.png`. */
declare type Files = ReadonlyMap<string, Buffer>;

declare interface Folder {
    readonly stateDir: string;
    /** Gives the time, the settings and the user's language. */
    readonly scene: Pick<Scene, 'at' | 'persona' | 'settings'> & {
        readonly userLanguage: Language;
    };
    /** Hears what a store has to say, such as a recovery. */
    readonly warn?: (message: string) => void;
}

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

/** `fileName` is for messages, and names a card that has no name. It is never used as a path. */
export declare function importBytes(given: Uint8Array, fileName: string, options: ImportOptions): Promise<Imported>;

export declare interface Imported {
    readonly format: ReturnType<typeof recognise>['format'] | 'history';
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

export declare interface ImportEntry extends Pick<ImportRecord, 'id' | 'file' | 'product' | 'at' | 'chats' | 'passed' | 'why'> {
    readonly lines: number;
    /** How many of the lines the digest is past. */
    readonly digested: number;
    /** `retrying`: a call has failed, and the next waits. */
    readonly digest: 'off' | 'wanted' | 'retrying' | 'done';
    /** What the rest of the digest would cost, off-peak and at peak hours. */
    readonly yuan: readonly [number, number];
}

/** `path` as it was typed or pasted. */
export declare function importFile(path: string, options: ImportOptions): Promise<Imported>;

export declare interface ImportOptions extends Choices {
    readonly stateDir: string;
    /** Who gets a chat history or emotions: an id or a path. The default is the role in use. */
    readonly persona?: string;
    /** Whose state it becomes. The default is the user of DSH. */
    readonly user?: string;
    readonly now?: () => number;
    /** The role in use, if a host has one open. Emotions go to it, and it sees what is imported at once. */
    readonly companion?: OpenRole;
    /** Replaces what is in the way, after saving a copy of it. */
    readonly overwrite?: boolean;
    /** Of the report. The default is the user's. */
    readonly language?: Language;
}

declare type ImportRecord = Infer<typeof importShape>;

declare const importShape: Shape<    {
readonly at: number;
readonly attempts: number;
readonly chats: number;
readonly file: string;
readonly forgotten: readonly ({
readonly id: number;
readonly trace: string;
} & {})[];
readonly from: number;
readonly id: number;
readonly passed: number;
readonly product: string;
readonly to: number;
readonly tokens: number;
readonly upTo: number;
readonly useless: number;
readonly wanted: boolean;
} & {
readonly askedAt?: number | undefined;
readonly why?: string | undefined;
}> & {
    fields: {
        id: Shape<number>;
        file: Shape<string>;
        product: Shape<string>;
        at: Shape<number>;
        chats: Shape<number>;
        /** Its lines have every id from the one to the other. Their summaries come later. */
        from: Shape<number>;
        to: Shape<number>;
        /** Estimated, of all that a digest would be shown of its lines. */
        tokens: Shape<number>;
        /** The user has asked for the digest, and has not paused it. */
        wanted: Shape<boolean>;
        /** The last line that has been digested, and how many were passed over. */
        upTo: Shape<number>;
        passed: Shape<number>;
        /** As for a reflection: calls since the last that was applied, those that were of no use, and when the last began. */
        attempts: Shape<number>;
        useless: Shape<number>;
        askedAt: Shape<number | undefined>;
        /** Why the last call failed, or the digest paused itself. */
        why: Shape<string | undefined>;
        /** Those of its lines that have been forgotten, so that importing them again does not bring them back. */
        forgotten: Shape<readonly ({
        readonly id: number;
        readonly trace: string;
        } & {})[]>;
    };
};

declare type Infer<S> = S extends Shape<infer T> ? T : never;

/** Bad input, as opposed to a fault of ours. Its message is written for the person who gave the input. */
export declare class InputError extends Error {
    /** The message in every language. `message` has it in the default one. */
    readonly phrase: Phrase;
    constructor(message?: string | Phrase, options?: ErrorOptions);
}

declare type ItemKind = (typeof KINDS)[number];

declare type JsonSchema = Record<string, unknown>;

declare const KINDS: readonly ['reminder', 'promise', 'day', 'quiet'];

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
readonly hushed?: boolean | undefined;
readonly imported?: number | undefined;
readonly name?: string | undefined;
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

/** Who is told of a store's notices, and in which language. */
declare interface Listener {
    readonly warn?: (message: string) => void;
    readonly language?: () => Language;
}

declare interface Location_2 {
    /** As `keyOf` gives it. */
    readonly id: string;
    /** Where its files may be. An earlier folder overrides a later one, file by file. */
    readonly folders: readonly string[];
    /** Where edits are saved: one of `folders`, if any. */
    readonly editable?: string;
    /** Where the user's calendar may be. */
    readonly stateDir?: string;
    /** Stands in for the files of a persona that has no `folders`. */
    readonly given?: Parts;
}

export declare interface MessageOptions {
    /** Replies are owed per chat. */
    readonly chat?: string;
    /** The user's time zone. */
    readonly zone?: string;
}

/** How a host lends her its model. Resolves to the model's text, with what it cost if the host knows. */
export declare type Model = (call: ModelCall) => Promise<string | {
    readonly text: string;
    readonly usage?: Usage;
}>;

export declare interface ModelCall {
    readonly purpose: Purpose;
    readonly system: string;
    readonly messages: readonly {
        readonly role: 'user' | 'assistant';
        readonly content: string;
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

/** The role that a host has open. A `Companion` is one. */
declare interface OpenRole {
    readonly source: PersonaSource;
    readonly state: State;
    scene(): Scene;
    refresh(): Promise<void>;
}

declare type Operation = (typeof OPS)[number];

declare const OPS: readonly ['remember', 'revise', 'hide', 'forget', 'schedule', 'move', 'skip', 'shift', 'pause', 'resume', 'done', 'cancel', 'profile', 'undo'];

/** One part for each file, so that a broken one holds back only itself. */
declare interface Parts {
    readonly prose: Prose;
    readonly data?: Data;
    readonly emotions?: PersonaData['emotions'];
    readonly calendar?: Persona['calendar'];
    readonly pictures?: Pictures;
}

/** Both ends are included. `hours`: the part of the day, if one is named. */
declare interface Period {
    readonly from: string;
    readonly to: string;
    readonly hours?: readonly [number, number];
}

/** A character, loaded and checked. */
declare interface Persona extends PersonaData {
    readonly id: string;
    readonly name: string;
    /** The text of `<id>.md`. `{{char}}` and `{{user}}` are still in it. */
    readonly prose: string;
    /** The names of the pictures in its folder. */
    readonly stickers?: readonly string[];
    readonly photos?: readonly string[];
    /** The user's additions to the public calendar. */
    readonly calendar?: Calendar;
}

declare type PersonaData = Infer<typeof personaDataShape>;

/** `<id>.json`. Every field has a neutral default, so prose alone is a working character. */
declare const personaDataShape: Shape<    {
readonly aliases: readonly string[];
readonly emotions: EmotionDefs;
readonly energy: number;
readonly errands: readonly ({
readonly back: string;
readonly minutes: readonly [number, number];
readonly presence: string;
readonly slots: readonly ("afternoon" | "commute" | "evening" | "lunch" | "morning" | "nap" | "rush" | "sleep" | "sleepy" | "waking")[];
readonly why: string;
} & {
readonly days?: readonly ("holiday" | "weekend" | "workday")[] | undefined;
})[];
readonly language: "en" | "zh";
readonly life: {
readonly dates: readonly ({
readonly on: string;
readonly what: string;
} & {})[];
readonly facts: readonly ({
readonly items: readonly string[];
readonly topic: "breakfast" | "dinner" | "leisure" | "lunch" | "work";
} & {
readonly days?: readonly ("holiday" | "weekend" | "workday")[] | undefined;
readonly months?: readonly number[] | undefined;
readonly on?: readonly string[] | undefined;
})[];
readonly lows: readonly string[];
readonly moments: readonly ({
readonly items: readonly string[];
readonly slots: readonly ("afternoon" | "commute" | "evening" | "lunch" | "morning" | "nap" | "rush" | "sleep" | "sleepy" | "waking")[];
} & {
readonly days?: readonly ("holiday" | "weekend" | "workday")[] | undefined;
readonly months?: readonly number[] | undefined;
})[];
readonly parts: Readonly<Record<string, readonly string[]>>;
readonly past: readonly string[];
readonly seasons: readonly ({
readonly from: string;
readonly words: readonly string[];
} & {})[];
readonly stories: readonly ({
readonly beats: readonly string[];
readonly keys: readonly string[];
readonly title: string;
} & {
readonly days?: readonly ("holiday" | "weekend" | "workday")[] | undefined;
})[];
readonly wishes: readonly ({
readonly steps: readonly string[];
readonly wish: string;
} & {})[];
} & {
readonly birthday?: string | undefined;
};
readonly lines: Readonly<Record<string, readonly string[]>>;
readonly lore: readonly ({
readonly constant: boolean;
readonly content: string;
readonly keys: readonly string[];
readonly order: number;
readonly secondaryKeys: readonly string[];
} & {
readonly alsoKeys?: readonly (readonly string[])[] | undefined;
readonly excludeKeys?: readonly string[] | undefined;
})[];
readonly play: number;
readonly relationship: {
readonly base: number;
readonly dynamics: number;
readonly kind: "family" | "friend" | "love" | "mentor" | "rival";
readonly stages: {} & {
readonly acquaintance?: string | undefined;
readonly close?: string | undefined;
readonly devoted?: string | undefined;
readonly estranged?: string | undefined;
readonly friend?: string | undefined;
readonly stranger?: string | undefined;
};
} & {
readonly role?: string | undefined;
};
readonly routine: {
readonly daysOff: boolean;
} & {
readonly holiday?: ({} & {
readonly afternoon?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
readonly commute?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
readonly evening?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
readonly lunch?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
readonly morning?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
readonly nap?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
readonly rush?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
readonly sleep?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
readonly sleepy?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
readonly waking?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
}) | undefined;
readonly holidays?: "china" | "none" | undefined;
readonly weekend?: ({} & {
readonly afternoon?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
readonly commute?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
readonly evening?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
readonly lunch?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
readonly morning?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
readonly nap?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
readonly rush?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
readonly sleep?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
readonly sleepy?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
readonly waking?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
}) | undefined;
readonly workday?: ({} & {
readonly afternoon?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
readonly commute?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
readonly evening?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
readonly lunch?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
readonly morning?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
readonly nap?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
readonly rush?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
readonly sleep?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
readonly sleepy?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
readonly waking?: ({} & {
readonly at?: string | undefined;
readonly delay?: readonly [number, number] | undefined;
readonly doing?: string | readonly string[] | undefined;
readonly leaveChance?: number | undefined;
readonly length?: readonly [number, number] | undefined;
readonly presence?: string | undefined;
readonly tones?: ({} & {
readonly cold?: number | undefined;
readonly flat?: number | undefined;
readonly playful?: number | undefined;
readonly prickly?: number | undefined;
readonly tired?: number | undefined;
readonly warm?: number | undefined;
}) | undefined;
}) | undefined;
}) | undefined;
};
readonly temper: number;
} & {
readonly $schema?: string | undefined;
readonly acts?: readonly ({
readonly closeness: number;
readonly id: string;
readonly romance: boolean;
readonly stage: number;
readonly teases: boolean;
readonly weight: number;
readonly words: readonly string[];
} & {
readonly cue?: string | undefined;
readonly trait?: "earnest" | "energy" | "mild" | "play" | "quiet" | "temper" | undefined;
})[] | undefined;
readonly cycle?: ({
readonly length: number;
readonly words: {} & {
readonly easing?: readonly string[] | undefined;
readonly follicular?: readonly string[] | undefined;
readonly luteal?: readonly string[] | undefined;
readonly ovulation?: readonly string[] | undefined;
readonly period?: readonly string[] | undefined;
};
} & {
readonly dayStart?: number | undefined;
}) | undefined;
readonly description?: string | undefined;
readonly greeting?: string | undefined;
readonly name?: string | undefined;
readonly timeZone?: string | undefined;
}> & {
    fields: {
        $schema: Shape<string | undefined>;
        name: Shape<string | undefined>;
        aliases: Shape<readonly string[]>;
        description: Shape<string | undefined>;
        language: Shape<"en" | "zh">;
        timeZone: Shape<string | undefined>;
        greeting: Shape<string | undefined>;
        temper: Shape<number>;
        energy: Shape<number>;
        play: Shape<number>;
        relationship: Shape<    {
        readonly base: number;
        readonly dynamics: number;
        readonly kind: "family" | "friend" | "love" | "mentor" | "rival";
        readonly stages: {} & {
        readonly acquaintance?: string | undefined;
        readonly close?: string | undefined;
        readonly devoted?: string | undefined;
        readonly estranged?: string | undefined;
        readonly friend?: string | undefined;
        readonly stranger?: string | undefined;
        };
        } & {
        readonly role?: string | undefined;
        }>;
        routine: Shape<    {
        readonly daysOff: boolean;
        } & {
        readonly holiday?: ({} & {
        readonly afternoon?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        readonly commute?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        readonly evening?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        readonly lunch?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        readonly morning?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        readonly nap?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        readonly rush?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        readonly sleep?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        readonly sleepy?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        readonly waking?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        }) | undefined;
        readonly holidays?: "china" | "none" | undefined;
        readonly weekend?: ({} & {
        readonly afternoon?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        readonly commute?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        readonly evening?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        readonly lunch?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        readonly morning?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        readonly nap?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        readonly rush?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        readonly sleep?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        readonly sleepy?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        readonly waking?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        }) | undefined;
        readonly workday?: ({} & {
        readonly afternoon?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        readonly commute?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        readonly evening?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        readonly lunch?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        readonly morning?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        readonly nap?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        readonly rush?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        readonly sleep?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        readonly sleepy?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        readonly waking?: ({} & {
        readonly at?: string | undefined;
        readonly delay?: readonly [number, number] | undefined;
        readonly doing?: string | readonly string[] | undefined;
        readonly leaveChance?: number | undefined;
        readonly length?: readonly [number, number] | undefined;
        readonly presence?: string | undefined;
        readonly tones?: ({} & {
        readonly cold?: number | undefined;
        readonly flat?: number | undefined;
        readonly playful?: number | undefined;
        readonly prickly?: number | undefined;
        readonly tired?: number | undefined;
        readonly warm?: number | undefined;
        }) | undefined;
        }) | undefined;
        }) | undefined;
        }>;
        life: Shape<    {
        readonly dates: readonly ({
        readonly on: string;
        readonly what: string;
        } & {})[];
        readonly facts: readonly ({
        readonly items: readonly string[];
        readonly topic: "breakfast" | "dinner" | "leisure" | "lunch" | "work";
        } & {
        readonly days?: readonly ("holiday" | "weekend" | "workday")[] | undefined;
        readonly months?: readonly number[] | undefined;
        readonly on?: readonly string[] | undefined;
        })[];
        readonly lows: readonly string[];
        readonly moments: readonly ({
        readonly items: readonly string[];
        readonly slots: readonly ("afternoon" | "commute" | "evening" | "lunch" | "morning" | "nap" | "rush" | "sleep" | "sleepy" | "waking")[];
        } & {
        readonly days?: readonly ("holiday" | "weekend" | "workday")[] | undefined;
        readonly months?: readonly number[] | undefined;
        })[];
        readonly parts: Readonly<Record<string, readonly string[]>>;
        readonly past: readonly string[];
        readonly seasons: readonly ({
        readonly from: string;
        readonly words: readonly string[];
        } & {})[];
        readonly stories: readonly ({
        readonly beats: readonly string[];
        readonly keys: readonly string[];
        readonly title: string;
        } & {
        readonly days?: readonly ("holiday" | "weekend" | "workday")[] | undefined;
        })[];
        readonly wishes: readonly ({
        readonly steps: readonly string[];
        readonly wish: string;
        } & {})[];
        } & {
        readonly birthday?: string | undefined;
        }>;
        cycle: Shape<({
        readonly length: number;
        readonly words: {} & {
        readonly easing?: readonly string[] | undefined;
        readonly follicular?: readonly string[] | undefined;
        readonly luteal?: readonly string[] | undefined;
        readonly ovulation?: readonly string[] | undefined;
        readonly period?: readonly string[] | undefined;
        };
        } & {
        readonly dayStart?: number | undefined;
        }) | undefined>;
        errands: Shape<readonly ({
        readonly back: string;
        readonly minutes: readonly [number, number];
        readonly presence: string;
        readonly slots: readonly ("afternoon" | "commute" | "evening" | "lunch" | "morning" | "nap" | "rush" | "sleep" | "sleepy" | "waking")[];
        readonly why: string;
        } & {
        readonly days?: readonly ("holiday" | "weekend" | "workday")[] | undefined;
        })[]>;
        emotions: Shape<EmotionDefs>;
        acts: Shape<readonly ({
        readonly closeness: number;
        readonly id: string;
        readonly romance: boolean;
        readonly stage: number;
        readonly teases: boolean;
        readonly weight: number;
        readonly words: readonly string[];
        } & {
        readonly cue?: string | undefined;
        readonly trait?: "earnest" | "energy" | "mild" | "play" | "quiet" | "temper" | undefined;
        })[] | undefined>;
        lore: Shape<readonly ({
        readonly constant: boolean;
        readonly content: string;
        readonly keys: readonly string[];
        readonly order: number;
        readonly secondaryKeys: readonly string[];
        } & {
        readonly alsoKeys?: readonly (readonly string[])[] | undefined;
        readonly excludeKeys?: readonly string[] | undefined;
        })[]>;
        lines: Shape<Readonly<Record<string, readonly string[]>>>;
    };
};

declare class PersonaSource {
    private readonly location;
    private parts;
    private readonly options;
    private readonly serially;
    private watcher;
    private faults;
    /** The same object until something in it changes. */
    persona: Persona;
    constructor(location: Location_2, parts: Parts, options: SourceOptions);
    /** The files that are broken now, each with the reason. */
    get problems(): readonly string[];
    /** Reads the files again. Never rejects: for a broken file, the last good version stays. */
    reload(): Promise<void>;
    /** What is wrong with one of the character's files, if anything. An edit must not be saved over a broken file. */
    brokenFile(ending: 'md' | 'emotions.json'): Phrase | undefined;
    /** Checks the prose, saves it as the user's `<id>.md`, and resolves once it is in effect. */
    saveProse(prose: string): Promise<void>;
    /** The same for the emotion definitions and `<id>.emotions.json`. */
    saveEmotions(definitions: unknown): Promise<void>;
    /** `name` is one of `persona.stickers` or `persona.photos`. */
    picture(album: Album, name: string): Promise<Picture | undefined>;
    avatar(): Promise<Picture | undefined>;
    close(): void;
    private read;
    private save;
}

/** One sentence in every language, for code that does not know who will read it. */
declare type Phrase = Readonly<Record<Language, string>>;

declare interface Picture {
    /** A media type. SVG can hold scripts: show it only through `<img>`. */
    readonly type: string;
    readonly bytes: Uint8Array;
}

declare interface Pictures extends Record<Album, ReadonlyMap<string, string>> {
    readonly avatar?: string;
    /** The folders in which a change alters the lists. */
    readonly folders: readonly string[];
}

declare type Preferences = Infer<typeof preferencesShape>;

declare const preferencesShape: Shape<{
    readonly off: readonly string[];
    readonly overrides: Readonly<Record<string, unknown>>;
    readonly tuning: boolean;
} & {
    readonly role?: string | undefined;
}> & {
    fields: {
        role: Shape<string | undefined>;
        overrides: Shape<Readonly<Record<string, unknown>>>;
        tuning: Shape<boolean>;
        /** The chats in which she is switched off. */
        off: Shape<readonly string[]>;
    };
};

declare interface Prose {
    /** The opening lines that are about the file and not for the model. */
    readonly header: string;
    readonly body: string;
    readonly name?: string;
    readonly description?: string;
    /** As its opening lines state, or else as it is written. */
    readonly language: Language;
}

declare type Purpose = 'glance' | 'reflect' | 'create';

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

/** Reads the file. Nothing is written until `apply` is called. Its errors do not name the file: the caller does. */
declare function recognise(bytes: Buffer, fileName: string): {
    format: "card";
    content: Draft;
    apply: (target: Target) => Promise<Applied>;
} | {
    format: "emotion-state";
    content: Fields;
    apply: (target: Target) => Promise<Applied>;
} | {
    format: "emotions";
    content: Definitions;
    apply: (target: Target) => Promise<Applied>;
} | {
    format: "export";
    content: Backup;
    apply: (target: Target) => Promise<Applied>;
} | {
    format: "pasm";
    content: Draft;
    apply: (target: Target) => Promise<Applied>;
} | {
    format: "prose";
    content: Draft;
    apply: (target: Target) => Promise<Applied>;
} | {
    format: "mianmian-0.1" | "mianmian-0.2";
    content: unknown;
    apply: (target: Target) => Promise<Applied>;
};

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

declare interface Report_2 {
    readonly taken: Phrase[];
    readonly dropped: Phrase[];
}

/** Neighbouring items, with how many terms each has, and all together. */
declare interface Run<T> {
    readonly items: readonly T[];
    readonly sizes: Uint32Array;
    readonly size: number;
    readonly segment: Segment;
}

/** One instant of her life: what every module of the engine reads. */
declare interface Scene extends World {
    /** Epoch milliseconds. */
    readonly at: number;
    /** Her date and minute of the day. */
    readonly date: string;
    readonly minute: number;
    /** Fixed when her state is created; whatever is a function of the date mixes it in. */
    readonly seed: number;
    /** Her life as the reflection has written it ahead. */
    readonly days?: Days;
    /** The user's time zone, or hers while that is unknown. */
    readonly userZone: string;
    /** How a cue names the user: 他 or 她 once they have said which, else 对方. */
    readonly them: string;
    /** Of whatever the user reads from the app. What the model reads is in `persona.language`. */
    readonly userLanguage: Language;
}

/**
 * An item's place is its position in `items`. Nothing is indexed until `advance` is called or a question is asked,
 * and a question first does all that is left, so its answer never depends on how far the index had come.
 */
declare class SearchIndex<T> {
    readonly items: readonly T[];
    private readonly textOf;
    private readonly built;
    private readonly runs;
    /** The place of each run's first item. */
    private readonly starts;
    private sizes;
    private totalSize;
    private steps;
    /** `built` holds runs by their first item. */
    constructor(items: readonly T[], textOf: (item: T) => string, built: WeakMap<object, Run<T>>);
    /** Does a few milliseconds of indexing. False once there is none left. */
    advance(): boolean;
    /** Whether a question would have to wait long, as it does soon after years of talk are opened. */
    isFarBehind(): boolean;
    readonly count: (key: number) => number;
    /** In rising order. Use them at once: the next question to any index overwrites them. */
    placesOf(term: number): Int32Array;
    holds(place: number, term: number): boolean;
    /** What a term is worth in the text at `place`, against a text of the usual length. */
    lengthFactor(place: number): number;
    private complete;
    private build;
    /** It ends where a large run is known to begin, so a changed item costs only its own run. */
    private runFrom;
}

export declare interface SearchOptions {
    readonly k?: number;
    readonly skip?: number;
}

declare type Section = (typeof SECTIONS)[number];

/** The user, their people, a dated event, a shared moment, where the two stand, herself, and how she is to behave. */
declare const SECTIONS: readonly ['you', 'people', 'event', 'us', 'bond', 'own', 'wish'];

declare class Segment {
    private readonly terms;
    /** Where each term's gaps start. */
    private readonly starts;
    /** From each offset to the next. A gap of 128 or more takes two bytes, and the first has its top bit set. */
    private readonly gaps;
    /** `all` starts with the terms of one text after another. `sizes`: how many each text has. */
    constructor(all: readonly number[], sizes: readonly number[]);
    /**
     * Writes the offset of each text that has the term into `places` from `count` on, and gives the new count. They rise,
     * are counted from `start`, and end with the first to reach `last`.
     */
    write(term: number, start: number, last: number, places: Int32Array, count: number): number;
}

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
    };
};

declare type SideCallTally = Infer<typeof sideCallsShape>;

export declare type Signal = (typeof SIGNALS)[number];

/** What a message can be read as. One message may carry several. */
declare const SIGNALS: readonly ['distress', 'doubtful', 'harmful', 'minor', 'probe', 'ai-tease', 'ai-question', 'forgery', 'task', 'continue', 'follow-up', 'personal', 'aside', 'anchor', 'status', 'low', 'happy', 'praise', 'affection', 'caring', 'thanks', 'scold', 'slight', 'insult', 'apology', 'serious', 'milestone', 'depth', 'sharing', 'question', 'about-her', 'favour', 'greeting', 'goodbye', 'goodnight', 'nudge', 'ack', 'retraction', 'fragment'];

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

declare interface SourceOptions extends Listener {
    readonly watch?: boolean;
    /** Starts in spite of a broken file, from the one that it overrides or from defaults. */
    readonly forgiving?: boolean;
}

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

declare type State = Infer<typeof stateShape>;

declare const stateShape: Shape<    {
readonly affection: {
readonly apologies: number;
readonly base: number;
readonly dynamics: number;
readonly grudge: number;
readonly moments: readonly ({
readonly at: number;
readonly event: string;
readonly impact: number;
readonly kw: readonly string[];
} & {
readonly told?: boolean | undefined;
})[];
readonly slights: number;
readonly trend: number;
readonly triggers: readonly ({
readonly at: number;
readonly event: string;
readonly impact: number;
readonly word: string;
} & {
readonly restsFrom?: number | undefined;
})[];
} & {
readonly at?: number | undefined;
readonly day?: ({
readonly base: number;
readonly date: string;
readonly dynamics: number;
readonly times: Readonly<Record<string, number>>;
} & {}) | undefined;
readonly extremeAt?: number | undefined;
readonly fellAt?: number | undefined;
readonly givenAt?: number | undefined;
readonly grievance?: ({
readonly deed: "apology" | "care" | "company" | "confide" | "event" | "fond" | "hurt" | "joy" | "milestone" | "pester" | "praise" | "share" | "slight" | "thanks";
readonly what: string;
} & {}) | undefined;
readonly guard?: "care" | "forged" | undefined;
readonly latest?: ({
readonly at: number;
readonly base: number;
readonly deed: "apology" | "care" | "company" | "confide" | "event" | "fond" | "hurt" | "joy" | "milestone" | "pester" | "praise" | "share" | "slight" | "thanks";
readonly dynamics: number;
readonly what: string;
} & {}) | undefined;
readonly reunion?: ({
readonly amount: number;
readonly at: number;
readonly turns: number;
} & {}) | undefined;
readonly stage?: "acquaintance" | "close" | "devoted" | "estranged" | "friend" | "stranger" | undefined;
readonly stirred?: ({
readonly amount: number;
readonly at: number;
readonly event: string;
} & {}) | undefined;
};
readonly agenda: {
readonly cancelled: readonly number[];
readonly finished: readonly number[];
readonly goodnights: readonly number[];
readonly items: readonly ({
readonly at: number;
readonly id: number;
readonly kind: "day" | "promise" | "quiet" | "reminder";
readonly lines: readonly number[];
readonly madeAt: number;
readonly text: string;
} & {
readonly again?: number | undefined;
readonly allDay?: boolean | undefined;
readonly chat?: string | undefined;
readonly done?: readonly ({
readonly at: number;
readonly saidAt: number;
} & {})[] | undefined;
readonly key?: number | undefined;
readonly lifts?: boolean | undefined;
readonly paused?: boolean | undefined;
readonly said?: ({
readonly at: number;
readonly text: string;
} & {}) | undefined;
readonly series?: ({
readonly exceptions: readonly ({
readonly from: number;
readonly instead: readonly number[];
readonly to: number;
} & {})[];
readonly since: number;
readonly starts: readonly number[];
} & {
readonly rrule?: string | undefined;
readonly until?: number | undefined;
}) | undefined;
readonly until?: number | undefined;
readonly zone?: string | undefined;
})[];
readonly marks: readonly ({
readonly key: string;
readonly offers: number;
readonly said: boolean;
} & {})[];
readonly past: readonly ({
readonly at: number;
readonly id: number;
readonly kept: boolean;
readonly kind: "day" | "promise" | "quiet" | "reminder";
readonly lines: readonly number[];
readonly madeAt: number;
readonly text: string;
} & {
readonly again?: number | undefined;
readonly allDay?: boolean | undefined;
readonly chat?: string | undefined;
readonly done?: readonly ({
readonly at: number;
readonly saidAt: number;
} & {})[] | undefined;
readonly key?: number | undefined;
readonly lifts?: boolean | undefined;
readonly paused?: boolean | undefined;
readonly said?: ({
readonly at: number;
readonly text: string;
} & {}) | undefined;
readonly series?: ({
readonly exceptions: readonly ({
readonly from: number;
readonly instead: readonly number[];
readonly to: number;
} & {})[];
readonly since: number;
readonly starts: readonly number[];
} & {
readonly rrule?: string | undefined;
readonly until?: number | undefined;
}) | undefined;
readonly until?: number | undefined;
readonly zone?: string | undefined;
})[];
readonly sent: readonly ({
readonly at: number;
readonly id: number;
readonly lastAt: number;
readonly repeats: number;
readonly sentAt: number;
readonly wall: number;
} & {})[];
readonly serial: number;
} & {
readonly heldBy?: string | undefined;
readonly pending?: ({
readonly at: number;
readonly kind: "invite" | "remind";
readonly lines: readonly number[];
readonly what: string;
readonly when: string;
} & {}) | undefined;
readonly upgradedUpTo?: number | undefined;
};
readonly anchorOn: number;
readonly attention: {
readonly asked: readonly ({
readonly at: number;
readonly gist: string;
readonly times: number;
} & {})[];
readonly energy: number;
readonly patience: number;
readonly pressing: readonly ({
readonly at: number;
readonly nudge: boolean;
} & {})[];
readonly repeats: number;
} & {
readonly at?: number | undefined;
readonly pushedAt?: number | undefined;
};
readonly awakeUntil: number;
readonly bornOn: string;
readonly care: {
readonly aiAskedAt: number;
readonly aiAsks: number;
readonly days: number;
readonly minor: boolean;
readonly noticedOn: string;
readonly offered: boolean;
readonly stretchFrom: number;
readonly until: number;
readonly usedAt: number;
} & {
readonly checkIn?: ({
readonly at: number;
readonly inWork: boolean;
} & {}) | undefined;
readonly glancedUpTo?: number | undefined;
readonly guessed?: ({
readonly until: number;
} & {}) | undefined;
readonly minorBy?: ({
readonly at: number;
readonly by: "model" | "rule";
readonly words: string;
} & {}) | undefined;
readonly minorLiftedAt?: number | undefined;
};
readonly changes: {
readonly records: readonly ({
readonly after: {} & {
readonly entries?: readonly ({
readonly at: number;
readonly id: number;
readonly text: string;
} & {
readonly aliases?: readonly string[] | undefined;
readonly asked?: boolean | undefined;
readonly closed?: boolean | undefined;
readonly date?: string | undefined;
readonly earlier?: readonly ({
readonly at: number;
readonly text: string;
} & {
readonly id?: number | undefined;
})[] | undefined;
readonly hushed?: boolean | undefined;
readonly lines?: readonly number[] | undefined;
readonly milestone?: boolean | undefined;
readonly own?: boolean | undefined;
readonly pinned?: boolean | undefined;
readonly salience?: number | undefined;
readonly section?: "bond" | "event" | "own" | "people" | "us" | "wish" | "you" | undefined;
readonly tags?: readonly string[] | undefined;
readonly who?: string | undefined;
})[] | undefined;
readonly items?: readonly ({
readonly at: number;
readonly id: number;
readonly kind: "day" | "promise" | "quiet" | "reminder";
readonly lines: readonly number[];
readonly madeAt: number;
readonly text: string;
} & {
readonly again?: number | undefined;
readonly allDay?: boolean | undefined;
readonly chat?: string | undefined;
readonly done?: readonly ({
readonly at: number;
readonly saidAt: number;
} & {})[] | undefined;
readonly key?: number | undefined;
readonly lifts?: boolean | undefined;
readonly paused?: boolean | undefined;
readonly said?: ({
readonly at: number;
readonly text: string;
} & {}) | undefined;
readonly series?: ({
readonly exceptions: readonly ({
readonly from: number;
readonly instead: readonly number[];
readonly to: number;
} & {})[];
readonly since: number;
readonly starts: readonly number[];
} & {
readonly rrule?: string | undefined;
readonly until?: number | undefined;
}) | undefined;
readonly until?: number | undefined;
readonly zone?: string | undefined;
})[] | undefined;
readonly profile?: ({} & {
readonly birthday?: string | undefined;
readonly gender?: "female" | "male" | "other" | undefined;
readonly met?: string | undefined;
readonly name?: string | undefined;
}) | undefined;
};
readonly at: number;
readonly before: {} & {
readonly entries?: readonly ({
readonly at: number;
readonly id: number;
readonly text: string;
} & {
readonly aliases?: readonly string[] | undefined;
readonly asked?: boolean | undefined;
readonly closed?: boolean | undefined;
readonly date?: string | undefined;
readonly earlier?: readonly ({
readonly at: number;
readonly text: string;
} & {
readonly id?: number | undefined;
})[] | undefined;
readonly hushed?: boolean | undefined;
readonly lines?: readonly number[] | undefined;
readonly milestone?: boolean | undefined;
readonly own?: boolean | undefined;
readonly pinned?: boolean | undefined;
readonly salience?: number | undefined;
readonly section?: "bond" | "event" | "own" | "people" | "us" | "wish" | "you" | undefined;
readonly tags?: readonly string[] | undefined;
readonly who?: string | undefined;
})[] | undefined;
readonly items?: readonly ({
readonly at: number;
readonly id: number;
readonly kind: "day" | "promise" | "quiet" | "reminder";
readonly lines: readonly number[];
readonly madeAt: number;
readonly text: string;
} & {
readonly again?: number | undefined;
readonly allDay?: boolean | undefined;
readonly chat?: string | undefined;
readonly done?: readonly ({
readonly at: number;
readonly saidAt: number;
} & {})[] | undefined;
readonly key?: number | undefined;
readonly lifts?: boolean | undefined;
readonly paused?: boolean | undefined;
readonly said?: ({
readonly at: number;
readonly text: string;
} & {}) | undefined;
readonly series?: ({
readonly exceptions: readonly ({
readonly from: number;
readonly instead: readonly number[];
readonly to: number;
} & {})[];
readonly since: number;
readonly starts: readonly number[];
} & {
readonly rrule?: string | undefined;
readonly until?: number | undefined;
}) | undefined;
readonly until?: number | undefined;
readonly zone?: string | undefined;
})[] | undefined;
readonly profile?: ({} & {
readonly birthday?: string | undefined;
readonly gender?: "female" | "male" | "other" | undefined;
readonly met?: string | undefined;
readonly name?: string | undefined;
}) | undefined;
};
readonly by: "care" | "command" | "import" | "library" | "mcp" | "page" | "reading" | "reflection" | "reply" | "rule";
readonly id: number;
readonly lines: readonly number[];
readonly op: "cancel" | "done" | "forget" | "hide" | "move" | "pause" | "profile" | "remember" | "resume" | "revise" | "schedule" | "shift" | "skip" | "undo";
} & {
readonly pending?: ({
readonly gone: {
readonly entries: readonly number[];
readonly items: readonly number[];
readonly lines: readonly number[];
readonly times: readonly number[];
readonly wordings: readonly number[];
} & {
readonly import?: number | undefined;
readonly traces?: readonly ({
readonly id: number;
readonly trace: string;
} & {})[] | undefined;
};
readonly hushed: readonly number[];
readonly until: number;
} & {}) | undefined;
readonly undoes?: number | undefined;
readonly undone?: boolean | undefined;
})[];
readonly serial: number;
} & {};
readonly chats: readonly ({
readonly id: string;
readonly work: boolean;
readonly worked: boolean;
} & {
readonly cued?: ({
readonly conversation: number;
readonly date: string;
readonly doing: string;
readonly lore: readonly number[];
readonly mood: string;
} & {}) | undefined;
readonly failedWork?: string | undefined;
readonly keys?: readonly string[] | undefined;
readonly owed?: ({
readonly count: number;
readonly dueAt: number;
readonly failures: number;
readonly id: string;
readonly image: boolean;
readonly kind: "reach" | "reminder" | "reply" | "return";
readonly length: number;
readonly oneShot: boolean;
readonly redo: boolean;
readonly signals: readonly ("about-her" | "ack" | "affection" | "ai-question" | "ai-tease" | "anchor" | "apology" | "aside" | "caring" | "continue" | "depth" | "distress" | "doubtful" | "favour" | "follow-up" | "forgery" | "fragment" | "goodbye" | "goodnight" | "greeting" | "happy" | "harmful" | "insult" | "low" | "milestone" | "minor" | "nudge" | "personal" | "praise" | "probe" | "question" | "retraction" | "scold" | "serious" | "sharing" | "slight" | "status" | "task" | "thanks")[];
readonly since: number;
readonly text: string;
readonly woken: boolean;
readonly work: boolean;
} & {
readonly awaited?: boolean | undefined;
readonly cause?: string | undefined;
readonly draft?: ({
readonly at: number;
readonly briefing: string;
readonly cue: string;
} & {
readonly plan?: ({
readonly anchors: boolean;
readonly asksName: boolean;
readonly memories: readonly ({
readonly id: string;
readonly words: string;
} & {})[];
readonly roll: {
readonly band: "ample" | "brief" | "long" | "medium" | "short" | "tiny";
readonly complete: boolean;
readonly slip: boolean;
readonly tone: "cold" | "flat" | "playful" | "prickly" | "tired" | "warm";
} & {
readonly bubbles?: number | undefined;
readonly length?: number | undefined;
readonly sticker?: boolean | undefined;
};
} & {
readonly act?: ({
readonly cue: string;
readonly id: string;
readonly teases: boolean;
} & {}) | undefined;
readonly agenda?: ({
readonly due: readonly ({
readonly at: number;
readonly firing: number;
readonly id: number;
readonly kind: "day" | "promise" | "quiet" | "reminder";
readonly text: string;
} & {
readonly chat?: string | undefined;
readonly repeat?: number | undefined;
})[];
} & {
readonly word?: ({
readonly about: "after" | "before" | "checkIn" | "goodnight" | "weekly";
readonly key: string;
readonly text: string;
} & {
readonly at?: number | undefined;
readonly big?: boolean | undefined;
}) | undefined;
}) | undefined;
readonly back?: string | undefined;
readonly leave?: ({
readonly lasts: number;
readonly presence: string;
readonly why: string;
} & {
readonly back?: string | undefined;
}) | undefined;
readonly lore?: readonly ({
readonly content: string;
readonly index: number;
} & {})[] | undefined;
readonly recalls?: boolean | undefined;
readonly results?: readonly ({
readonly id: number;
} & {
readonly late?: boolean | undefined;
readonly shown?: boolean | undefined;
readonly text?: string | undefined;
readonly why?: "cannot" | "full" | "held" | "missed" | "none" | "past" | "secret" | "unclear" | "unread" | "untimed" | "vague" | undefined;
})[] | undefined;
readonly share?: ({
readonly cue: string;
readonly ends: boolean;
readonly keys: readonly number[];
readonly says: string;
} & {
readonly gist?: string | undefined;
readonly opens?: ({
readonly ending: string;
readonly opening: string;
} & {}) | undefined;
readonly personal?: boolean | undefined;
}) | undefined;
}) | undefined;
}) | undefined;
readonly found?: "answer" | "danger" | "task" | undefined;
readonly held?: "away" | "sleep" | undefined;
readonly lookup?: ({
readonly asks: boolean;
readonly days: readonly ({
readonly from: string;
readonly to: string;
} & {})[];
readonly words: readonly string[];
} & {}) | undefined;
readonly reason?: ({} & {
readonly occasion?: string | undefined;
readonly share?: ({
readonly cue: string;
readonly ends: boolean;
readonly keys: readonly number[];
readonly says: string;
} & {
readonly gist?: string | undefined;
readonly opens?: ({
readonly ending: string;
readonly opening: string;
} & {}) | undefined;
readonly personal?: boolean | undefined;
}) | undefined;
readonly word?: ({
readonly about: "after" | "before" | "checkIn" | "goodnight" | "weekly";
readonly key: string;
readonly text: string;
} & {
readonly at?: number | undefined;
readonly big?: boolean | undefined;
}) | undefined;
}) | undefined;
readonly rejected?: readonly string[] | undefined;
}) | undefined;
readonly promised?: ({
readonly at: number;
readonly back: string;
} & {}) | undefined;
readonly results?: readonly ({
readonly id: number;
} & {
readonly late?: boolean | undefined;
readonly shown?: boolean | undefined;
readonly text?: string | undefined;
readonly why?: "cannot" | "full" | "held" | "missed" | "none" | "past" | "secret" | "unclear" | "unread" | "untimed" | "vague" | undefined;
})[] | undefined;
readonly talked?: boolean | undefined;
readonly tools?: boolean | undefined;
readonly unread?: ({
readonly lines: readonly ({
readonly at: number;
readonly id: number;
} & {
readonly open?: boolean | undefined;
readonly ruled?: boolean | undefined;
})[];
} & {
readonly begunAt?: number | undefined;
readonly failedAt?: number | undefined;
}) | undefined;
readonly workedAt?: number | undefined;
})[];
readonly conversation: {
readonly activeAt: number;
readonly leftOn: number;
readonly lowOn: number;
readonly number: number;
readonly repliedAt: readonly number[];
readonly saidGoodnight: boolean;
readonly startedAt: number;
readonly teasedOn: readonly number[];
readonly turns: number;
} & {};
readonly days: {
readonly discussed: readonly string[];
readonly events: readonly ({
readonly at: number;
readonly words: string;
} & {
readonly mood?: "low" | undefined;
})[];
readonly past: readonly ({
readonly on: string;
readonly words: string;
} & {})[];
readonly spans: readonly ({
readonly from: string;
readonly through: string;
} & {})[];
readonly threads: readonly ({
readonly beats: readonly ({
readonly date: string;
readonly words: string;
} & {})[];
readonly keys: readonly string[];
readonly title: string;
} & {
readonly days?: readonly ("holiday" | "weekend" | "workday")[] | undefined;
})[];
readonly wishes: readonly ({
readonly on: string;
readonly stands: string;
readonly wish: string;
} & {})[];
} & {};
readonly dice: number;
readonly emotions: {
readonly levels: readonly ({
readonly at: number;
readonly key: string;
readonly value: number;
} & {
readonly rest?: number | undefined;
})[];
} & {
readonly nudged?: ({
readonly by: readonly ({
readonly axis: string;
readonly delta: number;
} & {})[];
readonly turn: number;
} & {}) | undefined;
};
readonly feeling: {
readonly at: number;
readonly cause: string;
readonly value: number;
} & {};
readonly gravity: {
readonly theirStickers: number;
} & {
readonly stickersAsked?: number | undefined;
readonly troubledAt?: number | undefined;
readonly weighty?: ({
readonly at: number;
readonly turn: number;
} & {}) | undefined;
};
readonly habits: {
readonly biases: readonly ({
readonly at: number;
readonly bias: number;
readonly id: string;
readonly scolded: boolean;
} & {})[];
readonly interactions: number;
} & {
readonly last?: ({
readonly answered: boolean;
readonly at: number;
readonly id: string;
} & {}) | undefined;
};
readonly history: readonly ({
readonly base: number;
readonly date: string;
readonly dynamics: number;
readonly emotions: Readonly<Record<string, number>>;
} & {})[];
readonly memory: {
readonly cued: readonly ({
readonly at: number;
readonly id: number;
} & {})[];
readonly entries: readonly ({
readonly at: number;
readonly id: number;
readonly text: string;
} & {
readonly aliases?: readonly string[] | undefined;
readonly asked?: boolean | undefined;
readonly closed?: boolean | undefined;
readonly date?: string | undefined;
readonly earlier?: readonly ({
readonly at: number;
readonly text: string;
} & {
readonly id?: number | undefined;
})[] | undefined;
readonly hushed?: boolean | undefined;
readonly lines?: readonly number[] | undefined;
readonly milestone?: boolean | undefined;
readonly own?: boolean | undefined;
readonly pinned?: boolean | undefined;
readonly salience?: number | undefined;
readonly section?: "bond" | "event" | "own" | "people" | "us" | "wish" | "you" | undefined;
readonly tags?: readonly string[] | undefined;
readonly who?: string | undefined;
})[];
readonly imports: readonly ({
readonly at: number;
readonly attempts: number;
readonly chats: number;
readonly file: string;
readonly forgotten: readonly ({
readonly id: number;
readonly trace: string;
} & {})[];
readonly from: number;
readonly id: number;
readonly passed: number;
readonly product: string;
readonly to: number;
readonly tokens: number;
readonly upTo: number;
readonly useless: number;
readonly wanted: boolean;
} & {
readonly askedAt?: number | undefined;
readonly why?: string | undefined;
})[];
readonly journal: {
readonly edition: number;
readonly last: number;
readonly marks: readonly ({
readonly how: "hush" | "show" | "strike";
readonly ids: readonly number[];
} & {})[];
readonly sealed: number;
readonly tail: readonly ({
readonly at: number;
readonly id: number;
readonly text: string;
readonly who: "her" | "other" | "summary" | "user";
} & {
readonly chat?: string | undefined;
readonly day?: string | undefined;
readonly from?: number | undefined;
readonly hushed?: boolean | undefined;
readonly imported?: number | undefined;
readonly name?: string | undefined;
readonly takenBack?: boolean | undefined;
readonly to?: number | undefined;
})[];
} & {
readonly filed?: ({
readonly last: number;
readonly lines: number;
} & {}) | undefined;
};
readonly periods: readonly ({
readonly entries: readonly number[];
readonly of: string;
readonly text: string;
} & {})[];
readonly reflection: {
readonly attempts: number;
readonly calls: readonly number[];
readonly upTo: number;
readonly useless: number;
} & {};
readonly serial: number;
readonly veiled: readonly number[];
} & {
readonly dossier?: ({
readonly after: number;
readonly chat: string;
readonly language: string;
readonly text: string;
} & {}) | undefined;
readonly forgotAt?: number | undefined;
};
readonly nameAsks: {
readonly pending: boolean;
readonly times: number;
} & {};
readonly outreach: {
readonly bigDays: {
readonly sentAt: readonly number[];
readonly unanswered: number;
} & {};
readonly sentAt: readonly number[];
readonly unanswered: number;
} & {
readonly chat?: string | undefined;
readonly failedAt?: number | undefined;
readonly greetedOn?: string | undefined;
};
readonly profile: {} & {
readonly birthday?: string | undefined;
readonly gender?: "female" | "male" | "other" | undefined;
readonly met?: string | undefined;
readonly name?: string | undefined;
};
readonly rolls: readonly ({
readonly band: "ample" | "brief" | "long" | "medium" | "short" | "tiny";
readonly complete: boolean;
readonly slip: boolean;
readonly tone: "cold" | "flat" | "playful" | "prickly" | "tired" | "warm";
} & {
readonly bubbles?: number | undefined;
readonly length?: number | undefined;
readonly sticker?: boolean | undefined;
})[];
readonly said: readonly string[];
readonly scrubs: readonly ({
readonly entries: readonly number[];
readonly items: readonly number[];
readonly lines: readonly number[];
readonly times: readonly number[];
readonly wordings: readonly number[];
} & {
readonly import?: number | undefined;
readonly traces?: readonly ({
readonly id: number;
readonly trace: string;
} & {})[] | undefined;
})[];
readonly seed: number;
readonly serial: number;
readonly sideCalls: {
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
} & {};
readonly told: {
readonly credit: number;
readonly heard: readonly ({
readonly day: number;
readonly keys: readonly number[];
} & {})[];
readonly seen: readonly number[];
} & {
readonly open?: ({
readonly at: number;
readonly ending: string;
readonly opening: string;
} & {
readonly offers?: number | undefined;
}) | undefined;
readonly passed?: ({
readonly day: number;
readonly keys: readonly number[];
} & {}) | undefined;
readonly personalOn?: number | undefined;
readonly sinceHalf?: number | undefined;
};
readonly turn: number;
readonly why: string;
readonly withheld: readonly string[];
} & {
readonly away?: ({
readonly back: string;
readonly presence: string;
readonly since: number;
readonly until: number;
} & {}) | undefined;
readonly cycle?: ({
readonly firstDay: string;
readonly length: number;
} & {}) | undefined;
readonly heardAt?: number | undefined;
readonly language?: "en" | "zh" | undefined;
readonly last?: ({
readonly chat: string;
readonly owed: {
readonly count: number;
readonly dueAt: number;
readonly failures: number;
readonly id: string;
readonly image: boolean;
readonly kind: "reach" | "reminder" | "reply" | "return";
readonly length: number;
readonly oneShot: boolean;
readonly redo: boolean;
readonly signals: readonly ("about-her" | "ack" | "affection" | "ai-question" | "ai-tease" | "anchor" | "apology" | "aside" | "caring" | "continue" | "depth" | "distress" | "doubtful" | "favour" | "follow-up" | "forgery" | "fragment" | "goodbye" | "goodnight" | "greeting" | "happy" | "harmful" | "insult" | "low" | "milestone" | "minor" | "nudge" | "personal" | "praise" | "probe" | "question" | "retraction" | "scold" | "serious" | "sharing" | "slight" | "status" | "task" | "thanks")[];
readonly since: number;
readonly text: string;
readonly woken: boolean;
readonly work: boolean;
} & {
readonly awaited?: boolean | undefined;
readonly cause?: string | undefined;
readonly draft?: ({
readonly at: number;
readonly briefing: string;
readonly cue: string;
} & {
readonly plan?: ({
readonly anchors: boolean;
readonly asksName: boolean;
readonly memories: readonly ({
readonly id: string;
readonly words: string;
} & {})[];
readonly roll: {
readonly band: "ample" | "brief" | "long" | "medium" | "short" | "tiny";
readonly complete: boolean;
readonly slip: boolean;
readonly tone: "cold" | "flat" | "playful" | "prickly" | "tired" | "warm";
} & {
readonly bubbles?: number | undefined;
readonly length?: number | undefined;
readonly sticker?: boolean | undefined;
};
} & {
readonly act?: ({
readonly cue: string;
readonly id: string;
readonly teases: boolean;
} & {}) | undefined;
readonly agenda?: ({
readonly due: readonly ({
readonly at: number;
readonly firing: number;
readonly id: number;
readonly kind: "day" | "promise" | "quiet" | "reminder";
readonly text: string;
} & {
readonly chat?: string | undefined;
readonly repeat?: number | undefined;
})[];
} & {
readonly word?: ({
readonly about: "after" | "before" | "checkIn" | "goodnight" | "weekly";
readonly key: string;
readonly text: string;
} & {
readonly at?: number | undefined;
readonly big?: boolean | undefined;
}) | undefined;
}) | undefined;
readonly back?: string | undefined;
readonly leave?: ({
readonly lasts: number;
readonly presence: string;
readonly why: string;
} & {
readonly back?: string | undefined;
}) | undefined;
readonly lore?: readonly ({
readonly content: string;
readonly index: number;
} & {})[] | undefined;
readonly recalls?: boolean | undefined;
readonly results?: readonly ({
readonly id: number;
} & {
readonly late?: boolean | undefined;
readonly shown?: boolean | undefined;
readonly text?: string | undefined;
readonly why?: "cannot" | "full" | "held" | "missed" | "none" | "past" | "secret" | "unclear" | "unread" | "untimed" | "vague" | undefined;
})[] | undefined;
readonly share?: ({
readonly cue: string;
readonly ends: boolean;
readonly keys: readonly number[];
readonly says: string;
} & {
readonly gist?: string | undefined;
readonly opens?: ({
readonly ending: string;
readonly opening: string;
} & {}) | undefined;
readonly personal?: boolean | undefined;
}) | undefined;
}) | undefined;
}) | undefined;
readonly found?: "answer" | "danger" | "task" | undefined;
readonly held?: "away" | "sleep" | undefined;
readonly lookup?: ({
readonly asks: boolean;
readonly days: readonly ({
readonly from: string;
readonly to: string;
} & {})[];
readonly words: readonly string[];
} & {}) | undefined;
readonly reason?: ({} & {
readonly occasion?: string | undefined;
readonly share?: ({
readonly cue: string;
readonly ends: boolean;
readonly keys: readonly number[];
readonly says: string;
} & {
readonly gist?: string | undefined;
readonly opens?: ({
readonly ending: string;
readonly opening: string;
} & {}) | undefined;
readonly personal?: boolean | undefined;
}) | undefined;
readonly word?: ({
readonly about: "after" | "before" | "checkIn" | "goodnight" | "weekly";
readonly key: string;
readonly text: string;
} & {
readonly at?: number | undefined;
readonly big?: boolean | undefined;
}) | undefined;
}) | undefined;
readonly rejected?: readonly string[] | undefined;
};
} & {
readonly away?: ({
readonly back: string;
readonly presence: string;
readonly since: number;
readonly until: number;
} & {}) | undefined;
readonly pending?: ({
readonly at: number;
readonly kind: "invite" | "remind";
readonly lines: readonly number[];
readonly what: string;
readonly when: string;
} & {}) | undefined;
readonly promise?: number | undefined;
readonly promised?: ({
readonly at: number;
readonly back: string;
} & {}) | undefined;
}) | undefined;
readonly metOn?: string | undefined;
readonly recap?: ({
readonly at: number;
readonly hers: string;
readonly theirs: string;
} & {}) | undefined;
readonly zone?: string | undefined;
}> & {
    fields: {
        seed: Shape<number>;
        /** The random generator's position. */
        dice: Shape<number>;
        bornOn: Shape<string>;
        /** The date of the first personal message. */
        metOn: Shape<string | undefined>;
        /** A cycle taken over from an import, in place of the one derived from `bornOn`. */
        cycle: Shape<({
        readonly firstDay: string;
        readonly length: number;
        } & {}) | undefined>;
        /** Real user messages so far, and when the last came. */
        turn: Shape<number>;
        heardAt: Shape<number | undefined>;
        /** The last id given to something owed. */
        serial: Shape<number>;
        profile: Shape<    {} & {
        readonly birthday?: string | undefined;
        readonly gender?: "female" | "male" | "other" | undefined;
        readonly met?: string | undefined;
        readonly name?: string | undefined;
        }>;
        /** The zone that the user's browser last gave. */
        zone: Shape<string | undefined>;
        /** The language that the user's page last showed. */
        language: Shape<"en" | "zh" | undefined>;
        nameAsks: Shape<    {
        readonly pending: boolean;
        readonly times: number;
        } & {}>;
        /** The turn from which a cue reminds her who she is. */
        anchorOn: Shape<number>;
        care: Shape<    {
        readonly aiAskedAt: number;
        readonly aiAsks: number;
        readonly days: number;
        readonly minor: boolean;
        readonly noticedOn: string;
        readonly offered: boolean;
        readonly stretchFrom: number;
        readonly until: number;
        readonly usedAt: number;
        } & {
        readonly checkIn?: ({
        readonly at: number;
        readonly inWork: boolean;
        } & {}) | undefined;
        readonly glancedUpTo?: number | undefined;
        readonly guessed?: ({
        readonly until: number;
        } & {}) | undefined;
        readonly minorBy?: ({
        readonly at: number;
        readonly by: "model" | "rule";
        readonly words: string;
        } & {}) | undefined;
        readonly minorLiftedAt?: number | undefined;
        }>;
        conversation: Shape<    {
        readonly activeAt: number;
        readonly leftOn: number;
        readonly lowOn: number;
        readonly number: number;
        readonly repliedAt: readonly number[];
        readonly saidGoodnight: boolean;
        readonly startedAt: number;
        readonly teasedOn: readonly number[];
        readonly turns: number;
        } & {}>;
        /** How weighty the talk has lately been. */
        gravity: Shape<    {
        readonly theirStickers: number;
        } & {
        readonly stickersAsked?: number | undefined;
        readonly troubledAt?: number | undefined;
        readonly weighty?: ({
        readonly at: number;
        readonly turn: number;
        } & {}) | undefined;
        }>;
        attention: Shape<    {
        readonly asked: readonly ({
        readonly at: number;
        readonly gist: string;
        readonly times: number;
        } & {})[];
        readonly energy: number;
        readonly patience: number;
        readonly pressing: readonly ({
        readonly at: number;
        readonly nudge: boolean;
        } & {})[];
        readonly repeats: number;
        } & {
        readonly at?: number | undefined;
        readonly pushedAt?: number | undefined;
        }>;
        affection: Shape<    {
        readonly apologies: number;
        readonly base: number;
        readonly dynamics: number;
        readonly grudge: number;
        readonly moments: readonly ({
        readonly at: number;
        readonly event: string;
        readonly impact: number;
        readonly kw: readonly string[];
        } & {
        readonly told?: boolean | undefined;
        })[];
        readonly slights: number;
        readonly trend: number;
        readonly triggers: readonly ({
        readonly at: number;
        readonly event: string;
        readonly impact: number;
        readonly word: string;
        } & {
        readonly restsFrom?: number | undefined;
        })[];
        } & {
        readonly at?: number | undefined;
        readonly day?: ({
        readonly base: number;
        readonly date: string;
        readonly dynamics: number;
        readonly times: Readonly<Record<string, number>>;
        } & {}) | undefined;
        readonly extremeAt?: number | undefined;
        readonly fellAt?: number | undefined;
        readonly givenAt?: number | undefined;
        readonly grievance?: ({
        readonly deed: "apology" | "care" | "company" | "confide" | "event" | "fond" | "hurt" | "joy" | "milestone" | "pester" | "praise" | "share" | "slight" | "thanks";
        readonly what: string;
        } & {}) | undefined;
        readonly guard?: "care" | "forged" | undefined;
        readonly latest?: ({
        readonly at: number;
        readonly base: number;
        readonly deed: "apology" | "care" | "company" | "confide" | "event" | "fond" | "hurt" | "joy" | "milestone" | "pester" | "praise" | "share" | "slight" | "thanks";
        readonly dynamics: number;
        readonly what: string;
        } & {}) | undefined;
        readonly reunion?: ({
        readonly amount: number;
        readonly at: number;
        readonly turns: number;
        } & {}) | undefined;
        readonly stage?: "acquaintance" | "close" | "devoted" | "estranged" | "friend" | "stranger" | undefined;
        readonly stirred?: ({
        readonly amount: number;
        readonly at: number;
        readonly event: string;
        } & {}) | undefined;
        }>;
        emotions: Shape<    {
        readonly levels: readonly ({
        readonly at: number;
        readonly key: string;
        readonly value: number;
        } & {
        readonly rest?: number | undefined;
        })[];
        } & {
        readonly nudged?: ({
        readonly by: readonly ({
        readonly axis: string;
        readonly delta: number;
        } & {})[];
        readonly turn: number;
        } & {}) | undefined;
        }>;
        feeling: Shape<    {
        readonly at: number;
        readonly cause: string;
        readonly value: number;
        } & {}>;
        habits: Shape<    {
        readonly biases: readonly ({
        readonly at: number;
        readonly bias: number;
        readonly id: string;
        readonly scolded: boolean;
        } & {})[];
        readonly interactions: number;
        } & {
        readonly last?: ({
        readonly answered: boolean;
        readonly at: number;
        readonly id: string;
        } & {}) | undefined;
        }>;
        /** What she has shared of her own life. */
        told: Shape<    {
        readonly credit: number;
        readonly heard: readonly ({
        readonly day: number;
        readonly keys: readonly number[];
        } & {})[];
        readonly seen: readonly number[];
        } & {
        readonly open?: ({
        readonly at: number;
        readonly ending: string;
        readonly opening: string;
        } & {
        readonly offers?: number | undefined;
        }) | undefined;
        readonly passed?: ({
        readonly day: number;
        readonly keys: readonly number[];
        } & {}) | undefined;
        readonly personalOn?: number | undefined;
        readonly sinceHalf?: number | undefined;
        }>;
        away: Shape<({
        readonly back: string;
        readonly presence: string;
        readonly since: number;
        readonly until: number;
        } & {}) | undefined>;
        awakeUntil: Shape<number>;
        /** Those of her last two replies. */
        rolls: Shape<readonly ({
        readonly band: "ample" | "brief" | "long" | "medium" | "short" | "tiny";
        readonly complete: boolean;
        readonly slip: boolean;
        readonly tone: "cold" | "flat" | "playful" | "prickly" | "tired" | "warm";
        } & {
        readonly bubbles?: number | undefined;
        readonly length?: number | undefined;
        readonly sticker?: boolean | undefined;
        })[]>;
        outreach: Shape<    {
        readonly bigDays: {
        readonly sentAt: readonly number[];
        readonly unanswered: number;
        } & {};
        readonly sentAt: readonly number[];
        readonly unanswered: number;
        } & {
        readonly chat?: string | undefined;
        readonly failedAt?: number | undefined;
        readonly greetedOn?: string | undefined;
        }>;
        agenda: Shape<    {
        readonly cancelled: readonly number[];
        readonly finished: readonly number[];
        readonly goodnights: readonly number[];
        readonly items: readonly ({
        readonly at: number;
        readonly id: number;
        readonly kind: "day" | "promise" | "quiet" | "reminder";
        readonly lines: readonly number[];
        readonly madeAt: number;
        readonly text: string;
        } & {
        readonly again?: number | undefined;
        readonly allDay?: boolean | undefined;
        readonly chat?: string | undefined;
        readonly done?: readonly ({
        readonly at: number;
        readonly saidAt: number;
        } & {})[] | undefined;
        readonly key?: number | undefined;
        readonly lifts?: boolean | undefined;
        readonly paused?: boolean | undefined;
        readonly said?: ({
        readonly at: number;
        readonly text: string;
        } & {}) | undefined;
        readonly series?: ({
        readonly exceptions: readonly ({
        readonly from: number;
        readonly instead: readonly number[];
        readonly to: number;
        } & {})[];
        readonly since: number;
        readonly starts: readonly number[];
        } & {
        readonly rrule?: string | undefined;
        readonly until?: number | undefined;
        }) | undefined;
        readonly until?: number | undefined;
        readonly zone?: string | undefined;
        })[];
        readonly marks: readonly ({
        readonly key: string;
        readonly offers: number;
        readonly said: boolean;
        } & {})[];
        readonly past: readonly ({
        readonly at: number;
        readonly id: number;
        readonly kept: boolean;
        readonly kind: "day" | "promise" | "quiet" | "reminder";
        readonly lines: readonly number[];
        readonly madeAt: number;
        readonly text: string;
        } & {
        readonly again?: number | undefined;
        readonly allDay?: boolean | undefined;
        readonly chat?: string | undefined;
        readonly done?: readonly ({
        readonly at: number;
        readonly saidAt: number;
        } & {})[] | undefined;
        readonly key?: number | undefined;
        readonly lifts?: boolean | undefined;
        readonly paused?: boolean | undefined;
        readonly said?: ({
        readonly at: number;
        readonly text: string;
        } & {}) | undefined;
        readonly series?: ({
        readonly exceptions: readonly ({
        readonly from: number;
        readonly instead: readonly number[];
        readonly to: number;
        } & {})[];
        readonly since: number;
        readonly starts: readonly number[];
        } & {
        readonly rrule?: string | undefined;
        readonly until?: number | undefined;
        }) | undefined;
        readonly until?: number | undefined;
        readonly zone?: string | undefined;
        })[];
        readonly sent: readonly ({
        readonly at: number;
        readonly id: number;
        readonly lastAt: number;
        readonly repeats: number;
        readonly sentAt: number;
        readonly wall: number;
        } & {})[];
        readonly serial: number;
        } & {
        readonly heldBy?: string | undefined;
        readonly pending?: ({
        readonly at: number;
        readonly kind: "invite" | "remind";
        readonly lines: readonly number[];
        readonly what: string;
        readonly when: string;
        } & {}) | undefined;
        readonly upgradedUpTo?: number | undefined;
        }>;
        days: Shape<    {
        readonly discussed: readonly string[];
        readonly events: readonly ({
        readonly at: number;
        readonly words: string;
        } & {
        readonly mood?: "low" | undefined;
        })[];
        readonly past: readonly ({
        readonly on: string;
        readonly words: string;
        } & {})[];
        readonly spans: readonly ({
        readonly from: string;
        readonly through: string;
        } & {})[];
        readonly threads: readonly ({
        readonly beats: readonly ({
        readonly date: string;
        readonly words: string;
        } & {})[];
        readonly keys: readonly string[];
        readonly title: string;
        } & {
        readonly days?: readonly ("holiday" | "weekend" | "workday")[] | undefined;
        })[];
        readonly wishes: readonly ({
        readonly on: string;
        readonly stands: string;
        readonly wish: string;
        } & {})[];
        } & {}>;
        chats: Shape<readonly ({
        readonly id: string;
        readonly work: boolean;
        readonly worked: boolean;
        } & {
        readonly cued?: ({
        readonly conversation: number;
        readonly date: string;
        readonly doing: string;
        readonly lore: readonly number[];
        readonly mood: string;
        } & {}) | undefined;
        readonly failedWork?: string | undefined;
        readonly keys?: readonly string[] | undefined;
        readonly owed?: ({
        readonly count: number;
        readonly dueAt: number;
        readonly failures: number;
        readonly id: string;
        readonly image: boolean;
        readonly kind: "reach" | "reminder" | "reply" | "return";
        readonly length: number;
        readonly oneShot: boolean;
        readonly redo: boolean;
        readonly signals: readonly ("about-her" | "ack" | "affection" | "ai-question" | "ai-tease" | "anchor" | "apology" | "aside" | "caring" | "continue" | "depth" | "distress" | "doubtful" | "favour" | "follow-up" | "forgery" | "fragment" | "goodbye" | "goodnight" | "greeting" | "happy" | "harmful" | "insult" | "low" | "milestone" | "minor" | "nudge" | "personal" | "praise" | "probe" | "question" | "retraction" | "scold" | "serious" | "sharing" | "slight" | "status" | "task" | "thanks")[];
        readonly since: number;
        readonly text: string;
        readonly woken: boolean;
        readonly work: boolean;
        } & {
        readonly awaited?: boolean | undefined;
        readonly cause?: string | undefined;
        readonly draft?: ({
        readonly at: number;
        readonly briefing: string;
        readonly cue: string;
        } & {
        readonly plan?: ({
        readonly anchors: boolean;
        readonly asksName: boolean;
        readonly memories: readonly ({
        readonly id: string;
        readonly words: string;
        } & {})[];
        readonly roll: {
        readonly band: "ample" | "brief" | "long" | "medium" | "short" | "tiny";
        readonly complete: boolean;
        readonly slip: boolean;
        readonly tone: "cold" | "flat" | "playful" | "prickly" | "tired" | "warm";
        } & {
        readonly bubbles?: number | undefined;
        readonly length?: number | undefined;
        readonly sticker?: boolean | undefined;
        };
        } & {
        readonly act?: ({
        readonly cue: string;
        readonly id: string;
        readonly teases: boolean;
        } & {}) | undefined;
        readonly agenda?: ({
        readonly due: readonly ({
        readonly at: number;
        readonly firing: number;
        readonly id: number;
        readonly kind: "day" | "promise" | "quiet" | "reminder";
        readonly text: string;
        } & {
        readonly chat?: string | undefined;
        readonly repeat?: number | undefined;
        })[];
        } & {
        readonly word?: ({
        readonly about: "after" | "before" | "checkIn" | "goodnight" | "weekly";
        readonly key: string;
        readonly text: string;
        } & {
        readonly at?: number | undefined;
        readonly big?: boolean | undefined;
        }) | undefined;
        }) | undefined;
        readonly back?: string | undefined;
        readonly leave?: ({
        readonly lasts: number;
        readonly presence: string;
        readonly why: string;
        } & {
        readonly back?: string | undefined;
        }) | undefined;
        readonly lore?: readonly ({
        readonly content: string;
        readonly index: number;
        } & {})[] | undefined;
        readonly recalls?: boolean | undefined;
        readonly results?: readonly ({
        readonly id: number;
        } & {
        readonly late?: boolean | undefined;
        readonly shown?: boolean | undefined;
        readonly text?: string | undefined;
        readonly why?: "cannot" | "full" | "held" | "missed" | "none" | "past" | "secret" | "unclear" | "unread" | "untimed" | "vague" | undefined;
        })[] | undefined;
        readonly share?: ({
        readonly cue: string;
        readonly ends: boolean;
        readonly keys: readonly number[];
        readonly says: string;
        } & {
        readonly gist?: string | undefined;
        readonly opens?: ({
        readonly ending: string;
        readonly opening: string;
        } & {}) | undefined;
        readonly personal?: boolean | undefined;
        }) | undefined;
        }) | undefined;
        }) | undefined;
        readonly found?: "answer" | "danger" | "task" | undefined;
        readonly held?: "away" | "sleep" | undefined;
        readonly lookup?: ({
        readonly asks: boolean;
        readonly days: readonly ({
        readonly from: string;
        readonly to: string;
        } & {})[];
        readonly words: readonly string[];
        } & {}) | undefined;
        readonly reason?: ({} & {
        readonly occasion?: string | undefined;
        readonly share?: ({
        readonly cue: string;
        readonly ends: boolean;
        readonly keys: readonly number[];
        readonly says: string;
        } & {
        readonly gist?: string | undefined;
        readonly opens?: ({
        readonly ending: string;
        readonly opening: string;
        } & {}) | undefined;
        readonly personal?: boolean | undefined;
        }) | undefined;
        readonly word?: ({
        readonly about: "after" | "before" | "checkIn" | "goodnight" | "weekly";
        readonly key: string;
        readonly text: string;
        } & {
        readonly at?: number | undefined;
        readonly big?: boolean | undefined;
        }) | undefined;
        }) | undefined;
        readonly rejected?: readonly string[] | undefined;
        }) | undefined;
        readonly promised?: ({
        readonly at: number;
        readonly back: string;
        } & {}) | undefined;
        readonly results?: readonly ({
        readonly id: number;
        } & {
        readonly late?: boolean | undefined;
        readonly shown?: boolean | undefined;
        readonly text?: string | undefined;
        readonly why?: "cannot" | "full" | "held" | "missed" | "none" | "past" | "secret" | "unclear" | "unread" | "untimed" | "vague" | undefined;
        })[] | undefined;
        readonly talked?: boolean | undefined;
        readonly tools?: boolean | undefined;
        readonly unread?: ({
        readonly lines: readonly ({
        readonly at: number;
        readonly id: number;
        } & {
        readonly open?: boolean | undefined;
        readonly ruled?: boolean | undefined;
        })[];
        } & {
        readonly begunAt?: number | undefined;
        readonly failedAt?: number | undefined;
        }) | undefined;
        readonly workedAt?: number | undefined;
        })[]>;
        /** What the provider refuses, and is therefore left out of every request: ids of messages, and keys of passages. */
        withheld: Shape<readonly string[]>;
        /** Her latest replies, against repeats, and the last exchange of substance, for the next briefing. */
        said: Shape<readonly string[]>;
        recap: Shape<({
        readonly at: number;
        readonly hers: string;
        readonly theirs: string;
        } & {}) | undefined>;
        /** The cue of her last reply: why it came out as it did. */
        why: Shape<string>;
        /** What `redo` needs to take that reply back. The next message clears it. */
        last: Shape<({
        readonly chat: string;
        readonly owed: {
        readonly count: number;
        readonly dueAt: number;
        readonly failures: number;
        readonly id: string;
        readonly image: boolean;
        readonly kind: "reach" | "reminder" | "reply" | "return";
        readonly length: number;
        readonly oneShot: boolean;
        readonly redo: boolean;
        readonly signals: readonly ("about-her" | "ack" | "affection" | "ai-question" | "ai-tease" | "anchor" | "apology" | "aside" | "caring" | "continue" | "depth" | "distress" | "doubtful" | "favour" | "follow-up" | "forgery" | "fragment" | "goodbye" | "goodnight" | "greeting" | "happy" | "harmful" | "insult" | "low" | "milestone" | "minor" | "nudge" | "personal" | "praise" | "probe" | "question" | "retraction" | "scold" | "serious" | "sharing" | "slight" | "status" | "task" | "thanks")[];
        readonly since: number;
        readonly text: string;
        readonly woken: boolean;
        readonly work: boolean;
        } & {
        readonly awaited?: boolean | undefined;
        readonly cause?: string | undefined;
        readonly draft?: ({
        readonly at: number;
        readonly briefing: string;
        readonly cue: string;
        } & {
        readonly plan?: ({
        readonly anchors: boolean;
        readonly asksName: boolean;
        readonly memories: readonly ({
        readonly id: string;
        readonly words: string;
        } & {})[];
        readonly roll: {
        readonly band: "ample" | "brief" | "long" | "medium" | "short" | "tiny";
        readonly complete: boolean;
        readonly slip: boolean;
        readonly tone: "cold" | "flat" | "playful" | "prickly" | "tired" | "warm";
        } & {
        readonly bubbles?: number | undefined;
        readonly length?: number | undefined;
        readonly sticker?: boolean | undefined;
        };
        } & {
        readonly act?: ({
        readonly cue: string;
        readonly id: string;
        readonly teases: boolean;
        } & {}) | undefined;
        readonly agenda?: ({
        readonly due: readonly ({
        readonly at: number;
        readonly firing: number;
        readonly id: number;
        readonly kind: "day" | "promise" | "quiet" | "reminder";
        readonly text: string;
        } & {
        readonly chat?: string | undefined;
        readonly repeat?: number | undefined;
        })[];
        } & {
        readonly word?: ({
        readonly about: "after" | "before" | "checkIn" | "goodnight" | "weekly";
        readonly key: string;
        readonly text: string;
        } & {
        readonly at?: number | undefined;
        readonly big?: boolean | undefined;
        }) | undefined;
        }) | undefined;
        readonly back?: string | undefined;
        readonly leave?: ({
        readonly lasts: number;
        readonly presence: string;
        readonly why: string;
        } & {
        readonly back?: string | undefined;
        }) | undefined;
        readonly lore?: readonly ({
        readonly content: string;
        readonly index: number;
        } & {})[] | undefined;
        readonly recalls?: boolean | undefined;
        readonly results?: readonly ({
        readonly id: number;
        } & {
        readonly late?: boolean | undefined;
        readonly shown?: boolean | undefined;
        readonly text?: string | undefined;
        readonly why?: "cannot" | "full" | "held" | "missed" | "none" | "past" | "secret" | "unclear" | "unread" | "untimed" | "vague" | undefined;
        })[] | undefined;
        readonly share?: ({
        readonly cue: string;
        readonly ends: boolean;
        readonly keys: readonly number[];
        readonly says: string;
        } & {
        readonly gist?: string | undefined;
        readonly opens?: ({
        readonly ending: string;
        readonly opening: string;
        } & {}) | undefined;
        readonly personal?: boolean | undefined;
        }) | undefined;
        }) | undefined;
        }) | undefined;
        readonly found?: "answer" | "danger" | "task" | undefined;
        readonly held?: "away" | "sleep" | undefined;
        readonly lookup?: ({
        readonly asks: boolean;
        readonly days: readonly ({
        readonly from: string;
        readonly to: string;
        } & {})[];
        readonly words: readonly string[];
        } & {}) | undefined;
        readonly reason?: ({} & {
        readonly occasion?: string | undefined;
        readonly share?: ({
        readonly cue: string;
        readonly ends: boolean;
        readonly keys: readonly number[];
        readonly says: string;
        } & {
        readonly gist?: string | undefined;
        readonly opens?: ({
        readonly ending: string;
        readonly opening: string;
        } & {}) | undefined;
        readonly personal?: boolean | undefined;
        }) | undefined;
        readonly word?: ({
        readonly about: "after" | "before" | "checkIn" | "goodnight" | "weekly";
        readonly key: string;
        readonly text: string;
        } & {
        readonly at?: number | undefined;
        readonly big?: boolean | undefined;
        }) | undefined;
        }) | undefined;
        readonly rejected?: readonly string[] | undefined;
        };
        } & {
        readonly away?: ({
        readonly back: string;
        readonly presence: string;
        readonly since: number;
        readonly until: number;
        } & {}) | undefined;
        readonly pending?: ({
        readonly at: number;
        readonly kind: "invite" | "remind";
        readonly lines: readonly number[];
        readonly what: string;
        readonly when: string;
        } & {}) | undefined;
        readonly promise?: number | undefined;
        readonly promised?: ({
        readonly at: number;
        readonly back: string;
        } & {}) | undefined;
        }) | undefined>;
        sideCalls: Shape<    {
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
        } & {}>;
        history: Shape<readonly ({
        readonly base: number;
        readonly date: string;
        readonly dynamics: number;
        readonly emotions: Readonly<Record<string, number>>;
        } & {})[]>;
        changes: Shape<    {
        readonly records: readonly ({
        readonly after: {} & {
        readonly entries?: readonly ({
        readonly at: number;
        readonly id: number;
        readonly text: string;
        } & {
        readonly aliases?: readonly string[] | undefined;
        readonly asked?: boolean | undefined;
        readonly closed?: boolean | undefined;
        readonly date?: string | undefined;
        readonly earlier?: readonly ({
        readonly at: number;
        readonly text: string;
        } & {
        readonly id?: number | undefined;
        })[] | undefined;
        readonly hushed?: boolean | undefined;
        readonly lines?: readonly number[] | undefined;
        readonly milestone?: boolean | undefined;
        readonly own?: boolean | undefined;
        readonly pinned?: boolean | undefined;
        readonly salience?: number | undefined;
        readonly section?: "bond" | "event" | "own" | "people" | "us" | "wish" | "you" | undefined;
        readonly tags?: readonly string[] | undefined;
        readonly who?: string | undefined;
        })[] | undefined;
        readonly items?: readonly ({
        readonly at: number;
        readonly id: number;
        readonly kind: "day" | "promise" | "quiet" | "reminder";
        readonly lines: readonly number[];
        readonly madeAt: number;
        readonly text: string;
        } & {
        readonly again?: number | undefined;
        readonly allDay?: boolean | undefined;
        readonly chat?: string | undefined;
        readonly done?: readonly ({
        readonly at: number;
        readonly saidAt: number;
        } & {})[] | undefined;
        readonly key?: number | undefined;
        readonly lifts?: boolean | undefined;
        readonly paused?: boolean | undefined;
        readonly said?: ({
        readonly at: number;
        readonly text: string;
        } & {}) | undefined;
        readonly series?: ({
        readonly exceptions: readonly ({
        readonly from: number;
        readonly instead: readonly number[];
        readonly to: number;
        } & {})[];
        readonly since: number;
        readonly starts: readonly number[];
        } & {
        readonly rrule?: string | undefined;
        readonly until?: number | undefined;
        }) | undefined;
        readonly until?: number | undefined;
        readonly zone?: string | undefined;
        })[] | undefined;
        readonly profile?: ({} & {
        readonly birthday?: string | undefined;
        readonly gender?: "female" | "male" | "other" | undefined;
        readonly met?: string | undefined;
        readonly name?: string | undefined;
        }) | undefined;
        };
        readonly at: number;
        readonly before: {} & {
        readonly entries?: readonly ({
        readonly at: number;
        readonly id: number;
        readonly text: string;
        } & {
        readonly aliases?: readonly string[] | undefined;
        readonly asked?: boolean | undefined;
        readonly closed?: boolean | undefined;
        readonly date?: string | undefined;
        readonly earlier?: readonly ({
        readonly at: number;
        readonly text: string;
        } & {
        readonly id?: number | undefined;
        })[] | undefined;
        readonly hushed?: boolean | undefined;
        readonly lines?: readonly number[] | undefined;
        readonly milestone?: boolean | undefined;
        readonly own?: boolean | undefined;
        readonly pinned?: boolean | undefined;
        readonly salience?: number | undefined;
        readonly section?: "bond" | "event" | "own" | "people" | "us" | "wish" | "you" | undefined;
        readonly tags?: readonly string[] | undefined;
        readonly who?: string | undefined;
        })[] | undefined;
        readonly items?: readonly ({
        readonly at: number;
        readonly id: number;
        readonly kind: "day" | "promise" | "quiet" | "reminder";
        readonly lines: readonly number[];
        readonly madeAt: number;
        readonly text: string;
        } & {
        readonly again?: number | undefined;
        readonly allDay?: boolean | undefined;
        readonly chat?: string | undefined;
        readonly done?: readonly ({
        readonly at: number;
        readonly saidAt: number;
        } & {})[] | undefined;
        readonly key?: number | undefined;
        readonly lifts?: boolean | undefined;
        readonly paused?: boolean | undefined;
        readonly said?: ({
        readonly at: number;
        readonly text: string;
        } & {}) | undefined;
        readonly series?: ({
        readonly exceptions: readonly ({
        readonly from: number;
        readonly instead: readonly number[];
        readonly to: number;
        } & {})[];
        readonly since: number;
        readonly starts: readonly number[];
        } & {
        readonly rrule?: string | undefined;
        readonly until?: number | undefined;
        }) | undefined;
        readonly until?: number | undefined;
        readonly zone?: string | undefined;
        })[] | undefined;
        readonly profile?: ({} & {
        readonly birthday?: string | undefined;
        readonly gender?: "female" | "male" | "other" | undefined;
        readonly met?: string | undefined;
        readonly name?: string | undefined;
        }) | undefined;
        };
        readonly by: "care" | "command" | "import" | "library" | "mcp" | "page" | "reading" | "reflection" | "reply" | "rule";
        readonly id: number;
        readonly lines: readonly number[];
        readonly op: "cancel" | "done" | "forget" | "hide" | "move" | "pause" | "profile" | "remember" | "resume" | "revise" | "schedule" | "shift" | "skip" | "undo";
        } & {
        readonly pending?: ({
        readonly gone: {
        readonly entries: readonly number[];
        readonly items: readonly number[];
        readonly lines: readonly number[];
        readonly times: readonly number[];
        readonly wordings: readonly number[];
        } & {
        readonly import?: number | undefined;
        readonly traces?: readonly ({
        readonly id: number;
        readonly trace: string;
        } & {})[] | undefined;
        };
        readonly hushed: readonly number[];
        readonly until: number;
        } & {}) | undefined;
        readonly undoes?: number | undefined;
        readonly undone?: boolean | undefined;
        })[];
        readonly serial: number;
        } & {}>;
        /** What has been forgotten here, and may still be in a backup or a saved export. */
        scrubs: Shape<readonly ({
        readonly entries: readonly number[];
        readonly items: readonly number[];
        readonly lines: readonly number[];
        readonly times: readonly number[];
        readonly wordings: readonly number[];
        } & {
        readonly import?: number | undefined;
        readonly traces?: readonly ({
        readonly id: number;
        readonly trace: string;
        } & {})[] | undefined;
        })[]>;
        memory: Shape<    {
        readonly cued: readonly ({
        readonly at: number;
        readonly id: number;
        } & {})[];
        readonly entries: readonly ({
        readonly at: number;
        readonly id: number;
        readonly text: string;
        } & {
        readonly aliases?: readonly string[] | undefined;
        readonly asked?: boolean | undefined;
        readonly closed?: boolean | undefined;
        readonly date?: string | undefined;
        readonly earlier?: readonly ({
        readonly at: number;
        readonly text: string;
        } & {
        readonly id?: number | undefined;
        })[] | undefined;
        readonly hushed?: boolean | undefined;
        readonly lines?: readonly number[] | undefined;
        readonly milestone?: boolean | undefined;
        readonly own?: boolean | undefined;
        readonly pinned?: boolean | undefined;
        readonly salience?: number | undefined;
        readonly section?: "bond" | "event" | "own" | "people" | "us" | "wish" | "you" | undefined;
        readonly tags?: readonly string[] | undefined;
        readonly who?: string | undefined;
        })[];
        readonly imports: readonly ({
        readonly at: number;
        readonly attempts: number;
        readonly chats: number;
        readonly file: string;
        readonly forgotten: readonly ({
        readonly id: number;
        readonly trace: string;
        } & {})[];
        readonly from: number;
        readonly id: number;
        readonly passed: number;
        readonly product: string;
        readonly to: number;
        readonly tokens: number;
        readonly upTo: number;
        readonly useless: number;
        readonly wanted: boolean;
        } & {
        readonly askedAt?: number | undefined;
        readonly why?: string | undefined;
        })[];
        readonly journal: {
        readonly edition: number;
        readonly last: number;
        readonly marks: readonly ({
        readonly how: "hush" | "show" | "strike";
        readonly ids: readonly number[];
        } & {})[];
        readonly sealed: number;
        readonly tail: readonly ({
        readonly at: number;
        readonly id: number;
        readonly text: string;
        readonly who: "her" | "other" | "summary" | "user";
        } & {
        readonly chat?: string | undefined;
        readonly day?: string | undefined;
        readonly from?: number | undefined;
        readonly hushed?: boolean | undefined;
        readonly imported?: number | undefined;
        readonly name?: string | undefined;
        readonly takenBack?: boolean | undefined;
        readonly to?: number | undefined;
        })[];
        } & {
        readonly filed?: ({
        readonly last: number;
        readonly lines: number;
        } & {}) | undefined;
        };
        readonly periods: readonly ({
        readonly entries: readonly number[];
        readonly of: string;
        readonly text: string;
        } & {})[];
        readonly reflection: {
        readonly attempts: number;
        readonly calls: readonly number[];
        readonly upTo: number;
        readonly useless: number;
        } & {};
        readonly serial: number;
        readonly veiled: readonly number[];
        } & {
        readonly dossier?: ({
        readonly after: number;
        readonly chat: string;
        readonly language: string;
        readonly text: string;
        } & {}) | undefined;
        readonly forgotAt?: number | undefined;
        }>;
    };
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

/** The folder that an import goes into, and how. */
declare interface Target extends Folder {
    readonly user?: string;
    readonly overwrite: boolean;
    /** Further lines for the report. Each step of the import may add to them. */
    readonly notes: Phrase[];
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
}

export declare function tidyReply(text: string, { names, cue }?: TidyOptions): Tidied;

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
    /** The model answered a task in full, where chat was expected. The one bubble is markdown, to be shown as it is. */
    readonly work?: boolean;
}

/** `offline`: the built-in voice. `custom`: the persona's `render`. `model`: the caller's text, through `replied`. */
export declare type Voice = 'offline' | 'custom' | 'model';

/** What a step is given besides the state and the event. */
declare interface World {
    readonly persona: Persona;
    readonly settings: Settings;
    /** The host can make side calls. Whether it may is up to the settings: see `glances` and `reflects`. */
    readonly hasModel?: boolean;
    /** The journal's older lines. */
    readonly archive?: Archive;
}

declare const writtenShape: Shape<{
    readonly axes: readonly {
        zh: string;
        tag: string;
        polarity: "neg" | "neutral" | "pos";
        value: number;
        rate: number;
        decay: number;
        floor: number;
        ceil: number;
        tags: readonly string[];
        stages: readonly string[];
        key: string;
    }[];
    readonly combos: readonly ({
        readonly text: string;
        readonly when: readonly (readonly [string, number])[];
    } & {})[];
    readonly events: readonly {
        on: "tool_error" | "tool_ok";
        deltas: readonly ({
            readonly axis: string;
            readonly delta: number;
        } & {})[];
    }[];
    readonly links: readonly ({
        readonly from: string;
        readonly ratio: number;
        readonly to: string;
    } & {})[];
    readonly rules: readonly {
        pattern: string;
        deltas: readonly ({
            readonly axis: string;
            readonly delta: number;
        } & {})[];
    }[];
} & {
    readonly version?: number | undefined;
}> & {
    fields: {
        version: Shape<number | undefined>;
        axes: Shape<readonly {
            zh: string;
            tag: string;
            polarity: "neg" | "neutral" | "pos";
            value: number;
            rate: number;
            decay: number;
            floor: number;
            ceil: number;
            tags: readonly string[];
            stages: readonly string[];
            key: string;
        }[]>;
        rules: Shape<readonly {
            pattern: string;
            deltas: readonly ({
                readonly axis: string;
                readonly delta: number;
            } & {})[];
        }[]>;
        events: Shape<readonly {
            on: "tool_error" | "tool_ok";
            deltas: readonly ({
                readonly axis: string;
                readonly delta: number;
            } & {})[];
        }[]>;
        links: Shape<readonly ({
            readonly from: string;
            readonly ratio: number;
            readonly to: string;
        } & {})[]>;
        combos: Shape<readonly ({
            readonly text: string;
            readonly when: readonly (readonly [string, number])[];
        } & {})[]>;
    };
};

export { }
