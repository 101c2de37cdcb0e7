import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { noteFilter, withoutNotes } from '../../src/text/tidy/notes.js'
import { channelOf } from '../../src/text/tidy/render.js'

test('a note leaves an answer, closed or cut off, and all else stays as written', () => {
  assert.equal(withoutNotes('## 做法\n**先**装好（见下）\n<note>被夸;称呼:阿岚</note>'), '## 做法\n**先**装好（见下）')
  assert.equal(withoutNotes('好了<note>任何东西</note>，再跑一遍'), '好了，再跑一遍')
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

test('text is let through as it comes, and the result does not depend on how it was cut', () => {
  assert.equal(noteFilter().push('先装好 <no'), '先装好 ')
  const unit = fc.constantFrom('<note>', '</note>', '<', 'work', '`', '```', '\n', '好', '<b>')
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const filter = noteFilter()
      const streamed = [...text].map((char) => filter.push(char)).join('') + filter.end()
      assert.equal(streamed.trim(), withoutNotes(text).trim())
      assert.equal(filter.raw, text)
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
