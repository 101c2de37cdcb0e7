/** The days ahead, as her agenda has them, and those that she has lived. */
import { object, text } from '../../../base/shape.js';
import { numberOf } from '../../../companion/arguments.js';
import { agendaCaveat, feedOf } from '../../../engine/index.js';
import { endpoint } from '../endpoint.js';
import { forRole } from './role.js';
export const dayEndpoints = {
    'page.agenda': endpoint(object({}), (_, { home: { companion, settings } }) => ({
        items: companion.agenda(),
        caveat: agendaCaveat(companion.scene()),
        proactive: settings.proactive,
    })),
    'page.removeFromAgenda': forRole({ id: text(20, 1) }, async ({ id }, her) => {
        await her.submit([{ op: 'cancel', id: numberOf(id) }], 'page');
    }),
    'page.feed': endpoint(object({}), (_, { home: { companion } }) => feedOf(companion.state, companion.scene())),
};
