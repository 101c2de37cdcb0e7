import assert from 'node:assert/strict'
import { createHook } from 'node:async_hooks'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type TestContext, test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { Context } from '@deepseek-ai/cordis'
import SystemPrompt, { renderPrompt } from '@deepseek-ai/dsh-system-prompt'
import { ourMessage } from '../../src/dsh/versions.js'
import * as plugin from '../../src/index.js'

const agentWith = (header: object = {}) => ({
  id: 'a',
  session: { id: 'a', header },
  inbox: { nextTurn: [], nextStep: [] },
})
const human = (text: string) => ({
  id: text,
  role: 'user',
  content: [{ type: 'text', text }],
  source: { kind: 'user' },
})

async function host(t: TestContext) {
  const stateDir = mkdtempSync(join(tmpdir(), 'mianmian-'))
  const ctx = new Context()
  await ctx.plugin(SystemPrompt, { persona: 'You are a coding agent.' })
  t.after(async () => {
    await ctx.fiber.dispose()
    rmSync(stateDir, { recursive: true })
  })
  return {
    ctx,
    stateDir,
    load: (config: object = {}) => ctx.plugin(plugin, { stateDir, ...config }),
    prompt: async (agent?: object) => renderPrompt(await ctx.systemPrompt.assemble({ agent })),
    saved: () => readFileSync(join(stateDir, 'state.json'), 'utf8'),
  }
}

async function soon(check: () => boolean): Promise<void> {
  for (let tries = 0; tries < 500 && !check(); tries++) await sleep(10)
}

test('a root chat gets both sections after the stock persona; a subagent and no agent get nothing', async (t) => {
  const { ctx, load, prompt } = await host(t)
  const stock = await prompt(agentWith())
  await load()
  const { sections } = await ctx.systemPrompt.assemble({ agent: agentWith() })
  assert.deepEqual(sections.map(({ name }) => name).slice(-3), [
    'deployment:persona',
    'mianmian:persona',
    'mianmian:runtime',
  ])
  assert.match(await prompt(agentWith()), /coding agent\.[\s\S]*绵绵[\s\S]*暗号：/)
  for (const agent of [undefined, agentWith({ origin: 'subagent' }), agentWith({ delegationDepth: 1 })]) {
    assert.equal(await prompt(agent), stock)
  }
})

test('assembling the prompt changes nothing', async (t) => {
  const { load, prompt, saved } = await host(t)
  await load()
  const agent = agentWith()
  const [first, state] = [await prompt(agent), saved()]
  for (let step = 0; step < 20; step++) assert.equal(await prompt(agent), first)
  assert.equal(saved(), state)
})

test('a message that arrives while the plugin is still opening finds her there', async (t) => {
  const { ctx, stateDir, prompt } = await host(t)
  const agent = agentWith()
  let early: Promise<string> | undefined
  await ctx.plugin({
    ...plugin,
    apply(scope: Parameters<typeof plugin.apply>[0]) {
      const opening = plugin.apply(scope, { stateDir, delivery: 'plain' })
      ctx.emit('agent/inbox/claimed', { agent, message: human('在干嘛') })
      early = prompt(agent)
      return opening
    },
  })
  assert.match((await early) ?? '', /绵绵[\s\S]*暗号：[\s\S]*〔[a-z]\d /)
})

test('with delivery: plain a message spends one turn however often the prompt is assembled', async (t) => {
  const { ctx, load, prompt, saved } = await host(t)
  await load({ delivery: 'plain' })
  const agent = agentWith()
  ctx.emit('agent/inbox/claimed', { agent, message: human('今天好累') })
  assert.equal(await prompt(agent), await prompt(agent))
  assert.equal(JSON.parse(saved()).turn, 1)
})

test('a coding chat from before her time starts as work, however the host gives its log', async (t) => {
  const { ctx, load, prompt } = await host(t)
  await load({ delivery: 'plain' })
  const events = [{ type: 'tool/call', data: { name: 'bash' } }]
  for (const [id, log] of Object.entries({ old: { events }, later: { snapshotEvents: () => events }, chat: {} })) {
    const agent = { ...agentWith(), session: { id, header: {}, ...log } }
    ctx.emit('agent/inbox/claimed', { agent, message: human('继续') })
    assert.equal(/〔[a-z]\d 正事/.test(await prompt(agent)), id !== 'chat', id)
  }
})

