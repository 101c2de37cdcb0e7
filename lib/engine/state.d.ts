import { type Infer } from '../base/shape.js';
import type { Scene, World } from './scene.js';
export declare const STATE_FORMAT = "dsh-persona-mianmian";
export declare const STATE_VERSION = 1;
export declare const stateShape: import("../base/shape.js").Shape<{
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
        readonly guard?: "blameless" | "care" | "forged" | undefined;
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
            readonly date?: string | undefined;
            readonly milestone?: boolean | undefined;
            readonly own?: boolean | undefined;
            readonly pinned?: boolean | undefined;
            readonly salience?: number | undefined;
            readonly tags?: readonly string[] | undefined;
        })[];
        readonly plans: readonly ({
            readonly id: number;
            readonly until: number;
        } & {
            readonly from?: number | undefined;
        })[];
        readonly serial: number;
    } & {
        readonly heard?: ({
            readonly at: number;
            readonly ids: readonly number[];
            readonly length: number;
            readonly mark: number;
        } & {}) | undefined;
    };
    readonly nameAsks: {
        readonly pending: boolean;
        readonly times: number;
    } & {};
    readonly outreach: {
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
        readonly band: "brief" | "long" | "medium" | "short" | "tiny";
        readonly complete: boolean;
        readonly slip: boolean;
        readonly tone: "cold" | "flat" | "playful" | "prickly" | "tired" | "warm";
    } & {
        readonly length?: number | undefined;
    })[];
    readonly said: readonly string[];
    readonly seed: number;
    readonly serial: number;
    readonly told: {
        readonly credit: number;
        readonly heard: readonly ({
            readonly day: number;
            readonly keys: readonly number[];
        } & {})[];
    } & {
        readonly open?: ({
            readonly at: number;
            readonly ending: string;
            readonly opening: string;
        } & {}) | undefined;
    };
    readonly turn: number;
    readonly why: string;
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
    readonly last?: ({
        readonly chat: string;
        readonly owed: {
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
        };
    } & {
        readonly away?: ({
            readonly back: string;
            readonly presence: string;
            readonly since: number;
            readonly until: number;
        } & {}) | undefined;
        readonly note?: ({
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
                readonly guard?: "blameless" | "care" | "forged" | undefined;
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
            readonly memory: {
                readonly added: readonly number[];
                readonly changed: readonly ({
                    readonly at: number;
                    readonly id: number;
                    readonly text: string;
                } & {
                    readonly aliases?: readonly string[] | undefined;
                    readonly date?: string | undefined;
                    readonly milestone?: boolean | undefined;
                    readonly own?: boolean | undefined;
                    readonly pinned?: boolean | undefined;
                    readonly salience?: number | undefined;
                    readonly tags?: readonly string[] | undefined;
                })[];
                readonly evicted: readonly ({
                    readonly at: number;
                    readonly id: number;
                    readonly text: string;
                } & {
                    readonly aliases?: readonly string[] | undefined;
                    readonly date?: string | undefined;
                    readonly milestone?: boolean | undefined;
                    readonly own?: boolean | undefined;
                    readonly pinned?: boolean | undefined;
                    readonly salience?: number | undefined;
                    readonly tags?: readonly string[] | undefined;
                })[];
            } & {
                readonly plans?: readonly ({
                    readonly id: number;
                    readonly until: number;
                } & {
                    readonly from?: number | undefined;
                })[] | undefined;
            };
            readonly profile: {} & {
                readonly birthday?: string | undefined;
                readonly gender?: "female" | "male" | "other" | undefined;
                readonly met?: string | undefined;
                readonly name?: string | undefined;
            };
        } & {}) | undefined;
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
        seed: import("../base/shape.js").Shape<number>;
        /** The random generator's position. */
        dice: import("../base/shape.js").Shape<number>;
        bornOn: import("../base/shape.js").Shape<string>;
        /** The date of the first personal message. */
        metOn: import("../base/shape.js").Shape<string | undefined>;
        /** A cycle taken over from an import, in place of the one derived from `bornOn`. */
        cycle: import("../base/shape.js").Shape<({
            readonly firstDay: string;
            readonly length: number;
        } & {}) | undefined>;
        /** Real user messages so far, and when the last came. */
        turn: import("../base/shape.js").Shape<number>;
        heardAt: import("../base/shape.js").Shape<number | undefined>;
        /** The last id given to something owed. */
        serial: import("../base/shape.js").Shape<number>;
        profile: import("../base/shape.js").Shape<{} & {
            readonly birthday?: string | undefined;
            readonly gender?: "female" | "male" | "other" | undefined;
            readonly met?: string | undefined;
            readonly name?: string | undefined;
        }>;
        /** The zone that the user's browser last gave. */
        zone: import("../base/shape.js").Shape<string | undefined>;
        nameAsks: import("../base/shape.js").Shape<{
            readonly pending: boolean;
            readonly times: number;
        } & {}>;
        /** The turn from which a cue reminds her who she is. */
        anchorOn: import("../base/shape.js").Shape<number>;
        care: import("../base/shape.js").Shape<{
            readonly aiAskedAt: number;
            readonly aiAsks: number;
            readonly days: number;
            readonly minor: boolean;
            readonly noticedOn: string;
            readonly offered: boolean;
            readonly stretchFrom: number;
            readonly until: number;
            readonly usedAt: number;
        } & {}>;
        conversation: import("../base/shape.js").Shape<{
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
        attention: import("../base/shape.js").Shape<{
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
        affection: import("../base/shape.js").Shape<{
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
            readonly guard?: "blameless" | "care" | "forged" | undefined;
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
        emotions: import("../base/shape.js").Shape<{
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
        feeling: import("../base/shape.js").Shape<{
            readonly at: number;
            readonly cause: string;
            readonly value: number;
        } & {}>;
        habits: import("../base/shape.js").Shape<{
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
        told: import("../base/shape.js").Shape<{
            readonly credit: number;
            readonly heard: readonly ({
                readonly day: number;
                readonly keys: readonly number[];
            } & {})[];
        } & {
            readonly open?: ({
                readonly at: number;
                readonly ending: string;
                readonly opening: string;
            } & {}) | undefined;
        }>;
        away: import("../base/shape.js").Shape<({
            readonly back: string;
            readonly presence: string;
            readonly since: number;
            readonly until: number;
        } & {}) | undefined>;
        awakeUntil: import("../base/shape.js").Shape<number>;
        rolls: import("../base/shape.js").Shape<readonly ({
            readonly band: "brief" | "long" | "medium" | "short" | "tiny";
            readonly complete: boolean;
            readonly slip: boolean;
            readonly tone: "cold" | "flat" | "playful" | "prickly" | "tired" | "warm";
        } & {
            readonly length?: number | undefined;
        })[]>;
        outreach: import("../base/shape.js").Shape<{
            readonly sentAt: readonly number[];
            readonly unanswered: number;
        } & {
            readonly chat?: string | undefined;
            readonly failedAt?: number | undefined;
            readonly greetedOn?: string | undefined;
        }>;
        chats: import("../base/shape.js").Shape<readonly ({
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
        })[]>;
        /** Her latest replies, against repeats, and the last exchange of substance, for the next briefing. */
        said: import("../base/shape.js").Shape<readonly string[]>;
        recap: import("../base/shape.js").Shape<({
            readonly at: number;
            readonly hers: string;
            readonly theirs: string;
        } & {}) | undefined>;
        /** The cue of her last reply: why it came out as it did. */
        why: import("../base/shape.js").Shape<string>;
        /** What `redo` needs to take that reply back. The next message clears it. */
        last: import("../base/shape.js").Shape<({
            readonly chat: string;
            readonly owed: {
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
            };
        } & {
            readonly away?: ({
                readonly back: string;
                readonly presence: string;
                readonly since: number;
                readonly until: number;
            } & {}) | undefined;
            readonly note?: ({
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
                    readonly guard?: "blameless" | "care" | "forged" | undefined;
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
                readonly memory: {
                    readonly added: readonly number[];
                    readonly changed: readonly ({
                        readonly at: number;
                        readonly id: number;
                        readonly text: string;
                    } & {
                        readonly aliases?: readonly string[] | undefined;
                        readonly date?: string | undefined;
                        readonly milestone?: boolean | undefined;
                        readonly own?: boolean | undefined;
                        readonly pinned?: boolean | undefined;
                        readonly salience?: number | undefined;
                        readonly tags?: readonly string[] | undefined;
                    })[];
                    readonly evicted: readonly ({
                        readonly at: number;
                        readonly id: number;
                        readonly text: string;
                    } & {
                        readonly aliases?: readonly string[] | undefined;
                        readonly date?: string | undefined;
                        readonly milestone?: boolean | undefined;
                        readonly own?: boolean | undefined;
                        readonly pinned?: boolean | undefined;
                        readonly salience?: number | undefined;
                        readonly tags?: readonly string[] | undefined;
                    })[];
                } & {
                    readonly plans?: readonly ({
                        readonly id: number;
                        readonly until: number;
                    } & {
                        readonly from?: number | undefined;
                    })[] | undefined;
                };
                readonly profile: {} & {
                    readonly birthday?: string | undefined;
                    readonly gender?: "female" | "male" | "other" | undefined;
                    readonly met?: string | undefined;
                    readonly name?: string | undefined;
                };
            } & {}) | undefined;
            readonly promised?: ({
                readonly at: number;
                readonly back: string;
            } & {}) | undefined;
        }) | undefined>;
        history: import("../base/shape.js").Shape<readonly ({
            readonly base: number;
            readonly date: string;
            readonly dynamics: number;
            readonly emotions: Readonly<Record<string, number>>;
        } & {})[]>;
        memory: import("../base/shape.js").Shape<{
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
                readonly date?: string | undefined;
                readonly milestone?: boolean | undefined;
                readonly own?: boolean | undefined;
                readonly pinned?: boolean | undefined;
                readonly salience?: number | undefined;
                readonly tags?: readonly string[] | undefined;
            })[];
            readonly plans: readonly ({
                readonly id: number;
                readonly until: number;
            } & {
                readonly from?: number | undefined;
            })[];
            readonly serial: number;
        } & {
            readonly heard?: ({
                readonly at: number;
                readonly ids: readonly number[];
                readonly length: number;
                readonly mark: number;
            } & {}) | undefined;
        }>;
    };
};
export type State = Infer<typeof stateShape>;
export declare function sceneOf(state: State, at: number, { persona, settings }: World): Scene;
/** `entropy` seeds her life unless the settings give a seed. */
export declare function createState(at: number, world: World, entropy: number): State;
