import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { addDays, clockText, DAY, HOUR, localTime, MINUTE } from '../../../src/base/time.js'
import { firings, firstOf } from '../../../src/engine/agenda/firings.js'
import { calendarOf, stateShape } from '../../../src/engine/index.js'
import { asks, fails, reader } from '../../support/asking.js'
import { at } from '../../support/life.js'

const PILL = { op: 'remind', text: '喂药', at: '2027-03-02 22:30', rrule: 'FREQ=DAILY' }
const shown = (time: number): string => {
  const { date, minute } = localTime(time, 'Asia/Shanghai')
  return `${date.slice(5)} ${clockText(minute)}`
}

/** The next firings of all reminders together. */
const coming = ({ her, clock }, most = 5): string =>
  her.state.agenda.items
    .filter(({ paused }) => !paused)
    .flatMap((item) => firstOf(firings(item, her.scene(), clock.now), most).map(({ at }) => at))
    .sort((a, b) => a - b)
    .slice(0, most)
    .map(shown)
    .join(', ')

/** Lets time pass as a program would, and gives what she sent. */
async function until({ library, clock }, end: number, step = MINUTE) {
  const sent = []
  for (; clock.now <= end; clock.now += step)
    for (const { id, dueAt } of await library.owed()) {
      if (dueAt > clock.now) continue
      const { cue } = await library.compose(id)
      sent.push({ time: shown(clock.now), cue, bubbles: await library.failed(id) })
    }
  return sent
}
const times = (sent): string[] => sent.map(({ time }) => time)
const march = (day: number, time: string): number => at(time, `2027-03-${String(day).padStart(2, '0')}`)

async function having(reminder = PILL, config = {}) {
  const life = await reader(config)
  const { notices } = await life.say('到点喊我喂药', asks(reminder))
  const amend = async (...changes) =>
    (await life.say('那个药改一下', asks(...changes.map((each) => ({ id: 'a1', ...each }))))).notices
  return { ...life, notices, amend }
}

test('the receipt of a schedule says all that was stored, and it fires so', async () => {
  for (const [fields, receipt, next] of [
    [
      { at: '2027-03-03 21:00', rrule: 'FREQ=WEEKLY;BYDAY=MO,WE,FR', except: ['2027-03-04~2027-03-10'] },
      '每周一三五21:00 喂药，3月4日周四至3月10日周三除外。下次：3月3日周三21:00',
      '03-03 21:00, 03-12 21:00, 03-15 21:00',
    ],
    [
      { at: ['2027-03-02 20:00', '2027-03-03 08:00'], until: '2027-03-03' },
      '每天08:00、20:00 喂药，到3月3日周三为止。下次：3月2日周二20:00',
      '03-02 20:00, 03-03 08:00, 03-03 20:00',
    ],
    [
      { at: '2027-03-08 07:00', rrule: 'FREQ=DAILY;COUNT=2' },
      '每天07:00 喂药，从3月8日周一起，到3月9日周二为止。下次：3月8日周一07:00',
      '03-08 07:00, 03-09 07:00',
    ],
    [
      { rrule: 'FREQ=DAILY;INTERVAL=2' },
      '每2天22:30 喂药，从3月2日周二起。下次：3月2日周二22:30',
      '03-02 22:30, 03-04 22:30, 03-06 22:30',
    ],
    [
      { rrule: 'FREQ=HOURLY;INTERVAL=8' },
      '每天06:30、14:30、22:30 喂药。下次：3月2日周二22:30',
      '03-02 22:30, 03-03 06:30, 03-03 14:30',
    ],
    [
      { rrule: 'FREQ=HOURLY;INTERVAL=5' },
      '每隔5小时 喂药，从3月2日周二22:30起。下次：3月2日周二22:30',
      '03-02 22:30, 03-03 03:30, 03-03 08:30',
    ],
    [
      { rrule: 'FREQ=MONTHLY;BYDAY=2TU' },
      '每月第2个周二22:30 喂药。下次：3月9日周二22:30',
      '03-09 22:30, 04-13 22:30, 05-11 22:30',
    ],
    [
      { rrule: 'FREQ=MONTHLY;BYMONTHDAY=1,15' },
      '每月1号、15号22:30 喂药。下次：3月15日周一22:30',
      '03-15 22:30, 04-01 22:30, 04-15 22:30',
    ],
    [
      { rrule: 'FREQ=MONTHLY;BYMONTHDAY=-1' },
      '每月最后一天22:30 喂药。下次：3月31日周三22:30',
      '03-31 22:30, 04-30 22:30, 05-31 22:30',
    ],
    [
      { rrule: 'FREQ=MONTHLY;BYMONTHDAY=31' },
      '每月31号（没有这天就在月底）22:30 喂药。下次：3月31日周三22:30',
      '03-31 22:30, 04-30 22:30, 05-31 22:30',
    ],
    [
      { at: '2027-05-20', rrule: 'FREQ=YEARLY' },
      '每年5月20号09:00 喂药。下次：5月20日周四09:00',
      '05-20 09:00, 05-20 09:00, 05-20 09:00',
    ],
    [
      { rrule: 'RSCALE=CHINESE;FREQ=MONTHLY;BYMONTHDAY=1,15' },
      '农历每月初一、十五22:30 喂药。下次：3月8日周一22:30',
      '03-08 22:30, 03-22 22:30, 04-07 22:30',
    ],
    [{ rrule: 'RSCALE=CHINESE;FREQ=YEARLY;BYMONTH=3;BYMONTHDAY=15;COUNT=1' }, '4月21日周三22:30 喂药', '04-21 22:30'],
    [
      { at: '2027-03-03 15:00', zone: 'America/Los_Angeles', rrule: undefined },
      '3月4日周四07:00（北美太平洋时间 3月3日周三15:00） 喂药',
      '03-04 07:00',
    ],
    [
      { at: ['2027-03-04 19:00', '2027-03-05 19:00', '2027-03-09 06:00'], rrule: undefined },
      '3月4日周四、3月5日周五19:00，3月9日周二06:00 喂药。下次：3月4日周四19:00',
      '03-04 19:00, 03-05 19:00, 03-09 06:00',
    ],
    [
      { at: ['2027-03-04 19:00', '2027-03-05 19:00'], rrule: 'FREQ=DAILY;INTERVAL=4' },
      '每4天19:00 喂药，从3月4日周四、3月5日周五起。下次：3月4日周四19:00',
      '03-04 19:00, 03-05 19:00, 03-08 19:00',
    ],
  ]) {
    const life = await having({ ...PILL, ...fields })
    assert.deepEqual([life.notices, coming(life, 3)], [[`⏰ ${receipt}`], next])
  }
})

