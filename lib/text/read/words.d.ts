type List = (parts: TemplateStringsArray, ...inserts: string[]) => string;
/** Alternatives separated by white space. */
export declare const zh: List;
/** Whole words or phrases, separated by a comma and white space. */
export declare const en: List;
/** Any of the lists, anywhere. */
export declare const anyOf: (...lists: string[]) => RegExp;
/** The same for `matchAll` and `replace`, and for `hits`. */
export declare const everyOf: (...lists: string[]) => RegExp;
/** Any of the lists as the whole text. */
export declare const onlyOf: (...lists: string[]) => RegExp;
/** One character that does not end a clause. */
export declare const NEAR: string;
/** The end of a clause, after any particles. */
export declare const END: string;
/** The start of a clause. */
export declare const START: string;
export declare const PEOPLE: string;
/** Every match of a pattern from `everyOf`. Unlike `matchAll`, it does not copy the pattern at each call. */
export declare function hits(pattern: RegExp, text: string): RegExpExecArray[];
/** Whether one of the words is said and not denied. */
export declare const affirms: (pattern: RegExp, text: string) => boolean;
export type Subject = 'user' | 'her' | 'other';
/** The part of its clause that leads up to `index`. */
export declare const leadUp: (text: string, index: number) => string;
/** Who was last named in the clause before `index`. Chinese often names nobody, and then mostly means the speaker. */
export declare function subjectAt(text: string, index: number): Subject | undefined;
export {};
