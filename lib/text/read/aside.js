/** Finds a request for a reminder in a message of work: 帮我看下这个报错，另外半小时后提醒我开会. */
import { asksForReminder, isOfScheduling } from '../requests/index.js';
import { clausesOf } from '../requests/request.js';
/** It is looked for in this many characters at each end. */
const ENDS = 400;
/** After "write a script", "remind me at ten" says what the script is to do, unless a word marks a new subject. */
const SOFTWARE = /脚本|程序|机器人|定时|插件|工具|功能|页面|\b(?:script|program|bot|app|cron\w*|tool|feature|workflow)\b/;
const NEW_SUBJECT = /^(?:另外|顺便|对了|还有|哦)|^(?:(?:and|oh) )*(?:also|btw|by the way|oh and)\b/;
/** After a colon or a quotation mark it is material for the task. */
const QUOTED = /(?:(?<!\d):|["“「]).*(?:提醒|[叫喊催]我|remind)/;
/** The characters that a clause such as 周末除外 may have besides its words of time. A longer one may be of the task. */
const QUALIFIER = 8;
const MENTIONS = /提醒|[叫喊催]|闹钟|remind|wake|ping|alarm/i;
/** The clause that asks, with a short one after it that qualifies its time. Empty if there is none. */
export function reminderIn(message) {
    const text = message.length > 2 * ENDS ? `${message.slice(0, ENDS)}\n${message.slice(-ENDS)}` : message;
    if (!MENTIONS.test(text))
        return '';
    const clauses = clausesOf(text.replace(/ (?=(?:and|then) (?:also |then )?remind me\b)/gi, ','));
    const isSpecification = (place) => clauses
        .slice(0, place)
        .some(({ plain }) => SOFTWARE.test(plain) && /写|做|实现|开发|加|write|build|make|add/.test(plain)) &&
        !clauses.slice(place - 1, place + 1).some(({ plain }) => NEW_SUBJECT.test(plain));
    const asks = clauses.map(({ text, plain }, place) => asksForReminder(text) && !QUOTED.test(plain) && !isSpecification(place));
    const qualifies = (clause) => (clause.when !== '' || isOfScheduling(clause)) && clause.rest.length <= QUALIFIER;
    return clauses
        .filter((clause, place) => asks[place] || (asks[place - 1] && qualifies(clause)))
        .map(({ text }) => text)
        .join(/\p{sc=Han}/u.test(text) ? '，' : ', ');
}
