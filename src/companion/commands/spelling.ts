/** Recognises a command that was typed as a message, typos included. */
import { fold } from '../../text/fold.js'

export const PREFIX = 'mianmian-'

/** A path such as /mianmian/notes.txt or /mianmian.js is no command. */
const TYPED = /^\s*[/／](?!\S*(?:[/\\]|\.\w))([a-zａ-ｚ]{6,10})(?![a-zａ-ｚ])([-－–—_＿]*)\s*([a-zａ-ｚ]*)(.*)$/isu
const MOST_TYPOS = 2

/** How many letters must be added, dropped or changed to turn one word into the other. */
function editDistance(typed: string, name: string): number {
  let row = Array.from({ length: name.length + 1 }, (_, index) => index)
  for (const letter of typed) {
    const next = [(row[0] ?? 0) + 1]
    for (const [index, other] of [...name].entries()) {
      const changed = (row[index] ?? 0) + (letter === other ? 0 : 1)
      next.push(Math.min(changed, (row[index + 1] ?? 0) + 1, (next[index] ?? 0) + 1))
    }
    row = next
  }
  return row.at(-1) ?? 0
}

/** `isPrefixRight` is false for a typo such as /mianmain-status. */
export function parseTyped(text: string): { name: string; input: string; isPrefixRight: boolean } | undefined {
  const [, prefix = '', dash, name = '', input = ''] = TYPED.exec(text) ?? []
  const typos = editDistance(`${fold(prefix)}-`, PREFIX)
  return typos <= (dash ? MOST_TYPOS : 0) ? { name: fold(name), input, isPrefixRight: typos === 0 } : undefined
}

export const isCommandText = (text: string): boolean => parseTyped(text) !== undefined

/** The name that was probably meant. */
export function nearestName(typed: string, names: readonly string[]): string | undefined {
  const typos = (name: string): number => (name.startsWith(typed) ? 0 : editDistance(typed.slice(0, 20), name))
  const close = names.filter((name) => typos(name) <= Math.min(MOST_TYPOS, typed.length / 2))
  return close.sort((a, b) => typos(a) - typos(b))[0]
}
