/** The bytes of a QR code (ISO/IEC 18004): the text in byte mode, with error correction at level M. */
/** For versions 1 to 20: all codewords, the number of blocks, and the correcting codewords in each block. */
const VERSIONS = [
    [26, 1, 10],
    [44, 1, 16],
    [70, 1, 26],
    [100, 2, 18],
    [134, 2, 24],
    [172, 4, 16],
    [196, 4, 18],
    [242, 4, 22],
    [292, 5, 22],
    [346, 5, 26],
    [404, 5, 30],
    [466, 8, 22],
    [532, 9, 22],
    [581, 9, 24],
    [655, 10, 24],
    [733, 10, 28],
    [815, 11, 28],
    [901, 13, 26],
    [991, 14, 26],
    [1085, 16, 26],
];
const BYTE_MODE = '0100';
const PADDING = ['11101100', '00010001'];
export const binary = (value, width) => value.toString(2).padStart(width, '0');
/** A product in the field of 256 elements that the standard uses. */
function times(a, b) {
    let product = 0;
    for (let rest = b, term = a; rest > 0; rest >>= 1, term = term & 0x80 ? (term << 1) ^ 0x11d : term << 1)
        if (rest & 1)
            product ^= term;
    return product;
}
/** Reed-Solomon: the remainder of the block, divided by the polynomial whose roots are the first powers of two. */
function correction(block, length) {
    let divisor = [1];
    for (let root = 1; divisor.length <= length; root = times(root, 2))
        divisor = [...divisor, 0].map((term, at, terms) => term ^ times(terms[at - 1] ?? 0, root));
    return block.reduce((rest, byte) => {
        const factor = byte ^ (rest[0] ?? 0);
        return divisor.slice(1).map((term, at) => (rest[at + 1] ?? 0) ^ times(term, factor));
    }, []);
}
/** The first of each block, then the second of each, and so on. The last block is never the shorter. */
const interleaved = (blocks) => (blocks.at(-1) ?? []).flatMap((_, at) => blocks.flatMap((block) => block[at] ?? []));
/** The smallest version that holds the text, and its bits in the order in which they are drawn. */
export function codewordsOf(text) {
    const bytes = [...new TextEncoder().encode(text)];
    for (const [index, [total, count, correcting]] of VERSIONS.entries()) {
        const version = index + 1;
        const room = total - count * correcting;
        const lengthBits = version < 10 ? 8 : 16;
        // The mode and the terminator make one byte between them.
        if (1 + lengthBits / 8 + bytes.length > room)
            continue;
        const content = `${BYTE_MODE}${binary(bytes.length, lengthBits)}${bytes.map((byte) => binary(byte, 8)).join('')}0000`;
        const data = (content.padEnd(room * 8, PADDING.join('')).match(/.{8}/g) ?? []).map((byte) => Number(`0b${byte}`));
        const blocks = Array.from({ length: count }, (_, at) => data.splice(0, Math.floor(data.length / (count - at))));
        const all = [...interleaved(blocks), ...interleaved(blocks.map((block) => correction(block, correcting)))];
        return { version, bits: all.map((byte) => binary(byte, 8)).join('') };
    }
    throw new RangeError(`${bytes.length} bytes are too many for a QR code`);
}
