/** What a command is, and how its arguments are read as people type them. */

import { InputError } from '../../base/shape.js'
import type { Say } from '../../companion/report.js'
import type { Phrase } from '../../language/phrase.js'
import { quote } from '../../text/quote.js'
import { fold } from '../../text/script.js'
import type { Agent } from '../host.js'
import type { Runtime } from '../runtime.js'

export const PREFIX = 'mianmian-'

export interface Call {
  readonly runtime: Runtime
  readonly agent: Agent
  /** Without the spaces around it, and otherwise as typed. */
  readonly input: string
  readonly t: Say
  /** It came from a bridge or the phone, where this computer's paths mean nothing. */
  readonly remote: boolean
}

export interface Command {
  /** What follows `/mianmian-`. */
  readonly name: string
  readonly description: Phrase
  /** A command with no hint takes no argument, and the page runs it as soon as it is picked. */
  readonly hint?: Phrase
  /** It touches files or erases, so it is only for someone at this computer. */
  readonly local?: boolean
  /** Gives a `report`. Bad input throws an `InputError` before anything has changed. */
  run(call: Call): string | Promise<string>
}

/** What a command or an endpoint throws to refuse its input. */
export const badInput = (zh: string, en: string): InputError => new InputError({ zh, en })

/** For each choice, its other names, in Simplified Chinese or lower case. The first is the one that messages show. */
export type Choices<K extends string> = Readonly<Record<K, readonly string[]>>

export const SWITCH: Choices<'on' | 'off'> = {
  on: ['开', '开启', '打开', '启用', 'true', 'yes', '1'],
  off: ['关', '关闭', '关掉', '停用', 'false', 'no', '0'],
}

/** `<id>` is among them because people copy it from a hint. */
const QUOTES = ['""', "''", '``', '“”', '‘’', '「」', '『』', '＂＂', '<>']

/** Takes off one pair of quotes that holds the whole text. */
export function unquoted(typed: string): string {
  const text = typed.trim()
  const inside = text.slice(1, -1)
  const close = text.at(-1) ?? ''
  return text.length > 1 && QUOTES.includes(text[0] + close) && !inside.includes(close) ? inside.trim() : text
}

const namesOf = <K extends string>(choices: Choices<K>): [K, string][] =>
  (Object.keys(choices) as K[]).flatMap((key) => [key, ...choices[key]].map((name): [K, string] => [key, name]))

export function match<K extends string>(typed: string, choices: Choices<K>): K | undefined {
  const word = fold(unquoted(typed))
  return namesOf(choices).find(([, name]) => name === word)?.[0]
}

export function refusal<K extends string>(typed: string, choices: Choices<K>): InputError {
  const keys = Object.keys(choices) as K[]
  const shown = quote(typed, 30)
  return new InputError({
    zh: `${typed ? `不认识“${shown}”` : '少了一个词'}，可用：${keys.map((key) => `${key}（${choices[key][0]}）`).join('、')}`,
    en: `${typed ? `“${shown}” is not known` : 'A word is missing'}. Use one of: ${keys.join(', ')}`,
  })
}

export function choose<K extends string>(typed: string, choices: Choices<K>): K {
  const key = match(typed, choices)
  if (key === undefined) throw refusal(typed, choices)
  return key
}

/** The choice that the text opens with, and the rest as typed. A Chinese word of two characters or more needs no space. */
export function opening<K extends string>(typed: string, choices: Choices<K>): { key: K; rest: string } | undefined {
  const [head = '', first = ''] = /^([^\s:：=＝]*)\s*[:：=＝]?/.exec(typed) ?? []
  const key = match(first, choices)
  if (key !== undefined) return { key, rest: typed.slice(head.length).trim() }
  const [joined] = namesOf(choices)
    .filter(([, name]) => /^\p{Script=Han}{2,}$/u.test(name) && fold(typed.slice(0, name.length)) === name)
    .sort((a, b) => b[1].length - a[1].length)
  return joined && { key: joined[0], rest: typed.slice(joined[1].length).trim() }
}
