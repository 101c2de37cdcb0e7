/** The pieces of `JSON.stringify(value)` and a line end, in UTF-8. */
export declare function encode(value: object): Buffer[];
