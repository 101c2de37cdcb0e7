/** The names that the character goes by in the text, `{{char}}` among them. */
export type Names = readonly string[];
/** An opening is a scene unless it shows otherwise, so there 她 and 你 are a narrator's too. */
export declare const greetingIn: (text: string, names: Names) => string;
/** `mes_example`: all of it is dialogue. A blank line parts one exchange from the next. */
export declare function tidyExamples(text: string, names: Names): string;
/** A description or a lore entry, which may have dialogue in it. `{{char}}: (20岁, 大二)` is not dialogue, and stays. */
export declare function tidyProse(text: string, names: Names): string;
