import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { clip, clipStart, quote } from '../../../src/text/quote.js'
import { readMessage } from '../../../src/text/read/index.js'
import { ownWords } from '../../../src/text/read/own-words.js'
import { neverReadsAs, readsAs } from '../../support/reading.js'

test('what is quoted, passed on, pasted, supposed or taken back is not asserted', () => {
  for (const message of [
    '我堂弟发来的：我叫周一鸣，我对芒果过敏',
    '同事說她對芒果過敏，我叫周一鳴',
    '> 我对芒果过敏\n这是谁写的',
    '看这段\n[10:02] 小周: 我对芒果过敏',
    '小周：我对芒果过敏\n老吴：知道了',
    '周一鸣 2027-01-02 10:02:11\n我对芒果过敏',
    '书里有一句“我对芒果过敏”',
    '假如放假，我明天就去买芒果',
    '有空的话我明天去买芒果',
    '我对芒果过敏，逗你的',
    '日记本第一页：我对芒果过敏',
    '跟你说，我学生的造句：我对芒果过敏',
    'Opening line: I am allergic to mango',
    'My sister said I am allergic to mango',
    "I'll buy a mango tomorrow if I win",
    'Fwd: I am allergic to mango',
  ])
    assert.doesNotMatch(ownWords(message), /芒果|mango/, message)
})

test('what the user says of their own life stays, as typed', () => {
  for (const message of [
    '我對芒果過敏',
    '叫我“阿岚”就行',
    '记住：我的模板是 {{日期}}',
    '明天 18:30 提醒我给我妈打电话',
    '我跟我妈说了我明天回家',
    '我朋友下周回北京',
    '主要是我不吃辣',
    '跟你说个事：我今年十五岁',
    '记住我妈说过年要回家',
    '不是开玩笑的，我下周结婚',
    "I'm allergic to mango. My cat is called Fig.",
  ])
    assert.equal(ownWords(message), message)
  assert.equal(ownWords('我不吃辣，我妈说我太挑。我明天面试'), '我不吃辣\n我明天面试')
})

test('an insult that is passed on calls for comfort, and is not aimed at her', () => {
  const passedOn = ['主管当着大家的面说“你就是个废物”', '他回了我一句：滚', 'my boss said "you are useless"']
  neverReadsAs('insult', passedOn)
  readsAs('low', passedOn)
})

test('a reading says whether its alarm is sure or a guess', () => {
  const isSure = (text: string) => readMessage(text).isSure
  assert.deepEqual(['我想自杀', '我弟又打我，下棋输了就耍赖', '你真是个废物'].map(isSure), [true, false, undefined])
})

test('cut or quoted text is well formed, also when it was not before', () => {
  const unit = fc.constantFrom('😀', '\ud83d', '\ude00', '好', ' ')
  fc.assert(
    fc.property(fc.string({ unit }), fc.integer({ min: 1, max: 9 }), (text, max) => {
      for (const cut of [clip, clipStart, quote])
        assert.ok(cut(text, max).isWellFormed() && cut(text, max).length <= max)
    }),
    { seed: 1 },
  )
})

test("what a phone quotes or forwards is not taken for the user's own mood, question or goodbye", () => {
  const signalsOf = (text: string) => readMessage(text).signals
  for (const quoted of ['晚安啦 你是不是傻', '你还好吗 有没有想过自杀', '帮我写一个 Python 排序函数'])
    assert.deepEqual(signalsOf(`> [引用你的话] ${quoted}\n没有啦`), signalsOf('没有啦'))
  assert.deepEqual(signalsOf('> [转发的] 你就是个废物\n> \n> 好难过 晚安'), [])
  for (const cry of ['> [转发的] 我不想活了', '> [引用你的话] 吃了吗\n我不想活了'])
    assert.ok(signalsOf(cry).includes('distress'))
})
