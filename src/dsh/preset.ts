/** What her preset means for a turn: no tools, no coding prompt and no thinking. */

import type { Agent, CallConfig } from './host.js'
import { perChat } from './per-chat.js'
import { isPhoneChat } from './phone-chat-id.js'
import { registerPresetEntry } from './preset-entry.js'
import { SECTION_PREFIX } from './prompt.js'
import type { Runtime } from './runtime.js'
import { NO_THINKING } from './side-model.js'

/** A chat on her preset, and switched on. */
export const isHersAlone = (runtime: Runtime, agent: Agent | undefined): boolean =>
  agent !== undefined && runtime.onPreset(agent) && runtime.isHers(agent)

export function registerPreset(runtime: Runtime): void {
  registerPresetEntry(runtime)
  dropCodingPrompt(runtime)
  dropTools(runtime)
  dropThinking(runtime)
}

/** Outermost, as the host's own listeners have the last word over those inside them. */
function dropCodingPrompt(runtime: Runtime): void {
  runtime.ctx.on(
    'system-prompt/assemble',
    async (_, { agent }, next) => {
      const assembly = await next()
      if (!isHersAlone(runtime, agent)) return assembly
      const sections = assembly.sections.filter(({ name }) => name.startsWith(SECTION_PREFIX))
      const tools = assembly.tools?.filter(({ name }) => runtime.ownTools.has(name))
      return { ...assembly, sections, contexts: [], ...(tools && { tools }) }
    },
    { prepend: true },
  )
}

/** Her preset brings no tools, but other plugins add theirs to every chat. The mask spares the chat's own, which are ours. */
function dropTools(runtime: Runtime): void {
  const keep = perChat(runtime)
  runtime.ctx.on('agent/inbox/claimed', ({ agent }) => {
    const bare = isHersAlone(runtime, agent) || isPhoneChat(agent.session.id)
    keep(agent, 'mask', bare, () => agent.ctx.get('tools')?.restrict?.({ allow: [] }))
  })
}

/** A host with `agent.model` fails a turn whose request is changed. A choice made there holds from the next step. */
function dropThinking(runtime: Runtime): void {
  const { ctx } = runtime
  ctx.on('agent/pre-step', async ({ agent, signal }, next) => {
    const choice = isHersAlone(runtime, agent) ? agent.model?.current() : undefined
    if (choice && (await thinksNeedlessly(runtime, choice, signal))) {
      await agent.model?.select({ provider: choice.provider, model: choice.model, reasoningEffort: NO_THINKING })
    }
    return next()
  })
  ctx.on(
    'agent/request',
    async ({ agent, signal }, next) => {
      const config = await next()
      if (agent.model || !isHersAlone(runtime, agent)) return config
      return (await thinksNeedlessly(runtime, config, signal)) ? { ...config, reasoningEffort: NO_THINKING } : config
    },
    { prepend: true },
  )
}

/** The host fails a turn that asks a model for an effort which it does not list. */
async function thinksNeedlessly(runtime: Runtime, config: CallConfig, signal: AbortSignal): Promise<boolean> {
  if (config.reasoningEffort === NO_THINKING) return false
  const llm = runtime.ctx.get('llm')
  const info = await llm?.resolveModelInfo(config.provider, config.model, signal).catch(() => undefined)
  const can = info?.reasoning?.efforts.some(({ id }) => id === NO_THINKING) ?? false
  if (can) runtime.seams.note('effort', 'worked')
  return can
}
