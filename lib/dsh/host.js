/** The part of DSH that the plugin touches, as structural types, so that nothing of the host is a dependency. */
import { randomUUID } from 'node:crypto';
/** A subagent's first prompt looks the same, so ask `isRoot` too. */
export const isHuman = (message) => message.source.kind === 'user';
/** Neither a subagent nor a fork for a side question, which is thrown away afterwards. */
export const isRoot = ({ session: { header } }) => header.origin !== 'subagent' && header.origin !== 'side' && !header.delegationDepth;
export const hasQueuedHuman = ({ inbox }) => inbox.nextTurn.some(isHuman) || inbox.nextStep.some(isHuman);
export const textOf = ({ content }) => content.flatMap(({ type, text }) => (type === 'text' ? [text ?? ''] : [])).join('\n');
export function textMessage(role, text, source, id = randomUUID()) {
    return { id, role, content: [{ type: 'text', text }], source };
}
