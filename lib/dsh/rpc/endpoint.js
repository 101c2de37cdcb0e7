/** What the browser half may ask for: a table of endpoints, each with the shape that its request must have. */
import { InputError } from '../../base/shape.js';
import { causeOf } from '../../store/disk.js';
import { warn } from '../notices.js';
export const endpoint = (shape, handler) => ({ shape, handler });
export const refusal = (message) => ({ ok: false, error: { code: 'internal', message, details: {} } });
/** Never rejects. */
export async function answer(table, runtime, name, payload) {
    const asked = Object.hasOwn(table, name) ? table[name] : undefined;
    if (!asked)
        return refusal(`没有这个接口：${name.slice(0, 40)}`);
    try {
        return { ok: true, value: (await asked.handler(asked.shape.parse(payload ?? {}), runtime)) ?? null };
    }
    catch (error) {
        if (error instanceof InputError)
            return refusal(error.message);
        warn(error);
        return refusal(`没能完成：${causeOf(error)}`);
    }
}
