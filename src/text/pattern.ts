/** Matches users' patterns with native regular expressions, under a time limit where they could backtrack for long. */
import { memo } from '../base/memo.js'
import { InputError } from '../base/shape.js'
import { withinCpuTime } from '../base/time-limit.js'
import { isNegated } from './grammar.js'
import { ERRORS, LONGEST_TEXT, NEGATED, translatePattern } from './pattern-syntax.js'

export { LONGEST_PATTERN } from './pattern-syntax.js'

/** A pattern with no more ways than this to try at one place needs no time limit. */
const FEW_PATHS = 16
/** Milliseconds of CPU time for one pattern, and for all the patterns that are tried on one text. */
const TIME_LIMIT = { pattern: 50, text: 200 }

export interface Pattern {
  /** How many parts it has, with counted repeats written out. */
  readonly size: number
  /** Whether folded text holds a match that is not negated: 开心 is not found in 不开心. */
  test(folded: string): boolean
}

/**
 * For a pattern that has run out of time, just under half the length of that text. It is not tried on longer ones again, so it
 * still serves for short messages, and can run out of time only about ten times in all.
 */
const longestSafe = new WeakMap<RegExp, number>()

/** The patterns that are tried on a text in turn share its marks of negation and its time limit. */
const searchOf = memo(1, (folded: string) => {
  const text = folded.slice(0, LONGEST_TEXT)
  const marked = text.replace(/./gsu, (char, index: number) => (isNegated(text, index) ? NEGATED + char : char))
  let msLeft = TIME_LIMIT.text
  // Results are kept so that a message which is sent again does not use up the same time limit.
  const testInTime = memo(1000, (regex: RegExp) => {
    if (msLeft <= 0 || text.length > (longestSafe.get(regex) ?? LONGEST_TEXT)) return false
    const { result, spentMs } = withinCpuTime(TIME_LIMIT.pattern, () => regex.test(marked))
    msLeft -= spentMs
    if (result === undefined) longestSafe.set(regex, Math.ceil(text.length / 2) - 1)
    return result ?? false
  })
  return { marked, testInTime }
})

/**
 * Accepts literals, alternation, groups, classes, anchors and unnested repeats. A match is never empty.
 * Throws an `InputError` that names a refused pattern and says why.
 */
export function compilePattern(written: string): Pattern {
  try {
    const { regex, size, paths } = translatePattern(written)
    const test = (folded: string): boolean =>
      paths <= FEW_PATHS ? regex.test(searchOf(folded).marked) : searchOf(folded).testInTime(regex)
    return { size, test }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    const shown = written.length > 80 ? `${written.slice(0, 80)}…` : written
    throw new InputError(ERRORS.refused(shown, error.phrase))
  }
}
