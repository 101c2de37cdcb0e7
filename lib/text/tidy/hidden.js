/** What the model wrote for itself or for the engine: reasoning, tool calls, notes and echoes of its cue. */
import { isEmpty, parseNote } from '../note.js';
import { BAR, CLOSE, CLOSERS, OPEN, OPENERS, SLASH, TOKEN } from './brackets.js';
import { INLINE_CODE, rewrite, without } from './literal.js';
/** These are a model's even when they are never closed, or never opened. */
const REASONING = /^(?:think|thinking|thoughts?|reasoning|reflection|analysis|scratchpad|思考)$/;
const KNOWN = ['note', 'think', 'thinking', 'tool_call', 'tool_use', 'function_calls', 'invoke'];
/** Tags around what she does say. Any other pair of tags hides what it holds. */
const WRAPPERS = /^(?:reply|response|answer|message|msg|final|output|text|say|speech|content|bubble|[bip]|em|strong|回复|正文)$/;
/** Markup that she may be talking about. */
const HTML = /^(?:[abipsu]|br|hr|em|strong|div|span|img|ul|ol|li|h\d|table|t[rdh]|input|button|form|script|style|html|head|body|video|code|pre)$/;
/** A name may follow a vendor's prefix, as in <｜DSML｜invoke> or <fn:call>. */
const NAME = String.raw `(?<prefix>(?<vendor>${BAR}{1,2} ?[a-z]{1,12} ?${BAR}{1,2} ?${SLASH}?)|[a-z]{1,12}:)?(?<name>[a-z][\w.-]{0,39}|\p{sc=Han}{1,8})`;
/** What follows an attribute's `=`. A look-alike bracket inside quotes, as in a title, does not end the tag. */
const VALUES = String.raw `(?:(?:"[^"<>＜＞\n]{0,300}"|[^"${OPENERS}${CLOSERS}\n]){0,300}|[^<>＜＞\n]{0,300}?)`;
const TAG = String.raw `${OPEN} ?(?<slash>${SLASH})? ?${NAME}(?<rest> ?/| ?=${VALUES}| [\w-]{1,30}=${VALUES})?${BAR}{0,2} ?${CLOSE}`;
const SQUARE_TAG = String.raw `[\[【](?<squareSlash>/)?(?<squareName>[a-z][a-z_ ]{0,23}|\p{sc=Han}{1,8})[\]】]`;
const COMMENT = String.raw `(?<comment><!--[^<]{0,2000}?(?:-->|$(?![\s\S])))`;
const TOKEN_OPEN = `${OPEN}${BAR}{1,2}`;
const TOKEN_CLOSE = `${BAR}{1,2}${CLOSE}`;
/** Between control tokens stands the name of a speaker or a channel. Any channel but the final one is not for the user. */
const HEADER = new RegExp([
    `${TOKEN_OPEN}channel${TOKEN_CLOSE}(?!final)[^${OPENERS}]{0,80}${TOKEN_OPEN}message${TOKEN_CLOSE}(?:(?!${TOKEN_OPEN})[^<])*`,
    String.raw `${TOKEN_OPEN}(?:\w{0,8}start\w{0,12}|channel)${TOKEN_CLOSE}[a-z]{1,12}(?=\n|${TOKEN_OPEN})`,
].join('|'), 'g');
const CLOSING = new RegExp(String.raw `[${OPENERS}\[【] ?${SLASH} ?${NAME}[a-z_ ]{0,16}[${CLOSERS}\]】]`, 'giu');
const FENCE = '^[ \\t]{0,8}(?<fence>`{3,}(?=[^`\\n]*$)|~{3,}(?=[a-z]*$))';
const MARKS = [FENCE, INLINE_CODE.source, TAG, SQUARE_TAG, TOKEN, COMMENT].join('|');
const ENDS_IN_SLASH = new RegExp(`${SLASH}$`);
const ANY_OPENER = new RegExp(`[${OPENERS}[【]`);
/** Look-alike brackets also hold titles and quotations, so a tag in them needs more evidence than one in these. */
const PLAIN_OPENER = /^[<＜[【]/;
const CUT_TAG = new RegExp(String.raw `${OPEN}(${SLASH}?)([a-z_-]{0,20})( [a-z]+=[^<>\n]{0,300})?$`, 'i');
const CUT_TOKEN = new RegExp(String.raw `${OPEN}${SLASH}? ?${BAR}{1,2} ?[a-z](?:[\w▁]|${BAR}){0,40}(?: [^<${CLOSERS}\n]{0,300})?$|(?<=[\n\p{sc=Han}。！？])${OPEN}${SLASH}?${BAR}{1,2}$`, 'iu');
/** A tag of the user's as `defuse` leaves it. An echo of one is hidden, but is no note of hers. */
const DEFUSED = /^‹.*[>＞]$/;
const TAG_IN_NOTE = new RegExp(`(?:<|${OPEN}(?:${SLASH}|${BAR}|$)).*`, 's');
/** A note that is never closed ends with its line. */
const OPEN_NOTE = /\s*[^\n]*/y;
/** What reads as a note at the end of the text before a closing tag that nothing opened. */
const UNOPENED_NOTE = /(?:\b[a-z]+[;；]|(?<!\p{L})回[:：]|\b[a-z]+$)[^\n]*$/u;
function nameOf(written) {
    const lower = written
        .toLowerCase()
        .replace(/^notes$/, 'note')
        .replace(/ .*/, '');
    return REASONING.test(lower) ? 'think' : lower;
}
/** For each name, where it is last closed. */
const closingsIn = (text) => new Map([...text.matchAll(CLOSING)].map(({ groups, index }) => [nameOf(groups?.name ?? ''), index]));
function tokenTag(token) {
    const closes = /^(?:\/|end)|end$/i.test(token);
    if (/think|thought|reasoning/i.test(token))
        return { name: 'think', closes, bare: false, control: true };
    return { name: 'tool', closes, bare: !/calls?(?:[▁_]|$)/i.test(token) || /argument/i.test(token), control: true };
}
/** Nothing for what only looks like a tag: <三体>, List<String>, [捂脸]. */
function tagOf({ 0: all, groups = {}, index, input }, closings) {
    const { name: written = groups.squareName, slash = groups.squareSlash, prefix, vendor, rest, token, comment } = groups;
    if (comment)
        return { name: 'comment', closes: false, bare: true };
    if (token)
        return tokenTag(token.trim());
    if (!written)
        return undefined;
    const name = nameOf(written);
    if (HTML.test(name) && !prefix && !(WRAPPERS.test(name) && closings.has(name)))
        return undefined;
    const closed = (closings.get(name) ?? -1) > index;
    const isModelWord = (name === 'think' || KNOWN.includes(name) || name.includes('_')) && /^[a-z]/i.test(written);
    const mayBeTitle = !isModelWord || /^(?:《|[〈\u2329«‹] ?[A-Z])/.test(all);
    if (!PLAIN_OPENER.test(all) && !slash && !closed && !vendor && !rest && mayBeTitle)
        return undefined;
    const known = name === 'note' || (name === 'think' && /^[a-z]/i.test(written));
    const angled = !groups.squareName && /^[a-z]/i.test(written);
    const standsApart = prefix || rest || (/^[a-z][a-z_-]{3}/.test(written) && !/\w/.test(input[index - 1] ?? '')) || KNOWN.includes(name);
    if (!slash && !closed && !known && !(angled && standsApart))
        return undefined;
    // A tag in mid-sentence that nothing closes is a mark, such as a pause, and the sentence goes on.
    const marks = !slash && !closed && !known && !prefix && /[，,、…]/.test(input[index - 1] ?? '');
    const bare = marks || WRAPPERS.test(name) || (rest?.endsWith('/') ?? false);
    const closes = slash !== undefined || ENDS_IN_SLASH.test(vendor ?? '');
    return { name, closes, bare, control: vendor !== undefined };
}
/** Where the code block that opened before `from` ends. */
function fenceEnd(text, from, fence) {
    const closing = new RegExp(`\\n[ \\t]*(\`{3,}|~{3,})[ \\t]*(?=\\n|$|${OPEN}(?:note|${BAR}))`, 'g');
    closing.lastIndex = from;
    for (let match = closing.exec(text); match; match = closing.exec(text))
        if (match[1]?.startsWith(fence))
            return closing.lastIndex;
    return text.length;
}
/** The end of a reply that ran out in the middle of a tag. A face that ends in `<` is no such thing. */
function withoutCutTag(text, tokensOnly) {
    const tail = text.trimEnd().slice(-400);
    const token = CUT_TOKEN.exec(tail)?.[0];
    if (token)
        return text.trimEnd().slice(0, -token.length);
    const cut = !tokensOnly && CUT_TAG.exec(tail);
    if (!cut)
        return text;
    const [all, slash, start = ''] = cut;
    if (!PLAIN_OPENER.test(all) && !slash && !(start && KNOWN.some((name) => name.startsWith(start))))
        return text;
    const before = tail[cut.index - 1] ?? '\n';
    const isTag = start
        ? !(start.length > 1 ? /[\w>]/ : /[\w> ]/).test(before) ||
            (start.length > 1 && KNOWN.some((name) => name.startsWith(start.toLowerCase())))
        : slash || all.length > 1 || /[\n\p{sc=Han}。]/u.test(before);
    return isTag ? text.trimEnd().slice(0, -all.length) : text;
}
/**
 * Takes out tags with what they hide, and gives the bodies of the notes. Tags inside code are code. With `only`, a
 * tag that it does not accept is left as text.
 */
export function withoutTags(written, only) {
    if (!ANY_OPENER.test(written))
        return { text: written, notes: [] };
    const text = without(written, HEADER);
    const marks = new RegExp(MARKS, 'gimu');
    const closings = closingsIn(text);
    let shown = [];
    const notes = [];
    let inside;
    let hasThought = false;
    let done = 0;
    for (let match = marks.exec(text); match; match = marks.exec(text)) {
        const fence = match.groups?.fence;
        if (fence && !inside)
            marks.lastIndex = fenceEnd(text, marks.lastIndex, fence);
        const tag = tagOf(match, closings);
        // A backtick in hidden text opens no code, and so cannot cover the closing tag.
        if (!tag && inside)
            marks.lastIndex = match.index + (fence ? match[0].length : 1);
        if (!tag || (inside && (tag.name !== inside || !tag.closes || tag.bare)))
            continue;
        if (!inside && only && !only(tag, match))
            continue;
        const before = text.slice(done, match.index);
        done = marks.lastIndex;
        if (inside) {
            if (inside === 'note' && !DEFUSED.test(match[0]))
                notes.push(before);
            inside = undefined;
        }
        else if (tag.closes && tag.name === 'think' && !hasThought) {
            // Some providers open the reasoning themselves, so that only its end is in the reply.
            shown = [];
            notes.length = 0;
        }
        else if (tag.closes && tag.name === 'note') {
            const body = UNOPENED_NOTE.exec(before.slice(-200))?.[0] ?? '';
            const isNote = !isEmpty(parseNote(body));
            if (isNote && !DEFUSED.test(match[0]))
                notes.push(body);
            shown.push(isNote ? before.slice(0, -body.length) : before);
        }
        else {
            shown.push(before);
            if (!tag.closes && !tag.bare)
                inside = tag.name;
            if (inside === 'note' && done > (closings.get('note') ?? -1)) {
                OPEN_NOTE.lastIndex = done;
                const body = OPEN_NOTE.exec(text)?.[0] ?? '';
                done += body.length;
                const isWhole = done < text.length || TAG_IN_NOTE.test(body);
                if (!DEFUSED.test(match[0]))
                    notes.push(isWhole ? body.replace(TAG_IN_NOTE, '') : uncutParts(body));
                marks.lastIndex = done;
                inside = undefined;
            }
        }
        hasThought ||= tag.name === 'think';
    }
    const inCode = endsInCode(text.slice(done));
    if (!inside)
        shown.push(inCode ? text.slice(done) : withoutCutTag(text.slice(done), only !== undefined));
    return { text: shown.join(''), notes };
}
/** 回:1 may be the start of 回:15, so a part with a value is left out if the note was cut off in it. */
function uncutParts(body) {
    const last = Math.max(body.lastIndexOf(';'), body.lastIndexOf('；'), body.lastIndexOf('\n'));
    return /[:：]/.test(body.slice(last + 1)) ? body.slice(0, last + 1) : body;
}
const endsInCode = (text) => (text.match(/^[ \t]{0,8}```/gm)?.length ?? 0) % 2 === 1;
/** A cue in its own brackets, closed or cut off. 〔2024〕 and the like, with no Chinese in them, are ordinary. */
const CUE = /〔(?=[^〔〕]{0,40}\p{sc=Han})(?:[^〔〕]*〕|[^〔〕\n]*$)|〔[a-z]\d[^〔〕\n]*〕?|[[【(（][a-z]\d \d\d?:\d\d [^[\]【】\n]{0,300}[\]】)）]/gmu;
/** A note with its tags forgotten. */
const PLAIN_NOTE = /^note ?[:：][^\n]*$|[[(（]note ?[:：][^[\]()（）\n]*[\])）]/gim;
/** Whether a line is the cue, or a stretch of it, without the brackets. Saying what the cue told her to say is not. */
function echoes(line, cue) {
    const words = line.trim().replace(/[。〕]$/, '');
    const mark = /〔([a-z]\d )/.exec(cue)?.[1];
    if (mark && words.startsWith(mark))
        return true;
    return /。|^\d\d:\d\d .*，|\d字(?:左右|以内)|^语气../.test(words) && cue.includes(words) && !cue.includes(`“${words}`);
}
export function withoutEchoes(text, cue, notes) {
    const rest = rewrite(without(text, CUE), PLAIN_NOTE, (found) => {
        const body = found.replace(/^.?note ?[:：]|[\])）]$/gi, '');
        if (isEmpty(parseNote(body)))
            return found;
        notes.push(body);
        return '';
    });
    return cue ? rest.replace(/^.+$/gm, (line) => (echoes(line, cue) ? '' : line)) : rest;
}
