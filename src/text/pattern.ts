/** Reads the part of regular-expression syntax that a user's rule may use. Its letters are folded, as messages are. */
import { InputError } from '../base/shape.js'
import { phrasesOf } from '../language/index.js'
import { anyLanguage } from '../language/patterns.js'
import type { Phrase } from '../language/phrase.js'
import { fold } from './fold.js'
import { type Accepts, type Anchor, anchor, character, choice, isFound, repeat, type Step } from './pattern-search.js'

const ERRORS = phrasesOf(({ patternErrors }) => patternErrors)
const NEGATOR = anyLanguage(({ grammar }) => grammar.negator)

export const LONGEST_PATTERN = 500
/** Characters of a text that are searched. */
const LONGEST_TEXT = 500
/** Characters, classes, anchors and groups, with counted repeats written out. */
const LARGEST = 700

const CHAR = String.raw`\\u[dD][89abAB]\p{AHex}{2}\\u[dD][c-fC-F]\p{AHex}{2}|\\u\p{AHex}{4}|\\x\p{AHex}{2}|\\[pP]\{[\w=]+\}|\\?.`
const REPEAT = /^(?:([?*+])|\{(\d+)(,(\d*))?\})\??$/
/** A Chinese keyboard types ｜, and people space out their alternatives. */
const OR = /^\s*[|｜]\s*$/
const TOKENS = new RegExp(
  String.raw`\s*[|｜]\s*|\(\?<?[=!]|\((?:\?:|\?<\w+>)?|\[(?:\\.|[^\]\\])*\]|(?:[?*+]|\{\d+(?:,\d*)?\})\??|${CHAR}`,
  'gsu',
)
const NAMED_CLASS = /\\[dDsSwW]|\\[pP]\{[\w=]+\}/
const CLASS_MEMBERS = new RegExp(`(${NAMED_CLASS.source})|(${CHAR})(?:-(${CHAR}))?`, 'gsu')

const isWordEdge: Anchor = (before, after) => /\w/.test(before) !== /\w/.test(after)
const ANCHORS: Readonly<Record<string, Anchor>> = {
  '^': (before) => before === '',
  $: (_, after) => after === '',
  '\\b': isWordEdge,
  '\\B': (before, after) => !isWordEdge(before, after),
}
const CONTROLS: Readonly<Record<string, string>> = { '\\n': '\n', '\\r': '\r', '\\t': '\t', '\\f': '\f', '\\v': '\v' }
const isInLine: Accepts = (char) => char !== '\n'

