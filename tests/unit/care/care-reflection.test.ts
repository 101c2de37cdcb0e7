import assert from 'node:assert/strict'
import { test } from 'node:test'
import { liftMinor } from '../../../src/engine/index.js'
import { userPart } from '../../../src/engine/profile/reflection.js'
import { readModelJson } from '../../../src/text/model-json.js'
import { acquainted, live } from '../../support/life.js'

/** Applies a model's answer about a transcript whose lines are numbered from 0. Hers begin with `>`. */
function reflected(life, texts: string[], answer, at = life.now) {
  const lines = texts.map((text, id) => ({ id, at, text, who: text.startsWith('>') ? 'her' : 'user' }))
  const cited = (numbers) => [numbers].flat().flatMap((number) => lines[number] ?? [])
  const json = readModelJson(JSON.stringify(answer), (key) => key === 'user')
  return userPart.apply(life.her.state, json, cited, life.her.scene())
}

test('the reflection sets a name, a birthday and an age from the lines that say them', async () => {
  const user = [
    { is: 'name', value: '一鸣', lines: [0] },
    { is: 'birthday', value: '2012-3-2', lines: [1] },
    { is: 'age', value: 14, lines: [1] },
  ]
  const { profile, care } = reflected(await live(), ['身份证上写的是一鸣', '3月2号就满十五了'], { user })
  assert.deepEqual([profile.name, profile.birthday, care.minor, care.minorBy.by], ['一鸣', '03-02', true, 'model'])
})

test('what no line of the user supports, and nonsense, change nothing', async () => {
  const life = await live()
  for (const user of [
    [{ is: 'name', value: '一鸣', lines: [0] }],
    [{ is: 'name', value: '一鸣', lines: [1] }],
    [{ is: 'age', value: 12, lines: [9] }],
    [{ is: 'age', value: 12, lines: [0] }],
    [{ is: 'birthday', value: '3-2', lines: [0] }],
    [{ is: 'age', value: 'young', lines: [0] }, { is: 'height' }, null],
    'none',
  ])
    assert.equal(reflected(life, ['在干嘛', '>叫你一鸣吧'], { user }), life.her.state)
})

test('an age that the user has called a misreading is not read that way again', async () => {
  const life = await acquainted()
  const saidAt = life.now
  await life.say('我今年15岁')
  await life.her.change(liftMinor)
  const user = [{ is: 'age', value: 15, lines: [0] }]
  assert.equal(reflected(life, ['我今年15岁'], { user }, saidAt).care.minor, false)
})

test('the reflection changes no name that is known, and has no say in how she feels', async () => {
  const life = await acquainted()
  const answer = { user: [{ is: 'name', value: '一鸣', lines: [0] }], hurt: [1] }
  assert.equal(reflected(life, ['身份证上写的是一鸣', '跟你聊天纯属浪费时间'], answer), life.her.state)
})
