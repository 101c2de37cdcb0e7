/** Whether two short texts speak of one thing, judged by the words that they share. */
import { memo } from '../base/memo.js'
import { keywords, LEXICONS, listed, SEARCH, searchable, topics } from './search/words.js'
import { splitTime } from './time/scan.js'

/** The share of a thing's subjects that a paraphrase keeps. Fewer are often in common by chance. */
const TOLD = 0.35
const NO_SUBJECT_WORDS = new Set(listed('noSubjectWords'))

/** The words of a text that name something. Its words of time do not. */
const subjectsOf = memo(500, (text: string): readonly string[] => {
  const rest = searchable(splitTime(text).rest).replace(SEARCH.noSubject, ' ')
  const words = (rest.match(/[a-z]{3,}/g) ?? []).filter((word) => !NO_SUBJECT_WORDS.has(word))
  const roots = words.map((word) => LEXICONS.reduce((form, { root }) => root(form), word))
  return [...new Set([...roots, ...keywords(topics(rest.replace(/[a-z\d]+/g, ' ')))])]
})

/** How many of the subjects of `thing` are in `text`. */
export function countShared(thing: string, text: string): number {
  const searched = searchable(text)
  return subjectsOf(thing).filter((subject) => searched.includes(subject)).length
}

/** Gives a test of whether the text tells a thing, and does not merely name somebody in it, or what is `known` of it. */
export const isToldIn =
  (text: string, known = '') =>
  (thing: string): boolean => {
    const own = subjectsOf(thing).length - countShared(thing, known)
    const told = countShared(thing, `${text}\n${known}`) - countShared(thing, known)
    return told >= (own > 3 ? Math.max(2, own * TOLD) : 1) || searchable(text).includes(thing)
  }

/** From 0 to 1: how much of the shorter of two names for a thing is in the other. */
export function likeness(a: string, b: string): number {
  const [one, other] = [a, b].map((name) => searchable(name).replace(/[^\p{L}\p{N}]/gu, ''))
  if (!one || !other) return 0
  const isPart = Math.min(one.length, other.length) > 1 && (one.includes(other) || other.includes(one))
  if (one === other || isPart) return 1
  return Math.max(countShared(a, b) / (subjectsOf(a).length || 1), countShared(b, a) / (subjectsOf(b).length || 1))
}

/** Whether the text says a thing at all, in whatever words: a short one such as 起床 has no subject to go by. */
export function touchesOn(thing: string, text: string): boolean {
  const units = searchable(thing).match(/\p{sc=Han}|[a-z\d]+/gu) ?? []
  return (
    countShared(thing, text) > 0 || units.filter((unit) => searchable(text).includes(unit)).length * 2 >= units.length
  )
}
