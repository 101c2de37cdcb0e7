/** What every part of the plugin shares: the Home, which chats are hers, and what is going on in each. */
import type { Home } from '../home.js';
import { type Agent, type HostContext } from './host.js';
import { LiveChat, type Presence } from './live-chat.js';
export declare const PRESET_ID = "mianmian";
export declare class Runtime {
    readonly ctx: HostContext;
    readonly home: Home;
    /** The names of the plugin's own tools. Only these are offered on her preset, and calling one is not work. */
    readonly ownTools: Set<string>;
    /** Why her state could not be saved, until the user has been told. */
    fault?: string;
    private meanLatency?;
    private told;
    private readonly pending;
    private readonly chats;
    private readonly board;
    private readonly sleepers;
    private readonly lifetime;
    constructor(ctx: HostContext, home: Home);
    /** Aborted when the plugin unloads. */
    get closing(): AbortSignal;
    /** A one-shot run. The host only knows this once it has started, so ask when a message arrives. */
    get headless(): boolean;
    get plain(): boolean;
    /** How long the model has lately taken over a reply, in milliseconds. */
    get latency(): number;
    timed(ms: number): void;
    /** After a restart a chat has no agent until it is opened. */
    agentOf(chat: string): Agent | undefined;
    onPreset(agent: Agent): boolean;
    /** Whether `scope` covers the chat, be it switched on or off. */
    inScope(agent: Agent): boolean;
    /** A root chat that is in scope and switched on. Takes an agent or a chat's id. */
    isHers(chat: Agent | string | undefined): boolean;
    live(agent: Agent): LiveChat;
    /** What she is doing about this chat. Why she waits, and until when, is in the companion's status. */
    presence(chat: string): Presence;
    /** Shows words of the app's in the chat, where the model never reads them. Never rejects. */
    notify(agent: Agent, text: string): Promise<void>;
    /** Each problem is given once, and again only if it has gone away and come back. */
    untoldProblems(): string[];
    /** Has turn-taking look at what is owed now, not at its next poll. Call it after a wake, a redo or a role switch. */
    recheck(): void;
    /** Resolves after `ms`, or sooner on a `recheck`, the unload or the turn's abort. Only a turn keeps the process alive. */
    pause(ms: number, turn?: AbortSignal): Promise<void>;
    /** Runs a chat's changes one after another, so that a Stop never overtakes the message before it. */
    inOrder<T>(chat: LiveChat, task: () => Promise<T>): Promise<T>;
    /** Unloading waits for it. It must not reject. */
    track(work: Promise<unknown>): void;
    /** Runs code of ours on the host's stack, where a fault must cost the host nothing. */
    safely<T>(run: () => T, fallback: T): T;
    close(): Promise<void>;
}
