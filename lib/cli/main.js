#!/usr/bin/env node
/** `mianmian`. It exits with 0 when done, 1 when it could not be done, and 2 for a wrong command line. */
import { readFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { InputError } from '../base/shape.js';
import { resolvePath } from '../companion/assemble.js';
import { defaultStateDir } from '../companion/roles.js';
import { causeOf } from '../store/disk.js';
import { OPTIONS, print, UsageError, warn } from './command.js';
import { COMMANDS } from './commands.js';
import { commandHelp, generalHelp } from './help.js';
const PARSED = Object.fromEntries(Object.entries(OPTIONS).map(([name, option]) => [name, { type: 'value' in option ? 'string' : 'boolean' }]));
function parse(args) {
    const options = {
        ...PARSED,
        help: { type: 'boolean', short: 'h' },
        version: { type: 'boolean', short: 'v' },
    };
    try {
        return parseArgs({ args, options, allowPositionals: true });
    }
    catch (error) {
        throw new UsageError(`参数不对：${causeOf(error).split(/\.\s/)[0]}`);
    }
}
function callOf(name, command, options, [argument, extra]) {
    for (const [option, value] of Object.entries(options)) {
        if (!command.options.includes(option))
            throw new UsageError(`${name} 没有 --${option} 这个选项`);
        if (String(value).trim() === '')
            throw new UsageError(`--${option} 不能是空的`);
    }
    const surplus = command.argument ? extra : argument;
    if (surplus !== undefined)
        throw new UsageError(`多了一个参数“${surplus}”，带空格的要加引号`);
    if (command.argument?.startsWith('<') && !argument)
        throw new UsageError(`${name} 还缺 ${command.argument}`);
    const typed = options['state-dir'];
    return { options, argument, stateDir: typed ? resolvePath(typed) : defaultStateDir() };
}
async function main(args) {
    const { values, positionals } = parse(args);
    const { help, version, ...options } = values;
    if (version)
        return print(JSON.parse(await readFile(new URL('../../package.json', import.meta.url), 'utf8')).version);
    const asksHelp = positionals[0] === 'help';
    const [name, ...rest] = positionals.slice(asksHelp ? 1 : 0);
    if (name === undefined)
        return print(generalHelp(COMMANDS));
    const command = COMMANDS.get(name);
    if (!command)
        throw new UsageError(`没有 ${name} 这个命令，可用：${[...COMMANDS.keys()].join('、')}`);
    if (help || asksHelp)
        return print(commandHelp(name, command));
    const call = callOf(name, command, options, rest);
    const answer = await command.run(call);
    if (answer)
        print(call.options.json ? JSON.stringify(answer.data, null, 2) : answer.text);
}
// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error) => {
    if (error.code !== 'EPIPE')
        throw error;
});
try {
    await main(process.argv.slice(2));
}
catch (error) {
    // Only a fault of ours needs its stack.
    const ours = error instanceof Error && !(error instanceof InputError) && !('syscall' in error);
    warn(ours ? String(error.stack) : causeOf(error));
    if (error instanceof UsageError)
        warn('用法见 mianmian --help');
    process.exitCode = error instanceof UsageError ? 2 : 1;
}
