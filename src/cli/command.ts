/** What a subcommand is, and the options that subcommands choose from. */
import type { parseArgs } from 'node:util'
import { InputError, type Shape } from '../base/shape.js'
import { LANGUAGES, type Language } from '../language/phrase.js'

/** As `parseArgs` takes them. `value` is what follows the option in the help. */
export const OPTIONS = {
  'state-dir': { type: 'string', value: 'DIR' },
  config: { type: 'string', value: 'FILE' },
  link: { type: 'string', value: 'wechat|telegram' },
  unlink: { type: 'string', value: 'wechat|telegram' },
  persona: { type: 'string', value: 'ID' },
  seed: { type: 'string', value: 'S' },
  days: { type: 'string', value: 'N' },
  user: { type: 'string', value: 'KIND' },
  language: { type: 'string', value: LANGUAGES.join('|') },
  temporary: { type: 'boolean', value: '' },
  overwrite: { type: 'boolean', value: '' },
  chats: { type: 'string', value: 'LIST' },
  me: { type: 'string', value: 'NAME' },
  her: { type: 'boolean', value: '' },
  digest: { type: 'boolean', value: '' },
  pause: { type: 'boolean', value: '' },
  undo: { type: 'boolean', value: '' },
  json: { type: 'boolean', value: '' },
} as const

export interface Call {
  readonly options: ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values']
  readonly argument?: string
  /** Only if the command line names one. */
  readonly language?: Language
  /** Absolute. */
  readonly stateDir: string
}

/** Its summary, and its argument if it takes one, are in the `cli` table of each language. */
export interface Command {
  /** Besides `language`, which every command takes. */
  readonly options: readonly (keyof typeof OPTIONS)[]
  /** Gives the same answer for programs and for people, or nothing if it has printed as it went. */
  run(call: Call): Promise<{ data: unknown; text: string } | undefined>
}

/** The command line itself is wrong, as opposed to a file or a name in it. */
export class UsageError extends InputError {}

export function parseOption<T>(shape: Shape<T>, value: unknown, name: string): T {
  try {
    return shape.parse(value, name)
  } catch (error) {
    throw error instanceof InputError ? new UsageError(error.phrase) : error
  }
}
