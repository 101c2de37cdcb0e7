/** Editing, forgetting and undoing on the page touch what is named, and nothing that only shares its words. */
import assert from 'node:assert/strict'
import { type TestContext, test } from 'node:test'
import { MINUTE } from '../../src/base/time.js'
import { wholeState } from '../../src/engine/index.js'
import { page, readTurn, role } from './page.js'

const texts = (things: readonly { text: string }[]) => things.map(({ text }) => text)
const remember = (text: string) => ({ op: 'remember', text })
const remind = (text: string) => ({ op: 'remind', text, at: '2027-01-15 09:00' })

async function talking(t: TestContext) {
  let answer = {}
  const opened = await page(t, {}, async () => JSON.stringify(answer))
  const her = opened.home.companion
  return {
    ...opened,
    her,
    /** `asked` is what the reading finds in it. */
    async say(text: string, ...asked: object[]) {
      answer = { now: 'wait', do: asked }
      await readTurn(her, text)
      opened.clock.now += MINUTE
    },
    reflect(reflection: object) {
      answer = reflection
      return her.reflect()
    },
    entries: async () => (await opened.ask('memories', { most: 100 })).entries,
    changes: async () => (await opened.ask('changes', { most: 100 })).changes,
    journal: () => wholeState(her.state, her.scene()).memory.journal.tail,
    named: (words: string) => ({ entries: [her.state.memory.entries.find(({ text }) => text.includes(words))?.id] }),
  }
}

test('an edit changes one entry, which keeps its person, date and sources', async (t) => {
  const { ask, say, reflect, entries, journal, her } = await talking(t)
  await say('我姐小敏元旦起住在杭州')
  await say('周五早上九点提醒我买去杭州的火车票', remind('买去杭州的火车票'))
  await reflect({
    talks: [{ text: '对方说姐姐住在杭州', lines: [1, 4] }],
    keep: [
      { kind: 'people', who: '小敏', text: '姐姐小敏住在杭州', date: '2027-01-01', lines: [1] },
      { kind: 'them', text: '常坐火车去杭州', lines: [3] },
    ],
  })
  const [before, lines, agenda] = [await entries(), journal(), her.agenda()]
  const old = before.find(({ who }) => who === '小敏')
  assert.deepEqual([before.length, old.date, texts(old.sources)], [2, '2027-01-01', ['我姐小敏元旦起住在杭州']])
  assert.deepEqual([texts(agenda), lines.length, lines.at(-1)?.who], [['买去杭州的火车票'], 5, 'summary'])

  await ask('revise', { role, id: old.id, text: '姐姐小敏住在苏州' })
  const edited = { ...old, text: '姐姐小敏住在苏州', earlier: [old.text] }
  assert.deepEqual(await entries(), before.with(before.indexOf(old), edited))
  assert.deepEqual([journal(), her.agenda()], [lines, agenda])
})

test("forgetting my mother's visits to the hospital leaves my own", async (t) => {
  const { ask, say, named, holding, her } = await talking(t)
  await say('记住妈妈每周去医院复查', remember('妈妈每周去医院复查'))
  await say('周五九点提醒我去医院复查', remind('去医院复查'))
  await ask('forget', { role, named: named('妈妈') })
  assert.deepEqual([holding('妈妈每周'), texts(her.agenda())], [[], ['去医院复查']])
})

test('forgetting 小雨 leaves the drizzle, which is only offered', async (t) => {
  const { ask, say, named, holding, entries, journal } = await talking(t)
  await say('记住我前女友叫小雨', remember('前女友叫小雨'))
  await say('今天下小雨了，忘了带伞')
  const lines = journal()
  const { goes, related } = await ask('previewForget', { named: named('前女友') })
  assert.deepEqual([texts(goes.entries), texts(goes.lines)], [['前女友叫小雨'], texts(lines.slice(0, 2))])
  const alike = texts(lines.slice(2)).filter((text) => text.includes('小雨'))
  assert.deepEqual(texts(related.lines).sort(), alike.sort())
  assert.deepEqual(journal(), lines)
  await ask('forget', { role, named: named('前女友') })
  assert.deepEqual([holding('我前女友'), await entries(), journal()], [[], [], lines.slice(2)])
})

