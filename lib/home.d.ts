import { Companion } from './companion.js';
import { type Settings } from './engine/settings.js';
import { type OpenOptions } from './open.js';
import { type PersonaSummary } from './persona/catalog.js';
export type HomeOptions = Partial<Pick<OpenOptions, 'now' | 'warn'>>;
export interface Home {
    /** The current role. A switch replaces it, so do not hold on to it. */
    readonly companion: Companion;
    /** The config, with the overrides on top. The same object until one of them changes. */
    readonly settings: Settings;
    /** The config with its defaults, without the overrides. */
    readonly configured: Settings;
    readonly stateDir: string;
    readonly overrides: Partial<Settings>;
    /** What is wrong now, and what has been recovered since the start. */
    readonly problems: string[];
    readonly tuning: boolean;
    personas(): Promise<PersonaSummary[]>;
    /** An unknown or broken role is refused, and nothing changes. */
    switchRole(id: string): Promise<void>;
    /** Overrides settings; `undefined` or `null` removes an override. If any is bad, none is applied. */
    set(changes: {
        readonly [K in keyof Settings]?: unknown;
    }): Promise<void>;
    setTuning(on: boolean): Promise<void>;
    isOn(chat: string): boolean;
    setOn(chat: string, on: boolean): Promise<void>;
    /** Erases the current role's state with all its copies. Persona files and settings stay. */
    erase(): Promise<void>;
    /** Takes in what other processes have saved, a switch of role included. */
    refresh(): Promise<void>;
    close(): Promise<void>;
}
export declare function defaultStateDir(): string;
/** Never rejects for bad config or files: what is wrong goes to `warn` and shows in `problems`. */
export declare function openHome(config: unknown, options?: HomeOptions): Promise<Home>;
