/** The help pages, and the columns that they and other listings are set in. */
import { OPTIONS } from './command.js';
import { t } from './language.js';
/** A Chinese character takes two cells of a terminal. */
const widthOf = (text) => text.length + (text.match(/[\u2e80-\u9fff\uff00-\uff60]/g)?.length ?? 0);
export function columns(rows) {
    const widest = (column) => Math.max(...rows.map((row) => widthOf(row[column] ?? '')));
    const padded = (cell, column) => cell + ' '.repeat(widest(column) - widthOf(cell));
    return rows.map((row) => `  ${row.map(padded).join('  ')}`.trimEnd()).join('\n');
}
const usage = (name, { argument }) => (argument ? `${name} ${t(argument)}` : name);
export const generalHelp = (commands) => [
    t('用法：mianmian <命令> [选项]', 'Usage: mianmian <command> [options]'),
    columns([...commands].map(([name, command]) => [usage(name, command), t(command.summary)])),
    t('第一次用：mianmian demo\n各命令的选项：mianmian <命令> --help\n版本：mianmian --version\nEnglish: mianmian --language en', 'First time: mianmian demo\nOptions: mianmian <command> --help\nVersion: mianmian --version\n中文：mianmian --language zh'),
].join('\n\n');
export function commandHelp(name, command) {
    const options = [...command.options, 'language'].map((key) => {
        const option = OPTIONS[key];
        return ['value' in option ? `--${key} ${option.value}` : `--${key}`, t(option)];
    });
    const line = `mianmian ${usage(name, command)}`;
    return [t(`用法：${line} [选项]`, `Usage: ${line} [options]`), t(command.summary), columns(options)].join('\n\n');
}
