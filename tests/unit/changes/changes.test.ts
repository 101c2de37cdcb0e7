import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { InputError } from '../../../src/base/shape.js'
import { DAY, HOUR } from '../../../src/base/time.js'
import { CAPACITY, inheritFrom, liftMinor, reflectionDueAt, stateShape } from '../../../src/engine/index.js'
import { asks, fails, reader } from '../../support/asking.js'

const keep = (...items: object[]) => ({ keep: items.map((item) => ({ kind: 'them', lines: [1], ...item })) })
const PILL = { op: 'remind', text: '吃药', at: '2027-03-02 21:00', rrule: 'FREQ=DAILY' }

test('the library revises an entry, lists the change with who made it, and undoes it', async () => {
  const { say, reflect, library, her } = await reader()
  await say('我妈住在杭州')
  await reflect(keep({ kind: 'people', who: '妈妈', text: '住在杭州', date: '2026-05-01' }))
  const before = her.entry('1')
  const after = await library.revise('1', '住在苏州')
  assert.deepEqual(after, { ...before, text: '住在苏州', earlier: ['住在杭州'] })
  assert.deepEqual(library.recall('杭州'), [after])
  const [change, first] = library.changes()
  assert.deepEqual(
    [change.op, change.by, change.before, change.after, first.by],
    ['revise', 'library', ['住在杭州'], ['住在苏州'], 'reflection'],
  )
  await assert.rejects(library.undo(first.id), /先撤销后面的/)
  const undo = await library.undo(change.id)
  assert.deepEqual(her.entry('1'), before)
  await assert.rejects(library.undo(change.id), /已经撤销/)
  await library.undo(undo.id)
  assert.deepEqual([her.entry('1'), library.changes().at(-2).canUndo], [after, true])
  for (const bad of [
    () => library.undo('99'),
    () => library.undo('x'),
    () => library.revise('9', '甲'),
    () => library.revise('1', ' '),
    () => library.revise('1', undefined),
  ])
    await assert.rejects(bad, InputError)
})

test('only the very same words are the same entry', async () => {
  const { her, texts } = await reader()
  for (const text of ['我住在北京', '我搬到上海了', '不吃香菜', '我不吃香菜', '不吃香菜。']) await her.observe(text)
  assert.deepEqual(texts(), ['我住在北京', '我搬到上海了', '不吃香菜', '我不吃香菜'])
})

test("a reflection's wrong id is listed and can be undone, and cannot reach what is vital or the user's own", async () => {
  const { say, reflect, her, texts } = await reader()
  await say('闲聊几句吧')
  await reflect(keep({ text: '青霉素过敏', weight: 5 }, { text: '在学陶艺' }))
  await her.observe('外婆住在绍兴')
  await say('养了只猫')
  await reflect(keep({ text: '养了猫', replaces: ['m2'] }, { text: '猫三岁', replaces: ['m1', 'm3'] }))
  assert.deepEqual(texts(), ['青霉素过敏', '养了猫', '外婆住在绍兴', '猫三岁'])
  assert.equal(her.recall('陶艺')[0].id, '2')
  await her.undo(her.changes().find(({ op }) => op === 'revise').id)
  assert.equal(texts()[1], '在学陶艺')
})

test('sixty ids replace nothing, and one reflection replaces ten at most', async () => {
  const { say, reflect, texts } = await reader()
  const ids = Array.from({ length: 60 }, (_, index) => index + 1)
  for (const from of [0, 20, 40]) {
    await say(`说点第${from}件事`)
    await reflect(keep(...ids.slice(from, from + 20).map((id) => ({ text: `旧事${id}` }))))
  }
  const left = () => texts().filter((text) => text.startsWith('旧事')).length
  await say('再说一件事')
  await reflect({ ...keep({ text: '全都合并', replaces: ids.map((id) => `m${id}`) }), drop: ids })
  assert.equal(left(), 60)
  await say('还有一件事')
  await reflect(
    keep(...ids.slice(0, 20).map((id) => ({ text: `新事${id}`, replaces: [`m${3 * id}`, `m${3 * id - 1}`] }))),
  )
  assert.equal(left(), 50)
})

test('a reflection cannot cancel or move a reminder, or bring back one that was called off', async () => {
  const { say, reflect, agenda } = await reader()
  await say('每晚九点喊我吃药', asks(PILL))
  await say('明天十点喊我寄信', asks({ op: 'remind', text: '寄信', at: '2027-03-03 10:00' }))
  await say('寄信不用了', asks({ op: 'cancel', id: 'a2' }))
  await reflect({
    agenda: [
      { cancel: 'a1', lines: [5] },
      { move: 'a1', at: '2027-03-04 08:00', lines: [5] },
      { add: 'reminder', text: '去邮局', at: '2027-03-03 10:05', lines: [3] },
    ],
  })
  assert.deepEqual(agenda(), ['每天21:00 吃药'])
})

