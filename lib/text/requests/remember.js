/** Asking her outright to remember something: 记住…, remember that…. */
import { withoutLiterals } from '../dates.js';
import { isQuestion } from '../search/sentence.js';
const ASKS = /^(?:(\p{sc=Han})\1[\s,])?(?:对了|还有|请|麻烦|你|要|得|一定|千万|可|帮我|给我|替我|[\s,])*(?:记住(?![了没的吗])|记一下|记好了?|记着|记下(?![了来])|别忘了(?=[,:\s]?我))(?:[哦啊哈呀](?=[\s,:!]))?[\s,:!]*/u;
const ASKS_EN = /^(?:(?:please|just|and|oh|also|btw)[ ,]+)*(?:remember|don['’]?t forget|keep in mind)(?:(?: this)?: *|,? that (?!(?:one )?(?:time|day|night)\b)|,? (?=(?:i|my)\b))/;
const ASKS_AFTER = /[\s,]+你?[要得]?记住[了啊哦哈]?[\s。!~]*$/;
/** 记住你是… tells her who to be, which is not a fact about the user. */
const OF_HER = /^你(?:现在|就|只)?是|^you(?: are|['’]re)\b/;
/** All the rest of the message is kept, as it was typed. */
export function readRemember(message) {
    const plain = withoutLiterals(message);
    const from = (ASKS.exec(plain) ?? ASKS_EN.exec(plain))?.[0].length;
    const to = from === undefined ? ASKS_AFTER.exec(plain)?.index : plain.length;
    const what = message.slice(from, to).replace(/[\s。.！!~～]+$/, '');
    const rest = plain.slice(from, to);
    if (to === undefined || what.length < 2 || isQuestion(rest) || OF_HER.test(rest))
        return undefined;
    return { kind: 'remember', what, when: '', explicit: true };
}
