/** Messages that she starts herself: entering one among her debts, and calling it off when its moment has gone. */
import { elapsed, HOUR } from '../../base/time.js';
import { hasExpired, hindrance, reasonToReach } from '../modules/agenda/outreach.js';
import { chatOf, putChat, unprompted } from './records.js';
/** "I'm back" makes no sense later than this. */
export const RETURN_KEEPS = 12 * HOUR;
/** Gives the same state when she has no reason to write. Hosts ask twice a second, so that case must be cheap. */
export function reach(state, scene) {
    const found = reasonToReach(state, scene);
    if (!found)
        return state;
    const serial = state.serial + 1;
    const owed = { ...unprompted(String(serial), 'reach', scene.at, scene.at), reason: found.reason };
    return { ...state, serial, chats: putChat(state.chats, { ...chatOf(state.chats, found.chat), owed }) };
}
/** A message of her own is checked again at the moment of sending. */
export const isCalledOff = (state, owed, scene) => !owed.redo &&
    ((owed.kind === 'reach' && (hasExpired(owed, scene) || hindrance(state, scene) !== undefined)) ||
        (owed.kind === 'return' && elapsed(owed.dueAt, scene.at) > RETURN_KEEPS));
