/** Recognises a command that was typed as a message, slips included. */
import { fold } from '../../text/script.js';
import { PREFIX } from './command.js';
/** A path such as /mianmian/notes.txt or /mianmian.js is no command. */
const TYPED = /^\s*[/／](?!\S*(?:[/\\]|\.\w))([a-zａ-ｚ]{6,10})(?![a-zａ-ｚ])([-－–—_＿]*)\s*([a-zａ-ｚ]*)(.*)$/isu;
export const MOST_SLIPS = 2;
/** `exact` is false where the slip is in the prefix itself, as in /mianmain-status. */
export function partsOf(text) {
    const [, prefix = '', dash, name = '', input = ''] = TYPED.exec(text) ?? [];
    const slips = slipsBetween(`${fold(prefix)}-`, PREFIX);
    return slips <= (dash ? MOST_SLIPS : 0) ? { name: fold(name), input, exact: slips === 0 } : undefined;
}
export const isCommandText = (text) => partsOf(text) !== undefined;
/** How many letters must be added, dropped or changed to turn one word into the other. */
export function slipsBetween(typed, name) {
    let row = Array.from({ length: name.length + 1 }, (_, index) => index);
    for (const letter of typed) {
        const next = [(row[0] ?? 0) + 1];
        for (const [index, other] of [...name].entries()) {
            const changed = (row[index] ?? 0) + (letter === other ? 0 : 1);
            next.push(Math.min(changed, (row[index + 1] ?? 0) + 1, (next[index] ?? 0) + 1));
        }
        row = next;
    }
    return row.at(-1) ?? 0;
}
