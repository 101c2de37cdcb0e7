import { InputError, object, scalar, text } from '../../../base/shape.js';
import { badInput } from '../../commands/command.js';
import { reallySaved } from '../../commands/saved.js';
import { endpoint } from '../endpoint.js';
export const roleId = text(255, 1);
export const base64 = scalar({ zh: ' base64 编码的文件', en: 'a file in base64' }, { type: 'string' }, (value) => typeof value === 'string' && !/[^A-Za-z0-9+/=]/.test(value) ? value : undefined);
/**
 * An endpoint that acts on the current role. The request names the role that the page shows, so that a page which has
 * missed a switch cannot forget or erase what belongs to another.
 */
export function forRole(fields, handler) {
    return endpoint(object({ ...fields, role: roleId }), async (request, runtime) => {
        await runtime.home.refresh();
        const { companion } = runtime.home;
        const { id, name } = companion.persona;
        if (id !== request.role)
            throw badInput(`角色已经换成${name}，没有改动`, `The character is now ${name}, so nothing was changed.`);
        return reallySaved(runtime, () => handler(request, companion, runtime));
    });
}
/** For an edit that says what it began from: the page then shows the other change, and a second save goes through. */
export const changedElsewhere = () => new InputError({
    zh: '这里刚在别处改过，没有保存。看过之后再保存一次，就以你的为准',
    en: 'This has just been changed elsewhere, so nothing was saved. Save again to replace that change.',
});