test('a schedule is told in English too', async () => {
  const { library } = await reader({ language: 'en' })
  const said = []
  for (const more of [
    { rrule: 'FREQ=WEEKLY;BYDAY=TH,MO', until: '2027-04-01' },
    { rrule: 'FREQ=WEEKLY;INTERVAL=2', zone: 'Europe/London' },
    { rrule: 'FREQ=MONTHLY;BYDAY=-1FR', again: 5 },
    { rrule: 'FREQ=MONTHLY;X-DAYS=WORK;BYSETPOS=-1' },
    { rrule: 'RSCALE=CHINESE;FREQ=YEARLY;BYMONTH=8;BYMONTHDAY=15' },
    { rrule: 'FREQ=HOURLY;BYHOUR=9,10,11,12,13,14,15,16,17;BYDAY=MO,TU,WE,TH,FR' },
  ])
    said.push((await library.remind({ text: 'pills', start: '2027-03-02T21:00', ...more })).when)
  assert.deepEqual(said, [
    'every Monday and Thursday at 21:00, until Thursday 1 April',
    'every 2 weeks on Tuesday at 21:00 (United Kingdom Time), from Tuesday 2 March',
    'every month on the last Friday at 21:00, again every 5 minutes until confirmed, three times at most',
    "every month on the last working day (by China's holidays) at 21:00",
    'every lunar year on the 15th of the 8th month at 21:00',
    'every Monday to Friday at 09:00 and every hour until 17:00',
  ])
})

test('two reminders at one time both come, and so do two doses with one subject', async () => {
  const life = await reader({ hasModel: false })
  for (const text of [
    '晚上八点提醒我给妈妈打电话',
    '晚上八点提醒我给房东打电话',
    '每天早上八点提醒我吃药',
    '每天晚上八点提醒我吃药',
  ])
    await life.say(text)
  assert.deepEqual(
    (await until(life, march(3, '09:00'), 4 * MINUTE)).map(({ time, bubbles }) => [time, ...bubbles]),
    [
      ['03-02 20:00', '到点了：给妈妈打电话', '到点了：给房东打电话', '到点了：吃药'],
      ['03-03 08:00', '到点了：吃药'],
    ],
  )
})

