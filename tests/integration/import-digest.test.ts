/** The digest of an imported chat, with a scripted model. */
import assert from 'node:assert/strict'
import { type TestContext, test } from 'node:test'
import { HOUR, MINUTE } from '../../src/base/time.js'
import { CAPACITY, readLines } from '../../src/engine/index.js'
import { eventually } from '../support/folder.js'
import { type Row, THEN, tavern, telegram, WITH_AJIE } from '../support/histories.js'
import { importer, NOW } from '../support/importing.js'
import { friend } from '../support/remembering.js'

/** Three batches. */
const LONG: Row[] = Array.from({ length: 300 }, (_, n) => ['小周', `第${n}站${'风景很好'.repeat(25)}`])
const asked = (call): string => call.messages[0].content
const firstStop = (call): string => /第(\d+)站/.exec(asked(call))?.[1] ?? ''
const fails = () => Promise.reject(new Error('503'))
const keep = (kind: string, text: string, line: number, more = {}) => ({ kind, text, lines: [line], ...more })

/** `start` opens her on the folder, as a new process would. */
function folder(t: TestContext) {
  const opened = []
  t.after(() => Promise.all(opened.map(({ her }) => her.close())))
  const { take, dir, holding } = importer(t)
  const clock = { now: NOW }
  async function start(...answers) {
    opened.push(await friend({ answers, clock, stateDir: dir, hotReload: false }))
    return opened.at(-1)
  }
  return { take, clock, start, holding }
}

function gate() {
  let open: (answer: object) => void
  const opened = new Promise<object>((resolve) => {
    open = resolve
  })
  return { wait: () => opened, open }
}

test('it waits to be asked, files only what the user said, and dates it by the lines', async (t) => {
  const { take, start, holding } = folder(t)
  await take(telegram({ 阿杰: WITH_AJIE }))
  const { her, calls, texts } = await start({
    talks: [{ text: '和阿杰说起海边的行程', lines: [1, 4] }],
    keep: [
      keep('them', '养了只叫年糕的猫', 3),
      keep('them', '对花生过敏', 4),
      keep('me', '爱吃鱿鱼丝', 2),
      keep('us', '约好一起看海', 1),
      keep('bond', '是多年的老朋友', 1),
    ],
  })
  await her.reflectIfDue()
  await her.reflect()
  assert.equal(calls.length, 0)

  await her.digest(1, true)
  await her.reflectIfDue()
  assert.match(
    asked(calls[0]),
    /从Telegram带来的旧聊天[\s\S]*2024-03-05.*\n1 对方对‘阿杰’说“我明天[^\n]*\n2 别人‘阿杰’说“带点/,
  )
  assert.deepEqual(texts(), ['养了只叫年糕的猫'])
  assert.equal(her.state.memory.entries[0].at, THEN + 2 * MINUTE)
  const { who, at, imported, name } = readLines(her.state.memory.journal, undefined, { imported: true }).at(-1)
  assert.deepEqual([who, at, imported, name], ['summary', THEN, 1, '阿杰'])
  assert.deepEqual([her.imports()[0].digest, her.changes(), her.state.memory.reflection.calls], ['done', [], []])

  await her.undoImport(1)
  for (const words of ['年糕', '行程']) assert.deepEqual(holding(words), [], words)
})

test('an old chat with her reworks only its own entries, and leaves where the two stand now', async (t) => {
  const { take, start, clock } = folder(t)
  const { her, say, texts } = await start(
    { keep: [keep('them', '住在杭州', 1), keep('them', '在学吉他', 1, { over: true }), keep('bond', '很要好', 1)] },
    {
      keep: [
        keep('them', '住在青岛', 1, { replaces: ['m1'] }),
        keep('them', '在学吉他', 1),
        keep('bond', '刚认识', 1),
        keep('me', '怕打雷', 2),
      ],
    },
    { keep: [keep('them', '住在青岛老城', 1, { replaces: ['m4'] })] },
  )
  await say('我搬到杭州了，吉他不学了')
  await her.reflect()
  const before = her.state.memory.entries
  await take(tavern('绵绵', [['小周', '我住青岛，在学吉他'], ['绵绵', '我怕打雷'], ...LONG]), { digest: true })
  clock.now += HOUR
  await her.refresh()
  await her.reflectIfDue()
  assert.deepEqual(her.state.memory.entries.slice(0, 3), before)
  assert.deepEqual(texts().slice(3), ['住在青岛老城', '怕打雷'])
})

