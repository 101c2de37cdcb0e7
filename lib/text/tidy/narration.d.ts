/** `names` are folded. With none, only a label that opens the reply and is shaped like a name counts as hers. */
export declare function withoutLabels(text: string, names: readonly string[]): string;
/**
 * Once she has spoken in her own voice, 她 is someone whom she is telling of and a quotation is that person's, so from
 * there on only narration that names her is taken out.
 */
export declare function withoutNarration(text: string, names: readonly string[]): string;
