/** What her preset means for a turn: no tools, no coding prompt and no thinking. */
import { type Agent, type CallConfig, onOutermost } from './host.js'
import { effortsOf, NO_THINKING } from './model.js'
import { perChat } from './per-chat.js'
import { registerPresetEntry } from './preset-entry.js'
import { SECTION_PREFIX } from './prompt.js'
import type { Runtime } from './runtime.js'

/** A chat on her preset, and switched on. */
export const isHersAlone = (runtime: Runtime, agent: Agent | undefined): boolean =>
  agent !== undefined && runtime.onPreset(agent) && runtime.isHers(agent)

export function registerPreset(runtime: Runtime): void {
  const { ctx } = runtime
  registerPresetEntry(runtime)

  onOutermost(ctx, 'system-prompt/assemble', async (_, { agent }, next) => {
    const assembly = await next()
    if (!isHersAlone(runtime, agent)) return assembly
    const sections = assembly.sections.filter(({ name }) => name.startsWith(SECTION_PREFIX))
    const tools = assembly.tools?.filter(({ name }) => runtime.ownTools.has(name))
    return { ...assembly, sections, contexts: [], ...(tools && { tools }) }
  })

  // Other plugins add their tools to every chat. The mask spares those of the chat's own layer, which are ours.
  const keep = perChat(runtime)
  ctx.on('agent/inbox/claimed', ({ agent }) => {
    keep(agent, 'mask', isHersAlone(runtime, agent), () => agent.ctx.get('tools')?.restrict?.({ allow: [] }))
  })

  async function canStopThinking(config: CallConfig, signal: AbortSignal): Promise<boolean> {
    if (config.reasoningEffort === NO_THINKING) return false
    const can = (await effortsOf(ctx, config, signal).catch((): string[] => [])).includes(NO_THINKING)
    if (can) runtime.seams.note('effort', 'worked')
    return can
  }

  // A host with `agent.model` fails a turn whose request is changed, so there the choice is made before the step.
  ctx.on('agent/pre-step', async ({ agent, signal }, next) => {
    const choice = isHersAlone(runtime, agent) ? agent.model?.current() : undefined
    if (choice && (await canStopThinking(choice, signal)))
      await agent.model?.select({ provider: choice.provider, model: choice.model, reasoningEffort: NO_THINKING })
    return next()
  })
  onOutermost(ctx, 'agent/request', async ({ agent, signal }, next) => {
    const config = await next()
    if (agent.model || !isHersAlone(runtime, agent)) return config
    return (await canStopThinking(config, signal)) ? { ...config, reasoningEffort: NO_THINKING } : config
  })
}
