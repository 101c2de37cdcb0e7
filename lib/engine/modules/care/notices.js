/** Which of the plugin's notices a personal message brings. */
import { elapsed, HOUR, localTime, MINUTE } from '../../../base/time.js';
import { inCare } from './alarm.js';
const REMIND_AFTER = 2 * HOUR;
/** A pause this long ends a stretch of use "on end". */
const BREAK = 30 * MINUTE;
export function useNotices(care, scene) {
    const { settings } = scene;
    const today = localTime(scene.at, scene.userZone).date;
    const newDay = today !== care.noticedOn;
    const from = Math.abs(scene.at - care.usedAt) >= BREAK ? scene.at : care.stretchFrom;
    const long = elapsed(from, scene.at) >= REMIND_AFTER;
    const days = care.days + (newDay ? 1 : 0);
    const offer = days >= 2 && !care.offered && settings.registerCommands && !inCare(care, scene);
    const notices = [
        long ? 'longUse' : newDay && 'isAi',
        offer && !settings.proactive && settings.delivery === 'live' && 'canTextFirst',
    ];
    return {
        care: {
            ...care,
            noticedOn: today,
            days,
            stretchFrom: long ? scene.at : from,
            usedAt: scene.at,
            offered: care.offered || offer,
        },
        notices: settings.notices ? notices.filter((notice) => notice !== false) : [],
    };
}
