import assert from 'node:assert/strict'
import { after, before, test } from 'node:test'
import { HOUR, MINUTE, SECOND } from '../../src/base/time.js'
import { splitRendered } from '../../src/text/tidy/render.js'
import { until } from '../support/rig.mjs'
import {
  aWhile,
  type Chat,
  heldOpen,
  newDay,
  owedTo,
  pluginRow,
  type Rig,
  replies,
  rigWith,
  viewOf,
  write,
} from './chatting.js'

const NEVER = { delayMs: HOUR }

/** After `/refuse`, the chat's agent throws on the next cue, as one that a later host is disposing of does. */
const REFUSING = `
export const inject = ['commands']
export function apply(ctx) {
  ctx.commands.register({ name: 'refuse', description: 'refuse', handler({ agent }) {
    agent.steer = () => {
      delete agent.steer
      throw new Error('being disposed')
    }
    return { kind: 'success' }
  } })
}`

let rig: Rig
before(async () => {
  rig = await rigWith({ pace: 'instant' }, { patch: [pluginRow('refusing', REFUSING)] })
  await (await rig.open()).say('你好呀')
})
after(() => rig?.close())

const lastCall = () => rig.model.requests.findLast(({ kind }: { kind: string }) => kind === 'chat')
const view = async (chat: Chat) => (await viewOf(rig, chat)).chat
const failed = (chat: Chat, times: number) =>
  until(async () => owedTo(rig, chat)?.failures === times && !(await chat.running()), `failure ${times}`)

test('a reply stays owed through hours of an empty balance, and comes once when it is topped up', async () => {
  const chat = await newDay(rig, '13:00')
  rig.model.reply(...Array(5).fill({ status: 402, error: 'Insufficient Balance' }), '刚才没看到')
  await write(rig, chat, '在干嘛呀')
  for (const failures of [1, 2, 3, 4, 5]) {
    await failed(chat, failures)
    assert.deepEqual([chat.requests().length, owedTo(rig, chat).cause], [failures, 'balance'])
    await rig.advanceClock(HOUR)
  }
  assert.deepEqual(await replies(chat, 1), ['刚才没看到'])
  assert.equal(owedTo(rig, chat), undefined)
})

test('with a wrong key each nudge tries again, and none drops the reply', async () => {
  const chat = await newDay(rig)
  rig.model.reply(...Array(4).fill({ status: 401 }), '来了来了')
  await write(rig, chat, '在吗')
  for (const failures of [1, 2, 3, 4]) {
    await failed(chat, failures)
    const { typing, trouble } = await view(chat)
    assert.deepEqual([typing, trouble.retryAt], [false, owedTo(rig, chat).dueAt])
    assert.match(trouble.cause.zh, /API Key/)
    await rig.rpc(failures % 2 ? 'chat.wake' : 'chat.retry', { chat: chat.id }, '/mianmian')
  }
  assert.deepEqual(await replies(chat, 1), ['来了来了'])
  assert.equal((await view(chat)).trouble, null)
  assert.deepEqual(chat.requests().at(-1), chat.requests()[0])
})

test('a bad request is shown in the words of the provider, and the user can drop the reply', async () => {
  const chat = await newDay(rig)
  rig.model.reply({ status: 400, error: 'Unknown parameter' })
  await write(rig, chat, '问你个事')
  await failed(chat, 1)
  assert.match((await view(chat)).trouble.cause.en, /refused.*Unknown parameter/)
  await rig.rpc('chat.drop', { chat: chat.id }, '/mianmian')
  await rig.advanceClock(HOUR)
  await aWhile()
  assert.deepEqual([chat.requests().length, (await view(chat)).waiting], [1, false])
})

