/** What she promises for a time in her own words (三点我喊你, 八点一起看), and whether she says yes. */
import { withoutLiterals } from '../dates.js';
import { clip } from '../quote.js';
import { clausesOf, trimmed } from './request.js';
const READ_AT_MOST = 400;
const PLEDGE = /^(?:[\s,]|说好了?|到时候?|到点|准时|一定|肯定|咱们?|咱俩|我们|[我就再来会那好行])*(?:(?:提醒|[叫喊催])醒?你|(?<together>一起(?![床来])|一块儿?))|^(?:(?:ok|okay|sure|fine|then|and)[ ,]*)*(?:i['’]?ll|i will) (?:(?:remind|wake|ping|nudge) you(?: up)?)/;
const NOT_A_PROMISE = /[吗么嘛呢?]$|^[的了过]|怎么样|咋样|要不|不[了成]/;
const YES = /^(?:[嗯哦啊]+[\s,]*)?(?:好(?![像烦累困难])|行|成(?![天年])|可以|没问题|来(?!不)|必须|说定|准了|(?:ok|okay|sure|yes|yeah|yep|deal|go on|sounds good|i['’]?m in)\b)/;
const BUT = /不行|不了|没空|改天|下次|算了|不过|但是|可是|要不|[改换]成|\b(?:but|can['’]?t|another time|instead)\b/;
export function readPledge(reply) {
    for (const { when, rest } of clausesOf(clip(reply, READ_AT_MOST).replace(/\n/g, ';')).reverse()) {
        const found = when ? PLEDGE.exec(withoutLiterals(rest)) : null;
        if (!found)
            continue;
        const what = rest.slice(found[0].length);
        const together = found.groups?.together;
        if (!NOT_A_PROMISE.test(withoutLiterals(what)))
            return { when, what: (together ?? '') + trimmed(what), together: together !== undefined };
    }
    return undefined;
}
export function agrees(reply) {
    const plain = withoutLiterals(clip(reply, READ_AT_MOST));
    return YES.test(plain) && !BUT.test(plain);
}
