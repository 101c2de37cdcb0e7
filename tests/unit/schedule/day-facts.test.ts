import assert from 'node:assert/strict'
import { test } from 'node:test'
import { DAY } from '../../../src/base/time.js'
import { later } from '../../../src/engine/scene.js'
import { answersTo } from '../../../src/engine/schedule/answers.js'
import { factsSoFar } from '../../../src/engine/schedule/facts.js'
import { lifeShape } from '../../../src/engine/schedule/life.js'
import { threadsAt } from '../../../src/engine/schedule/stories.js'
import { factWords } from '../../../src/engine/schedule/words.js'
import { fold } from '../../../src/text/fold.js'
import { herAt } from '../../support/her.js'
import { sceneAt } from '../../support/scene.js'

const factsAbout = (text: string, scene): string[] => answersTo(text, new Set(), scene).map(({ words }) => words)
const factsAt = (scene): string[] => factsSoFar(scene).map((fact) => factWords(fact, scene))
const ask = (text: string, time: string, seed = 1): string[] => factsAbout(fold(text), herAt(time, { seed }))

test('lunch is the same however and whenever it is asked about', () => {
  const [lunch = ''] = ask('中午吃的啥', '2027-01-12 12:10')
  assert.match(lunch, /^午饭是./)
  for (const text of ['绵绵中午吃了什麼？', '午饭吃啥了', '我中午吃的面，你呢', '今天中午 吃的啥呀', '午饭吃了没'])
    assert.deepEqual(ask(text, '2027-01-12 22:00'), [lunch], text)
  assert.deepEqual(ask('吃了吗', '2027-01-12 13:00'), [lunch])
  assert.deepEqual(ask('中午吃的啥', '2027-01-13 01:00'), [`昨天${lunch}`])
  assert.deepEqual(ask('昨天中午吃的啥', '2027-01-13 15:00'), [`昨天${lunch}`])
  assert.deepEqual(ask('周二中午吃的啥', '2027-01-15 15:00'), [`周二${lunch}`])
  assert.ok(factsAt(herAt('2027-01-12 15:00')).includes(lunch))
})

test('nothing is known before its hour', () => {
  assert.deepEqual(ask('中午吃的啥', '2027-01-12 10:00'), ['午饭还没吃'])
  assert.deepEqual(ask('今天上班怎么样', '2027-01-12 09:10'), [])
  assert.equal(ask('今天上班怎么样', '2027-01-12 16:40').length, 1)
  assert.deepEqual(factsSoFar(herAt('2027-01-12 03:00')), [])
})

test('questions that are not about her day bring no facts', () => {
  const others = ['你喜欢吃什么', '猫能吃什么', '帮我想想晚上吃啥', '晚上吃啥好呢', '我中午吃的啥来着', '明天吃啥']
  for (const text of [
    ...others,
    '在干嘛',
    '周末干嘛',
    '你是做什么工作的',
    '今天天气怎么样',
    '今天考试顺利吗',
    '中午吃了面',
    '感冒了吃什么药',
  ])
    assert.deepEqual(ask(text, '2027-01-12 20:00'), [], text)
})

test('days differ, and so do seeds', () => {
  const week = [11, 12, 13, 14, 15].flatMap((day) => ask('中午吃的啥', `2027-01-${day} 13:00`))
  assert.equal(new Set(week).size, 5)
  assert.ok(new Set([1, 2, 3, 4].flatMap((seed) => ask('中午吃的啥', '2027-01-12 13:00', seed))).size > 1)
})

test('no trouble at work and no outing comes twice in 90 days, holidays included', () => {
  for (const first of ['2027-01-01', '2027-06-15', '2027-08-20']) {
    const start = herAt(`${first} 21:00`)
    const days = Array.from({ length: 90 }, (_, day) =>
      factsAbout('今天过得怎么样', later(start, start.at + day * DAY)).filter(
        (fact) => !start.persona.life.lows.includes(fact),
      ),
    )
    assert.equal(new Set(days.flat()).size, 90, first)
  }
})

test('a festival brings its own food', () => {
  assert.match(ask('晚上吃的啥', '2027-02-05 21:00').join(), /年夜饭/)
})

test("a running story moves on in order, and answers to its name but not to the user's own", () => {
  const beats = ['姥姥摔了', '姥姥能下地了', '姥姥出院了']
  const stories = [{ title: '姥姥住院', keys: ['姥姥'], beats }]
  const start = sceneAt('2027-01-01T21:00+08:00', { persona: { life: { stories } } })
  const days = Array.from({ length: 60 }, (_, day) => later(start, start.at + day * DAY))
  const told = [...new Set(days.flatMap((scene) => threadsAt(scene)[0]?.latest.words ?? []))]
  assert.deepEqual(
    told.toSorted((a, b) => beats.indexOf(a) - beats.indexOf(b)),
    beats,
  )
  assert.ok(
    days.every((scene) =>
      threadsAt(scene).every((thread) => thread.beats.every(({ words }, index) => words === beats[index])),
    ),
  )
  const second = days.find((scene) => threadsAt(scene)[0]?.beats.length === 2)
  assert.ok(second)
  assert.match(factsAbout('你姥姥怎么样了', second).join(), /能下地/)
  assert.deepEqual(factsAbout('我姥姥怎么了', second), [])
})

test('a part is the same word in both halves, and a macro is left alone', () => {
  const life = { parts: { 人: ['甲', '乙'] }, facts: [{ topic: 'work', items: ['{人}问起{{user}}｜{人}走了'] }] }
  const [fact] = factsAt(sceneAt('2027-01-12T21:00+08:00', { persona: { life } }))
  assert.match(fact ?? '', /^([甲乙])问起\{\{user\}\}，\1走了$/)
})

test('an unknown part, a second break or an impossible birthday names its field', () => {
  const moments = (item: string) => () => lifeShape.parse({ moments: [{ slots: ['lunch'], items: [item] }] }, 'life')
  assert.throws(moments('{constructor}来了'), /life\.moments\[0\]\.items\[0\].*constructor/)
  assert.throws(moments('一|二|三'), /life\.moments\[0\]\.items\[0\]/)
  assert.throws(() => lifeShape.parse({ birthday: '02-30' }), /birthday/)
})

test('an English question about her day is answered from the same facts, and a statement is not', () => {
  const life = {
    facts: [
      { topic: 'lunch', items: ['soup'] },
      { topic: 'work', items: ['the printer jammed'] },
    ],
  }
  const scene = sceneAt('2027-01-12T20:00+08:00', { persona: { language: 'en', life } })
  assert.deepEqual(factsAbout('what did you have for lunch?', scene), ['lunch was soup'])
  assert.deepEqual(factsAbout('what did you have for lunch yesterday', scene), ['yesterday lunch was soup'])
  assert.deepEqual(factsAbout('how was your day', scene), ['the printer jammed'])
  assert.deepEqual(factsAbout('today was awful, what a mess', scene), [])
})