test("the user's word on their profile and their age outranks the next reflection", async () => {
  const { say, reflect, her, texts, calls } = await reader()
  await say('我是男生，生日3月2号')
  await say('我今年16岁')
  await her.submit(
    [
      { op: 'profile', fields: { gender: 'female', birthday: '03-02' } },
      { op: 'profile', fields: { birthday: undefined } },
    ],
    'page',
  )
  await her.save(liftMinor)
  await reflect({
    ...keep({ text: '今年16岁', lines: [3] }),
    user: [
      { is: 'gender', value: 'male', lines: [1] },
      { is: 'birthday', value: '03-02', lines: [1] },
      { is: 'age', value: 16, lines: [3] },
    ],
  })
  assert.deepEqual([her.state.profile, her.state.care.minor, texts()], [{ gender: 'female' }, false, []])
  assert.doesNotMatch(calls.reflect[0], /16岁/)
})

test('of a broken reflection the whole items are kept, and it counts as a failure', async () => {
  const item = '{"kind":"them","text":"外号叫"老虎"","lines":["1-2"]}'
  for (const [answer, failed] of [
    [`好的{见下}：{"keep":[${item},]}`, 0],
    [`{"keep":[${item},{"kind":"them","text":"住在`, 1],
    [
      `{"keep":[${item},{"kind":"them","text":{"toString":1},"lines":[1]}],"user":[{"is":"name","value":{"toString":1}}],"agenda":[{"cancel":{"toString":1}}]}`,
      1,
    ],
  ]) {
    const { say, reflect, her, texts } = await reader()
    await say('同事都管我叫老虎')
    assert.equal((await reflect(answer)).applied, true)
    assert.deepEqual([texts(), her.status().sideCalls.reflect.failed], [['外号叫"老虎"'], failed])
  }
  const { say, reflect, her } = await reader()
  await say('同事都管我叫老虎')
  assert.equal((await reflect('{"keep":[{"kind":"them","te')).applied, false)
  assert.deepEqual([her.status().sideCalls.reflect.failed, reflectionDueAt(her.state, her.scene()) > 0], [1, true])
})

test('two weeks without a model are not held against the lines', async () => {
  const { say, her, clock, next, calls } = await reader({ glance: false })
  next.reflect = fails
  for (let day = 0; day < 14; day++) {
    for (let turn = 0; turn < 40; turn++) await say(`第${day}天的第${turn}句话`)
    for (const end = clock.now + DAY; clock.now < end; clock.now += HOUR) await her.reflectIfDue()
  }
  next.reflect = undefined
  calls.reflect.length = 0
  for (const end = clock.now + 3 * DAY; clock.now < end; clock.now += HOUR) await her.reflectIfDue()
  assert.equal(new Set(calls.reflect.join().match(/第\d+天的第\d+句话/g)).size, 14 * 40)
})

test('a full memory evicts nothing, and says so to whoever adds and once a day in chat', async () => {
  const { her, say, clock } = await reader()
  const entries = Array.from({ length: CAPACITY }, (_, index) => ({ id: index + 1, text: `事${index}`, at: 0 }))
  await her.change((state) => ({ state: stateShape.parse({ ...state, memory: { entries } }), result: undefined }))
  await assert.rejects(her.observe('不吃香菜'), /记忆已满/)
  assert.match((await say('下午好啊')).notices.join(), /记忆已满/)
  assert.match((await say('记住我不吃香菜', 'wait')).notices.join(), /^⚠️.*存满了[^,]*$/)
  clock.now += DAY
  assert.deepEqual([her.state.memory.entries.length, her.state.memory.entries[0].text], [CAPACITY, '事0'])
})

