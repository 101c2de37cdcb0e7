/** When an entry of a card's lorebook applies: its keys, SillyTavern's logic for them, and V3's decorators. */
import { fill, type Phrase } from '../../language/phrase.js'
import { type Fields, fieldsOf, flagOf, numberOf, wordsOf } from './json.js'
import { BOOK, BOOK_PARTS } from './words.js'

/** The lore's own limits. */
const MOST = { keys: 200, keyLength: 200 }
/** SillyTavern's `selectiveLogic`, in the order of its numbers. */
const LOGIC = ['any', 'notAll', 'none', 'all'] as const
const HONOURED = ['activate', 'dont_activate', 'additional_keys', 'exclude_keys', 'is_greeting']
export const DECORATOR = /^[^\S\n]*(@@@?)(\w*)(.*)\n?/gm

export interface Conditions {
  readonly keys: string[]
  readonly secondaryKeys: string[]
  readonly alsoKeys?: string[][]
  readonly excludeKeys?: string[]
  readonly constant: boolean
}

/** Hears what is left out, and why. With no `what`, it is about the entry. */
export type Drop = (why: Phrase, what?: string) => void

/** Values by name. One with three @ stands in for the one before it, where that one has no meaning here. */
export function decoratorsOf(content: string): Map<string, string> {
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
      const key = wordsOf(typeof given === 'number' ? String(given) : given).replace(/\{\{char\}\}/gi, () => name)
      const words = key.length > MOST.keyLength || key.includes('{{') ? [] : wordsFor(key, isPattern)
      if (words.length === 0) drop(BOOK.badKeys, key)
      return words.map((word) => word.trim()).filter(Boolean)
    })
  return keys.filter((words) => words.length > 0)
}

const anyOf = (keys: readonly string[][]): string[] => [...new Set(keys.flat())].slice(0, MOST.keys)

/** `name` is what `{{char}}` stands for. */
export function conditionsOf(entry: Fields, decorators: Map<string, string>, name: string, drop: Drop): Conditions {
  const read = (written: unknown): string[][] => keysIn(written, entry, name, drop)
  const keys = anyOf(read(entry.get('keys')))
  if (decorators.has('activate')) return { keys, secondaryKeys: [], constant: true }

  const constant = flagOf(entry.get('constant')) === true
  const extensions = fieldsOf(entry.get('extensions'))
  const logic = LOGIC[numberOf(extensions.get('selectivelogic') ?? entry.get('selectivelogic')) ?? 0] ?? 'any'
  const second = flagOf(entry.get('selective')) && !constant ? read(entry.get('secondary_keys')) : []
  const listed = (decorator: string): string[][] => read(decorators.get(decorator)?.split(/[,，]/))
  const excludes = logic === 'none' || (logic === 'notAll' && second.length === 1)
  const excludeKeys = anyOf([...listed('exclude_keys'), ...(excludes ? second : [])])
  const alsoKeys = [anyOf(listed('additional_keys')), ...(logic === 'all' ? second : [])]
    .filter((words) => words.length > 0)
    .slice(0, MOST.keys)

  if (logic === 'notAll' && second.length > 1) drop(BOOK.notAll)
  if (flagOf(entry.get('case_sensitive'))) drop(BOOK.caseSensitive)
  if ((numberOf(extensions.get('probability')) ?? 100) < 100 && flagOf(extensions.get('useprobability')) !== false)
    drop(BOOK.chance)
  for (const decorator of decorators.keys())
    if (!HONOURED.includes(decorator)) drop(fill(BOOK_PARTS.decorator, decorator.slice(0, 40)))
  return {
    keys,
    secondaryKeys: logic === 'any' ? anyOf(second) : [],
    ...(alsoKeys.length > 0 && { alsoKeys }),
    ...(excludeKeys.length > 0 && { excludeKeys }),
    constant,
  }
}
