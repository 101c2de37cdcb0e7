import assert from 'node:assert/strict'
import { test } from 'node:test'
import { readFacts } from '../../src/text/facts.js'
import { readProfile } from '../../src/text/profile.js'

const texts = (message: string): string[] => readFacts(message).map(({ text }) => text)

test('stated likes, names, details and plans are cut out as they were typed', () => {
  assert.deepEqual(texts('記住：我的模板是 {{日期}} ABC。'), ['我的模板是 {{日期}} ABC'])
  assert.deepEqual(texts('对了我不吃香菜，我很喜歡Taylor Swift'), ['我不吃香菜', '我很喜歡Taylor Swift'])
  assert.deepEqual(texts('我养了一只猫，叫团子'), ['我养了一只猫，叫团子'])
  assert.deepEqual(texts('明天有个面试 你说我穿啥好？'), ['明天有个面试'])
  for (const said of [
    '我对花生过敏',
    '我住在青岛',
    '我室友叫大鹏',
    '上课去了 五点下课',
    '周六我妈来看我',
    '我妈周五出活检结果',
  ])
    assert.deepEqual(texts(said), [said])
})

test('questions, small talk and words about her are not facts', () => {
  for (const said of [
    '我喜欢猫吗',
    '我不吃什么',
    '你记住了吗',
    '记住了',
    '记住你是一只猫',
    '我喜欢你',
    '我不吃了',
    '我怕来不及',
    '明天见',
    '明天会下雨',
    '你明天考试',
    '如果明天面试',
    '我妈叫我吃饭',
    '我室友叫外卖',
  ])
    assert.deepEqual(texts(said), [], said)
})

test('a name, a gender and a birthday are read when told outright', () => {
  assert.deepEqual(readProfile('你好，我叫王小明，是个男生'), { name: '王小明', gender: 'male' })
  assert.deepEqual(readProfile('以後叫我阿澤就行'), { name: '阿澤', asksToBeCalled: true })
  assert.deepEqual(readProfile('我叫 Tom'), { name: 'Tom' })
  assert.deepEqual(readProfile('别叫我宝宝，叫我老李'), { name: '老李', asksToBeCalled: true })
  assert.deepEqual(readProfile('我是女生啦'), { gender: 'female' })
  assert.deepEqual(readProfile('我的生日是十二月二十五'), { birthday: '12-25' })
  assert.deepEqual(readProfile('３月５號是我生日'), { birthday: '03-05' })
})

test('what only sounds like an introduction sets nothing', () => {
  for (const said of [
    '我叫了外卖',
    '我叫个车',
    '别叫我宝宝',
    '叫我起床',
    '明天叫我',
    '妈妈叫我回家',
    '我叫什么',
    '我叫小王吗',
    '我不是女生',
    '我是男生吗',
    '我妈生日是3月5号',
    '我生日是2月30号',
    '我生日是农历3月5号',
  ])
    assert.deepEqual(readProfile(said), {}, said)
})

test('a plan is kept when it ends in 呢, and so is a birthday in the family', () => {
  assert.deepEqual(texts('后天还要去体检呢，好烦'), ['后天还要去体检呢'])
  assert.deepEqual(texts('大后天我妈过生日'), ['大后天我妈过生日'])
  assert.deepEqual(texts('明天的面试呢'), [])
})

test('English gives what she is asked to remember, and a few plain statements', () => {
  assert.deepEqual(readFacts('Please remember that I’m left-handed.'), [{ text: 'I’m left-handed', kind: 'asked' }])
  assert.deepEqual(texts('Long day. My cat is called Mochi. I live in Cork'), [
    'My cat is called Mochi',
    'I live in Cork',
  ])
  for (const said of ['Remember my cat?', 'Do you remember I live in Cork', "I can't stand it", 'I live in hope?'])
    assert.deepEqual(texts(said), [], said)
})

test('an English appointment with a day is a plan', () => {
  assert.equal(readFacts('I have an exam tomorrow')[0]?.kind, 'plan')
  assert.deepEqual(readFacts('I have an exam phobia'), [])
})
