/** Work streams as the model writes it. Only her notes are taken out, and only notices that need a way are put in. */
import { noteFilter, withoutNotes } from '../../text/tidy/notes.js';
import { textBlock, toolCalledBy } from '../chunks.js';
import { heedAlarm } from './alarm.js';
import { withAppWords } from './bridge.js';
const delta = (index, text) => (text ? [{ type: 'text-delta', index, text }] : []);
export async function* asWork(runtime, chat, stream) {
    const filters = new Map();
    /** Kept back, as notices go into the last text of an answer that calls no tool. */
    let ended;
    let tail = [];
    let callsTool = false;
    let blocks = 0;
    function* release(notices = []) {
        if (ended) {
            const { index, block } = ended;
            const text = withAppWords(block.text ?? '', notices);
            yield* delta(index, text.slice(block.text?.length));
            yield { ...ended, block: { ...block, text } };
        }
        else if (notices.length > 0)
            yield* textBlock(withAppWords('', notices), blocks);
        yield* tail;
        ended = undefined;
        tail = [];
    }
    for await (const chunk of stream) {
        if ('index' in chunk)
            blocks = Math.max(blocks, chunk.index + 1);
        callsTool ||= toolCalledBy(chunk) !== undefined;
        if (chunk.type === 'usage')
            tail.push(chunk);
        else
            yield* release(chunk.type === 'finish' && !callsTool && !chunk.reason.failure ? await notices() : []);
        if (chunk.type === 'text-delta') {
            const filter = filters.get(chunk.index) ?? noteFilter();
            filters.set(chunk.index, filter);
            const passed = runtime.safely(() => filter.push(chunk.text), chunk.text);
            yield* delta(chunk.index, passed);
        }
        else if (chunk.type === 'block-end' && chunk.block.type === 'text') {
            const { text = '' } = chunk.block;
            const heldBack = runtime.safely(() => filters.get(chunk.index)?.end() ?? '', '');
            yield* delta(chunk.index, heldBack);
            heedAlarm(runtime, chat, text);
            ended = { ...chunk, block: { ...chunk.block, text: runtime.safely(() => withoutNotes(text), text) } };
        }
        else if (chunk.type !== 'usage')
            yield chunk;
    }
    yield* release();
    /** A bridge's message may still be on its way to the disk, and its notices come only after that. */
    async function notices() {
        if (chat.turn.awaited)
            await runtime.inOrder(chat, async () => { });
        return runtime.announcer.takeForText(chat.agent);
    }
}
