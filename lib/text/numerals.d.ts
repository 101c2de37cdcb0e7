/** Whole numbers as people type them: 25, ２５, 二十五, 两, 一百二. */
/** A pattern, without groups of its own, for text that `readNumber` may be able to read. */
export declare const NUMBER = "(?:\\d{1,4}|[\u96F6\u3007\u4E00\u4E8C\u4E24\u5169\u4FE9\u4E09\u56DB\u4E94\u516D\u4E03\u516B\u4E5D\u5341\u767E\u5343\u5EFF]{1,7})";
/** The number, or undefined for anything else, a rough range such as 两三 included. */
export declare function readNumber(text: string): number | undefined;
