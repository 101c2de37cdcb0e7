/** What a subcommand is, and the options that subcommands choose from. */

import { InputError, type Shape } from '../base/shape.js'
import type { Language, Phrase } from '../language/phrase.js'
import { t } from './language.js'

/** `value` names what follows an option in the help. One without it is a switch. */
export const OPTIONS = {
  'state-dir': {
    value: 'DIR',
    zh: '数据文件夹，默认和 DSH 共用：$DSH_HOME/mianmian 或 ~/.dsh/mianmian',
    en: "The data folder; by default DSH's: $DSH_HOME/mianmian or ~/.dsh/mianmian",
  },
  persona: {
    value: 'ID',
    zh: '角色的 id，或人设文件的路径；默认是 DSH 里选的那个',
    en: "A character's id, or the path of its file; by default the one chosen in DSH",
  },
  seed: { value: 'S', zh: '随机种子：种子相同，经历就相同', en: 'The same seed gives the same life' },
  days: { value: 'N', zh: '模拟多少天，1 到 3650，默认 30', en: 'Days to simulate, from 1 to 3650; 30 by default' },
  user: {
    value: 'KIND',
    zh: '只模拟一种用户：kind、needy、rude 或 absent',
    en: 'Only one kind of user: kind, needy, rude or absent',
  },
  language: { value: 'zh|en', zh: '用哪种语言显示', en: 'The language to print in' },
  temporary: { zh: '从头认识，聊完就忘，不读也不写存档', en: 'Meet as strangers, and read and save nothing' },
  overwrite: { zh: '覆盖已有的', en: 'Replace what is there' },
  json: { zh: '输出 JSON', en: 'Print JSON' },
} as const

export type OptionName = keyof typeof OPTIONS

export type Options = {
  readonly [Name in OptionName]?: (typeof OPTIONS)[Name] extends { value: string } ? string : boolean
}

export interface Call {
  readonly options: Options
  readonly argument?: string
  /** Only if the command line names one. */
  readonly language?: Language
  /** Absolute. */
  readonly stateDir: string
}

/** The same answer for programs and for people. */
export interface Answer {
  readonly data: unknown
  readonly text: string
}

export interface Command {
  readonly summary: Phrase
  /** As the help shows it: `<needed>` or `[optional]`. */
  readonly argument?: Phrase
  /** Besides `language`, which every command takes. */
  readonly options: readonly OptionName[]
  /** Gives nothing if it has printed as it went. */
  run(call: Call): Promise<Answer | undefined>
}

/** The command line itself is wrong, as opposed to a file or a name in it. */
export class UsageError extends InputError {}

export function option<T>(shape: Shape<T>, value: unknown, name: string): T {
  try {
    return shape.parse(value, name)
  } catch (error) {
    throw error instanceof InputError ? new UsageError(error.phrase) : error
  }
}

export const print = (line: string): void => void process.stdout.write(`${line}\n`)
export const warn = (message: string): void => void process.stderr.write(`mianmian${t('：', ': ')}${message}\n`)
