/** Rows of a CSV, as RFC 4180 has them. */
import { InputError } from '../../base/shape.js'
import { badLine, MAX_LINES, SAY } from './chats.js'

/** Where the quotation that opens at `from` closes, or -1. */
function closing(text: string, from: number): number {
  let at = text.indexOf('"', from + 1)
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2)
  return at
}

/** Each row comes with the line that it starts on. */
export function* rowsOf(written: string, separator: string): Generator<{ line: number; cells: string[] }> {
  const text = written.replace(/\r\n?/g, '\n')
  const plain = new RegExp(`[^${separator}\n]*`, 'y')
  for (let at = 0, line = 1; at < text.length; line++) {
    if (line > MAX_LINES) throw new InputError(SAY.tooManyLines(MAX_LINES))
    const row = { line, cells: [] as string[] }
    do {
      const end = text[at] === '"' ? closing(text, at) + 1 : at
      plain.lastIndex = end
      const rest = plain.exec(text)?.[0] ?? ''
      if (end < at || (end > at && rest.trim())) throw badLine(row.line, SAY.badQuote)
      const cell = end > at ? text.slice(at + 1, end - 1).replaceAll('""', '"') : rest
      if (end > at) line += cell.split('\n').length - 1
      row.cells.push(cell)
      at = end + rest.length
    } while (text[at++] === separator)
    yield row
  }
}
