/** The form in which text is indexed and compared. */
export declare const searchable: (text: string) => string;
/** A searchable question, in the words that its answer would use. */
export declare const asAnswered: (question: string) => string;
/** Searchable text with its grammar blanked out. */
export declare const content: (text: string) => string;
/** Searchable text with all blanked out but what could be a topic. */
export declare const topics: (text: string) => string;
export declare const isDate: (term: string) => boolean;
/** Unbroken stretches of text, each as its units: characters, or one whole word, number or date. */
export declare function runs(text: string): string[][];
/** Every unit and every pair of neighbours. */
export declare const terms: (text: string) => Set<string>;
export declare const isNoun: (unit: string) => boolean;
/** Whether two texts that share the key are likely to be about one thing. Numbers and dates coincide too easily. */
export declare const isLink: (key: string) => boolean;
/** The terms that can stand for a word: pairs, and units that are alone or are nouns. */
export declare const keys: (text: string) => Set<string>;
