import type { Composition, Message, Receipt, Verdict } from './engine/events.js';
import { type Entry } from './engine/memory/index.js';
import { type Debt } from './engine/owing.js';
import type { Persona } from './engine/persona.js';
import type { Scene } from './engine/scene.js';
import type { Settings } from './engine/settings.js';
import { type State } from './engine/state.js';
import { type Status } from './engine/status.js';
import type { PersonaSource } from './persona/source.js';
import type { Store } from './store/store.js';
export declare const DEFAULT_CHAT = "default";
export interface CompanionParts {
    readonly store: Store<State>;
    readonly source: PersonaSource;
    readonly settings: () => Settings;
    readonly now: () => number;
}
export type ReceiveOptions = Partial<Pick<Message, 'chat' | 'zone' | 'image' | 'oneShot' | 'worked'>>;
export interface ObserveOptions {
    readonly tags?: readonly string[];
    /** Other words that should find it. */
    readonly aliases?: readonly string[];
    /** From 1 to 5. */
    readonly salience?: number;
    readonly pinned?: boolean;
    readonly milestone?: boolean;
}
export declare class Companion {
    private readonly parts;
    constructor(parts: CompanionParts);
    get state(): State;
    get persona(): Persona;
    get source(): PersonaSource;
    scene(): Scene;
    /** Runs a pure change on the newest state, and resolves once it is saved. */
    change<R>(edit: (state: State, scene: Scene) => {
        state: State;
        result: R;
    }): Promise<R>;
    receive(text: string, { chat, zone, ...hints }?: ReceiveOptions): Promise<Receipt>;
    /** Plans the reply, at its `dueAt`. Asking again gives the same cue. */
    compose(id: string): Promise<Composition>;
    replied(id: string, text: string): Promise<Verdict>;
    /** What the offline voice says for a composed reply. Pass it to `replied` as a model's text would be. */
    speak(id: string): string;
    /** Whether care asks something of a reply that is owed. */
    needsCare(id: string): boolean;
    /** As `replied`, for words that no model wrote: they are not asked for again. */
    said(id: string, text: string): Promise<Verdict>;
    /** A whole turn at once, with no wait, in the offline voice. */
    chat(text: string, options?: ReceiveOptions): Promise<string[]>;
    /** The model could not be reached. The reply is owed again a little later, twice at most. */
    failed(id: string): Promise<void>;
    /** The user pressed Stop. */
    stop(chat: string): Promise<void>;
    /** A host tool ran in this chat, which makes it work. */
    tool(chat: string, ok?: boolean): Promise<void>;
    compacted(chat: string): Promise<void>;
    wake(): Promise<void>;
    anchor(chat?: string): Promise<void>;
    redo(chat: string): Promise<string | undefined>;
    /** Lets her text first if she has a reason, which then shows in `owed`. Cheap when she has none. */
    reachOut(): Promise<void>;
    owed(): Debt[];
    isWork(chat: string): boolean;
    sections(): Pick<Composition, 'persona' | 'standing'>;
    status(): Status;
    observe(text: string, options?: ObserveOptions): Promise<Entry>;
    /** Best first. */
    recall(query: string, { k }?: {
        k?: number;
    }): Entry[];
    /** Takes in what other processes have saved. */
    refresh(): Promise<void>;
    erase(): Promise<void>;
    close(): Promise<void>;
    private world;
    private dispatch;
}
