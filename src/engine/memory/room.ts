/** How much of a request some text takes, estimated on the high side for DeepSeek's tokenizer. */

export const costOf = (character: string): number => (character > '\u2e7f' ? 0.8 : 0.3)

export function tokensIn(text: string): number {
  let tokens = 0
  for (const character of text) tokens += /\d/.test(character) ? 0.6 : costOf(character)
  return tokens
}

/** The items, in their order, that fit into `room` tokens. One that is too long is passed over. */
export function fitting<T>(items: readonly T[], room: number, cost: (item: T) => number): T[] {
  let left = room
  return items.filter((item) => {
    const tokens = left < 4 ? Infinity : cost(item)
    if (tokens > left) return false
    left -= tokens
    return true
  })
}
