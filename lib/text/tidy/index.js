/** The guard: whatever the model wrote becomes bubbles that a person could have typed, and the note it left. */
import { isEmpty, parseNote } from '../note.js';
import { fold } from '../script.js';
import { withoutAsides } from './asides.js';
import { withoutDirections } from './directions.js';
import { withoutEchoes, withoutTags } from './hidden.js';
import { rewrite } from './literal.js';
import { withoutEmphasis, withoutLayout } from './markdown.js';
import { withoutLabels, withoutNarration } from './narration.js';
import { isCode, pieces } from './render.js';
import { splitLine } from './split.js';
export { renderBubbles, splitRendered } from './render.js';
/**
 * Taking one thing out can bare another (`**名字**：（笑）“好”`), so a reply is tidied until it stays the same. Real
 * replies settle in two or three passes; the cap keeps the work linear for text that is built not to.
 */
const PASSES = 8;
const WIDE_CHANNEL = /【(?:[图圖]片|表情|[语語]音)[:：][^【】[\]\n]{1,1000}】/g;
/** A fenced block that calls a tool, and is no code for the user. */
const TOOL_CALL = /^```(?:tool\w*\n|(?:json)?\s+\[?\s*\{\s*"(?:(?:tool|function|action)\w*":|name": ?"[\w.]+",\s*"(?:arg|param|input)))/;
function spoken(lines, { names = [], cue }, notes) {
    const text = rewrite(lines.join('\n'), WIDE_CHANNEL, (found) => `[${found.slice(1, -1)}]`);
    const unlabelled = withoutLabels(withoutLayout(withoutAsides(withoutEchoes(text, cue, notes), names)).trim(), names);
    const plain = withoutEmphasis(withoutDirections(unlabelled));
    return withoutNarration(plain, names).split('\n').flatMap(splitLine);
}
function pass(text, options, notes) {
    const shown = withoutTags(text);
    notes.push(shown.notes.join(';'));
    const bubbles = [];
    let lines = [];
    for (const piece of pieces(shown.text)) {
        if (TOOL_CALL.test(piece))
            continue;
        if (isCode(piece)) {
            bubbles.push(spoken(lines, options, notes), [piece]);
            lines = [];
        }
        else
            lines.push(piece);
    }
    return [...bubbles, spoken(lines, options, notes)].flat();
}
export function tidyReply(text, { names = [], cue } = {}) {
    const options = { names: names.map((name) => fold(name).trim()).filter(Boolean), cue };
    const notes = [];
    let bubbles = [];
    let current = text.replace(/\r\n?/g, '\n');
    for (let count = 0; count < PASSES; count++) {
        bubbles = pass(current, options, notes);
        const joined = bubbles.join('\n');
        if (joined === current)
            break;
        current = joined;
    }
    const note = parseNote(notes.filter(Boolean).join(';'));
    return isEmpty(note) ? { bubbles } : { bubbles, note };
}
