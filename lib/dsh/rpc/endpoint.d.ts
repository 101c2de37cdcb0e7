/** What the browser half may ask for: a table of endpoints, each with the shape that its request must have. */
import { type Shape } from '../../base/shape.js';
import type { Runtime } from '../runtime.js';
export interface Endpoint<Request = unknown, Response = unknown> {
    readonly shape: Shape<Request>;
    /** Gives JSON. An `InputError` reaches the user as it is. */
    handler(request: Request, runtime: Runtime): Response | Promise<Response>;
}
/** A name is one segment of a URL: letters, digits and dots. */
export type Endpoints = Readonly<Record<string, Endpoint>>;
/** The host's form of a result. It has no error code for a plugin but `internal`. */
export type Outcome = {
    readonly ok: true;
    readonly value: unknown;
} | {
    readonly ok: false;
    readonly error: {
        readonly code: 'internal';
        readonly message: string;
        readonly details: object;
    };
};
export declare const endpoint: <Request, Response>(shape: Shape<Request>, handler: (request: Request, runtime: Runtime) => Response | Promise<Response>) => Endpoint<Request, Response>;
export declare const refusal: (message: string) => Outcome;
/** Never rejects. */
export declare function answer(table: Endpoints, runtime: Runtime, name: string, payload: unknown): Promise<Outcome>;
