import assert from 'node:assert/strict'
import { test } from 'node:test'
import { acquainted } from '../support/life.js'

const INSULT = '你就是个废物'
const withModel = () => acquainted({ pace: 'instant', model: async () => 'wait' })
const feelings = ({ her }) => {
  const { affection, patience } = her.status()
  return { base: affection.base, grudge: her.state.affection.grudge, worn: patience < 0.9 }
}

test('with a model, what the rules take for an insult leaves no mark unless the note agrees', async () => {
  const life = await withModel()
  const before = feelings(life)
  await life.say(INSULT, { reply: '你才是' })
  assert.deepEqual(feelings(life), before)
  assert.deepEqual(life.her.state.affection.moments, [])

  await life.say(INSULT, { reply: '这话过分了<note>hurt</note>' })
  const after = feelings(life)
  assert.ok(after.base < before.base && after.grudge > 0 && after.worn)
})

test('with no model the rules stand in', async () => {
  const life = await acquainted({ pace: 'instant' })
  await life.say(INSULT)
  assert.ok(feelings(life).grudge > 0)
})
