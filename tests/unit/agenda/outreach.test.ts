import assert from 'node:assert/strict'
import { test } from 'node:test'
import { clockText, DAY, HOUR, localTime, MINUTE } from '../../../src/base/time.js'
import { acquainted, at, withReader } from '../../support/life.js'

const willing = (options = {}) => withReader({ proactive: true, baseShareChance: 0, ...options })
/** Told at two in the afternoon. */
const sitsExam = (life, turn = {}) => life.tellOf('考试去了 五点出来', '2027-01-12 14:00', { until: '17:00', ...turn })

/** Lets time pass as a host would, and gives the messages that she started. */
async function idle(life, duration: number) {
  const sent = []
  for (const end = life.now + duration; life.now < end; life.wait(5 * MINUTE)) {
    await life.her.reachOut()
    for (const owed of life.her.owed().filter(({ dueAt }) => dueAt <= life.now))
      sent.push({ ...owed, ...(await life.answer(owed)), at: life.now })
  }
  return sent
}

test('she is silent through an exam, and then asks once, in the last chat only', async () => {
  const life = await willing({ start: at('14:00') })
  await sitsExam(life, { chat: 'b' })
  const sent = await idle(life, 8 * HOUR)
  assert.deepEqual(
    sent.map(({ chat }) => chat),
    ['b'],
  )
  assert.ok(sent[0].at >= at('17:00'))
  assert.match(sent[0].cue, /没发消息.*考试/)
})

test('with no reason, or with proactive off, she does not text first', async () => {
  assert.deepEqual(await idle(await willing(), 2 * DAY), [])
  const off = await willing({ proactive: false, start: at('14:00') })
  await sitsExam(off)
  assert.deepEqual(await idle(off, DAY), [])
})

test("quiet hours are the user's, cross midnight, and are checked again at sending", async () => {
  const life = await willing({ start: at('10:00'), userTimeZone: 'Europe/Berlin' })
  await life.tellOf('我在医院排队体检，五点结束', '2027-01-12 03:00', { until: '05:00' })
  const [sent] = await idle(life, 12 * HOUR)
  assert.ok(localTime(sent.at, 'Europe/Berlin').minute >= 8 * 60)

  const late = await willing({ start: at('21:00') })
  await late.tellOf('开会去了 十点半出来', '2027-01-12 21:00', { until: '22:30' })
  late.goTo(at('22:58'))
  await late.her.reachOut()
  const [owed] = late.her.owed()
  late.goTo(at('23:02'))
  assert.equal((await late.her.compose(owed.id)).stale, true)
  assert.match(late.her.status().notTextingFirst, /免打扰/)
})

test('she backs off, stops after three unanswered, and starts again when the user writes', async () => {
  const life = await willing()
  const days = { 三点面试: '12 15:00', 四点体检: '12 16:00', 五点答辩: '12 17:00', 六点比赛: '12 18:00' }
  for (const [text, time] of Object.entries(days)) await life.tellOf(text, `2027-01-${time}`)
  const sent = await idle(life, 6 * DAY)
  assert.equal(sent.length, 3)
  assert.ok(sent[1].at - sent[0].at >= 4 * HOUR && sent[2].at - sent[1].at >= DAY)
  assert.match(life.her.status().notTextingFirst, /三次没有回音/)
  await life.say('你好')
  assert.equal(life.her.status().notTextingFirst, null)
})

test('she texts first about big days three times a day at most, even when answered', async () => {
  const life = await willing({ start: at('08:10') })
  const days = {
    今天上午9点面试: '09:00',
    今天中午12点答辩: '12:00',
    今天下午3点体检: '15:00',
    今天晚上6点考试: '18:00',
  }
  for (const [text, time] of Object.entries(days)) await life.tellOf(text, `2027-01-12 ${time}`)
  let count = 0
  while (life.now < at('22:50')) {
    const sent = await idle(life, 5 * MINUTE)
    count += sent.length
    if (sent.length > 0) await life.say('晚安')
  }
  assert.equal(count, 3)
})

test('a big day gets a word before and a question after, once each, though three stories went unanswered', async () => {
  const life = await willing()
  await life.tellOf('下周二下午三点面试', '2027-01-19 15:00')
  const outreach = {
    ...life.her.state.outreach,
    unanswered: 3,
    sentAt: [1, 2, 3].map((hour) => at('09:00', '2027-01-18') + hour),
  }
  await life.her.change((state) => ({ state: { ...state, outreach }, result: undefined }))
  const sent = await idle(life, 11 * DAY)
  assert.equal(sent.length, 2)
  assert.ok(sent[0].at >= at('20:30', '2027-01-18') && sent[0].at < at('21:00', '2027-01-18'))
  assert.match(sent[0].cue, /明天15:00有件大事.*面试/)
  assert.ok(sent[1].at >= at('17:00', '2027-01-19') && sent[1].at < at('18:00', '2027-01-19'))
  assert.match(sent[1].cue, /面试.*该过去了/)
})

test('an early start gets its word the evening before, and an outcome that she has been told is not asked after', async () => {
  const life = await willing({ start: at('10:00') })
  await life.tellOf('明天早上八点考试', '2027-01-13 08:00')
  const [before, ...others] = await idle(life, 23.5 * HOUR)
  assert.ok(before.at >= at('20:30') && before.at < at('23:00'))
  await life.say('考试考完了，挺顺')
  assert.deepEqual(
    [...others, ...(await idle(life, 3 * DAY))].map(({ cue }) => cue),
    [],
  )
})

