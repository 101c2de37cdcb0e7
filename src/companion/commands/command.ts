/** What a slash command is, and how its arguments are read as people type them. */
import { InputError } from '../../base/shape.js'
import type { Words } from '../../language/index.js'
import { anyLanguage, PATTERNS, type Patterns } from '../../language/patterns.js'
import { fold } from '../../text/fold.js'
import { quote } from '../../text/quote.js'
import type { HomeCaller } from '../operations/operation.js'
import { type Line, report } from '../report.js'

export interface Call extends HomeCaller {
  /** The chat that it was typed in. */
  readonly chat: string
  /** Without the spaces around it, and otherwise as typed. */
  readonly input: string
  /** In the user's language. `says` is short for `words.commands`. */
  readonly words: Words
  readonly says: Words['commands']
}

/** Text to show as it is, or the lines of a report. */
export type Output = string | readonly Line[]

/** Refuses a command's input. Throw it before anything has changed. */
export const refusal = (...lines: readonly Line[]): InputError => new InputError(report(...lines))

/** `<id>` is among them because people copy it from a hint. */
const QUOTES = ['""', "''", '``', '“”', '‘’', '「」', '『』', '＂＂', '<>']
const UNSPACED_NAME = anyLanguage(({ commands }) => commands.unspacedName)

/** Takes off one pair of quotes that holds the whole text. */
export function unquoted(typed: string): string {
  const text = typed.trim()
  const inside = text.slice(1, -1)
  const close = text.at(-1) ?? ''
  return text.length > 1 && QUOTES.includes(text[0] + close) && !inside.includes(close) ? inside.trim() : text
}

/** A set of words to choose from, such as the verbs of `/mianmian-memory`. */
type Topic = keyof Patterns['choices']
export type Choice<T extends Topic> = keyof Patterns['choices'][T] & string

/** Each name that the topic's choices have in any language, with the choice's key. */
const namesIn = <T extends Topic>(topic: T): { key: Choice<T>; name: string }[] =>
  Object.values(PATTERNS)
    .flatMap(({ choices }) => Object.entries<string[]>(choices[topic]))
    .flatMap(([key, aliases]) => [key, ...aliases].map((name) => ({ key: key as Choice<T>, name })))

export function match<T extends Topic>(typed: string, topic: T): Choice<T> | undefined {
  const word = fold(unquoted(typed))
  return namesIn(topic).find(({ name }) => name === word)?.key
}

/** Lists the topic's choices, and any `others` that would have done. */
export function unknownChoice({ her, says }: Call, typed: string, topic: Topic, others = {}): InputError {
  const choices = Object.entries<string[]>({ ...PATTERNS[her.scene().userLanguage].choices[topic], ...others })
  const shown = choices.map(([key, [alias]]) => ({ key, alias }))
  return refusal(says.unknownChoice(typed !== '' && quote(typed, 30), shown))
}

export function choose<T extends Topic>(call: Call, typed: string, topic: T): Choice<T> {
  const key = match(typed, topic)
  if (!key) throw unknownChoice(call, typed, topic)
  return key
}

/** The choice that the text starts with, and the rest as typed. */
export function leadingChoice<T extends Topic>(typed: string, topic: T): { key: Choice<T>; rest: string } | undefined {
  const [head = '', first = ''] = /^([^\s:：=＝]*)\s*[:：=＝]?/.exec(typed) ?? []
  const key = match(first, topic)
  if (key) return { key, rest: typed.slice(head.length).trim() }
  const [longest] = namesIn(topic)
    .filter(({ name }) => UNSPACED_NAME.test(name) && fold(typed.slice(0, name.length)) === name)
    .sort((a, b) => b.name.length - a.name.length)
  return longest && { key: longest.key, rest: typed.slice(longest.name.length).trim() }
}
