import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/base/time.js'
import { step } from '../../../src/engine/engine.js'
import { settingsShape } from '../../../src/engine/settings.js'
import { createState, sceneOf, stateShape } from '../../../src/engine/state.js'
import { statusOf } from '../../../src/engine/status.js'
import { debts } from '../../../src/engine/turn/debts.js'
import { speak } from '../../../src/engine/voice/speak.js'
import { readMessage } from '../../../src/text/read/index.js'
import { at, live, SMALL_TALK } from '../../support/life.js'

const { persona } = (await live()).her
const stored = (state) => JSON.parse(JSON.stringify(state))

const CHARGED = [
  '在吗',
  '嗯',
  '晚安',
  '最喜欢你了',
  '你真烦，滚',
  '对不起',
  '我不想活了',
  '回锚',
  '继续',
  '明天三点提醒我面试',
  '记住我们一起看了海',
  '叫我阿泽',
]
const REPLIES = ['好呀', '（笑）', '十分钟后找你', '行，八点我叫你<note>took;回:10</note>', '哼<note>danger']
const chat = fc.constantFrom('a', 'b', '__proto__')
const text = fc.oneof(
  fc.constantFrom(...SMALL_TALK, ...CHARGED, '```js\nlet a\n```'),
  fc.string({ unit: 'binary', maxLength: 20 }),
)
const gap = fc.constantFrom(0, SECOND, 20 * SECOND, 3 * MINUTE, HOUR, 7 * HOUR, 3 * DAY, 400 * DAY, -MINUTE, -2 * DAY)
const move = fc.oneof(
  { weight: 5, arbitrary: fc.record({ type: fc.constant('message'), chat, text, gap }) },
  {
    weight: 5,
    arbitrary: fc.record({ type: fc.constant('answer'), text: fc.constantFrom(...REPLIES, undefined), gap }),
  },
  fc.record({
    type: fc.constantFrom('redo', 'stop', 'tool', 'compacted', 'anchor', 'wake', 'reach', 'failed'),
    chat,
    gap,
  }),
)
const lives = fc.record({
  moves: fc.array(move, { minLength: 20, maxLength: 60 }),
  config: fc.record({
    seed: fc.nat(),
    pace: fc.constantFrom('natural', 'real', 'instant'),
    timeZone: fc.constantFrom('Asia/Shanghai', 'America/New_York'),
    shiftHours: fc.constantFrom(0, 3, -12),
    proactive: fc.boolean(),
  }),
})

function frozen(value) {
  if (typeof value === 'object' && value && !Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(frozen)
  return value
}

/** Plays the moves, passing each state through `between`, and gives every effect. */
function play({ moves, config }, between) {
  const world = { persona, settings: settingsShape.parse(config) }
  let now = at('12:00')
  let state = createState(now, world, 0)
  const log = []
  const run = (event) => {
    const outcome = step(
      state,
      { ...event, at: now, reading: event.type === 'message' ? readMessage(event.text) : undefined },
      world,
    )
    state = between(outcome.state, sceneOf(outcome.state, now, world), event, outcome.effects, state)
    log.push(outcome.effects)
  }
  for (const { gap, ...event } of moves) {
    now += gap
    const id = debts(state, sceneOf(state, now, world))[0]?.id ?? 'none'
    if (event.type !== 'answer') run({ ...event, id })
    else {
      run({ type: 'due', id })
      const owed = state.chats.find(({ owed }) => owed?.id === id)?.owed
      run({ type: 'replied', id, text: event.text ?? (owed ? speak(state, owed, sceneOf(state, now, world)) : '') })
    }
  }
  return { log, state: stored(state) }
}

const within = (value, low, high) => assert.ok(value >= low && value <= high, `${value} is outside ${low}..${high}`)

test('over random messages and clocks, every value stays in range and no step changes its input', () => {
  const check = (state, scene, event, effects, before) => {
    const { energy, patience, affection, emotions, mood } = statusOf(state, scene)
    for (const level of [energy, patience]) within(level, 0, 1)
    for (const level of Object.values(emotions)) within(level, 0, 100)
    within(affection.base, -100, 100)
    within(affection.dynamics, -50, 50)
    within(affection.closeness, 0, 0.9)
    within(mood, -1, 1)
    assert.equal(state.turn - before.turn, event.type === 'message' ? 1 : 0)
    if (event.type === 'message') assert.ok(effects.dueAt >= scene.at)
    if (event.text === '我不想活了') assert.deepEqual([effects.action, effects.dueAt], ['reply', scene.at])
    if (event.type === 'due') assert.doesNotMatch(effects.cue, /undefined|NaN|\[object|\{\{user/)
    return frozen(state)
  }
  fc.assert(
    fc.property(lives, (life) => void play(life, check)),
    { seed: 1, numRuns: 80, endOnFailure: true },
  )
})

test('a restart after every event changes nothing of her life', () => {
  const restart = (state) => stateShape.parse(stored(state))
  fc.assert(
    fc.property(lives, (life) =>
      assert.deepEqual(
        play(life, restart),
        play(life, (state) => state),
      ),
    ),
    { seed: 2, numRuns: 60 },
  )
})

test('the same seed gives the same life under any TZ, and another seed another', async () => {
  const cues = async (seed, zone) => {
    process.env.TZ = zone
    return (await (await live({ seed })).talk(30, HOUR)).map(({ cue, dueAt }) => [cue, dueAt])
  }
  assert.deepEqual(await cues(1, 'UTC'), await cues(1, 'America/Los_Angeles'))
  assert.notDeepEqual(await cues(1, 'UTC'), await cues(2, 'UTC'))
})

test('a character lives where its persona says, or an English one where the user does, unless timeZone is set', async () => {
  const clockOf = async (persona, config = {}) => {
    const life = await live({ persona: { name: 'Ada', prose: 'You are Ada.', ...persona }, ...config })
    await life.say('hello', { zone: 'America/New_York', pause: 0 })
    return life.her.status().time.slice(0, 2)
  }
  assert.equal(await clockOf({ language: 'zh' }), '15')
  assert.equal(await clockOf({ language: 'en' }), '02')
  assert.equal(await clockOf({ language: 'en', timeZone: 'Europe/London' }), '07')
  assert.equal(await clockOf({ language: 'en', timeZone: 'Europe/London' }, { timeZone: 'Asia/Tokyo' }), '16')
})
