/** Printing in a terminal: in which language, and how lists and a conversation look. */
import { WORDS, type Words } from '../language/index.js'
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '../language/phrase.js'

const { LC_ALL, LC_MESSAGES, LANG } = process.env

/** Undefined for a locale such as C, which says nothing of the reader. */
export const terminalLanguage = LANGUAGES.find((known) => (LC_ALL || LC_MESSAGES || LANG)?.startsWith(known))

let current: Language = terminalLanguage ?? DEFAULT_LANGUAGE

/** The language to print in. It starts as the terminal's, and gives way to what the user has chosen. */
export const language = (): Language => current
export const words = (): Words => WORDS[current]

export function printIn(chosen: Language | undefined): void {
  current = chosen ?? current
}

export const print = (line: string): void => void process.stdout.write(`${line}\n`)
export const warn = (message: string): void =>
  void process.stderr.write(`mianmian${words().punctuation.colon}${message}\n`)

const coloured = process.stdout.isTTY && process.stdout.hasColors()
const styled = (code: number, text: string): string => (coloured ? `\x1b[${code}m${text}\x1b[0m` : text)

export const bold = (text: string): string => styled(1, text)
export const dim = (text: string): string => styled(2, text)
const cyan = (text: string): string => styled(36, text)
const yellow = (text: string): string => styled(33, text)

/** A Chinese character takes two cells of a terminal. */
const widthOf = (text: string): number => text.length + (text.match(/[\u2e80-\u9fff\uff00-\uff60]/g)?.length ?? 0)

export function columns(rows: readonly (readonly string[])[]): string {
  const widest = (column: number): number => Math.max(...rows.map((row) => widthOf(row[column] ?? '')))
  const padded = (cell: string, column: number): string => cell + ' '.repeat(widest(column) - widthOf(cell))
  return rows.map((row) => `  ${row.map(padded).join('  ')}`.trimEnd()).join('\n')
}

export function printBubbles(name: string, bubbles: readonly string[], prefix = ''): void {
  for (const line of bubbles.flatMap((bubble) => bubble.split('\n')))
    print(prefix + cyan(name + words().punctuation.colon) + line)
}

/** Set apart, because a notice is the program's and never her words. */
export function printNotices(notices: readonly string[] = [], prefix = ''): void {
  for (const notice of notices) print(prefix + yellow(words().cli.notice(notice)))
}
