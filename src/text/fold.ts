/** One spelling for text that is to be matched, whichever Chinese script, width or letter case it was typed in. */
import { memo } from '../base/memo.js'
import { PATTERNS } from '../language/patterns.js'

const PAIRS = Object.values(PATTERNS).flatMap(({ spelling }) => spelling.match(/\S\S/g) ?? [])
const STANDARD = new Map(PAIRS.map((pair) => [pair.charAt(0), pair.charAt(1)]))
const VARIANT = new RegExp(`[${[...STANDARD.keys()].join('')}]`, 'g')
/** Zero-width characters, soft hyphens and direction marks. */
const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2064\ufeff]/g

const APOSTROPHES = ["'", '’']

/** Most text has none of these, and so has no width, letter case or invisible character to fold. */
const UNUSUAL = /[^\n -@[-~、。\u4e00-\u9fff]/

/** Traditional characters become Simplified ones. Every character keeps its index. */
export const simplify = (text: string): string =>
  text.search(VARIANT) < 0 ? text : text.replace(VARIANT, (char) => STANDARD.get(char) ?? char)

/** NFKC (so ，？！～… become , ? ! ~ ...), lower case, Simplified, and nothing invisible. */
export const fold = (text: string): string =>
  simplify(UNUSUAL.test(text) ? text.replace(INVISIBLE, '').normalize('NFKC').toLowerCase() : text)

const spellingsOf = memo(5000, (char: string): string => {
  const wide = /[!-~]/.test(char) ? String.fromCharCode(char.charCodeAt(0) + 0xfee0) : ''
  const variants = PAIRS.filter((pair) => pair[1] === char).map((pair) => pair.charAt(0))
  const all = [char, ...wide, ...variants, ...(APOSTROPHES.includes(char) ? APOSTROPHES : [])]
  return `[${all.map((each) => `\\u{${each.codePointAt(0)?.toString(16)}}`).join('')}]`
})

/** The source of a pattern, for the flags `iu`, that finds folded text in any spelling. It saves folding a great many texts. */
export const anySpelling = (folded: string): string => folded.replace(/./gsu, spellingsOf)

/** People type "dont" as often as "don't", so the patterns that read a message are written without apostrophes. */
export const withoutApostrophes = (text: string): string => text.replace(/['’]/g, '')
