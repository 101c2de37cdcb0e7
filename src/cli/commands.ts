/** The subcommands, in the order of the help. */
import { serve } from '../mcp/index.js'
import { check, simulateCommand } from './authoring.js'
import { chat } from './chat.js'
import type { Command } from './command.js'
import { exportCommand, importCommand, inspect, list } from './data.js'
import { demo } from './demo.js'

const mcp: Command = {
  summary: { zh: '在标准输入输出上运行 MCP 服务器', en: 'Run the MCP server on standard input and output' },
  options: ['state-dir'],
  run: ({ stateDir, language }) => serve(stateDir, language).then(() => undefined),
}

export const COMMANDS: ReadonlyMap<string, Command> = new Map(
  Object.entries({
    demo,
    chat,
    inspect,
    list,
    import: importCommand,
    export: exportCommand,
    check,
    simulate: simulateCommand,
    mcp,
  }),
)