test('some days are skipped or moved and the series stays, with a receipt, and undo takes each back', async () => {
  for (const [changes, terms, next] of [
    [
      [{ op: 'skip', date: ['2027-03-03', '2027-03-04'] }],
      '3月3日周三至3月4日周四除外',
      '03-02 22:30, 03-05 22:30, 03-06 22:30',
    ],
    [
      [{ op: 'shift', date: '2027-03-02', at: '22:00' }],
      '3月2日周二改到22:00',
      '03-02 22:00, 03-03 22:30, 03-04 22:30',
    ],
    [[{ op: 'move', date: '2027-03-02', at: '22:00' }], '3月2日周二改到22:00', '03-02 22:00, 03-03 22:30, 03-04 22:30'],
    [
      [{ op: 'shift', date: '2027-03-02', at: '2027-03-03 08:00' }],
      '3月2日周二改到3月3日周三08:00',
      '03-03 08:00, 03-03 22:30, 03-04 22:30',
    ],
    [
      [{ op: 'shift', date: '2027-03-03~2027-03-04', at: '20:30' }],
      '3月3日周三至3月4日周四改到20:30',
      '03-02 22:30, 03-03 20:30, 03-04 20:30',
    ],
    [
      [
        { op: 'shift', at: '22:00' },
        { op: 'shift', at: '23:00' },
      ],
      '3月2日周二改到23:00',
      '03-02 23:00, 03-03 22:30, 03-04 22:30',
    ],
    [
      [
        { op: 'shift', at: '22:00' },
        { op: 'skip', date: '2027-03-02' },
      ],
      '3月2日周二除外',
      '03-03 22:30, 03-04 22:30, 03-05 22:30',
    ],
    [[{ op: 'pause', until: '2027-03-05' }], '3月2日周二至3月5日周五除外', '03-06 22:30, 03-07 22:30, 03-08 22:30'],
    [
      [
        { op: 'skip', date: '2027-03-02~2027-03-04' },
        { op: 'resume', date: '2027-03-03' },
      ],
      '3月2日周二除外，3月4日周四除外',
      '03-03 22:30, 03-05 22:30, 03-06 22:30',
    ],
    [[{ op: 'pause' }], '已暂停', ''],
  ]) {
    const life = await having()
    const receipts = await life.amend(...changes)
    assert.deepEqual([life.agenda(), coming(life, 3)], [[`每天22:30，${terms} 喂药`], next])
    assert.ok(receipts.at(-1).includes(terms), receipts.join())
    for (const { id } of life.her.changes().slice(0, changes.length)) await life.her.undo(id)
    assert.equal(coming(life, 3), '03-02 22:30, 03-03 22:30, 03-04 22:30')
  }
})

test('a change to the whole series keeps its days, its exceptions and its last dose, unless it names them', async () => {
  const course = await having({ ...PILL, rrule: 'FREQ=DAILY;COUNT=4', except: '2027-03-03 22:30' })
  await course.amend({ op: 'move', at: '23:00' })
  assert.equal(coming(course), '03-02 23:00, 03-04 23:00, 03-05 23:00')
  await course.amend({ op: 'move', until: 'none' })
  assert.equal(coming(course, 4), '03-02 23:00, 03-04 23:00, 03-05 23:00, 03-06 23:00')

  const weekly = await having({ ...PILL, at: '2027-03-05 17:00', rrule: 'FREQ=WEEKLY;BYDAY=FR' })
  await weekly.amend({ op: 'move', at: '2027-03-04' })
  assert.equal(coming(weekly, 2), '03-04 17:00, 03-11 17:00')
  await weekly.amend({ op: 'move', rrule: 'FREQ=WEEKLY;BYDAY=MO,TH' })
  await weekly.amend({ op: 'move', at: '2027-03-03 08:00' })
  assert.equal(coming(weekly, 3), '03-04 08:00, 03-08 08:00, 03-11 08:00')
})

test('a firing that has just come is snoozed, for a series and for a single reminder', async () => {
  for (const [rrule, after] of [
    ['FREQ=DAILY', ['03-03 22:30']],
    [undefined, []],
  ]) {
    const life = await having({ ...PILL, rrule })
    await until(life, march(2, '22:30'))
    life.clock.now += rrule ? 1000 : 0
    await life.amend({ op: 'shift', in: 10 })
    assert.equal(shown(life.her.agenda()[0].at), '03-02 22:41')
    assert.match(life.calls.glance.at(-1), /a1 .*喂药/)
    assert.deepEqual(times(await until(life, march(3, '23:00'))), ['03-02 22:41', ...after])
  }
})

test('a snooze that names today is about the dose that has just come, not the evening’s', async () => {
  const life = await having({ ...PILL, at: ['2027-03-02 16:00', '2027-03-02 22:00'] })
  await until(life, march(2, '16:00'))
  await life.amend({ op: 'shift', date: '2027-03-02', in: 10 })
  assert.equal(coming(life, 2), '03-02 16:11, 03-02 22:00')
})

