/** Finds words in folded text, and tells whether they are negated and who their subject is. */
import { memo } from '../base/memo.js'
import { regex } from '../language/notation.js'
import { mergeLanguages } from '../language/patterns.js'

const GRAMMAR = mergeLanguages(({ grammar }) => grammar)

/** A negator or a subject that is further back than this many characters belongs to another phrase. */
const REACH = { negator: 24, subject: 16 }
const FALSE_DENIALS = regex('gu')`${GRAMMAR.falseDenial}`
const LAST_CLAUSE = /[^,.!?;。~\n]*$/
const SUBJECTS = regex()`${GRAMMAR.object}|(?<other>${GRAMMAR.other})|(?<user>${GRAMMAR.user})|(?<her>${GRAMMAR.her})`

/**
 * V8 first compiles a pattern to bytecode, which for a long word list takes ten times as long as machine code does. It
 * skips that stage if the first text searched has this many characters.
 */
const LONG_TEXT = '…'.repeat(1000)

/** The global twin of a pattern, built once. Callers share it, so they must set `lastIndex` before `exec`. */
export const globally = memo(1000, ({ source, flags }: RegExp) => {
  const twin = new RegExp(source, `${flags}g`)
  LONG_TEXT.search(twin)
  return twin
})

/** `pattern.test` for a long word list that every message meets, so that it too is compiled only once. */
export const holds = (pattern: RegExp, text: string): boolean => text.search(globally(pattern)) >= 0

/** Every match. Unlike `matchAll`, it does not copy the pattern at each call. The pattern must not match ''. */
export function findAll(pattern: RegExp, text: string): RegExpExecArray[] {
  const search = globally(pattern)
  const found: RegExpExecArray[] = []
  search.lastIndex = 0
  for (let hit = search.exec(text); hit; hit = search.exec(text)) found.push(hit)
  return found
}

/** Replaces every match with a dot, so that the words on either side of it do not join up. */
export const blankOut = (pattern: RegExp, text: string): string => text.replace(globally(pattern), '·')

/** Whether the word that starts at `index` is negated. Two negations cancel: 不是不喜欢. */
export function isNegated(folded: string, index: number): boolean {
  const from = Math.max(0, index - REACH.negator)
  if (!GRAMMAR.mayDeny.test(folded.slice(from, index))) return false
  // The word's first character is needed to recognise A-not-A, and is cut off afterwards.
  let before = folded
    .slice(from, index + 1)
    .replace(FALSE_DENIALS, (word) => '·'.repeat(word.length))
    .slice(0, index - from)
  let negated = false
  for (let denial = GRAMMAR.denial.exec(before); denial; denial = GRAMMAR.denial.exec(before)) {
    negated = !negated
    before = before.slice(0, denial.index)
  }
  return negated
}

export const isAffirmed = ({ input, index }: RegExpExecArray): boolean => !isNegated(input, index)

/** Whether the text has a match that is not negated. */
export const affirms = (pattern: RegExp, text: string): boolean => findAll(pattern, text).some(isAffirmed)

/** The part of its clause that comes before a match. */
export const clauseBefore = ({ input, index }: RegExpExecArray): string =>
  LAST_CLAUSE.exec(input.slice(Math.max(0, index - REACH.subject), index))?.[0] ?? ''

/** Who was last named in the clause before a match. Chinese often names nobody, and then mostly means the speaker. */
export const subjectOf = (hit: RegExpExecArray): 'user' | 'her' | 'other' | undefined =>
  findAll(SUBJECTS, clauseBefore(hit))
    .flatMap(({ groups }) => (['other', 'user', 'her'] as const).filter((subject) => groups?.[subject]))
    .at(-1)

export const isNameLike = (folded: string): boolean => GRAMMAR.name.test(folded)
