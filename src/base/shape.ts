/**
 * Shapes describe JSON that crosses a boundary (config, personas, state, tool and RPC arguments). One description
 * gives the check, the TypeScript type and the JSON Schema.
 */
import { joined, phrasesOf } from '../language/index.js'
import { DEFAULT_LANGUAGE, type Phrase, phraseOf } from '../language/phrase.js'

const SAY = phrasesOf((words) => words.shapes)

export type JsonSchema = Record<string, unknown>

export interface Shape<T> {
  /** Returns a clean copy, or throws a `ShapeError` that names the field. */
  parse(value: unknown, path?: string): T
  readonly schema: JsonSchema
  /** Whether an object may leave this field out. */
  readonly omissible?: boolean
}

export type Infer<S> = S extends Shape<infer T> ? T : never

type Fields = Record<string, Shape<unknown>>
type OptionalKeys<F extends Fields> = { [K in keyof F]: undefined extends Infer<F[K]> ? K : never }[keyof F]
type Fielded<F extends Fields> = { readonly [K in Exclude<keyof F, OptionalKeys<F>>]: Infer<F[K]> } & {
  readonly [K in OptionalKeys<F>]?: Infer<F[K]>
}

/** Bad input, as opposed to a fault of ours. Its message is written for the person who gave the input. */
export class InputError extends Error {
  /** The message in every language. `message` has it in the default one. */
  readonly phrase: Phrase

  constructor(message: string | Phrase = '', options?: ErrorOptions) {
    const phrase = phraseOf(message)
    super(phrase[DEFAULT_LANGUAGE], options)
    this.phrase = phrase
  }
}

export class ShapeError extends InputError {
  /** What is wrong, without the path. */
  readonly problem: Phrase