test('Stop puts a message back in the queue until the host has logged it, also after the step has started', async (t) => {
  const { ctx, load } = await host(t)
  const requeued: string[] = []
  const inbox = {
    nextTurn: [],
    nextStep: [],
    remove() {},
    prepend: (_: string, { id }: { id: string }) => requeued.push(id),
  }
  const agent = { ...agentWith(), inbox, steer() {}, followup() {} }
  ctx.provide('agents', { get: () => agent })
  await load()
  const log = (type: string, data: object = {}) => ctx.emit('session/event', agent.session, { type, data })
  for (const text of ['记上了', '还没记上']) ctx.emit('agent/inbox/claimed', { agent, message: human(text) })
  log('step/start')
  log('user/message', human('记上了'))
  log('turn/end', { reason: { kind: 'aborted', reason: { kind: 'user' } } })
  await soon(() => requeued.length > 0)
  assert.deepEqual(requeued, ['还没记上'])
})

test('card macros in a persona are expanded, and other braces stay as typed', async (t) => {
  const { load, prompt, stateDir } = await host(t)
  mkdirSync(join(stateDir, 'persona'))
  writeFileSync(join(stateDir, 'persona', 'default.md'), '# 绵绵\n\n{{char}}认识{{user}}，爱写 {{日期}} 和 {{model}}。')
  await load()
  assert.match(await prompt(agentWith()), /绵绵认识对方，爱写 \{\{日期\}\} 和 \{\{model\}\}/)
})

test('bad config is named on stderr, and the plugin loads with defaults', async (t) => {
  const { load, prompt } = await host(t)
  const written = t.mock.method(process.stderr, 'write', () => true)
  await load({ timeZone: 'Mars/Olympus', cycleLength: 99, pace: [] })
  written.mock.restore()
  const said = written.mock.calls.map((call) => call.arguments[0]).join()
  for (const key of ['timeZone', 'cycleLength', 'pace']) assert.match(said, new RegExp(key))
  assert.match(await prompt(agentWith()), /绵绵/)
})

test('a hundred loads and unloads leave no section, listener, timer or watcher', async (t) => {
  const { ctx, load, prompt, stateDir } = await host(t)
  mkdirSync(join(stateDir, 'persona'))
  const listeners = (): number => Object.values(ctx.events._hooks).flat().length
  const [stock, before] = [await prompt(agentWith()), listeners()]
  const written = t.mock.method(process.stderr, 'write', () => true)

  // Unlike the process's own list of resources, this also sees those that do not keep it alive.
  const open = new Map<number, string>()
  const seen = new Set<string>()
  const hook = createHook({
    init(id, type) {
      if (type !== 'Timeout' && type !== 'FSEVENTWRAP') return
      open.set(id, type)
      seen.add(type)
    },
    destroy: (id) => open.delete(id),
  }).enable()
  t.after(() => hook.disable())

  for (let round = 0; round < 100; round++) {
    const fiber = load()
    // Every fifth is unloaded before it has finished loading.
    if (round % 5 === 0) await sleep(1)
    else assert.notEqual(await fiber.then(() => prompt(agentWith())), stock)
    await fiber.dispose()
  }
  await new Promise((resolve) => setImmediate(() => setImmediate(() => setImmediate(resolve))))
  const timers = [...open.values()].filter((type) => type === 'Timeout')
  await soon(() => ![...open.values()].includes('FSEVENTWRAP'))

  assert.deepEqual([...seen].sort(), ['FSEVENTWRAP', 'Timeout'])
  assert.deepEqual([timers, [...open.values()].filter((type) => type !== 'Timeout')], [[], []])
  assert.deepEqual([await prompt(agentWith()), listeners()], [stock, before])
  assert.deepEqual(
    written.mock.calls.map((call) => call.arguments[0]),
    [],
  )
})

test("the plugin's message names its origin as the session's format asks", () => {
  const sourceFor = (version: number) => ourMessage(agentWith({ version }), '提示', '长'.repeat(200)).source
  const notice = { form: 'notice', summary: '长'.repeat(60) }
  assert.deepEqual(sourceFor(0), { kind: 'plugin', plugin: 'mianmian', ...notice })
  assert.deepEqual(sourceFor(4), { kind: 'plugin:mianmian', ...notice })
})
