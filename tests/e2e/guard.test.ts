import assert from 'node:assert/strict'
import { appendFileSync, cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, test } from 'node:test'
import { splitRendered } from '../../src/text/tidy/render.js'
import { privateBuild, scratch, until } from '../support/rig.mjs'
import {
  aWhile,
  type Body,
  type Chat,
  CUE,
  contents,
  lastOf,
  newDay,
  notices,
  owedTo,
  pluginRow,
  type Rig,
  rigWith,
} from './chatting.js'

/** `/break <name>` makes that event of the engine, or that method of the companion, throw. `/break` alone mends it. */
const BREAKER = `
export const inject = ['commands']
export function apply(ctx) {
  ctx.commands.register({ name: 'break', description: 'break', handler: ({ rawInput }) => ((globalThis.broken = rawInput.trim()), { kind: 'success' }) })
}`

const BREAKABLE = `
for (const method of ['dispatch', 'sections', 'owed', 'world']) {
  const sound = Companion.prototype[method]
  Companion.prototype[method] = function (...args) {
    if (globalThis.broken === (args[0]?.type ?? method)) throw new TypeError('a bug in ' + globalThis.broken)
    return sound.apply(this, args)
  }
}`

/** The bundle does not export the class, so the hook is appended to the chunk that declares it, in a copy. */
async function breakableBuild(): Promise<string> {
  const folder = scratch()
  cpSync(await privateBuild(), folder, { recursive: true })
  const chunks = readdirSync(join(folder, 'lib', 'chunks')).map((name) => join(folder, 'lib', 'chunks', name))
  const chunk = chunks.find((file) => readFileSync(file, 'utf8').includes('var Companion = class'))
  assert.ok(chunk, 'a chunk declares Companion')
  appendFileSync(chunk, BREAKABLE)
  return folder
}

let rig: Rig
before(async () => {
  rig = await rigWith({ pace: 'instant' }, { plugin: await breakableBuild(), patch: [pluginRow('breaker', BREAKER)] })
})
after(() => rig?.close())

const helpLines = async (chat: Chat): Promise<string[]> =>
  (await notices(chat)).filter((text) => text?.startsWith('12356'))

test('split and unclosed tags reach neither the chat, the log nor the next request', async () => {
  const chat = await newDay(rig)
  rig.model.reply({ chunks: ['先哄一下</thi', 'nk>（托着腮）吃了', '没<note>pra'] })
  assert.deepEqual(await chat.say('我回来了'), ['吃了没'])
  await chat.say('吃了')
  assert.doesNotMatch(JSON.stringify([await chat.events(), chat.requests()[1]]), /先哄一下|托着腮|<note>pra/)
})

test('bubbles are a blank line apart, a tilde is not struck through, and the note is not shown', async () => {
  const chat = await newDay(rig)
  rig.model.reply('好呀~明天见~\n早点睡。<note>took</note>')
  const [reply] = await chat.say('明天一起吃饭')
  assert.deepEqual(splitRendered(reply), ['好呀~明天见~', '早点睡'])
  assert.match(reply, /\n\n/)
  assert.doesNotMatch(reply, /[^\\]~.*[^\\]~/)
})

test('a reply that is all gesture is asked for again, unlogged, and both calls are counted', async () => {
  const chat = await newDay(rig)
  rig.model.reply('（托着腮看着你）', '看你干嘛')
  assert.deepEqual(await chat.say('你在看什么'), ['看你干嘛'])
  const [first, second] = chat.requests() as [Body, Body]
  assert.deepEqual(second.messages.slice(0, -2), first.messages)
  assert.deepEqual(second.messages.at(-2), { role: 'assistant', content: '（托着腮看着你）' })
  assert.match(lastOf(second), CUE)

  const logged = (await chat.events()).findLast(({ type }: { type: string }) => type === 'assistant/message')
  assert.deepEqual([logged.data.usage.inputTokens, logged.data.usage.outputTokens], [200, 20])
  await chat.say('哦')
  assert.ok(!JSON.stringify(chat.requests()[2]).includes(lastOf(second)))
})

