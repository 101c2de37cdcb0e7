/**
 * Turn-taking, by parking the turn. The step that carries a personal message only logs it; the turn then waits at its
 * stop boundary, and goes on with her cue when the reply is due. Nothing ever waits with a message still unlogged.
 */
import { SECOND } from '../base/time.js';
import { cueMessage, debtOf, deliver, POLL, timeLeft } from './courier.js';
import { hear, unaided } from './hearing.js';
import { hasQueuedHuman, isHuman, isRoot } from './host.js';
import { warn } from './notices.js';
import { isOurs } from './versions.js';
/** A parked turn shows as running and blocks `/compact`, so a longer wait ends it and is left to the courier. */
const LONGEST_PARK = 25 * SECOND;
/** Work takes its cue in its own step if that is saved in this time. Waiting longer would let Stop lose it. */
const WORK_GRACE = SECOND / 4;
export function registerTurns(runtime) {
    const { ctx } = runtime;
    // Outermost, so that she hears only what other plugins have let in.
    ctx.on('agent/pre-step', async (step, next) => {
        const decision = await next();
        if (decision.kind !== 'enter' || step.signal.aborted)
            return decision;
        try {
            if (!isRoot(step.agent))
                return decision;
            return { ...decision, messages: await enter(runtime, step, decision.messages) };
        }
        catch (error) {
            warn(error);
            runtime.live(step.agent).parked = false;
            return decision;
        }
    }, { prepend: true });
    ctx.on('agent/turn-stopping', async ({ agent, signal }) => {
        const chat = runtime.live(agent);
        if (!chat.parked)
            return;
        try {
            await park(runtime, chat, signal);
        }
        catch (error) {
            const reply = unaided(runtime, error, false);
            // This answer takes the place of the one that is owed.
            runtime.inOrder(chat, () => runtime.home.companion.stop(chat.id)).catch(warn);
            if (!signal.aborted)
                agent.steer(cueMessage(runtime, chat, reply));
        }
    });
}
/** The messages that the step takes. */
async function enter(runtime, { agent, step, messages: claimed }, messages) {
    const chat = runtime.live(agent);
    const humans = messages.filter(isHuman);
    if (step === 1 || humans.length > 0)
        chat.parked = false;
    if (humans.length > 0 && !runtime.plain) {
        chat.settle();
        chat.dropStaleCues();
    }
    const { reply } = chat;
    if (step === 1 && claimed.length > 0 && claimed.every((message) => chat.isStale(message)))
        return [];
    const kept = messages.filter((message) => !chat.isStale(message));
    if (reply && kept.some(isOurs)) {
        reply.awaits = undefined;
        chat.parked = false;
    }
    if (humans.length === 0 || runtime.plain || !runtime.isHers(agent))
        return kept;
    const hearing = hear(runtime, chat, humans);
    const atOnce = hearing.work ? await within(WORK_GRACE, hearing.reply) : undefined;
    if (!atOnce) {
        if (hearing.needsNoCue)
            return kept;
        chat.hearing = hearing.reply;
        chat.parked = true;
        return kept;
    }
    const cue = atOnce.cue ? [cueMessage(runtime, chat, atOnce)] : [];
    chat.begin(atOnce);
    return [...kept, ...cue];
}
function within(ms, promise) {
    return new Promise((resolve, reject) => {
        const timer = setTimeout(resolve, ms, undefined);
        promise.then(resolve, reject).finally(() => clearTimeout(timer));
    });
}
/** Returns with a cue steered in, or with none to let the turn end. */
async function park(runtime, chat, signal) {
    const { agent, hearing } = chat;
    chat.hearing = undefined;
    const atOnce = await hearing;
    if (signal.aborted)
        return;
    if (atOnce)
        return agent.steer(cueMessage(runtime, chat, atOnce));
    const wanted = () => !signal.aborted && !hasQueuedHuman(agent) && runtime.isHers(agent);
    while (wanted() && !chat.reply && !runtime.closing.aborted) {
        const debt = debtOf(runtime, chat);
        const left = debt?.kind === 'reply' ? timeLeft(runtime, chat, debt) : Number.POSITIVE_INFINITY;
        if (left > LONGEST_PARK)
            return;
        if (left <= 0)
            await deliver(runtime, chat, 'steer', wanted);
        if (!chat.reply)
            await runtime.pause(left > 0 ? Math.min(left, POLL) : POLL, signal);
    }
}
