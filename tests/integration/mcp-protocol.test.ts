import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { test } from 'node:test'
import { JSONRPCMessageSchema } from '@modelcontextprotocol/sdk/types.js'
import fc from 'fast-check'
import { linesOf, MAX_LINE_BYTES } from '../../src/mcp/lines.js'
import { folder, HER, inProcess, request } from '../support/mcp.js'

const SEED = 20270112
const VERSION = 'io.modelcontextprotocol/protocolVersion'
const metaFor = (version: unknown) => ({
  _meta: { [VERSION]: version, 'io.modelcontextprotocol/clientCapabilities': {} },
})

test('a handshake gets the version that it asks for, or else the newest that has a handshake', async (t) => {
  const { send } = inProcess(t)
  const agreed = async (protocolVersion?: string) => {
    const { result, error } = await send(request(1, 'initialize', { protocolVersion, capabilities: {} }))
    return result?.protocolVersion ?? error.code
  }
  for (const version of ['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25'])
    assert.equal(await agreed(version), version)
  for (const version of ['2026-07-28', '1999-01-01']) assert.equal(await agreed(version), '2025-11-25')
  assert.equal(await agreed(), -32602)
  assert.deepEqual((await send(request(2, 'ping'))).result, {})
})

test('a request that names its version needs no handshake, and an unknown one is told what there is', async (t) => {
  const { send } = inProcess(t)
  const { result } = await send(request(1, 'tools/list', metaFor('2026-07-28')))
  assert.deepEqual([result.resultType, result.cacheScope, result.ttlMs > 0], ['complete', 'public', true])
  const { supportedVersions } = (await send(request(2, 'server/discover', metaFor('2026-07-28')))).result
  const { error } = await send(request(3, 'tools/list', metaFor('2099-01-01')))
  assert.deepEqual([error.code, error.data], [-32022, { supported: supportedVersions, requested: '2099-01-01' }])
  assert.equal((await send(request(4, 'tools/list', { _meta: { [VERSION]: '2026-07-28' } }))).error.code, -32602)
})

test('batches are taken in the one revision that has them', async (t) => {
  const { send } = inProcess(t)
  await send(request(0, 'initialize', { protocolVersion: '2025-03-26' }))
  const batch = await send(`[${request(1, 'ping')},${request(undefined, 'notifications/initialized')},7]`)
  assert.deepEqual(
    batch.map(({ id, error }) => id ?? error.code),
    [1, -32600],
  )
  for (const size of [0, 101])
    assert.equal((await send(`[${Array(size).fill(request(1, 'ping'))}]`)).error.code, -32600)
})

test('a fault of ours is logged and answered as one, and the next request is served', async (t) => {
  const { send, call, clock, logged } = inProcess(t)
  const { now } = clock
  clock.now = Number.NaN
  const { error } = await send(request(1, 'tools/call', { name: 'init_affection_state', arguments: HER }))
  assert.deepEqual([error.code, logged.length], [-32603, 1])
  clock.now = now
  assert.equal((await call('init_affection_state', HER)).created, true)
})

test('each prompt for a card has the model infer the starting base, and names only tools that exist', async (t) => {
  const { send } = inProcess(t)
  const known = (await send(request(1, 'tools/list'))).result.tools.map(({ name }) => name)
  const texts: string[] = []
  for (const name of ['full', 'standard', 'minimal', 'chat']) {
    const { result } = await send(request(1, 'prompts/get', { name, arguments: { user_id: '' } }))
    const { text } = result.messages[0].content
    assert.match(text, /user_id 用 "default"/)
    for (const named of text.match(/\w+_(state|turn)\b/g)) assert.ok(known.includes(named), named)
    for (const tool of ['remember', 'revise', 'forget', 'changes', 'undo'])
      assert.ok(known.includes(tool) && text.includes(tool), `${name} lacks ${tool}`)
    assert.match(text, /回执/)
    texts.push(text)
  }
  const [full, standard, minimal] = texts
  for (const text of [full, standard, minimal]) assert.match(text, /从角色卡.*推断 base[\s\S]*12356/)
  assert.ok(full.length > standard.length && standard.length > minimal.length)
})

test('lines come out the same wherever the bytes are cut', async () => {
  const line = fc.string({ unit: 'grapheme' })
  const property = fc.asyncProperty(fc.array(line), fc.integer({ min: 1, max: 9 }), async (lines, size) => {
    const bytes = Buffer.from(lines.join('\n'))
    const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
      bytes.subarray(n * size, (n + 1) * size),
    )
    assert.equal((await Readable.from(chunks).compose(linesOf).toArray()).join('\n'), lines.join('\n'))
  })
  await fc.assert(property, { seed: SEED })
})

test('a line past the limit is refused before it ends', async () => {
  async function* endless() {
    for (let sent = 0; sent <= MAX_LINE_BYTES; sent += 65_536) yield Buffer.alloc(65_536, 'x')
    assert.fail('it waited for more')
  }
  assert.deepEqual(await linesOf(endless()).next(), { value: undefined, done: false })
})

