/** The slash commands. Their output is shown in the chat and never reaches the model. */
import { InputError } from '../../base/shape.js';
import { causeOf } from '../../store/disk.js';
import { warn } from '../notices.js';
import { registerAlias } from './alias.js';
import { CHAT_COMMANDS } from './chat.js';
import { DATA_COMMANDS } from './data.js';
import { memory } from './memory.js';
import { profile } from './profile.js';
import { role, SETTING_COMMANDS } from './settings.js';
const PREFIX = 'mianmian-';
/** Above the longest memory and the longest path. */
const LONGEST_INPUT = 5000;
export const COMMANDS = [...CHAT_COMMANDS, ...SETTING_COMMANDS, memory, profile, ...DATA_COMMANDS];
/** Never rejects. */
export async function runCommand(runtime, command, agent, rawInput) {
    try {
        const input = rawInput.trim();
        if (input.length > LONGEST_INPUT)
            throw new InputError(`内容太长，最多 ${LONGEST_INPUT} 个字`);
        if (input && !command.hint)
            throw new InputError(`/${PREFIX}${command.name} 后面不用写东西`);
        await runtime.home.refresh().catch(warn);
        return { kind: 'success', text: await command.run({ runtime, agent, input }) };
    }
    catch (error) {
        if (error instanceof InputError)
            return { kind: 'error', text: error.message };
        warn(error);
        return { kind: 'error', text: `没能完成：${causeOf(error)}` };
    }
    finally {
        runtime.recheck();
    }
}
const definition = (runtime, command) => ({
    name: PREFIX + command.name,
    description: command.description,
    ...(command.hint && { input: { hint: command.hint } }),
    handler({ agent, rawInput }) {
        const result = runCommand(runtime, command, agent, rawInput);
        runtime.track(result);
        return result;
    },
});
export function registerCommands(runtime) {
    const { registerCommands, enableRoleAlias } = runtime.home.settings;
    if (!registerCommands)
        return;
    runtime.ctx.inject(['commands'], (scope) => {
        for (const command of COMMANDS)
            runtime.safely(() => scope.commands.register(definition(runtime, command)), null);
        if (enableRoleAlias)
            registerAlias(runtime, scope, { ...definition(runtime, role), name: role.name });
    });
}
