/** The tools for reminders. This server has no model to read a request, so the client's writes the rule. */
import { about, object, refine, text } from '../base/shape.js';
import { daysIn, daysShape, reminderShape, reminding } from '../companion/agenda.js';
import { numberOf } from '../companion/arguments.js';
import { timeText } from '../engine/index.js';
import { linesOfOpenTurn } from './memory.js';
import { companionTool, IDS } from './tool.js';
const shown = ({ at, until, allDay, label, next, source, ...entry }, her) => ({
    ...entry,
    time: timeText(at, her.scene()),
});
async function changed(her, change) {
    const { entry, receipt } = await her.changeAgenda({ ...change, lines: linesOfOpenTurn(her) }, 'mcp');
    return { notices: [receipt], ...(entry && { item: shown(entry, her) }) };
}
const RECEIPT = ' Show the user the receipt in `notices`.';
const item_id = about('From agenda', refine(text(20, 1), numberOf));
const agenda = companionTool({
    name: 'agenda',
    description: "Lists reminders, her promises, the user's big days and quiet times, soonest first. This server cannot speak " +
        'first: what falls due comes with the next turn, so tell the user not to rely on it as an alarm.',
    effect: 'reads',
    input: object(IDS),
    ifNoState: { agenda: [] },
    run: (_, her) => ({ agenda: her.agenda().map((entry) => shown(entry, her)) }),
});
const remind = companionTool({
    name: 'remind',
    description: `Sets a reminder, unless begin_turn's notices show that it is set.${RECEIPT}`,
    effect: 'writes',
    input: object({ ...IDS, ...reminderShape.fields }),
    ifNoState: 'create',
    run: (reminder, her) => changed(her, reminding(reminder)),
});
const skip = companionTool({
    name: 'skip',
    description: `Leaves out some firings of a reminder, and keeps the series.${RECEIPT}`,
    effect: 'writes',
    input: object({ ...IDS, item_id, ...daysShape.fields }),
    run: ({ item_id: id, ...dates }, her) => changed(her, { op: 'skip', id, days: daysIn(dates) }),
});
const confirm = companionTool({
    name: 'confirm',
    description: `Notes that the user has done what a reminder is for. That firing is not sent, or not repeated.${RECEIPT}`,
    effect: 'writes',
    input: object({ ...IDS, item_id, from: daysShape.fields.from }),
    run: ({ item_id: id, from }, her) => changed(her, { op: 'done', id, days: from && { from } }),
});
const cancel = companionTool({
    name: 'cancel',
    description: `Removes a whole item from the agenda, which undo brings back. For some days only, use skip.${RECEIPT}`,
    effect: 'writes',
    input: object({ ...IDS, item_id }),
    run: ({ item_id: id }, her) => changed(her, { op: 'cancel', id }),
});
export const AGENDA_TOOLS = [agenda, remind, skip, confirm, cancel];
