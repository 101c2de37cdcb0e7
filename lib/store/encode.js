/** JSON as bytes, for immutable values: a save costs what changed, not the thousands of memories that did not. */
import { isRecord } from '../base/shape.js';
/** Long lists are encoded in runs of at most this many items. A run under a quarter of it is not worth keeping. */
const RUN = 128;
/** How deep in a value long lists are looked for. */
const DEPTH = 3;
/** By the run's first item, so that a run is found again after an insertion or a removal before it. */
const runs = new WeakMap();
function runAt(list, start) {
    const first = list[start];
    const run = isRecord(first) ? runs.get(first) : undefined;
    return run?.items.every((item, index) => item === list[start + index]) ? run : undefined;
}
function newRun(list, start) {
    let end = start + 1;
    while (end < list.length && end - start < RUN && !runAt(list, end))
        end++;
    const items = list.slice(start, end);
    const run = { items, bytes: Buffer.from(JSON.stringify(items)).subarray(1, -1) };
    if (isRecord(items[0]) && items.length >= RUN / 4)
        runs.set(items[0], run);
    return run;
}
const isLong = (value) => Array.isArray(value) && value.length >= RUN;
const holdsLong = (value, depth) => depth > 0 && isRecord(value) && Object.values(value).some((inner) => isLong(inner) || holdsLong(inner, depth - 1));
/** The pieces of `JSON.stringify(value)` and a line end, in UTF-8. */
export function encode(value) {
    const pieces = [];
    let text = '';
    const add = (part, depth) => {
        if (isLong(part)) {
            for (let start = 0; start < part.length;) {
                const run = runAt(part, start) ?? newRun(part, start);
                pieces.push(Buffer.from(text + (start === 0 ? '[' : ',')), run.bytes);
                text = '';
                start += run.items.length;
            }
            text = ']';
        }
        else if (holdsLong(part, depth)) {
            const fields = Object.entries(part).filter(([, inner]) => inner !== undefined);
            for (const [index, [key, inner]] of fields.entries()) {
                text += `${index === 0 ? '{' : ','}${JSON.stringify(key)}:`;
                add(inner, depth - 1);
            }
            text += '}';
        }
        else {
            text += JSON.stringify(part);
        }
    };
    add(value, DEPTH);
    return [...pieces, Buffer.from(`${text}\n`)];
}
