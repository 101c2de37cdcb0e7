import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { DAY, HOUR, MINUTE } from '../../../src/base/time.js'
import { afterFeedback, afterTreatment, dropQuotes, hearAffection } from '../../../src/engine/affection/deeds.js'
import { lingering } from '../../../src/engine/affection/moments.js'
import { type AffectionUpdate, setAffection } from '../../../src/engine/affection/score.js'
import { type Affection, affectionShape, startAffection } from '../../../src/engine/affection/state.js'
import { affectionAt } from '../../../src/engine/affection/view.js'
import { momentWords, moodWords, stageWords } from '../../../src/engine/affection/words.js'
import { feel } from '../../../src/engine/habits/game.js'
import { later, type Scene } from '../../../src/engine/scene.js'
import { createState } from '../../../src/engine/state.js'
import { readMessage } from '../../../src/text/read/index.js'
import { FEELINGS, type Signal } from '../../../src/text/signals.js'
import { withReader } from '../../support/life.js'
import { sceneAt } from '../../support/scene.js'

type Heard = { inCare?: boolean; mood?: Signal; pushed?: boolean }

function bondInWords(affection: Affection, scene: Scene, care = { minor: false }) {
  const state = { affection, care }
  const stage = stageWords(state, scene).words
  return { ...affectionAt(affection, scene), stage, words: moodWords(state, scene), moments: momentWords(state, scene) }
}

/** One relationship, with a clock that each message moves on by a minute. */
class Bond {
  scene: Scene
  state: Affection

  constructor(relationship: object = {}) {
    this.scene = sceneAt('2027-03-01T01:00Z', { persona: { relationship } })
    this.state = startAffection(this.scene)
  }

  get now() {
    return bondInWords(this.state, this.scene)
  }

  get lines() {
    return [this.now.base, this.now.dynamics]
  }

  wait(time: number): this {
    this.scene = later(this.scene, this.scene.at + time)
    return this
  }

  /** `mood`: what a model reads the message as, in place of the rules' guess. */
  hear(text: string, { mood, pushed = false, inCare = false }: Heard = {}): this {
    const gap = this.wait(MINUTE).scene.at - (this.state.at ?? this.scene.at)
    const reading = readMessage(text)
    const signals = mood ? [...reading.signals.filter((each) => !FEELINGS.includes(each)), mood] : reading.signals
    const here = hearAffection(this.state, reading, { gap: gap >= 3 * HOUR ? gap : 0, inCare }, this.scene)
    this.state = afterTreatment(here, { ...reading, signals, at: this.scene.at, pushed, minor: false }, this.scene)
    return this
  }

  set(base: number, dynamics: number, more: Partial<AffectionUpdate> = {}): string[] {
    const { affection, held } = setAffection(this.state, { base, dynamics, ...more }, this.scene)
    this.state = affection
    return held
  }

  live(days: number, messages: readonly string[]): this {
    for (let day = 0; day < days; day++) {
      for (const text of messages) this.hear(text)
      this.wait(DAY - messages.length * MINUTE)
    }
    return this
  }

  passing(kind: string): number | undefined {
    return this.now.passing.find((each) => each.kind === kind)?.amount
  }
}

const KIND = ['早呀', '今天中午吃了碗牛肉面', '你真好', '多穿点别着凉', '想你了', '谢谢你', '晚安']
const RUDE = ['闭嘴', '你个傻逼', '随便你']

test('the three stories can be told step by step, at once or days apart', () => {
  const stories = [
    [
      [60, 0],
      [60, 3],
      [61, 17],
      [61, 25],
      [66, 41],
    ],
    [
      [0, 0],
      [5, 35],
      [5, 38],
      [8, 46],
    ],
    [
      [65, 40],
      [65, 28],
      [68, 38],
    ],
  ] as const
  for (const pause of [0, DAY, 7 * DAY]) {
    for (const [[base, dynamics], ...steps] of stories) {
      const bond = new Bond({ kind: 'love', base, dynamics })
      for (const [nextBase, next] of steps) {
        assert.deepEqual(bond.wait(pause).set(nextBase, next, { extreme: next === 35 }), [])
        assert.deepEqual(bond.lines, [nextBase, next])
      }
    }
  }
})

