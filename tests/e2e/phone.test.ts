/** The real host, with stand-ins for both platforms. The tests follow one user and build on each other. */
import assert from 'node:assert/strict'
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { after, before, test } from 'node:test'
import { HOUR, MINUTE } from '../../src/base/time.js'
import {
  startTelegram,
  startWeChat,
  type TelegramStandIn,
  telegramError,
  type WeChatStandIn,
} from '../support/platforms.js'
import { chatAt, ON_WHEEL, until } from '../support/rig.mjs'
import { type Body, contents, HER_DELAY, heldOpen, type Rig, rigWith, stateOf } from './chatting.js'

type Phone = TelegramStandIn | WeChatStandIn

let rig: Rig
let telegram: TelegramStandIn
let wechat: WeChatStandIn

before(async () => {
  telegram = await startTelegram()
  wechat = await startWeChat()
  const addresses = { telegramUrl: telegram.url, wechatUrl: wechat.url }
  const config = { ...addresses, pace: 'instant', reflect: false, mode: 'persona-with-tools', baseShareChance: 0 }
  const models = [{ id: 'deepseek-v4-flash', inputModalities: ['text', 'image'] }]
  rig = await rigWith(config, { patch: ON_WHEEL ? [] : [{ id: 'llm-deepseek', config: { models } }] })
  await rig.onboard({ preset: 'mianmian' })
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
const sticker = (file: string) => readFileSync(new URL(`../../stickers/${file}`, import.meta.url))
const count = (texts: string[], words: string) => texts.filter((text) => text.includes(words)).length
const arrives = (phone: Phone, words: string): Promise<string> =>
  until(() => phone.texts.find((text) => text.includes(words)), `“${words}” on the phone`)
const logged = (words: string) =>
  count(
    stateOf(rig)
      .memory.journal.tail.filter(({ who }) => who === 'user')
      .map(({ text }) => text),
    words,
  )
/** Resolves to the chat in DSH that is marked unread with these words. */
async function onComputer(words: string) {
  const marks = async () => (await rig.rpc('chat.view', {}, '/mianmian')).unread
  const { chat } = await until(
    async () => (await marks()).find(({ text }) => text.includes(words)),
    `“${words}” in DSH`,
  )
  await until(async () => JSON.stringify(await chatAt(rig.url, chat).events()).includes(words), 'it to be logged')
  return chatAt(rig.url, chat)
}
const quiet = () =>
  until(() => !/"(?:in|out)box":\[\{/.test(readFileSync(recordsFile(), 'utf8')), 'inbox and outbox to empty')

async function heard(phone: Phone, ...messages: string[]): Promise<void> {
  for (const message of messages) phone.write(message)
  await until(async () => logged(messages.at(-1) ?? '') && records().inbox.length === 0, 'her to hear it')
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

test('Telegram pairs by a code, and then she answers the owner alone, bubble by bubble, with no tools and in no chat of DSH', async () => {
  const { pairing } = (await tab('token', { token: telegram.token })).telegram
  telegram.write('陌生人抢先', 7)
  telegram.write(pairing.code)
  await arrives(telegram, '连好了')
  telegram.write('陌生人又来', 7)
  await exchange(telegram, '在干嘛', '刚洗完头~\n[表情:开心]\n你呢')
  const [, notice, ...bubbles] = telegram.texts
  assert.match(notice ?? '', /^ℹ️ .*AI/)
  assert.deepEqual(bubbles, ['刚洗完头~', `sendSticker ${sticker('happy.webp').length}`, '你呢'])
  assert.deepEqual(
    rig.model.requests.filter(({ sessionId }) => sessionId),
    [],
  )
  assert.deepEqual(rig.model.bodies()[0].thinking, { type: 'disabled' })
  assert.deepEqual(
    rig.model.bodies().map(({ tools }: Body) => tools ?? []),
    [[]],
  )
  assert.doesNotMatch(JSON.stringify(rig.model.requests), new RegExp(`陌生人[抢又]|${pairing.code}`))
  assert.deepEqual([filesHolding('陌生人抢先'), filesHolding('陌生人又来'), logged('在干嘛')], [[], [], 1])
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

test("a picture reaches the reading and the reply through the host's model, and one that the host refuses is said to be unseen", async () => {
  rig.model.sides.glance = JSON.stringify({ now: 'wait', seen: ['一朵抱着爱心的云'] })
  await exchange(telegram, { photo: telegram.photo(sticker('hug.png')), caption: '好看吧' }, '好可爱')
  for (const kind of ['glance', 'chat']) assert.match(JSON.stringify(rig.model.bodies(kind).at(-1)), /image_url/)
  assert.equal(logged('[图片：一朵抱着爱心的云]\n好看吧'), 1)
  await exchange(telegram, { photo: telegram.photo(sticker('ok.png').subarray(0, 20)) }, '我这儿加载不出来')
  assert.match(contents(rig.model.bodies().at(-1)).at(-2), /^\[图片\]\n（图片没能打开/)
  rig.model.clear()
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
  // As if the crash had come before the message had left the inbox.
  const [key] =
    readFileSync(join(rig.stateDir, 'state.json'), 'utf8')
      .match(/phone\.telegram[.\d]+/g)
      ?.slice(-1) ?? []
  const inbox = [{ key, platform: 'telegram', text: '刚看完一部电影' }]
  writeFileSync(recordsFile(), JSON.stringify({ ...records(), inbox }))
  rig.model.reply('早，昨晚睡着了')
  await rig.start({ downMs: 7 * HOUR })
  await arrives(telegram, '昨晚睡着了')
  await quiet()
  assert.deepEqual([stateOf(rig).turn, logged('刚看完一部电影')], [turn, 1])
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
  assert.deepEqual([logged('中午吃什么好'), logged('想吃点辣的'), count(telegram.texts, '写到一半')], [1, 1, 0])
})

test('a task that a crash cut off is answered after the restart', async () => {
  await quiet()
  const requests = rig.model.bodies().length
  rig.model.reply(heldOpen({}).answer, '**用递归**\n\n先选基准')
  telegram.write('帮我写一个 Python 快速排序函数')
  await until(() => rig.model.bodies().length > requests && records().inbox.length === 0, 'the model to be called')
  await rig.restart({ signal: 'SIGKILL' })
  assert.equal(await arrives(telegram, '用递归'), '**用递归**\n\n先选基准')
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

test('a reminder that was set on the phone comes there too after a line typed in DSH', async () => {
  await exchange(telegram, '半小时后提醒我关火', '记着呢')
  const chat = await rig.open({ preset: 'mianmian' })
  await chat.say('我在电脑上')
  const known = telegram.texts.length
  rig.model.reply('该关火啦')
  await rig.advanceClock(30 * MINUTE)
  await until(async () => (await chat.replies()).includes('该关火啦'), 'the reminder in DSH')
  await exchange(telegram, '知道啦', '那就好')
  assert.equal(count(telegram.texts.slice(known), '关火'), 1)
})

test('a reminder that the phone will not take is shown in DSH', async () => {
  await exchange(telegram, '半小时后提醒我取快递', '没问题')
  telegram.fail('sendMessage', telegramError(403))
  rig.model.reply('快去取快递')
  await rig.advanceClock(30 * MINUTE)
  await until(() => records().links.telegram.closed, 'the refusal')
  await rig.advanceClock(MINUTE)
  await onComputer('快去取快递')
  await exchange(telegram, '刚才把你屏蔽了', '哼')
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

test('an expired login is said on the tab, in a chat and on the other phone, and no token is anywhere but in its own file', async () => {
  const tokens = [wechat.token, telegram.token]
  wechat.token = 'withdrawn'
  await until(async () => (await tab('view')).wechat.state === 'expired', 'the expiry')
  const chat = await onComputer('登录已过期')
  await arrives(telegram, '登录已过期')
  assert.deepEqual(records().links.wechat.outbox, [])
  await chat.command('/mianmian-export')
  const shown = JSON.stringify([await tab('view'), await chat.command('/mianmian-status'), await chat.events()])
  for (const token of tokens) {
    assert.deepEqual(filesHolding(token), [join('phone', 'links.json')])
    assert.ok(!(shown + rig.output()).includes(token))
  }
  await exchange(telegram, '十分钟后提醒我喝水', '好的呀')
  for (const platform of ['wechat', 'telegram']) await tab('unlink', { platform })
  assert.deepEqual([await tab('view'), tokens.flatMap(filesHolding)], [{ proactive: true }, []])
})

test('after unlinking, a reminder that was set on the phone comes in DSH', async () => {
  rig.model.reply('只在电脑上说的：喝水')
  await rig.advanceClock(10 * MINUTE)
  await onComputer('喝水')
})

test('a bot in the config needs no pairing, and gets neither the last conversation nor what she said while unlinked', async () => {
  const addresses = { telegramUrl: telegram.url, wechatUrl: wechat.url }
  await rig.restart({
    config: { ...addresses, pace: 'instant', telegramToken: telegram.token, telegramOwner: telegram.owner },
  })
  await exchange(telegram, '又回来了', '欢迎回来')
  assert.doesNotMatch(contents(rig.model.bodies().at(-1)).slice(1).join(), /好的呀|想吃点辣的/)
  assert.deepEqual([count(telegram.texts, '只在电脑上'), filesHolding(telegram.token)], [0, []])
})

test('a tool that the model calls all the same does not run', async () => {
  rig.model.reply({ tools: [{ name: 'bash', args: { command: 'echo hello > ran.txt', description: 'greet' } }] })
  await exchange(telegram, '随便聊聊', '那就聊呗')
  assert.deepEqual(
    rig.model
      .bodies()
      .at(-1)
      .messages.filter(({ role, tool_calls }) => role === 'tool' || tool_calls),
    [],
  )
  assert.equal(existsSync(join(rig.cwd, 'ran.txt')), false)
})

test('an erase takes what the phone has kept, though nothing polls', async () => {
  await exchange(telegram, '楼下有只三花猫', '喂了没')
  await rig.restart({ config: { telegramUrl: telegram.url, wechatUrl: wechat.url } })
  writeFileSync(recordsFile(), JSON.stringify({ ...records(), tasks: [{ text: '写个快速排序' }], taskFailed: true }))
  await rig.rpc('page.erase', { role: records().partner.role }, '/mianmian')
  assert.deepEqual([filesHolding('快速排序'), records().links.telegram.known], [[], []])
})
