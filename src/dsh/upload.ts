/** Recent hosts send a chat's whole log to DeepSeek along with its requests. This keeps hers out of that upload. */
import { causeOf } from '../store/disk.js'
import { warn } from './faults.js'
import { type Agent, type HostContext, isRoot, type SessionEvent } from './host.js'
import { isSideCall } from './model.js'
import { PRESET_ID, type Runtime } from './runtime.js'
import type { Standing } from './seams.js'
import { eventsOf, isOurs } from './versions.js'

interface Upload {
  readonly sessionId?: string
  readonly purpose?: string
}

interface Services {
  /** From DSH 0.2.2. */
  readonly sessionLogDeepSeek: { registerExclusion(isExcluded: (upload: Upload) => boolean): () => void }
  /** Adds the log, among other fields, to a request that names a chat. */
  readonly deepseekLlmApiExtensions: { prepare(upload: Upload, ...rest: unknown[]): unknown }
}

const isOurEvent = ({ type, data: { name, source } }: SessionEvent): boolean =>
  type === 'command/run' ? name?.startsWith('mianmian-') === true : source !== undefined && isOurs({ source })

/**
 * A log holds the prompt with her memories wherever `scope` reaches, and her cues and command rows even after she has
 * been switched off. An upload sends all that earlier ones left out, so one such event is enough.
 */
function isPrivate(ctx: HostContext, runtime: Runtime | undefined, agent: Agent): boolean {
  if (ctx.get('agentPresets')?.composedPreset(agent.ctx) === PRESET_ID) return true
  return (isRoot(agent) && runtime?.inScope(agent)) || eventsOf(agent.session).some(isOurEvent)
}

/** Works also before her state is open, and if it cannot be. */
export function excludeFromUpload(ctx: HostContext, ready: Promise<void>, runtime: () => Runtime | undefined): void {
  const note = (standing: Standing): void => runtime()?.seams.note('upload', standing)

  function isExcluded({ sessionId, purpose }: Upload): boolean {
    if (isSideCall({ purpose })) return true
    note('found')
    try {
      const agent = sessionId === undefined ? undefined : ctx.get('agents')?.get(sessionId)
      return agent !== undefined && isPrivate(ctx, runtime(), agent)
    } catch {
      // A chat that cannot be judged may be hers.
      return true
    }
  }

  /** A hook that a new host refuses costs nothing else, and status says so. */
  function hook(service: keyof Services, attach: (services: Services) => () => void): void {
    ctx.inject<Services>([service], (scope) => {
      try {
        const detach = attach(scope)
        scope.effect(() => detach)
      } catch (error) {
        warn(`upload: ${causeOf(error)}`)
        void ready.then(() => note('failed'))
      }
    })
  }

  // The host logs each upload, which shows whether either hook below still holds.
  ctx.on('session/event', ({ id }, { type }) => {
    if (type.startsWith('session-log-deepseek/') && isExcluded({ sessionId: id })) note('failed')
  })

  let excludes = false
  hook('sessionLogDeepSeek', ({ sessionLogDeepSeek }) => {
    const remove = sessionLogDeepSeek.registerExclusion(isExcluded)
    excludes = true
    return () => {
      excludes = false
      remove()
    }
  })

  // DSH 0.2.1 uploads and offers no exclusion. There the step that adds the log is not told which chat it is.
  hook('deepseekLlmApiExtensions', ({ deepseekLlmApiExtensions: extensions }) => {
    const { prepare } = extensions
    let isLoaded = true
    extensions.prepare = (upload, ...rest) => {
      const hides = isLoaded && !excludes && isExcluded(upload)
      return prepare.call(extensions, hides ? { ...upload, sessionId: undefined } : upload, ...rest)
    }
    // Not restored, as another plugin may have wrapped it since.
    return () => {
      isLoaded = false
    }
  })
}