test('moving a week of doses does not give today’s a second time', async () => {
  const life = await having({ ...PILL, at: '2027-03-02 16:00' })
  await until(life, march(2, '16:05'))
  await life.amend({ op: 'shift', date: '2027-03-02~2027-03-04', at: '21:00' })
  assert.equal(coming(life, 3), '03-03 21:00, 03-04 21:00, 03-05 16:00')
})

test('"done already" leaves out the dose at hand, and never the one after a dose that has come', async () => {
  const twice = { ...PILL, at: ['2027-03-03 08:00', '2027-03-03 20:00'] }
  const today = { op: 'done', date: '2027-03-03' }
  for (const [now, receipt, next] of [
    ['07:00', '08:00', '03-03 20:00'],
    ['15:00', '08:00', '03-03 20:00'],
    ['19:30', '20:00', '03-04 08:00'],
  ]) {
    const life = await having(twice)
    await until(life, march(3, now), 29 * MINUTE)
    assert.match((await life.amend(today))[0], new RegExp(`^✅ 已确认：3月3日周三${receipt} 喂药`))
    await life.amend(today)
    assert.equal(coming(life, 1), next, now)
  }
})

test('a skip, a shift or a "done" that finds no firing changes nothing, and says so', async () => {
  const life = await having({ ...PILL, rrule: 'FREQ=WEEKLY' })
  for (const op of ['skip', 'shift', 'done', 'resume'])
    assert.match((await life.amend({ op, date: '2027-03-04', at: '20:00' }))[0], /^⚠️ 没有改动/, op)
  assert.equal(life.her.changes().length, 1)
})

test('asked to keep on, she repeats it three times, stops when it is confirmed, and knows afterwards', async () => {
  const life = await having({ ...PILL, again: true })
  const ignored = await until(life, march(3, '22:41'))
  assert.deepEqual(times(ignored), [
    '03-02 22:30',
    '03-02 22:40',
    '03-02 22:50',
    '03-02 23:00',
    '03-03 22:30',
    '03-03 22:40',
  ])
  assert.match(life.notices[0], /最多三次。下次：.*\n到点时电脑要开着/)
  assert.equal(shown(life.her.agenda()[0].at), '03-03 22:50')
  assert.match(ignored[0].cue, /做完回你一声/)
  assert.match(ignored[3].cue, /第3次再催，也是最后一次/)
  assert.deepEqual((await life.say('嗯', asks({ op: 'done', id: 'a1' }))).notices, [
    '✅ 已确认：3月3日周三22:30 喂药。下次：3月4日周四22:30',
  ])
  const undone = await life.her.undo(life.her.changes()[0].id)
  assert.match(undone.text, /3月3日周三22:30没确认/)
  await life.her.undo(undone.id)
  assert.deepEqual(await until(life, march(4, '12:00')), [])
  assert.match((await life.say('我这两天喂药了吗')).standing, /3月2日周二22:30没确认，3月3日周三22:30已确认/)
  assert.deepEqual(life.her.agenda()[0].history, ['3月2日周二22:30没确认', '3月3日周三22:30已确认'])
})

test('with no model, "done" ends the repeats and other talk does not, in a chat of work too', async () => {
  for (const [before, said, repeats] of [
    [undefined, '喂过了', 0],
    [undefined, '累了', 3],
    [undefined, '吃了？', 3],
    ['用python写一个快排', 'done', 0],
  ]) {
    const life = await reader({ hasModel: false })
    if (before) await life.say(before).then(() => life.her.tool('default'))
    await life.library.remind({ text: '喂药', start: '2027-03-02T16:00', again: 5 })
    const [{ bubbles }] = await until(life, march(2, '16:00'))
    assert.deepEqual(bubbles, ['到点了：喂药', '弄好了回我一句“好了”'])
    await life.say(said)
    assert.equal((await until(life, march(2, '18:00'))).length, repeats, said)
    assert.deepEqual(life.agenda(), [])
  }
})

test('a paused reminder sends nothing, and makes up for nothing when it is resumed', async () => {
  const life = await having()
  await life.amend({ op: 'pause' })
  assert.deepEqual(await until(life, march(5, '12:00'), HOUR), [])
  await life.amend({ op: 'resume' })
  assert.deepEqual(times(await until(life, march(5, '23:00'))), ['03-05 22:30'])
})

