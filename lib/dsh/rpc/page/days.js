/** The days ahead, as her agenda has them, and those that she has lived. */
import { integer, list, number, object, oneOf, optional, text, verbatim } from '../../../base/shape.js';
import { stampShape } from '../../../base/time.js';
import { daysIn, daysShape, reminderShape, reminding, rewriting } from '../../../companion/agenda.js';
import { numberOf } from '../../../companion/arguments.js';
import { agendaCaveat, calendarOf, feedOf } from '../../../engine/index.js';
import { endpoint } from '../endpoint.js';
import { forRole } from './role.js';
const itemId = text(20, 1);
const typed = optional(verbatim);
/** What the form sends. `reminderShape` then reads it. */
const formShape = object({
    text: verbatim,
    start: list(verbatim),
    zone: typed,
    rrule: typed,
    until: typed,
    again: optional(number()),
});
const receiptFor = async (her, change) => (await her.changeAgenda(change, 'page')).receipt;
export const dayEndpoints = {
    'page.agenda': endpoint(object({}), (_, { home: { companion, settings } }) => ({
        items: companion.agenda(),
        caveat: agendaCaveat(companion.scene()),
        proactive: settings.proactive,
    })),
    'page.calendar': endpoint(object({ page: integer(0, 1000) }), ({ page }, { home: { companion } }) => calendarOf(companion.state, page, companion.scene())),
    'page.saveReminder': forRole({ id: optional(itemId), reminder: formShape }, ({ id, reminder }, her) => {
        const checked = reminderShape.parse(reminder);
        return receiptFor(her, id ? rewriting(numberOf(id), checked) : reminding(checked));
    }),
    'page.changeFirings': forRole({ id: itemId, op: oneOf(['skip', 'resume', 'done', 'pause']), from: typed, to: typed }, ({ id: written, op, from, to }, her) => {
        const [id, days] = [numberOf(written), daysIn(daysShape.parse({ from, to }))];
        return receiptFor(her, op === 'pause' ? { op, id } : op === 'done' ? { op, id, days: days[0] } : { op, id, days });
    }),
    'page.shiftFiring': forRole({ id: itemId, from: verbatim, to: verbatim }, ({ id, from, to }, her) => receiptFor(her, {
        op: 'shift',
        id: numberOf(id),
        days: { from: stampShape.parse(from) },
        to: stampShape.parse(to),
    })),
    'page.removeFromAgenda': forRole({ id: itemId }, async ({ id }, her) => {
        await receiptFor(her, { op: 'cancel', id: numberOf(id) });
    }),
    'page.feed': endpoint(object({}), (_, { home: { companion } }) => feedOf(companion.state, companion.scene())),
};
