/** Her own entry in the preset picker: no tools, no coding prompt and no thinking. */
import { DEFAULT_PERSONA } from '../persona/catalog.js'
import { causeOf } from '../store/disk.js'
import type { Agent, CallConfig, PresetDefinition } from './host.js'
import { warn } from './notices.js'
import { SECTION_PREFIX } from './prompt.js'
import { PRESET_ID, type Runtime } from './runtime.js'
import { offerPreset } from './versions.js'

/** It names only rows of the host's, so that its chats still open after the plugin is removed. */
const PLUGINS: PresetDefinition['plugins'] = [
  {
    id: 'compaction',
    name: 'cordis:group',
    group: true,
    isolate: { compaction: true },
    config: [
      { id: 'compaction-basic', name: '@deepseek-ai/dsh-compaction-basic' },
      { id: 'command-compact', name: '@deepseek-ai/dsh-command-compact' },
    ],
  },
]

const DESCRIPTION = '只聊天：不带工具和编程提示词，不思考，每轮花费最少。'
const NO_THINKING = 'off'

export function registerPreset(runtime: Runtime): void {
  const { ctx } = runtime
  const applies = (agent: Agent | undefined): boolean =>
    runtime.safely(() => agent !== undefined && runtime.onPreset(agent) && runtime.isHers(agent), false)

  ctx.inject(['agentPresets'], async ({ agentPresets }) => {
    try {
      const name = (await runtime.home.personas()).find(({ id }) => id === DEFAULT_PERSONA)?.name ?? PRESET_ID
      await offerPreset(agentPresets, { id: PRESET_ID, name, description: DESCRIPTION, plugins: PLUGINS })
    } catch (error) {
      warn(`没能添加预设：${causeOf(error)}`)
    }
  })

  // Both are outermost, as the host's own listeners have the last word over those inside them.
  ctx.on(
    'system-prompt/assemble',
    async (_, { agent }, next) => {
      const assembly = await next()
      if (!applies(agent)) return assembly
      return {
        ...assembly,
        sections: assembly.sections.filter(({ name }) => name.startsWith(SECTION_PREFIX)),
        contexts: [],
        tools: assembly.tools?.filter(({ name }) => runtime.ownTools.has(name)),
      }
    },
    { prepend: true },
  )

  ctx.on(
    'agent/request',
    async ({ agent, signal }, next) => {
      const config = await next()
      const quiet = applies(agent) && (await canStopThinking(runtime, config, signal))
      return quiet ? { ...config, reasoningEffort: NO_THINKING } : config
    },
    { prepend: true },
  )
}

/** The host fails a turn that asks a model for an effort which it does not list. */
async function canStopThinking({ ctx }: Runtime, config: CallConfig, signal: AbortSignal): Promise<boolean> {
  try {
    const info = await ctx.get('llm')?.resolveModelInfo(config.provider, config.model, signal)
    return info?.reasoning?.efforts.some(({ id }) => id === NO_THINKING) ?? false
  } catch {
    return false
  }
}
