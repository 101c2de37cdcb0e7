#!/usr/bin/env node
/** `mianmian`. It exits with 0 when done, 1 when it could not be done, and 2 for a wrong command line. */
import { readFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { InputError, oneOf, optional } from '../base/shape.js'
import { defaultStateDir } from '../companion/home.js'
import type { Words } from '../language/index.js'
import { LANGUAGES } from '../language/phrase.js'
import { serve } from '../mcp/index.js'
import { resolvePath } from '../persona/folders.js'
import { causeOf, whyOf } from '../store/disk.js'
import { check, simulateCommand } from './authoring.js'
import { chat } from './chat.js'
import { type Call, type Command, OPTIONS, parseOption, UsageError } from './command.js'
import { exportCommand, inspect, list } from './data.js'
import { demo } from './demo.js'
import { importCommand, importsCommand } from './imports.js'
import { serveCommand } from './serve/index.js'
import { columns, language, print, printIn, warn, words } from './terminal.js'

type Name = keyof Words['cli']['summaries']

function packageInfo(): { name: string; version: string } {
  const { name, version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'))
  return { name, version }
}

/** In the order of the help. */
const COMMANDS: Record<Name, Command> = {
  demo,
  chat,
  serve: serveCommand,
  inspect,
  list,
  import: importCommand,
  imports: importsCommand,
  export: exportCommand,
  check,
  simulate: simulateCommand,
  mcp: {
    options: ['state-dir'],
    run: (call) => serve(packageInfo(), call.stateDir, call.language).then(() => undefined),
  },
}
const NAMES = Object.keys(COMMANDS) as Name[]

const argumentOf = (name: Name): string => (words().cli.arguments as Partial<Record<Name, string>>)[name] ?? ''
const synopsis = (name: Name): string => `${name} ${argumentOf(name)}`.trimEnd()

function helpText(name?: Name): string {
  const { usage, summaries, options, moreHelp } = words().cli
  if (!name) return [usage(), columns(NAMES.map((each) => [synopsis(each), summaries[each]])), moreHelp].join('\n\n')
  const keys = [...COMMANDS[name].options, 'language' as const]
  const rows = keys.map((key) => [`--${key} ${OPTIONS[key].value}`.trimEnd(), options[key]])
  return [usage(synopsis(name)), summaries[name], columns(rows)].join('\n\n')
}

function parse(args: string[]) {
  const switches = { help: { type: 'boolean', short: 'h' }, version: { type: 'boolean', short: 'v' } } as const
  try {
    return parseArgs({ args, options: { ...OPTIONS, ...switches }, allowPositionals: true })
  } catch (error) {
    throw new UsageError(words().cli.wrongArguments(causeOf(error).split(/\.\s/)[0] ?? ''))
  }
}

function checkUsage(name: Name, options: Call['options'], [argument, extra]: string[]): void {
  const { cli } = words()
  for (const [option, value] of Object.entries(options)) {
    if (!COMMANDS[name].options.some((known) => known === option)) throw new UsageError(cli.noOption(name, option))
    if (String(value).trim() === '') throw new UsageError(cli.emptyOption(option))
  }
  const wanted = argumentOf(name)
  const surplus = wanted ? extra : argument
  if (surplus !== undefined) throw new UsageError(cli.surplus(surplus))
  if (wanted.startsWith('<') && !argument) throw new UsageError(cli.missing(name, wanted))
}

async function main(args: string[]): Promise<void> {
  const { values, positionals } = parse(args)
  const { help, version, language: typedLanguage, ...options } = values
  const chosen = parseOption(optional(oneOf(LANGUAGES)), typedLanguage, '--language')
  printIn(chosen)
  if (version) return print(packageInfo().version)

  const asksHelp = positionals[0] === 'help'
  const [typed, ...rest] = positionals.slice(asksHelp ? 1 : 0)
  const name = NAMES.find((known) => known === typed)
  if (typed !== undefined && !name) throw new UsageError(words().cli.noCommand(typed, NAMES))
  if (!name || help || asksHelp) return print(helpText(name))

  checkUsage(name, options, rest)
  const stateDir = options['state-dir'] ? resolvePath(options['state-dir']) : defaultStateDir()
  const answer = await COMMANDS[name].run({ options, argument: rest[0], language: chosen, stateDir })
  if (answer) print(options.json ? JSON.stringify(answer.data, null, 2) : answer.text)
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
  warn(ours ? String(error.stack) : whyOf(error)[language()])
  if (error instanceof UsageError) warn(words().cli.seeHelp)
  process.exitCode = error instanceof UsageError ? 2 : 1
}
