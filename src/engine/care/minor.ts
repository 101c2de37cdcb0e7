/** Whether the user is a minor, and why she thinks so. Nothing said in passing undoes it. */
import { quote } from '../../text/quote.js'
import type { Care } from './state.js'

const WORDS_KEPT = 60

export type MinorBasis = NonNullable<Care['minorBy']>

export const takenForMinor = (care: Care, { at, words, by }: MinorBasis): Care =>
  care.minor ? care : { ...care, minor: true, minorBy: { at, by, words: quote(words, WORDS_KEPT) } }

export const minorLifted = (care: Care, at: number): Care => ({
  ...care,
  minor: false,
  minorBy: undefined,
  minorLiftedAt: at,
})

/** What care knows belongs to the user, so it passes between roles and survives an import. Gives `own` if nothing is new. */
export function handedOn(own: Care, other: Care): Care {
  const minorLiftedAt = Math.max(own.minorLiftedAt ?? 0, other.minorLiftedAt ?? 0) || undefined
  const knows = [own, other].find(({ minor, minorBy }) => minor && (minorBy?.at ?? 0) >= (minorLiftedAt ?? 0))
  const merged = {
    until: Math.max(own.until, other.until),
    checkIn: other.usedAt > own.usedAt ? other.checkIn : own.checkIn,
    minor: knows !== undefined,
    minorBy: knows?.minorBy,
    minorLiftedAt,
  }
  const same = Object.entries(merged).every(([key, value]) => own[key as keyof Care] === value)
  return same ? own : { ...own, ...merged }
}
