/** Problems for the terminal. What the user must see goes through `Runtime.notify`. */
import { causeOf } from '../store/disk.js';
export function warn(problem) {
    process.stderr.write(`[mianmian] ${causeOf(problem)}\n`);
}
