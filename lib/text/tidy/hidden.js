/** What the model wrote for itself or for the engine: reasoning, tool calls, notes and echoes of its cue. */
import { isEmpty, parseNote } from '../note.js';
import { INLINE_CODE, rewrite } from './literal.js';
const REASONING = 'think thinking thought thoughts reasoning reflection analysis scratchpad 思考'.split(' ');
const TOOLS = [
    ...'tool tool_use tool_call tool_calls tool_result tool_response tool_code function_call function_calls'.split(' '),
    ...'function_results invoke parameter system system-reminder system_reminder action'.split(' '),
];
/** Tags around what she does say. */
const WRAPPERS = 'reply response answer message msg final'.split(' ');
const NAMES = ['note', 'notes', ...REASONING, ...TOOLS, ...WRAPPERS];
const TAG = `[<＜] ?(?<slash>[/／])? ?(?:[|｜]dsml[|｜]|[a-z]{1,8}:)?(?<name>${NAMES.join('|')})(?<rest>[ =/][^<>＜＞\\n]{0,300})?[>＞]`;
const SQUARE_TAG = '[[【](?<squareSlash>/)?(?<squareName>note|think)[\\]】]';
/** A model's control tokens, such as <｜end▁of▁sentence｜>. */
const TOKEN = '<[|｜](?<token>[a-z_▁]{1,40})[|｜]>';
const FENCE = '^[ \\t]{0,8}(?<fence>`{3,}(?=[^`\\n]*$)|~{3,}(?=[a-z]*$))';
const MARKS = [FENCE, INLINE_CODE.source, TAG, SQUARE_TAG, TOKEN].join('|');
const CUT_TAG = /[<＜](\/?)([a-z_-]{0,20})( [a-z]+=[^<>\n]{0,300})?$|<[|｜][a-z_▁|｜]{1,40}$/i;
/** A note that is never closed ends with its line, or with the last of the `记:…` lines after it. */
const OPEN_NOTE = /\s*[^\n]*(?:\n(?:[记記我回]|[称稱]呼)[:：][^\n]*){0,12}/y;
const NOTE_CLOSE = /[<＜[【] ?[/／] ?notes?[>＞\]】]/gi;
/** What reads as a note at the end of the text before a closing tag that nothing opened. */
const UNOPENED_NOTE = /(?:\b[a-z]+[;；]|(?<!\p{L})(?:[记記我回]|[称稱]呼)[:：]|\b[a-z]+$)[^\n]*$/u;
function tagOf({ groups = {} }) {
    const { name = groups.squareName, slash = groups.squareSlash, rest, token } = groups;
    if (token)
        return { name: 'tool', closes: token.endsWith('calls▁end'), bare: !token.includes('calls▁') };
    const lower = name?.toLowerCase().replace(/^notes$/, 'note');
    if (!lower)
        return undefined;
    return {
        name: REASONING.includes(lower) ? 'think' : lower,
        closes: slash !== undefined,
        bare: WRAPPERS.includes(lower) || (rest?.endsWith('/') ?? false),
    };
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
        ? NAMES.some((name) => name.startsWith(start.toLowerCase())) && (start.length > 1 || !/[\w>]/.test(before))
        : slash || all.length > 1 || /[\n\p{sc=Han}。]/u.test(before);
    return isTag ? text.trimEnd().slice(0, -all.length) : text;
}
/** Takes out tags with what they hide, and gives the bodies of the notes. Tags inside code are code. */
export function withoutTags(text) {
    if (!/[<＜[【]/.test(text))
        return { text, notes: [] };
    const marks = new RegExp(MARKS, 'gim');
    const notesClosedUpTo = [...text.matchAll(NOTE_CLOSE)].at(-1)?.index ?? -1;
    let shown = [];
    const notes = [];
    let inside;
    let hasThought = false;
    let done = 0;
    for (let match = marks.exec(text); match; match = marks.exec(text)) {
        const fence = match.groups?.fence;
        if (fence && !inside)
            marks.lastIndex = fenceEnd(text, marks.lastIndex, fence);
        const tag = tagOf(match);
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
            if (inside === 'note' && done > notesClosedUpTo) {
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