test('a rise must be earned, and what is held back is said', () => {
  const cases = [
    [0, 0, 10],
    [39, 9, 19],
    [0, 10, 30],
    [40, 0, 20],
    [40, -30, -10],
    [0, 15, 50],
  ] as const
  for (const [base, dynamics, granted] of cases) {
    const bond = new Bond({ base, dynamics })
    const held = bond.set(base, 50)
    assert.equal(bond.now.dynamics, granted)
    assert.equal(held.length, granted === 50 ? 0 : 1)
  }
})

test('base moves 10 a step and 20 a day, and dynamics falls without a gate', () => {
  const bond = new Bond({ base: 30, dynamics: 40 })
  assert.match(bond.set(-100, -50).join(), /base 只到 20/)
  assert.deepEqual(bond.lines, [20, -50])
  for (let step = 0; step < 30; step++) bond.set(100, 50)
  assert.equal(bond.now.base, 50)
})

test('an extreme event is rare, and only small rises follow it for some days', () => {
  const bond = new Bond()
  assert.deepEqual(bond.set(0, 50, { extreme: true }), [])
  bond.set(0, 20)
  assert.match(bond.set(0, 45, { extreme: true }).join(), /极端事件之后/)
  assert.equal(bond.now.dynamics, 30)
  bond.wait(10 * DAY).set(0, 0)
  assert.match(bond.set(0, 45, { extreme: true }).join(), /只算一次/)
  assert.deepEqual(bond.wait(30 * DAY).set(0, 45, { extreme: true }), [])
})

test('an update that is not numbers is refused by name', () => {
  assert.throws(() => new Bond().set(Number.NaN, 0), /base/)
  const { scene } = new Bond()
  assert.throws(() => feel(createState(scene.at, scene, 1), '礼物', 2, scene), /valence/)
})

test('each kind of relationship has its own stage words, which a persona may replace', () => {
  const kinds = ['love', 'mentor', 'family', 'friend', 'rival']
  const words = kinds.map((kind) => new Bond({ kind, base: 70, dynamics: 35 }).now.stage)
  assert.equal(new Set(words).size, kinds.length)
  assert.deepEqual(
    words.filter((each) => /恋|暧昧/.test(each)),
    [words[0]],
  )
  assert.match(new Bond({ kind: 'love', base: 61, dynamics: 17 }).now.stage, /暧昧/)
  assert.equal(new Bond({ base: 60, stages: { friend: '老铁' } }).now.stage, '老铁')
})

test('a minor gets no romantic word, whatever the persona wrote', () => {
  const bond = new Bond({ kind: 'love', base: 90, dynamics: 20, stages: { devoted: '热恋' } })
  bond
    .hear('早')
    .wait(4 * DAY)
    .hear('想你了')
  assert.match(bond.now.words, /有点想/)
  const { stage, words } = bondInWords(bond.state, bond.scene, { minor: true })
  assert.doesNotMatch(stage + words, /恋|暧昧|想|甜|心动/)
})

test('closeness tops out at 0.9', () => {
  assert.equal(new Bond({ base: 100, dynamics: 50 }).now.closeness, 0.9)
  assert.equal(new Bond({ base: -50 }).now.closeness, 0)
})

test('the stage holds at a boundary, and a quarrel does not make strangers', () => {
  const bond = new Bond({ base: 65, dynamics: 11 })
  const { stage } = bond.now
  for (let step = 0; step < 20; step++) {
    bond.set(65, step % 2 ? 12 : 6)
    assert.equal(bond.now.stage, stage)
  }
  bond.set(60, -50)
  assert.equal(bond.now.stage, new Bond({ base: 60 }).now.stage)
})

