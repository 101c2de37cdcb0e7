import { type Endpoint, type Params } from './rpc.js';
import type { States } from './states.js';
export interface ServerInfo {
    readonly name: string;
    readonly version: string;
}
export declare class Server implements Endpoint {
    private readonly info;
    private readonly states;
    readonly warn: (message: string) => void;
    takesBatches: boolean;
    constructor(info: ServerInfo, states: States, warn: (message: string) => void);
    call(method: string, params: Params): Promise<object>;
    private resultOf;
    /** Bad arguments are the tool's error and not the protocol's, so that the model reads why and can try again. */
    private run;
}
