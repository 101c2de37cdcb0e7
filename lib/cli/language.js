/** The language that the command prints in. It starts as the terminal's, and gives way to what the user has chosen. */
import { LANGUAGES } from '../base/language.js';
import { sayIn } from '../companion/report.js';
const { LC_ALL, LC_MESSAGES, LANG } = process.env;
/** Undefined for a locale such as C, which says nothing of the reader. */
export const terminalLanguage = LANGUAGES.find((known) => (LC_ALL || LC_MESSAGES || LANG)?.startsWith(known));
let current = terminalLanguage ?? 'zh';
export const language = () => current;
export function printIn(chosen) {
    current = chosen ?? current;
}
export const t = (first, en = '') => sayIn(current)(typeof first === 'string' ? { zh: first, en } : first);
