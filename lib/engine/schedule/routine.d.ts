/** A persona's routine: ten slots for each kind of day, laid over a neutral one that names no city or job. */
import { type Infer, type Shape } from '../../base/shape.js';
import { type Tone } from '../scene.js';
export declare const SLOTS: readonly ['sleep', 'waking', 'commute', 'morning', 'lunch', 'nap', 'afternoon', 'rush', 'evening', 'sleepy'];
export type SlotId = (typeof SLOTS)[number];
export declare const DAY_KINDS: readonly ['workday', 'weekend', 'holiday'];
export type DayKind = (typeof DAY_KINDS)[number];
/** How she is during a slot. */
export interface Manner {
    readonly id: SlotId;
    readonly doing: string;
    /** For the status line; empty when she is simply around. */
    readonly presence: string;
    /** Seconds before she answers, at natural pace. */
    readonly delay: readonly [number, number];
    /** Characters in a reply. */
    readonly length: readonly [number, number];
    readonly leaveChance: number;
    readonly tones: Readonly<Record<Tone, number>>;
}
export interface Usual extends Omit<Manner, 'doing'> {
    /** Taken in turn, one a day. */
    readonly doing: readonly string[];
    /** When it starts. Negative for a sleep that starts before midnight. */
    readonly minute: number;
}
declare const writtenShape: Shape<{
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
}> & {
    fields: {
        workday: Shape<({} & {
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
        }) | undefined>;
        weekend: Shape<({} & {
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
        }) | undefined>;
        holiday: Shape<({} & {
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
        }) | undefined>;
        daysOff: Shape<boolean>;
    };
};
export type Routine = Infer<typeof writtenShape>;
/** The ten slots of a kind of day, in order. */
export declare function usualDay(routine: Routine, kind: DayKind): readonly Usual[];
export declare const routineShape: Shape<Routine>;
export {};
