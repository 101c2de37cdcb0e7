/** Recent hosts send a chat's whole log to DeepSeek along with its requests. This keeps hers out of that upload. */
import { causeOf } from '../store/disk.js';
import { isRoot } from './host.js';
import { warn } from './notices.js';
import { PRESET_ID } from './runtime.js';
import { PURPOSE_PREFIX } from './side-model.js';
import { eventsOf, isOurs } from './versions.js';
const isOfHers = ({ type, data: { name, source } }) => type === 'command/run' ? name?.startsWith('mianmian-') === true : source !== undefined && isOurs({ source });
/**
 * A log holds the prompt with her memories wherever `scope` reaches, and her cues and command rows even after she has
 * been switched off. An upload sends all that earlier ones left out, so one such event is enough.
 */
function isPrivate(ctx, runtime, agent) {
    if (ctx.get('agentPresets')?.composedPreset(agent.ctx) === PRESET_ID)
        return true;
    return (isRoot(agent) && runtime?.inScope(agent)) || eventsOf(agent.session).some(isOfHers);
}
/** Works also before her state is open, and if it cannot be. */
export function excludeFromUpload(ctx, opened) {
    let runtime;
    void opened.then((given) => {
        runtime = given;
    });
    const note = (standing) => runtime?.seams.note('upload', standing);
    function isExcluded({ sessionId, purpose }) {
        if (purpose?.startsWith(PURPOSE_PREFIX))
            return true;
        note('found');
        try {
            const agent = sessionId === undefined ? undefined : ctx.get('agents')?.get(sessionId);
            return agent !== undefined && isPrivate(ctx, runtime, agent);
        }
        catch {
            // A chat that cannot be judged may be hers.
            return true;
        }
    }
    /** A hook that a new host refuses costs nothing else, and status says so. */
    function hook(service, attach) {
        ctx.inject([service], (scope) => {
            try {
                const detach = attach(scope);
                scope.effect(() => detach);
            }
            catch (error) {
                warn(`upload: ${causeOf(error)}`);
                void opened.then(() => note('failed'));
            }
        });
    }
    // The host logs each upload, which shows whether either hook below still holds.
    ctx.on('session/event', ({ id }, { type }) => {
        if (type.startsWith('session-log-deepseek/') && isExcluded({ sessionId: id }))
            note('failed');
    });
    let excludes = false;
    hook('sessionLogDeepSeek', ({ sessionLogDeepSeek }) => {
        const remove = sessionLogDeepSeek.registerExclusion(isExcluded);
        excludes = true;
        return () => {
            excludes = false;
            remove();
        };
    });
    // DSH 0.2.1 uploads and offers no exclusion. There the step that adds the log is not told which chat it is.
    hook('deepseekLlmApiExtensions', ({ deepseekLlmApiExtensions: extensions }) => {
        const { prepare } = extensions;
        let isLoaded = true;
        extensions.prepare = (upload, ...rest) => {
            const hides = isLoaded && !excludes && isExcluded(upload);
            return prepare.call(extensions, hides ? { ...upload, sessionId: undefined } : upload, ...rest);
        };
        // Not restored, as another plugin may have wrapped it since.
        return () => {
            isLoaded = false;
        };
    });
}