test('with no model, a schedule that the rules do not read whole is refused aloud and stores nothing', async () => {
  for (const text of [
    '一三五九点喊我刷题，4号到10号不算',
    '每天八点提醒我吃药吃到周五',
    '每天八点提醒我吃药吃到考完试',
    '从下周一开始每天八点提醒我跑步',
    '每天九点提醒我吃药，周末除外',
    '每天八点提醒我吃药 周末',
    '每隔一天八点记得提醒我吃药',
    '八点提醒我每天吃药',
    '每月最后一天提醒我交房租',
    '明天八点叫我，后天九点',
    'remind me every morning and night to take my pills',
    'remind me at 9pm London to call',
    'remind me at 8pm to take my pills if I forget',
    '每年5月20号提醒我买花',
    '提醒我农历三月十五号上香',
    '十点半要喂药 你以后每天喊我一哈',
    'remind me to water the plants every other day at 9pm',
    'remind me to pay on the second Tuesday at 9am',
    'remind me on the 1st and 15th to pay rent',
    'remind me on 3/4 at 9am to call mum',
    'remind me to call Sam at 3pm PST',
    'my exam is on Friday, remind me the day before',
    'remind me to call a week from Friday',
    'remind me at 8am and 8pm to take pills',
    'remind me every day at 9pm to take pills for 10 days',
  ]) {
    const { say, agenda } = await reader({ hasModel: false })
    const { notices, cue } = await say(text)
    assert.deepEqual([agenda(), /^⚠️/.test(notices[0]), /没办成/.test(cue)], [[], true, true], text)
  }
})

test('with no model, a plain schedule is taken as it was said', async () => {
  for (const [text, item] of [
    ['remind me every Monday and Thursday at 9pm to study', '每周一四21:00 study'],
    ['八点提醒我吃药，每周一三五', '每周一三五08:00 吃药'],
    ['周一到周五早上七点叫我起床', '每周一至五07:00 起床'],
    ['工作日早上七点叫我起床', '每个工作日（按节假日和调休）07:00 起床'],
    ['晚上八点提醒我吃2.5mg华法林', '今天20:00 吃2.5mg华法林'],
    ['remind me in 2h30m to stretch', '今天17:30 stretch'],
    ['remind me in six months to recheck', '9月2日周四09:00 recheck'],
    ['困得想死，明早七点提醒我赶飞机', '明天07:00 赶飞机'],
  ]) {
    const { say, agenda } = await reader({ hasModel: false })
    await say(text)
    assert.deepEqual(agenda(), [item])
  }
})

test('with no model, a series loses only the day that was named, or nothing and that is said', async () => {
  const SAME = '03-02 21:00, 03-03 21:00'
  for (const [text, mark, next] of [
    ['今天吃过了，不用提醒我了', '✅', '03-03 21:00, 03-04 21:00'],
    ["don't remind me tomorrow", '⏰', '03-02 21:00, 03-04 21:00'],
    ['吃药的提醒改到十点', '⏰', '03-02 22:00, 03-03 22:00'],
    ['以后不用提醒我吃药了', '⏰', ''],
    ['不用提醒我了', '⚠️', SAME],
    ['夜班那天就别喊了', '⚠️', SAME],
    ['今晚的改到十点', '⚠️', SAME],
    ['周末不用叫我了', '⚠️', SAME],
    ['吃药改到周四', '⚠️', SAME],
    ['吃药改到十点，就今天', '⚠️', SAME],
  ]) {
    const life = await reader({ hasModel: false })
    await life.say('每天晚上九点提醒我吃药')
    life.clock.now += HOUR
    assert.deepEqual([(await life.say(text)).notices[0].split(' ')[0], coming(life, 2)], [mark, next], text)
  }
})

test('a reminder beside a task is stored, the task stays work, and none of the task is kept or read', async () => {
  const text = '用python写个快排，另外明天三点提醒我交周报'
  for (const read of [asks({ op: 'remind', text: '交周报', at: '2027-03-03 15:00' }), fails]) {
    const { say, agenda, lines, calls } = await reader()
    const { work, notices, cue } = await say(text, read)
    assert.deepEqual([work, notices, agenda()], [true, ['⏰ 3月3日周三15:00 交周报'], ['明天15:00 交周报']])
    assert.match(cue, /提醒由应用另行处理/)
    assert.doesNotMatch(lines().join() + calls.glance.join(), /python|快排/)
  }
  const { say, agenda, calls, lines } = await reader()
  await say('写个脚本，每天十点提醒我喝水')
  await say('fix this failing test in parser.ts, input is: remind me at 5pm to call mom')
  assert.deepEqual([agenda(), calls.glance, lines()], [[], [], []])
  await say('帮我看下这个python报错，日志是昨天下午三点的，另外每天八点提醒我备份，周末除外')
  assert.deepEqual(lines(), ['另外每天八点提醒我备份，周末除外'])
})

