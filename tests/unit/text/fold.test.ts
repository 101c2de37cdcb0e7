import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { fold, simplify } from '../../../src/text/fold.js'

test('Traditional text becomes Simplified, and nothing else changes', () => {
  assert.equal(simplify('妳後來為什麼沒買貓糧？OK 😀'), '你后来为什么没买猫粮？OK 😀')
})

test('every character keeps its index, and a second pass changes nothing', () => {
  const han = String.fromCharCode(...Array.from({ length: 0x5200 }, (_, offset) => 0x4e00 + offset))
  const simplified = simplify(han)
  assert.equal(simplify(simplified), simplified)
  assert.ok([...han].filter((char, index) => char !== simplified[index]).length > 1000)
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => simplify(`${text}體`) === `${simplify(text)}体`),
    { seed: 1 },
  )
})

test('folding evens out width, case, script and invisible characters', () => {
  assert.equal(fold('\ufeffＡＩ回\u200b錨，１２？'), 'ai回锚,12?')
})