test('a question that a reply passed over is offered once more, and one that it asked is not', async () => {
  const offers = async (reply?: string) => {
    const life = await withReader({ start: at('10:00') })
    await life.tellOf('今天下午两点面试', '2027-01-12 14:00')
    life.goTo(at('19:30'))
    const cues = [(await life.say('在吗', { reply })).cue]
    for (const text of ['嗯', '哦', '好']) cues.push((await life.say(text)).cue)
    return cues.filter((cue) => cue.includes('该过去了')).length
  }
  assert.deepEqual([await offers(), await offers('面试咋样'), await offers('下午那场如何<note>took</note>')], [2, 1, 1])
})

test('quiet that is asked for or plainly needed is kept until it ends', async () => {
  for (const [text, ends] of [
    ['今晚不要给我发消息 我得写方案', at('08:00', '2027-01-13')],
    ['我在开车 四个小时后到', at('20:00')],
    ['please do not text me until 9pm', at('21:00')],
  ] as const) {
    const life = await willing({ start: at('12:00') })
    await life.tellOf('今天下午两点半面试', '2027-01-12 14:30')
    life.goTo(at('16:00'))
    await life.say(text)
    assert.match(life.her.status().notTextingFirst, /先别发/)
    const [sent] = await idle(life, DAY)
    assert.ok(sent.at >= ends && sent.at < ends + HOUR, text)
  }
})

test('a quiet for tomorrow morning leaves tonight free', async () => {
  const life = await willing()
  await life.say('明天上午别找我')
  assert.deepEqual([life.her.status().notTextingFirst, life.her.agenda()[0].until], [null, at('12:00', '2027-01-13')])
})

test('arriving ends a quiet, coming back ends an open one, and one for good stays until it is lifted', async () => {
  const quietAfter = async (...texts: string[]) => {
    const life = await willing()
    for (const text of texts) await life.say(text, { pause: HOUR })
    return life.her.agenda().length
  }
  assert.equal(await quietAfter('登机了'), 1)
  assert.equal(await quietAfter('登机了', '落地了'), 0)
  assert.equal(await quietAfter('先别找我', '在吗'), 0)
  assert.equal(await quietAfter('以后别主动找我了', '在吗', '到了'), 1)
  assert.equal(await quietAfter('以后别主动找我了', '可以找我了'), 0)
})

test('a goodnight becomes hers to say only after they have made a habit of it, on an evening when they talked', async () => {
  const fifthNight = async (nights: number, talks: boolean) => {
    const life = await willing()
    for (let night = 0; night < nights; night++) {
      life.goTo(at('22:00') + (4 - nights + night) * DAY)
      await life.say('晚安')
    }
    life.goTo(at('19:30') + 4 * DAY)
    if (talks) await life.say('这集不错')
    return (await idle(life, 3.4 * HOUR)).map(({ cue }) => /道晚安/.test(cue))
  }
  assert.deepEqual([await fifthNight(4, true), await fifthNight(4, false), await fifthNight(2, true)], [[true], [], []])
})

test('a film on two Saturdays is proposed on the third', async () => {
  const life = await willing()
  for (const date of ['2027-01-16', '2027-01-23']) {
    life.goTo(at('12:00', date))
    await life.say('晚上八点一起看电影？', { reply: date.endsWith('6') ? '好啊' : '行，你挑片' })
    assert.equal((await idle(life, 9 * HOUR)).length, 1)
  }
  const [sent, ...others] = await idle(life, 8 * DAY)
  assert.match(sent.cue, /前两周.*看电影.*20:00/)
  assert.deepEqual([localTime(sent.at, 'Asia/Shanghai').date, others], ['2027-01-30', []])
})

test('she texts first again after the clock has run a year ahead and been corrected', async () => {
  const life = await willing({ start: at('14:00') })
  life.wait(365 * DAY)
  for (let round = 0; round < 3; round++) {
    const { date, minute } = localTime(life.now, 'Asia/Shanghai')
    await life.tellOf(['复查去了', '面试去了', '答辩去了'][round], `${date} ${clockText(minute)}`)
    await idle(life, 2.1 * HOUR)
  }
  assert.equal(life.her.state.outreach.bigDays.sentAt.length, 3)
  life.goTo(at('14:00', '2027-01-13'))
  await life.tellOf('体检去了 五点出来', '2027-01-13 14:00', { until: '17:00' })
  assert.equal((await idle(life, 5 * HOUR)).length, 1)
})

test('a failing model is not being ignored: retries are bounded, and status says why', async () => {
  const life = await willing({ start: at('14:00') })
  await sitsExam(life)
  life.goTo(at('17:10'))
  let attempts = 0
  for (; life.now < at('21:00'); life.wait(MINUTE)) {
    await life.her.reachOut()
    for (const { id } of life.her.owed().filter(({ dueAt }) => dueAt <= life.now)) {
      attempts++
      await life.her.compose(id)
      await life.her.failed(id)
    }
  }
  assert.equal(attempts, 3)
  assert.equal(life.her.state.outreach.unanswered, 0)
  assert.match(life.her.status().notTextingFirst, /失败/)
})

test('after a talk that ended low her stories wait, and the next day she asks after them, once', async () => {
  const life = await acquainted({ proactive: true, start: at('19:00') })
  const open = { opening: '我把汤洒了', ending: '洒在鞋上', at: life.now }
  await life.say('今天好难过')
  await life.her.change((state) => ({ state: { ...state, told: { ...state.told, open } }, result: undefined }))
  const [sent, ...others] = await idle(life, 30 * HOUR)
  assert.match(sent.cue, /昨天.*今天好难过.*一直惦记着/)
  assert.deepEqual([localTime(sent.at, 'Asia/Shanghai').date, others], ['2027-01-13', []])
})
