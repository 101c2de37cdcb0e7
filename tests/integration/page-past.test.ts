/** Reading the past: the calendar, a day, a search and a line in its conversation. */
import assert from 'node:assert/strict'
import { type TestContext, test } from 'node:test'
import { said, writeJournal } from '../support/past.js'
import { page, role } from './page.js'

const PHONE = { chat: 'mianmian-phone-1' }
const IMPORTED = { chat: 'wechat', imported: 1, name: '老周' }
const LINES = [
  said('2026-02-21 23:59', '前一天的最后一句'),
  said('2026-02-22 00:00', '对方公司一直压价'),
  said('2026-02-22 00:01', '别松口', { who: 'her' }),
  said('2026-02-22 00:02', '不该再被看到的压价', { hushed: true }),
  said('2026-02-22 18:00', '在地铁上', PHONE),
  said('2026-02-22 00:00', '谈了压价的事', { who: 'summary', from: 2, to: 4 }),
  said('2026-02-23 00:00', '2月22日那天真累'),
  said('2026-02-25 10:00', '整天只有这一句', { hushed: true }),
  said('2026-12-01 10:00', 'Went to a PARTY, 買了 art 😂 (50% off)'),
  said('2017-06-01 09:00', '十年前的事', IMPORTED),
  said('2026-02-22 12:00', '中午吃面吗', { ...IMPORTED, who: 'other' }),
]
/** Enough for the older lines to be sealed into the journal's file. */
const MANY = Array.from({ length: 3000 }, (_, index) => {
  const line = said('2026-06-01 08:00', `${index % 100 === 0 ? '猕猴桃' : '樱桃'}第${index}筐`, { chat: 'orchard' })
  return { ...line, at: line.at + index * 1000 }
})

async function withPast(t: TestContext, config = {}) {
  const opened = await page(t, config)
  await writeJournal(opened.home.companion, [...LINES, ...MANY, said('2026-07-01 08:00', '猕猴桃卖完了')])
  const search = (query: string, page = 1) => opened.ask('conversations', { query, page })
  const texts = async (query: string) => (await search(query)).found.map(({ line }) => line.text)
  const around = (id: number, before = 9, after = 9) => opened.ask('conversation', { id, before, after })
  return { ...opened, search, texts, around }
}

const marked = ({ days }) => days.filter(({ hasTalk }) => hasTalk).map(({ date }) => date)

test('a month marks the days with talk that may be shown, and leads to the nearest months that have any', async (t) => {
  const { ask, refused } = await withPast(t)
  const february = await ask('month', { date: '2026-02-01' })
  assert.deepEqual(marked(february), ['2026-02-21', '2026-02-22', '2026-02-23'])
  const { days, first, earlier, later } = february
  assert.deepEqual([days.length, first, earlier, later], [28, '2017-06', '2017-06', '2026-06'])
  assert.deepEqual(marked(await ask('month')), ['2026-12-01'])
  await refused('month', { date: '2026-13-01' }, /2026-13-01/)
  assert.deepEqual(marked(await (await page(t)).ask('month')), [])
})

test("days and times are on the user's clock", async (t) => {
  const { ask, search } = await withPast(t, { userTimeZone: 'America/New_York' })
  assert.deepEqual(marked(await ask('month', { date: '2026-02-01' })), ['2026-02-21', '2026-02-22'])
  const clocks = (await search('2026-02-21')).found.map(({ line }) => line.clock)
  assert.deepEqual(clocks, ['10:59', '11:00', '11:01', '23:00'])
})

test('a date gives exactly that day, in order, from every chat', async (t) => {
  const { search, texts, home } = await withPast(t)
  const day = ['对方公司一直压价', '别松口', '中午吃面吗', '在地铁上']
  for (const query of ['2026年2月22日', 'Feb 22', '2月22号', '2.22']) assert.deepEqual(await texts(query), day, query)
  const places = (await search('2026-02-22')).found.map(({ line }) => line.place)
  assert.deepEqual(places, ['dsh', 'dsh', 'imported', 'phone'])
  assert.deepEqual(await texts('2026年2月'), ['前一天的最后一句', ...day, '2月22日那天真累'])
  assert.deepEqual([await texts('2月25日'), await texts('2025年2月22日')], [[], []])
  assert.deepEqual(await texts('“2月22日”'), ['2月22日那天真累'])
  const { pages, found } = await search('2026年6月', 2)
  assert.deepEqual([pages, found[0].line.text], [10, '猕猴桃第300筐'])
  assert.deepEqual(await texts('2月22日 地铁'), ['在地铁上'])
  const first = home.companion.search('22 February 2026', { k: 3 }).map(({ line }) => line.text)
  assert.deepEqual(first, day.slice(0, 3))
})

test('a date finds the memories of that day, and no others', async (t) => {
  const { ask, home } = await withPast(t)
  for (const text of ['2026年2月22日签了合同', '2026年3月22日搬家', '2026年2月2日去了医院'])
    await home.companion.observe(text)
  for (const query of ['2026年2月22日', 'Feb 22']) {
    const { entries } = await ask('memories', { query, most: 9 })
    assert.deepEqual(
      entries.map(({ text }) => text),
      ['2026年2月22日签了合同'],
      query,
    )
  }
})

