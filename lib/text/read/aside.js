/** Finds a request for a reminder in a message of work: 帮我看下这个报错，另外半小时后提醒我开会. */
import { asksForReminder, isOfScheduling } from '../requests/index.js';
import { clausesOf } from '../requests/request.js';
import { isTask } from './task.js';
/** It is looked for in this many characters at each end. */
const ENDS = 400;
/** After "write a script", "remind me at ten" says what the script is to do, unless a word marks a new subject. */
const SOFTWARE = /脚本|程序|机器人|定时|插件|工具|功能|页面|\b(?:script|program|bot|app|cron\w*|tool|feature|workflow)\b/;
const NEW_SUBJECT = /^(?:另外|顺便|对了|还有|哦)|^(?:(?:and|oh) )*(?:also|btw|by the way|oh and)\b/;
const MENTIONS = /提醒|[叫喊催]|闹钟|remind|wake|ping|alarm/i;
/** The clause that asks, with those beside it that tell its time. Empty if there is none. */
export function reminderIn(message) {
    const text = message.length > 2 * ENDS ? `${message.slice(0, ENDS)}\n${message.slice(-ENDS)}` : message;
    if (!MENTIONS.test(text))
        return '';
    const clauses = clausesOf(text.replace(/ (?=(?:and|then) (?:also |then )?remind me\b)/gi, ','));
    const isSpecification = (place) => clauses
        .slice(0, place)
        .some(({ plain }) => SOFTWARE.test(plain) && /写|做|实现|开发|加|write|build|make|add/.test(plain)) &&
        !clauses.slice(place - 1, place + 1).some(({ plain }) => NEW_SUBJECT.test(plain));
    const asks = clauses.map(({ text }, place) => asksForReminder(text) && !isSpecification(place));
    return clauses
        .filter((clause, place) => asks[place] ||
        ((asks[place - 1] || asks[place + 1]) &&
            (clause.when || isOfScheduling(clause)) &&
            !isTask(clause.plain, clause.plain)))
        .map(({ text }) => text)
        .join(/\p{sc=Han}/u.test(text) ? '，' : ', ');
}