test('a dose that a clock sent early comes again once the clock is right, and one that is months late is still said', async () => {
  for (const ahead of [8 * HOUR, 31.5 * HOUR, 40 * DAY]) {
    const life = await having()
    await life.library.remind({ text: '交稿', start: '2027-03-02T18:00' })
    const right = life.clock.now
    life.clock.now += ahead
    assert.match((await until(life, life.clock.now))[0].bubbles.join(), /到点了：交稿,本该.*晚了/)
    life.clock.now = right
    assert.deepEqual(times(await until(life, march(3, '23:00'))), ['03-02 18:00', '03-02 22:30', '03-03 22:30'])
  }
})

test('a reminder that a program sets before any message comes, and is skipped and cancelled by its id', async () => {
  const life = await reader({ hasModel: false })
  const { library } = life
  const { id, at: first } = await library.remind({
    text: '吃药',
    start: '2027-03-02T21:00',
    rrule: 'FREQ=WEEKLY;BYDAY=MO,TH',
  })
  assert.equal(shown(first), '03-04 21:00')
  assert.equal(shown((await library.skip(id, { from: '2027-03-04', to: '2027-03-10' })).at), '03-11 21:00')
  assert.equal(shown((await library.skip(id, { from: '2027-03-12', to: '2027-03-13' })).at), '03-11 21:00')
  await assert.rejects(library.skip(id, { from: '2027-03-12', to: '2027-03-11' }), /不能早于/)
  assert.deepEqual(times(await until(life, march(12, '00:00'), HOUR)), ['03-11 21:00'])
  await library.cancel(id)
  await assert.rejects(library.cancel(id), /没有编号/)
  assert.deepEqual([library.agenda(), await until(life, march(20, '00:00'), HOUR)], [[], []])
})

test('a reminder shows the line that it came from, until that line is forgotten', async () => {
  const { say, her } = await reader()
  await say('牙疼，十点半喊我喂药', asks(PILL))
  assert.equal(her.agenda()[0].source, '牙疼，十点半喊我喂药')
  await her.submit([{ op: 'forget', named: { lines: her.state.agenda.items[0].lines } }], 'page')
  assert.deepEqual([her.agenda().length, JSON.stringify(her.state).includes('牙疼')], [1, false])
})

test('under random skips, shifts and restores, what is sent is what a plain table of days says, as is the calendar', async () => {
  const date = (day: number): string => addDays('2027-03-03', day)
  const step = fc.record({
    op: fc.constantFrom('skip', 'shift', 'resume'),
    from: fc.integer({ min: 0, max: 9 }),
    more: fc.integer({ min: 0, max: 3 }),
    time: fc.constantFrom('07:00', '23:00'),
  })
  const agrees = fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 6 }), async (steps) => {
    const life = await having({ ...PILL, at: '2027-03-03 21:00', until: date(13) })
    const table = Array.from({ length: 14 }, () => '21:00')
    for (const { op, from, more, time } of steps) {
      await life.amend({ op, date: `${date(from)}~${date(from + more)}`, at: time })
      for (let day = from; day <= from + more; day++)
        table[day] = op === 'skip' ? '' : op === 'resume' ? '21:00' : table[day] && time
    }
    const expected = table.flatMap((time, day) => (time ? `${date(day).slice(5)} ${time}` : []))
    await life.her.amend((state) => stateShape.parse(JSON.parse(JSON.stringify(state))))
    const occurrences = calendarOf(life.her.state, 0, life.her.scene()).days.flatMap((day) => day.occurrences)
    assert.deepEqual(
      occurrences.filter(({ state }) => state === 'coming').map(({ at }) => shown(at)),
      expected,
    )
    life.clock.now = march(2, '16:00')
    assert.deepEqual(times(await until(life, march(18, '00:00'), HOUR)), expected)
  })
  await fc.assert(agrees, { seed: 23, numRuns: 60 })
})

test('"done" in answer to a reminder is about that firing, though the next is near or the date has changed', async () => {
  for (const [reminder, now, said, confirmed, next] of [
    [
      { at: '2027-03-02 16:00', rrule: 'FREQ=HOURLY;INTERVAL=2', again: 30 },
      march(2, '17:05'),
      { date: '2027-03-02' },
      '2日周二16:00',
      '03-02 18:00',
    ],
    [{ at: '2027-03-02 21:00', again: 10 }, march(3, '09:20'), {}, '2日周二21:00', '03-03 21:00'],
    [{ at: '2027-03-02 23:50' }, march(3, '00:05'), { date: '2027-03-03' }, '2日周二23:50', '03-03 23:50'],
  ]) {
    const life = await having({ ...PILL, ...reminder })
    await until(life, now)
    for (const _ of [1, 2])
      assert.match((await life.amend({ op: 'done', ...said }))[0], new RegExp(`已确认：3月${confirmed}`))
    assert.equal(coming(life, 1), next)
  }
})

