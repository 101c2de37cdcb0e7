/** Keeps the fields that a later release stored and this one does not know, at any depth. A shape's schema tells which. */
import { isRecord, loosely } from '../base/shape.js';
const schemaIn = (schema) => (isRecord(schema) ? schema : undefined);
/** Nothing for a field that the schema does not know. */
function schemaOf(key, { properties, additionalProperties }) {
    if (!isRecord(properties))
        return schemaIn(additionalProperties) ?? {};
    if (Object.hasOwn(properties, key))
        return schemaIn(properties[key]);
    return schemaIn(Object.entries(properties).find(([name]) => loosely(name) === loosely(key))?.[1]);
}
const describesFields = (schema) => schema.type === 'object';
/** The same object where it has no unknown field. */
export function knownPart(value, schema) {
    const items = schemaIn(schema.items);
    if (Array.isArray(value) && items) {
        const known = value.map((item) => knownPart(item, items));
        return known.every((item, index) => item === value[index]) ? value : known;
    }
    if (!isRecord(value) || !describesFields(schema))
        return value;
    let known = value;
    for (const key of Object.keys(value)) {
        const field = schemaOf(key, schema);
        const inner = field && knownPart(value[key], field);
        if (field && inner === value[key])
            continue;
        if (known === value)
            known = { ...value };
        if (field)
            known[key] = inner;
        else
            Reflect.deleteProperty(known, key);
    }
    return known;
}
const idOf = (item) => (isRecord(item) ? item.id : undefined);
/**
 * `to` with the unknown fields of `from`. After an edit, only what is surely still the same thing gets them: a part
 * that is always there, or an item with the same `id`. Anything else has kept them if it was copied rather than made anew.
 */
function carry(from, to, schema, edited) {
    if (from === to)
        return to;
    const items = schemaIn(schema.items);
    if (Array.isArray(from) && Array.isArray(to) && items) {
        const byId = new Map(from.map((item) => [idOf(item), item]));
        const inPlace = !edited && from.length === to.length;
        return to.map((item, index) => carry(idOf(item) === undefined ? inPlace && from[index] : byId.get(idOf(item)), item, items, edited));
    }
    if (!isRecord(from) || !isRecord(to) || !describesFields(schema))
        return to;
    const carried = Object.entries(from).flatMap(([key, inner]) => {
        const field = schemaOf(key, schema);
        if (!field)
            return Object.hasOwn(to, key) ? [] : [[key, inner]];
        const lasts = !edited || 'default' in field || [schema.required].flat().includes(key);
        return lasts && Object.hasOwn(to, key) ? [[key, carry(inner, to[key], field, edited)]] : [];
    });
    return { ...to, ...Object.fromEntries(carried) };
}
/** Checks the known fields as `shape` does, and leaves the others where they are. */
export const keepingUnknown = (shape) => ({
    ...shape,
    parse(value, path) {
        const known = knownPart(value, shape.schema);
        const parsed = shape.parse(known, path);
        return known === value ? parsed : carry(value, parsed, shape.schema, false);
    },
});
export const hasUnknown = (value, shape) => knownPart(value, shape.schema) !== value;
/** Gives back to `after` what an edit dropped by building a part anew. */
export const restoreUnknown = (before, after, shape) => carry(before, after, shape.schema, true);