// Texts that share words, so that anything which goes by likeness would show.
const text = fc.constantFrom(
  '住在杭州',
  '住在苏州',
  '去杭州的火车',
  '妈妈去医院复查',
  '去医院复查',
  '前女友叫小雨',
  '外面下小雨了',
)
const id = fc.integer({ min: 1, max: 7 })
const clockTime = fc.constantFrom('2027-03-20 09:00', '2027-03-20 21:00', '2027-03-01 09:00', 'soon')
/** `names`: the entries and items that it may touch. */
const asked = fc.oneof(
  text.map((text) => ({ item: { op: 'remember', text }, names: [], same: text })),
  fc.tuple(text, clockTime).map(([text, at]) => ({ item: { op: 'remind', text, at }, names: [], same: text })),
  fc.tuple(id, text).map(([id, text]) => ({ item: { op: 'correct', id: `m${id}`, text }, names: [`m${id}`] })),
  fc.tuple(id, clockTime).map(([id, at]) => ({ item: { op: 'move', id: `a${id}`, at }, names: [`a${id}`] })),
  id.map((id) => ({ item: { op: 'end', id: `m${id}` }, names: [`m${id}`] })),
  id.map((id) => ({ item: { op: 'cancel', id: `a${id}` }, names: [`a${id}`] })),
  id.map((id) => ({ item: { op: 'forget', ids: [`m${id}`] }, names: [`m${id}`] })),
  text.map((text) => ({ item: { op: 'profile', field: 'name', value: text }, names: ['name'] })),
  id.map((id) => ({ item: { op: 'cancel', id: `m${id}` }, names: [] })),
)
const breaking = fc.oneof(
  fc.constant((json: string) => json),
  fc.constant((json: string) => `Here {it} is: ${json.replaceAll(']', ',]')}`),
  fc.nat(200).map((end) => (json: string) => json.slice(0, end)),
)
const byHand = fc.constantFrom('page', 'command', 'library', 'mcp', 'import')
const step = fc.oneof(
  fc.tuple(fc.array(asked, { maxLength: 3 }), breaking).map(([all, broken]) => ({
    names: all.flatMap(({ names }) => names),
    same: all.map(({ same }) => same),
    run: (life) =>
      life.say('杭州的医院下小雨了', broken(JSON.stringify({ now: 'wait', do: all.map(({ item }) => item) }))),
  })),
  fc.tuple(text, fc.array(id, { maxLength: 5 }), id, breaking).map(([text, replaces, item, broken]) => ({
    names: replaces.map((id) => `m${id}`),
    same: [text],
    async run(life) {
      await life.say('苏州的火车也晚点')
      const lines = ['1-99']
      await life.reflect(
        broken(JSON.stringify({ ...keep({ text, replaces, lines }), drop: [1, 2], agenda: [{ cancel: item, lines }] })),
      )
    },
  })),
  text.map((text) => ({ names: [], same: [text], run: (life) => life.say(`记住${text}`, fails) })),
  fc.tuple(byHand, text).map(([by, text]) => ({
    names: [],
    same: [text],
    run: ({ her }) => her.submit([{ op: 'remember', draft: { text } }], by),
  })),
  fc.tuple(byHand, id, text).map(([by, id, text]) => ({
    names: [`m${id}`],
    run: ({ her }) => her.submit([{ op: 'revise', id, revision: { text } }], by),
  })),
  fc
    .tuple(byHand, id)
    .map(([by, id]) => ({ names: [`a${id}`], run: ({ her }) => her.submit([{ op: 'cancel', id }], by) })),
  fc.tuple(byHand, id).map(([by, id]) => ({
    names: [`m${id}`],
    destroys: true,
    run: ({ her }) => her.submit([{ op: 'forget', named: { entries: [id] } }], by),
  })),
)

/** All that she knows, by id, as it would be read from the disk. */
function known({ state }) {
  const { memory, agenda, profile } = stateShape.parse(JSON.parse(JSON.stringify(state)))
  return new Map([
    ...memory.entries.map((entry) => [`m${entry.id}`, entry]),
    ...agenda.items.map((item) => [`a${item.id}`, item]),
    ...Object.entries(profile),
  ])
}

test('over random changes from every writer, what was not named by id is unchanged, and undo restores the state', async () => {
  const ops = new Set()
  const history = fc.asyncProperty(
    fc.array(fc.tuple(step, fc.boolean()), { minLength: 5, maxLength: 20 }),
    async (steps) => {
      const life = await reader()
      const { her } = life
      const reminders = ['去杭州的火车', '去医院复查', '妈妈去医院复查'].map((text) => ({
        op: 'remind',
        text,
        at: '2027-03-20 09:00',
      }))
      await life.say('火车和医院的事都提醒我', asks(...reminders, { op: 'profile', field: 'name', value: '阿泽' }))
      await life.reflect(keep(...['住在杭州', '去杭州的火车', '前女友叫小雨', '去医院复查'].map((text) => ({ text }))))
      for (const [{ run, names, same = [], destroys }, undoes] of steps) {
        const [before, serial] = [known(her), her.state.changes.serial]
        await run(life).catch((error) => assert.ok(error instanceof InputError, error))
        const after = known(her)
        for (const [name, thing] of before) {
          // The very same words again add to an entry's sources, and take nothing from it.
          if (names.includes(name)) continue
          if (same.includes(thing.text)) assert.equal(after.get(name)?.text, thing.text)
          else assert.deepEqual(after.get(name), thing, name)
        }
        const made = her.state.changes.records.filter(({ id }) => id > serial).reverse()
        for (const { op, by } of made) ops.add(`${op} ${by}`)
        if (!undoes || destroys) continue
        for (const { id } of made) await her.undo(`${id}`)
        assert.deepEqual(known(her), before)
      }
    },
  )
  await fc.assert(history, { seed: 22, numRuns: 60 })
  for (const op of [
    'forget reading',
    'revise reading',
    'move reading',
    'cancel reading',
    'revise reflection',
    'remember rule',
    'forget page',
    'revise mcp',
  ])
    assert.ok(ops.has(op), op)
})

test('an undo leaves alone another item that has come to have the same id', async () => {
  const { say, her, agenda } = await reader()
  await say('喊我取快递', asks({ op: 'remind', text: '取快递', at: '2027-03-03 09:00' }))
  await say('不用了', asks({ op: 'cancel', id: 'a1' }))
  const other = await reader()
  other.clock.now += 60_000
  await other.say('喊我吃药', asks({ op: 'remind', text: '吃药', at: '2027-03-03 21:00' }))
  await her.change((state) => ({ state: inheritFrom(state, other.her.state, her.scene()), result: undefined }))
  await assert.rejects(her.undo('2'))
  assert.deepEqual(agenda(), ['明天21:00 吃药'])
})
