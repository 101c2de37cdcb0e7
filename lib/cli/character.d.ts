/** The character that a command is about: the one named, else the role chosen in DSH. */
import { Companion } from '../companion.js';
import { type Settings } from '../engine/settings.js';
import { type PersonaSource } from '../persona/source.js';
import { type Call } from './command.js';
/** A seed is the same whether it is typed here or written as a number in the config. */
export declare const seedOf: (typed: string) => number | string;
/** The role and settings that the user has chosen in DSH, under what the command line says. */
export declare function choices({ options, stateDir }: Call): Promise<{
    persona: string;
    settings: Settings;
}>;
/** Reads a persona, by id or by file, and touches no state. */
export declare function personaSource(typed: string, stateDir: string): Promise<PersonaSource>;
/** Someone who has never met the user, and keeps nothing. */
export declare function stranger(source: PersonaSource, settings: Settings): Companion;
/**
 * `keep`: what happens is saved, in a new state if need be. `look`: a state that is there is read, and none is made.
 * `forget`: no state is read or written.
 */
export declare function withCharacter<R>(call: Call, use: 'keep' | 'look' | 'forget', work: (her: Companion, saved: boolean) => Promise<R>, fixed?: Partial<Settings>): Promise<R>;