for (const ticked of [false, true])
  test(`a reminder from the line of a forgotten toothache ${ticked ? 'goes if it is named' : 'stays'}`, async (t) => {
    const { ask, say, named, holding, her } = await talking(t)
    await say('记住我最近牙疼，周五九点提醒我交电费', remember('最近牙疼'), remind('交电费'))
    const { related } = await ask('previewForget', { named: named('牙疼') })
    assert.deepEqual(texts(related.items), ['交电费'])
    const all = { ...named('牙疼'), items: ticked ? [Number(related.items[0].id)] : [] }
    assert.deepEqual(texts((await ask('previewForget', { named: all })).goes.items), ticked ? ['交电费'] : [])
    await ask('forget', { role, named: all })
    assert.deepEqual([holding('牙疼'), texts(her.agenda())], [[], ticked ? [] : ['交电费']])
  })

test('a corrected birthday changes one field, and can be put back', async (t) => {
  const { ask, say, entries, changes, journal, her } = await talking(t)
  await say('我生日是3月2日', { op: 'profile', field: 'birthday', value: '03-02' })
  await say('记住我3月2日入职', remember('3月2日入职'))
  await say('3月2日九点提醒我交材料', { ...remind('交材料'), at: '2027-03-02 09:00' })
  await ask('setProfile', { role, fields: { name: '阿泽' } })
  const rest = async () => [await entries(), her.agenda(), journal()]
  const before = await rest()
  assert.deepEqual(
    before.map(({ length }) => length),
    [1, 1, 6],
  )
  assert.deepEqual(await ask('setProfile', { role, fields: { birthday: '03-20' } }), {
    name: '阿泽',
    birthday: '03-20',
  })
  assert.deepEqual(await rest(), before)
  await ask('undo', { role, id: (await changes())[0].id })
  assert.deepEqual(await ask('profile'), { name: '阿泽', birthday: '03-02' })
})

test('changes come newest first, and an undo wakes the timers or is refused with its cause', async (t) => {
  const { ask, refused, say, changes, runtime, her } = await talking(t)
  await say('周五九点提醒我交电费', remind('交电费'))
  await ask('removeFromAgenda', { role, id: her.agenda()[0].id })
  const [removed, made] = await changes()
  assert.deepEqual(
    [removed.who, removed.canUndo, made.who, made.canUndo],
    ['你在页面上改的', true, '你在聊天里说的', false],
  )
  assert.deepEqual(await ask('changes', { most: 1 }), { changes: [removed], more: true })
  assert.equal((await ask('changes', { most: 2 })).more, false)
  await refused('undo', { role, id: made.id }, /先撤销后面的/)

  const wakeLoops = t.mock.method(runtime, 'wakeLoops')
  await ask('undo', { role, id: removed.id })
  assert.deepEqual([texts(her.agenda()), wakeLoops.mock.callCount()], [['交电费'], 1])
  assert.deepEqual((await changes())[1], { ...removed, undone: true, canUndo: false })
  await refused('undo', { role, id: removed.id }, /已经撤销过/)
})

test('the preview names the copies that lose it and those that go whole', async (t) => {
  const { ask, say, named, write, read, names, holding } = await talking(t)
  await say('记住我前女友叫小雨', remember('前女友叫小雨'))
  write('exports/default-20270112-200000.json', await ask('export', { role }))
  write('exports/default-20270112-200001.json.a1.tmp', read('state.json'))
  const { edited, deleted } = await ask('previewForget', { named: named('前女友') })
  assert.deepEqual([edited, deleted], [['default-20270112-200000.json'], ['default-20270112-200001.json.a1.tmp']])
  await ask('forget', { role, named: named('前女友') })
  assert.deepEqual(
    [holding('前女友'), names().filter((name) => name.startsWith('exports/'))],
    [[], [`exports/${edited}`]],
  )
})

test('what a crisis has hushed is counted and never quoted, and a pin or an undo lifts it', async (t) => {
  const { ask, say, named, entries, changes } = await talking(t)
  await say('记住我把猫送给表姐了', remember('猫送给表姐了'))
  await say('我不想活了，今晚就跳楼')
  const [{ id, hushed, sources }] = await entries()
  assert.deepEqual([hushed, sources], [true, []])
  const preview = await ask('previewForget', { named: named('表姐') })
  assert.deepEqual([preview.hushed, preview.goes.lines], [2, []])
  assert.doesNotMatch(JSON.stringify(preview), /记住我把|不想活/)

  const undoLatest = async () =>
    ask('undo', { role, id: (await changes()).find(({ canUndo, op }) => canUndo && op !== 'undo').id })
  const isHushed = async () => (await entries())[0].hushed ?? false
  await ask('revise', { role, id, pinned: true })
  assert.equal(await isHushed(), false)
  await undoLatest()
  assert.equal(await isHushed(), true)
  await undoLatest()
  assert.equal(await isHushed(), false)
})