test('a model that hangs is given up after a minute, its request is closed, and she tries again', async () => {
  const chat = await newDay(rig)
  rig.model.reply(NEVER, '网卡了一下')
  await write(rig, chat, '吃了吗')
  await until(() => chat.requests().length === 1)
  const hung = lastCall()
  await rig.advanceClock(61 * SECOND)
  await failed(chat, 1)
  assert.equal(owedTo(rig, chat).cause, 'timeout')
  await until(() => hung.aborted, 'the request to be closed')
  await rig.advanceClock(MINUTE)
  assert.deepEqual(await replies(chat, 1), ['网卡了一下'])
})

test('a request that a newer message replaces is closed, though the model has not said a word', async () => {
  const chat = await newDay(rig)
  rig.model.reply(NEVER, '那就周日')
  await write(rig, chat, '周六去吗')
  await until(() => chat.requests().length === 1)
  const replaced = lastCall()
  await write(rig, chat, '不对 周日')
  assert.deepEqual(await replies(chat, 1), ['那就周日'])
  await until(() => replaced.aborted, 'the request to be closed')
})

test('Stop before the first byte drops her reply and leaves the chat working, after work too', async () => {
  const reading = { tools: [{ name: 'read', args: { file_path: 'a.txt' } }] }
  for (const [text, ...answers] of [
    ['想你了', NEVER],
    ['帮我看看 a.txt 这个文件', reading, NEVER],
  ] as const) {
    const chat = await newDay(rig)
    rig.model.reply(...answers)
    await write(rig, chat, text)
    await until(() => chat.requests().length === answers.length)
    await chat.stop()
    await chat.idle()
    await until(() => !owedTo(rig, chat), 'the reply to be dropped')
    await rig.advanceClock(10 * MINUTE)
    await aWhile()
    assert.equal(chat.requests().length, answers.length)
    rig.model.reply(`（点头）好嘞${text.length}`)
    assert.deepEqual(await chat.say('回锚'), [`好嘞${text.length}`])
  }
})

test('a model that loops is capped in tokens, cut off if it ignores that, and leaves a few bubbles', async () => {
  const chat = await newDay(rig, '20:00', 'mianmian')
  const loop = () => heldOpen({ chunks: Array(2000).fill('哈哈真的吗\n'.repeat(100)) }).answer
  rig.model.reply(loop(), loop())
  const [reply] = await chat.say('讲个笑话')
  assert.equal(chat.requests()[0].max_tokens, 4000)
  assert.ok(splitRendered(reply).length <= 40, `${splitRendered(reply).length} bubbles`)
  assert.equal(
    (await chat.events()).findLast(({ type }: { type: string }) => type === 'turn/end').data.reason.kind,
    'completed',
  )
})

test('the cap never cuts work short: a tool call that meets it is asked for again without one', async () => {
  const chat = await newDay(rig)
  rig.model.reply({ tools: [{ name: 'read', args: { file_path: 'half' } }], finish: 'length' }, '**看完了**（全部）。')
  assert.deepEqual(await chat.say('那个你看看'), ['**看完了**（全部）。'])
  const [capped, whole] = chat.requests()
  assert.ok(capped.max_tokens <= 8000 && whole.max_tokens > 100_000)
})

test('a call to a tool that her preset does not have leaves the chat personal', async () => {
  const chat = await newDay(rig, '20:00', 'mianmian')
  rig.model.reply({ tools: [{ name: 'bash', args: { command: 'date' } }] }, '（看表）八点啦。', '（凑近）你说。')
  assert.deepEqual([await chat.say('几点了'), await chat.say('跟你说')], [['八点啦'], ['你说']])
})

test('a cue that the host refuses is sent again', async () => {
  const chat = await newDay(rig)
  // The day's first reply is not steered, as it waits for the AI notice.
  await chat.say('晚上好')
  await chat.command('/refuse')
  await write(rig, chat, '今天好冷')
  assert.equal((await replies(chat, 2)).length, 2)
  assert.match(rig.output(), /being disposed/)
  assert.equal(chat.requests().length, 2)
})
