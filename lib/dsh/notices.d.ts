import type { Agent, HostContext } from './host.js';
export declare const NOTICE_COMMAND = "mianmian-notice";
export declare function warn(problem: unknown): void;
export declare class Notices {
    private readonly ctx;
    private last;
    constructor(ctx: HostContext);
    show(agent: Agent, text: string, headless: boolean): Promise<void>;
    /** The command exists only while it runs, so it is never offered to the user and needs no `registerCommands`. */
    private row;
}
