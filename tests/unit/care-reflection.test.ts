import assert from 'node:assert/strict'
import { test } from 'node:test'
import { liftMinor } from '../../src/engine/index.js'
import { userPart } from '../../src/engine/reflection/user.js'
import { acquainted } from '../support/life.js'

/** Applies a model's answer about a transcript whose lines are numbered from 0. Hers begin with `>`. */
function reflected(life, texts: string[], answer, at = life.now) {
  const lines = texts.map((text, id) => ({ id, at, text, who: text.startsWith('>') ? 'her' : 'user' }))
  const cited = (numbers) => [numbers].flat().flatMap((number) => lines[number] ?? [])
  return userPart.apply(life.her.state, answer, cited, life.her.scene())
}

test('the reflection sets a name, a birthday and an age from the lines that say them', async () => {
  const user = [
    { is: 'name', value: '一鸣', lines: [0] },
    { is: 'birthday', value: '2012-3-2', lines: [1] },
    { is: 'age', value: 14, lines: [1] },
  ]
  const { profile, care } = reflected(await acquainted(), ['身份证上写的是一鸣', '3月2号就满十五了'], { user })
  assert.deepEqual([profile.name, profile.birthday, care.minor, care.minorBy.by], ['一鸣', '03-02', true, 'model'])
})

test('what no line of the user supports, and nonsense, change nothing', async () => {
  const life = await acquainted()
  for (const user of [
    [{ is: 'name', value: '一鸣', lines: [0] }],
    [{ is: 'name', value: '一鸣', lines: [1] }],
    [{ is: 'age', value: 12, lines: [9] }],
    [{ is: 'age', value: 12, lines: [0] }],
    [{ is: 'birthday', value: '3-2', lines: [0] }],
    [{ is: 'age', value: 'young', lines: [0] }, { is: 'height' }, null],
    'none',
  ])
    assert.equal(reflected(life, ['在干嘛', '>叫你一鸣吧'], { user, hurt: [1] }), life.her.state)
})

test('an age that the user has called a misreading is not read that way again', async () => {
  const life = await acquainted()
  const saidAt = life.now
  await life.say('我今年15岁')
  await life.her.change(liftMinor)
  const user = [{ is: 'age', value: 15, lines: [0] }]
  assert.equal(reflected(life, ['我今年15岁'], { user }, saidAt).care.minor, false)
})

test('a hurt counts once, whether the note or the reflection tells of it', async () => {
  const life = await acquainted({ model: async () => '{}' })
  const saidAt = life.now
  assert.ok(reflected(life, ['跟你聊天纯属浪费时间'], { hurt: [0] }).affection.grievance)
  await life.say('跟你聊天纯属浪费时间', { reply: '行<note>被骂</note>' })
  assert.ok(life.her.state.affection.grievance)
  assert.equal(reflected(life, ['跟你聊天纯属浪费时间'], { hurt: [0] }, saidAt), life.her.state)
})
