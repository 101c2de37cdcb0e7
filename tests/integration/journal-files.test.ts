import assert from 'node:assert/strict'
import fs from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { type TestContext, test } from 'node:test'
import { DAY } from '../../src/base/time.js'
import { wholeState } from '../../src/engine/index.js'
import { exportAll } from '../../src/transfer/export.js'
import { at } from '../support/life.js'
import { friend } from '../support/remembering.js'

async function folder(t: TestContext) {
  const stateDir = await fs.mkdtemp(join(tmpdir(), 'mianmian-journal-'))
  t.after(() => fs.rm(stateDir, { recursive: true, force: true }))
  const clock = { now: at('15:00') }
  /** The files that hold the words. */
  const holding = async (words: RegExp) => {
    const names = await fs.readdir(stateDir, { recursive: true })
    const contents = await Promise.all(names.map((name) => fs.readFile(join(stateDir, name), 'utf8').catch(() => '')))
    return names.filter((_, index) => words.test(contents[index]))
  }
  const [state, journal] = ['state.json', 'state.journal.jsonl'].map((name) => join(stateDir, name))
  return { start: (options = {}) => friend({ stateDir, clock, ...options }), clock, holding, state, journal }
}

const said = ({ her }) =>
  wholeState(her.state, her.scene()).memory.journal.tail.flatMap(({ who, text }) => (who === 'user' ? text : []))

test('old lines leave the state for a private file that is only appended to, and are found after a restart', async (t) => {
  const { start, holding, journal } = await folder(t)
  const life = await start()
  await life.say('那盆龟背竹是婶婶送的')
  await life.ramble()
  const first = await fs.readFile(journal, 'utf8')
  await life.ramble()
  await life.her.close()
  const second = await fs.readFile(journal, 'utf8')
  assert.ok(second.length > first.length && second.startsWith(first))
  assert.deepEqual(await holding(/龟背竹/), ['state.journal.jsonl'])
  if (process.platform !== 'win32') assert.equal((await fs.stat(journal)).mode & 0o777, 0o600)
  assert.equal((await start()).her.search('龟背竹').length, 1)
})

test('a crash in or just after an append loses no line and doubles none', async (t) => {
  for (const torn of [0, 25]) {
    const { start, state, journal } = await folder(t)
    const life = await start()
    await life.ramble(40)
    const [earlier, lines] = [await fs.readFile(state), said(life)]
    await life.ramble(30)
    await life.her.close()
    await fs.writeFile(state, earlier)
    await fs.rm(`${state}.bak`)
    await fs.truncate(journal, (await fs.stat(journal)).size - torn)
    const again = await start()
    assert.deepEqual(said(again), lines)
    await again.say('回来了')
    await again.ramble(30)
    const { her } = await start()
    const ids = wholeState(her.state, her.scene()).memory.journal.tail.map(({ id }) => id)
    assert.equal(new Set(ids).size, ids.length)
    assert.deepEqual(said(again).slice(0, 41), [...lines, '回来了'])
    assert.deepEqual(again.warnings, [])
  }
})

test('a file saved by an editor reads the same, and a damaged line costs only itself', async (t) => {
  const { start, journal } = await folder(t)
  const life = await start()
  await life.ramble()
  await life.her.close()
  const text = await fs.readFile(journal, 'utf8')
  await fs.writeFile(journal, `\ufeff${text.replace('"第3站"', '"第3站').replaceAll('\n', '\r\n')}`)
  const again = await start()
  assert.deepEqual(
    said(again),
    said(life).filter((line) => line !== '第3站'),
  )
  assert.match(again.warnings.join(), /1 行读不了/)
})

const LOSSES: Record<string, (journal: string, older: Buffer) => Promise<void>> = {
  deleted: (journal) => fs.rm(journal),
  emptied: (journal) => fs.truncate(journal),
  'cut short': (journal, older) => fs.truncate(journal, older.length + 100),
  'replaced by an older one': (journal, older) => fs.writeFile(journal, older),
}

for (const [how, lose] of Object.entries(LOSSES))
  for (const running of [true, false])
    test(`a file ${how} while she is ${running ? 'running' : 'stopped'} is reported once, and a copy goes back`, async (t) => {
      const { start, journal } = await folder(t)
      let life = await start()
      await life.ramble()
      const older = await fs.readFile(journal)
      await life.ramble()
      const [copy, before] = [await fs.readFile(journal), said(life)]
      if (!running) await life.her.close()
      await lose(journal, older)
      if (running) await life.say('还在吗')
      else life = await start()
      assert.match(life.warnings.join(), /state\.journal\.jsonl 少了.*state\.journal\.jsonl\.restore/)
      await life.ramble()
      await life.her.close()
      assert.equal(life.warnings.length, 1)

      await fs.writeFile(`${journal}.restore`, copy)
      const again = await start()
      assert.deepEqual(said(again), [...before, ...(running ? ['还在吗'] : []), ...before.slice(0, 36)])
      assert.equal(again.warnings.length, 1)
      assert.match(again.warnings[0], /已并入/)
      assert.deepEqual((await start()).warnings, [])
    })

