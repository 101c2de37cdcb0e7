/** Finds which pieces of a request a provider objects to. Its refusal never says, so the request is tried without some. */

/** Enough to single out two pieces among a thousand. */
const MOST_PROBES = 40
/** Room for a canned refusal to be recognised. */
export const PROBE_TOKENS = 40

/** Keys as they are stored: one provider's refusal says nothing of another. */
export const refusedBy = (provider: string, keys: readonly string[]): string[] =>
  keys.map((key) => `${provider} ${key}`)

/** The stored keys as they hold for a provider. Another's match nothing, and one that names none holds for all. */
export const withheldFrom = (provider: string, stored: readonly string[]): string[] =>
  stored.map((key) => (key.startsWith(`${provider} `) ? key.slice(provider.length + 1) : key))

/** Sends the request without these pieces. Undefined when it fails for another reason, which ends the search. */
export type Probe = (hidden: ReadonlySet<string>) => Promise<'accepted' | 'refused' | undefined>

export interface Search {
  /** The keys of the pieces, the likeliest last. */
  readonly pieces: readonly string[]
  /** The last piece is new to the provider, so it can be blamed without being sent again. */
  readonly lastIsNew: boolean
}

/** Gives only pieces whose absence was seen to get the request accepted. A search that is cut short gives fewer. */
export async function findRefusedPieces({ pieces, lastIsNew }: Search, probe: Probe): Promise<string[]> {
  const found: string[] = []
  let suspects = [...new Set(pieces.toReversed())]
  let left = MOST_PROBES
  const without = async (count: number): ReturnType<Probe> =>
    left-- > 0 ? probe(new Set([...found, ...suspects.slice(0, count)])) : undefined

  if (!lastIsNew && (await without(0)) !== 'refused') return found
  while (suspects.length > 0) {
    // Look for the fewest suspects that must go: first in growing steps, then by halves.
    let tooFew = 0
    let enough: number | undefined
    while (enough === undefined || enough - tooFew > 1) {
      if (tooFew === suspects.length) return found
      const count = enough ? (tooFew + enough) >> 1 : Math.min(suspects.length, 4 * tooFew || 1)
      const answer = await without(count)
      if (!answer) return found
      if (answer === 'accepted') enough = count
      else tooFew = count
    }
    found.push(...suspects.slice(tooFew, enough))
    suspects = suspects.slice(0, tooFew)
    if (suspects.length > 0 && (await without(0)) !== 'refused') break
  }
  return found
}
