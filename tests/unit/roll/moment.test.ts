import assert from 'node:assert/strict'
import { test } from 'node:test'
import { at, overSeeds, withReader } from '../../support/life.js'

const evening = (seed = 1, options = {}) => withReader({ ...options, seed, start: at('19:30'), pace: 'instant' })
const LIGHT = /被夸了|兴致好|懒懒的|脾气挺好|嘴不饶人|表情包|心情平常|高兴|开心|合适的话/

test('a worry or a complaint just after praise is cued as what it is, with no light mood', async () => {
  for (const [text, mood, fact] of [
    ['体检查出来一个结节', 'serious', /在说要紧事/],
    ['我弟欠了好多钱', 'low', /心里不好受/],
    ['你到底靠不靠谱', 'complaint', /有没有道理你自己掂量/],
  ])
    await overSeeds(12, async (seed) => {
      const life = await evening(seed)
      assert.match((await life.read('你可太会说话了', { mood: ['praise'] }, { pause: 5000 })).cue, /被夸了/)
      const { cue } = await life.read(text, { mood: [mood] })
      assert.match(cue, fact)
      assert.doesNotMatch(cue, LIGHT)
    })
})

test('what a laugh answers mostly gets one bubble, which is not split', async () => {
  const turns = await overSeeds(40, async (seed) =>
    (await evening(seed, { baseShareChance: 0 })).read(
      '猫把自己关进衣柜了',
      { short: true },
      { reply: '哈哈哈哈！绝了' },
    ),
  )
  const single = turns.filter(({ plan }) => plan.roll.bubbles === 1)
  assert.ok(single.length >= 20, String(single.length))
  assert.ok(single.every(({ bubbles }) => bubbles.length === 1))
  assert.ok(single.some(({ cue }) => /光笑也行/.test(cue)) && turns.some(({ cue }) => /光发它也行/.test(cue)))
})

test('advice comes in at most four longer messages, with no word lost and a sticker left apart', async () => {
  const life = await evening()
  const long = '先别急着辞，你现在最烦的是那个组长，不是这份活。换组能解决的事，犯不上换公司'
  assert.deepEqual((await life.read('我该不该辞职', { long: true }, { reply: long })).bubbles, [long])
  const lines = [...'甲乙丙丁戊己庚辛壬癸子丑寅卯'].map((name) => `${name}这一头也得先问清楚`)
  const { bubbles } = await life.read('多说点', { long: true }, { reply: [...lines, '[表情：抱抱]'].join('\n') })
  assert.equal(bubbles.length, 4)
  assert.deepEqual(
    bubbles.flatMap((bubble) => bubble.split('。')),
    [...lines, '[表情：抱抱]'],
  )
})

test('a picture with no caption gets more than a word', async () => {
  await overSeeds(20, async (seed) => {
    assert.ok((await (await evening(seed)).say('', { pictures: ['cat'] })).plan.roll.length > 10)
  })
})

test('a plain request, a check-in on a habit and a question about the past mostly get one bubble', async () => {
  for (const [text, reading] of [
    ['还有别跟我说加油 我们经理口头禅 听了想吐', { do: [{ op: 'wish', text: '别说加油' }] }],
    ['我面试是几号来着', { past: true, find: ['面试'] }],
    ['口语第二天 打卡', { play: [{ text: '练口语', did: '2027-01-12' }] }],
  ]) {
    const rolls = await overSeeds(20, async (seed) => (await (await evening(seed)).read(text, reading)).plan.roll)
    assert.ok(rolls.filter(({ bubbles }) => bubbles === 1).length >= 10, text)
    assert.ok(Math.max(...rolls.map(({ length }) => length)) <= 35, text)
  }
})

test('once she has sat up to talk in the night, she does not doze off between two messages', async () => {
  const talks = await overSeeds(20, async (seed) => {
    const life = await withReader({ seed, start: at('01:00') })
    if (!/醒了/.test((await life.say('睡不着 刷手机到现在 明天还上班')).cue) || life.now > at('02:00')) return []
    return [await life.say('你住几楼'), await life.say('有电梯吗'), await life.say('累不累')]
  })
  assert.ok(talks.flat().length > 0)
  for (const { cue, waited } of talks.flat()) assert.ok(waited < 60_000 && !/迷迷糊糊|起床气/.test(cue), cue)
})
