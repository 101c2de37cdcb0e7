/** Tells a stage direction from words that are said, by the grammar of whichever language they are in. */
import { mergeLanguages, PATTERNS, type Patterns } from '../../language/patterns.js'
import { simplify } from '../fold.js'

export const STAGING = mergeLanguages(({ staging }) => staging)

/** Characters that are judged. A direction shows what it is well before this. */
const READ = 120

/** What brackets hold. Text in no language, such as a face, is speech. */
export function contentOf(inner: string): NonNullable<ReturnType<Patterns['bracketContent']>> {
  const text = simplify(inner.trim().slice(0, READ)).toLowerCase()
  const verdicts = Object.values(PATTERNS).map(({ bracketContent }) => bracketContent(text))
  return verdicts.find(Boolean) ?? 'speech'
}
