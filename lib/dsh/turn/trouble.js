import { CAUSES, withDetail } from './words.js';
/** Matched against the failure's code and status. The first that fits wins. */
const SIGNS = [
    ['balance', /QUOTA|BALANCE|402/],
    ['key', /AUTH|CREDENTIAL|KEY|40[13]/],
    ['timeout', /TIMEOUT|NO_ANSWER/],
    ['network', /TRANSPORT|STREAM_CLOSED/],
    ['busy', /RATE_LIMIT|SERVER/],
    ['empty', /EMPTY/],
    ['refused', /INVALID|CONTEXT|UNSUPPORTED/],
];
/** For these the host's own message says more than we can. */
const VAGUE = ['refused', 'other'];
const PASSING = ['busy', 'network', 'empty'];
const STORED = /^(\w+)(?:: (.+))?$/s;
/** As her state keeps it: the cause's name, and the host's words where they help. */
export function causeOfFailure({ code, status, message } = {}) {
    const [cause = 'other'] = SIGNS.find(([, sign]) => sign.test(`${code} ${status}`)) ?? [];
    return VAGUE.includes(cause) && message ? `${cause}: ${message}` : cause;
}
/** It may be over in a moment. */
export const isPassing = (failure) => PASSING.includes(causeOfFailure(failure));
const isCause = (name) => Object.hasOwn(CAUSES, name);
/** Another host, such as the library, may have stored any text. */
export function causeInWords(stored = 'other') {
    const [, name = '', detail] = STORED.exec(stored) ?? [];
    if (!isCause(name))
        return withDetail(CAUSES.other, stored);
    return detail ? withDetail(CAUSES[name], detail) : CAUSES[name];
}
