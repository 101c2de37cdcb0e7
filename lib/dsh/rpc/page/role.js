import { InputError, object, text } from '../../../base/shape.js';
import { endpoint } from '../endpoint.js';
export const roleId = text(255, 1);
/**
 * An endpoint that acts on the current role. The request names the role that the page shows, so that a page which has
 * missed a switch cannot forget or erase what belongs to another.
 */
export function forRole(fields, handler) {
    return endpoint(object({ ...fields, role: roleId }), async (request, runtime) => {
        await runtime.home.refresh();
        const { companion } = runtime.home;
        if (companion.persona.id !== request.role)
            throw new InputError(`角色已经换成${companion.persona.name}，没有改动`);
        return handler(request, companion, runtime);
    });
}