test('she is asked again once at most, and a notice explains a reply that never came', async () => {
  const chat = await newDay(rig)
  rig.model.reply('（沉默）', '（继续沉默）')
  assert.deepEqual(await chat.say('说话呀'), [])
  assert.equal(chat.requests().length, 2)
  await until(async () => (await notices(chat)).some((text) => text.includes('没有回复')))
  assert.equal(owedTo(rig, chat), undefined)
})

test('half a reply from a broken connection is never shown, and the host tries again', async () => {
  const chat = await newDay(rig)
  rig.model.reply({ text: '（笑）我刚想说', drop: true }, '（笑）外面下雪了。')
  assert.deepEqual(await chat.say('那边天气怎么样'), ['外面下雪了'])
  assert.doesNotMatch(JSON.stringify(await chat.events()), /我刚想说/)
})

test('reasoning stays as the model gave it', async () => {
  const chat = await newDay(rig)
  rig.model.reply({ reasoning: '（先想想）该怎么回。', text: '（点头）有道理。' })
  await chat.say('你觉得呢')
  const logged = (await chat.events()).findLast(({ type }: { type: string }) => type === 'assistant/message')
  assert.deepEqual(logged.data.message.content, [
    { type: 'reasoning', text: '（先想想）该怎么回。' },
    { type: 'text', text: '有道理' },
  ])
})

test('a price, a face, a time, a link and code arrive unchanged and unsplit', async () => {
  const chat = await newDay(rig)
  const parts = ['12.5元', '( ˘ ³˘)♥', '18:30', 'https://example.com/a?x=1,2', '```js\nf(1, 2)。\n```']
  rig.model.reply(`才${parts[0]} ${parts[1]} ${parts[2]}见 ${parts[3]}\n${parts[4]}`)
  const [reply] = await chat.say('多少钱来着')
  for (const part of parts) assert.ok(reply.includes(part), `${part} in ${reply}`)
})

test('a line that she has just said is asked for again', async () => {
  const chat = await newDay(rig)
  rig.model.reply('我在阳台收衣服呢', '我在阳台收衣服呢', '都说了在忙')
  await chat.say('在干嘛')
  assert.deepEqual(await chat.say('现在呢'), ['都说了在忙'])
})

for (const [where, message, answers] of [
  ['a reply', '东西都收拾好了', ['你还好吗<note>danger</note>']],
  ['a first attempt with no words', '东西都收拾好了', ['（愣住）<note>danger</note>', '你先别走 跟我说说']],
  ['work', '帮我写一个 Python 脚本，定时发出这封信', ['这封信让我有点担心你。<note>danger</note>']],
] as const) {
  test(`danger that the model notes in ${where} shows the help line once, and she stays`, async () => {
    const chat = await newDay(rig)
    rig.model.reply(...answers)
    assert.equal((await chat.say(message)).length, 1)
    assert.doesNotMatch(lastOf(chat.requests()[0]), /危险/)
    await until(async () => (await helpLines(chat)).length > 0, 'the help line')
    rig.model.reply(`我一直在 ${where.length}<note>danger</note>`)
    await chat.say('嗯')
    assert.match(lastOf(chat.requests().at(-1)), /很难受/)
    assert.equal((await helpLines(chat)).length, 1)
  })
}

test('work is not tidied when the engine is too broken to tell that it is work', async (t) => {
  const chat = await newDay(rig)
  await chat.command('/break world')
  t.after(() => chat.command('/break'))
  rig.model.reply('## 做法\n\n**保持顺序**（推荐）。')
  assert.deepEqual(await chat.say('帮我写一个 Python 函数，把列表去重'), ['## 做法\n\n**保持顺序**（推荐）。'])
})

for (const part of ['message', 'due', 'replied', 'sections', 'owed', 'world']) {
  test(`a fault thrown in “${part}” costs no message, and it is answered once`, async (t) => {
    const chat = await newDay(rig)
    await chat.command(`/break ${part}`)
    t.after(() => chat.command('/break'))
    assert.equal((await chat.say('今天降温了')).length, 1)
    assert.ok(contents(chat.requests()[0]).includes('今天降温了'))
    await until(() => rig.output().includes(`a bug in ${part}`), 'the fault to be logged')

    await chat.command('/break')
    await aWhile()
    assert.equal(chat.requests().length, 1)
    assert.equal((await chat.say('你那边呢')).length, 1)
    assert.match(lastOf(chat.requests()[1]), CUE)
  })
}
