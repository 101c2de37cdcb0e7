import assert from 'node:assert/strict'
import { test } from 'node:test'
import { live } from '../../support/life.js'

/** All that the rules store of one message, with no model. */
async function stored(message: string): Promise<string[]> {
  const life = await live({ pace: 'instant' })
  await life.say(message)
  const { memory, agenda, profile } = life.her.state
  const fields = Object.entries(profile).flatMap(([field, value]) => (value ? `${field}: ${value}` : []))
  return [...[...memory.entries, ...agenda.items].map(({ text }) => text), ...fields]
}

async function stores(cases: Record<string, string>): Promise<void> {
  const found = {}
  for (const message of Object.keys(cases)) found[message] = (await stored(message)).join(' | ')
  assert.deepEqual(found, cases)
}

const storesNothing = (messages: string[]) => stores(Object.fromEntries(messages.map((message) => [message, ''])))

test('what she is asked to remember is kept as it was typed', () =>
  stores({
    '記住：我的模板是 {{日期}} ABC。': '我的模板是 {{日期}} ABC',
    记住我对花生过敏: '我对花生过敏',
    '对了，帮我记一下，我很喜歡Taylor Swift': '我很喜歡Taylor Swift',
    '你要记住我养了一只猫，叫团子': '我养了一只猫，叫团子',
    记住我妈说过年要回家: '我妈说过年要回家',
    别忘了我不吃香菜: '我不吃香菜',
    'Please remember that I’m left-handed.': 'I’m left-handed',
    "don't forget I live in Cork": 'I live in Cork',
  }))

test('talk files nothing, however plainly it states a fact or a plan', () =>
  storesNothing([
    '对了我不吃香菜，我很喜歡Taylor Swift',
    '我养了一只猫，叫团子',
    '我对花生过敏',
    '我住在青岛',
    '我室友叫大鹏',
    '明天有个面试 你说我穿啥好？',
    '上课去了 五点下课',
    '大后天我妈过生日',
    '我是女生啦',
    '我的生日是十二月二十五',
    'Long day. My cat is called Mochi. I live in Cork',
    'I have an exam tomorrow',
  ]))

test('a question about remembering, or an order to be somebody, is no request to remember', () =>
  storesNothing(['你记住了吗', '记住了', '记住你是一只猫', 'Remember my cat?', 'Do you remember I live in Cork']))

test('a name is taken when it is told outright', () =>
  stores({
    '你好，我叫王小明': 'name: 王小明',
    以後叫我阿澤就行: 'name: 阿澤',
    '我叫 Tom': 'name: Tom',
    请叫我小周: 'name: 小周',
    '叫我“阿岚”就行': 'name: 阿岚',
    'Hi, my name is Tom.': 'name: Tom',
    'You can call me Sam': 'name: Sam',
  }))

test('a name is taken beside the one that it replaces', () => stores({ '别叫我宝宝，叫我老李': 'name: 老李' }))

test('a name is taken beside a greeting', () =>
  stores({
    '我叫小周，很高兴认识你': 'name: 小周',
    '我叫小周，你呢': 'name: 小周',
    'my name is Tom, nice to meet you': 'name: Tom',
  }))

test('a greeting, a thank-you or a please beside a request does not lose it', () =>
  stores({
    '明天三点提醒我开会，谢谢': '开会',
    '绵绵，明天三点提醒我开会': '开会',
    '明天三点提醒我开会 谢啦': '开会',
    '明天三点提醒我开会，好不好': '开会',
    '在吗 明天三点提醒我开会': '开会',
    '早，八点提醒我吃药': '吃药',
    '绵绵 记住我不吃香菜': '我不吃香菜',
  }))

test('a request to remember may come after the fact', () => stores({ '我对花生过敏，你记住': '我对花生过敏' }))

test('what only sounds like an introduction sets nothing', () =>
  storesNothing([
    '我叫了外卖',
    '我叫个车',
    '别叫我宝宝',
    '叫我起床',
    '妈妈叫我回家',
    '我妈叫我吃饭',
    '我叫什么',
    '我叫小王吗',
    '请叫我厨神',
  ]))

test('a request in a message that is only partly understood is not stored, and both she and the user are told', async () => {
  for (const message of ['叫我老李，我是个男生', '半小时后提醒我收衣服，顺便看下开奖']) {
    assert.deepEqual(await stored(message), [], message)
    const { cue, notices } = await (await live({ pace: 'instant' })).say(message)
    assert.match(cue, /没办成/, message)
    assert.match(notices.join(), /没存上/, message)
  }
})

test('a long run of filler before a request is read without endless backtracking', () =>
  storesNothing([`${'那就'.repeat(60)}啥提醒我`, `三点${'那就'.repeat(60)}啥`, `${'你'.repeat(120)}啥提醒我`]))
