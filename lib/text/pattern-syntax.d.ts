export type Accepts = (char: string) => boolean;
export type Anchor = '^' | '$' | 'b' | 'B';
export type Node = {
    readonly is: 'literal';
    readonly char: string;
}
/** `gap`: it stands for nearly any character. */
 | {
    readonly is: 'class';
    readonly accepts: Accepts;
    readonly gap: boolean;
} | {
    readonly is: 'anchor';
    readonly anchor: Anchor;
} | {
    readonly is: 'group';
    readonly branches: readonly (readonly Node[])[];
} | {
    readonly is: 'repeat';
    readonly node: Node;
    readonly least: number;
    readonly most: number;
};
/** Throws an `InputError` that says why a pattern is refused. */
export declare const parsePattern: (source: string) => Node;
