import assert from 'node:assert/strict'
import { test } from 'node:test'
import { addDays, DAY, HOUR, MINUTE } from '../../../src/base/time.js'
import { feedOf } from '../../../src/engine/schedule/feed.js'
import { threadsAt } from '../../../src/engine/schedule/stories.js'
import { at, live } from '../../support/life.js'

/** A character with prose and nothing else, as an imported card has, and a model whose answers the test gives. */
async function card(options = {}) {
  let answer = {}
  const requests = []
  const model = async ({ purpose, system, messages }) => {
    if (purpose !== 'reflect') return 'wait'
    requests.push(system + messages[0].content)
    return JSON.stringify({ talks: [], ...answer })
  }
  const persona = { name: '阿禾', prose: '你叫阿禾，在海边修船。' }
  const life = await live({ persona, model, pace: 'instant', baseShareChance: 1, ...options })
  return Object.assign(life, {
    /** Gives the request. */
    async reflect(given: object, text = '今天把阳台收拾了一遍') {
      answer = given
      await life.say(text)
      await life.her.reflect()
      return requests.at(-1)
    },
  })
}

const event = (time: string, text: string, more = {}) => ({ at: `2027-01-${time}`, text, ...more })
const story = (title: string, ...beats: [string, string][]) => ({
  title,
  keys: [title],
  beats: beats.map(([day, text]) => ({ date: `2027-${day}`, text })),
})
const WEEK = [
  event('13 10:00', '螺旋桨上缠了条丝巾'),
  event('14 15:00', '海鸥叼走了我的扳手'),
  event('15 20:00', '隔壁送来半桶蛤蜊'),
  event('16 11:00', '补帆扎了手'),
]
const ENGINE = story('旧发动机', ['01-13', '收了台旧发动机'], ['01-16', '缺一个零件'], ['01-19', '它终于响了'])

test('written days are lived in their hour: in the briefing, as offers and in the feed', async () => {
  const life = await card()
  assert.match(await life.reflect({ events: WEEK, threads: [ENGINE] }), /在海边修船.*2027-01-16 周六，休息/s)
  life.goTo(at('09:00', '2027-01-13'))
  assert.doesNotMatch((await life.say('早')).cue, /丝巾/)
  life.goTo(at('21:30', '2027-01-13'))
  const { cue, plan } = await life.say('我刚下班')
  assert.match(cue, /你今天：“螺旋桨上缠了条丝巾”.*旧发动机.*下文你也还不知道/)
  assert.match(plan.share.says, /丝巾|发动机/)
  assert.deepEqual(
    feedOf(life.her.state, life.her.scene()).map(({ text }) => text),
    ['收了台旧发动机', '螺旋桨上缠了条丝巾'],
  )
})

test('days are asked for only when they run low, and again after nonsense', async () => {
  const life = await card()
  assert.match(await life.reflect({ events: 'none', threads: [{ title: 7 }] }), /"events"/)
  assert.match(await life.reflect({ events: WEEK }), /"events"/)
  life.wait(2 * DAY)
  assert.doesNotMatch(await life.reflect({ events: [event('17 10:00', '没让写的一天')] }), /"events"/)
  life.wait(DAY)
  assert.match(await life.reflect({}), /（2027-01-17, 2027-01-18, 2027-01-19）/)
})

test('an event that breaks the calendar, repeats another or takes the user in is left out', async () => {
  const life = await card()
  const wrong = [
    event('12 10:00', '改写了已经过去的上午'),
    event('13 03:00', '睡着的时候出海'),
    event('16 15:00', '在办公室赶图纸'),
    event('13 16:00', '周六的集市真热闹'),
    event('14 19:30', '元宵节的灯挂起来了'),
    event('14 17:00', '跟你去码头吃了面'),
    event('15 10:00', '海鸥又叼走了扳手'),
    event('30 10:00', '太远的一天'),
  ]
  const lows = [event('13 18:00', '主顾赖了账', { mood: 'low' }), event('15 18:00', '漆刷错了颜色', { mood: 'low' })]
  await life.reflect({ events: [...WEEK, ...wrong, ...lows] })
  const { events } = life.her.state.days
  assert.deepEqual(
    events.map(({ words }) => words),
    [...WEEK, ...lows].map(({ text }) => text),
  )
  assert.equal(events.filter(({ mood }) => mood).length, 1)
  life.goTo(at('20:00', '2027-01-13'))
  assert.match((await life.say('在吗')).cue, /今天不太顺.*主顾赖了账/)
})