test('a word gives every line that has it, counted and in pages, newest first', async (t) => {
  const { search, texts, home } = await withPast(t)
  const kiwis = await texts('猕猴桃')
  assert.deepEqual([kiwis.length, kiwis[0], kiwis[30]], [31, '猕猴桃卖完了', '猕猴桃第0筐'])
  const ids = new Set<number>()
  const { total, pages } = await search('筐')
  for (let page = 1; page <= pages; page++) for (const { line } of (await search('筐', page)).found) ids.add(line.id)
  assert.deepEqual([total, ids.size, (await search('筐', 999)).page], [3000, 3000, pages])
  assert.equal(home.companion.search('樱桃', { k: 5000 }).length, 2970)
  assert.deepEqual(await texts('压价'), ['谈了压价的事', '对方公司一直压价'])
})

test('words are found in any case and script, and only when none has them all are similar lines given', async (t) => {
  const { search } = await withPast(t)
  for (const query of ['party', '买了', 'ＡＲＴ party', '😂', '(50%']) {
    const { by, total } = await search(query)
    assert.deepEqual([by, total], ['words', 1], query)
  }
  assert.equal((await search('par')).total, 0)
  const { by, found } = await search('哪家公司在压价')
  assert.deepEqual([by, found[0].line.text], ['likeness', '对方公司一直压价'])
})

/** Searches a journal of just these texts, said a minute apart on 3 May 2026. */
async function searching(t: TestContext, all: string[], others: ReturnType<typeof said>[] = []) {
  const opened = await page(t)
  await writeJournal(opened.home.companion, [...all.map((text, n) => said(`2026-05-03 10:${n + 10}`, text)), ...others])
  const texts = async (query: string) =>
    (await opened.ask('conversations', { query })).found.map(({ line }) => line.text)
  return { ...opened, texts }
}

test('other forms of a word come after the word itself, unless it is in quotation marks', async (t) => {
  const { texts } = await searching(t, ['a hike', 'went Hiking', 'hikers', '妈妈来了', '老媽走了', '母亲节', '去旅行'])
  assert.deepEqual(await texts('hike'), ['a hike', 'went Hiking'])
  assert.deepEqual(await texts('妈妈'), ['妈妈来了', '母亲节', '老媽走了'])
  assert.deepEqual(await texts('2026年5月 旅游'), ['去旅行'])
  assert.deepEqual([await texts('"hike"'), await texts('“妈妈”')], [['a hike'], ['妈妈来了']])
})

test('a word is looked for as it was typed, beside a date or a phrase too', async (t) => {
  const all = [
    '看小说',
    '小心',
    'sailing',
    'ChatGPT 3.5',
    '3点5分',
    'hot pot, Ines',
    'pot hot Ines',
    'I don’t',
    '唉……',
    '天晴',
  ]
  const { texts } = await searching(t, all, [said('2026-08-01 10:00', "去看五月天, don't wait")])
  const queries = [
    '5月3日 小说',
    'May 3 sailing',
    'May 3 chatgpt',
    '5月3日 3.5',
    '"hot pot" ines',
    '……',
    '五月天',
    "don't",
  ]
  const [band, found] = ["去看五月天, don't wait", await Promise.all(queries.map(texts))]
  assert.deepEqual(found, [[all[0]], [all[2]], [all[3]], [all[3]], [all[5]], [all[8]], [band], [band, all[7]]])
})

test('a date on which nothing was said finds the lines and the memories that name it', async (t) => {
  const { texts, ask, home } = await searching(t, ['2月4日去面试', '12月4日交稿'])
  await home.companion.observe('2月4日去面试')
  assert.deepEqual(await texts('2月4号'), ['2月4日去面试'])
  assert.equal((await ask('memories', { query: '2月4号', most: 9 })).entries.length, 1)
})

test('a summary opens without an import that came in the middle of its talk', async (t) => {
  const { ask } = await searching(
    t,
    ['在吗'],
    [
      said('2017-06-01 09:00', '十年前的事', IMPORTED),
      said('2026-05-03 10:30', '导好了'),
      said('2026-05-03 10:10', '聊了导入', { who: 'summary', from: 1, to: 3 }),
    ],
  )
  const { lines, marked } = await ask('conversation', { id: 4, before: 9, after: 9 })
  assert.deepEqual(
    [lines.map(({ id }) => id), marked],
    [
      [1, 3],
      [1, 3],
    ],
  )
})

test('a line or a summary opens in its own chat, with more to either side, and never with a hushed line', async (t) => {
  const { ask, around } = await withPast(t)
  const brief = ({ lines, marked, hasEarlier, hasLater }) => [lines.map(({ id }) => id), marked, hasEarlier, hasLater]
  assert.deepEqual(brief(await around(3, 1, 1)), [[2, 3, 7], [3], true, true])
  assert.deepEqual(brief(await around(3, 2, 3)), [[1, 2, 3, 7, 3012, 9], [3], false, false])
  assert.deepEqual(brief(await around(6, 0, 2)), [[2, 3, 7], [2, 3], true, true])
  assert.deepEqual(brief(await around(11)), [[10, 11], [11], false, false])
  assert.deepEqual([await around(4), await around(9999)], [null, null])
  await ask('forget', { role, named: { lines: [5] } })
  assert.equal(await around(5), null)
})
