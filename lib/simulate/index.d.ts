import type { Persona } from '../engine/persona.js';
import type { State } from '../engine/state.js';
import { type Summary } from './tally.js';
import type { User } from './users.js';
export type { Spread, Summary } from './tally.js';
export { USER_KINDS, USERS, type User, type UserKind } from './users.js';
/** A Monday. */
export declare const FIRST_DAY = "2027-01-04";
export interface Simulation {
    readonly persona: Persona;
    readonly user: User;
    readonly days: number;
    readonly seed: number | string;
}
/** The default settings, except that she may text first. */
export declare const SETTINGS: {
    readonly baseShareChance: number;
    readonly channel: "emoji" | "image" | "text" | "voice";
    readonly delivery: "live" | "plain";
    readonly enableRoleAlias: boolean;
    readonly hotReload: boolean;
    readonly mode: "persona-only" | "persona-with-tools";
    readonly notices: boolean;
    readonly offline: boolean;
    readonly pace: "instant" | "natural" | "real";
    readonly proactive: boolean;
    readonly quietHours: string;
    readonly registerCommands: boolean;
    readonly scope: "all" | "preset";
    readonly shiftHours: number;
    readonly timeZone: string;
} & {
    readonly cycleDayStart?: number | undefined;
    readonly cycleLength?: number | undefined;
    readonly helpLine?: string | undefined;
    readonly seed?: string | number | undefined;
    readonly stateDir?: string | undefined;
    readonly userTimeZone?: string | undefined;
};
export declare function simulate({ persona, user, days, seed }: Simulation): {
    summary: Summary;
    state: State;
};
