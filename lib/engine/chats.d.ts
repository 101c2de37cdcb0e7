/** What belongs to one chat rather than to her: whether it is work, what it has been told, what she owes it. */
import { type Infer } from '../base/shape.js';
import { type Reading } from '../text/signals.js';
/** Everything settled for one reply. It takes effect only when the reply is sent. */
export declare const planShape: import("../base/shape.js").Shape<{
    readonly anchors: boolean;
    readonly asksName: boolean;
    readonly memories: readonly ({
        readonly id: string;
        readonly words: string;
    } & {})[];
    readonly roll: {
        readonly band: "brief" | "long" | "medium" | "short" | "tiny";
        readonly complete: boolean;
        readonly slip: boolean;
        readonly tone: "cold" | "flat" | "playful" | "prickly" | "tired" | "warm";
    } & {
        readonly length?: number | undefined;
    };
} & {
    readonly act?: ({
        readonly cue: string;
        readonly id: string;
        readonly teases: boolean;
    } & {}) | undefined;
    readonly back?: string | undefined;
    readonly followUp?: ({
        readonly id: string;
        readonly words: string;
    } & {}) | undefined;
    readonly leave?: ({
        readonly lasts: number;
        readonly presence: string;
        readonly why: string;
    } & {
        readonly back?: string | undefined;
    }) | undefined;
    readonly share?: ({
        readonly cue: string;
        readonly ends: boolean;
        readonly keys: readonly number[];
        readonly says: string;
    } & {
        readonly opens?: ({
            readonly ending: string;
            readonly opening: string;
        } & {}) | undefined;
    }) | undefined;
}> & {
    fields: {
        roll: import("../base/shape.js").Shape<{
            readonly band: "brief" | "long" | "medium" | "short" | "tiny";
            readonly complete: boolean;
            readonly slip: boolean;
            readonly tone: "cold" | "flat" | "playful" | "prickly" | "tired" | "warm";
        } & {
            readonly length?: number | undefined;
        }> & {
            fields: {
                band: import("../base/shape.js").Shape<"brief" | "long" | "medium" | "short" | "tiny">;
                tone: import("../base/shape.js").Shape<"cold" | "flat" | "playful" | "prickly" | "tired" | "warm">;
                length: import("../base/shape.js").Shape<number | undefined>;
                complete: import("../base/shape.js").Shape<boolean>;
                slip: import("../base/shape.js").Shape<boolean>;
            };
        };
        share: import("../base/shape.js").Shape<({
            readonly cue: string;
            readonly ends: boolean;
            readonly keys: readonly number[];
            readonly says: string;
        } & {
            readonly opens?: ({
                readonly ending: string;
                readonly opening: string;
            } & {}) | undefined;
        }) | undefined>;
        leave: import("../base/shape.js").Shape<({
            readonly lasts: number;
            readonly presence: string;
            readonly why: string;
        } & {
            readonly back?: string | undefined;
        }) | undefined>;
        act: import("../base/shape.js").Shape<({
            readonly cue: string;
            readonly id: string;
            readonly teases: boolean;
        } & {}) | undefined>;
        memories: import("../base/shape.js").Shape<readonly ({
            readonly id: string;
            readonly words: string;
        } & {})[]>;
        /** The memory whose outcome she asks about. */
        followUp: import("../base/shape.js").Shape<({
            readonly id: string;
            readonly words: string;
        } & {}) | undefined>;
        asksName: import("../base/shape.js").Shape<boolean>;
        anchors: import("../base/shape.js").Shape<boolean>;
        /** She is coming back, in these words. */
        back: import("../base/shape.js").Shape<string | undefined>;
    };
};
/** Why she texts first. */
declare const reasonShape: import("../base/shape.js").Shape<{} & {
    readonly followUp?: ({
        readonly id: string;
        readonly words: string;
    } & {}) | undefined;
    readonly occasion?: string | undefined;
    readonly share?: ({
        readonly cue: string;
        readonly ends: boolean;
        readonly keys: readonly number[];
        readonly says: string;
    } & {
        readonly opens?: ({
            readonly ending: string;
            readonly opening: string;
        } & {}) | undefined;
    }) | undefined;
}> & {
    fields: {
        followUp: import("../base/shape.js").Shape<({
            readonly id: string;
            readonly words: string;
        } & {}) | undefined>;
        share: import("../base/shape.js").Shape<({
            readonly cue: string;
            readonly ends: boolean;
            readonly keys: readonly number[];
            readonly says: string;
        } & {
            readonly opens?: ({
                readonly ending: string;
                readonly opening: string;
            } & {}) | undefined;
        }) | undefined>;
        occasion: import("../base/shape.js").Shape<string | undefined>;
    };
};
export declare const owedShape: import("../base/shape.js").Shape<{
    readonly count: number;
    readonly dueAt: number;
    readonly failures: number;
    readonly id: string;
    readonly image: boolean;
    readonly kind: "reach" | "reply" | "return";
    readonly length: number;
    readonly oneShot: boolean;
    readonly redo: boolean;
    readonly signals: readonly ("about-her" | "ack" | "affection" | "ai-question" | "ai-tease" | "anchor" | "apology" | "caring" | "continue" | "distress" | "doubtful" | "favour" | "forgery" | "fragment" | "goodbye" | "goodnight" | "greeting" | "happy" | "harmful" | "insult" | "low" | "minor" | "nudge" | "personal" | "praise" | "probe" | "question" | "scold" | "sharing" | "slight" | "status" | "task" | "thanks")[];
    readonly since: number;
    readonly text: string;
    readonly woken: boolean;
    readonly work: boolean;
} & {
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
                readonly band: "brief" | "long" | "medium" | "short" | "tiny";
                readonly complete: boolean;
                readonly slip: boolean;
                readonly tone: "cold" | "flat" | "playful" | "prickly" | "tired" | "warm";
            } & {
                readonly length?: number | undefined;
            };
        } & {
            readonly act?: ({
                readonly cue: string;
                readonly id: string;
                readonly teases: boolean;
            } & {}) | undefined;
            readonly back?: string | undefined;
            readonly followUp?: ({
                readonly id: string;
                readonly words: string;
            } & {}) | undefined;
            readonly leave?: ({
                readonly lasts: number;
                readonly presence: string;
                readonly why: string;
            } & {
                readonly back?: string | undefined;
            }) | undefined;
            readonly share?: ({
                readonly cue: string;
                readonly ends: boolean;
                readonly keys: readonly number[];
                readonly says: string;
            } & {
                readonly opens?: ({
                    readonly ending: string;
                    readonly opening: string;
                } & {}) | undefined;
            }) | undefined;
        }) | undefined;
    }) | undefined;
    readonly held?: "away" | "sleep" | undefined;
    readonly reason?: ({} & {
        readonly followUp?: ({
            readonly id: string;
            readonly words: string;
        } & {}) | undefined;
        readonly occasion?: string | undefined;
        readonly share?: ({
            readonly cue: string;
            readonly ends: boolean;
            readonly keys: readonly number[];
            readonly says: string;
        } & {
            readonly opens?: ({
                readonly ending: string;
                readonly opening: string;
            } & {}) | undefined;
        }) | undefined;
    }) | undefined;
    readonly rejected?: readonly string[] | undefined;
}> & {
    fields: {
        id: import("../base/shape.js").Shape<string>;
        kind: import("../base/shape.js").Shape<"reach" | "reply" | "return">;
        since: import("../base/shape.js").Shape<number>;
        dueAt: import("../base/shape.js").Shape<number>;
        /** The messages being answered, taken together. The text of work is never stored. */
        signals: import("../base/shape.js").Shape<readonly ("about-her" | "ack" | "affection" | "ai-question" | "ai-tease" | "anchor" | "apology" | "caring" | "continue" | "distress" | "doubtful" | "favour" | "forgery" | "fragment" | "goodbye" | "goodnight" | "greeting" | "happy" | "harmful" | "insult" | "low" | "minor" | "nudge" | "personal" | "praise" | "probe" | "question" | "scold" | "sharing" | "slight" | "status" | "task" | "thanks")[]>;
        text: import("../base/shape.js").Shape<string>;
        length: import("../base/shape.js").Shape<number>;
        count: import("../base/shape.js").Shape<number>;
        image: import("../base/shape.js").Shape<boolean>;
        oneShot: import("../base/shape.js").Shape<boolean>;
        work: import("../base/shape.js").Shape<boolean>;
        held: import("../base/shape.js").Shape<"away" | "sleep" | undefined>;
        woken: import("../base/shape.js").Shape<boolean>;
        reason: import("../base/shape.js").Shape<({} & {
            readonly followUp?: ({
                readonly id: string;
                readonly words: string;
            } & {}) | undefined;
            readonly occasion?: string | undefined;
            readonly share?: ({
                readonly cue: string;
                readonly ends: boolean;
                readonly keys: readonly number[];
                readonly says: string;
            } & {
                readonly opens?: ({
                    readonly ending: string;
                    readonly opening: string;
                } & {}) | undefined;
            }) | undefined;
        }) | undefined>;
        failures: import("../base/shape.js").Shape<number>;
        /** Set at `due`. Work has no plan. */
        draft: import("../base/shape.js").Shape<({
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
                    readonly band: "brief" | "long" | "medium" | "short" | "tiny";
                    readonly complete: boolean;
                    readonly slip: boolean;
                    readonly tone: "cold" | "flat" | "playful" | "prickly" | "tired" | "warm";
                } & {
                    readonly length?: number | undefined;
                };
            } & {
                readonly act?: ({
                    readonly cue: string;
                    readonly id: string;
                    readonly teases: boolean;
                } & {}) | undefined;
                readonly back?: string | undefined;
                readonly followUp?: ({
                    readonly id: string;
                    readonly words: string;
                } & {}) | undefined;
                readonly leave?: ({
                    readonly lasts: number;
                    readonly presence: string;
                    readonly why: string;
                } & {
                    readonly back?: string | undefined;
                }) | undefined;
                readonly share?: ({
                    readonly cue: string;
                    readonly ends: boolean;
                    readonly keys: readonly number[];
                    readonly says: string;
                } & {
                    readonly opens?: ({
                        readonly ending: string;
                        readonly opening: string;
                    } & {}) | undefined;
                }) | undefined;
            }) | undefined;
        }) | undefined>;
        /** The bubbles that the guard sent back. */
        rejected: import("../base/shape.js").Shape<readonly string[] | undefined>;
        /** A second go at a reply whose plan has already taken effect. */
        redo: import("../base/shape.js").Shape<boolean>;
    };
};
export declare const chatShape: import("../base/shape.js").Shape<{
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
    readonly owed?: ({
        readonly count: number;
        readonly dueAt: number;
        readonly failures: number;
        readonly id: string;
        readonly image: boolean;
        readonly kind: "reach" | "reply" | "return";
        readonly length: number;
        readonly oneShot: boolean;
        readonly redo: boolean;
        readonly signals: readonly ("about-her" | "ack" | "affection" | "ai-question" | "ai-tease" | "anchor" | "apology" | "caring" | "continue" | "distress" | "doubtful" | "favour" | "forgery" | "fragment" | "goodbye" | "goodnight" | "greeting" | "happy" | "harmful" | "insult" | "low" | "minor" | "nudge" | "personal" | "praise" | "probe" | "question" | "scold" | "sharing" | "slight" | "status" | "task" | "thanks")[];
        readonly since: number;
        readonly text: string;
        readonly woken: boolean;
        readonly work: boolean;
    } & {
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
                    readonly band: "brief" | "long" | "medium" | "short" | "tiny";
                    readonly complete: boolean;
                    readonly slip: boolean;
                    readonly tone: "cold" | "flat" | "playful" | "prickly" | "tired" | "warm";
                } & {
                    readonly length?: number | undefined;
                };
            } & {
                readonly act?: ({
                    readonly cue: string;
                    readonly id: string;
                    readonly teases: boolean;
                } & {}) | undefined;
                readonly back?: string | undefined;
                readonly followUp?: ({
                    readonly id: string;
                    readonly words: string;
                } & {}) | undefined;
                readonly leave?: ({
                    readonly lasts: number;
                    readonly presence: string;
                    readonly why: string;
                } & {
                    readonly back?: string | undefined;
                }) | undefined;
                readonly share?: ({
                    readonly cue: string;
                    readonly ends: boolean;
                    readonly keys: readonly number[];
                    readonly says: string;
                } & {
                    readonly opens?: ({
                        readonly ending: string;
                        readonly opening: string;
                    } & {}) | undefined;
                }) | undefined;
            }) | undefined;
        }) | undefined;
        readonly held?: "away" | "sleep" | undefined;
        readonly reason?: ({} & {
            readonly followUp?: ({
                readonly id: string;
                readonly words: string;
            } & {}) | undefined;
            readonly occasion?: string | undefined;
            readonly share?: ({
                readonly cue: string;
                readonly ends: boolean;
                readonly keys: readonly number[];
                readonly says: string;
            } & {
                readonly opens?: ({
                    readonly ending: string;
                    readonly opening: string;
                } & {}) | undefined;
            }) | undefined;
        }) | undefined;
        readonly rejected?: readonly string[] | undefined;
    }) | undefined;
    readonly promised?: ({
        readonly at: number;
        readonly back: string;
    } & {}) | undefined;
}> & {
    fields: {
        id: import("../base/shape.js").Shape<string>;
        work: import("../base/shape.js").Shape<boolean>;
        /** It has been work at some time, so 继续 goes back to that. */
        worked: import("../base/shape.js").Shape<boolean>;
        owed: import("../base/shape.js").Shape<({
            readonly count: number;
            readonly dueAt: number;
            readonly failures: number;
            readonly id: string;
            readonly image: boolean;
            readonly kind: "reach" | "reply" | "return";
            readonly length: number;
            readonly oneShot: boolean;
            readonly redo: boolean;
            readonly signals: readonly ("about-her" | "ack" | "affection" | "ai-question" | "ai-tease" | "anchor" | "apology" | "caring" | "continue" | "distress" | "doubtful" | "favour" | "forgery" | "fragment" | "goodbye" | "goodnight" | "greeting" | "happy" | "harmful" | "insult" | "low" | "minor" | "nudge" | "personal" | "praise" | "probe" | "question" | "scold" | "sharing" | "slight" | "status" | "task" | "thanks")[];
            readonly since: number;
            readonly text: string;
            readonly woken: boolean;
            readonly work: boolean;
        } & {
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
                        readonly band: "brief" | "long" | "medium" | "short" | "tiny";
                        readonly complete: boolean;
                        readonly slip: boolean;
                        readonly tone: "cold" | "flat" | "playful" | "prickly" | "tired" | "warm";
                    } & {
                        readonly length?: number | undefined;
                    };
                } & {
                    readonly act?: ({
                        readonly cue: string;
                        readonly id: string;
                        readonly teases: boolean;
                    } & {}) | undefined;
                    readonly back?: string | undefined;
                    readonly followUp?: ({
                        readonly id: string;
                        readonly words: string;
                    } & {}) | undefined;
                    readonly leave?: ({
                        readonly lasts: number;
                        readonly presence: string;
                        readonly why: string;
                    } & {
                        readonly back?: string | undefined;
                    }) | undefined;
                    readonly share?: ({
                        readonly cue: string;
                        readonly ends: boolean;
                        readonly keys: readonly number[];
                        readonly says: string;
                    } & {
                        readonly opens?: ({
                            readonly ending: string;
                            readonly opening: string;
                        } & {}) | undefined;
                    }) | undefined;
                }) | undefined;
            }) | undefined;
            readonly held?: "away" | "sleep" | undefined;
            readonly reason?: ({} & {
                readonly followUp?: ({
                    readonly id: string;
                    readonly words: string;
                } & {}) | undefined;
                readonly occasion?: string | undefined;
                readonly share?: ({
                    readonly cue: string;
                    readonly ends: boolean;
                    readonly keys: readonly number[];
                    readonly says: string;
                } & {
                    readonly opens?: ({
                        readonly ending: string;
                        readonly opening: string;
                    } & {}) | undefined;
                }) | undefined;
            }) | undefined;
            readonly rejected?: readonly string[] | undefined;
        }) | undefined>;
        promised: import("../base/shape.js").Shape<({
            readonly at: number;
            readonly back: string;
        } & {}) | undefined>;
        /** What its cues have said since its last briefing, so that the next can leave that out. */
        cued: import("../base/shape.js").Shape<({
            readonly conversation: number;
            readonly date: string;
            readonly doing: string;
            readonly lore: readonly number[];
            readonly mood: string;
        } & {}) | undefined>;
    };
};
export type Plan = Infer<typeof planShape>;
export type Reason = Infer<typeof reasonShape>;
export type Owed = Infer<typeof owedShape>;
export type Chat = Infer<typeof chatShape>;
/** A chat that she does not know yet starts as work if it `worked` before she met it. */
export declare const chatOf: (chats: readonly Chat[], id: string, worked?: boolean) => Chat;
export declare function putChat(chats: readonly Chat[], chat: Chat): readonly Chat[];
export declare function findOwed(chats: readonly Chat[], id: string): {
    chat: Chat;
    owed: Owed;
} | undefined;
/** A message of her own that falls due at `dueAt`. */
export declare const unprompted: (id: string, kind: 'return' | 'reach', since: number, dueAt: number) => Owed;
/** When nothing else is owed, a promised return is. */
export declare const withReturn: (chat: Chat, id: string, now: number) => Chat;
/** Adds a message to those that she has not answered yet. */
export declare function gather(earlier: Owed | undefined, reading: Reading): Pick<Owed, 'signals' | 'text' | 'length' | 'count'>;
export {};
