/** The tools for what she knows of the user. This server has no model, so the client's does the reflection. */
import { about, flag, InputError, integer, list, object, optional, orElse, text, verbatim } from '../base/shape.js';
import { elapsed, MINUTE } from '../base/time.js';
import { numberOf } from '../companion/arguments.js';
import { LIMITS, lastExchange, phrase, timeText } from '../engine/index.js';
import { withoutSecrets } from '../text/secrets.js';
import { companionTool, IDS } from './tool.js';
import { OURS } from './turns.js';
const MOST_RECALLED = 50;
/** A client may never end a turn. */
const TURN_LASTS = 5 * MINUTE;
const shown = ({ id, text, tags, own, date, closed, earlier, at }, scene) => ({
    id,
    text,
    tags,
    about: own ? 'character' : 'user',
    date,
    ...(closed && { over: true }),
    earlier,
    time: timeText(at, scene),
});
const said = ({ who, text, at }, scene) => ({
    by: who === 'her' ? 'character' : who,
    text,
    time: timeText(at, scene),
});
/** A change rests on the message of the turn that is open, if one is, so that forgetting it takes that too. */
export function linesOfOpenTurn(her) {
    const [open, other] = her.state.chats.filter(({ id, owed }) => id.startsWith(OURS) && owed?.kind === 'reply' && !owed.work);
    const exchange = open && !other ? lastExchange(her.state.memory.journal, her.scene().archive, open.id) : [];
    return exchange.slice(-1).filter(({ at }) => elapsed(at, her.scene().at) < TURN_LASTS);
}
async function told(her, change, text) {
    if (withoutSecrets(text) !== text)
        throw new InputError(phrase(({ changes }) => changes.misses.secret.receipt('')));
    return (await her.submit([{ ...change, lines: linesOfOpenTurn(her) }], 'mcp'))[0];
}
const labels = optional(list(text(LIMITS.label), LIMITS.labels));
const remember = companionTool({
    name: 'remember',
    description: 'Keeps one fact about the user. It replaces nothing: to correct one, use revise.',
    effect: 'writes',
    input: object({
        ...IDS,
        text: text(LIMITS.text, 1),
        tags: labels,
        aliases: about('Other words that should find it', labels),
        salience: optional(integer(1, 5)),
        pinned: about('Never forgotten, and always in `standing`', optional(flag)),
    }),
    ifNoState: 'create',
    async run(draft, companion) {
        const record = await told(companion, { op: 'remember', draft }, draft.text);
        return { memory: shown(companion.entry(record?.after.entries?.[0]?.id ?? 0), companion.scene()) };
    },
});
const recall = companionTool({
    name: 'recall',
    description: 'Finds memories by their words, and lines of past conversations by words or a date, best first.',
    effect: 'reads',
    input: object({ ...IDS, query: text(LIMITS.text, 1), k: orElse(integer(1, MOST_RECALLED), 5) }),
    ifNoState: { memories: [] },
    run({ query, k }, companion) {
        const scene = companion.scene();
        const lines = companion.search(query, { k }).map(({ line }) => said(line, scene));
        const memories = companion
            .recall(query, { k })
            .filter(({ hushed }) => !hushed)
            .map((entry) => shown(entry, scene));
        return { memories, ...(lines.length > 0 && { lines }) };
    },
});
const memory_id = about('From recall', text(20, 1));
const revise = companionTool({
    name: 'revise',
    description: 'Corrects one memory: give its whole new text. Nothing else changes, and it can be undone.',
    effect: 'writes',
    input: object({ ...IDS, memory_id, text: text(LIMITS.text, 1) }),
    async run({ memory_id, text }, companion) {
        await told(companion, { op: 'revise', id: numberOf(memory_id), revision: { text } }, text);
        return { memory: shown(companion.entry(memory_id), companion.scene()) };
    },
});
const forget = companionTool({
    name: 'forget',
    description: 'Deletes a memory for good, with the lines it came from. Only when the user asks. Call it with `preview` first, ' +
        'and show them what would go.',
    effect: 'destroys',
    input: object({ ...IDS, memory_id, preview: about('Only lists what would go', optional(flag)) }),
    async run({ memory_id, preview }, companion) {
        if (!preview)
            return { forgotten: (await companion.forget(memory_id, 'mcp')).text };
        const { goes, copies } = await companion.previewForget({ entries: [numberOf(memory_id)] });
        const scene = companion.scene();
        return {
            memories: goes.entries.map((entry) => shown(entry, scene)),
            lines: goes.lines.filter(({ hushed }) => !hushed).map((line) => said(line, scene)),
            files_deleted: copies.deleted,
        };
    },
});
const change = ({ id, op, by, at, text, undone, canUndo }, scene) => ({
    id,
    op,
    by,
    text,
    time: timeText(at, scene),
    ...(undone && { undone }),
    can_undo: canUndo,
});
const changes = companionTool({
    name: 'changes',
    description: 'Lists recent changes to memories, the agenda and the profile, newest first, with who made each.',
    effect: 'reads',
    input: object({ ...IDS, k: orElse(integer(1, MOST_RECALLED), 10) }),
    ifNoState: { changes: [] },
    run: ({ k }, companion) => ({ changes: companion.changes(k).map((each) => change(each, companion.scene())) }),
});
const undo = companionTool({
    name: 'undo',
    description: 'Takes one change back. Only when the user asks.',
    effect: 'writes',
    input: object({ ...IDS, change_id: about('From changes', text(20, 1)) }),
    run: async ({ change_id }, companion) => ({
        change: change(await companion.undo(change_id, 'mcp'), companion.scene()),
    }),
});
const reflect = companionTool({
    name: 'reflect',
    description: 'Digests recent turns into her memory, in two calls that the user is not shown. The first, with no token, gives ' +
        '`instructions` and `material`. Do as they say, and call again with the `token` and your `answer`.',
    effect: 'writes',
    input: object({
        ...IDS,
        token: optional(text(1000, 1)),
        answer: about('The JSON asked for, as text', optional(verbatim)),
    }),
    async run({ token, answer }, companion) {
        if (token !== undefined && answer !== undefined)
            return { ...(await companion.applyReflection(token, answer)) };
        if (token !== undefined || answer !== undefined)
            throw new InputError({ zh: 'token 和 answer 要一起给', en: 'Give token and answer together.' });
        const request = await companion.reflectionRequest();
        if (!request)
            return { pending: false };
        return { pending: true, token: request.token, instructions: request.system, material: request.user };
    },
});
export const MEMORY_TOOLS = [remember, recall, revise, forget, changes, undo, reflect];
