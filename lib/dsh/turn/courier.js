/** Keeps the time between turns: what has fallen due is delivered, and her side calls are started. */
import { SECOND } from '../../base/time.js';
import { causeOf } from '../../store/disk.js';
import { warn } from '../notices.js';
import { POLL } from '../runtime.js';
import { showNotices } from './alarm.js';
import { deliver, timeLeft } from './delivery.js';
import { plainLineOf, saveLate } from './settling.js';
import { Whereabouts } from './whereabouts.js';
/** A reminder waits this long for a chat that is busy with other work. */
const REMINDER_WAITS = 15 * SECOND;
/** For each chat, the debt whose glance is under way. */
const glancing = new WeakMap();
/** Outside the chat's line of changes, so that the next message is saved without waiting for the model. */
async function glance(runtime, chat, { id, glanceAt }) {
    if (glanceAt === undefined || glanceAt > Date.now() || glancing.get(chat) === id)
        return;
    glancing.set(chat, id);
    try {
        const glanced = await runtime.home.companion.glance(id);
        showNotices(runtime, chat, glanced?.notices);
        if (glanced)
            runtime.recheck();
    }
    finally {
        if (glancing.get(chat) === id)
            glancing.delete(chat);
    }
}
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
/** Gives what went wrong. A fault in one chat holds up no other. */
async function poll(runtime, whereabouts) {
    const { home } = runtime;
    runtime.announcer.flushWhere(({ status }) => status !== 'running');
    await home.refresh();
    if (runtime.headless || runtime.closing.aborted)
        return undefined;
    let fault;
    const note = (error) => {
        fault ??= error;
    };
    // Not tracked: it may take minutes, and closing her ends it.
    home.companion.reflectIfDue().catch(warn);
    if (!runtime.plain)
        await home.companion.reachOut().catch(note);
    const debts = home.companion.owed();
    whereabouts.keepOnly(debts);
    for (const debt of debts) {
        const agent = whereabouts.agentFor(debt);
        if (!agent)
            continue;
        const chat = runtime.live(agent);
        glance(runtime, chat, debt).catch(warn);
        await attend(runtime, chat, debt).catch(note);
    }
    return fault;
}
export function registerCourier(runtime) {
    const whereabouts = new Whereabouts(runtime);
    runtime.ctx.on('agent/created', () => runtime.recheck());
    const run = async () => {
        let lastFault;
        for (await runtime.pause(POLL); !runtime.closing.aborted; await runtime.pause(POLL)) {
            const error = await poll(runtime, whereabouts).catch((thrown) => thrown);
            const fault = error === undefined ? undefined : causeOf(error);
            if (fault && fault !== lastFault)
                warn(fault);
            lastFault = fault;
        }
    };
    runtime.track(run());
}
