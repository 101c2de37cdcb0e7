import assert from 'node:assert/strict'
import { test } from 'node:test'
import { dice } from '../../../src/base/random.js'
import { DAY, HOUR } from '../../../src/base/time.js'
import { actsShape, GAME_ACTS } from '../../../src/engine/habits/pool.js'
import {
  chooseAct,
  giveFeedback,
  habitsAt,
  hearHabits,
  type Licence,
  pickAct,
} from '../../../src/engine/habits/rules.js'
import { didAct, type Feedback, grown, type Habits, habitsShape } from '../../../src/engine/habits/state.js'
import { later, type Scene } from '../../../src/engine/scene.js'
import { readMessage } from '../../../src/text/read/index.js'
import { sceneAt } from '../../support/scene.js'

const sceneWith = (persona: object): Scene => sceneAt('2027-03-01T04:00Z', { persona })
const chat = sceneWith({})
const game = sceneWith({ acts: GAME_ACTS })
const NEW = habitsShape.parse({})
const FREE: Licence = { mayTease: true, mayCross: true, romance: true, closeness: 0.9 }

const share = (habits: Habits, id: string, scene = game): number => habitsAt(habits, scene).weights[id] ?? 0
const hear = (habits: Habits, text: string, scene = chat): Habits => hearHabits(habits, readMessage(text), scene)

function fed(times: number, kind: Feedback, id: string, from = NEW, scene = game): Habits {
  return Array.from({ length: times }).reduce<Habits>((habits) => giveFeedback(habits, kind, id, scene), from)
}

function picks(habits: Habits, licence: Partial<Licence>, scene: Scene): string[] {
  const rolls = dice(4)
  return Array.from({ length: 2000 }, () => pickAct(habits, { ...FREE, ...licence }, scene, rolls)?.id ?? []).flat()
}

function entropy(habits: Habits, scene: Scene): number {
  const weights = Object.values(habitsAt(habits, scene).weights)
  return -weights.reduce((sum, weight) => sum + weight * Math.log(weight), 0) / Math.log(weights.length)
}

test('about a quarter of free turns carry an act', () => {
  assert.ok(Math.abs(picks(NEW, {}, chat).length / 2000 - 0.25) < 0.03)
  assert.deepEqual(picks(NEW, {}, sceneWith({ acts: [] })), [])
})

test('an act needs its licence', () => {
  const acts = [
    { id: 'plain' },
    { id: 'tease', teases: true },
    { id: 'argue', trait: 'temper' },
    { id: 'flirt', romance: true },
    { id: 'pet', closeness: 0.5 },
  ]
  const scene = sceneWith({ acts: acts.map((act) => ({ ...act, cue: '说一句' })) })
  assert.equal(new Set(picks(NEW, {}, scene)).size, 5)
  const strict = { mayTease: false, mayCross: false, romance: false, closeness: 0.4 }
  assert.deepEqual(new Set(picks(NEW, strict, scene)), new Set(['plain']))
})

test('traits set the first weights', () => {
  const hop = (energy: number) => share(NEW, 'hop', sceneWith({ acts: GAME_ACTS, energy }))
  assert.ok(hop(1) > 2 * hop(0))
})

test('growing unlocks acts stage by stage, and stops at the last', () => {
  const stages = [NEW, grown(NEW), grown(grown(NEW)), grown(grown(grown(NEW)))]
  assert.deepEqual(
    stages.map((habits) => Object.keys(habitsAt(habits, game).weights).join(' ')),
    [
      'wave hop peek talk',
      'wave hop peek talk ball',
      'wave hop peek talk ball dance spin',
      'wave hop peek talk ball dance spin think',
    ],
  )
  assert.equal(habitsAt(grown(grown(grown(grown(NEW)))), game).stage, 3)
})

test('interactions grow her by themselves', () => {
  const talked = Array.from({ length: 50 }).reduce<Habits>((habits) => hear(habits, '在干嘛'), NEW)
  assert.equal(habitsAt(talked, chat).stage, 1)
})

