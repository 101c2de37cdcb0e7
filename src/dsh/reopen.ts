/** Gives a chat a live agent, as opening it in the page would. After a restart none has one. */
import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { SECOND } from '../base/time.js'
import { safely, warn } from './faults.js'
import type { Agent, CallConfig, HostContext, SessionEvent } from './host.js'
import { PRESET_ID, type Runtime } from './runtime.js'
import type { Seam } from './seams.js'

const PRESET_TRIES = 10

interface AgentSetup {
  readonly agentOptions?: CallConfig
  setup(scope: HostContext): Promise<void>
}

interface Stored {
  readonly session: { readonly agentPreset?: string }
  readonly events: readonly (SessionEvent & {
    readonly data: { readonly agentPreset?: string; readonly header?: { readonly config: CallConfig } }
  })[]
}

/** The parts of the host's services that only this file uses. */
interface Services {
  agents: {
    resume(options: AgentSetup & { resumeSessionId: string }): Promise<{ agent: Agent }>
    create(options: AgentSetup & { sessionId: string; meta: object }): Promise<{ agent: Agent }>
  }
  agentPresets: {
    resolve(id?: string): Promise<{ id: string }>
    mount(scope: HostContext, id: string): Promise<unknown>
  }
  loader: { await(): Promise<unknown> }
  sessionQuery: { readSession(id: string): Promise<Stored> }
  workspaceRegistry: { list(): { path: string; sessionIds: string[]; attachSession(id: string): Promise<void> }[] }
}

/** Uses the root context: an agent created from ours would be disposed of when the plugin unloads. */
function service<S extends keyof Services>({ ctx }: Runtime, name: S): Services[S] | undefined {
  return ctx.root.get(name as never) as Services[S] | undefined
}

/** Just after a boot, her preset may not have been offered yet. */
async function presetId(runtime: Runtime, preset: string | undefined): Promise<string | undefined> {
  for (let tries = 1; ; tries++) {
    try {
      return (await service(runtime, 'agentPresets')?.resolve(preset))?.id
    } catch (error) {
      if (preset !== PRESET_ID || tries === PRESET_TRIES || runtime.closing.aborted) throw error
      await sleep(SECOND / 2, undefined, { ref: false })
    }
  }
}

async function agentSetup(runtime: Runtime, preset?: string, route?: CallConfig): Promise<AgentSetup> {
  const presets = service(runtime, 'agentPresets')
  const id = await presetId(runtime, preset)
  const chosen = route ?? runtime.ctx.get('agentDefaultModel')?.currentSelection()
  return {
    agentOptions: chosen && { provider: chosen.provider, model: chosen.model },
    setup: async (scope) => void (id && (await presets?.mount(scope, id))),
  }
}

/** Records in status whether the host still offers what `use` needs. */
async function checkingSeam<T>(runtime: Runtime, seam: Seam, use: () => Promise<T>): Promise<T> {
  try {
    await service(runtime, 'loader')?.await()
    const result = await use()
    runtime.seams.note(seam, 'worked')
    return result
  } catch (error) {
    runtime.seams.note(seam, 'failed')
    throw error
  }
}

/** Reads a chat's log without opening the chat. Undefined if the host keeps no such chat. */
export const storedChat = (runtime: Runtime, chat: string): Promise<Stored | undefined> =>
  checkingSeam(runtime, 'reopen', async () => {
    const store = service(runtime, 'sessionQuery')
    if (!store) throw new Error('The host has no sessionQuery service')
    return store.readSession(chat).catch((error) => {
      if (!/NOT_?FOUND/i.test(`${error?.code} ${error?.name}`)) throw error
      return undefined
    })
  })

/** Never rejects. Undefined if the host keeps no such chat, or cannot open it. */
export async function reopen(runtime: Runtime, chat: string): Promise<Agent | undefined> {
  const open = safely(() => runtime.agentOf(chat))
  const stored = open ? undefined : await storedChat(runtime, chat).catch(warn)
  if (!stored) return safely(() => runtime.agentOf(chat))
  return checkingSeam(runtime, 'reopen', async () => {
    const latest = (wanted: string) => stored.events.findLast(({ type }) => type === wanted)?.data
    const preset = latest('agent-preset/selected')?.agentPreset ?? stored.session.agentPreset
    const setup = await agentSetup(runtime, preset, latest('request/header')?.header?.config)
    try {
      return (await service(runtime, 'agents')?.resume({ resumeSessionId: chat, ...setup }))?.agent
    } catch (error) {
      // The page may have opened it at the same moment.
      if (!runtime.agentOf(chat)) throw error
      return runtime.agentOf(chat)
    }
  }).catch(warn)
}

/** A new chat on her preset. It is listed under the workspace that holds the chat `beside`, or else under the first. */
export function startChat(runtime: Runtime, beside = ''): Promise<Agent> {
  return checkingSeam(runtime, 'new-chat', async () => {
    const agents = service(runtime, 'agents')
    if (!agents) throw new Error('The host has no agents service')
    const workspaces = service(runtime, 'workspaceRegistry')?.list() ?? []
    const workspace = workspaces.find(({ sessionIds }) => sessionIds.includes(beside)) ?? workspaces[0]
    const sessionId = `session-${randomUUID()}`
    const preset = service(runtime, 'agentPresets') && { agentPreset: PRESET_ID }
    const meta = { cwd: workspace?.path ?? process.cwd(), ...preset }
    const { agent } = await agents.create({ sessionId, meta, ...(await agentSetup(runtime, PRESET_ID)) })
    await workspace?.attachSession(sessionId)
    return agent
  })
}
