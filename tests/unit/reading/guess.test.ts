import assert from 'node:assert/strict'
import { test } from 'node:test'
import { acquainted, withReader } from '../../support/life.js'

const INSULT = '你就是个废物'
const withModel = () => withReader({ pace: 'instant' })
const feelings = ({ her }) => {
  const { affection, patience } = her.status()
  return { base: affection.base, grudge: her.state.affection.grudge, worn: patience < 0.9 }
}

test('with a model, what the rules take for an insult leaves no mark unless the reading agrees', async () => {
  const life = await withModel()
  const unhurt = await withModel()
  await unhurt.read('外面好像起风了', {})
  const before = feelings(unhurt)
  await life.read(INSULT, {})
  assert.deepEqual(feelings(life), { base: before.base, grudge: 0, worn: false })
  assert.deepEqual(life.her.state.affection.moments, [])

  await life.read(INSULT, { mood: ['insult'] })
  const after = feelings(life)
  assert.ok(after.base < before.base && after.grudge > 0 && after.worn)
})

test('with no model, a failing one or one that gives a bare word, the rules stand in', async () => {
  for (const model of [undefined, () => Promise.reject(new Error('402')), async () => 'wait']) {
    const life = await acquainted({ pace: 'instant', model })
    await life.say(INSULT)
    assert.ok(feelings(life).grudge > 0)
  }
})

test('words in which only the model saw danger are not quoted in a later briefing', async () => {
  const life = await acquainted({ pace: 'instant' })
  await life.say('心里好难过，抽屉都清空了，就差礼拜天了', {
    reply: '你现在在哪<note>danger</note>',
    pause: 30 * 60 * 60_000,
  })
  const { standing, cue } = await life.say('早', { chat: 'another' })
  assert.doesNotMatch(standing + cue, /抽屉|礼拜天/)
})

test('with reflection, no cue quotes the start of an old message as a warm memory', async () => {
  for (const [reflect, quotes] of [
    [true, false],
    [false, true],
  ]) {
    const life = await withReader({ pace: 'instant', reflect })
    await life.read('客户当众挑剔方案，憋屈', { mood: ['low'] }, { pause: 48 * 60 * 60_000 })
    assert.equal(/心里记着|想起上回/.test((await life.say('客户的方案交了')).cue), quotes)
  }
})