test('each loss is reported, in the language of the user: also a longer copy put over newer lines', async (t) => {
  const { start, journal } = await folder(t)
  const life = await start({ language: 'en' })
  await life.ramble(72)
  const copy = await fs.readFile(journal)
  await fs.rm(journal)
  await life.ramble()
  await fs.writeFile(journal, copy)
  await life.say('back')
  assert.equal(life.warnings.length, 2)
  for (const warning of life.warnings) assert.match(warning, /missing from .*state\.journal\.jsonl/)
  assert.deepEqual((await start()).warnings, [])
})

test('an export made from another character does not use up the warning', async (t) => {
  const { start, journal } = await folder(t)
  await (await start()).ramble()
  await fs.rm(journal)
  await exportAll((await start({ persona: 'josie' })).her)
  assert.match((await start()).warnings.join(), /少了/)
})

test('forgetting the last or all sealed lines is no loss, to a second writer or after a crash', async (t) => {
  const { start, state } = await folder(t)
  const [life, other] = [await start(), await start()]
  await life.ramble()
  await other.say('我也在')
  const { sealed } = life.her.state.memory.journal
  const all = wholeState(life.her.state, life.her.scene()).memory.journal.tail.flatMap(({ id }) =>
    id <= sealed ? id : [],
  )
  for (const ids of [all.slice(-1), all.slice(0, -1)]) {
    let marked: object
    await life.her.change((now) => {
      const { journal } = now.memory
      const marks = [{ how: 'strike', ids }]
      marked = { ...now, memory: { ...now.memory, journal: { ...journal, marks, edition: journal.edition + 1 } } }
      return { state: marked, result: undefined }
    })
    // The journal has been rewritten, and the state is as it was just before that.
    await fs.writeFile(state, JSON.stringify({ ...JSON.parse(await fs.readFile(state, 'utf8')), ...marked }))
    assert.deepEqual((await start()).warnings, [])
    await other.say('还在')
  }
  assert.ok(!said(other).includes('第0站'))
  await life.ramble()
  await life.her.erase()
  await other.say('重新来')
  assert.deepEqual([life.warnings, other.warnings, (await start()).warnings], [[], [], []])
})

test('a folder that is away for a moment has lost no lines', async (t) => {
  const { start, state } = await folder(t)
  const life = await start()
  await life.ramble()
  await fs.rename(dirname(state), `${dirname(state)}-away`)
  await life.her.refresh()
  await life.say('还在吗')
  assert.equal(said(life).length, 37)
  await fs.rename(`${dirname(state)}-away`, dirname(state))
  await life.say('回来了')
  assert.doesNotMatch(life.warnings.join(), /少了/)
})

test('every journal that is set aside is kept, and goes back into a state that never had it', async (t) => {
  const { start, state, journal, holding } = await folder(t)
  for (const words of ['龟背竹是婶婶送的', '水管冻裂了']) {
    const life = await start()
    await life.say(words)
    await life.ramble()
    await life.her.close()
    for (const file of [state, `${state}.bak`]) await fs.rm(file)
  }
  const life = await start()
  await life.say('新来的')
  const copies = [...(await holding(/水管/)), ...(await holding(/龟背竹/))]
  assert.deepEqual(copies, ['state.journal.jsonl.2.earlier', 'state.journal.jsonl.earlier'])
  for (const name of copies) {
    await fs.rename(join(dirname(journal), name), `${journal}.restore`)
    await start()
  }
  await life.say('都回来了')
  assert.deepEqual(
    said(life).filter((line) => !line.endsWith('站')),
    ['龟背竹是婶婶送的', '水管冻裂了', '新来的', '都回来了'],
  )
  await fs.copyFile(journal, `${journal}.restore`)
  await life.her.erase()
  assert.deepEqual(await holding(/龟背竹|水管/), [])
})

test('while the file cannot be written the chat goes on, and nothing is lost', async (t) => {
  const { start, journal } = await folder(t)
  await fs.mkdir(journal)
  const life = await start()
  await life.ramble()
  assert.equal(life.warnings.length, 1)
  await fs.rmdir(journal)
  await life.say('好了')
  assert.equal(said(await start()).length, 37)
  assert.match(await fs.readFile(journal, 'utf8'), /第0站/)
})

test('two writers share one journal, and only one of them reflects', async (t) => {
  const { start, clock } = await folder(t)
  const answers = () => [{ talks: [{ text: '数了一路的站', lines: [1] }] }]
  const both = [await start({ answers: answers() }), await start({ answers: answers() })]
  await Promise.all(
    both.map(async (life, which) => {
      for (let turn = 0; turn < 19; turn++) await life.say(`${which}号线第${turn}站`, { chat: String(which) })
    }),
  )
  clock.now += DAY
  await Promise.all(both.map(({ her }) => her.reflectIfDue()))
  const third = await start()
  assert.equal(new Set(said(third)).size, 38)
  assert.deepEqual([both[0].calls.length + both[1].calls.length, third.her.summaries(9).length], [1, 1])
})

