/** Text from the user, a memory or a card is data: on its way to the model it must not pass for a cue or a note. */
/** Makes cue brackets and note or reasoning tags inert. Lines and `{{…}}` stay as typed. */
export declare const defuse: (text: string) => string;
/** At most `max` UTF-16 units of the text, never half of a surrogate pair. */
export declare function clip(text: string, max: number): string;
/** One defused line, safe to put inside “”, of at most `max` characters with the closing … of a cut. */
export declare function quote(text: string, max?: number): string;
