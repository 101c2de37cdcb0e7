/** Why a user's pattern is refused. */
import type { patternErrors as zh } from '../zh/pattern-errors.js'

export const patternErrors: typeof zh = {
  refused: (pattern, why) => `“${pattern}” cannot be used: ${why}`,
  tooLong: (most) => `it may have ${most} characters at most`,
  tooComplex: 'it is too complex. Split it into several, or repeat less',
  nothingToFind: 'it holds nothing to look for',
  unfinished: 'it is unfinished',
  unopenedGroup: 'it has one ) too many',
  unclosedGroup: 'a ) is missing',
  unclosedClass: 'a ] is missing',
  badRange: 'a range in square brackets is wrong',
  nothingToRepeat: 'a repeat has nothing before it',
  reversedCount: 'the counts of a repeat are the wrong way round',
  nestedRepeat: 'a repeat may not hold another',
  lookaround: 'looking ahead or behind is not supported. Negated words are skipped anyway',
  backReference: 'back-references are not supported',
  unknownEscape: (written) => `${written} is not known`,
}
