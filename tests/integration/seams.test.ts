/** The plugin on a bare Cordis context, beside stand-ins for what neither of the real hosts in the tests can show. */
import assert from 'node:assert/strict'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type TestContext, test } from 'node:test'
import { Context } from '@deepseek-ai/cordis'
import SystemPrompt from '@deepseek-ai/dsh-system-prompt'
import { shielded } from '../../src/dsh/faults.js'
import type { HostContext, PresetDefinition } from '../../src/dsh/host.js'
import { STATE_FORMAT } from '../../src/engine/index.js'
import * as plugin from '../../src/index.js'
import { scratch, until } from '../support/rig.mjs'

async function host(t: TestContext, services: Record<string, object> = {}) {
  const ctx = new Context()
  await ctx.plugin(SystemPrompt, {})
  for (const [name, service] of Object.entries(services)) ctx.provide(name, service)
  t.after(() => ctx.fiber.dispose())
  t.mock.method(process.stderr, 'write', () => true)
  return { ctx, load: (config: object = {}) => ctx.plugin(plugin, { stateDir: scratch(), ...config }) }
}

function asMentor(): string {
  const stateDir = scratch()
  const settings = { format: `${STATE_FORMAT}/settings`, version: 1, revision: 1, overrides: {}, role: 'mentor' }
  writeFileSync(join(stateDir, 'settings.json'), JSON.stringify(settings))
  return stateDir
}

/** As from DSH 0.1.7: the caller owns a registration, and an id is registered once. */
function registry(isBroken = (_: PresetDefinition): boolean => false) {
  const presets = new Map<string, PresetDefinition>()
  const agentPresets = {
    composedPreset: () => undefined,
    resolve: async (id: string) => ({
      broken: isBroken(presets.get(id) as PresetDefinition) ? 'no such row' : undefined,
    }),
    async register(preset: PresetDefinition) {
      if (presets.has(preset.id)) throw new Error('Duplicate agent preset')
      presets.set(preset.id, preset)
      return () => presets.delete(preset.id)
    },
  }
  return { agentPresets, hers: () => presets.get('mianmian') }
}

test('a registered preset is withdrawn at unload, and comes back under the name of the character', async (t) => {
  const { agentPresets, hers } = registry()
  const { load } = await host(t, { agentPresets })
  const first = await load()
  await until(() => hers()?.name === '绵绵')
  await first.dispose()
  assert.equal(hers(), undefined)
  await load({ stateDir: asMentor(), language: 'en' })
  const { name, description } = await until(hers)
  assert.notEqual(name, '绵绵')
  assert.match(description, /^Just chat/)
})

test('a preset whose rows the host no longer has is registered without them', async (t) => {
  const { agentPresets, hers } = registry(({ plugins }) => plugins.length > 0)
  await (await host(t, { agentPresets })).load()
  await until(() => hers()?.plugins.length === 0, 'a preset with no rows', 5000)
})

test('her chats still open when her state cannot be', async (t) => {
  const { agentPresets, hers } = registry()
  const stateDir = scratch()
  writeFileSync(join(stateDir, 'state.json'), JSON.stringify({ format: STATE_FORMAT, version: 999 }))
  await (await host(t, { agentPresets })).load({ stateDir })
  assert.equal((await until(hers, 'the preset', 5000)).id, 'mianmian')
})

test('the folder of release 1.0 takes the name of the character, and one that the user has named keeps theirs', async (t) => {
  const description = '只聊天：不带工具和编程提示词，不思考，每轮花费最少。'
  async function nameAfterLoad(name: string): Promise<string> {
    const path = scratch()
    const file = join(path, 'mianmian', 'preset.yml')
    mkdirSync(join(path, 'mianmian'))
    writeFileSync(file, JSON.stringify({ name, description }))
    const { load } = await host(t, { agentPresets: { roots: [{ path, trust: 'user' }] } })
    await (await load({ stateDir: asMentor() })).dispose()
    return JSON.parse(readFileSync(file, 'utf8')).name
  }
  assert.notEqual(await nameAfterLoad('绵绵'), '绵绵')
  assert.equal(await nameAfterLoad('闲聊'), '闲聊')
})

test('a request to a fetch route that is not JSON is refused', async (t) => {
  const routes = new Map<string, (request: Request) => Promise<Response>>()
  const register = ({ path, fetch }: { path: string; fetch: never }) => routes.set(path, fetch)
  await (await host(t, { connection: { fetch: { register } } })).load()
  const serve = await until(() => routes.get('/api/mianmian/chat.view'))
  assert.equal((await (await serve(new Request('http://127.0.0.1/', { method: 'POST', body: '{' }))).json()).ok, false)
})

