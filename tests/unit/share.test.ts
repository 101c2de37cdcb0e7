import assert from 'node:assert/strict'
import { test } from 'node:test'
import { dice } from '../../src/base/random.js'
import { DAY, HOUR, MINUTE } from '../../src/base/time.js'
import { dayAt } from '../../src/engine/modules/schedule/index.js'
import {
  afterReply,
  type Opening,
  planShare,
  shareShape,
  toldShape,
  unfinished,
} from '../../src/engine/modules/share/index.js'
import { later, type Scene } from '../../src/engine/scene.js'
import { herAt } from '../support/her.js'
import { sceneAt } from '../support/scene.js'

/** Plays turns against one memory of what she has told. */
function chat(seed = 1) {
  const chance = dice(seed)
  let told = toldShape.parse({})
  return {
    told: () => told,
    turn(scene: Scene, given: Partial<Opening> = {}) {
      const opening = { sharing: true, asked: false, ...given }
      const share = planShare(told, opening, scene, chance)
      told = afterReply(told, { sharing: opening.sharing, share }, scene)
      return share
    },
  }
}

const living = (life: object, time = '2027-01-12T12:10+08:00'): Scene =>
  sceneAt(time, { persona: { life }, settings: { baseShareChance: 1 } })
const SPILL = { moments: [{ slots: ['lunch'], items: ['我把汤洒了|洒在自己鞋上'] }] }

test('she shares back at least 40% of the time from the first turn on, and not much more', () => {
  const scene = herAt('2027-01-12 20:00')
  for (let seed = 0; seed < 20; seed++) {
    const { turn } = chat(seed)
    let shared = 0
    for (let turns = 1; turns <= 60; turns++) {
      shared += turn(scene) ? 1 : 0
      assert.ok(shared / turns >= 0.4)
    }
    assert.ok(shared / 60 < 0.5)
  }
})

test('a chance of 0 means never', () => {
  const scene = herAt('2027-01-12 20:00', { settings: { baseShareChance: 0 } })
  const { turn } = chat()
  for (let turns = 0; turns < 30; turns++) assert.equal(turn(scene, { asked: true }), undefined)
})

test('a story is told halfway, and ends when the user asks', () => {
  const scene = living(SPILL)
  const { turn, told } = chat()
  const first = turn(scene)
  assert.equal(first?.says, '刚才我把汤洒了')
  assert.equal(first?.cue, '提你的事：刚才你把汤洒了，结果先不说')
  assert.equal(turn(scene, { sharing: false, text: '然后呢' })?.says, '洒在自己鞋上')
  assert.equal(unfinished(told(), scene), undefined)
})

test('a story left halfway gets its ending the next day, with a reminder', () => {
  const scene = living(SPILL)
  const { turn, told } = chat()
  turn(scene)
  const tomorrow = later(scene, scene.at + DAY)
  assert.equal(unfinished(told(), tomorrow)?.says, '上回说我把汤洒了\n洒在自己鞋上')
  assert.equal(turn(tomorrow, { sharing: false, text: '早' })?.ends, true)
})

test('this hour comes first, earlier hours are named, and later ones wait', () => {
  const moments = ['waking', 'lunch', 'evening'].map((slot) => ({ slots: [slot], days: ['workday'], items: [slot] }))
  const monday = living({ moments }, '2027-01-11T12:10+08:00')
  const { turn } = chat()
  assert.deepEqual([turn(monday)?.says, turn(monday)?.says, turn(monday)?.says], ['刚才lunch', '早上waking', ''])
})

test('the same plot with other parts is told as happening again', () => {
  const scene = living({ parts: { 物: ['伞', '卡'] }, moments: [{ slots: ['lunch'], items: ['丢了{物}'] }] })
  const { turn } = chat()
  const [first, second, third] = [turn(scene), turn(scene), turn(scene)]
  assert.match(first?.says ?? '', /^刚才丢了/)
  assert.match(second?.says ?? '', /^又来了/)
  assert.notEqual(first?.says.at(-1), second?.says.at(-1))
  assert.match(third?.cue ?? '', /没说过的小事/)
})

test('what she said in answer is not brought up later as news', () => {
  const scene = living({ facts: [{ topic: 'work', items: ['打印机坏了'] }] }, '2027-01-12T20:00+08:00')
  assert.match(chat().turn(scene)?.says ?? '', /打印机/)
  const { turn } = chat()
  assert.equal(turn(scene, { sharing: false, text: '今天过得怎么样' })?.says, '打印机坏了')
  assert.doesNotMatch(turn(scene)?.says ?? '', /打印机/)
})

test('a running story that the user began gets its ending after weeks away', () => {
  const stories = ['猫', '狗', '鸟'].map((pet) => ({ title: pet, beats: [`${pet}丢了`, `在找${pet}`, `${pet}回来了`] }))
  const start = living({ stories }, '2027-01-01T21:00+08:00')
  const days = Array.from({ length: 60 }, (_, day) => later(start, start.at + day * DAY))
  const lost = days.find((scene) => dayAt(scene).facts.includes('猫丢了'))
  assert.ok(lost)
  const { turn, told } = chat()
  assert.equal(turn(lost)?.says, '今天猫丢了')
  assert.equal(unfinished(told(), lost), undefined)
  assert.ok(days.some((scene) => dayAt(scene).facts.includes('猫的事，在找猫')))
  assert.match(unfinished(told(), later(lost, lost.at + 30 * DAY))?.says ?? '', /上回说猫.*猫回来了/)
})

for (const hours of [[8, 12, 18, 21], [21], [12]]) {
  test(`90 days of chat at ${hours.join(', ')} o'clock never hear a story twice or run out`, () => {
    const start = herAt('2027-01-04 00:00', { seed: hours.length })
    const { turn, told } = chat(hours.length)
    const stories: string[] = []
    for (let count = 0; count < 90 * 20; count++) {
      const hour = hours[Math.floor(((count % 20) * hours.length) / 20)] ?? 0
      const scene = later(start, start.at + Math.floor(count / 20) * DAY + hour * HOUR + (count % 20) * MINUTE)
      const share = turn(scene, { sharing: count % 3 === 0 })
      if (share) assert.deepEqual(shareShape.parse(JSON.parse(JSON.stringify(share))), share)
      if (share && !share.ends) stories.push(share.says.replace(/^(刚才|[今昨前]天)?([早晚]上|[上中下]午|傍晚)?/, ''))
    }
    assert.ok(stories.length > 180)
    assert.equal(new Set(stories).size, stories.length)
    assert.ok(!stories.includes(''))
    assert.deepEqual(toldShape.parse(JSON.parse(JSON.stringify(told()))), told())
  })
}

test('what she has told is forgotten within a year', () => {
  const scene = herAt('2027-01-12 20:00', { settings: { baseShareChance: 1 } })
  const { turn, told } = chat()
  turn(scene)
  turn(scene, { text: '然后呢' })
  turn(later(scene, scene.at + 365 * DAY))
  assert.equal(told().heard.length, 1)
})
