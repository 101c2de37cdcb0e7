/** How a conversation looks in a terminal. */
import { print } from './command.js';
import { t } from './language.js';
const coloured = process.stdout.isTTY && process.stdout.hasColors();
const style = (code) => (text) => coloured ? `\x1b[${code}m${text}\x1b[0m` : text;
export const bold = style(1);
export const dim = style(2);
const cyan = style(36);
const yellow = style(33);
export function printBubbles(name, bubbles, prefix = '') {
    for (const bubble of bubbles.flatMap((each) => each.split('\n')))
        print(`${prefix}${cyan(name + t('：', ': '))}${bubble}`);
}
/** Set apart, because a notice is the program's and never her words. */
export function printNotices(notices = [], prefix = '') {
    for (const notice of notices)
        print(prefix + yellow(t(`【${notice}】`, `[${notice}]`)));
}
