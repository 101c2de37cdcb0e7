/** How a module takes part in the one call in which she thinks a conversation over. */
import { ShapeError } from '../../base/shape.js';
/** Those of a list's first `most` items that have the shape: one slip of the model must not lose the rest. */
export function validItems(items, shape, most) {
    return (Array.isArray(items) ? items : [items]).slice(0, most).flatMap((item) => {
        try {
            return [shape.parse(item)];
        }
        catch (error) {
            if (error instanceof ShapeError)
                return [];
            throw error;
        }
    });
}