test('with no model, a "done" that answers something else confirms nothing', async () => {
  const life = await reader({ hasModel: false })
  await life.library.remind({ text: '打胰岛素', start: '2027-03-02T16:00', again: 10 })
  await until(life, march(2, '16:35'))
  await life.say('下班了', undefined, { reply: '你吃晚饭了吗' })
  assert.deepEqual((await life.say('吃了')).notices, [])
})

test('with no day named, a skip is about the firing that she is repeating, and a shift never about one that is done', async () => {
  const life = await having({ ...PILL, at: ['2027-03-02 16:00', '2027-03-02 20:00'], again: 10 })
  await until(life, march(2, '16:00'))
  await life.amend({ op: 'done' })
  await life.amend({ op: 'shift', at: '21:00' })
  assert.deepEqual(times(await until(life, march(2, '21:00'))), ['03-02 21:00'])
  await life.amend({ op: 'skip' })
  assert.deepEqual(times(await until(life, march(3, '16:00'))), ['03-03 16:00'])
})

test('new hours take the place of the old in order, and exceptions and the count of doses follow them', async () => {
  const twice = await having({ ...PILL, at: ['2027-03-02 20:00', '2027-03-03 08:00'], rrule: 'FREQ=DAILY;COUNT=4' })
  await twice.amend({ op: 'shift', date: '2027-03-03 20:00', at: '22:00' }, { op: 'move', at: ['09:00', '21:00'] })
  assert.equal(coming(twice), '03-02 21:00, 03-03 09:00, 03-03 22:00, 03-04 09:00')
  const roster = await having({ ...PILL, at: ['2027-03-04 19:00', '2027-03-09 06:00'], rrule: undefined })
  await roster.amend({ op: 'move', at: ['20:00', '07:00'] })
  assert.equal(coming(roster), '03-04 20:00, 03-09 07:00')
  const weekly = await having({ ...PILL, at: '2027-03-05 17:00', rrule: 'FREQ=WEEKLY' })
  await weekly.amend({ op: 'shift', date: '2027-03-05', at: '18:00' }, { op: 'move', at: '2027-03-04' })
  assert.equal(coming(weekly, 2), '03-04 17:00, 03-11 17:00')
})

test('whenever its hours are changed, one dose is moved, or that is undone, each day has exactly its doses', async () => {
  const step = fc.record({
    wait: fc.integer({ min: 1, max: 30 }),
    op: fc.constantFrom('move', 'shift', 'resume', 'undo', 'reword'),
    hour: fc.integer({ min: 0, max: 4 }),
  })
  const keeps = fc.asyncProperty(
    fc.constantFrom([17], [7, 17]),
    fc.array(step, { minLength: 1, maxLength: 8 }),
    async (hours, steps) => {
      const hoursAt = (later: number): string[] => hours.map((hour) => clockText((hour + later) * 60))
      const life = await having({ ...PILL, at: hoursAt(0).map((time) => `2027-03-03 ${time}`) })
      const sent = []
      const runTo = async (end: number) => {
        life.clock.now = Math.ceil(life.clock.now / HOUR) * HOUR
        sent.push(...times(await until(life, end, HOUR)))
        life.clock.now = end + 30 * MINUTE
      }
      let now = march(3, '00:00')
      for (const { wait, op, hour } of steps) {
        now += wait * HOUR
        await runTo(now)
        const next = localTime(life.her.agenda()[0].at, 'Asia/Shanghai')
        const [last] = life.her.changes()
        const to = hoursAt(hour).at(next.minute < 12 * 60 ? 0 : -1)
        if (op === 'undo') last.op === 'schedule' || (await life.her.undo(last.id))
        else if (op === 'shift') await life.amend({ op, date: `${next.date} ${clockText(next.minute)}`, at: to })
        else await life.amend(op === 'reword' ? { op: 'move', text: `药${hour}` } : { op, at: hoursAt(hour) })
      }
      await runTo(march(15, '00:00'))
      const days = Array.from({ length: 12 }, (_, day) => addDays('2027-03-03', day).slice(5))
      assert.deepEqual(
        sent.map((time) => time.slice(0, 5)),
        days.flatMap((day) => hours.map(() => day)),
        sent.join(),
      )
    },
  )
  await fc.assert(keeps, { seed: 23, numRuns: 80 })
})

test('a dose that has come does not come again after a flight to the west', async () => {
  const life = await having({ ...PILL, at: '2027-03-02 21:00' })
  await until(life, march(2, '21:20'))
  await life.her.amend((state) => ({ ...state, zone: 'Europe/London' }))
  assert.deepEqual(times(await until(life, march(4, '06:00'), 3 * MINUTE)), ['03-04 05:00'])
})

