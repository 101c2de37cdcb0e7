/** The plugin on a bare Cordis context, beside stand-ins for services that only later hosts have. */
import assert from 'node:assert/strict'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type TestContext, test } from 'node:test'
import { Context } from '@deepseek-ai/cordis'
import SystemPrompt from '@deepseek-ai/dsh-system-prompt'
import { type HostContext, type ModelRequest, type PresetDefinition, type Session, textOf } from '../../src/dsh/host.js'
import { shielded } from '../../src/dsh/shield.js'
import { eventsOf } from '../../src/dsh/versions.js'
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

test('where the prompt travels as messages, a shortened request has it once, and no tool of another plugin', async (t) => {
  const agent = { id: 'a', ctx: {}, session: { id: 'a', header: { version: 4 } } }
  const stream = t.mock.fn((_: ModelRequest) => [])
  const agentPresets = { ...registry().agentPresets, composedPreset: () => 'mianmian' }
  const { ctx, load } = await host(t, { agentPresets, agents: { get: () => agent }, llm: { stream } })
  await load()
  const messages = Array.from({ length: 301 }, (_, at) => {
    const [role, kind] =
      [
        ['user', 'user'],
        ['system', 'system-prompt'],
        ['assistant', 'model'],
      ][at % 3] ?? []
    return { id: `${at}`, role, source: { kind }, content: [{ type: 'text', text: '今天天气不错。'.repeat(20) }] }
  })
  ctx.waterfall('llm/stream', { sessionId: 'a', messages, tools: [{ name: 'bash' }] }, () =>
    assert.fail('it went whole'),
  )

  const [sent] = stream.mock.calls[0]?.arguments ?? assert.fail('nothing was sent')
  assert.deepEqual(
    sent.messages.filter(({ role }) => role === 'system'),
    sent.messages.slice(0, 1),
  )
  assert.match(sent.messages.slice(0, 2).map(textOf).join(), /^你叫绵绵[\s\S]*更早的聊天已收起/)
  assert.deepEqual([sent.messages.at(-1)?.id, sent.messages.length < 30, sent.tools], ['300', true, undefined])
})

test('where a plugin may not use rpc.handle, the page is served through fetch routes', async (t) => {
  const routes = new Map<string, (request: Request) => Promise<Response>>()
  const connection = {
    rpc: { handle: () => assert.fail('rpc.handle was used') },
    fetch: { register: ({ path, fetch }: { path: string; fetch: never }) => routes.set(path, fetch) },
  }
  await (await host(t, { connection })).load()
  const serve = await until(() => routes.get('/api/mianmian/chat.view'))
  const ask = async (body: string) => (await serve(new Request('http://127.0.0.1/', { method: 'POST', body }))).json()
  assert.equal((await ask('{}')).value.persona.name, '绵绵')
  assert.equal((await ask('{')).ok, false)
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

test('the log is read from whichever place the host has', () => {
  const events = [{ type: 'tool/call', data: {} }]
  const read = (part: object) => eventsOf(part as Session)
  assert.deepEqual([read({ events }), read({ snapshotEvents: () => events }), read({})], [events, events, []])
})