test('what is forgotten is in no file and no request, and takes nothing else with it', async (t) => {
  const { start, holding, clock } = await folder(t)
  const answer = {
    talks: [{ text: '说起在吃药的事', lines: [1, 4] }],
    keep: [
      { kind: 'them', text: '在吃舍曲林治抑郁', words: ['抗抑郁药'], lines: [3] },
      { kind: 'people', who: '豆包', text: '狗叫豆包', lines: [1] },
    ],
  }
  const life = await start({ answers: [answer] })
  await life.say('我家狗叫豆包')
  await life.say('没跟别人说过，我在吃舍曲林', { reply: '药按时吃，别自己停' })
  await life.her.reflect()
  await life.ramble()
  const other = await start()
  await life.her.forget('1')
  assert.deepEqual(await holding(/舍曲林|抑郁|吃药|按时吃/), [])
  assert.deepEqual(life.texts(), ['狗叫豆包'])
  assert.equal(life.her.search('豆包').length, 1)

  await other.ramble()
  assert.deepEqual(await holding(/舍曲林/), [])
  clock.now += DAY
  assert.doesNotMatch((await other.say('我在吃什么药来着', { chat: 'new' })).request, /舍曲林/)
  await life.say('记住我在吃舍曲林')
  assert.ok(life.texts().includes('我在吃舍曲林'))
})

test('other entries and later lines with its words are offered, stay unless named, and then leave every file', async (t) => {
  const { start, holding, clock } = await folder(t)
  const keep = [
    { kind: 'them', text: '闻到榴莲就头晕，逛超市都绕着水果区走', lines: [1] },
    { kind: 'us', text: '她忘了榴莲的事，被罚请奶茶', lines: [3] },
  ]
  const life = await start({ answers: [{ keep }] })
  await life.say('我一闻榴莲就晕')
  await life.say('罚你请奶茶', { reply: '下回躲着榴莲走' })
  await life.her.reflect()
  clock.now += DAY
  await life.say('邻居在阳台种了棵榴莲', { reply: '榴莲能活吗' })
  await life.say('周末去钓鱼')
  await life.ramble()
  const { related } = await life.her.previewForget({ entries: [1] })
  await life.her.forget('1')
  assert.deepEqual(await holding(/头晕|就晕/), [])
  assert.deepEqual(life.texts(), ['她忘了榴莲的事，被罚请奶茶'])
  assert.deepEqual(said(life).slice(0, 3), ['罚你请奶茶', '邻居在阳台种了棵榴莲', '周末去钓鱼'])

  const named = { entries: related.entries.map(({ id }) => Number(id)), lines: related.lines.map(({ id }) => id) }
  await life.her.submit([{ op: 'forget', named }], 'page')
  assert.deepEqual([await holding(/榴莲/), said(life)[0]], [[], '周末去钓鱼'])
})

test('a correction destroys nothing, and forgetting then takes every wording', async (t) => {
  const { start, holding } = await folder(t)
  const life = await start()
  await life.say('记住我欠了表哥八万块', { reply: '八万不少' })
  await life.ramble()
  await life.her.revise('1', { text: '欠表哥一点钱' })
  assert.deepEqual([life.her.sourcesOf('1').length, life.her.entry('1').earlier], [1, ['我欠了表哥八万块']])
  assert.match((await life.say('那笔账你记得吧')).request, /欠表哥一点钱/)
  await life.her.forget('1')
  assert.deepEqual(await holding(/八万|表哥/), [])
})

test('a forgotten line takes what came of it alone', async (t) => {
  const { start, holding } = await folder(t)
  const life = await start()
  await life.say('记住我妈住在开封')
  await life.say('记住我住在洛阳')
  await life.her.submit([{ op: 'forget', named: { lines: [life.her.search('洛阳')[0].line.id] } }], 'page')
  assert.deepEqual(await holding(/洛阳/), [])
  assert.deepEqual([life.texts(), said(life)], [['我妈住在开封'], ['记住我妈住在开封']])
})

test('a whole state carries its journal to another home in place of the one there, and erasing leaves none', async (t) => {
  const [from, to] = [await folder(t), await folder(t)]
  const [first, second] = [await from.start(), await to.start()]
  await first.say('那盆龟背竹是婶婶送的')
  await second.say('阳台的水管冻裂了')
  await Promise.all([first.ramble(), second.ramble()])
  await second.her.change(() => ({ state: wholeState(first.her.state, first.her.scene()), result: undefined }))
  assert.deepEqual(said(await to.start()), said(first))
  await second.her.erase()
  assert.deepEqual(second.warnings, [])
  assert.deepEqual(await to.holding(/龟背竹|水管|第1站/), [])
})
