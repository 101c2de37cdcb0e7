import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { InputError } from '../../../src/base/shape.js'
import { fold } from '../../../src/text/fold.js'
import { compilePattern } from '../../../src/text/pattern.js'

const finds = (pattern: string, text: string): boolean => compilePattern(pattern).test(fold(text))

test('literals, alternation, classes, anchors and repeats match as usual', () => {
  const cases = [
    ['发烧|熬夜', '昨天熬夜了', '昨天早睡'],
    ['[好真]棒', '真棒', '木棒'],
    ['哈{3,}', '哈哈哈', '哈哈'],
    ['(?:考|通)过了?$', '我考过', '考过了吗'],
    ['^\\d+点', '12点见', '就12点'],
    ['\\bok\\b', 'it is OK!', 'look'],
    ['[\\u4e00-\\u9fa5]x', '中x', 'ax'],
    ['\\ud83d\\ude02+|😭', '😂', '😀'],
    ['\\p{Script=Han}\\.', '好.', '好a'],
    ['哈*', '哈', '嗯'],
  ] as const
  for (const [pattern, yes, no] of cases)
    assert.deepEqual([finds(pattern, yes), finds(pattern, no)], [true, false], pattern)
})

test('script, letter case, width and spaces around alternatives make no difference', () => {
  assert.ok(finds('發燒', '发烧了') && finds('发烧', '發燒了') && finds('[愛]你', '爱你'))
  assert.ok(finds('LOVE', 'love') && finds('[A-Z]{2}', 'ab') && finds('真的？', '真的?') && !finds('真的？', '真的'))
  assert.ok(finds('发烧 ｜ 熬夜', '熬夜') && finds('发烧 | 熬夜', '发烧'))
})

test('a negated match does not count, unless the pattern spells the negation', () => {
  for (const pattern of ['开心', '(很|好)?开心', '我.*开心', '.{0,3}(开心|高兴)']) {
    assert.ok(finds(pattern, '我今天很开心'), pattern)
    for (const text of ['我不开心', '我不是很开心', '我一点也不开心']) assert.ok(!finds(pattern, text), pattern + text)
  }
  assert.ok(finds('开心', '昨天不开心，今天开心') && finds('不开心', '我不开心') && finds('不.{0,2}开心', '不太开心'))
})

test('a refused pattern is named, with the reason', () => {
  const cases = [
    ['(a+)+$', /套重复/],
    ['((a*)b){2}', /套重复/],
    ['(a)\\1', /反向引用/],
    ['(?<!不)好', /前后查找/],
    ['(好', /右括号/],
    ['好)', /右括号/],
    ['[好', /方括号/],
    ['*好', /重复符号/],
    ['a{9999999999}', /太复杂/],
    ['[z-a]', /范围/],
    ['a\\', /没写完/],
    ['^$', /没有要找的字/],
    ['('.repeat(40), /少了一个右括号/],
  ] as const
  for (const [pattern, why] of cases) {
    const names = (error: unknown) =>
      error instanceof InputError && error.message.includes(pattern) && why.test(error.message)
    assert.throws(() => compilePattern(pattern), names, pattern)
  }
  assert.throws(() => compilePattern('a'.repeat(501)), /最多 500/)
})

const cpuMs = (work: () => void): number => {
  const start = process.cpuUsage()
  work()
  return process.cpuUsage(start).user / 1000
}

test('a pattern that would stall RegExp gives its answer, in bounded time', () => {
  const slowToMatch = ['.*'.repeat(40), 'a?'.repeat(60) + 'a'.repeat(60), '(a|a)'.repeat(60), '(a|aa)+']
  const slowToCompile = ['(a?|b?)'.repeat(22), '(|)'.repeat(30), '\\B'.repeat(240)]
  const text = 'a'.repeat(480)
  for (const source of [...slowToMatch, ...slowToCompile]) {
    const search = () => assert.deepEqual([finds(`${source}x`, text), finds(`${source}x`, `${text}x`)], [false, true])
    assert.ok(cpuMs(search) < 1000, source)
    const pattern = compilePattern(`${source}x`)
    const miss = (length: number) => assert.equal(pattern.test('a'.repeat(length)), false)
    assert.ok(cpuMs(() => Array.from({ length: 100 }, (_, index) => miss(300 + index))) < 1000, source)
  }
})

test('a pattern with several gaps is found in a long message, whatever came before it', () => {
  const prose = '我今天和你说的那个事情我想了很久,我觉得你说得对,但是我还是有点担心你会生气,'.repeat(12)
  const pattern = compilePattern('.*我.*你.*喜欢.*')
  const texts = [prose, `我想你也喜欢${prose}`, `${prose}喜欢`]
  assert.deepEqual(texts.map(pattern.test), [false, true, true])
  assert.ok(finds('.*我.*你.*喜欢|晚安', `${prose}晚安`))
})

test('many costly patterns take little time together, and do not disable the others', () => {
  const slow = Array.from({ length: 200 }, (_, index) => compilePattern(`(a|aa)+x${index}`))
  const text = `${'a'.repeat(400)}我很开心`
  assert.ok(cpuMs(() => assert.ok(!slow.some((pattern) => pattern.test(text)))) < 2000)
  assert.ok(finds('开心', text) && finds('我.*开心', text))
})

test('an empty match does not count, even inside an emoji, and hides no other', () => {
  assert.deepEqual([finds('a|', '😂'), finds('a?|b', 'b')], [false, true])
})

test('only the first 500 characters are searched', () => {
  assert.deepEqual([finds('x', `${'a'.repeat(499)}x`), finds('x', `${'a'.repeat(500)}x`)], [true, false])
})

test('it agrees with RegExp on whatever it accepts, and refuses the rest with a message', () => {
  const pieces = ['a', 'b', 'c', 'a', 'b', '.', '|', '(', ')', '?', '*', '+', '{2}', '{1,2}', '[ab]', '[^a]', '^', '$']
  const joined = (parts: readonly string[]) =>
    fc.array(fc.constantFrom(...parts), { maxLength: 8 }).map((each) => each.join(''))
  let compared = 0
  const property = fc.property(joined(pieces), joined(['a', 'b', 'c']), (body, text) => {
    const source = `c(${body})`
    let found: boolean
    try {
      found = finds(source, text)
    } catch (error) {
      return error instanceof InputError
    }
    // RegExp refuses a repeated anchor, and a stray bracket can make a match that is empty.
    if (/[$^][?*+{]|^[^(]*\)/.test(body) || /\).*\|.*\(/.test(body)) return true
    compared++
    return found === new RegExp(source).test(text)
  })
  fc.assert(property, { seed: 4, numRuns: 3000 })
  assert.ok(compared > 500)
})
