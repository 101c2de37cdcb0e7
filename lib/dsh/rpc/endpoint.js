/** What the browser half may ask for: a table of endpoints, each with the shape that its request must have. */
import { inPlainWords } from '../../base/field-names.js';
import { fill } from '../../base/language.js';
import { InputError } from '../../base/shape.js';
import { whyOf } from '../../store/disk.js';
import { clip } from '../../text/quote.js';
import { warn } from '../notices.js';
export const endpoint = (shape, handler) => ({ shape, handler });
export const refusal = (message) => ({ ok: false, error: { code: 'internal', message, details: {} } });
/** Never rejects. */
export async function answer(table, runtime, name, payload) {
    const asked = Object.hasOwn(table, name) ? table[name] : undefined;
    if (!asked)
        return refusal(runtime.say(fill({ zh: '没有这个接口：%s', en: 'No such endpoint: %s' }, clip(name, 40))));
    try {
        return { ok: true, value: (await asked.handler(asked.shape.parse(payload ?? {}), runtime)) ?? null };
    }
    catch (error) {
        if (error instanceof InputError)
            return refusal(runtime.say(inPlainWords(error)));
        warn(error);
        return refusal(runtime.say(fill({ zh: '没能完成：%s', en: 'That did not work: %s' }, whyOf(error))));
    }
}