test('a story takes up advice, keeps what has happened, cannot be put off, and stays ended', async () => {
  const life = await card()
  await life.reflect({ events: WEEK, threads: [ENGINE] })
  const beats = () => life.her.state.days.threads[0].beats.map(({ words }) => words)
  life.goTo(at('21:00', '2027-01-13'))
  await life.say('那个东西可以去拆船厂淘', { reply: '旧发动机还能这么修' })
  const advised = story('旧发动机', ['01-13', '其实没收'], ['01-15', '去拆船厂淘到了零件'], ['01-17', '装上就响了'])
  assert.match(await life.reflect({ threads: [advised] }), /还没发生 2027-01-16 缺一个零件/)
  assert.deepEqual(beats(), ['收了台旧发动机', '去拆船厂淘到了零件', '装上就响了'])
  life.goTo(at('21:00', '2027-01-15'))
  await life.reflect({ threads: [story('旧发动机', ['02-20', '还在修'])] })
  life.goTo(at('21:00', '2027-01-18'))
  await life.reflect({ threads: [story('旧发动机', ['01-20', '又坏了'], ['01-22', '又修好了'])] })
  assert.equal(beats().at(-1), '装上就响了')
  assert.equal(threadsAt(life.her.scene())[0].running, false)
})

test('a story that has ended is kept for three months', async () => {
  const life = await card()
  await life.reflect({ events: WEEK, threads: [ENGINE] })
  const kept = []
  for (const date of ['2027-04-01', '2027-05-01']) {
    life.goTo(at('21:00', date))
    await life.say('在吗')
    kept.push(life.her.state.days.threads.length)
  }
  assert.deepEqual(kept, [1, 0])
})

test('no shipped story starts while her days are being written, and they start again when they are not', async () => {
  const life = await card({ persona: undefined })
  const titles = () => threadsAt(life.her.scene()).map(({ story }) => story.title)
  const before = titles()
  for (let day = 0; day < 40; day++, life.wait(DAY)) {
    const date = addDays(life.her.scene().date, 4)
    const text = String.fromCodePoint(...[0, 1, 2, 3].map((place) => 0x6000 + day * 4 + place))
    await life.reflect({ events: [{ at: `${date} 15:00`, text }] })
  }
  assert.ok(titles().every((title) => before.includes(title)))
  life.wait(30 * DAY)
  assert.ok(titles().some((title) => !before.includes(title)))
})

const ADVICE = '去问问老船长吧'
const TORN = {
  title: '旧发动机',
  keys: ['发动机'],
  beats: [
    { date: '2027-01-13', text: '收了台旧发动机' },
    { date: '2027-01-14', text: '缺个零件，自己车还是花钱买，拿不定', choice: true },
    { date: '2027-01-15', text: '花钱买了' },
  ],
}
const latestOf = (life): string => threadsAt(life.her.scene())[0].latest.words
const labelIn = (request: string, words: string): string => new RegExp(`^(e\\w+) .*${words}`, 'm').exec(request)[1]

test('an open choice waits from when it is told, and what follows is cued as coming from the advice', async () => {
  const life = await card()
  await life.reflect({ events: WEEK, threads: [TORN] })
  life.goTo(at('21:00', '2027-01-17'))
  const { cue } = await life.say('我刚下班', { reply: '我收了台旧发动机，缺个零件，不知道自己车还是花钱买' })
  assert.match(cue, /还没听过“[^”]*收了台旧发动机；[^”]*缺个零件[^”]*”，你正拿不定主意/)
  life.goTo(at('21:00', '2027-01-19'))
  assert.match(latestOf(life), /拿不定/)
  await life.reflect({ threads: [{ ...story('旧发动机', ['01-20', '老船长送了我一个']), advice: '1-9' }] }, ADVICE)
  life.goTo(at('21:00', '2027-01-20'))
  assert.match(
    (await life.say('在吗')).cue,
    /对方听到了“[^”]*拿不定”，对方还没听过“今天老船长送了我一个”，这是你听了对方的主意/,
  )
})

test('her own words correct an event and strike an ending, which may then be written anew', async () => {
  const life = await card()
  await life.reflect({
    events: [...WEEK, event('16 12:00', '午后起了大雾')],
    threads: [story('旧发动机', ['01-13', '收了台旧机器'], ['01-16', '它终于响了'])],
  })
  life.goTo(at('21:00', '2027-01-16'))
  const request = await life.reflect({})
  const corrections = [
    { id: labelIn(request, '补帆扎了手'), text: '补网扎了脚', lines: [2] },
    { id: labelIn(request, '它终于响了'), text: '', lines: [2] },
    { id: labelIn(request, '午后起了大雾'), text: '这是对面说的', lines: [1] },
    { id: 'e0', text: '没有这一条', lines: [2] },
  ]
  await life.reflect({ corrections, threads: [story('旧发动机', ['01-18', '卖了废铁'])] })
  life.wait(2 * HOUR)
  const { cue } = await life.say('你今天过得怎么样', { chat: 'another' })
  const feed = JSON.stringify(feedOf(life.her.state, life.her.scene()))
  assert.match(cue, /“午后起了大雾”（没讲过）/)
  assert.match(cue, /“补网扎了脚”[^（]/)
  assert.doesNotMatch(cue + feed + (await life.reflect({})), /补帆|终于响了|对面说的|没有这一条/)
  life.goTo(at('21:00', '2027-01-18'))
  assert.equal(latestOf(life), '卖了废铁')
})

