/** With `offline` on, every request that would go to a model is answered here instead. */
import { saying, silence, streamOf } from './chunks.js';
/** Her continuity comes from her state, so a summary need not carry any. */
const SUMMARY = '（离线模式：更早的聊天没有摘要。）';
const refusal = () => {
    const message = '离线模式没有模型可用，只能闲聊。设置 DEEPSEEK_API_KEY 并关掉 offline 后再试。';
    return streamOf(silence(undefined, { type: 'finish', reason: { kind: 'error', failure: { code: 'OFFLINE', message } } }));
};
export const offlineAnswer = ({ owed }) => owed ? streamOf(saying(owed.companion.speak(owed.id))) : refusal();
/** For a request that is not her reply. */
export function offlineAside(runtime, { purpose }) {
    if (purpose === 'compaction')
        return streamOf(saying(SUMMARY));
    return purpose === 'session-title' ? streamOf(saying(`和${runtime.home.companion.persona.name}聊天`)) : refusal();
}
