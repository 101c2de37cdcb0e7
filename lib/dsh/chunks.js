export const STOP = { type: 'finish', reason: { kind: 'stop' } };
const CAPPED = { type: 'finish', reason: { kind: 'max-tokens' } };
/** An answer with nothing in it, which the host neither shows nor sends to the model later. */
export const silence = (usage, finish = STOP) => usage ? [{ type: 'usage', usage }, finish] : [finish];
export const failing = (failure) => [{ type: 'finish', reason: { kind: 'error', failure } }];
export const textBlock = (text, index) => [
    { type: 'block-start', index, blockType: 'text' },
    { type: 'text-delta', index, text },
    { type: 'block-end', index, block: { type: 'text', text } },
];
export const saying = (text) => [...textBlock(text, 0), STOP];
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
export function rewritten(chunks, text, usage, finish = finishOf(chunks)) {
    const texts = chunks.flatMap((chunk) => chunk.type === 'block-start' && chunk.blockType === 'text' ? [chunk.index] : []);
    // A second attempt may have no text, and then the first one's words stand.
    const index = texts[0] ?? chunks.length;
    const block = text ? textBlock(text, index) : [];
    const body = chunks.flatMap((chunk) => {
        if (!('index' in chunk))
            return [];
        if (!texts.includes(chunk.index))
            return [chunk];
        return chunk.type === 'block-start' && chunk.index === index ? block : [];
    });
    return [...body, ...(texts.length > 0 ? [] : block), ...silence(usage, finish)];
}
export const wasCapped = (chunks) => finishOf(chunks).reason.kind === CAPPED.reason.kind;
/** Ends an answer where it stands, as the provider does at its cap. */
export function cutShort(chunks) {
    const open = new Map();
    for (const chunk of chunks) {
        if (chunk.type === 'block-start')
            open.set(chunk.index, { type: chunk.blockType, text: '' });
        else if (chunk.type === 'block-end')
            open.delete(chunk.index);
        else if ('text' in chunk) {
            const block = open.get(chunk.index);
            if (block)
                block.text += chunk.text;
        }
    }
    return [...chunks, ...[...open].map(([index, block]) => ({ type: 'block-end', index, block })), CAPPED];
}
