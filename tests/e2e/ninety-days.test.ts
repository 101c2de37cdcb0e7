import assert from 'node:assert/strict'
import { test } from 'node:test'
import { addDays } from '../../src/base/time.js'
import { type Body, CUE, contents, lastOf, rigWith, stateOf, systemOf } from './chatting.js'

const FIRST_DAY = '2027-03-02'
const DAYS = 90
const COMPACTS_EVERY = 15
const SMALL_TALK = [
  '我刚到家',
  '今天开了一下午的会',
  '在干嘛',
  '楼下新开了家面馆',
  '今天路上堵了好久',
  '你吃饭了吗',
  '我刚跑完步',
]

/** What she is told beside the history. */
const knownIn = (body: Body): string => `${systemOf(body)}\n${lastOf(body)}`

test('one chat of ninety days still knows its first, though compaction has taken it from the history', async (t) => {
  const rig = await rigWith({ pace: 'instant' }, { now: `${FIRST_DAY}T20:00+08:00` })
  t.after(() => rig.close())
  const chat = await rig.open({ preset: 'mianmian' })
  async function requestFor(text: string): Promise<Body> {
    await chat.send(text)
    await chat.idle()
    return chat.requests().at(-1)
  }

  await requestFor('叫我阿树')
  await requestFor('我明天面试')
  rig.model.reply('名字好软\n我小时候养过一只兔子')
  await requestFor('我领养了一只橘猫，叫年糕')
  await chat.command('/mianmian-memory add 不吃香菜')
  assert.equal((await chat.command('/mianmian-memory pin 香菜')).kind, 'success')
  const atFirst = stateOf(rig).affection.base

  for (let day = 1; day <= DAYS; day++) {
    await rig.setClock(`${addDays(FIRST_DAY, day)}T20:00+08:00`)
    if (day === DAYS / 2) await rig.restart().then(() => chat.reopen())
    assert.match(lastOf(await requestFor(SMALL_TALK[day % SMALL_TALK.length])), /今天2027年/, `briefed on day ${day}`)
    if (day % COMPACTS_EVERY === 0) assert.equal((await chat.command('/compact')).kind, 'success')
  }

  const after = await requestFor('我哪天面试的')
  const history = contents(after).slice(1, -2).join('\n')
  assert.match(history, /更早的聊天已收起/)
  assert.doesNotMatch(history, /阿树|面试|年糕|香菜/)
  assert.match(lastOf(after), CUE)
  assert.match(lastOf(after), /今天2027年5月31日/)
  for (const fact of [/3月3日.{0,12}面试|3月2日.*明天面试/, /阿树/, /不吃香菜/]) assert.match(knownIn(after), fact)
  assert.ok(stateOf(rig).affection.base > atFirst)
  assert.match(knownIn(await requestFor('还记得我的猫叫什么吗')), /年糕/)
  assert.match(knownIn(await requestFor('你小时候养过什么来着')), /兔子/)
  assert.equal(chat.requests().length, 3 + DAYS + 3)
})
