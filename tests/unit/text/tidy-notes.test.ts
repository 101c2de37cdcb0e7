import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { fullAnswer } from '../../../src/text/tidy/answer.js'
import { noteFilter, withoutNotes } from '../../../src/text/tidy/notes.js'
import { channelOf } from '../../../src/text/tidy/render.js'

test('a note leaves an answer, closed or cut off, and all else stays as written', () => {
  assert.equal(withoutNotes('## 做法\n**先**装好（见下）\n<note>work;took</note>'), '## 做法\n**先**装好（见下）')
  assert.equal(withoutNotes('好了<note>任何东西</note>，再跑一遍'), '好了<note>任何东西</note>，再跑一遍')
  assert.equal(withoutNotes('好了\n<note>dang'), '好了')
  assert.equal(withoutNotes('```js\na()\n```<note>work</note>'), '```js\na()\n```')
})

test('a note in code or in markup is part of the answer', () => {
  for (const answer of [
    '```xml\n<note>danger</note>\n```\n',
    '用 `<note>work</note>` 包起来',
    '<note><to>Ann</to></note>',
    'a < n 且 b <',
  ])
    assert.equal(withoutNotes(answer), answer)
})

/** The text whole, then streamed in chunks of every size. */
function shows(text: string, expected: string): void {
  assert.equal(withoutNotes(text), expected)
  for (let size = 1; size <= text.length; size++) {
    const filter = noteFilter()
    let shown = ''
    for (let at = 0; at < text.length; at += size) shown += filter.push(text.slice(at, at + size))
    assert.equal((shown + filter.end()).trim(), expected, text)
  }
}

test('a note element stays unless it is in her grammar and at an end of the answer', () => {
  for (const answer of [
    '加上<note>见上</note>就行',
    '如下\n<note>见上</note>\n完',
    '如下\n<note>见上</note>',
    '<note>见上</note>\n如上',
    '如下\n<note>见',
    'Add <note>handle with care</note>',
    'Add <note>danger; high voltage</note>',
    'Add <note>type: string</note>',
    '写成<note>work</note>就行',
    '<tel>\n<note>work</note>\n</tel>',
    '<name>Ann</name>\n<note></note>',
    '标签是 `<note>回:5` 这样',
    '见 [note]',
  ])
    shows(answer, answer)
  shows('如下\n<note>见上</note>\n<note>work</note>', '如下\n<note>见上</note>')
})

test('her note goes from either end, in any brackets, whole or cut off', () => {
  for (const note of [
    '<note>work</note>',
    '<note>danger</note>\n',
    '<note>work;took\n回:10</note>',
    '<note>work;心情不错</note>',
    '<note>work</note>\n<note>回:10</note>',
    '<note>无</note>',
    '◁note▷work◁/note▷',
    '[note]work[/note]',
    '<note>work\n',
  ]) {
    shows(`好了(´ω\`)\n${note}`, '好了(´ω`)')
    shows(`${note}\n好了`, '好了')
  }
  shows('好了(´ω`)<note>work</note><|im_end|>', '好了(´ω`)')
  for (const note of ['<note>work;took;回:10</note>', '<note>回:10</note>'])
    for (let end = 3; end < note.length; end++) shows(`好了${note.slice(0, end)}`, '好了')
})

test('a full answer keeps its markup and what it says of tags', () => {
  for (const answer of [
    '用 Map<string, List<item>> 或 vector<size_t>',
    '<config>\n  <note>见上</note>\n  <thought>a</thought>\n  <!-- 注释 -->\n</config>',
    '<p>加<b>粗</b></p> [url]a[/url] <xs:element name="a"/>',
    '<analysis>\n<item>a</item>\n</analysis>',
    '推理放在<think>和</think>之间，以 <|im_end|> 结束',
    '推理放在<think>推理过程</think>里',
    '遇到</think>就截断',
    'f <| x |> g\n最后是 <div',
  ])
    assert.equal(fullAnswer(`${answer}\n<note>work</note>`), answer)
})

test('a full answer loses reasoning and control tokens', () => {
  for (const text of [
    '<think>先想<note>danger</note></think>\n用 List<item>',
    '◁think▷先想◁/think▷<note>work</note>用 List<item>',
    '<think> let me see</think>用 List<item>',
    '先想一下</think>用 List<item>',
    '用 List<item>\n<thinking>再想想',
    '用 List<item><note>work</note><｜end▁of▁sentence｜>',
    '用 List<item>\n<‖DSML‖invoke name="a">x</‖DSML‖invoke>',
    '用 List<item><｜end▁of',
  ])
    assert.equal(fullAnswer(text), '用 List<item>', text)
})

test('text is let through as it comes, and the result does not depend on how it was cut', () => {
  assert.equal(noteFilter().push('先装好 <no'), '先装好 ')
  const unit = fc.constantFrom('<note>', '</note>', '<', 'work', '`', '```', '\n', '好', '<b>')
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const filter = noteFilter()
      const streamed = [...text].map((char) => filter.push(char)).join('') + filter.end()
      assert.equal(streamed.trim(), withoutNotes(text).trim())
    }),
    { seed: 1, numRuns: 1000 },
  )
})

test('a sticker, photo or voice bubble is known in either language and with either colon', () => {
  assert.deepEqual(channelOf('[表情:开心]'), { channel: 'sticker', words: '开心' })
  assert.deepEqual(channelOf('[Photo: my desk]'), { channel: 'photo', words: 'my desk' })
  assert.deepEqual(channelOf('[語音 ：喂]'), { channel: 'voice', words: '喂' })
  assert.equal(channelOf('[备注：无]'), undefined)
})
