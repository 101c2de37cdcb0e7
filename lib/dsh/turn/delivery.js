/** Sends the cue of what a chat is owed, once it is due: into the turn that is parked for it, or as a turn of its own. */
import { clockText, SECOND } from '../../base/time.js';
import { warn } from '../notices.js';
import { ourMessage } from '../versions.js';
import { unaided } from './hearing.js';
import { takeLease } from './lease.js';
import { keepReading } from './reading.js';
import { remindByNotice, saveFailure } from './settling.js';
import { NO_CUE } from './words.js';
/** However slow the model is, the next line of a burst gets this long to arrive before it is called. */
const BURST_WINDOW = 2 * SECOND;
export const debtOf = (runtime, chat) => runtime.home.companion.owed().find((debt) => debt.chat === chat.id && debt.id !== chat.unsaved?.id);
/** The milliseconds until the model is called. That is early by its own time, unless she is away or asleep. */
export function timeLeft(runtime, chat, { kind, held, dueAt, failures }) {
    const spare = kind === 'reply' && !held && !failures ? Math.max(0, dueAt - chat.heardAt - BURST_WINDOW) : 0;
    return dueAt - Math.min(runtime.latency, spare) - Date.now();
}
/** The message that starts a reply. It takes her introduction along, if the chat needs one. */
export function cueMessage(runtime, chat, { cue, kind }) {
    const { companion } = runtime.home;
    const time = runtime.safely(() => [clockText(companion.scene().minute)], []);
    const text = [chat.introduction, cue || NO_CUE[companion.persona.language]].filter(Boolean).join('\n\n');
    chat.introduction = undefined;
    return ourMessage(chat.agent, text, [companion.persona.name, ...time].join(' · '), kind);
}
export function sendCue(runtime, chat, reply, send) {
    chat.sendCue(reply, cueMessage(runtime, chat, reply), send);
}
/**
 * Composes and sends the chat's debt if it is due. `wanted` is asked again after every wait. As a `notice`, only a
 * reminder is sent, in plain words and with no model.
 */
export function deliver(runtime, chat, send, wanted) {
    const isWanted = () => wanted() && !runtime.closing.aborted && (send === 'notice' || !chat.reply);
    const due = () => {
        const debt = isWanted() ? debtOf(runtime, chat) : undefined;
        return debt && timeLeft(runtime, chat, debt) <= 0 ? debt : undefined;
    };
    return runtime.inOrder(chat, async () => {
        const { companion, stateDir } = runtime.home;
        const debt = due();
        // Her cue must say what became of the lines that she answers.
        if (debt?.kind === 'reply' && send !== 'notice' && keepReading(runtime, chat))
            return;
        const giveUp = debt && (await takeLease(stateDir, chat.id));
        if (!giveUp)
            return;
        const release = () => runtime.track(giveUp());
        const owed = { companion, id: debt.id };
        let reply;
        try {
            // The process that held the lease may have answered, or failed and put the reply off.
            await companion.refresh();
            if (due()?.id !== debt.id)
                return;
            if (send === 'notice')
                return void (await remindByNotice(runtime, chat, owed));
            const { cue, kind, work, stale } = await companion.compose(debt.id);
            if (!stale && isWanted())
                reply = { cue, kind, guarded: !work, owed, release };
            // The chat will never have this cue, nor any briefing in it.
            else if (!stale)
                await companion.compacted(chat.id);
        }
        catch (error) {
            const fallback = unaided(runtime, error, false);
            if (debt.kind === 'reply')
                reply = isWanted() ? { ...fallback, owed, release } : undefined;
            else if (!(await remindByNotice(runtime, chat, owed)))
                await saveFailure(runtime, chat, owed, 'unsaved');
        }
        finally {
            if (!reply)
                release();
        }
        try {
            if (reply && send !== 'notice')
                sendCue(runtime, chat, reply, send);
        }
        catch (error) {
            // Later hosts refuse a message for an agent that is being disposed of. The debt waits for the next one.
            warn(error);
        }
    });
}
