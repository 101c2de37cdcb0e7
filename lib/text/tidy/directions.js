/**
 * Stage directions in brackets or between asterisks. One that stands apart from any sentence is a direction unless it
 * has a shape that people type. Inside a sentence it must show a gesture.
 */
import { contentOf } from './gesture.js';
import { rewrite, shadow } from './literal.js';
/** Round brackets may hold one more pair, and may be closed by the wrong kind or cut off by the end of the line. */
const ROUND = '[（(](?:[^（()）{}]|[（(][^（()）]{0,40}[)）]){0,400}[)）}]|[（(][^（()）\\n]{1,60}$';
const SQUARE = '【[^【】\\n]{1,200}】|\\[[^[\\]\\n]{5,200}\\]';
/** Not the asterisks of a product, a masked number or a face. */
const STARRED = '(?<![\\w*＊\\\\])[*＊](?=[\\p{L}（(])[^*＊\\n]{1,300}(?<![\\s\\\\])[*＊](?![\\w*＊])';
const ENCLOSED = new RegExp(`(?:${ROUND}|${SQUARE}|${STARRED})(?<trailing>[，,。：: ]{0,3})`, 'gmu');
/** Words said inside a direction: （小声：其实我也想去）. */
const SAYING = /^([^：:“]{1,20})(?:[：:] ?“?|“)([^“”]+)”?$/;
const VOICED = /[说问道喊声咕囔喃]$/;
function placeOf(before, after) {
    const starts = /(?:^|[\n。！？!?…）)*】\]]|——|\.[\s."”])\s*$/.test(before);
    const ownLine = /(?:^|\n)$/.test(before) && /^\n./.test(after);
    if (ownLine || (starts && /^[^\n]*[\p{L}…]/u.test(after)))
        return 'opening';
    if (starts)
        return 'closing';
    return /[\s，,~～”.—呀啦吧哦嘛呢啊吗]$/.test(before) || /^(?:\n|$)/.test(after) ? 'pause' : 'within';
}
/** In English, asterisks round a sentence of its own mark a direction, and round part of one, emphasis. */
function isStarredDirection({ inner, place, after }) {
    const told = contentOf(inner) === 'unknown';
    const ownSentence = place === 'closing' || (place === 'opening' && (/[.!]$/.test(inner) || !/^[a-z]/.test(after)));
    if (inner.includes(' '))
        return told || ownSentence;
    return told
        ? place === 'opening' || place === 'closing'
        : ownSentence && /^[a-z]{3,}$/.test(inner) && !/^I\b/.test(after);
}
/** Characters in a heading such as 【通知】, or in a name that follows a particle. */
const LABEL = 4;
const isPhrase = (inner) => !inner.includes('\ufffc') &&
    ((inner.match(/\p{sc=Han}/gu)?.length ?? 0) > LABEL + 2 || /(?:[a-z]{2,}\W+){3}[a-z]/i.test(inner));
/** `staged`: the reply has a gesture elsewhere, so it is written as a script, and gets less benefit of the doubt. */
function isDirection(enclosed, staged) {
    const { inner, place, kind, before } = enclosed;
    const content = contentOf(inner);
    if (content === 'gesture')
        return true;
    if (kind === 'starred' && !/\p{sc=Han}/u.test(inner))
        return isStarredDirection(enclosed);
    const apart = place === 'opening' || place === 'closing';
    const heads = place === 'opening' && /(?:^|\n)\s*$/.test(before);
    // People use square brackets for a heading or an emoji's name. A whole phrase in them, set apart, is a script's.
    if (kind === 'square' && apart && isPhrase(inner))
        return true;
    if (content === 'action')
        return place !== 'within' || staged;
    if (kind === 'square' && heads && inner.length <= LABEL && !staged)
        return false;
    if (content === 'gloss')
        return place === 'opening' || (apart && (staged || inner.length > LABEL));
    if (content === 'unknown') {
        // A gloss needs a word to hang on, and a particle is none.
        const adrift = /[~～呀啦吧哦嘛呢啊吗喵] ?$/.test(before) && inner.length > LABEL;
        return apart || (place === 'pause' && (staged || adrift));
    }
    // People add a remark after what they say. Only a script puts one first, as a thought.
    if (content === 'speech' || kind === 'square')
        return false;
    if (content === 'aside')
        return (heads || (staged && apart)) && inner.length > LABEL + 1;
    return staged ? apart : place === 'opening' && inner.length > LABEL + 1;
}
export function withoutDirections(text) {
    const staged = [...shadow(text).matchAll(ENCLOSED)].some(({ 0: all, groups }) => contentOf(all.slice(1, -1 - (groups?.trailing?.length ?? 0))) === 'gesture');
    return rewrite(text, ENCLOSED, (found, { 0: covered, index, input, groups }) => {
        const trailing = groups?.trailing ?? '';
        const end = covered.length - trailing.length;
        const closed = /[)）}】\]*＊]/.test(covered[end - 1] ?? '');
        const inner = covered.slice(1, closed ? end - 1 : end);
        const before = input.slice(Math.max(0, index - 8), index);
        const after = input.slice(index + covered.length, index + covered.length + 8);
        const kind = /^[（(]/.test(covered) ? 'round' : /^[*＊]/.test(covered) ? 'starred' : 'square';
        // The argument of a call, as in play(wave).
        if (covered.startsWith('(') && /\w$/.test(before) && /^\w/.test(inner))
            return found;
        if (!isDirection({ inner, kind, before, after, place: closed ? placeOf(before, after) : 'within' }, staged))
            return found;
        const [, manner = '', said] = SAYING.exec(inner) ?? [];
        if (said && VOICED.test(manner))
            return `\n${said}\n`;
        if (/(?:^|[\n，,。！？!?…~～：:])\s*$/.test(before))
            return '';
        if (/\s$/.test(before))
            return trailing.replace(/[：: ]/g, '');
        // Speech that resumes after a direction in mid-line is a new breath, not the rest of a word.
        return trailing.replace(/[：:]/, '') || (/^\p{L}/u.test(after) ? ' ' : '');
    });
}
