import assert from 'node:assert/strict'
import { test } from 'node:test'
import { MINUTE } from '../../../src/base/time.js'
import { emotionDefsShape } from '../../../src/engine/emotion/definitions.js'
import { distill, editAxis, salvageDefs } from '../../../src/engine/emotion/edits.js'
import {
  type Emotions,
  emotionsAt,
  emotionsShape,
  hearEmotions,
  nudgeEmotion,
  setEmotions,
  toolEmotions,
  tryEmotions,
} from '../../../src/engine/emotion/levels.js'
import { emotionWords } from '../../../src/engine/emotion/turn.js'
import { later, type Scene } from '../../../src/engine/scene.js'
import { readMessage } from '../../../src/text/read/index.js'
import { sceneAt } from '../../support/scene.js'

const WRITTEN = {
  version: 2,
  axes: [
    {
      key: 'love',
      zh: '心软',
      tag: '化了',
      polarity: 'pos',
      value: 20,
      tags: ['多打几个字'],
      stages: ['', '嘴松了', '顺着说', '什么都答应'],
    },
    { key: 'anger', zh: '恼火', polarity: 'neg', value: 25, rate: -0.5, floor: 5, ceil: 95 },
    { key: 'awe', zh: '惊叹', value: 10, decay: 1 },
  ],
  rules: [
    { axis: 'love', delta: 15, pattern: '喜欢你|抱抱' },
    {
      deltas: [
        { axis: 'anger', delta: 40 },
        { axis: 'love', delta: -5 },
      ],
      pattern: '迟到',
    },
  ],
  events: [{ on: 'tool_error', axis: 'anger', delta: 4 }],
  links: [{ from: 'love', to: 'anger', ratio: -1 }],
  combos: [
    {
      when: [
        ['love', 50],
        ['awe', 50],
      ],
      text: '看直了眼',
    },
  ],
}

const DEFS = emotionDefsShape.parse(WRITTEN)
const NONE = emotionsShape.parse({})
const sceneWith = (emotions: unknown): Scene => sceneAt('2027-03-01T04:00Z', { persona: { emotions } })
const scene = sceneWith(WRITTEN)
const after = (minutes: number, from = scene): Scene => later(from, from.at + minutes * MINUTE)
const values = (emotions: Emotions, at = scene) => emotionsAt(emotions, at).map(({ value }) => value)
const heard = (text: string, at = scene): Emotions => hearEmotions(NONE, readMessage(text), at)
const wordsAt = (levels: Record<string, number>): string => emotionWords(setEmotions(NONE, levels, scene), scene)

test('a persona without axes has no emotions and no words', () => {
  const bare = sceneWith({})
  assert.equal(heard('抱抱', bare), NONE)
  assert.deepEqual([emotionsAt(NONE, bare), emotionWords(NONE, bare)], [[], ''])
})

test('definitions and levels read back from JSON as they were', () => {
  assert.deepEqual(emotionDefsShape.parse(JSON.parse(JSON.stringify(DEFS))), DEFS)
  const moved = nudgeEmotion(heard('迟到了'), { axis: 'awe', delta: -3 }, 1, scene)
  assert.deepEqual(emotionsShape.parse(JSON.parse(JSON.stringify(moved))), moved)
})

test("rules move axes on the user's words, in either script, and not where negated", () => {
  assert.deepEqual(values(heard('我喜歡你')), [35, 25, 10])
  assert.deepEqual(values(heard('又迟到了')), [15, 65, 10])
  assert.deepEqual(values(heard('我不喜欢你，也没迟到')), [20, 25, 10])
  assert.deepEqual(tryEmotions('遲到', scene), [DEFS.rules[1]])
})

test('an axis drifts by its rate within floor and ceil, and not when the clock jumps back', () => {
  const cross = heard('迟到')
  assert.deepEqual(
    [20, 999, -999].map((minutes) => values(cross, after(minutes))[1]),
    [55, 5, 65],
  )
  assert.equal(values(hearEmotions(cross, readMessage('迟到'), scene))[1], 95)
  assert.equal(values(heard('早'), after(10))[1], 20)
})

test('decay brings an axis back to rest from either side', () => {
  const awe = (from: number, minutes: number) => values(setEmotions(NONE, { awe: from }, scene), after(minutes))[2]
  assert.deepEqual([awe(50, 15), awe(50, 500), awe(0, 4), awe(0, 500)], [35, 10, 4, 10])
  const both = sceneWith({ axes: [{ key: 'x', value: 20, rate: -2, decay: 1 }] })
  assert.deepEqual(values(setEmotions(NONE, { x: 50 }, both), after(15, both)), [15])
})

test('a tool moves only the axes that listen for its result', () => {
  assert.deepEqual(values(toolEmotions(NONE, false, scene)), [20, 29, 10])
  assert.equal(toolEmotions(NONE, true, scene), NONE)
})

test('high love presses anger down, for as long as it is high', () => {
  const anger = (love: number) => values(setEmotions(NONE, { love, anger: 70 }, scene))[1]
  assert.deepEqual([anger(40), anger(80), anger(100)], [70, 50, 30])
})

