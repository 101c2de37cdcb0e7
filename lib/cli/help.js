/** The help pages, and the columns that they and other listings are set in. */
import { OPTIONS } from './command.js';
/** A Chinese character takes two cells of a terminal. */
const widthOf = (text) => text.length + (text.match(/[\u2e80-\u9fff\uff00-\uff60]/g)?.length ?? 0);
export function columns(rows) {
    const widest = (column) => Math.max(...rows.map((row) => widthOf(row[column] ?? '')));
    const padded = (cell, column) => cell + ' '.repeat(widest(column) - widthOf(cell));
    return rows.map((row) => `  ${row.map(padded).join('  ')}`.trimEnd()).join('\n');
}
const usage = (name, { argument }) => (argument ? `${name} ${argument}` : name);
export const generalHelp = (commands) => [
    '用法：mianmian <命令> [选项]',
    columns([...commands].map(([name, command]) => [usage(name, command), command.summary])),
    '第一次用：mianmian demo\n各命令的选项：mianmian <命令> --help\n版本：mianmian --version',
].join('\n\n');
export function commandHelp(name, command) {
    const options = command.options.map((key) => {
        const option = OPTIONS[key];
        return ['value' in option ? `--${key} ${option.value}` : `--${key}`, option.help];
    });
    return [`用法：mianmian ${usage(name, command)} [选项]`, command.summary, columns(options)].join('\n\n');
}
