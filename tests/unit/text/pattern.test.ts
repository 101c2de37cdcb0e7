import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { InputError } from '../../../src/base/shape.js'
import { withinCpuTime } from '../../../src/base/time-limit.js'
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

test('a pattern that backtracks without end counts as no match, and is not tried again on texts as long', () => {
  const slowToMatch = ['.*'.repeat(40), 'a?'.repeat(60) + 'a'.repeat(60), '(a|a)'.repeat(60), '(a|aa)+']
  const slowToCompile = ['(a?|b?)'.repeat(22), '(|)'.repeat(30), '$'.repeat(490)]
  for (const source of [...slowToMatch, ...slowToCompile]) {
    const pattern = compilePattern(`${source}x`)
    const search = (length: number) => assert.equal(pattern.test('a'.repeat(length)), false)
    assert.ok(cpuMs(() => search(480)) < 1000, source)
    assert.ok(cpuMs(() => Array.from({ length: 100 }, (_, index) => search(300 + index))) < 1000, source)
  }
})

test('a pattern that was too slow for a long text still matches a short one', () => {
  const pattern = compilePattern('.*哈.*哈.*好')
  assert.deepEqual([pattern.test('哈'.repeat(500)), pattern.test('哈哈好')], [false, true])
})

test('many such patterns share one time limit for a message, and do not disable the others', () => {
  const slow = Array.from({ length: 200 }, (_, index) => compilePattern(`(a|aa)+x${index}`))
  const [plain, gapped] = [compilePattern('开心'), compilePattern('我.*开心')]
  const text = `${'a'.repeat(400)}我很开心`
  assert.ok(cpuMs(() => assert.ok(!slow.some((pattern) => pattern.test(text)))) < 2000)
  assert.ok(plain.test(text))
  gapped.test(text)
  assert.ok(gapped.test('我很开心'))
})

test('a pause of the machine is not taken for slow work', () => {
  let pauses = 2
  const work = () => {
    if (pauses-- > 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200)
    return 'done'
  }
  assert.equal(withinCpuTime(50, work).result, 'done')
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
