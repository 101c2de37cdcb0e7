/**
 * How the tables of patterns are written. A list is a template whose entries are regular expressions, and may insert
 * other patterns. Keep every repeat bounded, or anchored to an end of a short text, so that matching stays linear.
 */
type Template = (parts: TemplateStringsArray, ...inserts: (RegExp | string)[]) => RegExp

const sourceOf: (...template: Parameters<Template>) => string = (parts, ...inserts) =>
  String.raw(parts, ...inserts.map((insert) => (typeof insert === 'string' ? insert : `(?:${insert.source})`)))

function list(separator: RegExp, edge: string, isVocabulary = false): Template {
  return (...template) => {
    const entries = sourceOf(...template)
      .trim()
      .split(separator)
    if (isVocabulary) entries.sort((a, b) => b.length - a.length)
    return new RegExp(`${edge}(?:${entries.join('|')})${edge}`, isVocabulary ? 'u' : '')
  }
}

/** Alternatives separated by white space, for a language that is written without spaces. */
export const words = list(/\s+/, '')
/** Whole words or phrases, separated by a comma and white space. */
export const phrases = list(/,\s+/, '\\b')
/** The same two for cutting text into words: the longest entry is tried first, so that none cuts another short. */
export const vocabulary = { words: list(/\s+/, '', true), phrases: list(/,\s+/, '\\b', true) }

/** One pattern that inserts others. It has only the flags that are given here. */
export function regex(flags = ''): Template {
  return (...template) => new RegExp(sourceOf(...template), flags)
}

/** Matches nothing: the language has no such form. */
export const NONE = /(?!)/
/** One character that does not end a clause. */
export const NEAR = /[^,.!?;。~\n]/

/** Any of the patterns, with the flags of them all. Groups are numbered across them, so name any that is referred to. */
export function anyOf(...patterns: RegExp[]): RegExp {
  const sources = patterns.filter((pattern) => pattern !== NONE).map(({ source }) => source)
  const flags = new Set(patterns.flatMap(({ flags }) => [...flags]))
  return sources.length > 0 ? new RegExp(sources.join('|'), [...flags].join('')) : NONE
}

/** The pattern as the whole text. */
export const whole = (pattern: RegExp): RegExp => regex(pattern.flags)`^${pattern}$`
