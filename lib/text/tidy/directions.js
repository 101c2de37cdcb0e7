/** Stage directions in brackets or between asterisks. What they hold and where they stand decide together. */
import { contentOf } from './gesture.js';
import { rewrite } from './literal.js';
/** Round brackets may hold one more pair, and may be closed by the wrong kind or cut off by the end of the line. */
const ROUND = '[（(](?:[^（()）{}]|[（(][^（()）]{0,40}[)）]){0,400}[)）}]|[（(][^（()）\\n]{1,60}$';
const SQUARE = '【[^【】\\n]{1,200}】|\\[[^[\\]\\n]{5,200}\\]';
/** Not the asterisks of a product, a masked number or a face. */
const STARRED = '(?<![\\w*＊\\\\])[*＊](?=[\\p{L}（(])[^*＊\\n]{1,300}(?<![\\s\\\\])[*＊](?![\\w*＊])';
const ENCLOSED = new RegExp(`(?:${ROUND}|${SQUARE}|${STARRED})(?<trailing>[，,。：: ]{0,3})`, 'gmu');
/** Words said inside a direction: （小声：其实我也想去）. */
const SAYING = /^([^：:“]{1,20})(?:[：:] ?“?|“)([^“”]+)”?$/;
const VOICED = /[说问道喊声咕囔喃]$/;
/** A bare name or label after a sentence is shorter than this; a description is not. */
const DESCRIPTION = 5;
function placeOf(before, after) {
    const starts = /(?:^|[\n。！？!?…）)*】])\s*$/.test(before);
    const ownLine = /(?:^|\n)$/.test(before) && /^\n./.test(after);
    if (ownLine || (starts && /^[^\n]*[\p{L}…]/u.test(after)))
        return 'opening';
    if (starts)
        return 'closing';
    return /[\s，,~～”.—呀啦吧哦嘛呢啊吗]$/.test(before) || /^(?:\n|$)/.test(after) ? 'pause' : 'within';
}
function isDirection(inner, place, round) {
    const content = contentOf(inner);
    if (content === 'unknown')
        return round && (place === 'opening' || (place === 'closing' && inner.length >= DESCRIPTION));
    return content === 'gesture' || (content === 'action' && place !== 'within');
}
export function withoutDirections(text) {
    return rewrite(text, ENCLOSED, (found, { 0: covered, index, input, groups }) => {
        const trailing = groups?.trailing ?? '';
        const end = covered.length - trailing.length;
        const closed = /[)）}】\]*＊]/.test(covered[end - 1] ?? '');
        const inner = covered.slice(1, closed ? end - 1 : end);
        const before = input.slice(Math.max(0, index - 8), index);
        const after = input.slice(index + covered.length, index + covered.length + 8);
        const place = placeOf(before, after);
        const round = /^[（(]/.test(covered);
        // The argument of a call, as in play(wave).
        if (covered.startsWith('(') && /\w$/.test(before) && /^\w/.test(inner))
            return found;
        if (!isDirection(inner, closed ? place : 'within', round))
            return found;
        const [, manner = '', said] = SAYING.exec(inner) ?? [];
        if (said && VOICED.test(manner))
            return `\n${said}\n`;
        if (/(?:^|[\n，,。！？!?…~～：:])\s*$/.test(before))
            return '';
        // Speech that resumes after a direction in mid-line is a new breath, not the rest of a word.
        return trailing.replace(/[：:]/, '') || (/^\p{L}/u.test(after) ? ' ' : '');
    });
}
