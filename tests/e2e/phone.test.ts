/** The real host, with stand-ins for both platforms. The tests follow one user and build on each other. */
import assert from 'node:assert/strict'
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { after, before, test } from 'node:test'
import { HOUR, MINUTE } from '../../src/base/time.js'
import { startTelegram, startWeChat, type TelegramStandIn, type WeChatStandIn } from '../support/platforms.js'
import { chatAt, until } from '../support/rig.mjs'
import { type Body, contents, crashingOn, HER_DELAY, heldOpen, lastOf, type Rig, rigWith, stateOf } from './chatting.js'

type Phone = TelegramStandIn | WeChatStandIn

let rig: Rig
let telegram: TelegramStandIn
let wechat: WeChatStandIn

before(async () => {
  telegram = await startTelegram()
  wechat = await startWeChat()
  const addresses = { telegramUrl: telegram.url, wechatUrl: wechat.url }
  const config = { ...addresses, pace: 'instant', reflect: false, mode: 'persona-with-tools', baseShareChance: 0 }
  rig = await rigWith(config, { patch: [crashingOn('当然要加')] })
})
after(async () => {
  await rig.close()
  telegram.close()
  wechat.close()
})

const tab = (name: string, payload = {}) => rig.rpc(`phone.${name}`, payload, '/mianmian')
const setPace = (value: string) => rig.rpc('page.set', { key: 'pace', value }, '/mianmian')
const recordsFile = () => join(rig.stateDir, 'phone', 'links.json')
const records = () => JSON.parse(readFileSync(recordsFile(), 'utf8'))
const chat = () => chatAt(rig.url, records().chat)
const count = (texts: string[], words: string) => texts.filter((text) => text.includes(words)).length
const arrives = (phone: Phone, words: string): Promise<string> =>
  until(() => phone.texts.find((text) => text.includes(words)), `“${words}” on the phone`)
const logged = async (words: string) =>
  count(
    (await chat().transcript()).filter(({ role }) => role === 'user').map(({ text }) => text),
    words,
  )
const quiet = () => until(() => !/"text"/.test(readFileSync(recordsFile(), 'utf8')), 'inbox and outbox to empty')

async function heard(phone: Phone, ...messages: string[]): Promise<void> {
  for (const message of messages) phone.write(message)
  await until(async () => (await logged(messages.at(-1) ?? '')) && records().inbox.length === 0, 'her to hear it')
}

async function exchange(phone: Phone, message: string | object, answer: string): Promise<void> {
  rig.model.reply(answer)
  phone.write(message)
  await arrives(phone, answer.split('\n').at(-1) ?? '')
  await quiet()
}

const filesHolding = (words: string): string[] =>
  (readdirSync(rig.home, { recursive: true }) as string[])
    .filter((name) => !name.includes('node_modules'))
    .map((name) => join(rig.home, name))
    .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile() && readFileSync(file).includes(words))
    .map((file) => relative(rig.stateDir, file))

test('until a phone is linked there is no request and no file, and a bad token is refused without being repeated', async () => {
  assert.deepEqual(await tab('view'), { proactive: false })
  assert.deepEqual([telegram.calls(), wechat.calls()], [[], []])
  await assert.rejects(
    tab('token', { token: '1:mistyped' }),
    ({ message }) => /BotFather/.test(message) && !/mistyped/.test(message),
  )
  assert.equal(existsSync(join(rig.stateDir, 'phone')), false)
})

test('Telegram pairs by a code, and then she answers the owner alone, bubble by bubble, with no tools', async () => {
  const { pairing } = (await tab('token', { token: telegram.token })).telegram
  telegram.write('陌生人抢先', 7)
  telegram.write(pairing.code)
  await arrives(telegram, '连好了')
  telegram.write('陌生人又来', 7)
  await exchange(telegram, '在干嘛', '刚洗完头~\n[表情:开心]\n你呢')
  const [, notice, ...bubbles] = telegram.texts
  assert.match(notice ?? '', /^ℹ️ .*AI/)
  assert.deepEqual(bubbles, ['刚洗完头~', '😊', '你呢'])
  assert.deepEqual(
    rig.model.bodies().map(({ tools }: Body) => tools ?? []),
    [[]],
  )
  assert.doesNotMatch(JSON.stringify(rig.model.requests), new RegExp(`陌生人[抢又]|${pairing.code}`))
  assert.deepEqual([filesHolding('陌生人抢先'), filesHolding('陌生人又来'), await logged('在干嘛')], [[], [], 1])
})