test('a series ends with a dose that has just come, a single one can still be kept on at, and asking twice sets one', async () => {
  const series = await having()
  await series.amend({ op: 'skip', date: '2027-03-04' })
  await series.say('还是每天喊我', asks(PILL))
  assert.equal(series.agenda().length, 1)
  await until(series, march(2, '22:40'))
  assert.match((await series.amend({ op: 'move', until: '2027-03-02' }))[0], /之后没有了/)
  assert.deepEqual(series.agenda(), [])

  const single = await having({ ...PILL, rrule: undefined })
  await until(single, march(2, '22:30'))
  await single.amend({ op: 'move', again: 5 })
  assert.deepEqual(times(await until(single, march(2, '23:30'))), ['03-02 22:35', '03-02 22:40', '03-02 22:45'])
})

test('an edit near a dose neither repeats nor loses it', async () => {
  const day = (...hours: string[]) => hours.map((hour) => `2027-03-03 ${hour}`)
  const snooze = { op: 'shift', in: 65 }
  const move = (...at: string[]) => ({ op: 'move', at })
  for (const [reminder, steps, sent] of [
    [
      { at: day('08:00') },
      [
        ['08:00', snooze],
        ['08:30', { op: 'move', until: '2027-03-20' }],
      ],
      '08:00 09:06 08:00',
    ],
    [
      { at: day('23:30') },
      [
        ['23:30', snooze],
        ['23:40', { op: 'skip', date: '2027-03-04' }],
      ],
      '23:30 00:36',
    ],
    [
      { at: day('23:30') },
      [
        ['23:30', snooze],
        ['23:50', { op: 'done', date: '2027-03-03' }],
      ],
      '23:30',
    ],
    [{ at: day('23:00') }, [['15:00', move('00:00')]], '00:00'],
    [{ at: day('00:30') }, [['15:00', move('23:30')]], '00:30 23:30'],
    [{ at: day('14:00', '20:00') }, [['13:00', move('09:00', '12:00')]], '14:00 20:00 09:00'],
    [
      { at: day('08:00', '20:00') },
      [
        ['07:00', { op: 'done' }],
        ['07:05', move('09:00')],
      ],
      '09:00',
    ],
    [{ at: day('08:00') }, [['09:00', { op: 'pause' }, move('21:00'), { op: 'resume' }]], '08:00'],
    [{ at: day('20:00') }, [['09:00', { op: 'done', date: '2027-03-03' }, { op: 'resume' }]], ''],
    [
      { at: day('08:00'), again: 60 },
      [
        ['08:00', move('07:00')],
        ['09:30', { op: 'cancel' }],
      ],
      '08:00 09:00',
    ],
    [{ at: [...day('08:00'), '2027-03-04 07:00'], rrule: 'FREQ=WEEKLY' }, [['08:30', move('09:00')]], '08:00 09:00'],
  ]) {
    const life = await having({ ...PILL, ...reminder })
    life.clock.now = march(3, '00:00')
    const all = []
    for (const [time, ...changes] of steps) {
      all.push(...(await until(life, march(3, time))))
      await life.amend(...changes)
    }
    all.push(...(await until(life, march(4, '09:30'))))
    assert.equal(all.map(({ time }) => time.slice(6)).join(' '), sent, JSON.stringify(steps))
  }
})

test('in the small hours, "today’s is done" is about the evening’s dose', async () => {
  const life = await reader({ hasModel: false })
  await life.say('每天晚上十点提醒我吃药')
  await until(life, march(3, '01:35'), 7 * MINUTE)
  assert.match((await life.say('今天吃过了，不用提醒我了')).notices[0], /已确认：3月2日周二22:00 吃药。下次：3月3日/)
})

test('on the nights of daylight saving a snooze still comes, and a firing that is put off can be skipped', async () => {
  const life = await reader({ userTimeZone: 'America/New_York' })
  const { library, her, clock } = life
  const spring = await library.remind({
    text: '喂奶',
    start: ['2027-03-13T02:30', '2027-03-13T14:30'],
    rrule: 'FREQ=DAILY',
  })
  await library.skip(spring.id, { from: '2027-03-13' })
  assert.equal((await library.skip(spring.id, { from: '2027-03-14T03:30' })).at, Date.parse('2027-03-14T14:30-04:00'))
  await library.cancel(spring.id)
  const autumn = await library.remind({ text: '喂奶', start: '2027-11-07T01:30', rrule: 'FREQ=DAILY' })
  clock.now = autumn.at
  await until(life, autumn.at)
  await her.changeAgenda({ op: 'shift', id: Number(autumn.id), by: 35 }, 'page')
  assert.equal(library.agenda()[0].at, Date.parse('2027-11-07T02:00-05:00'))
})
