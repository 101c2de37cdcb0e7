/** What she knows, as the page shows and edits it. */
import assert from 'node:assert/strict'
import { type TestContext, test } from 'node:test'
import { DAY, MINUTE } from '../../src/base/time.js'
import { page, readTurn, role } from './page.js'

const SAID = ['我在一家琴行当调音师', '我表哥大鹏在烟台跑船', '下周二我要去考调律证', '刚才不该冲你发火，对不起']
/** The user's lines have the odd numbers. */
const REFLECTION = {
  talks: [{ text: '对方讲了工作和表哥', lines: [1, 8] }],
  keep: [
    { kind: 'them', text: '在琴行当调音师', lines: [1] },
    { kind: 'people', who: '大鹏', text: '表哥大鹏在烟台跑船', lines: [3] },
    { kind: 'event', text: '考调律证', date: '2027-01-19', lines: [5] },
    { kind: 'us', text: '对方发火后道了歉', date: '2027-01-12', lines: [7] },
  ],
}

async function acquainted(t: TestContext) {
  const opened = await page(t, { glance: false }, async () => JSON.stringify(REFLECTION))
  for (const text of SAID) {
    await opened.home.companion.chat(text)
    opened.clock.now += MINUTE
  }
  await opened.home.companion.reflect()
  const known = async () => {
    const { groups } = await opened.ask('knowledge')
    return Object.fromEntries(groups.filter(({ total }) => total > 0).map(({ group, entries }) => [group, entries]))
  }
  return { ...opened, known }
}

test('it comes in groups, each item with its words, and what is over moves to the past', async (t) => {
  const { ask, known, clock } = await acquainted(t)
  const { you, people, coming, us } = await known()
  assert.deepEqual(
    [you, people, coming, us].map((entries) => entries[0].sources.map(({ text }) => text)),
    SAID.map((text) => [text]),
  )
  await ask('revise', { role, id: you[0].id, closed: true })
  clock.now += 8 * DAY
  assert.deepEqual((await known()).past.map(({ text }) => text).sort(), ['在琴行当调音师', '考调律证'].sort())
})

test('past conversations are summed up, and searched by words or by day', async (t) => {
  const { ask, clock } = await acquainted(t)
  const found = async (query: string) => (await ask('conversations', { query })).found.map(({ line }) => line.text)
  assert.deepEqual(await found(''), ['对方讲了工作和表哥'])
  assert.ok((await found('烟台')).includes(SAID[1]))
  assert.deepEqual(await found('拉萨'), [])
  clock.now += DAY
  assert.notDeepEqual(await found('昨天'), [])
})

test('a forgotten memory, or a forgotten line, is in no file', async (t) => {
  const { ask, known, holding } = await acquainted(t)
  await ask('forget', { role, id: (await known()).people[0].id })
  const { line } = (await ask('conversations', { query: '琴行' })).found.find(({ line }) => line.who === 'user')
  await ask('forget', { role, named: { lines: [line.id] } })
  assert.deepEqual([holding('烟台'), holding('琴行')], [[], []])
  assert.notDeepEqual(holding('调律证'), [])
})

test('a correction that began before another is refused', async (t) => {
  const { ask, refused, known } = await acquainted(t)
  const [{ id, text: was }] = (await known()).you
  await ask('revise', { role, id, was, text: '在乐团当调音师' })
  await refused('revise', { role, id, was, text: '在琴行卖琴' }, /别处改过/)
})

test('every pin is in the request whole, or is marked as not fitting', async (t) => {
  const { ask, home } = await page(t)
  for (let index = 0; index < 20; index++) {
    const text = String.fromCodePoint(...Array.from({ length: 350 }, (_, place) => 0x5000 + index * 350 + place))
    await home.companion.observe(text, { pinned: true })
  }
  const { groups, leftOut } = await ask('knowledge', { most: { you: 20 } })
  const { standing } = home.companion.sections()
  for (const entry of groups.find(({ group }) => group === 'you').entries)
    assert.ok(standing.includes(entry.text) || entry.leftOut, entry.id)
  assert.ok(leftOut > 0 && leftOut < 20)
})

test('a birthday that is cleared leaves the profile, and its words leave every file once they are forgotten', async (t) => {
  const reading = { now: 'wait', do: [{ op: 'profile', field: 'birthday', value: '03-02' }] }
  const { ask, home, holding } = await page(t, {}, async () => JSON.stringify(reading))
  await readTurn(home.companion, '我的生日是3月2日')
  assert.equal((await ask('profile')).birthday, '03-02')
  await ask('setProfile', { role, fields: { birthday: '' } })
  assert.deepEqual(await ask('profile'), {})
  const { line } = (await ask('conversations', { query: '生日' })).found.find(({ line }) => line.who === 'user')
  await ask('forget', { role, named: { lines: [line.id] } })
  assert.deepEqual(holding('3月2日'), [])
})
