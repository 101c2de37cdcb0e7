/** Commands that arrive as a message: from a bridge or the phone, or under a name that the host did not know. */
import { report, sayOf } from '../../companion/report.js';
import { quote } from '../../text/quote.js';
import { PREFIX } from './command.js';
import { COMMANDS, runCommand } from './index.js';
import { MOST_SLIPS, partsOf, slipsBetween } from './spelling.js';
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
