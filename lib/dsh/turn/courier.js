/** Keeps the time between turns: what has fallen due is delivered, and her side calls are started. */
import { SECOND } from '../../base/time.js';
import { warn } from '../notices.js';
import { POLL } from '../runtime.js';
import { deliver, timeLeft } from './delivery.js';
import { keepReading } from './reading.js';
import { plainLineOf, saveLate } from './settling.js';
import { Whereabouts } from './whereabouts.js';
/** A reminder waits this long for a chat that is busy with other work. */
const REMINDER_WAITS = 15 * SECOND;
async function attend(runtime, chat, debt) {
    const { agent } = chat;
    if (chat.unsaved)
        await runtime.inOrder(chat, () => saveLate(runtime, chat));
    if (timeLeft(runtime, chat, debt) > 0)
        return;
    const isFree = () => !runtime.plain && agent.status === 'idle' && runtime.isHers(agent);
    if (isFree()) {
        // Its cue was taken out of the inbox.
        if (chat.phase.name === 'cued' && agent.inbox.nextTurn.length === 0)
            chat.finish();
        return deliver(runtime, chat, 'followup', isFree);
    }
    const isBlocked = () => chat.phase.name !== 'parked' && !chat.reply?.guarded;
    const isLate = runtime.plain || Date.now() - debt.dueAt >= REMINDER_WAITS;
    if (isLate && isBlocked() && plainLineOf(runtime, { companion: runtime.home.companion, id: debt.id })) {
        await deliver(runtime, chat, 'notice', isBlocked);
    }
}
/** A fault in one chat holds up no other: the first is thrown at the end. */
async function poll(runtime, whereabouts) {
    const { home } = runtime;
    runtime.announcer.flushWhere(({ status }) => status !== 'running');
    await home.refresh();
    if (runtime.headless || runtime.closing.aborted)
        return;
    let fault;
    const note = (error) => {
        fault ??= error;
    };
    // Not tracked: it may take minutes, and closing her ends it.
    home.companion.reflectIfDue().catch(warn);
    if (!runtime.plain)
        await home.companion.reachOut().catch(note);
    const unread = home.companion.unread().flatMap(({ chat, at }) => (at <= Date.now() ? chat : []));
    for (const agent of unread.map((chat) => runtime.agentOf(chat)))
        if (agent)
            keepReading(runtime, runtime.live(agent));
    const debts = home.companion.owed();
    whereabouts.keepOnly(debts);
    for (const debt of debts) {
        const agent = whereabouts.agentFor(debt, unread.includes(debt.chat));
        if (agent)
            await attend(runtime, runtime.live(agent), debt).catch(note);
    }
    if (fault)
        throw fault;
}
export function registerCourier(runtime) {
    const whereabouts = new Whereabouts(runtime);
    runtime.ctx.on('agent/created', () => runtime.recheck());
    runtime.repeat(POLL, () => poll(runtime, whereabouts));
}
