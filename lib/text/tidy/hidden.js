/** What the model wrote for itself or for the engine: reasoning, tool calls, notes and echoes of its cue. */
import { isEmpty, parseNote } from '../note.js';
import { INLINE_CODE, rewrite } from './literal.js';
/** These are a model's even when they are never closed, or never opened. */
const REASONING = /^(?:think|thinking|thoughts?|reasoning|reflection|analysis|scratchpad|思考)$/;
const KNOWN = ['note', 'think', 'thinking', 'tool_call', 'tool_use', 'function_calls', 'invoke'];
/** Tags around what she does say. Any other pair of tags hides what it holds. */
const WRAPPERS = /^(?:reply|response|answer|message|msg|final|output|text|say|speech|content|bubble|[bip]|em|strong|回复|正文)$/;
/** Markup that she may be talking about. */
const HTML = /^(?:[abipsu]|br|hr|em|strong|div|span|img|ul|ol|li|h\d|table|t[rdh]|input|button|form|script|style|html|head|body|video|code|pre)$/;
/** A name may follow a vendor's prefix, as in <｜DSML｜invoke> or <fn:call>. */
const NAME = String.raw `(?<prefix>[|｜]{1,2}[a-z]{1,12}[|｜]{1,2} ?|[a-z]{1,12}:)?(?<name>[a-z][\w.-]{0,39}|\p{sc=Han}{1,8})`;
const TAG = String.raw `[<＜] ?(?<slash>[/／])? ?${NAME}(?<rest> ?/| ?=[^<>＜＞\n]{0,300}| [\w-]{1,30}=[^<>＜＞\n]{0,300})? ?[>＞]`;
const SQUARE_TAG = String.raw `[\[【](?<squareSlash>/)?(?<squareName>[a-z][a-z_ ]{0,23}|\p{sc=Han}{1,8})[\]】]`;
/** A model's control tokens, such as <｜end▁of▁sentence｜>. */
const TOKEN = String.raw `<[|｜]{1,2}(?<token>[\w▁ -]{1,40})[|｜]{1,2}>|(?<comment><!--[^<]{0,2000}?(?:-->|$(?![\s\S])))`;
/** Between control tokens stands the name of a speaker or a channel. Any channel but the final one is not for the user. */
const HEADER = /<\|channel\|>(?!final)[^<]{0,80}<\|message\|>[^<]*|<\|(?:\w{0,8}start\w{0,12}|channel)\|>[a-z]{1,12}(?=\n|<\|)/g;
const CLOSING = new RegExp(String.raw `[<＜\[【] ?[/／] ?${NAME}[a-z_ ]{0,16}[>＞\]】]`, 'giu');
const FENCE = '^[ \\t]{0,8}(?<fence>`{3,}(?=[^`\\n]*$)|~{3,}(?=[a-z]*$))';
const MARKS = [FENCE, INLINE_CODE.source, TAG, SQUARE_TAG, TOKEN].join('|');
const CUT_TAG = /[<＜](\/?)([a-z_-]{0,20})( [a-z]+=[^<>\n]{0,300})?$|<\/?[|｜][a-z_▁|｜]{1,40}(?: [^<>\n]{0,300})?$/i;
/** A note that is never closed ends with its line, or with the last of the `记:…` lines after it. */
const OPEN_NOTE = /\s*[^\n]*(?:\n(?:[记記我回约]|[称稱]呼|提醒|勿扰|取消)[:：][^\n]*){0,12}/y;
/** What reads as a note at the end of the text before a closing tag that nothing opened. */
const UNOPENED_NOTE = /(?:\b[a-z]+[;；]|(?<!\p{L})(?:[记記我回]|[称稱]呼)[:：]|\b[a-z]+$)[^\n]*$/u;
function nameOf(written) {
    const lower = written
        .toLowerCase()
        .replace(/^notes$/, 'note')
        .replace(/ .*/, '');
    return REASONING.test(lower) ? 'think' : lower;
}
/** For each name, where it is last closed. */
const closingsIn = (text) => new Map([...text.matchAll(CLOSING)].map(({ groups, index }) => [nameOf(groups?.name ?? ''), index]));
/** Nothing for what only looks like a tag: <三体>, List<String>, [捂脸]. */
function tagOf({ groups = {}, index, input }, closings) {
    const { name: written = groups.squareName, slash = groups.squareSlash, prefix, rest, token, comment } = groups;
    if (comment)
        return { name: 'comment', closes: false, bare: true };
    if (token)
        return { name: 'tool', closes: /calls?[▁_]end$/.test(token), bare: !/calls[▁_]|call_(?:begin|end)/.test(token) };
    if (!written)
        return undefined;
    const name = nameOf(written);
    if (HTML.test(name) && !prefix && !(WRAPPERS.test(name) && closings.has(name)))
        return undefined;
    const closed = (closings.get(name) ?? -1) > index;
    const known = name === 'note' || (name === 'think' && /^[a-z]/i.test(written));
    const angled = !groups.squareName && /^[a-z]/i.test(written);
    const standsApart = prefix || rest || (/^[a-z][a-z_-]{3}/.test(written) && !/\w/.test(input[index - 1] ?? '')) || KNOWN.includes(name);
    if (!slash && !closed && !known && !(angled && standsApart))
        return undefined;
    // A tag in mid-sentence that nothing closes is a mark, such as a pause, and the sentence goes on.
    const marks = !slash && !closed && !known && !prefix && /[，,、…]/.test(input[index - 1] ?? '');
    return { name, closes: slash !== undefined, bare: marks || WRAPPERS.test(name) || (rest?.endsWith('/') ?? false) };
}
/** Where the code block that opened before `from` ends. */
function fenceEnd(text, from, fence) {
    const closing = /\n[ \t]*(`{3,}|~{3,})[ \t]*(?=\n|$|<note>)/g;
    closing.lastIndex = from;
    for (let match = closing.exec(text); match; match = closing.exec(text))
        if (match[1]?.startsWith(fence))
            return closing.lastIndex;
    return text.length;
}
/** The end of a reply that ran out in the middle of a tag. A face that ends in `<` is no such thing. */
function withoutCutTag(text) {
    const tail = text.trimEnd().slice(-400);
    const cut = CUT_TAG.exec(tail);
    if (!cut)
        return text;
    const [all, slash, start = ''] = cut;
    const before = tail[cut.index - 1] ?? '\n';
    const isTag = start
        ? !(start.length > 1 ? /[\w>]/ : /[\w> ]/).test(before) ||
            (start.length > 1 && KNOWN.some((name) => name.startsWith(start.toLowerCase())))
        : slash || all.length > 1 || /[\n\p{sc=Han}。]/u.test(before);
    return isTag ? text.trimEnd().slice(0, -all.length) : text;
}
/** Takes out tags with what they hide, and gives the bodies of the notes. Tags inside code are code. */
export function withoutTags(written) {
    if (!/[<＜[【]/.test(written))
        return { text: written, notes: [] };
    const text = rewrite(written, HEADER, () => '');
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
        const before = text.slice(done, match.index);
        done = marks.lastIndex;
        if (inside) {
            if (inside === 'note')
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
            if (isNote)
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
                notes.push(done < text.length || body.includes('<') ? body.replace(/<.*/s, '') : uncutParts(body));
                marks.lastIndex = done;
                inside = undefined;
            }
        }
        hasThought ||= tag.name === 'think';
    }
    const inCode = endsInCode(text.slice(done));
    if (!inside)
        shown.push(inCode ? text.slice(done) : withoutCutTag(text.slice(done)));
    return { text: shown.join(''), notes };
}
/** Half a fact is worse than none, so the part in which a note was cut off is left out, unless it is the kind. */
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
    const rest = rewrite(rewrite(text, CUE, () => ''), PLAIN_NOTE, (found) => {
        const body = found.replace(/^.?note ?[:：]|[\])）]$/gi, '');
        if (isEmpty(parseNote(body)))
            return found;
        notes.push(body);
        return '';
    });
    return cue ? rest.replace(/^.+$/gm, (line) => (echoes(line, cue) ? '' : line)) : rest;
}
