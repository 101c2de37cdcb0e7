/** Braces that are no macro of ours stay as typed, and are added to `unknown`. */
export declare function withMacros(text: string, unknown: Set<string>): string;
