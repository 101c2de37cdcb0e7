const STOP = { type: 'finish', reason: { kind: 'stop' } };
/** An answer with nothing in it, which the host neither shows nor sends to the model later. */
export const silence = (usage, finish = STOP) => usage ? [{ type: 'usage', usage }, finish] : [finish];
export const saying = (text) => [
    { type: 'block-start', index: 0, blockType: 'text' },
    { type: 'text-delta', index: 0, text },
    { type: 'block-end', index: 0, block: { type: 'text', text } },
    STOP,
];
export async function* streamOf(chunks) {
    yield* chunks;
}
export const finishOf = (chunks) => chunks.find((chunk) => chunk.type === 'finish') ?? STOP;
/** The text blocks of a whole answer, a line apart. */
export const textIn = (chunks) => chunks
    .flatMap((chunk) => (chunk.type === 'block-end' && chunk.block.type === 'text' ? [chunk.block.text ?? ''] : []))
    .join('\n');
export function toolCalledBy(chunk) {
    if (chunk.type === 'tool-call-delta')
        return chunk.name;
    return chunk.type === 'block-end' && chunk.block.type === 'tool-call' ? chunk.block.name : undefined;
}
export function addUsage(a, b) {
    if (!a || !b)
        return a ?? b;
    return Object.fromEntries(Object.keys({ ...a, ...b }).map((key) => [key, (a[key] ?? 0) + (b[key] ?? 0)]));
}
export const usageIn = (chunks) => chunks.findLast((chunk) => chunk.type === 'usage')?.usage;
/** The same answer with `text` for all of its text. Reasoning and tool calls stay as they are. */
export function rewritten(chunks, text, usage) {
    const texts = chunks.flatMap((chunk) => chunk.type === 'block-start' && chunk.blockType === 'text' ? [chunk.index] : []);
    // A second attempt may have no text, and then the first one's words stand.
    const index = texts[0] ?? chunks.length;
    const block = text ? saying(text).flatMap((chunk) => ('index' in chunk ? [{ ...chunk, index }] : [])) : [];
    const body = chunks.flatMap((chunk) => {
        if (!('index' in chunk))
            return [];
        if (!texts.includes(chunk.index))
            return [chunk];
        return chunk.type === 'block-start' && chunk.index === index ? block : [];
    });
    return [...body, ...(texts.length > 0 ? [] : block), ...silence(usage, finishOf(chunks))];
}
/** Takes in an answer without showing any of it: to its end, until `enough`, or until it is cut. */
export async function hold(stream, cut, enough) {
    const iterator = stream[Symbol.asyncIterator]();
    const chunks = [];
    let interrupt = () => { };
    const onCut = () => interrupt();
    cut.addEventListener('abort', onCut);
    try {
        while (!cut.aborted) {
            const next = await new Promise((resolve, reject) => {
                interrupt = () => resolve(undefined);
                iterator.next().then(resolve, reject);
            });
            if (!next)
                break;
            if (next.done)
                return { kind: 'whole', chunks };
            chunks.push(next.value);
            if (enough(next.value))
                return { kind: 'begun', chunks, rest: { [Symbol.asyncIterator]: () => iterator } };
        }
        // Not awaited: it settles only when the model next speaks.
        iterator.return?.().catch(() => { });
        return { kind: 'cut' };
    }
    finally {
        cut.removeEventListener('abort', onCut);
    }
}
