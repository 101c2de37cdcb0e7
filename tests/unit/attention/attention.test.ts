import assert from 'node:assert/strict'
import { test } from 'node:test'
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/base/time.js'
import { acquainted, at, live } from '../../support/life.js'

async function pester(life, texts = ['在吗', '在吗', '人呢', '？？', '在不在']) {
  for (const text of texts) {
    await life.her.receive(text)
    life.wait(SECOND)
  }
  return life.her.owed()[0]
}

test('each message costs a little, and a friendly hour does not exhaust her', async () => {
  const life = await live({ pace: 'instant' })
  const before = life.her.status()
  await life.say('今天地铁上人特别多', { pause: 0 })
  assert.ok(life.her.status().patience < before.patience && life.her.status().energy < before.energy)
  await life.talk(100, 36 * SECOND)
  const { patience, energy, pushed } = life.her.status()
  assert.ok(patience > 0.4 && energy > 0.4 && !pushed, JSON.stringify({ patience, energy }))
})

test('asking the same thing again costs more each time', async () => {
  const life = await live({ pace: 'instant' })
  const levels = [life.her.status().patience]
  for (const text of ['你周末去哪', '你周末去哪啊？', '你到底周末去哪', '周末去哪呢']) {
    await life.say(text, { pause: 0 })
    levels.push(life.her.status().patience)
  }
  const costs = levels.slice(1).map((level, index) => levels[index] - level)
  assert.deepEqual(
    costs,
    costs.toSorted((a, b) => a - b),
  )
  assert.ok(costs[3] > 5 * costs[0])
})

test('five nudges in a minute make her cold and short, and four do not', async () => {
  const life = await acquainted()
  await pester(life, ['在吗', '在吗', '人呢', '？？'])
  assert.equal(life.her.status().pushed, false)
  const { plan, cue } = await life.answer(await life.her.receive('在不在'))
  assert.equal(life.her.status().pushed, true)
  assert.ok(['cold', 'prickly'].includes(plan.roll.tone) && plan.roll.length <= 20)
  assert.match(cue, /催烦/)
})

test('nudges count even when each is answered; answered talk and fragments do not', async () => {
  const pushedBy = async (texts, answer) => {
    const life = await live({ pace: 'instant' })
    for (const text of texts) await (answer ? life.say(text, { pause: 5 * SECOND }) : life.her.receive(text))
    return life.her.status().pushed
  }
  const talk = ['今天地铁上人特别多', '我刚把花浇了', '楼下开了家面馆', '你爱看什么电影', '外面起风了呢']
  assert.equal(await pushedBy(Array(5).fill('在吗'), true), true)
  assert.equal(await pushedBy(talk, true), false)
  assert.equal(await pushedBy(talk, false), true)
  assert.equal(await pushedBy(['那个', '周六', '就是', '去爬山吗', '不对 周日'], false), false)
})

test('being pushed ends with an apology, or with being left alone', async () => {
  for (const mend of [(life) => life.say('对不起，不催了'), (life) => life.wait(11 * MINUTE)]) {
    const life = await acquainted()
    await life.answer(await pester(life))
    assert.equal(life.her.status().pushed, true)
    await mend(life)
    assert.equal(life.her.status().pushed, false)
  }
})

test('she recovers with no message, and most in sleep', async () => {
  const regained = async (start) => {
    const life = await live({ start, pace: 'instant' })
    await life.talk(80, 0)
    const low = life.her.status().energy
    life.wait(3 * HOUR)
    return (life.her.status().energy - low) / (1 - low)
  }
  const [awake, asleep] = [await regained(at('14:30')), await regained(at('01:00'))]
  assert.ok(awake > 0.2 && asleep > awake + 0.2, `${awake} ${asleep}`)
})

test('a month of daytime chat finds her rested each morning', async () => {
  const life = await live({ pace: 'instant' })
  for (let day = 0; day < 30; day++) {
    life.goTo(at('10:00') + day * DAY)
    const { patience, energy } = life.her.status()
    assert.ok(patience > 0.85 && energy > 0.85, `day ${day}`)
    await life.talk(30)
    assert.equal(life.her.state.conversation.turns, 30)
  }
})
