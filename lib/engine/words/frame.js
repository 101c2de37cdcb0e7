/** How text is wrapped for the model. */
import { hash } from '../../base/random.js';
import { defuse } from '../../text/quote.js';
import { WORDS } from './index.js';
/** Opens every real cue. Only the standing section and the cues carry it, so typed text cannot pass for one. */
export function markOf({ seed }) {
    const mixed = hash(seed, 'mark');
    return `${'bdfghjkmnpqrtvwz'[mixed % 16]}${2 + ((mixed >>> 4) % 8)}`;
}
export const joined = (parts, separator) => parts.filter(Boolean).join(separator);
/** The parts of one sentence, in her language. */
export const clauses = (parts, scene) => joined(parts, WORDS[scene.persona.language].turn.comma);
export const framed = (parts, scene) => `〔${markOf(scene)} ${joined(parts, WORDS[scene.persona.language].turn.stop)}〕`;
/** Expands the two macros of persona text. Never give it the user's text, whose braces stay as typed. */
export const expand = (text, scene, user = scene.them) => text.replace(/\{\{\s*(user|char)\s*\}\}/gi, (_, macro) => macro.toLowerCase() === 'user' ? user : scene.persona.name);
/** Words of the persona's author, made fit for a cue. */
export const authored = (text, scene) => (text ? defuse(expand(text, scene)) : '');
