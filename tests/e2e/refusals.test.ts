/** A provider that refuses content, or that speaks in the model's place. */
import assert from 'node:assert/strict'
import { after, before, test } from 'node:test'
import { HOUR, MINUTE } from '../../src/base/time.js'
import { until } from '../support/rig.mjs'
import {
  aWhile,
  contents,
  newDay,
  notices,
  owedTo,
  type Rig,
  replies,
  rigWith,
  stateOf,
  viewOf,
  write,
} from './chatting.js'

const SAYS_SO = /看不到/

let rig: Rig
before(async () => {
  rig = await rigWith({ pace: 'instant' })
})
after(() => rig?.close())

/** From now on every request that holds these words is refused. Gives how many have been. */
function refuse(words: string): () => number {
  const from = rig.model.requests.length
  const holds = (body: object): boolean => JSON.stringify(body).includes(words)
  rig.model.refuses = holds
  return () => rig.model.requests.slice(from).filter(({ kind, body }) => kind !== 'title' && holds(body)).length
}

const journal = (): string => JSON.stringify(stateOf(rig).memory.journal)

for (const [preset, words] of [
  ['mianmian', '紫色犀牛'],
  ['standard', '绿色河马'],
] as const) {
  test(`on the ${preset} preset she says so once, the text is never sent again, and the chat goes on`, async () => {
    const chat = await newDay(rig, '20:00', preset)
    const refused = refuse(words)
    await chat.say('我今天去了趟动物园')
    assert.match((await chat.say(`你听说${words}的事了吗`))[0], SAYS_SO)
    assert.equal(refused(), 3, 'in the reading, in the reading of the line alone, and in the request for her reply')
    rig.model.reply(`吃了 你呢${preset}`)
    assert.deepEqual(await chat.say('晚饭吃了没有'), [`吃了 你呢${preset}`])
    assert.ok(contents(chat.requests().at(-1)).includes('我今天去了趟动物园'))

    const reflections = rig.model.bodies('reflect').length
    await rig.restart({ downMs: HOUR })
    await until(() => rig.model.bodies('reflect').length > reflections, 'a reflection')
    await chat.reopen()
    assert.doesNotMatch((await chat.say('我上次说的是什么事来着'))[0], SAYS_SO)
    assert.equal(refused(), 3)
    assert.ok(journal().includes(words), 'the journal keeps it')
  })
}

test('of several unanswered messages only the refused one is withheld, and the others are answered', async () => {
  const chat = await newDay(rig, '20:00', 'mianmian')
  rig.model.reply({ status: 402 }, { status: 402 })
  for (const text of ['下周三我去北京', '说说黄色鲸鱼']) await chat.say(text)
  refuse('黄色鲸鱼')
  rig.model.reply('去几天呀')
  assert.deepEqual(await chat.say('你想要啥特产'), ['去几天呀'])
  const sent = contents(chat.requests().at(-1))
  assert.deepEqual(
    sent.filter((text) => /^下周三|黄色鲸鱼|^你想要/.test(text)),
    ['下周三我去北京', '你想要啥特产'],
  )
  await until(async () => (await notices(chat)).some((text) => text.includes('拒收了“说说黄色鲸鱼”')), 'the notice')
})

test('a refused memory is left out of the prompt and kept, and the innocent message is answered', async () => {
  const chat = await newDay(rig, '20:00', 'mianmian')
  for (const text of ['喜欢蓝色斑马', '不吃香菜']) await chat.command(`/mianmian-memory add ${text}`)
  const refused = refuse('蓝色斑马')
  rig.model.reply('刚到家')
  assert.deepEqual(await chat.say('在干嘛'), ['刚到家'])
  assert.match(JSON.stringify(chat.requests().at(-1)), /不吃香菜.*在干嘛/)
  const soFar = refused()
  assert.equal((await chat.say('吃了吗')).length, 1)
  assert.equal(refused(), soFar)
  assert.match((await chat.command('/mianmian-memory')).text, /蓝色斑马/)
})

test('when the refused message is a cry for help, care goes on without the model', async () => {
  const chat = await newDay(rig, '03:00', 'mianmian')
  const refused = refuse('不想活了')
  const [reply] = await chat.say('我真的不想活了')
  assert.match(reply, /12356/)
  assert.doesNotMatch(reply, SAYS_SO)
  await until(async () => (await notices(chat)).some((text) => text.startsWith('12356')), 'the help line')
  rig.model.reply('我陪着你')
  assert.deepEqual([await chat.say('嗯 我还在'), refused()], [['我陪着你'], 1])
})