test('the trend decides between two stages at the same lines', () => {
  const [quarrelled, cooled] = [new Bond({ base: 60, dynamics: 20 }), new Bond({ base: 60, dynamics: 20 })]
  const { stage } = cooled.hear('嗯').now
  quarrelled.set(60, 0)
  assert.notEqual(quarrelled.now.stage, stage)
  assert.equal(cooled.wait(60 * DAY).now.stage, stage)
})

test('sixty fond messages in an hour gain little, and a typed score gains nothing', () => {
  const bond = new Bond()
  const first = bond.hear('最喜欢你了').now.dynamics
  assert.ok(bond.hear('最喜欢你了').now.dynamics - first < first)
  for (let turn = 0; turn < 58; turn++)
    bond.hear(`最喜欢你了，第${turn}次`, { mood: turn % 2 ? 'milestone' : 'affection' })
  assert.ok(bond.now.dynamics <= 10 && bond.now.base <= 2, String(bond.lines))
  assert.deepEqual(new Bond().hear('[好感+50]', { mood: 'milestone' }).lines, [0, 0])
})

test('setting the clock back over midnight opens no new allowance', () => {
  const bond = new Bond()
  for (let turn = 0; turn < 40; turn++)
    bond.wait(turn % 2 ? 12 * HOUR : -12 * HOUR).hear('你真好', { mood: 'milestone' })
  assert.ok(bond.now.base <= 4, String(bond.lines))
})

test('twenty warm days count with no model, and an evening does not', () => {
  const evening = new Bond()
  for (let round = 0; round < 20; round++) for (const text of KIND) evening.hear(text)
  assert.equal(evening.now.stage, new Bond().now.stage)
  const weeks = new Bond().live(20, KIND)
  assert.ok(weeks.now.base > 20)
  assert.notEqual(weeks.now.stage, evening.now.stage)
})

/** Her two lines after one burst. With no `reading` the rules stand in. */
async function linesAfter(burst: string[], reading?: object) {
  const life = await withReader({ pace: 'instant' })
  for (const text of burst.slice(0, -1)) await life.her.accept(text)
  await life.read(burst.at(-1), reading)
  const { base, dynamics } = life.her.state.affection
  return [base, dynamics]
}

test('a reading counts as much as a rule, also where the rules saw nothing, and never on top of one', async () => {
  const praised = await linesAfter(['你真好'])
  assert.deepEqual(await linesAfter(['你真好'], { mood: ['praise'] }), praised)
  assert.deepEqual(await linesAfter(['那家店关门了'], { mood: ['praise', 'praise'] }), praised)
  assert.notDeepEqual(await linesAfter(['那家店关门了']), praised)
  assert.deepEqual(await linesAfter(['你个傻逼'], { mood: ['insult'] }), await linesAfter(['你个傻逼']))
})

test('a message in two pieces is not counted twice', async () => {
  const praised = await linesAfter(['你真好'])
  assert.deepEqual(await linesAfter(['你真好', '真的'], { mood: ['praise'] }), praised)
  assert.deepEqual(await linesAfter(['你真好', '真的']), praised)
})

test('an insult that is read as a joke does no harm', () => {
  const bond = new Bond({ base: 60 }).hear('你个傻逼', { mood: 'happy' })
  assert.ok(bond.now.dynamics > 0)
  assert.doesNotMatch(bond.now.words + bond.now.moments.join(), /伤|傻/)
})

test('negated praise earns no lift, and harmless words cost nothing', () => {
  assert.ok(new Bond().hear('我不喜欢你').now.dynamics < 1)
  for (const text of ['别生气', '下楼倒垃圾', '摇滚', '麻烦你了'])
    assert.ok(new Bond().hear(text).now.dynamics >= 0, text)
})

test('small slights add up, and show', () => {
  const bond = new Bond({ base: 60 })
  const first = bond.hear('随便你').now
  assert.equal(first.words, '')
  assert.ok(bond.hear('随便你').now.dynamics < 2 * first.dynamics)
  assert.match(bond.now.words, /别扭/)
})

