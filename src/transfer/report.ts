/** The lines of an import's report: what came in, what was left out, and why a file is refused. */
import { joined, phrasesOf } from '../language/index.js'
import { DEFAULT_LANGUAGE, inEach, type Phrase, phraseOf } from '../language/phrase.js'
import { quote } from '../text/quote.js'

export const REFUSED = phrasesOf((words) => words.transfer.refused)
export const REPORT = phrasesOf((words) => words.transfer.report)
export const EMOTIONS = phrasesOf((words) => words.transfer.emotions)
export const CARD = phrasesOf((words) => words.cards.report)

/** How many names one line lists. */
const NAMED = 8

export interface Report {
  readonly taken: Phrase[]
  readonly dropped: Phrase[]
}

/** So that a line of a report can be written as `condition && line`. */
export const linesOf = (...lines: (Phrase | false | undefined)[]): Phrase[] => lines.flatMap((line) => line || [])

/** The first few of some names, each once. */
export function someOf(names: Iterable<string | Phrase>): Phrase {
  const all = [...new Map([...names].map(phraseOf).map((name) => [name[DEFAULT_LANGUAGE], name])).values()]
  const shown = joined(all.slice(0, NAMED).map((name) => inEach((language) => quote(name[language], 40))))
  return all.length > NAMED ? REPORT.andMore(shown, all.length) : shown
}

/** A line about some names, if there are any. */
export const listing = (line: (names: Phrase) => Phrase, names: readonly (string | Phrase)[]): Phrase | false =>
  names.length > 0 && line(someOf(names))
