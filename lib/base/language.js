/** The languages of the product. */
export const LANGUAGES = ['zh', 'en'];
/** Builds a phrase from others: `inBoth((language) => \`${file}: ${cause[language]}\`)`. */
export const inBoth = (write) => ({ zh: write('zh'), en: write('en') });
/** A name or a number reads the same in every language. */
export const phraseOf = (words) => (typeof words === 'string' ? inBoth(() => words) : words);
export const MARKS = {
    colon: { zh: '：', en: ': ' },
    comma: { zh: '、', en: ', ' },
    semicolon: { zh: '；', en: '; ' },
    stop: { zh: '。', en: '. ' },
};
/** The parts, with each language's own mark between them. */
export const joined = (parts, mark = 'comma') => inBoth((language) => parts.map((part) => phraseOf(part)[language]).join(MARKS[mark][language]));
/** Fills each `%s` with the next value, in the same language. */
export function fill(template, ...values) {
    return inBoth((language) => {
        const rest = values.map((value) => (typeof value === 'object' ? value[language] : String(value)));
        return template[language].replace(/%s/g, () => rest.shift() ?? '');
    });
}
/** How many words of an alphabet outweigh one Chinese character. Chinese cards often carry instructions in English. */
const WORDS_TO_A_CHARACTER = 3;
/** The language that suits a text: English for any that is written in an alphabet. */
export function languageOf(text) {
    const plain = text.replace(/\{\{\w+\}\}/g, '');
    const characters = plain.match(/\p{sc=Han}/gu)?.length ?? 0;
    const words = plain.match(/[^\P{L}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+/gu)?.length ?? 0;
    return words > characters * WORDS_TO_A_CHARACTER ? 'en' : 'zh';
}
