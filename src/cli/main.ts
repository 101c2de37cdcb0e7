#!/usr/bin/env node
/** `mianmian`. It exits with 0 when done, 1 when it could not be done, and 2 for a wrong command line. */
import { readFile } from 'node:fs/promises'
import { parseArgs } from 'node:util'
import { InputError, oneOf, optional } from '../base/shape.js'
import { resolvePath } from '../companion/assemble.js'
import { field } from '../companion/report.js'
import { defaultStateDir } from '../companion/roles.js'
import { fill, joined, LANGUAGES } from '../language/phrase.js'
import { serve } from '../mcp/index.js'
import { causeOf, whyOf } from '../store/disk.js'
import { check, simulateCommand } from './authoring.js'
import { chat } from './chat.js'
import {
  type Call,
  type Command,
  OPTIONS,
  type OptionName,
  type Options,
  option,
  print,
  UsageError,
  warn,
} from './command.js'
import { exportCommand, importCommand, inspect, list } from './data.js'
import { demo } from './demo.js'
import { commandHelp, generalHelp } from './help.js'
import { printIn, t } from './language.js'

const mcp: Command = {
  summary: { zh: '在标准输入输出上运行 MCP 服务器', en: 'Run the MCP server on standard input and output' },
  options: ['state-dir'],
  run: ({ stateDir, language }) => serve(stateDir, language).then(() => undefined),
}

/** In the order of the help. */
const COMMANDS: ReadonlyMap<string, Command> = new Map(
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

const PARSED = Object.fromEntries(
  Object.entries(OPTIONS).map(([name, option]) => [name, { type: 'value' in option ? 'string' : 'boolean' } as const]),
)

function parse(args: string[]) {
  const options = {
    ...PARSED,
    help: { type: 'boolean', short: 'h' },
    version: { type: 'boolean', short: 'v' },
  } as const
  try {
    return parseArgs({ args, options, allowPositionals: true })
  } catch (error) {
    throw new UsageError(field(t, '参数不对', 'Wrong arguments', causeOf(error).split(/\.\s/)[0]))
  }
}

function callOf(name: string, command: Command, options: Options, [argument, extra]: string[]): Call {
  for (const [option, value] of Object.entries(options)) {
    if (!command.options.includes(option as OptionName))
      throw new UsageError(t(`${name} 没有 --${option} 这个选项`, `${name} has no option --${option}`))
    if (String(value).trim() === '') throw new UsageError(t(`--${option} 不能是空的`, `--${option} must not be empty`))
  }
  const surplus = command.argument ? extra : argument
  if (surplus !== undefined)
    throw new UsageError(
      t(`多了一个参数“${surplus}”，带空格的要加引号`, `“${surplus}” is one argument too many. Quote any with spaces.`),
    )
  const wanted = command.argument && t(command.argument)
  if (wanted?.startsWith('<') && !argument) throw new UsageError(t(`${name} 还缺 ${wanted}`, `${name} needs ${wanted}`))
  const typed = options['state-dir']
  return { options, argument, stateDir: typed ? resolvePath(typed) : defaultStateDir() }
}

async function main(args: string[]): Promise<void> {
  const { values, positionals } = parse(args)
  const { help, version, language: typed, ...options }: Options & { help?: boolean; version?: boolean } = values
  const language = option(optional(oneOf(LANGUAGES)), typed, '--language')
  printIn(language)
  if (version) return print(JSON.parse(await readFile(new URL('../../package.json', import.meta.url), 'utf8')).version)

  const asksHelp = positionals[0] === 'help'
  const [name, ...rest] = positionals.slice(asksHelp ? 1 : 0)
  if (name === undefined) return print(generalHelp(COMMANDS))
  const command = COMMANDS.get(name)
  if (!command)
    throw new UsageError(
      fill(
        { zh: '没有 %s 这个命令，可用：%s', en: 'There is no command %s. Use one of: %s' },
        name,
        joined([...COMMANDS.keys()]),
      ),
    )
  if (help || asksHelp) return print(commandHelp(name, command))

  const call = { ...callOf(name, command, options, rest), language }
  const answer = await command.run(call)
  if (answer) print(call.options.json ? JSON.stringify(answer.data, null, 2) : answer.text)
}

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})

try {
  await main(process.argv.slice(2))
} catch (error) {
  // Only a fault of ours needs its stack.
  const ours = error instanceof Error && !(error instanceof InputError) && !('syscall' in error)
  warn(ours ? String(error.stack) : t(whyOf(error)))
  if (error instanceof UsageError) warn(t('用法见 mianmian --help', 'See mianmian --help'))
  process.exitCode = error instanceof UsageError ? 2 : 1
}