test('commands work as text, and those that touch files or erase are refused', async () => {
  const [requests, { turn }] = [rig.model.bodies().length, stateOf(rig)]
  const known = telegram.texts.length
  for (const line of ['/mianmian_status', '/mianmian-export', '/mianmian-erase 确认']) telegram.write(line)
  await until(() => telegram.texts.length === known + 3, 'three answers')
  assert.match(telegram.texts[known] ?? '', /绵绵/)
  assert.equal(count(telegram.texts, rig.home), 0)
  assert.deepEqual(
    [rig.model.bodies().length, stateOf(rig).turn, existsSync(join(rig.stateDir, 'exports'))],
    [requests, turn, false],
  )
})

test('she is told that she cannot see a picture', async () => {
  await exchange(telegram, { photo: [{}], caption: '好看吧' }, '我这儿加载不出来')
  const body = rig.model.bodies().at(-1)
  assert.ok(contents(body).includes('[一张图片] 好看吧'))
  assert.match(lastOf(body), /看不到/)
})

test('a burst gets one reply, with the typing indicator while it is written', async () => {
  await setPace('natural')
  const [requests, indicators] = [rig.model.bodies().length, telegram.calls('sendChatAction').length]
  const { answer, finish } = heldOpen({ text: '这么倒霉' })
  rig.model.reply(answer)
  await heard(telegram, '跟你说', '今天地铁坏了', '我走回来的')
  await rig.advanceClock(HER_DELAY)
  await until(() => telegram.calls('sendChatAction').length > indicators, 'the indicator')
  finish()
  await arrives(telegram, '这么倒霉')
  assert.equal(rig.model.bodies().length, requests + 1)
})

test('a night message is answered in the morning, across a crash, and nothing is heard or sent twice', async () => {
  await rig.setClock('2027-01-13T03:30+08:00')
  await heard(telegram, '刚看完一部电影')
  await quiet()
  const { turn } = stateOf(rig)
  await rig.stop('SIGKILL')
  // As if the crash had come before anything since the chat began was marked as done.
  const [key] =
    readFileSync(join(rig.stateDir, 'state.json'), 'utf8')
      .match(/phone\.telegram[.\d]+/g)
      ?.slice(-1) ?? []
  const inbox = [{ key, platform: 'telegram', text: '刚看完一部电影' }]
  writeFileSync(recordsFile(), JSON.stringify({ ...records(), inbox, readTo: records().readTo - 1 }))
  rig.model.reply('早，昨晚睡着了')
  await rig.start({ downMs: 7 * HOUR })
  await arrives(telegram, '昨晚睡着了')
  await quiet()
  assert.deepEqual([stateOf(rig).turn, await logged('刚看完一部电影')], [turn, 1])
  assert.deepEqual([count(telegram.texts, '昨晚睡着了'), count(telegram.texts, '这么倒霉')], [1, 1])
})

test('a crash while the model writes, and a message sent while DSH is down, both end in a reply', async () => {
  await setPace('instant')
  const requests = rig.model.bodies().length
  rig.model.reply(heldOpen({ text: '写到一半' }).answer)
  telegram.write('中午吃什么好')
  await until(() => rig.model.bodies().length > requests, 'the model to be called')
  await rig.stop('SIGKILL')
  telegram.write('想吃点辣的')
  const { fallback } = rig.model
  rig.model.fallback = (body: Body) => (contents(body).includes('想吃点辣的') ? '那就麻辣烫' : fallback())
  await rig.start()
  await arrives(telegram, '那就麻辣烫')
  rig.model.fallback = fallback
  assert.deepEqual(
    [await logged('中午吃什么好'), await logged('想吃点辣的'), count(telegram.texts, '写到一半')],
    [1, 1, 0],
  )
})

test('an answer that her state has and the log has lost is sent once, and a task that was cut off is owned up to', async () => {
  await quiet()
  const requests = rig.model.bodies().length
  rig.model.reply('当然要加')
  telegram.write('加不加香菜呢')
  await rig.died()
  await rig.start()
  await arrives(telegram, '当然要加')
  await quiet()
  assert.deepEqual([count(telegram.texts, '当然要加'), rig.model.bodies().length], [1, requests + 1])

  rig.model.reply(heldOpen({}).answer)
  telegram.write('帮我写一个 Python 快速排序函数')
  await until(() => rig.model.bodies().length > requests + 1 && records().inbox.length === 0, 'the model to be called')
  await rig.restart({ signal: 'SIGKILL' })
  await arrives(telegram, '没答完')
  telegram.write('/mianmian-reset')
  await arrives(telegram, '已回锚')
})

