/**
 * Matches the parts of a user's pattern at every place in a text at once. Nothing backtracks, so a search costs at most
 * the size of the pattern times the length of the text. RegExp has no such bound: `.*a.*b.*c` stalls it on plain prose.
 */
import { memo } from '../base/memo.js'
import { isNegated } from './grammar.js'

/** A set of places in a text. Bit 0 is the place before its first character. */
type Places = bigint
export type Accepts = (char: string) => boolean
export type Anchor = (before: string, after: string) => boolean

/** Where the attempts to match have got to. `empty` ones have read no character yet, and are no match. */
interface Attempts {
  readonly empty: Places
  readonly begun: Places
}

/** Takes every attempt past one part of a pattern, and drops those that fail there. */
export type Step = (from: Attempts, text: Text) => Attempts

const NONE: Attempts = { empty: 0n, begun: 0n }
const hasAny = ({ empty, begun }: Attempts): boolean => empty !== 0n || begun !== 0n
const union = (a: Attempts, b: Attempts): Attempts => ({ empty: a.empty | b.empty, begun: a.begun | b.begun })

/** The patterns that are tried on a text in turn share this index of it. Most of it is built only if one needs it. */
const indexed = memo(1, (folded: string) => {
  const chars = [...folded]
  const placesWhere = (holds: (place: number) => boolean): Places =>
    BigInt(`0b${Array.from({ length: chars.length + 1 }, (_, back) => Number(holds(chars.length - back))).join('')}`)
  const byChar = new Map<string, Places>()
  for (const [place, char] of chars.entries()) byChar.set(char, (byChar.get(char) ?? 0n) | (1n << BigInt(place)))
  let affirmed: Places | undefined
  return {
    everywhere: (1n << BigInt(chars.length)) - 1n,
    byChar,
    accepted: memo(Infinity, (accepts: Accepts) =>
      [...byChar].reduce((all, [char, places]) => (accepts(char) ? all | places : all), 0n),
    ),
    anchored: memo(Infinity, (holds: Anchor) => placesWhere((at) => holds(chars[at - 1] ?? '', chars[at] ?? ''))),
    affirmed: () => (affirmed ??= placesWhere((at) => !isNegated(folded, chars.slice(0, at).join('').length))),
  }
})
type Text = ReturnType<typeof indexed>

/** Reads one character. The first of a match must not be negated, nor one that `opensWord`. */
export const character =
  (wanted: string | Accepts, opensWord: boolean): Step =>
  ({ empty, begun }, text) => {
    const places = typeof wanted === 'string' ? text.byChar.get(wanted) : text.accepted(wanted)
    if (!places) return NONE
    const opening = (opensWord ? empty | begun : empty) & places
    const read = (opening && opening & text.affirmed()) | (opensWord ? 0n : begun & places)
    return { empty: 0n, begun: read << 1n }
  }

export const anchor =
  (holds: Anchor): Step =>
  ({ empty, begun }, text) => ({ empty: empty & text.anchored(holds), begun: begun & text.anchored(holds) })

/** Any of the branches, each a sequence of steps. */
export const choice =
  (branches: readonly (readonly Step[])[]): Step =>
  (from, text) =>
    branches.reduce((all, steps) => {
      const reached = steps.reduce((now, step) => (hasAny(now) ? step(now, text) : now), from)
      return hasAny(reached) ? union(all, reached) : all
    }, NONE)

export const repeat =
  (step: Step, least: number, most: number): Step =>
  (from, text) => {
    let latest = from
    for (let count = 0; count < least; count++) latest = step(latest, text)
    let all = latest
    // Only attempts that reach a new place go round again, so the loop ends with the text.
    for (let count = least; count < most && hasAny(latest); count++) {
      const next = step(latest, text)
      latest = { empty: 0n, begun: next.begun & ~all.begun }
      all = union(all, latest)
    }
    return all
  }

export function isFound(pattern: Step, folded: string): boolean {
  const text = indexed(folded)
  return pattern({ empty: text.everywhere, begun: 0n }, text).begun !== 0n
}
