/** Tells her of the user's messages, once each, and shows the notices that they bring. */
import { LONGEST_MESSAGE, TOO_LONG } from '../../companion/arguments.js';
import { whyOf } from '../../store/disk.js';
import { clip } from '../../text/quote.js';
import { textOf } from '../host.js';
import { warn } from '../notices.js';
import { eventsOf } from '../versions.js';
import { showNotices, showProblems } from './alarm.js';
import { cameByBridge } from './bridge.js';
import { read } from './reading.js';
import { messageUnsaved, OFFLINE } from './words.js';
/** The phone has no attachment to give for a picture, and says so in the message's id. */
const PICTURE_ID = /\.picture$/;
export function hear(runtime, chat, messages) {
    chat.messageCame(messages.some((message) => cameByBridge(runtime, chat.agent, message)));
    const arrivals = messages.map((message) => {
        const [text, options] = [heardOf(message), optionsFor(runtime, chat, message)];
        return { text, options, preview: runtime.safely(() => runtime.home.companion.read(text, options), undefined) };
    });
    // What a coding chat sends its model is the host's affair.
    const tooLong = messages.filter((message, at) => textOf(message).length > LONGEST_MESSAGE && (!arrivals[at]?.preview?.work || runtime.onPreset(chat.agent)));
    const previews = arrivals.map(({ preview }) => preview);
    const midWork = chat.turn.toolsRan;
    // A message that the engine fails on may be a task, whose answer the guard would spoil.
    const work = midWork || previews.some((preview) => preview?.work ?? true);
    const needsNoCue = midWork && !previews.some((preview) => preview?.caring);
    const reply = runtime.inOrder(chat, async () => {
        const { companion } = runtime.home;
        const notices = [];
        try {
            if (tooLong.length > 0) {
                notices.push(runtime.say(TOO_LONG));
                await companion.withhold({ keys: tooLong.map(({ id }) => id) });
            }
            let last;
            for (const { text, options, preview } of arrivals) {
                last = await companion.accept(text, { ...options, byRule: midWork, reading: preview?.reading });
                notices.push(...last.notices);
            }
            return last && (await answerAtOnce(runtime, chat, companion, last, midWork));
        }
        catch (error) {
            // Care must hold even when nothing can be saved.
            notices.push(...previews.flatMap((preview) => preview?.notices ?? []));
            return unaided(runtime, error, work, needsNoCue ? '' : previews.at(-1)?.cue);
        }
        finally {
            showNotices(runtime, chat, [...notices, ...label(runtime, chat)]);
            if (!work)
                showProblems(runtime, chat);
        }
    });
    return { work, needsNoCue, reply };
}
/** Of a message past the limit she hears only the start, as of any long one. */
function heardOf(message) {
    const text = textOf(message);
    return text.length > LONGEST_MESSAGE ? clip(text, LONGEST_MESSAGE / 100) : text;
}
/** The host assembles a step's prompt before she has heard its messages, and a task among them gets no dossier. */
export function sectionsFor(runtime, chat) {
    const { companion } = runtime.home;
    const next = chat.unheard.at(-1);
    return companion.sections(chat.id, next && companion.read(heardOf(next), optionsFor(runtime, chat, next)));
}
/** After a fault of ours the message still goes to the model, with nothing owed for it. */
export function unaided(runtime, error, work, cue = '') {
    runtime.fault = runtime.say(messageUnsaved(whyOf(error)));
    warn(runtime.fault);
    return { cue, kind: work ? 'work' : 'reply', guarded: !work };
}
function optionsFor(runtime, chat, message) {
    const isHostTool = (name = '') => runtime.isWorkTool(chat.agent, name);
    const known = runtime.home.companion.state.chats.some(({ id }) => id === chat.id);
    return {
        chat: chat.id,
        // Only a channel of ours sends one message twice. One that Stop has put back in the queue must be heard anew.
        key: runtime.announcer.attendants.has(chat.id) ? message.id : undefined,
        zone: message.source.clientTimeZone,
        image: message.content.some(({ type }) => type === 'image') || PICTURE_ID.test(message.id),
        oneShot: runtime.headless,
        awaited: chat.turn.awaited || undefined,
        worked: !known && eventsOf(chat.agent.session).some(({ type, data }) => type === 'tool/call' && isHostTool(data.name)),
    };
}
async function answerAtOnce(runtime, chat, companion, { id, work: isTask }, midWork) {
    if (!isTask && !midWork && !runtime.plain)
        return undefined;
    if (!isTask && !midWork)
        await read(runtime, chat);
    const work = isTask || companion.isWork(chat.id);
    // Small talk in the middle of a task gets no cue, whose length limit would cut the task short.
    const aside = midWork && !work && !companion.status().inCare;
    const { cue, kind } = aside ? { cue: '', kind: 'work' } : await companion.compose(id);
    if (!midWork && (!work || runtime.home.settings.offline))
        return { cue, kind, guarded: true, owed: { companion, id } };
    const settling = runtime.inOrder(chat, async () => {
        if (!work)
            await companion.tool(chat.id);
        await companion.replied(id, '');
    });
    settling.catch(warn);
    return { cue, kind: 'work', guarded: false };
}
function label(runtime, chat) {
    const { offline } = runtime.home.settings;
    const due = offline && !chat.labelled;
    chat.labelled = offline;
    return due ? [runtime.say(OFFLINE.label)] : [];
}
