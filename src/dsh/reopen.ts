/** Gives a chat a live agent, as opening it in the page would. After a restart none has one. */
import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { SECOND } from '../base/time.js'
import type { Agent, CallConfig, HostContext } from './host.js'
import { PRESET_ID, type Runtime } from './runtime.js'

const PRESET_TRIES = 10

interface Composed {
  readonly agentOptions?: CallConfig
  setup(scope: HostContext): Promise<void>
}

interface Stored {
  readonly meta: { readonly agentPreset?: string }
  readonly events: readonly {
    readonly type: string
    readonly data: { readonly agentPreset?: string; readonly header?: { readonly config: CallConfig } }
  }[]
}

interface Workspace {
  readonly path: string
  readonly sessionIds: readonly string[]
  attachSession(id: string): Promise<void>
}

/** The parts of the host's services that only this file uses. */
interface Services {
  agents: {
    resume(options: Composed & { resumeSessionId: string }): Promise<{ agent: Agent }>
    create(options: Composed & { sessionId: string; meta: object }): Promise<{ agent: Agent }>
  }
  agentPresets: {
    resolve(id?: string): Promise<{ id: string }>
    mount(scope: HostContext, id: string): Promise<unknown>
  }
  loader: { await(): Promise<unknown> }
  sessionPersistence: { list(): Promise<{ id: string }[]>; inspect(id: string): Promise<Stored> }
  workspaceRegistry: { list(): Workspace[] }
}

/** From the host's root, as an agent is disposed of with the context that made it, and the chat must outlive us. */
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

async function compose(runtime: Runtime, preset?: string, route?: CallConfig): Promise<Composed> {
  const presets = service(runtime, 'agentPresets')
  const id = await presetId(runtime, preset)
  const chosen = route ?? runtime.ctx.get('agentDefaultModel')?.currentSelection()
  return {
    agentOptions: chosen && { provider: chosen.provider, model: chosen.model },
    setup: async (scope) => void (id && (await presets?.mount(scope, id))),
  }
}

/** Undefined if the host keeps no such chat. Rejects if it does and cannot open it. */
export async function reopen(runtime: Runtime, chat: string): Promise<Agent | undefined> {
  await service(runtime, 'loader')?.await()
  const live = runtime.agentOf(chat)
  const store = service(runtime, 'sessionPersistence')
  if (live || !store || !(await store.list()).some(({ id }) => id === chat)) return live
  try {
    const { meta, events } = await store.inspect(chat)
    const preset = events.findLast(({ type }) => type === 'agent-preset/selected')?.data.agentPreset ?? meta.agentPreset
    const route = events.findLast(({ type }) => type === 'request/header')?.data.header?.config
    const composed = await compose(runtime, preset, route)
    return (await service(runtime, 'agents')?.resume({ resumeSessionId: chat, ...composed }))?.agent
  } catch (error) {
    // The page may have opened it at the same moment.
    const opened = runtime.agentOf(chat)
    if (opened) return opened
    throw error
  }
}

export interface NewChat {
  readonly id?: string
  /** By default the folder of the workspace that holds `beside`, or of the first workspace. */
  readonly cwd?: string
  readonly beside?: string
}

/** A new chat on her preset, listed under its folder's workspace if there is one. */
export async function startChat(runtime: Runtime, { id, cwd, beside = '' }: NewChat = {}): Promise<Agent> {
  await service(runtime, 'loader')?.await()
  const agents = service(runtime, 'agents')
  if (!agents) throw new Error('The host has no agents service')
  const workspaces = service(runtime, 'workspaceRegistry')?.list() ?? []
  const workspace = cwd
    ? workspaces.find(({ path }) => path === cwd)
    : (workspaces.find(({ sessionIds }) => sessionIds.includes(beside)) ?? workspaces[0])
  const sessionId = id ?? `session-${randomUUID()}`
  const preset = service(runtime, 'agentPresets') && { agentPreset: PRESET_ID }
  const meta = { cwd: cwd ?? workspace?.path ?? process.cwd(), ...preset }
  const { agent } = await agents.create({ sessionId, meta, ...(await compose(runtime, PRESET_ID)) })
  await workspace?.attachSession(sessionId)
  return agent
}
