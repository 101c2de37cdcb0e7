/** Checks on what a program passes in, which no compiler may have seen. */
import { fill } from '../base/language.js';
import { InputError } from '../base/shape.js';
import { zoneShape } from '../base/time.js';
const SHOULD = {
    text: { zh: '%s应为文字', en: '%s should be text' },
    count: { zh: '%s应为不小于 0 的整数', en: '%s should be a whole number, 0 or more' },
    function: { zh: '%s应为一个函数', en: '%s should be a function' },
    clock: { zh: '%s应为一个返回毫秒时间戳的函数', en: '%s should be a function that returns epoch milliseconds' },
    lines: { zh: '%s应返回文字，或文字的列表', en: '%s should return text, or a list of texts' },
};
/** `what` is an argument's name, or a description of it. */
export const refusal = (what, should) => new InputError(fill(SHOULD[should], typeof what === 'string' ? { zh: `${what} `, en: what } : what));
export function checkText(value, what) {
    if (typeof value !== 'string')
        throw refusal(what, 'text');
}
/** A zone that the host passes on from a browser is a hint: a bad one must not cost the user their message. */
export function knownZone(zone) {
    try {
        return zone && zoneShape.parse(zone);
    }
    catch {
        return undefined;
    }
}
