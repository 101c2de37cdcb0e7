/**
 * Shapes describe JSON that crosses a boundary (config, personas, state, tool and RPC arguments). One description
 * gives the check, the TypeScript type and the JSON Schema.
 */
/** Bad input, as opposed to a fault of ours. Its message is written for the person who gave the input. */
export class InputError extends Error {
}
export class ShapeError extends InputError {
    path;
    constructor(path, problem) {
        super(path ? `${path}：${problem}` : problem);
        this.path = path;
    }
}
export const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
function refuse(path, allowed, value) {
    if (value === undefined)
        throw new ShapeError(path, `不能缺少，应为${allowed}`);
    const scalar = typeof value === 'string' ? JSON.stringify(value.slice(0, 40)) : undefined;
    const shown = scalar ?? (Array.isArray(value) ? '一个列表' : isRecord(value) ? '一个对象' : String(value));
    throw new ShapeError(path, `应为${allowed}，收到 ${shown}`);
}
const below = (path, key) => (path ? `${path}.${key}` : key);
const loosely = (word) => word.trim().toLowerCase();
/** A single value: `read` returns it cleaned, or `undefined` to refuse it as not being `allowed`. */
export function scalar(allowed, schema, read) {
    return { schema, parse: (value, path = '') => read(value) ?? refuse(path, allowed, value) };
}
/** Text without the spaces around it. */
export const text = (max = 2000, min = 0) => scalar(`${min ? `${min} 到` : '不超过'} ${max} 个字的文字`, { type: 'string', minLength: min, maxLength: max }, (v) => (typeof v === 'string' && v.trim().length >= min && v.trim().length <= max ? v.trim() : undefined));
/** Text exactly as it is, for keys and for what the engine itself stored. */
export const verbatim = scalar('文字', { type: 'string' }, (v) => typeof v === 'string' ? v : undefined);
function numeric(type, min, max) {
    const noun = type === 'integer' ? '整数' : '数字';
    const range = min === undefined ? '' : max === undefined ? `不小于 ${min} 的` : ` ${min} 到 ${max} 的`;
    const isKind = type === 'integer' ? Number.isInteger : Number.isFinite;
    return scalar(range + noun, { type, minimum: min, maximum: max }, (v) => typeof v === 'number' && isKind(v) && v >= (min ?? v) && v <= (max ?? v) ? v : undefined);
}
export const number = (min, max) => numeric('number', min, max);
export const integer = (min, max) => numeric('integer', min, max);
export const flag = scalar(' true 或 false', { type: 'boolean' }, (v) => typeof v === 'boolean' ? v : undefined);
/** One of some words, in any letter case or width. */
export const oneOf = (words) => scalar(` ${words.join('、')} 之一`, { type: 'string', enum: words }, (v) => typeof v === 'string' ? words.find((word) => loosely(word) === loosely(v.normalize('NFKC'))) : undefined);
export function list(item, max = 1000, min = 0) {
    return {
        schema: { type: 'array', items: item.schema, minItems: min, maxItems: max },
        parse(value, path = '') {
            if (!Array.isArray(value))
                refuse(path, '列表', value);
            if (value.length > max || value.length < min)
                throw new ShapeError(path, `应有 ${min} 到 ${max} 项，现有 ${value.length} 项`);
            return value.map((entry, index) => item.parse(entry, `${path}[${index}]`));
        },
    };
}
/** `[low, high]`. */
export function span(bound) {
    return refine(list(bound, 2, 2), ([low = 0, high = 0], path) => {
        if (low > high)
            throw new ShapeError(path, '第一个数不能大于第二个');
        return [low, high];
    });
}
/** An object with keys of the writer's choosing. Read it with `Object.hasOwn` where a key comes from a user. */
export function table(item, max = 1000) {
    return {
        schema: { type: 'object', additionalProperties: item.schema, maxProperties: max },
        parse(value, path = '') {
            if (!isRecord(value))
                refuse(path, '对象', value);
            const entries = Object.entries(value);
            if (entries.length > max)
                throw new ShapeError(path, `最多 ${max} 项，现有 ${entries.length} 项`);
            return Object.fromEntries(entries.map(([key, entry]) => [key, item.parse(entry, below(path, key))]));
        },
    };
}
/** An object with known fields, named in any letter case. An unknown field is an error unless `open` drops it. */
export function object(fields, { open = false } = {}) {
    const entries = Object.entries(fields);
    const names = new Map(entries.map(([key]) => [loosely(key), key]));
    return {
        fields,
        schema: {
            type: 'object',
            properties: Object.fromEntries(entries.map(([key, field]) => [key, field.schema])),
            required: entries.filter(([, field]) => !field.omissible).map(([key]) => key),
            additionalProperties: open,
        },
        parse(value, path = '') {
            if (!isRecord(value))
                refuse(path, '对象', value);
            const given = new Map();
            for (const [key, entry] of Object.entries(value)) {
                const name = names.get(loosely(key));
                if (name !== undefined && given.has(name))
                    throw new ShapeError(below(path, name), '写了两次');
                if (name !== undefined)
                    given.set(name, entry);
                else if (!open)
                    throw new ShapeError(below(path, key.slice(0, 40)), `没有这个字段，可用：${[...names.values()].join('、')}`);
            }
            const parsed = entries.map(([key, field]) => [key, field.parse(given.get(key), below(path, key))]);
            return Object.fromEntries(parsed.filter(([, entry]) => entry !== undefined));
        },
    };
}
/** May be missing or `null`. */
export const optional = (shape) => ({
    schema: shape.schema,
    omissible: true,
    parse: (value, path) => (value === undefined || value === null ? undefined : shape.parse(value, path)),
});
/** When missing or `null`, reads `fallback` (as it would be written in the file) instead. */
export const orElse = (shape, fallback) => ({
    schema: { ...shape.schema, default: fallback },
    omissible: true,
    parse: (value, path) => shape.parse(value ?? fallback, path),
});
/** Adds a further check or a conversion. */
export function refine(shape, convert) {
    return { ...shape, parse: (value, path = '') => convert(shape.parse(value, path), path) };
}
/** Adds the description that the JSON Schema shows. */
export const about = (description, shape) => ({
    ...shape,
    schema: { description, ...shape.schema },
});