test('each band has its words, the lowest is silent, and the strongest come first', () => {
  assert.deepEqual(
    [29, 30, 59, 60, 90].map((love) => wordsAt({ love })),
    ['', '嘴松了', '嘴松了', '很心软（顺着说、多打几个字）', '特别心软（什么都答应、化了、多打几个字）'],
  )
  assert.equal(wordsAt({ love: 31, anger: 70, awe: 40 }), '很恼火，有点惊叹')
})

test('a combo speaks for its two axes', () => {
  assert.equal(wordsAt({ love: 55, awe: 70 }), '看直了眼')
})

test('nudges share 30 either way in a turn', () => {
  const nudge = (emotions: Emotions, delta: number, turn = 1) =>
    nudgeEmotion(emotions, { axis: 'love', delta }, turn, scene)
  const twice = nudge(nudge(NONE, 20), 20)
  assert.equal(values(twice)[0], 50)
  assert.throws(() => nudge(twice, 1), /一轮最多 30/)
  assert.equal(values(nudge(twice, 30, 2))[0], 80)
  assert.throws(() => nudge(NONE, 31), /delta/)
  assert.throws(() => nudgeEmotion(NONE, { axis: 'toString', delta: 1 }, 1, scene), /没有“toString”.*love/)
})

test('an edit changes only the fields given, and a new value takes effect at once', () => {
  const edited = editAxis(DEFS, { key: 'Love', value: 70 })
  assert.deepEqual(edited.axes[0], { ...DEFS.axes[0], value: 70 })
  assert.equal(values(heard('抱抱'), sceneWith(edited))[0], 70)
  assert.equal(editAxis(DEFS, { key: '困' }).axes[3]?.zh, '困')
})

test('removing an axis removes what refers to it', () => {
  const { axes, rules, links, combos } = editAxis(DEFS, { key: 'love', remove: true })
  assert.deepEqual([axes.length, links, combos], [2, [], []])
  assert.deepEqual(rules, [{ pattern: '迟到', deltas: [{ axis: 'anger', delta: 40 }] }])
})

test('distilling adds, updates or replaces, and leaves alone what it is not given', () => {
  const rules = [{ axis: '惊叹', delta: 9, pattern: '流星' }]
  const added = distill(distill(DEFS, { rules }), { rules })
  assert.equal(added.rules.length, 3)
  assert.equal(values(heard('有流星', sceneWith(added)))[2], 19)
  const replaced = distill(DEFS, { rules, replace: true })
  assert.deepEqual([replaced.rules.length, replaced.links], [1, DEFS.links])
})

test('bad edits are refused with the cause', () => {
  for (const key of ['__proto__', 'constructor', 'a b']) assert.throws(() => editAxis(DEFS, { key }), /不能做轴名/)
  assert.throws(() => editAxis(DEFS, { key: 'anger', floor: 99 }), /floor.*ceil/)
  assert.throws(() => editAxis(DEFS, { key: 'joy', remove: true }), /没有“joy”/)
  assert.throws(() => distill(DEFS, { rules: [{ axis: 'joy', delta: 1, pattern: '好' }] }), /rules\[0\].*没有“joy”/)
  assert.throws(() => distill(DEFS, { rules: [{ axis: 'love', delta: 1, pattern: '(a+)+' }] }), /\(a\+\)\+/)
  assert.throws(() => distill(DEFS, { rules: [{ axis: 'love', pattern: '好' }] }), /axis 和 delta/)
  assert.throws(() => distill(DEFS, { links: [{ from: 'love', to: 'love', ratio: 1 }] }), /同一条轴/)
  assert.throws(() => distill(DEFS, { replace: true }), /至少要给一项/)
  assert.throws(() => emotionDefsShape.parse({ axes: [{ key: 'a' }, { key: 'A' }] }), /写了两次/)
  const many = Array.from({ length: 30 }, (_, index) => ({ axis: 'love', delta: 1, pattern: `.{400}${index}` }))
  assert.throws(() => distill(DEFS, { rules: many }), /加起来太长/)
})

test('an import keeps what it can and names each refused entry', () => {
  const bad = ['(a*)*', '(?=x)y'].map((pattern) => ({ axis: 'love', delta: 1, pattern }))
  const { defs, refused } = salvageDefs({ ...WRITTEN, rules: [bad[0], ...WRITTEN.rules, bad[1]] })
  assert.deepEqual(defs, DEFS)
  assert.equal(refused.length, 2)
  assert.match(refused.map(({ zh }) => zh).join('\n'), /^rules\[0\].*\(a\*\)\*.*\nrules\[3\].*\(\?=x\)y/)
})

test('imported values apply once their definitions are loaded, and drift from their own time', () => {
  const imported = setEmotions(NONE, { anger: 55.5 }, sceneWith({}), scene.at - 10 * MINUTE)
  assert.equal(values(imported)[1], 50.5)
})

test('rule words may be listed with commas or spaces, as people list them', () => {
  for (const pattern of ['中奖，红包', '中奖、红包', '中奖 红包', '中奖, 红包']) {
    const defs = { axes: [{ key: 'joy' }], rules: [{ pattern, axis: 'joy', delta: 5 }] }
    assert.equal(tryEmotions('抢到红包了', sceneWith(defs)).length, 1, pattern)
  }
})

test('an edit cannot put the resting value outside the limits', () => {
  const defs = emotionDefsShape.parse({ axes: [{ key: 'joy', ceil: 50 }] })
  assert.throws(() => editAxis(defs, { key: 'joy', value: 80 }), /80.*50/)
})
