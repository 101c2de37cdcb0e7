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
export function* rowsOf(text: string, separator: string): Generator<{ line: number; cells: string[] }> {
  const plain = new RegExp(`[^${separator}\n]*`, 'y')
  for (let at = 0, line = 1; at < text.length; line++) {
    if (line > MAX_LINES) throw new InputError(SAY.tooManyLines(MAX_LINES))
    const row = { line, cells: [] as string[] }
    do {
      const isQuoted = text[at] === '"'
      const end = isQuoted ? closing(text, at) + 1 : at
      plain.lastIndex = end
      const rest = plain.exec(text)?.[0] ?? ''
      if (isQuoted && (end === 0 || rest.trim())) throw badLine(row.line, SAY.badQuote)
      const cell = isQuoted ? text.slice(at + 1, end - 1).replaceAll('""', '"') : rest
      if (isQuoted) line += cell.split('\n').length - 1
      row.cells.push(cell)
      at = end + rest.length
    } while (text[at++] === separator)
    yield row
  }
}
