/** Draws text as a QR code (ISO/IEC 18004). WeChat's login gives only the text, and the plugin has no dependencies. */
import { binary, codewordsOf } from './codewords.js';
const TIMING = 6;
const LEVEL_M = 0b00;
const FINDER = '11010';
const MASKS = [
    (r, c) => (r + c) % 2,
    (r) => r % 2,
    (_, c) => c % 3,
    (r, c) => (r + c) % 3,
    (r, c) => (Math.floor(r / 2) + Math.floor(c / 3)) % 2,
    (r, c) => ((r * c) % 2) + ((r * c) % 3),
    (r, c) => (((r * c) % 2) + ((r * c) % 3)) % 2,
    (r, c) => (((r + c) % 2) + ((r * c) % 3)) % 2,
];
const upTo = (length) => Array.from({ length }, (_, at) => at);
/** The value followed by its BCH check bits. */
function checked(value, generator) {
    const degree = Math.floor(Math.log2(generator));
    let rest = value << degree;
    while (rest >> degree)
        rest ^= generator << (Math.floor(Math.log2(rest)) - degree);
    return (value << degree) | rest;
}
function put(grid, [row, column], bit) {
    const line = grid[row];
    if (line && column >= 0 && column < grid.length)
        line[column] = bit;
}
/** Concentric squares, whose colours are given from the centre outwards. */
function putRings(grid, [row, column], rings) {
    const offsets = upTo(2 * rings.length - 1).map((at) => at - rings.length + 1);
    for (const down of offsets)
        for (const across of offsets)
            put(grid, [row + down, column + across], rings[Math.max(down, -down, across, -across)]);
}
function alignmentLines(version, size) {
    if (version === 1)
        return [];
    const gaps = Math.floor(version / 7) + 1;
    const step = 2 * Math.ceil((size - 13) / gaps / 2);
    return [TIMING, ...upTo(gaps).map((at) => size - 7 - at * step)];
}
/** Everything but the data: what a scanner finds the code by, and what tells it the version and the mask. */
function frame(version, mask) {
    const size = 17 + 4 * version;
    const grid = upTo(size).map(() => Array(size).fill(undefined));
    const far = size - 4;
    putRings(grid, [3, 3], FINDER);
    putRings(grid, [3, far], FINDER);
    putRings(grid, [far, 3], FINDER);
    const lines = alignmentLines(version, size);
    for (const row of lines)
        for (const column of lines)
            if (grid[row]?.[column] === undefined)
                putRings(grid, [row, column], '101');
    for (let at = 8; at < size - 8; at++) {
        put(grid, [TIMING, at], at % 2 ? '0' : '1');
        put(grid, [at, TIMING], at % 2 ? '0' : '1');
    }
    // Both copies of the format, each from its highest bit.
    const format = binary(checked((LEVEL_M << 3) | mask, 0x537) ^ 0x5412, 15);
    const across = [0, 1, 2, 3, 4, 5, 7, 8];
    const up = [7, 5, 4, 3, 2, 1, 0];
    const copies = [
        [...across.map((at) => [8, at]), ...up.map((at) => [at, 8])],
        [...upTo(7).map((at) => [size - 1 - at, 8]), ...upTo(8).map((at) => [8, size - 8 + at])],
    ];
    for (const copy of copies)
        for (const [at, cell] of copy.entries())
            put(grid, cell, format[at]);
    put(grid, [size - 8, 8], '1');
    const versionBits = version < 7 ? [] : [...binary(checked(version, 0x1f25), 18)].reverse();
    for (const [at, bit] of versionBits.entries()) {
        const [along, beside] = [Math.floor(at / 3), size - 11 + (at % 3)];
        put(grid, [along, beside], bit);
        put(grid, [beside, along], bit);
    }
    return grid;
}
/** The data winds up and down in strips of two columns, from the bottom right. */
function drawn(version, bits, mask) {
    const grid = frame(version, mask);
    const size = grid.length;
    const columns = upTo(size)
        .filter((column) => column !== TIMING)
        .reverse();
    let next = 0;
    for (const strip of upTo(columns.length / 2))
        for (const row of strip % 2 ? upTo(size) : upTo(size).reverse())
            for (const column of columns.slice(2 * strip, 2 * strip + 2)) {
                if (grid[row]?.[column] !== undefined)
                    continue;
                const flipped = MASKS[mask]?.(row, column) === 0;
                put(grid, [row, column], (bits[next++] === '1') === flipped ? '0' : '1');
            }
    return grid.map((line) => line.join(''));
}
/** The standard's score for what confuses a scanner: long runs, blocks, false finders, and too much of one colour. */
function penalty(rows) {
    const lines = [...rows, ...rows.map((_, column) => rows.map((row) => row[column]).join(''))].join('\n');
    const runs = (lines.match(/0{5,}|1{5,}/g) ?? []).reduce((sum, run) => sum + run.length - 2, 0);
    const finders = lines.match(/(?=10111010000|00001011101)/g)?.length ?? 0;
    const blocks = rows
        .slice(1)
        .flatMap((row, above) => upTo(row.length - 1).filter((at) => /^(0000|1111)$/.test(row.slice(at, at + 2) + rows[above]?.slice(at, at + 2))));
    const dark = rows.join('').replaceAll('0', '').length / rows.length ** 2;
    return runs + 3 * blocks.length + 40 * finders + 10 * Math.floor(Math.abs(dark - 0.5) * 20);
}
/** Rows of `1` for dark and `0` for light, without the light border. Takes up to 666 bytes of UTF-8. */
export function qrCode(text) {
    const { version, bits } = codewordsOf(text);
    const candidates = MASKS.map((_, mask) => drawn(version, bits, mask)).map((rows) => ({ rows, score: penalty(rows) }));
    return candidates.reduce((best, other) => (other.score < best.score ? other : best)).rows;
}
