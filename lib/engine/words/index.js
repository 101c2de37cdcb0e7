import { en } from './en/index.js';
import { zh } from './zh/index.js';
export const WORDS = { zh, en };
/** A sentence in every language, as an `InputError` takes it. */
export const phrase = (pick) => ({ zh: pick(zh), en: pick(en) });