test('it waits after an outage, and resumes in another process where it stopped', async (t) => {
  const { take, start, clock } = folder(t)
  const { added } = await take(telegram({ 阿杰: LONG }), { digest: true })
  const first = await start({}, fails)
  await first.her.reflectIfDue()
  await first.her.reflectIfDue()
  assert.equal(first.calls.length, 2)
  const [half] = first.her.imports()
  assert.equal(String(half.digested), firstStop(first.calls[1]))
  assert.deepEqual(added?.yuan, [0.09, 0.18])
  assert.ok(half.yuan[0] < 0.09, 'the price is that of the rest')
  await first.her.close()

  const second = await start()
  await second.her.reflectIfDue()
  assert.equal(second.calls.length, 0)
  clock.now += 5 * MINUTE
  await second.her.reflectIfDue()
  assert.equal(firstStop(second.calls[0]), String(half.digested))
  assert.match(asked(second.calls.at(-1)), /第299站/)
  assert.equal(second.her.imports()[0].digest, 'done')
})

test('lines that get three useless answers are passed over, but no outage loses any', async (t) => {
  const { take, start, clock } = folder(t)
  await take(telegram({ 阿杰: WITH_AJIE }), { digest: true })
  const { her, calls } = await start(fails, fails, fails, fails, '好的', '好的', '好的')
  const states = []
  for (let round = 0; round < 8; round++, clock.now += 6 * HOUR) {
    await her.reflectIfDue()
    states.push(her.imports()[0].digest)
  }
  assert.deepEqual(states.slice(5), ['retrying', 'done', 'done'])
  const [{ passed, why }] = her.imports()
  assert.deepEqual([calls.length, passed, why], [7, 4, undefined])
})

test('a call under way is not made by another process, holds up no reflection, and is the last after a pause', async (t) => {
  const { take, start, clock } = folder(t)
  await take(telegram({ 阿杰: LONG }), { digest: true })
  const slow = gate()
  const [one, other] = [await start(slow.wait, { keep: [keep('them', '换了工作', 1)] }), await start()]
  const digesting = one.her.reflectIfDue()
  await eventually(() => one.calls.length === 1)
  await other.her.reflectIfDue()
  assert.equal(other.calls.length, 0)

  await one.say('我今天换了一份新工作')
  clock.now += HOUR
  await one.her.reflectIfDue()
  assert.deepEqual(one.texts(), ['换了工作'])

  await other.her.digest(1, false)
  slow.open({ keep: [keep('them', '爱看风景', 1)] })
  await digesting
  assert.deepEqual([one.texts(), one.calls.length, one.her.imports()[0].digest], [['换了工作', '爱看风景'], 2, 'off'])
})

test('an answer that comes after the undo is dropped', async (t) => {
  const { take, start } = folder(t)
  const file = telegram({ 阿杰: WITH_AJIE })
  await take(file, { digest: true })
  const slow = gate()
  const { her, calls, texts } = await start(slow.wait)
  const digesting = her.reflectIfDue()
  await eventually(() => calls.length === 1)
  await her.undoImport(1)
  await take(file)
  slow.open({ keep: [keep('them', '养了只叫年糕的猫', 3)] })
  await digesting
  assert.deepEqual([texts(), her.imports()[0].digested], [[], 0])
})

test('a crisis that only the model sees is hushed, and nothing is made of it', async (t) => {
  const { take, start } = folder(t)
  await take(telegram({ 阿杰: WITH_AJIE }), { digest: true })
  const { her, texts } = await start({ private: [1], keep: [keep('them', '想去看海', 1)] })
  await her.reflectIfDue()
  assert.deepEqual([texts(), her.search('青岛'), her.search('鱿鱼丝')], [[], [], []])
  assert.equal(her.search('年糕').length, 1)
})

