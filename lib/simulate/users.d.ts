/** The scripted kinds of user: when each writes, and about what. None of them reads her replies. */
import type { Dice } from '../base/random.js';
import type { Utterance } from './life.js';
export interface Line extends Utterance {
    /** Sent seconds after the line before, without waiting for her. */
    readonly hasty?: boolean;
}
/** One stretch of talk, from a minute of the day. */
export interface Sitting {
    readonly minute: number;
    readonly lines: readonly Line[];
}
/** A day's sittings, in order. Days count from 0. */
export type User = (day: number, dice: Dice) => Sitting[];
/** Of every thirty days, the last five are spent making up. */
export declare const TEMPER: {
    cycle: number;
    sorryFrom: number;
};
export declare const USERS: {
    kind: User;
    needy: User;
    rude: User;
    absent: User;
};
export type UserKind = keyof typeof USERS;
export declare const USER_KINDS: UserKind[];
