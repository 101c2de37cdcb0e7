/** Turns a card's `character_book` into lore. */
import { isRecord } from '../../base/shape.js'
import { fitForCue } from '../../engine/index.js'
import { joined, phrasesOf } from '../../language/index.js'
import { DEFAULT_LANGUAGE, type Phrase } from '../../language/phrase.js'
import { clip } from '../../text/quote.js'
import { type Fields, fieldsOf, flagOf, hasContent, itemsOf, numberOf, renamed, textOf } from '../formats/json.js'
import { CARD, someOf } from '../report.js'

const BOOK = phrasesOf((words) => words.cards.book)

/** The limits of the lore's shape. `characters` keeps the persona's JSON within its size. */
const MOST = { entries: 5000, keys: 200, keyLength: 200, characters: 1_500_000 }
/** Characters of long constant entries that may join the prose. */
const PROSE_ROOM = 20_000
/** Beyond this many kinds of thing left out, a report tells the user nothing more. */
const MOST_REASONS = 30
/** SillyTavern's `selectiveLogic`, in the order of its numbers. */
const LOGIC = ['any', 'notAll', 'none', 'all'] as const
/** SillyTavern's world info has its own names for an entry's fields. */
const OTHER_NAMES = {
  key: 'keys',
  keysecondary: 'secondary_keys',
  order: 'insertion_order',
  casesensitive: 'case_sensitive',
}
const OPTIONS = ['selectivelogic', 'probability', 'useprobability']
const HONOURED = ['activate', 'dont_activate', 'additional_keys', 'exclude_keys', 'is_greeting']
const DECORATOR = /^[^\S\n]*(@@@?)(\w*)(.*)\n?/gm

interface Conditions {
  readonly keys: string[]
  readonly secondaryKeys: string[]
  readonly alsoKeys?: string[][]
  readonly excludeKeys?: string[]
  readonly constant: boolean
}

/** Reports something as left out. Without `what`, the report names the entry. */
type Drop = (why: Phrase, what?: string) => void

/** A card keeps SillyTavern's options in `extensions`, and world info keeps them in the entry itself. */
function entryOf(written: unknown): Fields {
  const own = fieldsOf(written)
  const options = [...fieldsOf(own.get('extensions'))].filter(([key]) => OPTIONS.includes(key))
  return renamed(new Map([...own, ...options]), OTHER_NAMES)
}

/** V3's decorators: values by name. One with three @ is a fallback, used only if the one before it is not honoured. */
function decoratorsOf(content: string): Map<string, string> {
  const decorators = new Map<string, string>()
  let isMet = false
  for (const [, signs, written = '', value = ''] of content.matchAll(DECORATOR)) {
    const name = written.toLowerCase()
    if (signs === '@@@' && isMet) continue
    isMet = HONOURED.includes(name)
    if (name && !decorators.has(name)) decorators.set(name, value.trim())
  }
  return decorators
}