test('a game always gets an unlocked act, at the stated chances', () => {
  const [habits, rolls] = [fed(10, 'praise', 'hop'), dice(4)]
  const ids = Array.from({ length: 2000 }, () => chooseAct(habits, game, rolls).id)
  assert.equal(new Set(ids).size, 4)
  assert.ok(Math.abs(ids.filter((id) => id === 'hop').length / 2000 - share(habits, 'hop')) < 0.04)
})

test('praise and scolding show clearly, and fade', () => {
  assert.ok(share(fed(5, 'praise', 'hop'), 'hop') > 0.4 && share(fed(5, 'scold', 'hop'), 'hop') < 0.13)
  const order = (['scold', 'poke', 'hug', 'praise'] as const).map((kind) => share(fed(1, kind, 'hop'), 'hop'))
  assert.deepEqual(order, order.toSorted())
  assert.ok(share(fed(5, 'praise', 'hop'), 'hop', later(game, game.at + 90 * DAY)) < 0.26)
})

test('200 praises do not make her rigid, even with four lopsided acts and two of them scolded', () => {
  const scene = sceneWith({ acts: [{ id: 'a', weight: 10 }, 'b', 'c', 'd'] })
  const praised = fed(200, 'praise', 'a', NEW, scene)
  assert.ok(entropy(praised, scene) >= 0.65)
  assert.ok(entropy(fed(200, 'scold', 'c', fed(200, 'scold', 'd', praised, scene), scene), scene) >= 0.65)
  assert.ok(entropy(fed(200, 'praise', 'hop'), game) >= 0.65)
  assert.deepEqual(habitsShape.parse(JSON.parse(JSON.stringify(praised))), praised)
})

test('feedback with no action is about the last one, and an unknown one is refused', () => {
  assert.ok(share(giveFeedback(didAct(NEW, 'peek', game.at), 'praise', undefined, game), 'peek') > 0.3)
  assert.throws(() => giveFeedback(NEW, 'praise', 'fly', game), /没有“fly”.*wave/)
  assert.throws(() => giveFeedback(NEW, 'kick' as Feedback, 'hop', game), /praise、hug、poke、scold/)
})

test('only the message straight after an act is a reaction to it', () => {
  const teased = didAct(NEW, 'tease', chat.at)
  const tease = (habits: Habits) => share(habits, 'tease', chat)
  assert.ok(tease(hear(teased, '你真可爱')) > 0.25 && tease(hear(teased, '哈哈哈')) > 0.25)
  assert.ok(tease(hear(teased, '别这样')) < 0.25)
  assert.equal(tease(hear(hear(teased, '吃了吗'), '你真可爱')), 0.25)
  assert.equal(tease(hear(teased, '你真可爱', later(chat, chat.at + HOUR))), 0.25)
})

test('a message can name an act, minding negation', () => {
  const tease = (text: string) => Math.sign(share(hear(NEW, text), 'tease', chat) - 0.25)
  const texts = [
    '我就喜歡你逗我',
    '我不喜欢你逗我',
    '别老逗我',
    '别人总逗我',
    '同事特别爱逗我',
    '他给了我好多逗我的东西',
  ]
  assert.deepEqual(texts.map(tease), [1, -1, -1, 0, 0, 0])
})

test('an act that was told off stops for some hours', () => {
  const told = hear(NEW, '别老反问')
  assert.ok(!picks(told, {}, chat).includes('ask-back'))
  assert.ok(picks(told, {}, later(chat, chat.at + DAY)).includes('ask-back'))
})

test('a pool with an act twice is refused', () => {
  assert.throws(() => actsShape.parse(['hop', 'Hop'], 'acts'), /acts\[1\].*写了两次/)
})

test("a game's gestures never reach a cue", () => {
  assert.deepEqual(picks(NEW, {}, game), [])
  assert.deepEqual(picks(NEW, {}, sceneWith({ acts: ['bow'] })), [])
})
