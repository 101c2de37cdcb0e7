/** Decides what becomes of each model request: muted, guarded, answered offline, or left alone. */
import { silence } from './chunks.js';
import { guarded, retries } from './guard.js';
import { warn } from './notices.js';
import { offlineAside } from './offline.js';
import { carries } from './versions.js';
/** The persona section is known by this many of its last characters, which neither a name nor an edit changes. */
const RECOGNISED_BY = 40;
export function registerStream(runtime) {
    runtime.ctx.on('llm/stream', (request, next) => runtime.safely(() => route(runtime, request, next), undefined) ?? next());
}
function route(runtime, request, next) {
    if (retries.has(request))
        return undefined;
    const agent = request.sessionId === undefined ? undefined : runtime.agentOf(request.sessionId);
    const chat = agent && !request.purpose ? runtime.live(agent) : undefined;
    if (chat?.parked)
        return muted(runtime, chat, request);
    if (chat?.reply?.guarded && !chat.reply.awaits)
        return guarded(runtime, chat, chat.reply, request, next);
    const { offline, scope } = runtime.home.settings;
    return offline && (agent ? runtime.inScope(agent) : scope === 'all') ? offlineAside(runtime, request) : undefined;
}
async function* muted(runtime, chat, request) {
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
    yield* silence();
}