interface Piece {
  readonly step: Step
  readonly size: number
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

/** The character that a token stands for, whether it is escaped or not. */
function charOf(token: string): string {
  if (token === '\\') refuse(ERRORS.unfinished)
  if (/^\\[1-9k]/.test(token)) refuse(ERRORS.backReference)
  if (/^\\[a-z\d]$/i.test(token)) return CONTROLS[token] ?? refuse(ERRORS.unknownEscape(token))
  return token.replace(/\\[ux](\w+)|\\(.)/gs, (_, hex, char) => char ?? String.fromCharCode(Number.parseInt(hex, 16)))
}

function namedClass(token: string): Accepts {
  try {
    const native = new RegExp(token, 'u')
    return (char) => native.test(char)
  } catch {
    refuse(ERRORS.unknownEscape(token))
  }
}

/** The ends of a range are not folded, since that would move them. */
function range(first: string, last: string): Accepts {
  const codeOf = (char: string): number => char.codePointAt(0) ?? 0
  const [low, high] = [codeOf(charOf(first)), NAMED_CLASS.test(last) ? -1 : codeOf(charOf(last))]
  if (low > high) refuse(ERRORS.badRange)
  const holds: Accepts = (char) => low <= codeOf(char) && codeOf(char) <= high
  return (char) => holds(char) || (char >= 'a' && char <= 'z' && holds(char.toUpperCase()))
}

function bracketClass(token: string): Accepts {
  const [, not, body = ''] = /^\[(\^?)(.*)\]$/s.exec(token) ?? refuse(ERRORS.unclosedClass)
  const singles = new Set<string>()
  const tests: Accepts[] = [(char) => singles.has(char)]
  for (const [, named, first = '', last] of body.matchAll(CLASS_MEMBERS)) {
    if (named) tests.push(namedClass(named))
    else if (last) tests.push(range(first, last))
    else for (const char of fold(charOf(first))) singles.add(char)
  }
  return (char) => tests.some((accepts) => accepts(char)) !== Boolean(not)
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
  if (ANCHORS[token]) return { step: anchor(ANCHORS[token]), size: 1 }
  if (token === '.' || token.startsWith('[') || NAMED_CLASS.test(token)) {
    const accepts = token === '.' ? isInLine : token.startsWith('[') ? bracketClass(token) : namedClass(token)
    const isGap = token === '.' || token.startsWith('[^')
    return { step: character(accepts, opensWord && !isGap), size: 1, consumes: true, isGap }
  }
  // Folding can make several characters of one, or none.
  const folded = fold(charOf(token))
  const steps = [...folded].map((char, at) => character(char, opensWord && at === 0))
  const step = (steps.length === 1 && steps[0]) || choice([steps])
  return { step, size: steps.length || 1, consumes: folded !== '', negates: NEGATOR.test(folded) }
}

function repeated(piece: Piece, tokens: string[]): Piece {
  const [isRepeat, sign, from, comma, to] = REPEAT.exec(tokens[0] ?? '') ?? []
  if (!isRepeat) return piece
  tokens.shift()
  const least = sign ? Number(sign === '+') : Number(from)
  const isOpen = sign ? sign !== '?' : comma === ','
  const most = isOpen ? Infinity : sign ? 1 : Number(to ?? from)
  const copies = isOpen ? least + 1 : most
  if (least > most) refuse(ERRORS.reversedCount)
  if (most > 1 && piece.repeats) refuse(ERRORS.nestedRepeat)
  if (copies > LARGEST) refuse(ERRORS.tooComplex)
  return {
    ...piece,
    step: repeat(piece.step, least, most),
    size: piece.size * copies,
    consumes: piece.consumes && most > 0,
    repeats: piece.repeats || most > 1,
  }
}

/** Reads tokens up to a closing bracket. A word opens after a gap, unless the pattern itself has spelled a negation. */
function alternatives(tokens: string[], opensWord: boolean): Piece {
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
  // Empty branches add nothing to the size, so they must add nothing to the work.
  const firstEmpty = branches.find((each) => each.length === 0)
  const distinct = branches.filter((each) => each.length > 0 || each === firstEmpty)
  return {
    step: choice(distinct.map((each) => each.map(({ step }) => step))),
    size: pieces.reduce((sum, { size }) => sum + size, 1),
    consumes: pieces.some(({ consumes }) => consumes),
    repeats: pieces.some(({ repeats }) => repeats),
    negates: pieces.some(({ negates }) => negates),
  }
}

export interface Pattern {
  /** What a search may cost for each character of the text. */
  readonly size: number
  /** Whether folded text holds a match that is not negated: 开心 is not found in 不开心. */
  test(folded: string): boolean
}

/**
 * Accepts literals, alternation, groups, classes, anchors and unnested repeats. A match is never empty.
 * Throws an `InputError` that names a refused pattern and says why.
 */
export function compilePattern(written: string): Pattern {
  try {
    if (written.length > LONGEST_PATTERN) refuse(ERRORS.tooLong(LONGEST_PATTERN))
    const tokens = written.match(TOKENS) ?? []
    const { step, size, consumes } = alternatives(tokens, false)
    if (tokens.length > 0) refuse(ERRORS.unopenedGroup)
    if (size > LARGEST) refuse(ERRORS.tooComplex)
    if (!consumes) refuse(ERRORS.nothingToFind)
    return { size, test: (folded) => isFound(step, folded.slice(0, LONGEST_TEXT)) }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    const shown = written.length > 80 ? `${written.slice(0, 80)}…` : written
    throw new InputError(ERRORS.refused(shown, error.phrase))
  }
}
