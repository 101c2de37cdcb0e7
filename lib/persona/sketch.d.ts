export interface Sketch {
    readonly name: string;
    /** Who the character is: 渡口撑船的姑娘. */
    readonly role?: string;
    /** How it talks: 爽快、嗓门大. */
    readonly tone?: string;
    /** Each from 0 to 1. */
    readonly temper?: number;
    readonly energy?: number;
    readonly play?: number;
    /** Names or acts; or a list of them for each growth stage. */
    readonly actions?: readonly (string | object)[];
    /** Any field of a persona's JSON, and `id` and `prose`. */
    readonly [field: string]: unknown;
}
/** The object that `open` takes: the fields of a persona's JSON, with `prose`. */
export declare function fromSketch({ role, tone, actions, ...fields }: Readonly<Record<string, unknown>>): Record<string, unknown>;
