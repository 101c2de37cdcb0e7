import assert from 'node:assert/strict'
import { test } from 'node:test'
import { isNegated } from '../../../src/text/grammar.js'

/** The word in question starts at the `^`. */
const negated = (marked: string): boolean => isNegated(marked.replace('^', ''), marked.indexOf('^'))

test('a negator reaches its word across words of degree', () => {
  const denied = [
    '不^开心',
    '不太^开心',
    '一点也不^累',
    '没那么^难过',
    '别^生气',
    '不是很^喜欢',
    "i don't really ^love",
  ]
  assert.deepEqual(denied.filter(negated), denied)
})

test('two negations cancel', () => {
  assert.deepEqual(['不是不^喜欢', '没有不^开心', '不得不^喜欢'].filter(negated), [])
})

test('a negator in another word, another clause or a question denies nothing', () => {
  const affirmed = [
    '^开心',
    '特别^开心',
    '忍不住^想你',
    '不,^喜欢',
    '喜不^喜欢',
    '是不是^喜欢',
    '有没有^想我',
    'piano ^love',
  ]
  assert.deepEqual(affirmed.filter(negated), [])
})
