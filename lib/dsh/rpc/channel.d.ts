/** The host's checked channel, which refuses a foreign Origin or Host. Its raw web routes check nothing, so none is used. */
import { type Outcome } from './endpoint.js';
type Serve = (name: string, payload: unknown) => Promise<Outcome>;
interface Route {
    readonly path: string;
    readonly methods: readonly string[];
    readonly requestBody: 'buffered';
    fetch(request: Request): Promise<Response>;
}
export interface Connection {
    readonly rpc: {
        handle(channel: string, serve: Serve, options: {
            authority: 'trusted-host';
        }): unknown;
    };
    /** A host that has this no longer lets a plugin use `rpc.handle`. */
    readonly fetch?: {
        register(route: Route): unknown;
    };
}
export declare function listen(connection: Connection, names: readonly string[], serve: Serve): void;
export {};
