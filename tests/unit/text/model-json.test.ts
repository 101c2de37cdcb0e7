import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { cited, readModelJson } from '../../../src/text/model-json.js'

const read = (text: string) => {
  const json = readModelJson(text, (key) => key === 'keep')
  return json && [json.fields, json.slips]
}

test('slips of form lose nothing', () => {
  const keep = [{ text: '爱吃虾', lines: [1] }]
  for (const text of [
    '{"keep":[{"text":"爱吃虾","lines":[1,],},],}',
    '按{要求}整理如下：\n```json\n{"keep":[{"text":"爱吃虾","lines":[1]}]}\n```\n格式是{"keep":[]}',
    '<think>{"keep":[{"text":"这只是草稿，比答案还长一些"}]}</think>{"keep":[{"text":"爱吃虾","lines":[1]}]}',
    '\ufeff{"keep"：[{"text"："爱吃虾"，"lines"：[1]}]}',
    '{keep: [{text: "爱吃虾", lines: [1]}]}',
    '{"keep":[{"text":"爱吃虾"\r\n"lines":[1]}]}',
    '{"result":{"keep":[{"text":"爱吃虾","lines":[1]}]}}',
  ])
    assert.deepEqual(read(text), [{ keep }, 0], text)
})

test('quotation marks and line breaks inside a text stay in it', () => {
  for (const text of ['外号叫"老虎"', 'said "no", "never" and left', '第一行\n第二行'])
    assert.deepEqual(read(`{"keep":[{"text":"${text}","kind":"them"}]}`), [{ keep: [{ text, kind: 'them' }] }, 0])
})

test('an answer that is cut off anywhere gives its whole items, no half of one, and a slip', () => {
  const keep = [
    { text: '不吃香菜', lines: [12] },
    { text: '周四面试', over: true },
  ]
  const whole = JSON.stringify({ keep })
  for (let end = '{"keep":['.length; end < whole.length; end++) {
    const [fields, slips] = read(whole.slice(0, end))
    assert.deepEqual(
      fields.keep,
      keep.slice(0, Math.min(2, whole.slice(0, end).split('}').length - 1)),
      whole.slice(0, end),
    )
    assert.ok(slips > 0)
  }
})

test('a malformed item costs only itself', () => {
  assert.deepEqual(read('{"keep":[{"text":"甲"},{"text" "乙"},{"text":"丙"}]}'), [
    { keep: [{ text: '甲' }, { text: '丙' }] },
    1,
  ])
})

test('what is no such object is no answer, however deep or long', () => {
  for (const text of [
    '抱歉',
    '[]',
    '{"error":"busy"}',
    '{"error":{}}',
    '{'.repeat(100_000),
    `{"a":${'['.repeat(100_000)}`,
  ])
    assert.equal(read(text), undefined, text.slice(0, 20))
  assert.deepEqual(read(' {} '), [{}, 0])
})

test('valid JSON is read as JSON.parse reads it, and no text throws', () => {
  const key = fc.stringMatching(/^\w{1,8}$/)
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.string({ unit: 'binary' }),
      fc.string(),
      fc.integer(),
      fc.boolean(),
      fc.array(tie('value')),
      fc.dictionary(key, tie('value')),
    ),
  }))
  const same = fc.property(value, fc.constantFrom(0, 2), (keep, indent) => {
    const text = JSON.stringify({ keep, after: 1 }, null, indent)
    assert.deepEqual(read(text), [JSON.parse(text), 0])
  })
  fc.assert(same, { seed: 1, numRuns: 300 })
  const piece = fc.constantFrom('{', '}', '[', ']', '"', '\\', ',', ':', '"keep"', 'u12', '好', ' ')
  const ends = fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
    const json = readModelJson(`{"keep":[${pieces.join('')}`, (name) => name === 'keep')
    assert.ok(json)
  })
  fc.assert(ends, { seed: 2, numRuns: 2000 })
})

test('lines are cited by number, as text or as a range', () => {
  const lines = ['a', 'b', 'c', 'd']
  assert.deepEqual(cited(['1-2', 4], lines), ['a', 'b', 'd'])
  assert.deepEqual(cited('3, 1', lines), ['a', 'c'])
  assert.deepEqual(cited([0, 9, { toString: 1 }, null], lines), [])
})
