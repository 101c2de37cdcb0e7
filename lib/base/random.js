/** Seeded chance. A generator is one 32-bit number, so its position can be stored and resumed. */
/** Mixes anything into a position: `dice(hash(seed, date, 'lunch'))` is the same whenever it is asked. */
export function hash(...parts) {
    const joined = parts.join('\u0000');
    let mixed = 0x811c9dc5;
    for (let index = 0; index < joined.length; index++)
        mixed = Math.imul(mixed ^ joined.charCodeAt(index), 0x01000193);
    return scramble(mixed);
}
function scramble(value) {
    const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
    const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
    return (second ^ (second >>> 16)) >>> 0;
}
export function dice(start) {
    let position = start >>> 0;
    const next = () => {
        position = (position + 0x9e3779b9) >>> 0;
        return scramble(position) / 2 ** 32;
    };
    return {
        get position() {
            return position;
        },
        next,
        chance: (probability) => next() < probability,
        between: (low, high) => low + Math.floor(next() * (high - low + 1)),
        pick: (items) => items[Math.floor(next() * items.length)],
        weighted(items, weigh) {
            const weights = items.map((item) => Math.max(0, weigh(item)));
            let left = next() * weights.reduce((sum, weight) => sum + weight, 0);
            for (const [index, weight] of weights.entries()) {
                left -= weight;
                if (left < 0)
                    return items[index];
            }
            return undefined;
        },
    };
}
