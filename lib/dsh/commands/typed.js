/** Commands that arrive as a message: from a bridge or the phone, or under a name that the host did not know. */
import { report, sayOf } from '../../companion/report.js';
import { quote } from '../../text/quote.js';
import { fold } from '../../text/script.js';
import { PREFIX } from './command.js';
import { COMMANDS, runCommand } from './index.js';
/** A path such as /mianmian/notes.txt or /mianmian.js is no command. */
const TYPED = /^\s*[/／](?!\S*(?:[/\\]|\.\w))([a-zａ-ｚ]{6,10})(?![a-zａ-ｚ])([-－–—_＿]*)\s*([a-zａ-ｚ]*)(.*)$/isu;
const MOST_SLIPS = 2;
/** `exact` is false where the slip is in the prefix itself, as in /mianmain-status. */
function partsOf(text) {
    const [, prefix = '', dash, name = '', input = ''] = TYPED.exec(text) ?? [];
    const slips = slipsBetween(`${fold(prefix)}-`, PREFIX);
    return slips <= (dash ? MOST_SLIPS : 0) ? { name: fold(name), input, exact: slips === 0 } : undefined;
}
export const isCommandText = (text) => partsOf(text) !== undefined;
/** How many letters must be added, dropped or changed to turn one word into the other. */
function slipsBetween(typed, name) {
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
function nearest(typed, commands) {
    const slips = ({ name }) => (name.startsWith(typed) ? 0 : slipsBetween(typed.slice(0, 20), name));
    const close = commands.filter((command) => slips(command) <= Math.min(MOST_SLIPS, typed.length / 2));
    return close.sort((a, b) => slips(a) - slips(b))[0];
}
/** `remote`: the writer may not be at this computer, so nothing may touch its files or erase. Never rejects. */
export async function runTyped(runtime, agent, text, { remote = false } = {}) {
    const t = sayOf(runtime.home.companion);
    if (!runtime.home.settings.registerCommands)
        return { kind: 'error', text: t('命令已关闭（registerCommands）', 'Commands are switched off (registerCommands).') };
    const { name = '', input = '', exact } = partsOf(text) ?? {};
    const command = COMMANDS.find((known) => known.name === name);
    if (command && exact)
        return runCommand(runtime, command, agent, input, { remote });
    const offered = COMMANDS.filter(({ local }) => !(remote && local));
    if ((name === '' || name === 'help') && !input.trim()) {
        const lines = offered.map(({ name, description }) => `/${PREFIX}${name} ${t(description)}`);
        return { kind: 'success', text: report(t('可用的命令', 'Commands'), ...lines) };
    }
    const meant = name ? nearest(name, offered) : undefined;
    const shown = quote(text.trim().split(/\s/)[0] ?? '', 40);
    return {
        kind: 'error',
        text: report(t(`没有 ${shown} 这个命令，这条没有发出去`, `There is no command ${shown}. Nothing was sent.`), meant && t(`是不是：/${PREFIX}${meant.name}`, `Did you mean: /${PREFIX}${meant.name}`), t('全部命令：/mianmian-help', 'All commands: /mianmian-help')),
    };
}
