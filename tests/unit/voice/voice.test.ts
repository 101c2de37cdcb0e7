import assert from 'node:assert/strict'
import { test } from 'node:test'
import { DAY, SECOND } from '../../../src/base/time.js'
import { openCompanion } from '../../../src/core.js'
import { PLAIN_LINES } from '../../../src/engine/voice/lines.js'
import { acquainted, at, live, overSeeds, SMALL_TALK } from '../../support/life.js'

const PLAIN = { name: '阿石' }

/** `say` is a whole turn in the offline voice, a bubble a line. */
async function talker(options = {}) {
  const life = await live({ persona: PLAIN, ...options })
  const say = (text: string) => {
    life.wait(20 * SECOND)
    return life.her.chat(text).then((bubbles) => bubbles.join('\n'))
  }
  return { life, say }
}

const oneOf = (lines: readonly string[]) => new RegExp(`^(?:${lines.join('|')})$`, 'm')

test('at night she is drowsy, then woken, and then answers what is asked', async () => {
  const { say } = await talker({ start: at('03:00') })
  assert.match(await say('你好'), oneOf(PLAIN_LINES.asleep))
  assert.match(await say('你好'), oneOf(PLAIN_LINES.woken))
  assert.match(await say('谢谢'), oneOf(PLAIN_LINES.thanks))
  assert.match(await say('在干嘛'), /刚醒/)
})

test('a task is declined, and the small talk after it is not', async () => {
  const { say } = await talker()
  assert.match(await say('帮我写个 Python 脚本'), /离线/)
  assert.match(await say('继续'), /离线/)
  assert.match(await say('谢谢'), oneOf(PLAIN_LINES.thanks))
})

test("asked for the user's name, she does not give the cat's", async () => {
  const { say } = await talker()
  assert.match(await say('记住我家猫叫团子'), oneOf(PLAIN_LINES.noted))
  assert.match(await say('你还记得我叫什么吗'), oneOf(PLAIN_LINES.forgets))
  await say('我叫阿泽')
  assert.match(await say('你还记得我叫什么吗'), /你是阿泽/)
})

test('asked about what was only said in passing, she quotes the line, and owns up to what was never said', async () => {
  const { say } = await talker()
  await say('我家猫叫团子')
  await say('今天加班到九点')
  assert.match(await say('我家猫叫什么来着'), /你说过“我家猫叫团子”/)
  assert.match(await say('你还记得我在哪上的大学吗'), oneOf(PLAIN_LINES.forgets))
})

test('a laugh is not taken for good news', async () => {
  const { say } = await talker()
  assert.match(await say('哈哈哈'), oneOf(PLAIN_LINES.laugh))
})

test('asked what she is doing, she says so, whatever else she tells', async () => {
  await overSeeds(10, async (seed: number) => {
    const { life, say } = await talker({ persona: undefined, seed, baseShareChance: 1 })
    const reply = await say('在干嘛')
    assert.ok(reply.replaceAll('\n', '，').includes(life.her.status().doing), reply)
  })
})

test('the end of a story comes straight out when asked for, and is announced when not', async () => {
  // Only some seeds open a story, so each is tried both ways.
  const told = await overSeeds(24, async (run: number) => {
    const persona = { name: '小测', life: { moments: [{ slots: ['lunch'], items: ['我把汤洒了|洒在自己鞋上'] }] } }
    const { life, say } = await talker({ persona, seed: run >> 1, baseShareChance: 1 })
    await say('我刚把阳台的花浇了')
    const ending = life.her.state.told.open?.ending
    if (!ending) return []
    const asks = run % 2 === 0
    const reply = await say(asks ? '然后呢' : '我今天去了趟超市')
    if (asks) assert.equal(reply[0], ending[0], reply)
    else assert.match(reply, oneOf(PLAIN_LINES.resumes))
    return [asks]
  })
  assert.equal(new Set(told.flat()).size, 2)
})

test('in a turn that nobody waits on, she never says that she is off on an errand', async () => {
  const errands = [{ slots: ['afternoon'], minutes: [2, 4], why: '去收被子', back: '收完了', presence: '收被子去了' }]
  const { life, say } = await talker({ persona: { ...PLAIN, errands } })
  for (let day = 0; day < 10; day++) {
    life.goTo(at('15:00') + day * DAY)
    for (const text of SMALL_TALK) assert.doesNotMatch(await say(text), /收被子/)
  }
})

test("no notice in the library names one of DSH's commands", async () => {
  let now = at('15:00')
  const her = await openCompanion({ now: () => now })
  await her.receive('你好')
  now += DAY
  const { notices } = await her.receive('你好')
  assert.equal(notices.length, 1)
  assert.doesNotMatch(notices[0], /\/mianmian/)
})

test('a date next to today is said as people say it, and good news outranks a reminder', async () => {
  const { life, say } = await talker()
  await say('记住我明天下午面试')
  assert.match(await say('我哪天面试来着'), /你明天下午面试/)
  life.wait(DAY)
  assert.match((await say('面试过了，太开心了')).replace(/\n/g, ''), /高兴|可以啊|好事/)
})

test('a night message that waited for the morning is answered with the reason', async () => {
  const replies = await overSeeds(6, async (seed: number) => {
    const life = await acquainted({ persona: PLAIN, seed, start: at('03:00') })
    const { id, dueAt } = await life.her.receive('在干嘛')
    if (dueAt < at('05:00')) return []
    life.goTo(dueAt)
    await life.her.compose(id)
    return life.her.speak(id)
  })
  assert.ok(replies.flat().length > 0)
  for (const reply of replies.flat()) assert.match(reply, oneOf(PLAIN_LINES.slept))
})

test('an English character has English lines, and says a memory back as the user’s', async () => {
  const { life, say } = await talker({ persona: { name: 'Wren', language: 'en' } })
  await life.her.observe('my cat is called Fig')
  assert.match(await say('do you remember my cat?'), /your cat is called Fig/)
  for (const text of ['hello', 'thanks', 'fix the failing tests', 'good night', 'I want to die'])
    assert.doesNotMatch(await say(text), /\p{sc=Han}/u, text)
})
