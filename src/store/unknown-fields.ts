/** Keeps the fields that a later release stored and this one does not know, at any depth. A shape's schema tells which. */
import { isRecord, type JsonSchema, loosely, type Shape } from '../base/shape.js'

const schemaIn = (schema: unknown): JsonSchema | undefined => (isRecord(schema) ? schema : undefined)

/** Nothing for a field that the schema does not know. */
function schemaOf(key: string, { properties, additionalProperties }: JsonSchema): JsonSchema | undefined {
  if (!isRecord(properties)) return schemaIn(additionalProperties) ?? {}
  if (Object.hasOwn(properties, key)) return schemaIn(properties[key])
  return schemaIn(Object.entries(properties).find(([name]) => loosely(name) === loosely(key))?.[1])
}

/** `value` without its unknown fields: the same object if it has none. */
function knownPart(value: unknown, schema: JsonSchema): unknown {
  const items = schemaIn(schema.items)
  if (Array.isArray(value) && items) {
    const known = value.map((item) => knownPart(item, items))
    return known.every((item, index) => item === value[index]) ? value : known
  }
  if (!isRecord(value) || schema.type !== 'object') return value
  let known = value
  for (const key of Object.keys(value)) {
    const field = schemaOf(key, schema)
    const inner = field && knownPart(value[key], field)
    if (field && inner === value[key]) continue
    if (known === value) known = { ...value }
    if (field) known[key] = inner
    else Reflect.deleteProperty(known, key)
  }
  return known
}

const idOf = (item: unknown): unknown => (isRecord(item) ? item.id : undefined)

/**
 * Copies the unknown fields of `from` into `to`. After an edit they go only to what is surely still the same thing:
 * a part that is always there, or a list item with the same `id`.
 */
function copyUnknown(from: unknown, to: unknown, schema: JsonSchema, edited: boolean): unknown {
  if (from === to) return to
  const items = schemaIn(schema.items)
  if (Array.isArray(from) && Array.isArray(to) && items) {
    const byId = new Map(from.map((item) => [idOf(item), item]))
    const inPlace = !edited && from.length === to.length
    return to.map((item, index) =>
      copyUnknown(idOf(item) === undefined ? inPlace && from[index] : byId.get(idOf(item)), item, items, edited),
    )
  }
  if (!isRecord(from) || !isRecord(to) || schema.type !== 'object') return to
  const carried = Object.entries(from).flatMap(([key, inner]) => {
    const field = schemaOf(key, schema)
    if (!field) return Object.hasOwn(to, key) ? [] : [[key, inner]]
    const lasts = !edited || 'default' in field || [schema.required].flat().includes(key)
    return lasts && Object.hasOwn(to, key) ? [[key, copyUnknown(inner, to[key], field, edited)]] : []
  })
  return { ...to, ...Object.fromEntries(carried) }
}

/** Checks the known fields as `shape` does, and leaves the others where they are. */
export const keepingUnknown = <T>(shape: Shape<T>): Shape<T> => ({
  ...shape,
  parse(value, path) {
    const known = knownPart(value, shape.schema)
    const parsed = shape.parse(known, path)
    return known === value ? parsed : (copyUnknown(value, parsed, shape.schema, false) as T)
  },
})

export const hasUnknown = <T>(value: T, shape: Shape<T>): boolean => knownPart(value, shape.schema) !== value

/** Puts back the unknown fields that an edit dropped by building a part anew. */
export const restoreUnknown = <T>(before: T, after: T, shape: Shape<T>): T =>
  copyUnknown(before, after, shape.schema, true) as T
