import assert from 'node:assert/strict'
import { describe, it, test } from 'node:test'
import { readPromise } from '../../../src/text/promise.js'

describe('a promise to come back', () => {
  it('keeps the minutes of a clock time apart from a wait', () => {
    assert.deepEqual(readPromise('我八点二十分回来'), { minute: 8 * 60 + 20 })
  })

  it('is read as a wait', () => {
    const waits = {
      '晾个衣服 十分钟后找你': 10,
      半小时后回来: 30,
      两刻钟后找你: 30,
      '1.5分钟后找你': 2,
      你等我五分钟: 5,
      一个半小时后找你: 90,
      两三分钟就回来: 3,
      '２０分鐘後找你好不好？': 20,
      '等我一下\n一刻钟后回你': 15,
      '十分钟后找你\n不对 二十分钟后找你': 20,
      别急我马上回来: 3,
      待会儿找你: 15,
      晚一点找你: 60,
    }
    for (const [text, minutes] of Object.entries(waits)) assert.deepEqual(readPromise(text), { minutes }, text)
  })

  it('is read as a time of day', () => {
    assert.deepEqual(readPromise('八点找你'), { minute: 8 * 60 })
    assert.deepEqual(readPromise('你先忙 我晚上9:30找你'), { minute: 21 * 60 + 30 })
    assert.deepEqual(readPromise('中午一点一刻回来'), { minute: 13 * 60 + 15 })
    assert.deepEqual(readPromise('明天早上八点半叫你'), { minute: 8 * 60 + 30, tomorrow: true })
  })

  it('is read as a part of tomorrow, unless it is only a goodbye', () => {
    const hours = {
      明早找你: 8,
      '睡吧 明天上午我再来找你': 9,
      "night, i'll text you in the morning": 8,
      'text you tomorrow morning': 8,
    }
    for (const [text, hour] of Object.entries(hours))
      assert.deepEqual(readPromise(text), { minute: hour * 60, tomorrow: true }, text)
    for (const text of ['明早聊', '明天再聊', '他明早找你', '明早找你吗', 'talk in the morning'])
      assert.equal(readPromise(text), undefined, text)
  })

  it('is not a plan of someone else, a question, a denial or the past', () => {
    const others = [
      '你八点回来',
      '十分钟后回来找我',
      '我妈八点回来',
      '他说 十分钟后回来',
      '八点回来？',
      '半小时后回来吗',
      '我不会马上回来',
    ]
    const past = ['我十点才回来的', '昨天加班，十点回来，累死', '等了你十分钟']
    for (const text of [...others, ...past, '等我下班', '一会儿回家', '有一点想找你', '25点找你'])
      assert.equal(readPromise(text), undefined, text)
  })
})

it('a return is read in English too', () => {
  assert.deepEqual(readPromise('kettle, back in 10'), { minutes: 10 })
  assert.deepEqual(readPromise('give me five minutes'), { minutes: 5 })
  assert.deepEqual(readPromise('brb'), { minutes: 3 })
  assert.deepEqual(readPromise("I'll text you at 8pm"), { minute: 20 * 60 })
  assert.deepEqual(readPromise('back at 8:30'), { minute: 8 * 60 + 30 })
  for (const text of ['he said back in 10', 'talk about one of them', 'back in 2019 I had a dog', 'give me a break'])
    assert.equal(readPromise(text), undefined, text)
})

test('an hour on a named day, or one that repeats, is no return', () => {
  for (const text of [
    '行，17号起工作日晚9点喊你，胃难受不早说',
    '今明两天也别吃\n17号晚9点我喊你',
    '工作日晚9点喊你',
    '元宵节八点找你',
  ])
    assert.equal(readPromise(text), undefined, text)
  assert.deepEqual(readPromise('17号的事再说，八点找你'), { minute: 8 * 60 })
})

test('a day named in passing does not call off a wait', () => {
  for (const text of ['saturday sounds good\nback in 10', '周二例会 十分钟后找你'])
    assert.deepEqual(readPromise(text), { minutes: 10 }, text)
})
