/** Bubbles as markdown for a host that shows one message, and back. No imports: the browser half bundles this file. */
/** Code and links, which markdown already shows as they are. */
const LITERAL = /`[^`\n]+`|https?:\/\/[!-~]+/;
/** What markdown would swallow or restyle: `~` strikes through, `*` and `_` in a face emphasise, `<` opens a tag. */
const MARKUP = new RegExp(`(${LITERAL.source})|[~*]|(?<![a-z0-9])_|_(?![a-z0-9])|\\\\(?=[!-/:-@[-\`{-~]|$)|<(?=[a-z/!])|^[>#]|(?<=\\])\\(`, 'gi');
const ESCAPED = new RegExp(`(${LITERAL.source})|\\\\([~*_\\\\<>#(])`, 'gi');
const FENCE = /^\s*(`{3,}(?=[^`]*$)|~{3,}(?=[a-z]*\s*$))/;
/** Only a fenced block has more than one line. */
export const isCode = (bubble) => bubble.includes('\n');
export function renderBubbles(bubbles) {
    const escaped = (bubble) => bubble.replace(MARKUP, (all, literal) => literal ?? `\\${all}`);
    return bubbles.map((bubble) => (isCode(bubble) ? bubble : escaped(bubble))).join('\n\n');
}
/** Takes out the backslashes that `renderBubbles` put in a line. */
const unescaped = (line) => line.replace(ESCAPED, (_, literal, char) => literal ?? char ?? '');
/** The text's lines, except that a fenced block, closed or cut off, stays together as one piece of several lines. */
export function pieces(text) {
    const lines = text.split(/\r?\n/);
    const all = [];
    for (let at = 0; at < lines.length; at++) {
        const start = at;
        const fence = FENCE.exec(lines[at] ?? '')?.[1];
        const closes = (line = '') => line.trim().startsWith(fence ?? '') && /^(?:`+|~+)$/.test(line.trim());
        if (fence)
            while (at < lines.length - 1 && (at === start || !closes(lines[at])))
                at++;
        const piece = lines.slice(start, at + 1).join('\n');
        all.push(piece.trim());
    }
    return all.filter(Boolean);
}
/** The inverse of `renderBubbles`. */
export const splitRendered = (text) => pieces(text).map((piece) => (isCode(piece) ? piece : unescaped(piece)));
/** The word that opens each kind of bubble, in any language: `[表情：开心]`, `[sticker: happy]`. */
const CHANNEL_WORDS = {
    sticker: '表情|sticker',
    photo: '[图圖]片|photo',
    voice: '[语語]音|voice',
};
export const CHANNEL_WORD = Object.values(CHANNEL_WORDS).join('|');
const CHANNEL_GROUPS = Object.entries(CHANNEL_WORDS).map(([channel, words]) => `(?<${channel}>${words})`);
const CHANNEL_BUBBLE = new RegExp(`^\\[ ?(?:${CHANNEL_GROUPS.join('|')}) ?[:：](?<words>.*)\\]$`, 'i');
/** What a bubble is, if not text, and the name or the words in it. */
export function channelOf(bubble) {
    const found = CHANNEL_BUBBLE.exec(bubble.trim())?.groups;
    if (!found)
        return undefined;
    return { channel: found.sticker ? 'sticker' : found.photo ? 'photo' : 'voice', words: found.words?.trim() ?? '' };
}