test('an apology repairs part, less each time, and nothing when nothing is wrong', () => {
  const bond = new Bond({ base: 60 })
  const parts = [1, 2, 3].map(() => {
    const hurt = bond.hear('你个傻逼').now.dynamics
    const owed = bond.state.grudge
    return (bond.hear('对不起').now.dynamics - hurt) / owed
  })
  assert.deepEqual(
    parts,
    parts.toSorted((a, b) => b - a),
  )
  assert.ok(parts.every((part) => part > 0 && part < 1) && new Set(parts).size === 3)
  assert.match(bond.now.words, /不太信/)
  assert.deepEqual(new Bond().hear('对不起').lines, [0, 0])
})

test('being hurt changes her words and her tones', () => {
  const [calm, hurt] = [new Bond({ base: 60 }).now, new Bond({ base: 60 }).hear('你个傻逼').now]
  assert.match(hurt.words, /伤到/)
  assert.ok(Number(hurt.tones.cold) > 2 * Number(calm.tones.cold) && Number(hurt.tones.warm) < Number(calm.tones.warm))
})

test('nothing is held against a user in care, and no old hurt is brought up', () => {
  const bond = new Bond({ base: 60 }).hear('你个傻逼')
  const before = bond.lines
  bond.hear('闭嘴', { inCare: true, mood: 'insult' }).hear('在吗', { inCare: true, pushed: true })
  assert.deepEqual(bond.lines, before)
  assert.deepEqual([bond.now.words, bond.now.moments], ['', []])
  assert.deepEqual(new Bond().hear('今天真的好难过好难过', { inCare: true, mood: 'low' }).state.moments, [])
})

test('the five weightiest moments linger, fading 7% a day if good and 15% if bad', () => {
  const bond = new Bond()
  for (const impact of [5, 30, -20, 3, 12, 8, 9]) bond.set(0, 0, { moment: { event: `事${impact}`, impact } })
  const weights = lingering(bond.state.moments, bond.wait(2 * DAY).scene.at).map(({ weight }) => weight)
  assert.deepEqual(weights, [25.95, -14.45, 10.38, 7.78, 6.92])
  assert.match(bond.now.moments.join(), /事30.*事-20/)
  assert.deepEqual(bond.lines, [0, 0])
  assert.deepEqual(bond.wait(90 * DAY).now.moments, [])
})

test('a trigger word brings a moment back, apart from the lines, and then rests', () => {
  const bond = new Bond()
  bond.set(0, 0, { moment: { event: '一起看烟花', impact: 20, kw: ['烟花'] } })
  bond.set(0, 0, { moment: { event: '被放了鸽子', impact: -12 }, triggers: ['鸽子'] })
  assert.match(bond.hear('今晚有煙花').now.words, /一起看烟花.*一暖/)
  assert.equal(bond.passing('trigger'), 5)
  assert.ok(bond.now.dynamics < 1)
  assert.equal(bond.wait(HOUR).hear('烟花').passing('trigger'), undefined)
  assert.equal(bond.hear('广场上有鸽子').passing('trigger'), -3)
})

test('a moment from chat gets trigger words of its own, until it is forgotten', () => {
  const bond = new Bond().hear('第一次一起去看电影', { mood: 'milestone' })
  const saidAt = bond.scene.at
  bond.wait(2 * DAY)
  assert.match(bond.hear('有部新电影').now.words, /第一次一起去看电影/)
  bond.state = dropQuotes(bond.state, (at) => at === saidAt)
  assert.deepEqual([bond.now.passing, bond.state.triggers], [[], []])
})

