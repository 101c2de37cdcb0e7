/** The notices of care, and the model's `<note>danger</note>` where the engine does not settle the reply. */
import { helpLine, raiseAlarm, soundsAlarm } from '../../engine/index.js';
import { warn } from '../notices.js';
import { mayBeBridged } from './bridge.js';
/** What the engine has for the user must reach them on every route. */
export function showNotices(runtime, chat, notices = []) {
    for (const text of new Set(notices)) {
        const isHelp = runtime.safely(() => text === helpLine(runtime.home.companion.scene()), true);
        void runtime.notify(chat.agent, text, { inText: mayBeBridged(runtime, chat), when: isHelp ? 'soon' : 'after' });
    }
}
/** For work, and after a fault. Never throws. The help line does not wait for her state to be saved. */
export function heedAlarm(runtime, chat, text) {
    runtime.safely(() => {
        if (!soundsAlarm(text))
            return;
        const { companion } = runtime.home;
        showNotices(runtime, chat, raiseAlarm(companion.state, companion.scene()).result);
        runtime.inOrder(chat, () => companion.change(raiseAlarm)).catch(warn);
    }, undefined);
}
/** That something is not being saved is told at once, or her 记住了 would be a false promise. */
export function showProblems(runtime, chat) {
    for (const text of runtime.safely(() => runtime.untoldProblems(), []))
        void runtime.notify(chat.agent, text);
}
