/**
 * Stand-ins for the two ways in which other people's bridges drive the host. Like them, they never ask our page's
 * endpoints, pass on no command row, and send commands as ordinary text.
 */
import { randomUUID } from 'node:crypto'
import { chatAt, until } from './rig.mjs'

interface Host {
  readonly url: string
  readonly cwd: string
  rpc<T = { sessionId: string }>(method: string, payload?: object, channel?: string): Promise<T>
}

interface Event {
  type: string
  data: {
    source?: { rpcId?: string }
    message?: { content: { type: string; text?: string }[] }
    reason?: { kind: string }
  }
}

export interface Bridge {
  readonly id: string
  /** Resolves to all that the person would get for this message. */
  say(text: string): Promise<string>
}

/** What such a bridge shows for a turn that failed, or that has no text. */
export const FAILED = '(the bridge reports a failure)'

/** Over the web API: it polls the history for the one turn that holds its request's id, and takes that turn's last text. */
export async function pollingBridge(host: Host): Promise<Bridge> {
  const { sessionId } = await host.rpc('session.create', { cwd: host.cwd, agentPreset: 'mianmian' })
  return {
    id: sessionId,
    async say(text) {
      const rpcId = `telegram-${randomUUID()}`
      await chatAt(host.url, sessionId).send(text, { timeZone: 'Asia/Shanghai', page: false, rpcId })
      const turn: Event[] = await until(async () => {
        const events: Event[] = await chatAt(host.url, sessionId).events()
        const from = events.findIndex(({ type, data }) => type === 'user/message' && data.source?.rpcId === rpcId)
        const to = events.findIndex(({ type }, at) => at > from && type === 'turn/end')
        return from >= 0 && to >= 0 && events.slice(from, to + 1)
      }, 'the turn to end')
      const texts = turn.flatMap(({ data }) => data.message?.content ?? []).filter(({ type }) => type === 'text')
      return (turn.at(-1)?.data.reason?.kind === 'completed' && texts.at(-1)?.text) || FAILED
    },
  }
}

/** The plugin half of `listeningBridge`: it makes its own agent, and posts the text of every turn when that ends. */
export const LISTENING_PLUGIN = `
import { randomUUID } from 'node:crypto'
export const inject = ['agents', 'agentPresets', 'agentDefaultModel', 'connection']
export function apply(ctx) {
  const chats = new Map()
  ctx.on('session/event', ({ id }, { type, data }) => {
    const chat = chats.get(id)
    if (chat && type === 'assistant/message') chat.texts.push(...data.message.content.filter((block) => block.type === 'text').map((block) => block.text))
    if (chat && type === 'turn/end') chat.posts.push((data.reason.kind === 'completed' && chat.texts.splice(0).join('\\n')) || ${JSON.stringify(FAILED)})
  })
  const methods = {
    async open({ cwd }) {
      const sessionId = 'bridge-' + randomUUID()
      const { provider, model } = ctx.agentDefaultModel.currentSelection()
      const setup = async (scope) => void (await ctx.agentPresets.mount(scope, 'mianmian'))
      const { agent } = await ctx.agents.create({ sessionId, meta: { cwd, agentPreset: 'mianmian' }, agentOptions: { provider, model }, setup })
      chats.set(sessionId, { agent, texts: [], posts: [] })
      return { sessionId }
    },
    send({ id, text }) {
      chats.get(id).agent.followup({ id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source: { kind: 'user' } })
      return {}
    },
    posts: ({ id }) => chats.get(id).posts,
  }
  const serve = async (name, payload) => ({ ok: true, value: await methods[name](payload) })
  if (!ctx.connection.fetch) return void ctx.connection.rpc.handle('/bridge', serve, { authority: 'trusted-host' })
  for (const name of Object.keys(methods)) {
    const fetch = async (request) => Response.json(await serve(name, await request.json()))
    ctx.connection.fetch.register({ path: '/api/bridge/' + name, methods: ['POST'], requestBody: 'buffered', fetch })
  }
}`

/** Inside the host, which must have loaded `LISTENING_PLUGIN`. */
export async function listeningBridge(host: Host) {
  const { sessionId: id } = await host.rpc('open', { cwd: host.cwd }, '/bridge')
  const send = (text: string) => host.rpc('send', { id, text }, '/bridge')
  const posts = (): Promise<string[]> => host.rpc('posts', { id }, '/bridge')
  return {
    id,
    send,
    posts,
    async say(text: string): Promise<string> {
      const known = (await posts()).length
      await send(text)
      return until(async () => (await posts())[known], 'a post')
    },
  }
}
