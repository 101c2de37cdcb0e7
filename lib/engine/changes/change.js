/** What a writer may ask for. Whatever acts on something that exists names it by id. */
import { flag, InputError, integer, list, object, optional, text } from '../../base/shape.js';
import { LIMITS } from '../modules/memory/shape.js';
import { phrase } from '../words/index.js';
const labels = optional(list(text(LIMITS.label), LIMITS.labels));
const editable = { tags: labels, aliases: labels, salience: optional(integer(1, 5)), pinned: optional(flag) };
export const draftShape = object({
    text: text(LIMITS.text, 1),
    ...editable,
    milestone: optional(flag),
    own: optional(flag),
});
export const revisionShape = object({ text: optional(text(LIMITS.text, 1)), ...editable, closed: optional(flag) });
/** A change that cannot be made. `why` is how a chat is told of it. */
export class Refusal extends InputError {
    why;
    constructor(why, words = ({ changes }) => changes.misses[why].receipt('')) {
        super(phrase(words));
        this.why = why;
    }
}
