import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { clockText, DAY, HOUR, localTime, MINUTE, SECOND } from '../../../src/base/time.js'
import { stateShape } from '../../../src/engine/state.js'
import { readRequests } from '../../../src/text/requests/index.js'
import { acquainted, at, withReader } from '../../support/life.js'

const ZONE = 'Asia/Shanghai'
const shown = (time: number, zone = ZONE): string => {
  const { date, minute } = localTime(time, zone)
  return `${date.slice(5)} ${clockText(minute)}`
}
const listed = (life): string[] => life.her.agenda().map(({ at, text }) => `${shown(at)} ${text}`)

/** Lets time pass as a host would, and gives the messages that she started. */
async function idle(life, until: number, step = MINUTE) {
  const sent = []
  for (; life.now <= until; life.wait(step)) {
    for (const owed of life.her.owed().filter(({ dueAt }) => dueAt <= life.now))
      sent.push({ ...owed, ...(await life.answer(owed)), at: life.now })
  }
  return sent
}

/** On a Tuesday afternoon, with answers at once. */
const asked = async (text: string, { reply = undefined, ...options } = {}) => {
  const life = await acquainted({ pace: 'instant', ...options })
  return Object.assign(life, { said: await life.say(text, { reply, pause: 0 }) })
}
const model = async () => 'wait'

test('a plain request is stored with its time and its purpose', async () => {
  for (const [text, item] of [
    ['四十分钟后提醒我收衣服', '01-12 15:40 收衣服'],
    ['过一个半小时喊我一声', '01-12 16:30 叫你一声'],
    ['下周四中午提醒我交报销单', '01-21 12:00 交报销单'],
    ['周二三点提醒我开会', '01-19 15:00 开会'],
    ['月底提醒我交房租', '01-31 09:00 交房租'],
    ['除夕晚上提醒我给奶奶拜年', '02-05 20:00 给奶奶拜年'],
    ['五一那天早上七点提醒我抢票', '05-01 07:00 抢票'],
    ['两个月后提醒我复查', '03-12 09:00 复查'],
    ['周末提醒我洗车', '01-16 09:00 洗车'],
    ['今晚凌晨四点叫我看球', '01-13 04:00 看球'],
    ['明晚凌晨一点提醒我抢票', '01-14 01:00 抢票'],
    ['明天凌晨四点叫我看球', '01-13 04:00 看球'],
    ['明天五点叫我起床', '01-13 05:00 起床'],
    ['早上七点提醒我带伞', '01-13 07:00 带伞'],
    ['明天九点提醒我十点开会', '01-13 09:00 十点开会'],
    ['後天下午四點半面試，提前半小時提醒我', '01-14 16:00 面試'],
    ['能不能８：３０提醒我一下取快递？', '01-12 20:30 取快递'],
    ['我明天要赶飞机，六点叫我', '01-13 06:00 赶飞机'],
    ['Remind me to call Mum tomorrow at 3pm', '01-13 15:00 call Mum'],
    ['can you remind me in twenty-five minutes to take the pizza out?', '01-12 15:25 take the pizza out'],
    ['remind me next Monday at noon about the dentist', '01-18 12:00 the dentist'],
    ['Please remind me on March 3rd to pay rent.', '03-03 09:00 pay rent'],
    ['wake me up at 5:30 tomorrow', '01-13 05:30 wake up'],
  ])
    assert.deepEqual(listed(await asked(text)), [item], text)
})

test('telling of a reminder, quoting one or supposing one stores nothing', async () => {
  for (const text of [
    '不是说好三点喊我的吗',
    '多亏你提醒我',
    '妈妈提醒我三点吃药',
    '老板叫我明天去加班',
    '老板说 明天三点提醒我开会',
    '我同事发来的：明天八点提醒我打卡',
    '明天和朋友一起去滑雪',
    'you remind me of my sister',
    '写一个每天晚上十点提醒我喝水的python脚本',
    '我不想活了 今晚十点提醒我',
  ])
    assert.deepEqual(listed(await asked(text, { reply: '好啊' })), [], text)
})

