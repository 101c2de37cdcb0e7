import assert from 'node:assert/strict'
import { test } from 'node:test'
import { DAY, HOUR } from '../../../src/base/time.js'
import { withoutSecrets } from '../../../src/text/secrets.js'
import { asks, reader } from '../../support/asking.js'

test('a password or a key is blanked, and the words round it stay', () => {
  for (const [text, secret] of [
    ['密码是 Hunter2-x', 'Hunter2-x'],
    ['wifi密碼：sunshine 你记一下', 'sunshine'],
    ['数据库密码改成了"p@ss!word"', 'p@ss!word'],
    ['my password for gmail is Hunter2-x', 'Hunter2-x'],
    ['我的wifi密码改了，是 Hunter2-x', 'Hunter2-x'],
    ['银行卡密码 6位 884213', '884213'],
    ['密码是“我爱小雨1314”', '小雨'],
    ['密码我改成了884213', '884213'],
    ['密码我告诉你 abc12345', 'abc12345'],
    ['I changed my password to 884213', '884213'],
    ['root 密码 abc12345', 'abc12345'],
    ['验证码是４８２９１３', '４８２９１３'],
    ['my password is sunshine', 'sunshine'],
    ['the password is wrong-horse7', 'wrong-horse7'],
    ['DB_PASSWORD=correcthorse', 'correcthorse'],
    ['the API key: a1b2c3d4', 'a1b2c3d4'],
    ['用 sk-abcdefghijklmnop 试试', 'abcdefghijklmnop'],
    ['连 mysql://root:tiger@db/app', 'tiger'],
    ['-----BEGIN RSA PRIVATE KEY-----\nMIIEow\n-----END RSA PRIVATE KEY-----', 'MIIEow'],
  ]) {
    assert.ok(!withoutSecrets(text).includes(secret), text)
    assert.match(withoutSecrets(text), /●●●/)
  }
  for (const text of [
    '我又忘了密码',
    '这个密码从2019年用到现在',
    '忘了密码，iPhone 锁了',
    'the spare key is under the blue pot',
    'I need a password manager',
    'it says the password is wrong.',
    'my password was stolen last week',
    'my secret is that I sing',
    'https://example.com/watch/0123456789abcdef0123456789abcdef01',
    '电话是13800138000',
    'remind me to change my password at 10:30pm',
    'move the password reset to 10:30pm',
    'forgot my password. my flight is CA1234',
    '验证码收不到，记住我新手机号是13800138000',
    '忘了密码 我手机号是13800138000',
    '记住密码学考试是2027.3.15',
    '密码锁坏了，修了1200.50元',
    '我在看《达芬奇密码》和“三体”',
  ])
    assert.equal(withoutSecrets(text), text)
})

test('a password that follows a task is work, and is stored nowhere', async () => {
  const { her, say, calls } = await reader()
  await say('帮我写个脚本连 MySQL')
  assert.equal((await say('密码是 Hunter2-x')).work, true)
  assert.doesNotMatch(JSON.stringify([her.state, calls]), /Hunter2/)
})

test('one that is told in talk reaches no file or side call, even if she repeats it, and she says that it is not kept', async () => {
  for (const hasModel of [true, false]) {
    const { her, say, calls, reflect, texts } = await reader({ hasModel })
    const read = asks({ op: 'remember', text: '家里wifi密码是●●●' })
    const { notices, cue } = await say('记住家里wifi密码是 Hunter2-x', read, { reply: 'Hunter2-x 是吧' })
    await reflect({})
    assert.doesNotMatch(JSON.stringify([her.state, calls]), /Hunter2/)
    assert.deepEqual([texts(), notices], [[], ['⚠️ 没有记：密码和密钥一律不保存']])
    assert.match(cue, /密码你不记/)
  }
})

