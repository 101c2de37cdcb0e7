/** The one parser of times: finds the phrases of time in a text, by the forms that each language gives. */
import { memo } from '../../base/memo.js'
import { anyLanguage, PATTERNS } from '../../language/patterns.js'
import type { Form, TimeGrammar, TimePhrase } from '../../language/times.js'
import { simplify } from '../fold.js'
import { findAll } from '../grammar.js'

/** A phrase, and where it stands in the text. */
export type Found = TimePhrase & { readonly from: number; readonly to: number }

/** Chinese is last, as it also reads the forms that have only digits, and 3:00 pm must not lose its 3:00. */
export const GRAMMARS: readonly TimeGrammar[] = Object.values(PATTERNS)
  .map(({ times }) => times)
  .reverse()

/** Text for matching, unit for unit as long as the original, so that a match can be cut out of either. */
export const aligned = (text: string): string =>
  simplify(text).replace(/[A-Z！-～]/g, (char) => char.normalize('NFKC').toLowerCase())

/** Templates, titles, code and links are not about time, whatever they say. */
const LITERAL = /\{\{[^{}]*\}\}|《[^《》]*》|`[^`]*`|https?:\/\/\S+/g
const underscores = (text: string): string => '_'.repeat(text.length)

/** Aligned text with its literals blanked out. The rules ask for the same few clauses many times over. */
export const withoutLiterals = memo(50, (text: string): string => aligned(text).replace(LITERAL, underscores))

/** Joins some forms into one pattern, and gives the function that finds them. */
const finderOf = memo(50, (forms: readonly Form[]): ((plain: string) => Found[]) => {
  const pattern = new RegExp(forms.map(([source]) => `(${source})`).join('|') || '(?!)', 'g')
  let groups = 1
  const readers = forms.map(([source, read]) => {
    const first = groups
    groups += 1 + (source.match(/(?<!\\)\((?!\?)/g)?.length ?? 0)
    return { read, first, end: groups }
  })
  return (plain) => {
    const found: Found[] = []
    for (let match = pattern.exec(plain); match; match = pattern.exec(plain))
      for (const { read, first, end } of readers) {
        if (match[first] === undefined) continue
        const phrase = read(...match.slice(first + 1, end).map((group) => group ?? ''))
        found.push({ from: match.index, to: pattern.lastIndex, ...phrase })
      }
    return found
  }
})

/** The text with each character of these phrases replaced by `mark`. */
export function masked(plain: string, phrases: readonly Found[], mark = '\0'): string {
  if (phrases.length === 0) return plain
  const units = plain.split('')
  for (const { from, to } of phrases) units.fill(mark, from, to)
  return units.join('')
}

/** The phrases of time in aligned text, in order. */
export function scan(plain: string, grammars = GRAMMARS): Found[] {
  let found: Found[] = []
  for (const { mayNameTime, layers, overlapping } of grammars) {
    if (!mayNameTime.test(plain)) continue
    const unread = masked(plain, found)
    for (const forms of layers) found = found.concat(finderOf(forms)(masked(plain, found)))
    found = found.concat(finderOf(overlapping)(unread))
  }
  return found.sort((a, b) => a.from - b.from)
}

/** The phrases in words that say only when, as `splitTime` gives them. */
export const phrasesIn = (words: string): Found[] => scan(withoutLiterals(words))

const MASKED_RUN = /\0+/
const LOOKALIKE = anyLanguage(({ times }) => times.lookalike)

/** Takes the words of time out of a sentence. Both parts are cut from it as it was typed. */
export function splitTime(text: string): { when: string; rest: string } {
  const plain = withoutLiterals(text).replace(LOOKALIKE, underscores)
  const when: string[] = []
  let [rest, from] = ['', 0]
  for (const { 0: run, index } of findAll(MASKED_RUN, masked(plain, scan(plain)))) {
    rest += text.slice(from, index)
    from = index + run.length
    when.push(text.slice(index, from))
  }
  return { when: when.join(' ').trim(), rest: (rest + text.slice(from)).replace(/\s+/g, ' ').trim() }
}

const NOT_SEARCHED = GRAMMARS.filter(({ isSearched }) => !isSearched)

function blanked(text: string, isBlank: (phrase: Found) => unknown): string {
  const plain = withoutLiterals(text)
  return masked(plain, scan(plain, NOT_SEARCHED).filter(isBlank), ' ')
}

/** For a search: aligned text with its days, or its hours, blanked out. A festival stays a word to search for. */
export const withoutDays = (text: string): string => blanked(text, ({ day }) => day && day.kind !== 'festival')
export const withoutHours = (text: string): string =>
  blanked(text, ({ clock, part }) => clock ?? (part && !part.activity))