test('she is told what was stored, and what was not', async () => {
  assert.match((await asked('明天下午三点提醒我寄信')).said.cue, /已定好：明天15:00提醒对方“寄信”/)
  assert.match((await asked('今天上午九点提醒我寄信')).said.cue, /没定上.*已经过了/)
  assert.match((await asked('明天三点提醒我寄信', { delivery: 'plain' })).said.cue, /没法主动发消息/)
  assert.match((await asked('每隔两小时提醒我喝水')).said.cue, /还没定上/)
  const life = await asked('提醒我买牛奶')
  assert.match(life.said.cue, /缺个时间/)
  assert.match((await life.say('八点吧')).cue, /已定好：今天20:00提醒对方“买牛奶”/)
  assert.doesNotMatch((await life.say('嗯')).cue, /已定好/)
})

test('it fires on the minute, once, through sleep and quiet hours, with texting first off', async () => {
  const life = await asked('凌晨三点提醒我看流星', { pace: 'natural', reply: '行，三点我喊你' })
  const sent = await idle(life, at('15:00', '2027-01-14'))
  assert.deepEqual(
    sent.map(({ kind, at }) => [kind, shown(at)]),
    [['reminder', '01-13 03:00']],
  )
  assert.match(sent[0].cue, /到点了.*看流星/)
  assert.doesNotMatch(sent[0].cue, /你晚了/)
  assert.deepEqual(life.her.agenda(), [])
})

test('after downtime it comes once and owns being late, from a state that was saved and read again', async () => {
  const life = await asked('每天晚上十点提醒我吃药')
  await life.her.change((state) => ({ state: stateShape.parse(JSON.parse(JSON.stringify(state))), result: undefined }))
  life.goTo(at('09:00', '2027-01-16'))
  const sent = await idle(life, at('22:30', '2027-01-16'))
  assert.deepEqual(
    sent.map(({ at }) => shown(at)),
    ['01-16 09:00', '01-16 22:00'],
  )
  assert.match(sent[0].cue, /本该昨天22:00说的，你晚了/)
})

test('a message that overtakes it, or a reply that was waiting, carries it, and it does not come again', async () => {
  const life = await asked('半小时后提醒我关火')
  life.wait(30 * MINUTE)
  const [owed] = life.her.owed()
  await life.her.compose(owed.id)
  assert.match((await life.say('在吗')).cue, /到点了.*关火/)
  assert.equal((await life.her.replied(owed.id, '关火')).stale, true)
  assert.deepEqual(await idle(life, at('18:00')), [])

  const held = await asked('一小时后提醒我晾衣服', { pace: 'real' })
  await held.say('你先忙', { reply: '两个小时后回来' })
  assert.ok((await held.her.receive('这集真好看')).dueAt > at('16:30'))
  const [carrier, ...others] = await idle(held, at('16:30'))
  assert.deepEqual([carrier.kind, shown(carrier.at), others], ['reply', '01-12 16:00', []])
  assert.match(carrier.cue, /晾衣服/)
})

test('if the model fails a plain line goes out, and a reply that was owed too stays owed', async () => {
  const life = await asked('十分钟后提醒我关火')
  life.wait(9.5 * MINUTE)
  const { id } = await life.her.receive('你说我放几勺盐')
  await life.her.compose(id)
  assert.equal(life.her.plainLine(id), undefined)
  await life.her.failed(id)
  life.wait(31 * SECOND)
  assert.ok(life.her.owed()[0].dueAt <= life.now)
  await life.her.compose(id)
  assert.deepEqual((await life.her.sendAsIs(id, life.her.plainLine(id))).bubbles, ['到点了：关火'])
  const [reply, ...others] = await idle(life, at('16:00'))
  assert.deepEqual([reply.kind, others], ['reply', []])
  assert.doesNotMatch(reply.cue, /到点了/)
})

test('a model that says nothing gives the plain line, and Stop drops the reminder', async () => {
  for (const stops of [false, true]) {
    const life = await asked('十分钟后提醒我关火')
    life.wait(10 * MINUTE)
    const [{ id, chat }] = life.her.owed()
    await life.her.compose(id)
    if (stops) await life.her.stop(chat)
    else assert.deepEqual((await life.her.sendAsIs(id, '（看了看表）')).bubbles, ['到点了：关火'])
    assert.deepEqual(await idle(life, at('16:00')), [])
  }
})