test('a code on its own is a password if one was just spoken of, by her or by the user', async () => {
  for (const [before, reply, answer, kept] of [
    ['家里网连不上了', '密码是多少呀', 'Hunter2-x', '●●●'],
    ['门锁换了', '密碼多少', '4821', '●●●'],
    ['我把wifi密码发你', '好', '好像是 Hunter2-x 吧', '好像是 ●●● 吧'],
    ['locked out again', 'do you know your PIN', 'i think its 884213', 'i think its ●●●'],
    ['提醒我改密码', '几点？', '1530', '1530'],
    ['remind me to change my password', 'what time?', '0930am', '0930am'],
    ['when i log in my password fails', 'what did you type', 'Hunter2-x', '●●●'],
    ['i forget my pin when im tired', 'what is it', '1234', '●●●'],
    ['密码改了', '啥时候改的，改成多少', '0412', '●●●'],
    ['提醒我改密码', '几点？', 'Hunter2-x 0412', '●●● 0412'],
    ['我把api key发你', '好', 'a8f3k29xq7', '●●●'],
    ['guess my number', 'ok, it is a secret, four digits', '4500', '4500'],
    ['订好票了', '哪个航班', 'CA1234', 'CA1234'],
    ['我又忘了密码', '找回呗', '算了，我新手机号是13800138000', '算了，我新手机号是13800138000'],
    ['我又忘了密码', '啥时候设的', '2019年', '2019年'],
  ]) {
    const { her, say, calls, lines } = await reader()
    await say(before, undefined, { reply })
    await say(answer, undefined, { reply: `${answer} 啊` })
    assert.equal(lines()[2], kept)
    assert.doesNotMatch(JSON.stringify([her.state, calls]), /Hunter2|\b(?:4821|884213)\b/)
  }
})

test('a task that only the reading knows for one is hidden without its codes, and talk in its burst stays', async () => {
  const { her, say, lines } = await reader()
  await her.accept('今天搬家累坏了')
  assert.equal((await say('登录用 qwe!987 那个试试', { now: 'task', work: [2] })).work, true)
  assert.deepEqual(lines(), ['今天搬家累坏了', '登录用 ●●● 那个试试'])
  assert.deepEqual([her.search('登录').length, her.search('搬家').length], [0, 1])
  assert.doesNotMatch(JSON.stringify(her.state), /qwe!987/)
})

test('a chat that has held only work is told nothing of the user, until they talk in it', async () => {
  const { her, say, reflect, clock } = await reader()
  await say('我在看心理医生')
  await reflect({
    keep: [
      { kind: 'them', text: '在看心理医生', lines: [1] },
      { kind: 'bond', text: '无话不谈', lines: [1] },
    ],
    talks: [{ text: '聊了心理医生', lines: [1] }],
  })
  await her.submit([{ op: 'profile', fields: { birthday: '05-06' } }], 'page')
  clock.now += DAY
  const personal = /心理医生|无话不谈|5月6日/
  assert.doesNotMatch(her.sections('code', her.preview('用python写一个快排')).standing, personal)
  assert.doesNotMatch((await say('用python写一个快排', undefined, { chat: 'code' })).request, personal)
  assert.doesNotMatch((await say('三七二十一是怎么来的', { now: 'task' }, { chat: 'sums' })).request, personal)
  assert.equal(her.summary('code'), '')
  assert.match((await say('不写了，陪我聊会儿', undefined, { chat: 'code' })).standing, /心理医生/)
})

test('a number is no password if the talk of one was long ago', async () => {
  const { say, lines, clock } = await reader()
  await say('我又忘了密码', undefined, { reply: '找回呗' })
  clock.now += 2 * HOUR
  await say('4500')
  assert.equal(lines()[2], '4500')
})

test('her question for a password is answered by a code however much later', async () => {
  const { say, lines, clock } = await reader()
  await say('门锁换了', undefined, { reply: '密码多少' })
  clock.now += 2 * HOUR
  await say('Hunter2-x')
  assert.equal(lines()[2], '●●●')
})