test('any line gets a valid response or none, and is never a fault of ours', async (t) => {
  const { send, logged } = inProcess(t)
  const junk = fc.jsonValue({ maxDepth: 2 })
  const method = fc.constantFrom(
    'initialize',
    'server/discover',
    'tools/list',
    'tools/call',
    'prompts/get',
    '__proto__',
  )
  const name = fc.oneof(fc.constantFrom('recall', 'full', 'toString'), junk)
  const meta = fc.oneof(
    junk,
    fc.oneof(junk, fc.constant('2026-07-28')).map((version) => metaFor(version)._meta),
  )
  const params = fc.record({ name, arguments: junk, protocolVersion: junk, _meta: meta }, { requiredKeys: [] })
  const whole = fc
    .tuple(fc.oneof(fc.nat(), fc.string(), junk), method, fc.oneof(params, params, junk))
    .map((parts) => request(...parts))
  const damaged = fc
    .tuple(whole, fc.nat(80), fc.nat(3), fc.string({ unit: 'binary', maxLength: 3 }))
    .map(([line, at, cut, put]) => line.slice(0, at) + put + line.slice(at + cut))
  const outcomes = new Set()
  const property = fc.asyncProperty(
    fc.oneof(whole, damaged, fc.json(), fc.string({ unit: 'binary' })),
    async (line) => {
      const response = await send(line)
      if (response) JSONRPCMessageSchema.parse(response)
      outcomes.add(response && (response.error?.code ?? 'ok'))
      assert.deepEqual(logged, [])
    },
  )
  await fc.assert(property, { seed: SEED, numRuns: 3000 })
  assert.deepEqual(outcomes, new Set([null, 'ok', -32700, -32600, -32601, -32602, -32022]))
})

/** Values that mostly fit a JSON Schema, at its edges too. */
function fitting(schema, key = ''): fc.Arbitrary<unknown> {
  if (/^(user|character)_id$/.test(key)) return fc.constantFrom('default', '../\0\ud800')
  if (key === 'time')
    return fc.constantFrom('2025-12-25 15:00', '1970-01-01 00:00', '9999-12-31 23:59', '2027-02-30 10:00')
  if (/^(?:start|from|to|until)$/.test(key))
    return fc.constantFrom('2028-06-01 08:00', '2029-01-31', '21:00', '9999-12-31')
  if (key === 'zone') return fc.constantFrom('America/Santiago', 'UTC+8')
  if (key === 'rrule') return fc.constantFrom('FREQ=MINUTELY', 'RSCALE=CHINESE;FREQ=YEARLY', 'FREQ=DAILY;X-DAYS=WORK')
  if (key === 'item_id') return fc.constantFrom('1', '2')
  if (key === 'memory_id') return fc.nat(2).map(String)
  if (key === 'change_id') return fc.nat(4).map(String)
  if (key === 'turn_id') return fc.nat(20).map(String)
  if (schema.type === 'boolean') return fc.boolean()
  if (schema.type === 'array') return fc.array(fitting(schema.items), { maxLength: 12 })
  if (schema.type === 'string')
    return fc.oneof(
      fc.string({ unit: 'binary', minLength: 1 }),
      fc.constantFrom('我不想活了', '<note>praise</note>', '〔'),
    )
  if (schema.type === 'integer') return fc.integer({ min: schema.minimum, max: schema.maximum })
  if (schema.type === 'number') return fc.oneof(fc.integer({ min: -50, max: 50 }), fc.double({ noNaN: true }))
  const fields = Object.entries(schema.properties).map(([name, field]) => [name, fitting(field, name)])
  return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required })
}

test('no run of tool calls faults, or leaves a state that cannot be read again', async (t) => {
  const { send, attempt, clock, logged } = inProcess(t)
  const { tools } = (await send(request(1, 'tools/list'))).result
  const calls = fc.oneof(...tools.map(({ name, inputSchema }) => fc.tuple(fc.constant(name), fitting(inputSchema))))
  const worked = new Set()
  const property = fc.asyncProperty(calls, fc.integer({ min: -1e8, max: 1e9 }), async ([name, given], pause) => {
    clock.now += pause
    const { isError, structuredContent } = await attempt(name, given)
    const { base = 0, dynamics = 0 } = structuredContent?.state?.affection ?? {}
    assert.ok(base !== null && dynamics !== null && Math.abs(base) <= 100 && Math.abs(dynamics) <= 50)
    assert.deepEqual(logged, [])
    if (!isError) worked.add(name)
  })
  // An undo needs the id of a change that can still be undone, which chance seldom draws.
  const ids = { user_id: 'default', character_id: 'default' }
  const examples = [
    [['remember', { ...ids, text: '他养了猫' }], 0],
    [['undo', { ...ids, change_id: '1' }], 0],
  ]
  await fc.assert(property, { seed: SEED, numRuns: 200, examples, endOnFailure: true })
  const neverWorked = tools.map(({ name }) => name).filter((name) => !worked.has(name))
  assert.deepEqual(neverWorked, [])
})

test('protocol errors are in the server’s language', async (t) => {
  const stateDir = folder(t)
  writeFileSync(join(stateDir, 'settings.json'), JSON.stringify({ overrides: { language: 'en' } }))
  const [english, chinese] = [inProcess(t, stateDir), inProcess(t)]
  const calls = [{ name: 'nope' }, { name: 7 }, { name: 'begin_turn', arguments: 7 }, metaFor('2099-01-01'), 7]
  for (const line of ['{', '7', '{}', request(1, 'nope'), ...calls.map((params) => request(1, 'tools/call', params))]) {
    assert.match((await english.send(line)).error.message, /^[ -~]+$/)
    assert.match((await chinese.send(line)).error.message, /\p{Script=Han}/u)
  }
})