test('it goes where they last wrote, also while that chat is at work', async () => {
  const life = await asked('十分钟后提醒我关火')
  await life.say('在吗', { chat: 'b' })
  await life.say('用python写一个快排', { chat: 'b' })
  assert.deepEqual(
    (await idle(life, at('16:00'))).map(({ chat, work }) => [chat, work]),
    [['b', false]],
  )
})

test('it is moved and called off in words', async () => {
  const after = async (...texts: string[]) => {
    const life = await asked('明天下午三点提醒我给房东打电话', { model })
    for (const text of texts) await (text ? life.say(text) : life.wait(HOUR))
    return listed(life).map((line) => line.slice(0, 11))
  }
  assert.deepEqual(await after('不对 是四点'), ['01-13 16:00'])
  assert.deepEqual(await after('推迟半小时'), ['01-13 15:30'])
  assert.deepEqual(await after('', '房东那个提醒改到周五'), ['01-15 15:00'])
  assert.deepEqual(await after('', 'move the reminder to 5pm'), ['01-13 17:00'])
  assert.deepEqual(await after('', '不用提醒我了'), [])
  assert.deepEqual(await after('', '我朋友给房东打电话的事取消了'), ['01-13 15:00'])
  assert.deepEqual(await after('', '会改到五点了'), ['01-13 15:00'])
  assert.deepEqual(await after('明天晚上八点也提醒我给房东打电话'), ['01-13 15:00', '01-13 20:00'])
})

test('one day of a repeating reminder can be left out', async () => {
  const life = await asked('每天早上七点叫我起床')
  await life.say('明天不用叫我了')
  assert.deepEqual(listed(life), ['01-14 07:00 起床'])
  assert.match(life.her.agenda()[0].when, /^每天07:00，1月13日周三除外$/)
})

test('five minutes is not late, and her own words for a late reminder get no second apology', async () => {
  for (const [minutes, isLate] of [
    [5, false],
    [40, true],
  ] as const) {
    const life = await asked('十分钟后提醒我吃药')
    life.wait((10 + minutes) * MINUTE)
    const { cue, bubbles } = await life.answer(life.her.owed()[0], '那片白的该咽了')
    assert.deepEqual([/你晚了/.test(cue), bubbles], [isLate, ['那片白的该咽了', '⏰ 吃药']])
  }
})

test('a reply that leaves the reminder unsaid gets its subject added as a label', async () => {
  for (const [reply, bubbles] of [
    ['在干嘛呢', ['在干嘛呢', '⏰ 关火']],
    ['火该关了', ['火该关了']],
  ]) {
    const life = await asked('十分钟后提醒我关火')
    life.wait(10 * MINUTE)
    assert.deepEqual((await life.answer(life.her.owed()[0], reply)).bubbles, bubbles)
  }
})

test('a second request shares the day of the first, and an hourly one is not taken for a single firing', async () => {
  assert.deepEqual(listed(await asked('明天八点提醒我吃药，十点提醒我开会')), ['01-13 08:00 吃药', '01-13 10:00 开会'])
  const hourly = await asked('每两小时提醒我喝水', { reply: '好，每两小时叫你' })
  assert.deepEqual(listed(hourly), [])
  assert.match(hourly.said.cue, /还没定上/)
  const life = await asked('过一刻钟提醒我关火')
  assert.deepEqual(listed(life), ['01-12 15:15 关火'])
  await life.say('actually make it 4pm')
  assert.deepEqual(listed(life), ['01-12 16:00 关火'])
})

test('quiet is read for a whole day, a week, a few days and the motorway', async () => {
  for (const [text, until] of [
    ['明天一整天别联系我', '01-14 08:00'],
    ['这周别主动找我', '01-18 08:00'],
    ['这几天别找我', '01-15 08:00'],
    ['我在高速上，四个小时后到', '01-12 19:00'],
  ])
    assert.deepEqual(
      (await asked(text)).her.agenda().map((item) => shown(item.until)),
      [until],
      text,
    )
})

