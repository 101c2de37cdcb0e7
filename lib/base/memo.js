/** Caches for pure functions. A turn asks the same few questions many times over. */
/** Remembers the results for up to `most` keys, and starts afresh when it is full. */
export function memo(most, compute) {
    const known = new Map();
    return (key) => {
        const value = known.get(key) ?? compute(key);
        if (known.size >= most)
            known.clear();
        known.set(key, value);
        return value;
    };
}
/** Remembers the latest result for each object. `inputs` gives all that it depends on in the other arguments. */
export function memoOn(compute, inputs = (...others) => others) {
    const known = new WeakMap();
    return (key, ...others) => {
        const [from, last] = [inputs(...others), known.get(key)];
        if (last && from.every((input, index) => input === last.from[index]))
            return last.value;
        const value = compute(key, ...others);
        known.set(key, { from, value });
        return value;
    };
}
