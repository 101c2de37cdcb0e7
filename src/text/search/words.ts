/** Prepares text for search without a dictionary: one spelling, with the words that name nothing blanked out. */
import { memo } from '../../base/memo.js'
import { mergeLanguages, PATTERNS } from '../../language/patterns.js'
import { fold } from '../fold.js'

/** Each language's part of search. People mix languages, so all of them apply to every text. */
export const LEXICONS = Object.values(PATTERNS).map(({ search }) => search)
export const SEARCH = mergeLanguages(({ searchForms }) => searchForms)

/** The words of one list in every language. */
export const listed = (list: 'grammar' | 'common' | 'exceptions' | 'noSubjectWords'): string[] =>
  LEXICONS.flatMap((lexicon) => lexicon[list].match(/\S+/g) ?? [])

/** The source of a pattern for any of the words. Longest first, so that none is cut short by its own prefix. */
const either = (words: string): string =>
  words
    .trim()
    .split(/\s+/)
    .sort((a, b) => b.length - a.length)
    .join('|')

const STANDS_FOR = new Map(
  LEXICONS.flatMap(({ synonyms }) => synonyms).flatMap((line) => {
    const [first = '', ...rest] = line.split(' ')
    return rest.map((word) => [word, first] as const)
  }),
)
const SYNONYM = new RegExp(either([...STANDS_FOR.keys()].join(' ')), 'g')

function rewriter(kind: 'spellings' | 'askedAs'): (text: string) => string {
  const rules = LEXICONS.flatMap((lexicon) => lexicon[kind])
  return (text) => rules.reduce((now, [pattern, replacement]) => now.replace(pattern, replacement), text)
}
const respell = rewriter('spellings')

/** `searchable` without its cache, for texts that are read once: a long row of those would leave it as garbage. */
export const toSearchable = (text: string): string =>
  respell(fold(text).replace(SYNONYM, (word) => STANDS_FOR.get(word) ?? word))

/** The form in which text is indexed and compared. Every other function here expects it. */
export const searchable = memo(500, toSearchable)

/** A word in its searchable form, and with each other name for what it names. */
export function otherNames(word: string): string[] {
  const plain = toSearchable(word)
  return [...new Set([plain, ...[...STANDS_FOR].map(([name, first]) => plain.replaceAll(first, name))])]
}

export const ENDING = LEXICONS.flatMap(({ ending }) => ending || []).join('|')
const AFTER_STEM = new RegExp(`(?<=[a-z]{3})(?:${ENDING})$`)
export const stemOf = (word: string): string => word.replace(AFTER_STEM, '')

/** A question in the words that its answer would use. */
export const asAnswered = memo(50, rewriter('askedAs'))

function blanker(...kinds: ('grammar' | 'common')[]): (text: string) => string {
  const exceptions = new Set(listed('exceptions'))
  const words = either([...exceptions, ...kinds.flatMap(listed)].join(' ')).replace(/[a-z]+/g, '\\b$&\\b')
  const characters = LEXICONS.flatMap((lexicon) => kinds.map((kind) => lexicon[`${kind}Characters`])).join('')
  const pattern = new RegExp(`${words}|[${characters}]`, 'g')
  return memo(200, (text) => text.replace(pattern, (word) => (exceptions.has(word) ? word : ' ')))
}

/** The text with its grammar blanked out. */
export const content = blanker('grammar')
/** The text with everything blanked out that could not be a topic. */
export const topics = blanker('grammar', 'common')

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}]`
const RUN = new RegExp(
  String.raw`${SEARCH.date.source}|\d+|(?:(?!${UNSPACED})\p{L})+|${UNSPACED}+|\p{Extended_Pictographic}`,
  'gu',
)
const CHARACTERS = new RegExp(`^${UNSPACED}`, 'u')

/** Unbroken stretches of text, each as its units: characters, or one whole word, number or date. */
export const runs = memo(200, (text: string): readonly (readonly string[])[] =>
  (text.match(RUN) ?? []).map((run) => (CHARACTERS.test(run) ? [...run] : [run])),
)

const NOUNS = new Set(LEXICONS.flatMap(({ nouns }) => [...nouns]))
export const isNoun = (unit: string): boolean => NOUNS.has(unit)

const pairs = (units: readonly string[]): string[] => units.slice(1).map((unit, index) => units[index] + unit)

/** What can stand for a word: pairs of neighbouring characters, and units that are alone or are nouns. */
export const keywords = (text: string): string[] =>
  runs(text).flatMap((units) => (units.length === 1 ? units : [...pairs(units), ...units.filter(isNoun)]))

const isAlphanumeric = (character = ''): boolean => /[a-z0-9]/.test(character)

/** A Latin key matches as a whole word, so that `art` is not found in `party`. */
export function mentions(text: string, key: string): boolean {
  for (let at = text.indexOf(key); at >= 0; at = text.indexOf(key, at + 1)) {
    const joinsLeft = isAlphanumeric(key[0]) && isAlphanumeric(text[at - 1])
    const joinsRight = isAlphanumeric(key.at(-1)) && isAlphanumeric(text[at + key.length])
    if (!joinsLeft && !joinsRight) return true
  }
  return false
}

export const isQuestion = (text: string): boolean => SEARCH.question.test(text)

/** The other person whom a statement is about, if it opens with one. */
export const personIn = (statement: string): string | undefined =>
  LEXICONS.map(({ person }) => person(statement)).find(Boolean)
