import { warn } from '../notices.js';
import { putBack } from './inbox.js';
import { remindByNotice, saveFailure, saveSaid, saveWorkFailure } from './settling.js';
import { causeOfFailure } from './trouble.js';
const WATCHED = new Set(['user/message', 'turn/end', 'compaction/end']);
export function registerOutcomes(runtime) {
    const { ctx } = runtime;
    ctx.on('session/event', (session, { type, data }) => {
        const agent = WATCHED.has(type) ? runtime.agentOf(session.id) : undefined;
        if (!agent)
            return;
        const chat = runtime.live(agent);
        if (type === 'user/message')
            chat.keepClaims(({ id }) => id !== data.id);
        else if (type === 'turn/end')
            turnEnded(runtime, chat, data.reason);
        else if (data.error === undefined)
            tell(runtime, chat, (her) => her.compacted(chat.id));
    });
    ctx.on('agent/status', ({ agent, status }) => {
        if (status !== 'idle')
            return;
        const chat = runtime.live(agent);
        const { signal } = chat.turn;
        // The host logs no end for a turn that is stopped before the model's first byte.
        if (signal)
            turnEnded(runtime, chat, { kind: signal.aborted ? 'aborted' : 'error', reason: signal.reason });
        runtime.announcer.flush(agent);
    });
    ctx.on('tools/result', ({ agent, name, parent }, result) => {
        if (!agent || parent !== undefined || !runtime.isWorkTool(agent, name) || !runtime.isHers(agent))
            return;
        const chat = runtime.live(agent);
        chat.toolRan();
        tell(runtime, chat, (her) => her.tool(chat.id, !result.isError));
    });
}
/** In the background: the host does not wait for her state to be saved. */
function tell(runtime, chat, change) {
    return runtime.inOrder(chat, () => change(runtime.home.companion)).catch(warn);
}
function turnEnded(runtime, chat, ending) {
    const unlogged = chat.turnEnded();
    // The cue is queued behind the turn that has just ended.
    if (chat.phase.name === 'cued' && ending?.kind === 'completed')
        return;
    const { owed, guarded, release } = chat.handOver() ?? {};
    // A shutdown aborts the turn too, and what she owes must outlive that.
    const aborted = ending?.kind === 'aborted';
    const stopped = aborted && ending.reason?.kind === 'user' && runtime.isHers(chat.agent);
    if (stopped && !runtime.home.companion.isWork(chat.id))
        requeue(runtime, chat, unlogged);
    if (ending?.kind === 'error' && !owed && runtime.isHers(chat.agent))
        void tell(runtime, chat, () => saveWorkFailure(runtime, chat, causeOfFailure(ending.error)));
    if (!stopped && (aborted || !owed)) {
        release?.();
        return;
    }
    void tell(runtime, chat, async (her) => {
        if (stopped || !owed)
            await her.stop(chat.id);
        else if (!guarded && ending?.kind !== 'error')
            await saveSaid(runtime, chat, owed, '');
        // Whatever else has ended the turn without her reply is a failure: sending it again at once could go on for ever.
        else if (!(await remindByNotice(runtime, chat, owed)))
            await saveFailure(runtime, chat, owed, causeOfFailure(ending?.error));
    }).then(release);
}
/**
 * The host drops a message when Stop lands between taking it from the inbox and logging it. It goes back to the queue,
 * where Stop leaves the others, but not from inside the log's own event.
 */
function requeue(runtime, { agent }, messages) {
    for (const message of messages.toReversed()) {
        queueMicrotask(() => runtime.safely(() => putBack(agent, message), undefined));
    }
}
