/** The subcommands, in the order of the help. */
import { serve } from '../mcp/index.js'
import type { Command } from './command.js'

const mcp: Command = {
  summary: '在标准输入输出上运行 MCP 服务器',
  options: ['state-dir'],
  run: ({ stateDir }) => serve({ stateDir }).then(() => undefined),
}

export const COMMANDS: ReadonlyMap<string, Command> = new Map(Object.entries({ mcp }))