test('a trip that she tells of moves her, drops the events of home, and makes its beats wait', async () => {
  const life = await card()
  await life.reflect({ events: WEEK, threads: [ENGINE] })
  await life.reflect({ trip: { place: '舟山', from: '2027-01-15', through: '2027-01-17' } })
  life.goTo(at('21:00', '2027-01-16'))
  const { cue } = await life.say('在吗')
  assert.match(cue, /你人在舟山，1月18日回家.*人在舟山，闲下来了/s)
  assert.doesNotMatch(cue, /补帆|缺一个零件/)
  assert.match(await life.reflect({}), /2027-01-17 周日，休息 舟山.*还没发生 2027-01-18 缺一个零件/s)
})

test('a beat waits for its place, and no story is written about a wish', async () => {
  const wishes = [{ wish: '学会游泳', steps: ['还没下水'] }]
  const trips = [{ place: '舟山', from: '01-20', through: '01-22' }]
  const life = await card({ persona: { name: '阿禾', life: { trips, wishes } } })
  const beats = [
    { date: '2027-01-13', text: '写了副对联' },
    { date: '2027-01-15', text: '贴上了外婆的门', place: '舟山老家' },
  ]
  await life.reflect({
    threads: [{ title: '对联', beats }, story('游泳课', ['01-13', '报了名'], ['01-15', '游了一千米'])],
  })
  assert.deepEqual(
    life.her.state.days.threads.flatMap(({ beats }) => beats.map(({ date }) => date)),
    ['2027-01-13', '2027-01-20'],
  )
})

test('a wish moves on once a fortnight at most', async () => {
  const life = await card()
  const stands = async (text: string) => {
    await life.reflect({ wish: { wish: '造一条小帆船', stands: text } })
    return life.her.state.days.wishes.map((wish) => wish.stands)
  }
  assert.deepEqual(await stands('画了草图'), ['画了草图'])
  life.wait(5 * DAY)
  assert.deepEqual(await stands('船造好了'), ['画了草图'])
  life.wait(10 * DAY)
  assert.deepEqual(await stands('买了木料'), ['买了木料'])
})

test('reflection enters a big day, which gets its word and its question unless the answer is known', async () => {
  const texts = async (known: boolean) => {
    const life = await card({ proactive: true, baseShareChance: 0 })
    await life.reflect(
      { agenda: [{ add: 'day', text: '爸爸的化验单', at: '2027-01-15', lines: [1] }] },
      '我爸那张单子礼拜五能拿',
    )
    const [{ id, kind, allDay }] = life.her.agenda()
    assert.deepEqual([kind, allDay], ['day', true])
    const sent = []
    for (; life.now < at('12:00', '2027-01-19'); life.wait(10 * MINUTE)) {
      if (known && Math.abs(life.now - at('11:00', '2027-01-15')) < 5 * MINUTE)
        await life.reflect({ agenda: [{ known: `a${id}`, lines: [1, 2, 3] }] }, '没事，虚惊一场')
      await life.her.reachOut()
      for (const owed of life.her.owed()) sent.push(/有件大事|该过去了/.exec((await life.answer(owed)).cue)?.[0])
    }
    return sent
  }
  assert.deepEqual([await texts(false), await texts(true)], [['有件大事', '该过去了'], ['有件大事']])
})

test('reflection cannot enter what has no line of theirs, or what has fired or is there already', async () => {
  const life = await card()
  await life.say('十分钟后提醒我关火')
  await life.say('明天八点提醒我带伞', { pause: 10 * MINUTE })
  await life.answer(life.her.owed()[0])
  const add = (text: string, time: string, lines = [6]) => ({ add: 'reminder', text, at: time, lines })
  const agenda = [
    add('关火', '2027-01-12 15:10', [1]),
    add('记得带伞', '2027-01-13 08:05', [3]),
    add('没有依据', '2027-01-13 10:00', [99]),
    add('只有她的话', '2027-01-13 11:00', [2]),
    add('没有钟点', '2027-01-13'),
    add('取快递', '2027-01-13 18:00'),
  ]
  await life.reflect({ agenda }, '快递明晚六点到')
  life.wait(HOUR)
  assert.deepEqual(
    life.her.agenda().map(({ text }) => text),
    ['带伞', '取快递'],
  )
})

test('two big days that are told in one line are both entered', async () => {
  const life = await card()
  const add = (text: string, day: string) => ({ add: 'day', text, at: day, lines: [1] })
  await life.reflect({ agenda: [add('面试', '2027-01-15'), add('搬家', '2027-01-17')] }, '周五面试，周日搬家')
  assert.deepEqual(
    life.her.agenda().map(({ text }) => text),
    ['面试', '搬家'],
  )
})

test('a beat that follows from advice leaves the user out like any other', async () => {
  const life = await card()
  await life.reflect({ events: WEEK, threads: [TORN] })
  life.goTo(at('21:00', '2027-01-17'))
  const advised = story('旧发动机', ['01-20', '照对方离婚时的办法先找了律师'])
  await life.reflect({ threads: [{ ...advised, advice: '1-9' }] }, ADVICE)
  assert.doesNotMatch(JSON.stringify(life.her.state.days), /离婚/)
})
