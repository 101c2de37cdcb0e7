/** What kind of day a date is: the public calendar, with a user's own laid over it. */
import { type Infer } from '../../base/shape.js';
import type { Persona } from '../persona.js';
import type { DayKind } from './routine.js';
/** A user's `calendar.json`. */
export declare const calendarShape: import("../../base/shape.js").Shape<{
    readonly daysOff: Readonly<Record<string, readonly string[]>>;
    readonly festivals: Readonly<Record<string, Readonly<Record<string, string>>>>;
    readonly makeUpWorkdays: readonly string[];
} & {
    readonly $schema?: string | undefined;
}>;
export type Calendar = Infer<typeof calendarShape>;
export declare function festivalsOn(date: string, persona: Persona): readonly string[];
export interface CalendarDay {
    readonly kind: DayKind;
    /** The break that a holiday belongs to. */
    readonly holiday?: string;
    readonly makeUp?: boolean;
}
export declare function calendarDay(date: string, persona: Persona): CalendarDay;
/** Days since 1970-01-01. */
export declare const dayNumber: (date: string) => number;
/**
 * Counts the days like this one, worked or off, so that a deck dealt on such days wastes no card on the others.
 * A statutory day past the last notice is not counted; it takes a card from far away instead.
 */
export declare function ordinalOf(date: string, persona: Persona): number;
