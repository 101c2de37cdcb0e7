import { isRoot } from './host.js';
import { LiveChat } from './live-chat.js';
import { Notices, warn } from './notices.js';
export const PRESET_ID = 'mianmian';
/** The weight of the newest model call in the running mean of their durations. */
const NEWEST_WEIGHS = 0.4;
export class Runtime {
    ctx;
    home;
    /** The names of the plugin's own tools. Only these are offered on her preset, and calling one is not work. */
    ownTools = new Set();
    /** Why her state could not be saved, until the user has been told. */
    fault;
    meanLatency;
    told = new Set();
    pending = new Set();
    chats = new WeakMap();
    board;
    sleepers = new Set();
    lifetime = new AbortController();
    constructor(ctx, home) {
        this.ctx = ctx;
        this.home = home;
        this.board = new Notices(ctx);
    }
    /** Aborted when the plugin unloads. */
    get closing() {
        return this.lifetime.signal;
    }
    /** A one-shot run. The host only knows this once it has started, so ask when a message arrives. */
    get headless() {
        return this.ctx.get('headlessStartup') !== undefined;
    }
    get plain() {
        return this.home.settings.delivery === 'plain';
    }
    /** How long the model has lately taken over a reply, in milliseconds. */
    get latency() {
        return this.meanLatency ?? 0;
    }
    timed(ms) {
        const mean = this.meanLatency ?? ms;
        this.meanLatency = mean + (ms - mean) * NEWEST_WEIGHS;
    }
    /** After a restart a chat has no agent until it is opened. */
    agentOf(chat) {
        return this.ctx.get('agents')?.get(chat);
    }
    onPreset(agent) {
        return this.ctx.get('agentPresets')?.composedPreset(agent.ctx) === PRESET_ID;
    }
    /** Whether `scope` covers the chat, be it switched on or off. */
    inScope(agent) {
        return this.home.settings.scope === 'all' || this.onPreset(agent);
    }
    /** A root chat that is in scope and switched on. Takes an agent or a chat's id. */
    isHers(chat) {
        const agent = typeof chat === 'string' ? this.agentOf(chat) : chat;
        return agent !== undefined && isRoot(agent) && this.inScope(agent) && this.home.isOn(agent.session.id);
    }
    live(agent) {
        const chat = this.chats.get(agent) ?? new LiveChat(agent);
        this.chats.set(agent, chat);
        return chat;
    }
    /** What she is doing about this chat. Why she waits, and until when, is in the companion's status. */
    presence(chat) {
        const agent = this.agentOf(chat);
        if (agent && this.chats.get(agent)?.reply?.guarded)
            return 'typing';
        return this.home.companion.owed().some((debt) => debt.chat === chat && debt.kind === 'reply') ? 'waiting' : 'idle';
    }
    /** Shows words of the app's in the chat, where the model never reads them. Never rejects. */
    notify(agent, text) {
        return this.board.show(agent, text, this.headless);
    }
    /** Each problem is given once, and again only if it has gone away and come back. */
    untoldProblems() {
        const current = new Set([...this.home.problems, ...(this.fault ? [this.fault] : [])]);
        const untold = [...current].filter((problem) => !this.told.has(problem));
        this.told = current;
        this.fault = undefined;
        return untold;
    }
    /** Has turn-taking look at what is owed now, not at its next poll. Call it after a wake, a redo or a role switch. */
    recheck() {
        for (const wake of this.sleepers)
            wake();
    }
    /** Resolves after `ms`, or sooner on a `recheck`, the unload or the turn's abort. Only a turn keeps the process alive. */
    pause(ms, turn) {
        if (this.closing.aborted || turn?.aborted)
            return Promise.resolve();
        return new Promise((resolve) => {
            const wake = () => {
                clearTimeout(timer);
                this.sleepers.delete(wake);
                turn?.removeEventListener('abort', wake);
                resolve();
            };
            const timer = setTimeout(wake, ms);
            if (!turn)
                timer.unref();
            this.sleepers.add(wake);
            turn?.addEventListener('abort', wake);
        });
    }
    /** Runs a chat's changes one after another, so that a Stop never overtakes the message before it. */
    inOrder(chat, task) {
        const result = chat.last.then(task);
        chat.last = result.catch(() => { });
        this.track(chat.last);
        return result;
    }
    /** Unloading waits for it. It must not reject. */
    track(work) {
        this.pending.add(work);
        void work.then(() => this.pending.delete(work));
    }
    /** Runs code of ours on the host's stack, where a fault must cost the host nothing. */
    safely(run, fallback) {
        try {
            return run();
        }
        catch (error) {
            warn(error);
            return fallback;
        }
    }
    async close() {
        this.lifetime.abort();
        this.recheck();
        while (this.pending.size > 0)
            await Promise.all(this.pending);
        await this.home.close();
    }
}