test('an hour that daylight saving skips comes after the change, west of Greenwich too', async () => {
  const zone = 'America/New_York'
  const life = await asked('每天凌晨两点半提醒我喂奶', { userTimeZone: zone, start: Date.parse('2027-03-13T18:00Z') })
  assert.equal(shown(life.her.agenda()[0].at, zone), '03-14 03:30')
})

test('a reading stores, moves and calls off what the rules cannot read, and a redo leaves that as it is', async () => {
  const life = await withReader({ pace: 'instant' })
  const remind = { op: 'remind', text: '去车站接妈妈', at: '2027-01-14 18:00' }
  assert.match((await life.read('等我妈到站了你吱一声', { do: [remind] })).cue, /已定好：后天18:00/)
  await life.answer({ id: await life.her.redo('default'), dueAt: life.now })
  assert.deepEqual(listed(life), ['01-14 18:00 去车站接妈妈'])
  const id = `a${life.her.agenda()[0].id}`
  await life.read('车晚点，得晚一个钟', { do: [{ op: 'move', id, at: '2027-01-14 19:00' }] })
  assert.deepEqual(listed(life), ['01-14 19:00 去车站接妈妈'])
  await life.read('她自己打车', { do: [{ op: 'cancel', id }] })
  assert.deepEqual(listed(life), [])
})

test('what she promised is not news in a later conversation', async () => {
  const life = await asked('到时候吱一声', { model, reply: '后天晚上六点我叫你去车站' })
  assert.deepEqual(listed(life), ['01-14 18:00 去车站'])
  life.wait(DAY)
  const { cue, standing } = await life.say('在吗')
  assert.doesNotMatch(cue, /已定好/)
  assert.match(standing, /去车站/)
})

test('a request and her words on it make one reminder, by rule or by a reading', async () => {
  for (const reading of [undefined, { do: [{ op: 'remind', text: '把灶上的汤端下来', in: 20 }] }]) {
    const life = await withReader()
    await life.read('二十分钟后提醒我关火', reading, { reply: '好，二十分钟后叫你<note>回:20</note>' })
    const [sent, ...others] = await idle(life, at('18:00'))
    assert.deepEqual([sent.kind, others], ['reminder', []])
  }
})

test('what she agrees to or promises is kept, and what she turns down is not', async () => {
  assert.deepEqual(listed(await asked('周六八点一起看电影吧', { reply: '好啊' })), ['01-16 20:00 一起看电影'])
  assert.deepEqual(listed(await asked('周六八点一起看电影吧', { reply: '好想去，不过那天没空' })), [])
  assert.deepEqual(listed(await asked('怕睡过头', { reply: '明早七点我叫你起床' })), ['01-13 07:00 起床'])
  assert.deepEqual(listed(await asked('怕睡过头', { reply: '要不明早七点我叫你？' })), [])
  const burst = await acquainted()
  await burst.her.receive('晚上一起打游戏？')
  burst.wait(3 * SECOND)
  await burst.say('就两局', { reply: '行啊，九点，别放我鸽子' })
  assert.deepEqual(listed(burst), ['01-12 21:00 一起打游戏'])
  const hushed = await asked('晚上八点一起看电影', { reply: '好啊' })
  await hushed.say('晚上九点提醒我交作业')
  await hushed.say('今晚别找我')
  assert.deepEqual(
    (await idle(hushed, at('12:00', '2027-01-13'))).map(({ at }) => shown(at)),
    ['01-12 21:00'],
  )
})

test("times are the user's: in another zone, across daylight saving, and just after midnight", async () => {
  const berlin = 'Europe/Berlin'
  const spring = await asked('每天早上八点提醒我吃药', { userTimeZone: berlin, start: Date.parse('2027-03-26T12:00Z') })
  await spring.say('后天凌晨两点半提醒我调表')
  const sent = await idle(spring, Date.parse('2027-03-29T12:00Z'), 5 * MINUTE)
  assert.deepEqual(
    sent.map(({ at }) => shown(at, berlin)),
    ['03-27 08:00', '03-28 03:30', '03-28 08:00', '03-29 08:00'],
  )

  const autumn = await asked('每天凌晨两点半提醒我喂奶', {
    userTimeZone: berlin,
    start: Date.parse('2027-10-30T12:00Z'),
  })
  assert.equal((await idle(autumn, Date.parse('2027-10-31T12:00Z'), 10 * MINUTE)).length, 1)

  assert.deepEqual(listed(await asked('明天早上九点叫我', { start: at('00:40') })), ['01-12 09:00 叫你一声'])
  assert.deepEqual(listed(await asked('今晚十二点提醒我抢票', { start: at('23:50') })), ['01-13 00:00 抢票'])
})

