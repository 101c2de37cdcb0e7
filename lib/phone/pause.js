/** Waiting that ends early, and without an error, when the channel stops. */
import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, SECOND } from '../base/time.js';
import { PlatformError } from './platforms/adapter.js';
/** A timer set for longer than about 25 days fires at once. */
const LONGEST = 2 ** 31 - 1;
export const pause = (ms, signal) => sleep(Math.min(Math.max(0, ms), LONGEST), undefined, { signal, ref: false }).catch(() => { });
/** The wait after so many failures in a row: doubling from a second to a minute, or what the platform has asked for. */
export function backOff(failures, error) {
    const own = Math.min(SECOND * 2 ** (failures - 1), MINUTE);
    if (!(error instanceof PlatformError))
        return own;
    // WeChat's own client leaves a stale token alone for an hour, after which it may work again.
    return error.failure === 'expired' ? 60 * MINUTE : Math.max(own, error.retryAfter);
}
