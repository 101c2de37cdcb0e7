/** What a command is, and how its arguments are read as people type them. */
import { InputError } from '../../base/shape.js';
import type { Agent } from '../host.js';
import type { Runtime } from '../runtime.js';
export interface Call {
    readonly runtime: Runtime;
    readonly agent: Agent;
    /** Without the spaces around it, and otherwise as typed. */
    readonly input: string;
}
export interface Command {
    /** What follows `/mianmian-`. */
    readonly name: string;
    readonly description: string;
    /** A command with no hint takes no argument, and the page runs it as soon as it is picked. */
    readonly hint?: string;
    /** Gives a `report`. Bad input throws an `InputError` before anything has changed. */
    run(call: Call): string | Promise<string>;
}
/** For each choice, its other names, in Simplified Chinese or lower case. The first is the one that messages show. */
export type Choices<K extends string> = Readonly<Record<K, readonly string[]>>;
export declare const SWITCH: Choices<'on' | 'off'>;
/** Takes off one pair of quotes that holds the whole text. */
export declare function unquoted(typed: string): string;
export declare function match<K extends string>(typed: string, choices: Choices<K>): K | undefined;
export declare function refusal<K extends string>(typed: string, choices: Choices<K>): InputError;
export declare function choose<K extends string>(typed: string, choices: Choices<K>): K;
/** The choice that the text opens with, and the rest as typed. A Chinese word of two characters or more needs no space. */
export declare function opening<K extends string>(typed: string, choices: Choices<K>): {
    key: K;
    rest: string;
} | undefined;
