/** The subcommands, in the order of the help. */
import { serve } from '../mcp/index.js';
import { check, simulateCommand } from './authoring.js';
import { chat } from './chat.js';
import { exportCommand, importCommand, inspect, list } from './data.js';
import { demo } from './demo.js';
const mcp = {
    summary: '在标准输入输出上运行 MCP 服务器',
    options: ['state-dir'],
    run: ({ stateDir }) => serve({ stateDir }).then(() => undefined),
};
export const COMMANDS = new Map(Object.entries({
    demo,
    chat,
    inspect,
    list,
    import: importCommand,
    export: exportCommand,
    check,
    simulate: simulateCommand,
    mcp,
}));
