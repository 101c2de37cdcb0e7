/** Translates a user's pattern into a native one that matches folded text and skips negated words. */
import { InputError } from '../base/shape.js'
import { phrasesOf } from '../language/index.js'
import { anyLanguage } from '../language/patterns.js'
import type { Phrase } from '../language/phrase.js'
import { fold } from './fold.js'

export const ERRORS = phrasesOf(({ patternErrors }) => patternErrors)

export const LONGEST_PATTERN = 500
/** Characters of a text that are searched. */
export const LONGEST_TEXT = 500
/** Characters, classes, anchors and groups, with counted repeats written out. */
const LARGEST = 700

/** The text must have this before each negated character. Folding removes it, so nobody can type one. */
export const NEGATED = '\u200b'
const SKIP_MARK = `${NEGATED}?(?!${NEGATED})`
const NOT_NEGATED = `(?<!${NEGATED})(?!${NEGATED})`
/**
 * A back-reference to an empty group, which changes no match. V8's compiler explores every path through a run of choices
 * such as (a?|b?)(a?|b?)…, and no timeout can stop it, but it looks no further than a back-reference.
 */
const BARRIER = '\\k<empty>'
const NEGATOR = anyLanguage(({ grammar }) => grammar.negator)

const CHAR = String.raw`\\u[dD][89abAB]\p{AHex}{2}\\u\p{AHex}{4}|\\u\p{AHex}{4}|\\x\p{AHex}{2}|\\[pP]\{[\w=]+\}|\\?.`
const REPEAT = /^(?:([?*+])|\{(\d+)(,(\d*))?\})\??$/
/** A Chinese keyboard types ｜, and people space out their alternatives. */
const OR = /^\s*[|｜]\s*$/
const TOKENS = new RegExp(
  String.raw`\s*[|｜]\s*|\(\?<?[=!]|\((?:\?:|\?<\w+>)?|\[(?:\\.|[^\]\\])*\]|(?:[?*+]|\{\d+(?:,\d*)?\})\??|${CHAR}`,
  'gsu',
)
const CLASS_MEMBERS = new RegExp(`(${CHAR})(?:-(${CHAR}))?`, 'gsu')
const NATIVE_ESCAPE = /^\\(?:[dDsSwWnrtfv]$|[pP]\{)/

interface Piece {
  readonly source: string
  readonly size: number
  /** How many ways there are to try it at one place, which bounds backtracking. */
  readonly paths: number
  /** It can match a character, which an anchor cannot. */
  readonly consumes?: boolean
  readonly repeats?: boolean
  /** It stands for nearly any character. */
  readonly isGap?: boolean
  readonly negates?: boolean
}

function refuse(why: Phrase): never {
  throw new InputError(why)
}

const escaped = (text: string): string => text.replace(/./gsu, (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`)

/** Gives the source back, if RegExp accepts it. */
function checked(source: string, why: Phrase): string {
  try {
    return new RegExp(source, 'u').source
  } catch {
    refuse(why)
  }
}

/** One character, escaped or not, or a named class, as native source. */
function charSource(token: string, spell: (char: string) => string): string {
  if (NATIVE_ESCAPE.test(token)) return checked(token, ERRORS.unknownEscape(token))
  if (token === '\\') refuse(ERRORS.unfinished)
  if (/^\\[1-9k]/.test(token)) refuse(ERRORS.backReference)
  if (/^\\[a-z\d]$/i.test(token)) refuse(ERRORS.unknownEscape(token))
  const char = token.replace(/\\[ux](\w+)|\\(.)/gs, (_, hex, as) => as ?? String.fromCharCode(Number.parseInt(hex, 16)))
  return escaped(spell(char))
}

/** Single members are folded. The ends of a range are not, since that would move them. */
function classSource(token: string): string {
  const [, not, body = ''] = /^\[(\^?)(.*)\]$/s.exec(token) ?? refuse(ERRORS.unclosedClass)
  const members = body.replace(CLASS_MEMBERS, (_, first: string, last?: string) => {
    if (last === undefined) return charSource(first, fold)
    const dash = /^\\[dsw]$|^\\p/i.test(first) ? '\\-' : '-'
    return charSource(first, String) + dash + charSource(last, String)
  })
  return checked(`[${not}${members}]`, ERRORS.badRange)
}

/** `opensWord`: a word of the text may begin here, and must not be negated. */
function atom(tokens: string[], opensWord: boolean): Piece {
  const token = tokens.shift() ?? ''
  if (/^\(.*[=!]$/.test(token)) refuse(ERRORS.lookaround)
  if (REPEAT.test(token)) refuse(ERRORS.nothingToRepeat)
  if (token.startsWith('(')) {
    const group = alternatives(tokens, opensWord)
    return tokens.shift() ? group : refuse(ERRORS.unclosedGroup)
  }
  if (/^(?:[$^]|\\[bB])$/.test(token)) return { source: SKIP_MARK + token + BARRIER, size: 1, paths: 1 }
  const isGap = token === '.' || token.startsWith('[^')
  // Folding can make several characters of one, and any of them may have a mark before it.
  const literal = (): string => charSource(token, fold).replaceAll('}\\', `}${SKIP_MARK}\\`)
  const source = token === '.' ? '[^\\n]' : token.startsWith('[') ? classSource(token) : literal()
  const before = opensWord && !isGap ? NOT_NEGATED : SKIP_MARK
  const negates = !token.startsWith('[') && NEGATOR.test(fold(token))
  return { source: source && before + source, size: 1, paths: 1, consumes: true, isGap, negates }
}

function repeated(piece: Piece, tokens: string[]): Piece {
  const [isRepeat, sign, from, comma, to] = REPEAT.exec(tokens[0] ?? '') ?? []
  if (!isRepeat) return piece
  tokens.shift()
  const least = sign ? Number(sign === '+') : Number(from)
  const isOpen = sign ? sign !== '?' : comma === ','
  const most = isOpen ? Math.max(least, LONGEST_TEXT) : sign ? 1 : Number(to ?? from)
  if (least > most) refuse(ERRORS.reversedCount)
  if (most > 1 && piece.repeats) refuse(ERRORS.nestedRepeat)
  if (most > LARGEST) refuse(ERRORS.tooComplex)
  return {
    ...piece,
    source: `(?:${piece.source}${BARRIER}){${least},${most}}${BARRIER}`,
    size: piece.size * (isOpen ? least + 1 : most),
    paths: (most - least + 1) * piece.paths ** most,
    consumes: piece.consumes && most > 0,
    repeats: piece.repeats || most > 1,
  }
}

/** Reads tokens up to a closing bracket. A word opens after a gap, unless the pattern itself has spelled a negation. */
function alternatives(tokens: string[], opensWord: boolean): Piece & { widest: number } {
  let branch: Piece[] = []
  const branches = [branch]
  while (tokens[0] !== undefined && tokens[0] !== ')') {
    const last = branch.at(-1)
    if (OR.test(tokens[0])) {
      tokens.shift()
      branch = []
      branches.push(branch)
    } else {
      const opens = last ? last.isGap === true && !branch.some(({ negates }) => negates) : opensWord
      branch.push(repeated(atom(tokens, opens), tokens))
    }
  }
  const pieces = branches.flat()
  const paths = branches.map((each) => each.reduce((product, { paths }) => product * paths, 1))
  return {
    source: `(?:${branches.map((each) => each.map(({ source }) => source).join('')).join('|')})${BARRIER}`,
    size: pieces.reduce((sum, { size }) => sum + size, 1),
    paths: paths.reduce((sum, each) => sum + each),
    widest: Math.max(...paths),
    consumes: pieces.some(({ consumes }) => consumes),
    repeats: pieces.some(({ repeats }) => repeats),
    negates: pieces.some(({ negates }) => negates),
  }
}

/** `paths` is that of the worst alternative. Throws an `InputError` that says why a pattern is refused. */
export function translatePattern(written: string): { regex: RegExp; size: number; paths: number } {
  if (written.length > LONGEST_PATTERN) refuse(ERRORS.tooLong(LONGEST_PATTERN))
  const tokens = written.match(TOKENS) ?? []
  const { source, size, widest, consumes } = alternatives(tokens, false)
  if (tokens.length > 0) refuse(ERRORS.unopenedGroup)
  if (size > LARGEST) refuse(ERRORS.tooComplex)
  if (!consumes) refuse(ERRORS.nothingToFind)
  // If all the `rest` of the text still follows the match, the match is empty and does not count.
  const regex = new RegExp(`${NOT_NEGATED}(?<empty>)(?=(?<rest>[^]+))${source}(?!\\k<rest>)`, 'iu')
  return { regex, size, paths: widest }
}
