/** Reads the JSON that a model writes, which is often malformed. It keeps each whole item, and counts the rest. */
import { type Shape, ShapeError, scalar } from '../base/shape.js'

/** Characters, nesting, and opening braces that are tried as the start of the answer. */
const MOST = { length: 200_000, depth: 20, starts: 30 }

const GAP = /[\s,，]*/y
const KEY = /(?:"([^"\n]{0,60})"|(\w{1,30}))\s*[:：]\s*/y
const BARE = /[^,，\]}\n"]+/y
/** A quotation mark ends a string only if the JSON can go on after it. Any other is part of the text. */
const ENDS_FIELD = /[\s,，]*(?:\}|"[^"\n]{0,60}"\s*[:：]|(?:"[^"\n]{0,60}"?\s*)?$)|[,，]\s*\w+:\s*["[{\d]/y
const ENDS_ITEM = /\s*(?:[,，\]]|$)/y
const NEXT_ITEM = /\}\s*(?=[,，\]])/g
const ESCAPE = /\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g

/** Each method gives `undefined` for a value that is cut off or malformed. `slips` counts those that were skipped. */
class Parser {
  slips = 0

  constructor(
    private readonly text: string,
    public at: number,
  ) {}

  /** Only the outermost object may be unfinished: half an item could say the opposite of the whole. */
  object(depth: number): Record<string, unknown> | undefined {
    const fields: [string, unknown][] = []
    for (this.at++; !this.closes('}'); ) {
      const [found, quoted, bare = ''] = this.take(KEY) ?? []
      const value = found && this.value(depth, ENDS_FIELD)
      if (value === undefined && depth > 0) return undefined
      if (value === undefined) {
        this.slips++
        break
      }
      fields.push([(quoted ?? bare).trim(), value])
    }
    return Object.fromEntries(fields)
  }

  private list(depth: number): unknown[] {
    const items: unknown[] = []
    for (this.at++; !this.closes(']') && this.at < this.text.length; ) {
      const item = this.value(depth, ENDS_ITEM)
      if (item !== undefined) items.push(item)
      else {
        this.slips++
        if (!this.take(NEXT_ITEM)) this.at = this.text.length
      }
    }
    return items
  }

  private value(depth: number, ending: RegExp): unknown {
    const first = this.text[this.at]
    if (depth > MOST.depth) return undefined
    if (first === '{') return this.object(depth + 1)
    if (first === '[') return this.list(depth + 1)
    if (first === '"') return this.string(ending)
    const word = this.take(BARE)?.[0].trim()
    if (!word || this.at === this.text.length) return undefined
    if (/^(?:true|false|null)$/.test(word)) return JSON.parse(word)
    return Number.isFinite(Number(word)) ? Number(word) : word
  }

  private string(ending: RegExp): string | undefined {
    const from = this.at + 1
    for (this.at = from; this.at < this.text.length; this.at += this.text[this.at] === '\\' ? 2 : 1) {
      ending.lastIndex = this.at + 1
      if (this.text[this.at] === '"' && ending.test(this.text))
        return this.text.slice(from, this.at++).replace(ESCAPE, (escaped) => JSON.parse(`"${escaped}"`))
    }
    return undefined
  }

  private closes(bracket: string): boolean {
    this.take(GAP)
    const closed = this.text[this.at] === bracket
    if (closed) this.at++
    return closed
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at
    const found = pattern.exec(this.text)
    if (found) this.at = pattern.lastIndex
    return found
  }
}

/** A list as it is, one item as a list of one, and nothing as an empty list. */
const asList = (items: unknown): unknown[] => [items ?? []].flat()

/** Those of the first `most` items that have the shape. */
export function validItems<T>(items: unknown, shape: Shape<T>, most: number): T[] {
  return asList(items)
    .slice(0, most)
    .flatMap((item) => {
      try {
        return [shape.parse(item)]
      } catch (error) {
        if (error instanceof ShapeError) return []
        throw error
      }
    })
}

export class ModelJson {
  /** How many items `items` has given so far. */
  kept = 0

  constructor(
    readonly fields: Readonly<Record<string, unknown>>,
    /** How much could not be used: broken text, and the items that `items` has refused so far. */
    public slips: number,
  ) {}

  items<T>(key: string, shape: Shape<T>, most: number): T[] {
    const valid = validItems(this.fields[key], shape, most)
    this.slips += asList(this.fields[key]).length - valid.length
    this.kept += valid.length
    return valid
  }
}

export const withoutThoughts = (text: string): string => text.replace(/^[\s\S]*<\/think>/i, '')

/** The longest object that has a wanted key or is `{}`, whatever prose or fence stands round it. */
export function readModelJson(written: string, isKey: (key: string) => boolean): ModelJson | undefined {
  const text = withoutThoughts(written.slice(0, MOST.length))
  let best: { json: ModelJson; length: number } | undefined
  for (let from = text.indexOf('{'), starts = 0; from >= 0 && starts < MOST.starts; starts++) {
    const parser = new Parser(text, from)
    const fields = parser.object(0) ?? {}
    const keys = Object.keys(fields)
    const fits = keys.some(isKey) || (keys.length + parser.slips === 0 && starts === 0)
    const length = parser.at - from
    if (fits && length > (best?.length ?? 0)) best = { json: new ModelJson(fields, parser.slips), length }
    from = text.indexOf('{', fits ? parser.at : from + 1)
  }
  return best?.json
}

/** Text or a number, as text. */
export const wordShape: Shape<string> = scalar('', {}, (value) =>
  typeof value === 'string' || typeof value === 'number' ? String(value).trim() : undefined,
)

export const anything: Shape<unknown> = { schema: {}, omissible: true, parse: (value) => value }

/** For a field that an item can do without: a mistake in it loses only the field. */
export const lenient = <T>(shape: Shape<T>): Shape<T | undefined> => ({
  ...anything,
  parse: (value) => (Array.isArray(value) ? undefined : validItems(value, shape, 1)[0]),
})

const MOST_CITED = 200

/** The things that an item cites by their numbers from 1, as `3`, `["3"]` or `["1-2"]`, in order. */
export function cited<T>(numbers: unknown, things: readonly T[]): T[] {
  const spans = validItems(numbers, wordShape, MOST_CITED)
    .flatMap((words) => [...words.matchAll(/(\d+)(?:\s*[-~–]\s*(\d+))?/g)])
    .map(([, from, to = from]) => [Number(from), Number(to)] as const)
  return things.filter((_, place) => spans.some(([from, to]) => from <= place + 1 && place + 1 <= to))
}

/** The number in an id such as `m12`. A bare number will do. */
export const idIn = (written: string | undefined, letter: string): number | undefined =>
  Number(new RegExp(`^#?${letter}?(\\d+)$`, 'i').exec(written ?? '')?.[1]) || undefined
