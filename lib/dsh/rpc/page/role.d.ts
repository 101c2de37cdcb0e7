import { type Infer, object, type Shape } from '../../../base/shape.js';
import type { Companion } from '../../../companion.js';
import type { Runtime } from '../../runtime.js';
import { type Endpoint } from '../endpoint.js';
export declare const roleId: Shape<string>;
type Fields = Record<string, Shape<unknown>>;
type Request<F extends Fields> = Infer<ReturnType<typeof object<F>>> & {
    readonly role: string;
};
/**
 * An endpoint that acts on the current role. The request names the role that the page shows, so that a page which has
 * missed a switch cannot forget or erase what belongs to another.
 */
export declare function forRole<F extends Fields, Response>(fields: F, handler: (request: Request<F>, her: Companion, runtime: Runtime) => Promise<Response>): Endpoint<Request<F>, Response>;
export {};