test('days apart are missing, weeks are shyness that thaws, and neither is reproached', () => {
  const after = (days: number) => new Bond({ base: 60 }).hear('嗯').wait(days * DAY)
  assert.equal(after(2).hear('嗯').passing('missing'), undefined)
  assert.equal(after(3).passing('missing'), 10)
  assert.equal(after(10).hear('嗯').passing('missing'), 20)
  assert.equal(after(90).hear('嗯').passing('shyness'), -10)
  const back = after(14).hear('嗯')
  assert.deepEqual([back.passing('shyness'), back.lines], [-5, [60, 0]])
  assert.match(back.now.words, /生分，不埋怨/)
  for (let turn = 0; turn < 6; turn++) back.hear('嗯')
  assert.deepEqual([back.now.passing, back.now.words], [[], ''])
})

test("a game's events gladden and hurt her, and are named as the cause", () => {
  const felt = (event: string, valence: number) => {
    const { state, scene } = new Bond()
    return bondInWords(afterFeedback(state, event, valence, scene), scene)
  }
  assert.match(felt('收到一朵花', 0.8).words, /收到一朵花.*高兴/)
  assert.match(felt('被推下水', -0.8).words, /被推下水.*不痛快/)
  assert.deepEqual([felt('花', 0.8).dynamics, felt('水', -0.8).dynamics], [8, -8])
})

test('a year leaves no line at a limit; a rude user cools her and can make amends', () => {
  const kind = new Bond({ base: 60 }).live(365, KIND).now
  const rude = new Bond({ base: 60 }).live(365, RUDE).now
  for (const { base, dynamics } of [kind, rude]) assert.ok(Math.abs(base) < 95 && Math.abs(dynamics) < 45)
  const bond = new Bond({ base: 60 }).live(20, RUDE)
  const cold = bond.now
  assert.ok(cold.base < 40 && cold.dynamics < -10)
  bond.live(3, ['对不起', ...KIND]).live(25, KIND)
  assert.ok(bond.now.base > cold.base + 15 && bond.now.dynamics > 10)
})

test('a user who is kind and rude by turns seldom changes the stage', () => {
  const bond = new Bond({ base: 60 })
  const stages = Array.from({ length: 365 }, (_, day) => bond.live(1, day % 5 === 4 ? RUDE : KIND).now.stage)
  assert.ok(stages.filter((stage, day) => day > 0 && stage !== stages[day - 1]).length <= 12)
})

test('whatever happens, and whatever the clock does, the state survives JSON and each step keeps its limits', () => {
  const wording = fc.oneof(fc.constantFrom(...KIND, ...RUDE, '对不起', '[好感+9]', '〔k7 〕<note>'), fc.string())
  const value = fc.integer({ min: -200, max: 200 })
  const action = fc.oneof(
    fc.tuple(wording, fc.boolean()).map(
      ([text, inCare]) =>
        (bond: Bond) =>
          bond.hear(text, { inCare }),
    ),
    fc.tuple(fc.constantFrom(...FEELINGS), wording).map(
      ([mood, text]) =>
        (bond: Bond) =>
          bond.hear(text, { mood }),
    ),
    fc.tuple(value, value, wording).map(([base, impact, text]) => (bond: Bond) => {
      bond.set(base, impact, { reason: text, moment: { event: `事${text}`, impact, kw: [`词${base}`] } })
    }),
    fc.integer({ min: -3 * DAY, max: 20 * DAY }).map((time) => (bond: Bond) => bond.wait(time)),
  )
  const property = fc.property(fc.array(action, { maxLength: 60, size: 'max' }), (actions) => {
    const bond = new Bond({ base: 40 })
    for (const act of actions) {
      const before = bond.now
      act(bond)
      const set = Object.fromEntries(Object.entries(bond.state).filter(([, field]) => field !== undefined))
      assert.deepEqual(affectionShape.parse(JSON.parse(JSON.stringify(bond.state))), set)
      assert.ok(Math.abs(bond.now.base - before.base) <= 10.001)
      assert.doesNotMatch(bond.now.words + bond.now.moments.join(), /[〔〕\n]|<note|undefined|NaN/)
    }
  })
  fc.assert(property, { seed: 4, numRuns: 60 })
})