test('an older line of the same import replaces nothing that a later one said', async (t) => {
  const { take, start } = folder(t)
  const later = LONG.map(([who, text], n): Row => [who, text, 9000 + n])
  const chats = { 阿杰: [['小周', '在吗', 0], ['小周', '搬到杭州了', 8000], ...later], 妈妈: [['小周', '我住青岛', 5]] }
  await take(telegram(chats), { chats: 'all', digest: true })
  const lineOf = (call) => Number(/^(\d+) .*我住青岛/m.exec(asked(call))?.[1])
  const older = (call) => ({ keep: [keep('them', '住在青岛', lineOf(call), { replaces: ['m1'] })] })
  const { her, texts } = await start({ keep: [keep('them', '住在杭州', 2)] }, {}, older)
  await her.reflectIfDue()
  assert.deepEqual(texts(), ['住在杭州', '住在青岛'])
})

test('each conversation of a batch has its time and its summary', async (t) => {
  const { take, start } = folder(t)
  const names = [...'甲乙丙丁戊己庚辛壬癸']
  await take(telegram(Object.fromEntries(names.map((name) => [name, WITH_AJIE]))), { chats: 'all', digest: true })
  const talks = names.map((name, place) => ({ text: `和${name}闲聊`, lines: [4 * place + 1, 4 * place + 4] }))
  const { her, calls } = await start({ talks })
  await her.reflectIfDue()
  assert.equal(asked(calls[0]).match(/^\[2024-03-05/gm)?.length, 10)
  assert.equal(her.search('闲聊', { k: 20 }).length, 10)
})

test('it names why a call failed, and pauses itself after eight in a row that were of no use', async (t) => {
  for (const [answer, why] of [
    [fails, /503/],
    ['好的', /不是要求的那个 JSON/],
  ] as const) {
    const { take, start, clock } = folder(t)
    await take(telegram({ 阿杰: LONG }), { digest: true })
    const { her, calls } = await start(...Array(8).fill(answer))
    await her.reflectIfDue()
    assert.equal(her.imports()[0].digest, 'retrying')
    for (let round = 0; round < 12; round++, clock.now += 6 * HOUR) await her.reflectIfDue()
    assert.deepEqual([calls.length, her.imports()[0].digest], [8, 'off'])
    assert.match(her.imports()[0].why, why)
    await her.digest(1, true)
    await her.reflectIfDue()
    assert.deepEqual([her.imports()[0].digest, her.imports()[0].why], ['done', undefined])
  }
})

test('a call may take longer than a reflection, and ends before another process would repeat it', async (t) => {
  const { take, start } = folder(t)
  await take(telegram({ 阿杰: WITH_AJIE }), { digest: true })
  const called = gate()
  const { her, calls } = await start((call) => {
    called.open(call)
    return gate().wait()
  })
  t.mock.timers.enable({ apis: ['setTimeout'] })
  const digesting = her.reflectIfDue()
  await called.wait()
  t.mock.timers.tick(3.5 * MINUTE)
  const wasCutShort = calls[0].signal.aborted
  t.mock.timers.tick(MINUTE)
  t.mock.timers.reset()
  await digesting
  assert.deepEqual([wasCutShort, calls[0].signal.aborted], [false, true])
})

test("it leaves a fifth of her memory to the user's own entries", async (t) => {
  const { take, start } = folder(t)
  await take(telegram({ 阿杰: LONG }), { digest: true })
  const { her, calls } = await start({ keep: [keep('them', '爱看风景', 1)] })
  const entries = Array.from({ length: 0.8 * CAPACITY - 1 }, (_, n) => ({ id: n + 1, text: `事${n}`, at: THEN }))
  await her.amend((state) => ({ ...state, memory: { ...state.memory, entries, serial: entries.length } }))
  await her.reflectIfDue()
  assert.deepEqual([calls.length, her.imports()[0].digest], [1, 'off'])
  assert.match(her.imports()[0].why, /40000 条/)
})
