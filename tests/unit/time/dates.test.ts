import assert from 'node:assert/strict'
import { test } from 'node:test'
import { readRequests } from '../../../src/text/requests/index.js'
import { readWhen } from '../../../src/text/time/days.js'
import { readMoment } from '../../../src/text/time/moment.js'
import { splitTime } from '../../../src/text/time/scan.js'

/** A Tuesday, at 14:00. */
const NOW = { date: '2027-03-02', minute: 14 * 60 }

test('a relative day is written as its date, and the rest stays as typed', () => {
  for (const [said, text, date] of [
    ['明天面试', '3月3日面试', '2027-03-03'],
    ['後天見HR', '3月4日見HR', '2027-03-04'],
    ['大后天走', '3月5日走', '2027-03-05'],
    ['昨晚没睡', '3月1日晚上没睡', '2027-03-01'],
    ['下周三答辩', '3月10日周三答辩', '2027-03-10'],
    ['下個禮拜天搬家', '3月14日周日搬家', '2027-03-14'],
    ['周一体检', '3月8日周一体检', '2027-03-08'],
    ['周六去爬山了', '2月27日周六去爬山了', '2027-02-27'],
    ['这周末露营', '3月6日周末露营', '2027-03-06'],
    ['三天后出差', '3月5日出差', '2027-03-05'],
    ['下个月5号交稿', '4月5日交稿', '2027-04-05'],
    ['1号交房租', '4月1日交房租', '2027-04-01'],
    ['明年三月五号', '2028年3月5日', '2028-03-05'],
    ['３月５号考试', '３月５号考试', '2027-03-05'],
    ['2027-04-01 入职', '2027-04-01 入职', '2027-04-01'],
  ] as const) {
    const when = readWhen(said, NOW)
    assert.deepEqual([when.text, when.date], [text, date], said)
    assert.equal(readWhen(text, NOW).text, text, `${text} is not rewritten again`)
  }
})

test('January, named in December, is next year', () => {
  assert.equal(readWhen('1月3号考试', { date: '2027-12-28', minute: 0 }).date, '2028-01-03')
})

test('what only looks like a day is left alone', () => {
  for (const said of [
    '每周三打球',
    '一周三次',
    '欠老周三千',
    '小周一个人住',
    '以后天天练',
    '说明天气好',
    '下周一起吃饭',
    '坐2号线',
    '2月30号',
    '农历三月初五',
    '模板是{{明天}}',
    '看《明天会更好》',
  ]) {
    const { text, date } = readWhen(said, NOW)
    assert.deepEqual([text, date], [said, undefined])
  }
})

test('hours are read as a start and an end', () => {
  for (const [said, start, end] of [
    ['明天三点面试', 15, undefined],
    ['明天九点半面试', 9.5, undefined],
    ['明早八点到十点考试', 8, 10],
    ['今晚11点到1点值班', 23, 25],
    ['18：30开会', 18.5, undefined],
    ['明天早一点去', undefined, undefined],
  ] as const) {
    const moment = readMoment(splitTime(said).when, NOW)
    assert.deepEqual([moment.minute, moment.end], [start && start * 60, end && end * 60], said)
  }
  assert.equal(readMoment('一个半小时后', NOW).after, 90)
})

test('after midnight and before bed, tomorrow is the day that has begun', () => {
  const night = { date: '2027-03-02', minute: 40 }
  assert.equal(readWhen('明天早上九点要考试', night).date, '2027-03-02')
  const { date, minute } = readMoment('明天早上九点', night)
  assert.deepEqual([date, minute], ['2027-03-02', 9 * 60])
  assert.equal(readWhen('后天出差', night).date, '2027-03-03')
  assert.equal(readWhen('今天面试挂了', night).date, '2027-03-01')
  assert.equal(readWhen('明天考试', { ...night, minute: 6 * 60 }).date, '2027-03-03')
})

test('the end of a month, a festival and English days have dates', () => {
  for (const [said, text, date] of [
    ['月底搬家', '3月底搬家', '2027-03-31'],
    ['下个月初入职', '4月初入职', '2027-04-01'],
    ['端午回老家', '端午回老家', '2027-06-09'],
    ['Interview tomorrow at 3pm', 'Interview on 3 March at 3pm', '2027-03-03'],
    ['my exam was on Friday', 'my exam was on 26 February', '2027-02-26'],
    ['I swim every Friday', 'I swim every Friday', undefined],
  ] as const) {
    const when = readWhen(said, NOW)
    assert.deepEqual([when.text, when.date], [text, date], said)
  }
})

test('an hour with am, pm or noon is never taken for the other half of the day', () => {
  for (const [said, hour] of [
    ['at 10am', 10],
    ['at 11:30 am', 11.5],
    ['at noon', 12],
  ] as const)
    assert.equal(readMoment(said, NOW).minute, hour * 60, said)
})

test('an hour is read straight after a day that ends in a number', () => {
  for (const [said, date, hour] of [
    ['周五12点', '2027-03-05', 12],
    ['五一八点半', '2027-05-01', 8.5],
    ['5号18:30', '2027-03-05', 18.5],
  ] as const) {
    const { when, rest } = splitTime(`${said}开会`)
    const moment = readMoment(when, NOW)
    assert.deepEqual([moment.date, moment.minute, rest], [date, hour * 60, '开会'], said)
  }
})

test('a number in a name is no date, and a habit does not hide a single day beside it', () => {
  for (const text of ['在3号提货口等', '我是3号记录员']) assert.deepEqual(readWhen(text, NOW), { text })
  assert.equal(readWhen('i swim every monday, exam friday', NOW).text, 'i swim every monday, exam on 5 March')
})

test('a request keeps a time that can be read on its own', () => {
  const minutes = { 'make it 4': 960, 'push it to 5': 1020, 'ping me at bedtime': 1350, 每晚凌晨两点提醒我吃药: 120 }
  for (const [text, minute] of Object.entries(minutes))
    assert.equal(readMoment(readRequests(text).requests[0]?.when ?? '', NOW)?.minute, minute, text)
})

test('a long text that is full of times is read in linear time', () => {
  const text = '明天三点'.repeat(20_000)
  const start = process.cpuUsage()
  assert.equal(readWhen(text, NOW).text, '3月3日三点'.repeat(20_000))
  assert.deepEqual(splitTime(text), { when: text, rest: '' })
  const { user, system } = process.cpuUsage(start)
  assert.ok(user + system < 2_000_000)
})