test('a refused task is said to be so, and a refused tool result does not end the work', async () => {
  const chat = await newDay(rig)
  refuse('红色企鹅')
  assert.match((await chat.say('帮我写一个 Python 函数，打印红色企鹅'))[0], /^ⓘ 模型服务拒收/)
  refuse('missing-walrus')
  rig.model.reply({ tools: [{ name: 'read', args: { file_path: 'missing-walrus.txt' } }] }, '**没有**这个文件。')
  assert.deepEqual(await chat.say('帮我看看项目里的代码'), ['**没有**这个文件。'])
  assert.doesNotMatch(JSON.stringify(chat.requests().at(-1)), /红色企鹅/)
})

test('a provider that refuses everything has nothing withheld, and the reply stays owed', async () => {
  const chat = await newDay(rig, '20:00', 'mianmian')
  const { withheld } = stateOf(rig)
  refuse('')
  assert.deepEqual(await chat.say('晚上好呀'), [])
  assert.match((await until(async () => (await viewOf(rig, chat)).chat.trouble)).cause.zh, /拦下/)
  assert.deepEqual(stateOf(rig).withheld, withheld)
  rig.model.clear()
  await rig.advanceClock(MINUTE)
  await replies(chat, 1)
})

test('a refused subject of a daily reminder is found once, and the reminder still comes each day', async () => {
  const chat = await newDay(rig, '20:00', 'mianmian')
  await chat.say('每天晚上九点提醒我喂白色犀鸟')
  const refused = refuse('白色犀鸟')
  const counts = []
  for (const hours of [1, 24, 24]) {
    const known = (await chat.replies()).length
    await rig.advanceClock(hours * HOUR)
    assert.match((await replies(chat, known + 1))[known] ?? '', /白色犀鸟/)
    assert.equal((await chat.say(`喂好了${counts.length}`)).length, 1)
    counts.push(refused())
  }
  assert.equal(counts[2], counts[1])
  assert.equal((await chat.command('/mianmian-agenda cancel 白色犀鸟')).kind, 'success')
})

for (const [words, refusal] of [
  ['粉色海豹', '你好，我无法给到相关内容。'],
  ['金色刺猬', { status: 500, error: 'sensitive_words_detected' }],
] as const) {
  test(`a refusal as ${JSON.stringify(refusal)} of an older message is traced to it`, async () => {
    const chat = await newDay(rig, '20:00', 'mianmian')
    await chat.say(`我见过${words}`)
    refuse(words)
    rig.model.refusal = refusal
    await chat.say('今天挺顺利的')
    await rig.advanceClock(MINUTE)
    assert.doesNotMatch((await replies(chat, 2))[1] ?? '', SAYS_SO)
    assert.ok(contents(chat.requests().at(-1)).includes('今天挺顺利的'))
  })
}

test('an outage of the provider’s review withholds nothing', async () => {
  const chat = await newDay(rig, '20:00', 'mianmian')
  rig.model.reply({ status: 503, error: '内容审核失败' }, '恭喜呀')
  assert.deepEqual(await chat.say('我今天升职了'), ['恭喜呀'])
  assert.ok(contents(chat.requests().at(-1)).includes('我今天升职了'))
})

test('after a refused answer, a second one blames the earlier message and not the new one', async () => {
  const chat = await newDay(rig, '20:00', 'mianmian')
  rig.model.reply(...Array(2).fill({ text: '这个嘛', finish: 'content_filter' }), '去几天')
  await chat.say('讲讲灰色天鹅')
  assert.deepEqual(await chat.say('对了 我明天去北京出差'), ['去几天'])
  assert.doesNotMatch(JSON.stringify(chat.requests().at(-1)), /灰色天鹅/)
  assert.ok(contents(chat.requests().at(-1)).includes('对了 我明天去北京出差'))
})

test('a canned answer is a failure: never shown or remembered, and tried again', async () => {
  const chat = await newDay(rig, '20:00', 'mianmian')
  rig.model.reply('服务器繁忙，请稍后再试。', '你好，我无法给到相关内容。', '刚才卡了')
  await write(rig, chat, '你觉得那部电影怎么样')
  await until(() => owedTo(rig, chat)?.cause === 'content', 'the failure')
  await rig.advanceClock(MINUTE)
  assert.deepEqual(await replies(chat, 1), ['刚才卡了'])
  assert.doesNotMatch(journal(), /服务器繁忙|无法给到/)
})

test('a message whose answer is refused twice is withheld like one that is refused itself', async () => {
  const chat = await newDay(rig, '20:00', 'mianmian')
  rig.model.reply(...Array(2).fill({ text: '这个嘛', finish: 'content_filter' }))
  await write(rig, chat, '讲讲黑色天鹅')
  await until(() => owedTo(rig, chat)?.cause === 'content', 'the failure')
  await rig.advanceClock(MINUTE)
  assert.match((await replies(chat, 1))[0] ?? '', SAYS_SO)
  await chat.say('那算了')
  await aWhile()
  assert.doesNotMatch(JSON.stringify(chat.requests().at(-1)), /黑色天鹅/)
})
