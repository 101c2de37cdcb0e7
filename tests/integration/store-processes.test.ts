import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { type TestContext, test } from 'node:test'
import { dice } from '../../src/base/random.js'
import { posixOnly, scratch } from '../support/folder.js'
import { bundledWriters } from '../support/writers/start.mjs'

async function run(writer: string, args: unknown[], { killAfter = undefined, through = [] } = {}) {
  const file = join(await bundledWriters(), `${writer}.mjs`)
  const [command, ...rest] = [...through, process.execPath, file, ...args.map(String)]
  const child = spawn(command, rest, { stdio: ['ignore', 'pipe', 'inherit'], env: { PATH: process.env.PATH } })
  const closed = once(child, 'close')
  const lines = []
  for await (const line of createInterface(child.stdout)) {
    if (lines.length === 0 && killAfter !== undefined) setTimeout(() => child.kill('SIGKILL'), killAfter)
    lines.push(JSON.parse(line))
  }
  const [code, signal] = await closed
  const all = (key: string) => lines.flatMap((line) => line[key] ?? [])
  return { ended: signal ?? code, turns: all('turn'), kept: all('kept'), warnings: all('warning') }
}

function savedIn(folder) {
  const { turn, memory } = folder.json('state.json')
  return { turn, memories: memory.entries.map(({ text }) => text) }
}

const locksIn = (folder) => folder.names().filter((name) => name.endsWith('.lock'))

/** Each life starts from what the last left, so a life without warnings has found a whole file. */
async function kill(t: TestContext, writer: string, times: number, seed: number) {
  const folder = scratch(t)
  const chance = dice(seed)
  const acknowledged: string[] = []
  let whileLocked = 0
  for (let life = 0; life < times; life++) {
    const killAfter = chance.between(0, 12)
    const { ended, warnings, kept, turns } = await run(writer, [folder.dir, `第${life}回`, Infinity], { killAfter })
    assert.deepEqual([ended, warnings], ['SIGKILL', []])
    acknowledged.push(...kept)
    const { turn, memories } = savedIn(folder)
    assert.ok(turn >= turns.at(-1), `turn ${turn} after ${turns}`)
    const lost = acknowledged.filter((text) => !memories.includes(text))
    assert.deepEqual(lost, [])
    whileLocked += locksIn(folder).length
  }
  const last = await run(writer, [folder.dir, '最后', 1])
  assert.deepEqual([last.ended, last.warnings, folder.names()], [0, [], ['state.json', 'state.json.bak']])
  return whileLocked
}

test('200 kills during writes leave every acknowledged update, and no lock that lasts', async (t) => {
  const [one, other] = await Promise.all([kill(t, 'store', 100, 1), kill(t, 'store', 100, 2)])
  t.diagnostic(`${one + other} of the kills came while the lock was held`)
  assert.ok(one + other > 20)
})

test('a chat that is killed goes on from its last acknowledged turn', async (t) => {
  await kill(t, 'chat', 5, 3)
})

test('four processes chatting at once, from an empty folder, lose no update', async (t) => {
  const folder = scratch(t)
  const runs = await Promise.all(['甲', '乙', '丙', '丁'].map((name) => run('chat', [folder.dir, name, 25])))
  for (const { ended, warnings } of runs) assert.deepEqual([ended, warnings], [0, []])
  const { turn, memories } = savedIn(folder)
  assert.equal(turn, 100)
  const sealed = folder
    .read('state.journal.jsonl')
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => JSON.parse(row))
  const lines = [...sealed, ...folder.json('state.json').memory.journal.tail]
  assert.deepEqual([lines.length, new Set(lines.map(({ id }) => id)).size], [100, 100])
  assert.deepEqual(memories.toSorted(), runs.flatMap(({ kept }) => kept).sort())
  assert.deepEqual(locksIn(folder), [])
})

test('a write that runs out of room leaves the last whole state, and the chat goes on', posixOnly, async (t) => {
  const folder = scratch(t)
  const through = ['bash', '-c', 'ulimit -f 3 && exec "$@"', 'bash']
  const { ended, turns, kept, warnings } = await run('chat', [folder.dir, '甲', 60], { through })
  assert.deepEqual([ended, turns.at(-1)], [0, 60])
  // A refused memory can leave room for one more turn, after which the trouble begins anew.
  assert.ok(warnings.length === 1 || warnings.length === 2, warnings.join())
  for (const warning of warnings) assert.match(warning, /没法保存.*EFBIG.*聊天照常/)
  const { turn, memories } = savedIn(folder)
  assert.deepEqual(memories, kept)
  assert.ok(turn > 0 && turn < 60, `turn ${turn}`)
  assert.deepEqual(locksIn(folder), [])
})