test('status names the upload as failed when the host logs one for a chat of hers', async (t) => {
  const agent = agentWith('hers', {})
  const handlers = new Map<string, (call: object) => Promise<{ text: string }>>()
  const commands = {
    register: ({ name, handler }: { name: string; handler: never }) => handlers.set(name, handler) && (() => {}),
  }
  const { ctx, load } = await host(t, { agents: { get: () => agent }, commands })
  await load()
  const status = await until(() => handlers.get('mianmian-status'))
  assert.doesNotMatch((await status({ agent, rawInput: '' })).text, /接口异常/)
  ctx.emit('session/event', agent.session, { type: 'session-log-deepseek/delivery-accepted', data: {} })
  assert.match((await status({ agent, rawInput: '' })).text, /接口异常：upload/)
})

test('no listener throws into the host, whatever it is handed', async (t) => {
  const { ctx, load } = await host(t)
  await load()
  const shapes = [undefined, null, {}, { agent: {} }, { agent: { session: { header: {} } }, message: {} }, 7]
  const told = ['created', 'disposed', 'status', 'inbox/inserted', 'inbox/claimed', 'turn-stopping']
  const events = [...told.map((name) => `agent/${name}`), 'session/event', 'tools/result']
  for (const shape of shapes) {
    for (const event of events) await ctx.parallel(event, shape, shape)
    for (const event of ['agent/pre-step', 'agent/request', 'llm/stream', 'system-prompt/assemble']) {
      let calls = 0
      const rest = (): unknown => {
        calls++
        return event === 'llm/stream' ? shape : Promise.resolve(shape)
      }
      const given = event === 'system-prompt/assemble' ? [shape, shape] : [shape]
      assert.deepEqual([await ctx.waterfall(event, ...given, rest), calls], [shape, 1], event)
    }
  }
})

test('a failure of the host’s own passes through a listener as it is', async (t) => {
  const { ctx } = await host(t)
  shielded(ctx as unknown as HostContext).on('agent/request', async (_, next) => ({ ...(await next()) }))
  const failure = new Error('no such model')
  const fail = t.mock.fn(() => Promise.reject(failure))
  await assert.rejects(ctx.waterfall('agent/request', {}, fail), failure)
  assert.equal(fail.mock.callCount(), 1)
})

test('where reading `root` throws, the root is found under its symbol', () => {
  const root = {}
  const later = {
    [Symbol.for('cordis.root')]: root,
    get root() {
      throw new Error('cannot get property "root" without inject')
    },
  }
  assert.equal(shielded(later as unknown as HostContext).root, root)
})

const agentWith = (id: string, header: object, events: object[] = []) => ({
  id,
  ctx: { id },
  status: 'idle',
  session: { id, header, events },
})

test('where the host takes exclusions, her chats and side calls are not uploaded', async (t) => {
  const cue = { type: 'user/message', data: { source: { kind: 'plugin:mianmian' } } }
  const agents = [agentWith('hers', {}), agentWith('other', {}), agentWith('fork', { origin: 'subagent' }, [cue])]
  const tests = new Set<(upload: object) => boolean>()
  const { load } = await host(t, {
    agents: { get: (id: string) => agents.find((agent) => agent.id === id) },
    agentPresets: {
      ...registry().agentPresets,
      composedPreset: ({ id }: { id: string }) => (id === 'hers' ? 'mianmian' : 'standard'),
    },
    sessionLogDeepSeek: { registerExclusion: (one: never) => tests.add(one) && (() => tests.delete(one)) },
  })
  const uploads = [...agents.map(({ id }) => ({ sessionId: id })), { sessionId: 'other', purpose: 'mianmian-glance' }]
  const excluded = () => uploads.map((upload) => [...tests].some((one) => one(upload)))
  const loaded = await load({ scope: 'preset' })
  await until(() => tests.size === 1)
  assert.deepEqual(excluded(), [true, false, true, true])
  await loaded.dispose()
  assert.equal(tests.size, 0)
})

test('a fork for a side question never sees her, but a crisis typed there gets the help line', async (t) => {
  const agent = { ...agentWith('side', { origin: 'side' }), inbox: { nextTurn: [], nextStep: [] } }
  const rows: string[] = []
  let handler: () => { text: string }
  const commands = {
    register(command: { handler: typeof handler }) {
      handler = command.handler
      return () => {}
    },
    execute: async () => rows.push(handler().text),
  }
  const { ctx, load } = await host(t, { commands })
  await load({ registerCommands: false })
  const prompts = [agent, agentWith('ordinary', {})].map((one) => ctx.systemPrompt.assemble({ agent: one }))
  assert.deepEqual(
    (await Promise.all(prompts)).map((one) => JSON.stringify(one).includes('绵绵')),
    [false, true],
  )
  for (const text of ['这个函数是干嘛的', '我不想活了']) {
    const message = { id: text, source: { kind: 'user' }, content: [{ type: 'text', text }] }
    ctx.emit('agent/inbox/inserted', { agent, message })
  }
  await until(() => rows.length > 0, 'the help line', 5000)
  assert.deepEqual(
    rows.map((row) => row.slice(0, 5)),
    ['12356'],
  )
})
