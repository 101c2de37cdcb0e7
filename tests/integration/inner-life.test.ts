import assert from 'node:assert/strict'
import { test } from 'node:test'
import { DAY, MINUTE } from '../../src/base/time.js'
import { step } from '../../src/engine/engine.js'
import { beginReading } from '../../src/engine/reading/request.js'
import { createState, sceneOf } from '../../src/engine/state.js'
import { readMessage } from '../../src/text/read/index.js'
import { sceneAt } from '../support/scene.js'

/** Whole turns through the engine. Each gives what the model was told. With a `mood`, a reading finds that. */
function chatWith(persona: object) {
  const world = sceneAt('2027-03-01T11:30Z', { persona, settings: { pace: 'instant', baseShareChance: 0 } })
  let at = world.at
  let state = createState(at, world, 1)
  return (text: string, { after = 2 * MINUTE, mood = '' } = {}) => {
    at += after
    const heard = step(
      state,
      { type: 'message', chat: 'a', text, reading: readMessage(text), at },
      { ...world, hasModel: mood !== '' },
    )
    const { id } = heard.effects
    const withModel = { ...world, hasModel: true }
    const {
      state: begun,
      result: [glance],
    } = beginReading(heard.state, 'a', sceneOf(heard.state, at, withModel))
    const answer = JSON.stringify({ now: 'wait', mood: [mood] })
    const read = glance ? step(begun, { type: 'read', glance, text: answer, at }, withModel) : heard
    const due = step(read.state, { type: 'due', id, at }, world)
    const reply = `${String.fromCodePoint(0x4e00 + state.turn * 7)}${state.turn}`
    state = step(due.state, { type: 'replied', id, text: reply, at }, world).state
    return due.effects
  }
}

test('an insult, an apology and an absence each reach the cue', () => {
  const say = chatWith({ relationship: { base: 60 } })
  assert.match(say('你个傻逼').cue, /伤到/)
  assert.match(say('对不起').cue, /道歉了/)
  assert.match(say('在干嘛', { after: 5 * DAY }).cue, /几天没聊.*不埋怨/)
})

test('a moment that the reading finds is in a later briefing, and its trigger word brings it back', () => {
  const say = chatWith({})
  say('第一次一起看电影', { mood: 'milestone' })
  assert.match(say('吃了吗', { after: DAY }).cue, /心里记着：3月1日对方说.*一起看电影/)
  assert.match(say('有部新电影').cue, /想起.*一暖/)
})

test('a rule moves an axis in time for the same turn', () => {
  const axes = [{ key: 'worry', zh: '担心', stages: ['', '多问一句'] }]
  const say = chatWith({ emotions: { axes, rules: [{ axis: 'worry', delta: 40, pattern: '发烧' }] } })
  assert.doesNotMatch(say('我没发烧').cue, /多问一句/)
  assert.match(say('我發燒了').cue, /多问一句/)
})

test('an act reaches the cue until it is told off', () => {
  const say = chatWith({ acts: [{ id: 'hum', cue: '哼两句歌', words: ['唱歌'] }] })
  const hums = () =>
    Array.from({ length: 25 }, (_, turn) => say(`第${turn}集讲到哪儿了`).cue).filter((cue) => cue.includes('哼两句歌'))
  assert.ok(hums().length > 0)
  say('别唱歌了')
  assert.deepEqual(hums(), [])
})

test('the standing section holds through a warm evening, and moves over warm weeks', () => {
  const say = chatWith({})
  const warm = ['你真好', '多穿点别着凉', '想你了', '谢谢你']
  const bond = (text: string, after?: number) => /关系：.*/.exec(say(text, { after }).standing)?.[0]
  const evening = new Set(Array.from({ length: 8 }, () => warm.map((text) => bond(text))).flat())
  assert.equal(evening.size, 1)
  const weeks = Array.from({ length: 20 }, () => warm.map((text, index) => bond(text, index === 0 ? DAY : undefined)))
  assert.ok(!evening.has(weeks.flat().at(-1)))
})