test('repeats keep to working days, weekdays and the end of a short month', async () => {
  const firings = async (text: string, start: string, days: number) => {
    const life = await asked(text, { start: at('15:00', start) })
    return (await idle(life, life.now + days * DAY, HOUR)).map(({ at }) => shown(at).slice(0, 5))
  }
  assert.deepEqual(await firings('工作日早上八点叫我', '2027-01-28', 4), ['01-29', '01-31', '02-01'])
  assert.deepEqual(await firings('每周一和周四七点提醒我跑步', '2027-01-12', 7), ['01-14', '01-18'])
  assert.deepEqual(await firings('每周五晚上十二点提醒我抢课', '2027-01-12', 7), ['01-16'])
  assert.deepEqual(await firings('每个月31号提醒我对账', '2027-02-01', 59), ['02-28', '03-31'])
})

test('a clock that jumps loses no reminder and repeats none', async () => {
  const life = await asked('周五下午三点提醒我交稿')
  await life.say('每天晚上十点提醒我吃药')
  life.wait(365 * DAY)
  await idle(life, life.now + MINUTE)
  life.goTo(at('15:00', '2027-01-15') - MINUTE)
  assert.deepEqual(
    (await idle(life, at('22:05', '2027-01-15'))).map(({ at }) => shown(at)),
    ['01-15 15:00', '01-15 22:00'],
  )
  life.wait(-8 * HOUR)
  assert.deepEqual(await idle(life, at('23:00', '2027-01-15')), [])
})

test('the user can remove an item, and an unknown id is refused by name', async () => {
  const life = await asked('十分钟后提醒我关火')
  const remove = (id: number) => life.her.submit([{ op: 'cancel', id }], 'command')
  await assert.rejects(remove(99), /99/)
  const [{ before }] = await remove(Number(life.her.agenda()[0].id))
  assert.equal(before.items[0].text, '关火')
  assert.deepEqual(await idle(life, at('16:00')), [])
})

test('no run of words about time breaks a turn or the saved state', async () => {
  const pieces = [
    '提醒我',
    '每天',
    '每月',
    '0',
    '99',
    '三十',
    '点',
    '号',
    '分钟后',
    '提前',
    '9999小时',
    '改到',
    '别找我',
    '月底',
    '2月30日',
    '0001-01-01',
    'remind me ',
    'at 0',
    ' ',
    '，',
    '😀',
    '推迟',
    '周日',
    '24:00',
  ]
  const life = await withReader({ pace: 'instant' })
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 7 }), async (words) => {
      const text = words.join('')
      assert.ok(readRequests(text).requests.every(({ what }) => what.isWellFormed()))
      await life.say(`${text}。`, { reply: `${life.now}，${text}我叫你` })
      const asks = ['remind', 'quiet', 'day'].map((op) => ({ op, text, at: text, in: text, until: text }))
      await life.read(`${text}！`, { do: asks })
      stateShape.parse(JSON.parse(JSON.stringify(life.her.state)))
    }),
    { seed: 5, numRuns: 300 },
  )
})

test('a reminder is mostly asked for in one bubble', async () => {
  const life = await acquainted()
  await life.say('每天晚上九点提醒我背单词')
  const bubbles = []
  for (let day = 0; day < 20; day++) {
    life.goTo(at('21:00') + day * 24 * 60 * 60_000)
    bubbles.push((await life.answer(life.her.owed()[0], `背单词啦${day}`)).plan.roll.bubbles)
  }
  assert.ok(bubbles.filter((most) => most === 1).length >= 10, `${bubbles}`)
})
