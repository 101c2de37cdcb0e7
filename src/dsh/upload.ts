/** Recent hosts send a chat's whole log to DeepSeek along with its requests. This keeps hers out of that upload. */
import { type Agent, type HostContext, isRoot, type SessionEvent } from './host.js'
import { PRESET_ID, type Runtime } from './runtime.js'
import { noteSeam } from './seams.js'
import { PURPOSE_PREFIX } from './side-model.js'
import { eventsOf, isOurs } from './versions.js'

interface Upload {
  readonly sessionId?: string
  readonly purpose?: string
}

interface Services {
  /** From DSH 0.2.2. */
  readonly sessionLogDeepSeek: { registerExclusion(isExcluded: (upload: Upload) => boolean): () => void }
  /** Adds the log, among other fields, to a request that names a chat. */
  readonly deepseekLlmApiExtensions: { prepare(upload: Upload): unknown }
}

const isOfHers = ({ type, data: { name, source } }: SessionEvent): boolean =>
  type === 'command/run' ? name?.startsWith('mianmian-') === true : source !== undefined && isOurs({ source })

/**
 * A log holds the prompt with her memories wherever `scope` reaches, and her cues and command rows even after she has
 * been switched off. An upload sends all that earlier ones left out, so one such event is enough.
 */
function isPrivate(ctx: HostContext, runtime: Runtime | undefined, agent: Agent): boolean {
  if (ctx.get('agentPresets')?.composedPreset(agent.ctx) === PRESET_ID) return true
  return (isRoot(agent) && runtime?.inScope(agent)) || eventsOf(agent.session).some(isOfHers)
}

/** Works also while her state is not open, when `current` gives nothing. */
export function excludeFromUpload(ctx: HostContext, current: () => Runtime | undefined): void {
  function isExcluded({ sessionId, purpose }: Upload): boolean {
    if (purpose?.startsWith(PURPOSE_PREFIX)) return true
    const runtime = current()
    if (runtime) noteSeam(runtime, 'upload', 'worked')
    try {
      const agent = sessionId === undefined ? undefined : ctx.get('agents')?.get(sessionId)
      return agent !== undefined && isPrivate(ctx, runtime, agent)
    } catch {
      // A chat that cannot be judged may be hers.
      return true
    }
  }

  let excludes = false
  ctx.inject<Services>(['sessionLogDeepSeek'], (scope) =>
    scope.effect(() => {
      const remove = scope.sessionLogDeepSeek.registerExclusion(isExcluded)
      excludes = true
      return () => {
        excludes = false
        remove()
      }
    }),
  )

  // DSH 0.2.1 uploads and offers no exclusion. There the step that adds the log is not told which chat it is.
  ctx.inject<Services>(['deepseekLlmApiExtensions'], (scope) =>
    scope.effect(() => {
      const extensions = scope.deepseekLlmApiExtensions
      const { prepare } = extensions
      let isLoaded = true
      extensions.prepare = (upload) =>
        prepare.call(
          extensions,
          isLoaded && !excludes && isExcluded(upload) ? { ...upload, sessionId: undefined } : upload,
        )
      // Not restored, as another plugin may have wrapped it since.
      return () => {
        isLoaded = false
      }
    }),
  )
}