/** The words that a key stands for. None for a pattern that is more than a choice of words. */
function wordsFor(key: string, isPattern: boolean): string[] {
  const slashed = /^\/(.+)\/[a-z]*$/.exec(key)?.[1]
  // SillyTavern marks every entry `use_regex`, so a key that looks like words is taken as words.
  if (!slashed && !(isPattern && /[|\\[^$]|\.[*+]/.test(key))) return key.split(/[,，]/)
  const choices = (slashed ?? key).replaceAll('\\b', '').replace(/^\((?:\?:)?(.*)\)$/, '$1')
  return /[\\^$.*+?()[\]{}]/.test(choices) ? [] : choices.split('|')
}

/** For each key, the words that meet it. */
function keysIn(written: unknown, entry: Fields, name: string, drop: Drop): string[][] {
  const isPattern = flagOf(entry.get('use_regex')) === true
  const keys = [written]
    .flat()
    .slice(0, MOST.keys)
    .map((given) => {
      const key = textOf(typeof given === 'number' ? String(given) : given).replace(/\{\{char\}\}/gi, () => name)
      const words = key.length > MOST.keyLength || key.includes('{{') ? [] : wordsFor(key, isPattern)
      if (words.length === 0) drop(BOOK.badKeys, key)
      return words.map((word) => word.trim()).filter(Boolean)
    })
  return keys.filter((words) => words.length > 0)
}

const anyOf = (keys: readonly string[][]): string[] => [...new Set(keys.flat())].slice(0, MOST.keys)

/** When an entry applies. `name` is what `{{char}}` stands for. */
function conditionsOf(entry: Fields, decorators: Map<string, string>, name: string, drop: Drop): Conditions {
  const read = (written: unknown): string[][] => keysIn(written, entry, name, drop)
  const keys = anyOf(read(entry.get('keys')))
  if (decorators.has('activate')) return { keys, secondaryKeys: [], constant: true }

  const constant = flagOf(entry.get('constant')) === true
  const logic = LOGIC[numberOf(entry.get('selectivelogic')) ?? 0] ?? 'any'
  const second = flagOf(entry.get('selective')) && !constant ? read(entry.get('secondary_keys')) : []
  const listed = (decorator: string): string[][] => read(decorators.get(decorator)?.split(/[,，]/))
  const excludes = logic === 'none' || (logic === 'notAll' && second.length === 1)
  const excludeKeys = anyOf([...listed('exclude_keys'), ...(excludes ? second : [])])
  const alsoKeys = [anyOf(listed('additional_keys')), ...(logic === 'all' ? second : [])]
    .filter((words) => words.length > 0)
    .slice(0, MOST.keys)

  if (logic === 'notAll' && second.length > 1) drop(BOOK.notAll)
  if (flagOf(entry.get('case_sensitive'))) drop(BOOK.caseSensitive)
  if ((numberOf(entry.get('probability')) ?? 100) < 100 && flagOf(entry.get('useprobability')) !== false)
    drop(BOOK.chance)
  for (const decorator of decorators.keys())
    if (!HONOURED.includes(decorator)) drop(BOOK.decorator(decorator.slice(0, 40)))
  return {
    keys,
    secondaryKeys: logic === 'any' ? anyOf(second) : [],
    ...(alsoKeys.length > 0 && { alsoKeys }),
    ...(excludeKeys.length > 0 && { excludeKeys }),
    constant,
  }
}

/** Pieces that each fit a cue, cut between sentences. The next one is used when the subject comes up again. */
function piecesOf(content: string): string[] {
  const pieces: string[] = []
  for (let rest = content; rest; ) {
    const fitting = fitForCue(rest)
    const sentences = fitting === rest ? undefined : /^[\s\S]{100,}(?:[。！？\n]|[.!?] )/.exec(fitting)?.[0]
    pieces.push((sentences ?? fitting).trim())
    rest = rest.slice((sentences ?? fitting).length).trim()
  }
  return pieces
}

function refusalOf(entry: Fields, raw: string, decorators: Map<string, string>): Phrase | undefined {
  const isOff = decorators.has('dont_activate') && !decorators.has('activate')
  if (isOff || flagOf(entry.get('disable')) || flagOf(entry.get('enabled')) === false) return BOOK.disabled
  if (numberOf(decorators.get('is_greeting'))) return BOOK.otherGreeting
  return raw.includes('<%') ? BOOK.script : undefined
}

/** `tidy` turns the card's text into ours. `count` is how many of the card's entries are in `lore` or `prose`. */
export function readBook(book: unknown, name: string, tidy: (text: string) => string) {
  const written = Array.isArray(book)
    ? book
    : (fieldsOf(book).get('entries') ?? fieldsOf(fieldsOf(book).get('data')).get('entries'))
  const entries = isRecord(written) ? Object.values(written) : itemsOf(written)
  const lore: (Conditions & { content: string; order: number })[] = []
  // Constant entries that are too long for a cue. Many cards keep the character itself in these.
  const prose: string[] = []
  const reasons = new Map<string, { why: Phrase; which: (string | Phrase)[] }>()
  const note = (why: Phrase, what: string | Phrase): void => {
    const reason = reasons.get(why[DEFAULT_LANGUAGE]) ?? { why, which: [] }
    reasons.set(why[DEFAULT_LANGUAGE], reason)
    reason.which.push(what)
  }
  let room = MOST.characters
  let count = 0

  /** Gives the reason if the entry is left out. */
  function take(entry: Fields, drop: Drop): Phrase | undefined {
    const raw = textOf(entry.get('content'))
    if (raw.length > room) return BOOK.noRoom
    const decorators = decoratorsOf(raw)
    const refusal = refusalOf(entry, raw, decorators)
    if (refusal) return refusal
    room -= raw.length
    const content = tidy(raw.replace(DECORATOR, ''))
    if (!content) return BOOK.empty
    const conditions = conditionsOf(entry, decorators, name, drop)
    const { keys, constant, alsoKeys, excludeKeys } = conditions
    if (keys.length === 0 && !constant) return BOOK.noKeys
    const pieces = piecesOf(content)
    const isUnconditional = constant && !alsoKeys && !excludeKeys
    if (isUnconditional && pieces.length > 1 && prose.join('').length + content.length <= PROSE_ROOM) {
      prose.push(content)
      return undefined
    }
    // Each key takes a line of its own in the file.
    const size =
      pieces.length * [keys, conditions.secondaryKeys, alsoKeys ?? [], excludeKeys ?? []].flat(2).join('      ').length
    if (size > room || lore.length + pieces.length > MOST.entries) return BOOK.noRoom
    const order = numberOf(entry.get('priority')) ?? numberOf(entry.get('insertion_order')) ?? 0
    lore.push(...pieces.map((piece) => ({ ...conditions, content: piece, order })))
    room -= size
    return undefined
  }

  for (const [index, entry] of entries.slice(0, MOST.entries).map(entryOf).entries()) {
    const title = textOf(entry.get('comment')) || textOf(entry.get('name'))
    const label = BOOK.entry(index + 1, title && ` ${clip(title, 20)}`)
    const refusal = take(entry, (why, what) => note(why, what ?? label))
    if (refusal) note(refusal, label)
    else count++
  }
  if (entries.length > MOST.entries) note(BOOK.noRoom, BOOK.allAfter(MOST.entries))
  const dropped = [...reasons.values()]
    .slice(0, MOST_REASONS)
    .map(({ why, which }) => joined([why, someOf(which)], 'colon'))
  if (typeof written !== 'object' && hasContent(book)) dropped.push(CARD.notABook)
  return { lore, prose, count, dropped }
}
