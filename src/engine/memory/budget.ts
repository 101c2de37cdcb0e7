/** How much of a request some text takes, estimated on the high side for DeepSeek's tokenizer. */

export const characterCost = (character: string): number => (character > '\u2e7f' ? 0.8 : 0.3)

export function tokensIn(text: string): number {
  let tokens = 0
  for (const character of text) tokens += character >= '0' && character <= '9' ? 0.6 : characterCost(character)
  return tokens
}

/** The items, in their order, that fit into `budget` tokens. One that is too long is passed over. */
export function withinBudget<T>(items: readonly T[], budget: number, cost: (item: T) => number): T[] {
  let left = budget
  return items.filter((item) => {
    const tokens = left < 4 ? Infinity : cost(item)
    if (tokens > left) return false
    left -= tokens
    return true
  })
}
