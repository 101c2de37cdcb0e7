import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { test } from 'node:test'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { Client as OlderClient } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport as OlderTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { PACKAGE } from '../../scripts/project.mjs'
import { MAX_LINE_BYTES } from '../../src/mcp/lines.js'
import { commandFor, exchange, folder, HER, inProcess, request } from '../support/mcp.js'

const INFO = { name: 'test', version: '1.0.0' }
const CLIENTS = {
  'with no handshake': [
    () => new Client(INFO, { versionNegotiation: { mode: { pin: '2026-07-28' } } }),
    StdioClientTransport,
  ],
  'with a handshake': [() => new OlderClient(INFO), OlderTransport],
} as const

for (const [era, [create, Transport]] of Object.entries(CLIENTS)) {
  test(`the official client ${era} can use every tool and prompt`, async (t) => {
    const client = create()
    await client.connect(new Transport(commandFor(folder(t))))
    try {
      assert.deepEqual(client.getServerVersion(), { name: PACKAGE.name, version: PACKAGE.version })
      assert.match(client.getInstructions(), /begin_turn/)
      const unused = new Set((await client.listTools()).tools.map(({ name }) => name))
      const call = async (name: string, given: object) => {
        assert.ok(unused.delete(name), name)
        const { content, structuredContent } = await client.callTool({ name, arguments: { ...given } })
        assert.deepEqual(JSON.parse(content[0].text), structuredContent)
        return structuredContent
      }
      const ids = { user_id: '小林', character_id: '青梅' }
      await call('init_affection_state', { ...ids, base: 60 })
      await call('update_affection_state', { ...ids, update_data: { base: 60, dynamics: 3, reason: '闲聊' } })
      assert.deepEqual((await call('get_affection_state', ids)).state.affection, { base: 60, dynamics: 3, display: 63 })
      const { memory } = await call('remember', { ...ids, text: '他不吃香菜' })
      assert.equal((await call('recall', { ...ids, query: '香菜' })).memories[0].text, '他不吃香菜')
      await call('revise', { ...ids, memory_id: memory.id, text: '他不吃芹菜' })
      const [revised] = (await call('changes', ids)).changes
      assert.equal((await call('undo', { ...ids, change_id: revised.id })).change.op, 'undo')
      const { turn_id } = await call('begin_turn', { ...ids, message: '在干嘛' })
      assert.deepEqual((await call('end_turn', { ...ids, turn_id, reply: '（笑）在看书' })).bubbles, ['在看书'])
      assert.match((await call('reflect', ids)).material, /在看书/)
      const { item } = await call('remind', { ...ids, text: '吃药', start: '21:00', rrule: 'FREQ=DAILY' })
      assert.match((await call('skip', { ...ids, item_id: item.id })).item.when, /除外/)
      await call('confirm', { ...ids, item_id: item.id })
      await call('cancel', { ...ids, item_id: item.id })
      assert.deepEqual(await call('agenda', ids), { agenda: [] })
      assert.deepEqual(await call('forget', { ...ids, memory_id: memory.id }), { forgotten: '他不吃香菜' })
      assert.deepEqual((await call('list_affection_states', { user_id: '小林' })).characters, ['青梅'])
      assert.deepEqual(await call('delete_affection_state', ids), { deleted: true })
      assert.deepEqual([...unused], [])

      const { prompts } = await client.listPrompts()
      assert.deepEqual(
        prompts.map(({ name }) => name),
        ['full', 'standard', 'minimal', 'chat'],
      )
      const { messages } = await client.getPrompt({ name: 'minimal', arguments: ids })
      assert.match(messages[0].content.text, /user_id 用 "小林"，character_id 用 "青梅"/)

      await assert.rejects(client.callTool({ name: 'nothing', arguments: {} }), { code: -32602 })
      const refused = await client.callTool({ name: 'init_affection_state', arguments: { ...ids, base: 101 } })
      assert.equal(refused.isError, true)
      assert.match(refused.content[0].text, /^base：.*-100 到 100/)
    } finally {
      await client.close()
    }
  })
}

test('malformed lines get their errors, the server lives on, and it answers everything before it exits', async (t) => {
  const lines: [string | Buffer, id: unknown, outcome: number | 'ok' | 'silence'][] = [
    [`\ufeff${request(0, 'ping')}\r`, 0, 'ok'],
    ['{"jsonrpc":', undefined, -32700],
    [Buffer.from([0xff, 0xfe, 0, 0x80]), undefined, -32700],
    ['  ', undefined, 'silence'],
    ['null', undefined, -32600],
    [`[${request(1, 'ping')}]`, undefined, -32600],
    [`${'['.repeat(200_000)}${']'.repeat(200_000)}`, undefined, -32600],
    ['{"id":2,"method":"ping"}', 2, -32600],
    [request(null, 'ping'), undefined, -32600],
    [request('a', 'constructor'), 'a', -32601],
    [request(3, 'ping', []), 3, -32602],
    [request(4, 'tools/call', { name: 'recall', arguments: 'x' }), 4, -32602],
    [request(5, 'prompts/get', { name: 'longest' }), 5, -32602],
    [request(6, 'tools/list', { cursor: 'next' }), 6, -32602],
    [request(undefined, 'notifications/cancelled', { requestId: 6 }), undefined, 'silence'],
    [request(undefined, 'no/such'), undefined, 'silence'],
    ['{"jsonrpc":"2.0","id":7,"result":{}}', undefined, 'silence'],
    [request(8, 'ping').padEnd(MAX_LINE_BYTES), 8, 'ok'],
    [request(9, 'ping').padEnd(MAX_LINE_BYTES + 1), undefined, -32600],
    [request(10, 'tools/call', { name: 'remember', arguments: { ...HER, text: '他养了猫' } }), 10, 'ok'],
  ]
  const stateDir = folder(t)
  // The last line has no line end.
  const input = Buffer.concat(lines.flatMap(([line]) => [Buffer.from(line), Buffer.from('\n')])).subarray(0, -1)
  const { code, stderr, responses } = await exchange(stateDir, input)
  assert.deepEqual(
    responses.map(({ id, error }) => [id, error?.code ?? 'ok']),
    lines.filter(([, , outcome]) => outcome !== 'silence').map(([, ...expected]) => expected),
  )
  assert.deepEqual([code, stderr], [0, ''])
  assert.equal((await inProcess(t, stateDir).call('recall', { ...HER, query: '猫' })).memories.length, 1)
})

test('a client that stops reading ends the server quietly', async (t) => {
  const { command, args, cwd } = commandFor(folder(t))
  const child = spawn(command, args, { cwd })
  t.after(() => child.kill())
  child.stdout.destroy()
  child.stdin.write(`${request(1, 'ping')}\n`)
  const [stderr, [code]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')])
  assert.deepEqual([code, stderr.join('')], [0, ''])
})

test('two servers on one state lose none of each other’s turns', async (t) => {
  const stateDir = folder(t)
  const turn = (id: number) =>
    request(id, 'tools/call', { name: 'begin_turn', arguments: { ...HER, message: '在干嘛' } })
  const input = Array.from({ length: 10 }, (_, id) => turn(id)).join('\n')
  const both = await Promise.all([exchange(stateDir, input), exchange(stateDir, input)])
  const ids = both.flatMap(({ responses }) => responses.map(({ result }) => result.structuredContent.turn_id))
  assert.equal(new Set(ids).size, 20)
  assert.equal((await inProcess(t, stateDir).states.companion(HER)).state.turn, 20)
})
