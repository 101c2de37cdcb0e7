export declare const CODE: {
    readonly parse: -32700;
    readonly request: -32600;
    readonly method: -32601;
    readonly params: -32602;
    readonly internal: -32603;
    readonly version: -32022;
};
export declare class RpcError extends Error {
    readonly code: number;
    readonly data?: unknown;
    constructor(code: number, message: string, data?: unknown);
}
export type Params = Readonly<Record<string, unknown>>;
export interface Endpoint {
    /** An `InputError` is answered as bad params, and any other fault as ours. */
    call(method: string, params: Params): Promise<object>;
    readonly takesBatches: boolean;
    warn(message: string): void;
}
/** `line` is undefined when it was too long. Never rejects. */
export declare function answer(line: string | undefined, endpoint: Endpoint): Promise<object | undefined>;