  constructor(
    readonly path: string,
    problem: string | Phrase,
  ) {
    super(path ? joined([path, problem], 'colon') : problem)
    this.problem = phraseOf(problem)
  }
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** The first 40 characters, so that an error never repeats a long input. */
const startOf = (words: string): string => [...words.slice(0, 80)].slice(0, 40).join('')

function shown(value: unknown): string | Phrase {
  if (Array.isArray(value)) return SAY.givenList
  if (typeof value !== 'string') return isRecord(value) ? SAY.givenObject : String(value)
  const start = JSON.stringify(startOf(value))
  return startOf(value) === value ? start : SAY.givenLongText(start, value.length)
}

function refuse(path: string, allowed: string | Phrase, value: unknown): never {
  throw new ShapeError(path, value === undefined ? SAY.missing(allowed) : SAY.wrong(allowed, shown(value)))
}

export const below = (path: string, key: string): string => (path ? `${path}.${key}` : key)
export const loosely = (word: string): string => word.trim().toLowerCase()

/** A single value: `read` returns it cleaned, or `undefined` to refuse it as not being `allowed`. */
export function scalar<T>(
  allowed: string | Phrase,
  schema: JsonSchema,
  read: (value: unknown) => T | undefined,
): Shape<T> {
  return { schema, parse: (value, path = '') => read(value) ?? refuse(path, allowed, value) }
}

/** Text without the spaces around it. */
export const text = (max = 2000, min = 0): Shape<string> =>
  scalar(SAY.textOfLength(min, max), { type: 'string', minLength: min, maxLength: max }, (v) =>
    typeof v === 'string' && v.trim().length >= min && v.trim().length <= max ? v.trim() : undefined,
  )

/** Text exactly as it is, for keys and for what the engine itself stored. */
export const verbatim = scalar(SAY.text, { type: 'string' }, (v) => (typeof v === 'string' ? v : undefined))

function numeric(type: 'number' | 'integer', min?: number, max?: number): Shape<number> {
  const kind = SAY[type]
  const allowed = min === undefined ? kind : max === undefined ? SAY.atLeast(kind, min) : SAY.between(kind, min, max)
  const isKind = type === 'integer' ? Number.isInteger : Number.isFinite
  return scalar(allowed, { type, minimum: min, maximum: max }, (v) =>
    typeof v === 'number' && isKind(v) && v >= (min ?? v) && v <= (max ?? v) ? v : undefined,
  )
}

export const number = (min?: number, max?: number): Shape<number> => numeric('number', min, max)
export const integer = (min?: number, max?: number): Shape<number> => numeric('integer', min, max)

export const flag = scalar(SAY.flag, { type: 'boolean' }, (v) => (typeof v === 'boolean' ? v : undefined))

/** One of some words, in any letter case or width. */
export const oneOf = <const W extends string>(words: readonly W[]): Shape<W> =>
  scalar(SAY.oneOf(joined(words)), { type: 'string', enum: words }, (v) =>
    typeof v === 'string' ? words.find((word) => loosely(word) === loosely(v.normalize('NFKC'))) : undefined,
  )

export function list<T>(item: Shape<T>, max = 1000, min = 0): Shape<readonly T[]> {
  return {
    schema: { type: 'array', items: item.schema, minItems: min, maxItems: max },
    parse(value, path = '') {
      if (!Array.isArray(value)) refuse(path, SAY.list, value)
      if (value.length > max || value.length < min) throw new ShapeError(path, SAY.wrongCount(min, max, value.length))
      return value.map((entry, index) => item.parse(entry, `${path}[${index}]`))
    },
  }
}

/** `[low, high]`. */
export function span(bound: Shape<number>): Shape<readonly [number, number]> {
  return refine(list(bound, 2, 2), ([low = 0, high = 0], path) => {
    if (low > high) throw new ShapeError(path, SAY.reversedSpan)
    return [low, high] as const
  })
}

/** An object with keys of the writer's choosing. Read it with `Object.hasOwn` where a key comes from a user. */
export function table<T>(item: Shape<T>, max = 1000): Shape<Readonly<Record<string, T>>> {
  return {
    schema: { type: 'object', additionalProperties: item.schema, maxProperties: max },
    parse(value, path = '') {
      if (!isRecord(value)) refuse(path, SAY.object, value)
      const entries = Object.entries(value)
      if (entries.length > max) throw new ShapeError(path, SAY.tooMany(max, entries.length))
      return Object.fromEntries(entries.map(([key, entry]) => [key, item.parse(entry, below(path, key))]))
    },
  }
}

/** An object with known fields, named in any letter case. An unknown field is an error unless `open` drops it. */
export function object<F extends Fields>(fields: F, { open = false } = {}): Shape<Fielded<F>> & { fields: F } {
  const entries = Object.entries(fields)
  const names = new Map(entries.map(([key]) => [loosely(key), key]))
  return {
    fields,
    schema: {
      type: 'object',
      properties: Object.fromEntries(entries.map(([key, field]) => [key, field.schema])),
      required: entries.filter(([, field]) => !field.omissible).map(([key]) => key),
      additionalProperties: open,
    },
    parse(value, path = '') {
      if (!isRecord(value)) refuse(path, SAY.object, value)
      const given = new Map<string, unknown>()
      for (const [key, entry] of Object.entries(value)) {
        const name = Object.hasOwn(fields, key) ? key : names.get(loosely(key))
        if (name !== undefined && given.has(name)) throw new ShapeError(below(path, name), SAY.givenTwice)
        if (name !== undefined) given.set(name, entry)
        else if (!open) throw new ShapeError(below(path, startOf(key)), SAY.noSuchField(joined([...names.values()])))
      }
      const parsed = entries.map(([key, field]) => [key, field.parse(given.get(key), below(path, key))])
      return Object.fromEntries(parsed.filter(([, entry]) => entry !== undefined)) as Fielded<F>
    },
  }
}

/** May be missing or `null`. */
export const optional = <T>(shape: Shape<T>): Shape<T | undefined> => ({
  schema: shape.schema,
  omissible: true,
  parse: (value, path) => (value === undefined || value === null ? undefined : shape.parse(value, path)),
})

/** When missing or `null`, reads `fallback` (as it would be written in the file) instead. */
export const orElse = <T>(shape: Shape<T>, fallback: unknown): Shape<T> => ({
  schema: { ...shape.schema, default: fallback },
  omissible: true,
  parse: (value, path) => shape.parse(value ?? fallback, path),
})

/** Adds a further check or a conversion. */
export function refine<T, U>(shape: Shape<T>, convert: (value: T, path: string) => U): Shape<U> {
  return { ...shape, parse: (value, path = '') => convert(shape.parse(value, path), path) }
}

/** Adds the description that the JSON Schema shows. */
export const about = <T>(description: string, shape: Shape<T>): Shape<T> => ({
  ...shape,
  schema: { description, ...shape.schema },
})
