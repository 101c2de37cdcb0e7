/** The stdio framing: one message a line. `readline` will not do, as it has no limit on the length of one. */

export const MAX_LINE_BYTES = 4 * 1024 * 1024
const NEWLINE = 0x0a

/** Gives `undefined` once for a line past the limit, as soon as that is known, and keeps none of it. */
export async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<string | undefined> {
  let pieces: Buffer[] = []
  let size = 0
  for await (const chunk of input) {
    for (let from = 0; from < chunk.length; ) {
      const end = chunk.indexOf(NEWLINE, from)
      const piece = chunk.subarray(from, end < 0 ? undefined : end)
      const fitted = size <= MAX_LINE_BYTES
      size += piece.length
      from += piece.length + 1
      if (size <= MAX_LINE_BYTES) pieces.push(piece)
      else if (fitted) {
        pieces = []
        yield undefined
      }
      if (end < 0) break
      yield Buffer.concat(pieces).toString()
      pieces = []
      size = 0
    }
  }
  yield Buffer.concat(pieces).toString()
}
