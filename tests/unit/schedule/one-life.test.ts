import assert from 'node:assert/strict'
import { test } from 'node:test'
import { DAY } from '../../../src/base/time.js'
import { dayAt } from '../../../src/engine/schedule/clock.js'
import { factsSoFar } from '../../../src/engine/schedule/facts.js'
import { lifeShape } from '../../../src/engine/schedule/life.js'
import { threadsAt } from '../../../src/engine/schedule/stories.js'
import { dayWords } from '../../../src/engine/schedule/words.js'
import { herAt } from '../../support/her.js'
import { acquainted, at, live, overSeeds } from '../../support/life.js'

const BEATS = ['王姐的鹦鹉飞了', '满街贴启事', '菜场有人见过', '赶过去扑了个空', '鹦鹉自己回来了']
const persona = {
  name: '小测',
  lore: [{ keys: ['王姐'], content: '同事' }],
  life: { stories: [{ title: '找鹦鹉', keys: ['鹦鹉'], beats: BEATS }] },
}

test('for 春节 she is in 章丘, where nothing of 济南 happens', () => {
  for (let seed = 1; seed <= 10; seed++) {
    for (let day = 5; day <= 13; day++) {
      const scene = herAt(`2027-02-${String(day).padStart(2, '0')} 22:00`, { seed })
      const there = scene.persona.life.facts.filter(({ place }) => place === '章丘').flatMap(({ items }) => items)
      const facts = factsSoFar(scene)
      assert.equal(facts.length, 4)
      for (const { opening } of facts)
        assert.ok(there.some((item) => new RegExp(`^${item.split('|')[0].replace(/\{.*?\}/, '.+')}$`).test(opening)))
      assert.ok(threadsAt(scene).every(({ latest }) => latest.date < '2027-02-05'))
      assert.ok(dayAt(scene).slots.every(({ doing }) => doing.includes('章丘')))
      assert.match(String(dayWords('2027-01-01', [], new Set(), scene)), /你人在章丘，2月14日回济南/)
    }
  }
  assert.equal(dayAt(herAt('2027-02-14 12:00')).place, undefined)
})

test('a trip needs its holiday or both of its dates', () => {
  for (const dates of [{}, { from: '01-02' }, { during: '春节', from: '01-02', through: '01-03' }])
    assert.throws(() => lifeShape.parse({ trips: [{ place: '章丘', ...dates }] }, 'life'), /life\.trips\[0\]/)
})

test("a new character's story starts at its start", async () => {
  await overSeeds(12, async (seed) => {
    const life = await live({ persona, seed })
    assert.deepEqual(
      threadsAt(life.her.scene()).map(({ latest }) => latest.words),
      [BEATS[0]],
    )
  })
})

test('a story goes on from where they last heard it, and an offer that she passed over is not taken as heard', async () => {
  const life = await acquainted({ persona, start: at('21:00'), pace: 'instant', baseShareChance: 1 })
  const offer = async (reply: string) => (await life.say('我刚把阳台的花浇了', { reply })).cue
  assert.match(await offer('浇得挺勤'), /还没听你介绍过：王姐/)
  while (threadsAt(life.her.scene())[0].beats.length < 3) life.wait(DAY)
  const first = await offer('我同事王姐的鹦鹉飞了')
  assert.match(first, /还没听过“[^”]*鹦鹉飞了；[^”]*贴启事；[^”]*有人见过”/)
  assert.doesNotMatch(first, /对方听到了/)
  const second = await offer('也是')
  assert.match(second, /对方听到了“[^”]*鹦鹉飞了”，对方还没听过“[^”]*贴启事；[^”]*有人见过”/)
  assert.doesNotMatch(second, /介绍过/)
})

test('a wish that has come true leaves the briefing', () => {
  const briefing = (date: string) => String(dayWords('2027-01-01', [], new Set(), herAt(`${date} 12:00`)))
  assert.match(briefing('2027-05-20'), /学会游泳/)
  assert.doesNotMatch(briefing('2027-06-05'), /学会游泳/)
})

test('several things of her past come out between the second week and the sixth', async () => {
  const life = await acquainted({ start: at('20:00'), pace: 'instant' })
  const days: number[] = []
  for (let day = 0; day < 42; day++) {
    life.goTo(at('20:00') + day * DAY)
    for (let turn = 0; turn < 6; turn++)
      if (/旧事/.test((await life.say(`第${turn}集一般`, { reply: (plan) => plan.share?.says || undefined })).cue))
        days.push(day)
  }
  assert.ok(days.length >= 4 && days[0] >= 5 && days[0] < 14, String(days))
})