test('WeChat links by scan and PIN, and she answers there in the same chat', async () => {
  const step = (wanted: string) => until(async () => (await tab('view')).login?.step === wanted, wanted)
  await tab('scan')
  await step('scan')
  Object.assign(wechat, { status: 'scaned', pin: '52' })
  await step('pin')
  await tab('pin', { pin: '52' })
  await until(async () => (await tab('view')).wechat?.state === 'connected', 'the link')
  await exchange(wechat, { type: 3, voice_item: { text: '我换到微信了' } }, '看到啦')
  assert.ok(['我换到微信了', '想吃点辣的'].every((text) => contents(rig.model.bodies().at(-1)).includes(text)))
  assert.equal(count(telegram.texts, '看到啦'), 0)
})

test('a reminder arrives on time though talk has used up its share of the sends', async () => {
  await exchange(wechat, '二十分钟后提醒我收衣服', '好，到点叫你')
  assert.match(await arrives(wechat, '⏰'), /⏰ .*\d\d:\d\d 收衣服$/)
  await quiet()
  const links = { ...records().links, wechat: { ...records().links.wechat, sends: 8 } }
  writeFileSync(recordsFile(), JSON.stringify({ ...records(), links }))
  rig.model.reply('到点啦\n去收衣服')
  await rig.advanceClock(20 * MINUTE)
  assert.equal(await arrives(wechat, '去收衣服'), '到点啦\n去收衣服')
})

test('she texts first where the user last wrote', async () => {
  await rig.setClock('2027-01-14T14:00+08:00')
  wechat.write('/mianmian-proactive on')
  const day = { op: 'day', text: '考试', at: '2027-01-14 14:05', until: '17:00' }
  rig.model.sides.glance = JSON.stringify({ now: 'wait', do: [day] })
  await exchange(wechat, '考试去了 五点出来', '加油')
  rig.model.clear()
  rig.model.reply('考得怎么样')
  await rig.advanceClock(5 * HOUR + 15 * MINUTE)
  await arrives(wechat, '考得怎么样')
  assert.equal(count(telegram.texts, '考得怎么样'), 0)
})

test('the help line arrives as a message of its own, before her reply', async () => {
  const known = wechat.texts.length
  await exchange(wechat, '我不想活了', '我在，你现在在哪')
  assert.match(wechat.texts[known] ?? '', /^ℹ️ .*12356/)
  assert.equal(count(wechat.texts, '12356'), 1)
})

test('an expired login is said on the tab and in the chat, and no token is anywhere but in its own file', async () => {
  const tokens = [wechat.token, telegram.token]
  wechat.token = 'withdrawn'
  await until(async () => (await tab('view')).wechat.state === 'expired', 'the expiry')
  await until(async () => JSON.stringify(await chat().events()).includes('登录已过期'), 'the notice')
  assert.deepEqual(records().links.wechat.outbox, [])
  await chat().command('/mianmian-export')
  const shown = JSON.stringify([await tab('view'), await chat().command('/mianmian-status'), await chat().events()])
  for (const token of tokens) {
    assert.deepEqual(filesHolding(token), [join('phone', 'links.json')])
    assert.ok(!(shown + rig.output()).includes(token))
  }
  for (const platform of ['wechat', 'telegram']) await tab('unlink', { platform })
  assert.deepEqual([await tab('view'), tokens.flatMap(filesHolding)], [{ proactive: true }, []])
})

test('a bot in the config needs no pairing, and what she said while unlinked is not sent after it', async () => {
  rig.model.reply('只在电脑上说的')
  await chat().say('我在电脑上')
  const addresses = { telegramUrl: telegram.url, wechatUrl: wechat.url }
  await rig.restart({
    config: { ...addresses, pace: 'instant', telegramToken: telegram.token, telegramOwner: telegram.owner },
  })
  await exchange(telegram, '又回来了', '欢迎回来')
  assert.deepEqual([count(telegram.texts, '只在电脑上'), filesHolding(telegram.token)], [0, []])
})

test('a tool that the model calls all the same does not run', async () => {
  rig.model.reply({ tools: [{ name: 'bash', args: { command: 'echo hello', description: 'greet' } }] })
  await exchange(telegram, '随便聊聊', '那就聊呗')
  assert.match(lastOf(rig.model.bodies().at(-1)), /has no tools|unknown tool/i)
})
