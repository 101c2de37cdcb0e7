import type { Scene } from '../scene.js';
import { type CalendarDay } from './calendar.js';
import { type Manner, type SlotId } from './routine.js';
export interface Slot extends Manner {
    /** Epoch milliseconds. */
    readonly startsAt: number;
    readonly endsAt: number;
}
/** One of her days, from the sleep before it to the next bedtime. */
export interface LivedDay extends CalendarDay {
    readonly date: string;
    readonly slots: readonly Slot[];
    readonly slot: Readonly<Record<SlotId, Slot>>;
}
export declare function livedDay(date: string, scene: Scene): LivedDay;
/** The date as her routine counts it: a night owl at 01:00 is still in the day before. */
export declare const routineDate: ({ at, date, settings }: Scene) => string;
/** The day that holds an instant. */
export declare function dayAround(at: number, scene: Scene): LivedDay;
export declare const timeline: (scene: Scene) => readonly Slot[];
export declare function slotAt(scene: Scene): Slot;
/** Milliseconds asleep. A long gap is estimated from its last week. */
export declare function sleepBetween(from: number, to: number, scene: Scene): number;
