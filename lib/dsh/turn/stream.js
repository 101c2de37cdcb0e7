/** Decides what becomes of each model request: muted, guarded, streamed as work, answered offline, or left alone. */
import { splitRendered } from '../../text/tidy/render.js';
import { isOwnRequest } from '../asking.js';
import { saying, silence, streamOf } from '../chunks.js';
import { warn } from '../notices.js';
import { isSideCall } from '../side-model.js';
import { carries } from '../versions.js';
import { withAppWords } from './bridge.js';
import { guarded } from './guard.js';
import { offlineAside } from './offline.js';
import { workAnswer } from './work-answer.js';
import { asWork } from './work-stream.js';
/** The persona section is known by this many of its last characters, which neither a name nor an edit changes. */
const RECOGNISED_BY = 40;
export function registerStream(runtime) {
    runtime.ctx.on('llm/stream', (request, next) => route(runtime, request, next));
}
function route(runtime, request, next) {
    const { offline, scope } = runtime.home.settings;
    if (isOwnRequest(request))
        return offline && isSideCall(request) ? streamOf(offlineAside(runtime, request)) : next();
    const agent = request.sessionId === undefined ? undefined : runtime.agentOf(request.sessionId);
    const chat = agent && !request.purpose ? runtime.live(agent) : undefined;
    const phase = chat?.phase;
    if (chat && phase?.name === 'parked')
        return muted(runtime, chat, request, phase.words);
    if (chat && phase?.name === 'answering' && phase.reply.written)
        return restored(runtime, chat, phase.reply.written);
    if (chat && phase?.name === 'answering' && phase.reply.guarded) {
        return guarded({ runtime, chat, reply: phase.reply, request, next });
    }
    if (offline && (agent ? runtime.inScope(agent) : scope === 'all'))
        return streamOf(offlineAside(runtime, request));
    return chat && runtime.isHers(agent) ? asWork(runtime, chat, workAnswer(runtime, chat, request, next())) : next();
}
function restored(runtime, chat, written) {
    chat.finish();
    runtime.said(chat.id, splitRendered(written));
    return streamOf(saying(written));
}
async function* muted(runtime, chat, request, words) {
    try {
        // The host saves its log on the way to the model, which this step never takes.
        await runtime.ctx.get('sessions')?.flush(chat.agent.session);
        // A preset with a `complete` section, such as `minimal`, drops ours. A cue alone would mean nothing there.
        const { persona, standing } = runtime.home.companion.sections();
        chat.introduction = carries(request, persona.slice(-RECOGNISED_BY)) ? undefined : `${persona}\n\n${standing}`;
    }
    catch (error) {
        warn(error);
    }
    yield* words ? saying(withAppWords('', [words])) : silence();
}
