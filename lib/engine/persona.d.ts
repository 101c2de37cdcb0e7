import { type Infer } from '../base/shape.js';
import { type Calendar } from './schedule/index.js';
/** `<id>.json`. Every field has a neutral default, so prose alone is a working character. */
export declare const personaDataShape: import("../base/shape.js").Shape<{
    readonly aliases: readonly string[];
    readonly emotions: import("./emotion/definitions.js").EmotionDefs;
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
        readonly moments: readonly ({
            readonly items: readonly string[];
            readonly slots: readonly ("afternoon" | "commute" | "evening" | "lunch" | "morning" | "nap" | "rush" | "sleep" | "sleepy" | "waking")[];
        } & {
            readonly days?: readonly ("holiday" | "weekend" | "workday")[] | undefined;
            readonly months?: readonly number[] | undefined;
        })[];
        readonly parts: Readonly<Record<string, readonly string[]>>;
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
    } & {})[];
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
        readonly words: {
            readonly easing: readonly string[];
            readonly follicular: readonly string[];
            readonly luteal: readonly string[];
            readonly ovulation: readonly string[];
            readonly period: readonly string[];
        } & {};
    } & {
        readonly dayStart?: number | undefined;
    }) | undefined;
    readonly description?: string | undefined;
    readonly name?: string | undefined;
}> & {
    fields: {
        $schema: import("../base/shape.js").Shape<string | undefined>;
        name: import("../base/shape.js").Shape<string | undefined>;
        aliases: import("../base/shape.js").Shape<readonly string[]>;
        description: import("../base/shape.js").Shape<string | undefined>;
        temper: import("../base/shape.js").Shape<number>;
        energy: import("../base/shape.js").Shape<number>;
        play: import("../base/shape.js").Shape<number>;
        relationship: import("../base/shape.js").Shape<{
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
        routine: import("../base/shape.js").Shape<{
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
        life: import("../base/shape.js").Shape<{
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
            readonly moments: readonly ({
                readonly items: readonly string[];
                readonly slots: readonly ("afternoon" | "commute" | "evening" | "lunch" | "morning" | "nap" | "rush" | "sleep" | "sleepy" | "waking")[];
            } & {
                readonly days?: readonly ("holiday" | "weekend" | "workday")[] | undefined;
                readonly months?: readonly number[] | undefined;
            })[];
            readonly parts: Readonly<Record<string, readonly string[]>>;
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
        } & {
            readonly birthday?: string | undefined;
        }>;
        cycle: import("../base/shape.js").Shape<({
            readonly length: number;
            readonly words: {
                readonly easing: readonly string[];
                readonly follicular: readonly string[];
                readonly luteal: readonly string[];
                readonly ovulation: readonly string[];
                readonly period: readonly string[];
            } & {};
        } & {
            readonly dayStart?: number | undefined;
        }) | undefined>;
        errands: import("../base/shape.js").Shape<readonly ({
            readonly back: string;
            readonly minutes: readonly [number, number];
            readonly presence: string;
            readonly slots: readonly ("afternoon" | "commute" | "evening" | "lunch" | "morning" | "nap" | "rush" | "sleep" | "sleepy" | "waking")[];
            readonly why: string;
        } & {
            readonly days?: readonly ("holiday" | "weekend" | "workday")[] | undefined;
        })[]>;
        emotions: import("../base/shape.js").Shape<import("./emotion/definitions.js").EmotionDefs>;
        acts: import("../base/shape.js").Shape<readonly ({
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
        lore: import("../base/shape.js").Shape<readonly ({
            readonly constant: boolean;
            readonly content: string;
            readonly keys: readonly string[];
            readonly order: number;
            readonly secondaryKeys: readonly string[];
        } & {})[]>;
        lines: import("../base/shape.js").Shape<Readonly<Record<string, readonly string[]>>>;
    };
};
export type PersonaData = Infer<typeof personaDataShape>;
/** A character, loaded and checked. */
export interface Persona extends PersonaData {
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
