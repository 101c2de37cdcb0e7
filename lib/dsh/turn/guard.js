import { MINUTE, SECOND } from '../../base/time.js';
import { tidyReply } from '../../text/tidy/index.js';
import { renderBubbles } from '../../text/tidy/render.js';
import { addUsage, finishOf, rewritten, STOP, silence, streamOf, textIn, toolCalledBy, usageIn, wasCapped, } from '../chunks.js';
import { hasQueuedHuman, textMessage, } from '../host.js';
import { warn } from '../notices.js';
import { ourMessage } from '../versions.js';
import { heedAlarm, showNotices, showProblems } from './alarm.js';
import { ask } from './attempt.js';
import { withAppWords } from './bridge.js';
import { offlineAnswer } from './offline.js';
import { MOST_SIFTS, sift } from './refusal.js';
import { plainLineOf, saveFailure, saveOutcome, takePlainLine } from './settling.js';
import { causeInWords, causeOfFailure, isPassing } from './trouble.js';
import { CAUSES, NOTHING_TO_SEND, notAnswered } from './words.js';
import { asWork } from './work-stream.js';
/** How long the model may be silent. Each failure doubles it, so that a slow model gets there in the end. */
const PATIENCE = { first: MINUTE, most: 4 * MINUTE };
/** A reminder is promised to the minute, so its plain line goes out after this. */
const REMINDER_PATIENCE = 30 * SECOND;
const BRIDGE_RETRIES = [SECOND / 2, 2 * SECOND, 4 * SECOND];
export async function* guarded(step) {
    const { runtime, chat, reply } = step;
    const { offline } = runtime.home.settings;
    const limits = limitsFor(step);
    if (!runtime.plain && hasQueuedHuman(chat.agent))
        chat.cutReply();
    let { request } = step;
    let sifts = 0;
    for (let askedAgain = false;;) {
        const started = performance.now();
        const chunks = offline && !reply.cut.signal.aborted ? offlineAnswer(runtime, reply) : await insist(step, request, limits);
        if (!chunks) {
            // It stays owed: to the next message, or to the plugin's next load. After a Stop the turn's end decides.
            if (!step.request.signal?.aborted)
                chat.park();
            return yield* silence(step.spent);
        }
        step.spent = addUsage(step.spent, usageIn(chunks));
        const { failure } = finishOf(chunks).reason;
        if (failure) {
            // A reminder does not wait for the search.
            const maySift = !plainLineOf(runtime, reply.owed) && sifts++ < MOST_SIFTS;
            const sifted = maySift && (await sift(runtime, chat, request, failure, reply.cut.signal).catch(warn));
            if (!sifted)
                return yield* await afterFailure(step, failure);
            if (!sifted.isAnswerable && reply.owed)
                return yield* conclude(step, [], await withoutModel(step, reply.owed));
            request = sifted.request;
            continue;
        }
        if (isWork(step, chunks))
            return yield* goOnAsWork(step, chunks);
        const text = textIn(chunks);
        // She has called a tool of her own, and her reply comes in a later step.
        if (chunks.some(toolCalledBy)) {
            heedAlarm(runtime, chat, text);
            return yield* rewritten(chunks, render(unchecked(runtime, text)), step.spent);
        }
        if (!offline)
            runtime.timed(performance.now() - started);
        const verdict = await judge(step, text, offline);
        if (!verdict.retry || askedAgain)
            return yield* conclude(step, chunks, verdict);
        request = askingAgain(chat, request, text, verdict.retry);
        askedAgain = true;
    }
}
/** A failed turn is no use to a bridge, so there we do the trying again that is otherwise the host's. */
async function insist({ runtime, chat }, request, limits) {
    for (const wait of chat.turn.awaited ? BRIDGE_RETRIES : []) {
        const chunks = await ask(runtime.ctx, request, limits);
        const failure = chunks && finishOf(chunks).reason.failure;
        if (!failure || !isPassing(failure))
            return chunks;
        await runtime.pause(wait, request.signal);
    }
    return ask(runtime.ctx, request, limits);
}
function limitsFor({ runtime, reply, request }) {
    const { owed, cut } = reply;
    const failures = runtime.safely(() => owed?.companion.owed().find(({ id }) => id === owed.id)?.failures ?? 0, 0);
    let deadline;
    return {
        silence: Math.min(PATIENCE.most, Math.max(PATIENCE.first * 2 ** failures, 3 * runtime.latency)),
        deadline() {
            // A reminder may also fall due while the model is at another reply.
            if (deadline === undefined && plainLineOf(runtime, owed))
                deadline = Date.now() + REMINDER_PATIENCE;
            return deadline;
        },
        tooLate: runtime.say(CAUSES.timeout),
        signals: [cut.signal, request.signal, runtime.plain ? undefined : runtime.closing],
    };
}
/** The model has reached for a host tool, or thought until it had no room left to answer. */
function isWork({ runtime, chat }, chunks) {
    const tools = chunks.flatMap((chunk) => toolCalledBy(chunk) || []);
    return tools.some((tool) => runtime.isWorkTool(chat.agent, tool)) || (wasCapped(chunks) && !textIn(chunks));
}
/** Our cap must not cut work short, so an answer that met it is asked for again in the host's own way. */
async function* goOnAsWork({ runtime, chat, reply, next, spent }, chunks) {
    const { owed, release } = chat.handOver() ?? reply;
    chat.answer({ cue: reply.cue, kind: 'work', guarded: false });
    const saved = runtime.inOrder(chat, async () => {
        await runtime.home.companion.tool(chat.id);
        await owed?.companion.replied(owed.id, '');
    });
    saved.catch(warn).finally(release);
    const again = wasCapped(chunks);
    for await (const chunk of asWork(runtime, chat, again ? next() : streamOf(chunks))) {
        yield chunk.type === 'usage'
            ? { ...chunk, usage: addUsage(spent, again ? chunk.usage : undefined) ?? chunk.usage }
            : chunk;
    }
}
/** Half a reply is never shown. */
async function afterFailure({ runtime, chat, reply: { owed }, spent }, failure) {
    const say = (text, words = []) => {
        chat.finish();
        return rewritten([], withAppWords(text, [...runtime.announcer.takeForText(chat.agent), ...words]), spent);
    };
    const plainLine = owed && (await runtime.inOrder(chat, () => takePlainLine(runtime, chat, owed)));
    if (plainLine) {
        runtime.said(chat.id, plainLine.split('\n'));
        return say(renderBubbles(plainLine.split('\n')));
    }
    // The host may try the step again, so the reply stays current until the turn ends.
    if (!chat.turn.awaited)
        return silence(spent, { type: 'finish', reason: { kind: 'error', failure } });
    // A bridge would pass on nothing of a failed turn, not even the help line.
    const cause = causeOfFailure(failure);
    if (owed)
        await runtime.inOrder(chat, () => saveFailure(runtime, chat, owed, cause));
    return say('', [owed && !runtime.plain ? runtime.say(notAnswered(causeInWords(cause))) : failure.message]);
}
const render = ({ bubbles, work }) => (work ? bubbles.join('\n\n') : renderBubbles(bubbles));
/** Tidied without her state, or failing that as written. */
const unchecked = (runtime, text) => ({
    bubbles: runtime.safely(() => [...tidyReply(text).bubbles], [text]),
    stale: false,
});
async function judge({ runtime, chat, reply: { owed } }, text, final) {
    const save = async () => 
    // Once a fault has let the words out, there is no asking for others.
    owed?.companion[final || chat.unsaved?.id === owed.id ? 'sendAsIs' : 'replied'](owed.id, text);
    const verdict = owed && (await runtime.inOrder(chat, () => saveOutcome(runtime, chat, { id: owed.id, answered: true, save })));
    if (verdict?.notices)
        showNotices(runtime, chat, verdict.notices);
    else
        heedAlarm(runtime, chat, text);
    return verdict ?? unchecked(runtime, text);
}
/** The provider refuses all that she was to answer. */
async function withoutModel({ runtime, chat }, { companion, id }) {
    const save = () => companion.refused(id);
    const verdict = await runtime.inOrder(chat, () => saveOutcome(runtime, chat, { id, answered: true, save }));
    showNotices(runtime, chat, verdict?.notices);
    return verdict ?? { bubbles: [], stale: false };
}
function conclude({ runtime, chat, spent }, chunks, verdict) {
    if (verdict.stale) {
        chat.park();
        return silence(spent);
    }
    const text = render(verdict);
    chat.finish();
    if (!verdict.work)
        runtime.said(chat.id, verdict.bubbles);
    if (!text)
        void runtime.notify(chat.agent, runtime.say(NOTHING_TO_SEND), { inText: chat.turn.awaited });
    showProblems(runtime, chat);
    const shown = withAppWords(text, runtime.announcer.takeForText(chat.agent));
    if (!shown)
        return silence(spent);
    // The host offers to go on with an answer that met the cap, which is right only for a task.
    return rewritten(chunks, shown, spent, wasCapped(chunks) && !verdict.work ? STOP : finishOf(chunks));
}
/** The rejected words and the reason go to the model once, after an unchanged prefix, and are not logged. */
function askingAgain(chat, request, rejected, note) {
    const { provider, model } = request;
    const attempt = textMessage('assistant', rejected, { kind: 'model', provider, model });
    const added = [...(rejected.trim() ? [attempt] : []), ourMessage(chat.agent, note, 'retry')];
    return { ...request, messages: [...request.messages, ...added] };
}
