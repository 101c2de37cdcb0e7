/** What the tools have in common. */
import { type JsonSchema, type Shape } from '../base/shape.js';
import type { States } from './states.js';
export interface Answer {
    /** For the user, from the app. */
    readonly notices?: readonly string[];
    readonly [field: string]: unknown;
}
export interface Tool {
    readonly listing: {
        readonly name: string;
        readonly description: string;
        readonly inputSchema: JsonSchema;
        readonly annotations: object;
    };
    run(given: unknown, states: States): Promise<Answer>;
}
interface Definition<A> {
    readonly name: string;
    readonly description: string;
    readonly effect: 'reads' | 'writes' | 'destroys';
    readonly input: Shape<A>;
    run(given: A, states: States): Promise<Answer>;
}
export declare const tool: <A>({ name, description, effect, input, run }: Definition<A>) => Tool;
export declare const IDS: {
    user_id: Shape<string>;
    character_id: Shape<string>;
};
export {};
