import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import fs from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type TestContext, test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { DAY } from '../../src/base/time.js'
import { beginReading } from '../../src/engine/reading/request.js'
import { withChat } from '../../src/engine/turn/chats.js'
import { JournalFile } from '../../src/store/journal.js'
import { at } from '../support/life.js'
import { friend } from '../support/remembering.js'

const NOW = at('15:00')

async function folder(t: TestContext) {
  const stateDir = await fs.mkdtemp(join(tmpdir(), 'mianmian-index-'))
  t.after(() => fs.rm(stateDir, { recursive: true, force: true }))
  return stateDir
}

const linesOf = (texts: string[]) =>
  texts.map((text, index) => {
    const id = NOW - 30 * DAY + index * 30_000
    return { id, at: id, who: 'user' as const, text, chat: 'old' }
  })

/** Opens a long journal. `indexed` counts the reads of its oldest line's text, which only a search or the index makes. */
async function reopened(t: TestContext, length = 3000) {
  const options = { stateDir: await folder(t), clock: { now: NOW } }
  const tail = linesOf(['那盆龟背竹是婶婶送的', ...Array.from({ length }, (_, n) => `第${n}回说到楼下的面馆`)])
  const { her } = await friend(options)
  await her.amend(({ memory, ...state }) => ({
    ...state,
    memory: { ...memory, journal: { ...memory.journal, tail, last: tail.at(-1).id } },
  }))
  await her.close()
  const life = await friend(options)
  t.after(() => life.her.close())
  const { archive } = life.her.scene()
  const read = t.mock.fn(() => tail[0].text)
  Object.defineProperty(archive.lines[0], 'text', { get: read })
  return { life, archive, indexed: () => read.mock.callCount(), ...options }
}

test('opening, work and small talk index nothing, and a search needs no wait', async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] })
  const { life, archive, indexed } = await reopened(t)
  const { id, work } = await life.her.receive('帮我写一个 Python 函数，把 CSV 文件按第二列排序')
  await life.her.compose(id)
  await life.her.sendAsIs(id, '用 sorted 就行')
  await life.say('楼下的面馆今天人好多')
  assert.deepEqual([work, indexed(), archive.index.advance()], [true, 0, true])
  assert.equal(life.her.search('龟背竹').length, 1)
})

test('with years still to index, only a question about the past or a request to forget waits for that', async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] })
  const { life, archive } = await reopened(t, 60_000)
  const isWaitedFor = () => !archive.index.advance()
  const key = life.her.persona.lore[0].keys[0]
  for (const text of ['楼下的面馆好吃吗', `${key}真逗`, '这个 Python 报错是什么意思，怎么修']) {
    await life.say(text, { chat: text })
    assert.equal(isWaitedFor(), false, text)
  }
  const read = async (text: string) => {
    const scene = { ...life.her.scene(), hasModel: true, settings: { ...life.her.scene().settings, glance: true } }
    const line = { id: NOW + DAY, at: scene.at, who: 'user' as const, chat: 'new', text }
    const { memory } = life.her.state
    const journal = { ...memory.journal, tail: [...memory.journal.tail, line] }
    const state = withChat({ ...life.her.state, memory: { ...memory, journal } }, 'new', { unread: { lines: [line] } })
    return beginReading(state, 'new', scene).result[0].content
  }
  for (const text of ['明天八点提醒我浇龟背竹', '别忘了八点提醒我浇龟背竹', '不是吧，龟背竹又黄了'])
    assert.deepEqual([/婶婶/.test(await read(text)), isWaitedFor()], [false, false], text)
  assert.match(await read('忘掉龟背竹的事'), /婶婶/)
  assert.match(await read('龟背竹的事别再提了'), /婶婶/)
})

test('the index is built while she is idle, and not once she is closed', async (t) => {
  const closed = await reopened(t)
  await closed.life.her.close()
  const idle = await reopened(t)
  const advance = t.mock.method(idle.archive.index, 'advance')
  for (let waits = 0; waits < 1000 && advance.mock.calls.at(-1)?.result !== false; waits++) await sleep(20)
  assert.ok(advance.mock.callCount() > 2, 'it takes several steps')
  assert.deepEqual([idle.archive.index.advance(), idle.indexed(), closed.indexed()], [false, 1, 0])
})

test('indexing keeps no process alive', async (t) => {
  const { stateDir } = await reopened(t)
  const program = `
    const { friend } = await import(${JSON.stringify(new URL('../support/remembering.ts', import.meta.url))})
    const { her } = await friend({ stateDir: ${JSON.stringify(stateDir)} })
    process.on('exit', () => console.log(her.scene().archive.index.advance()))`
  const printed = execFileSync(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', program])
  assert.equal(String(printed).trim(), 'true')
})

test('a file of many chunks reads whole, and the lines that a rewrite leaves are not held twice', async (t) => {
  const path = join(await folder(t), 'state.journal.jsonl')
  const lines = linesOf(Array.from({ length: 3000 }, (_, n) => '猫🐱'.repeat(n === 1500 ? 40_000 : n % 50)))
  const [writer, reader] = [new JournalFile(path), new JournalFile(path)]
  await writer.append(lines.slice(0, 1000))
  await writer.append(lines.slice(1000))
  assert.equal(await reader.refresh(), 0)
  assert.deepEqual(reader.archive.lines, lines)

  const before = [writer, reader].map(({ archive }) => archive.lines[2000])
  await writer.rewrite(writer.archive.lines.slice(1).with(0, { ...lines[1], hushed: true }))
  for (const [index, file] of [writer, reader].entries()) {
    await file.refresh()
    assert.deepEqual(file.archive.lines, [{ ...lines[1], hushed: true }, ...lines.slice(2)])
    assert.equal(file.archive.lines[1999], before[index])
  }
})
