/** With `delivery: plain` the prompt is the cue's only way in, so a message is heard before the prompt is final. */
import { isCommandText } from './commands/spelling.js';
import { textOf } from './host.js';
import { hear } from './turn/hearing.js';
/** Says whether there was anything new to hear, and so a new `plainCue`. */
export async function hearPlainly(runtime, agent) {
    if (!runtime.plain || !runtime.safely(() => runtime.isHers(agent), false))
        return false;
    const chat = runtime.live(agent);
    const messages = chat.takeUnheard().filter((message) => !isCommandText(textOf(message)));
    if (messages.length === 0)
        return false;
    const reply = await hear(runtime, chat, messages).reply;
    chat.plainCue = reply?.cue ?? '';
    if (reply)
        chat.answer(reply);
    return true;
}
