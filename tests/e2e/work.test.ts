import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, test } from 'node:test'
import { lock } from '../../src/store/lock.js'
import { ON_WHEEL, until } from '../support/rig.mjs'
import {
  type Body,
  CUE,
  contents,
  exchange,
  HER_DELAY,
  heldOpen,
  lastOf,
  newDay,
  notices,
  owedTo,
  pluginRow,
  type Rig,
  replies,
  rigWith,
  stateOf,
  systemOf,
  write,
} from './chatting.js'

const TASK = '帮我写一个 Python 函数，把列表去重'
const ANSWER = `## 做法\n\n**保持顺序**（推荐）。\n\n\`\`\`python\nlist(dict.fromkeys(xs))\n\`\`\`\n\n${'这样写最简单。'.repeat(30)}`

/** A recent host logs an answer only when it is whole, and streams it to the page through this event. */
const PRINTS_STREAM = `export const apply = (ctx) => {
  ctx.on('agent/assistant-stream', ({ frame }) => console.error(JSON.stringify(frame)))
}`

let rig: Rig
let read: object
before(async () => {
  rig = await rigWith({ pace: 'real' }, { patch: [pluginRow('streamed', PRINTS_STREAM)] })
  writeFileSync(join(rig.cwd, 'a.txt'), 'hello')
  read = { tools: [{ name: 'read', args: { file_path: join(rig.cwd, 'a.txt') } }] }
  await exchange(rig, await rig.open(), '你好呀')
})
after(() => rig?.close())

test('at three in the morning work is answered at once, whole, and costs her nothing', async () => {
  const chat = await newDay(rig, '03:00')
  const { attention, affection, memory } = stateOf(rig)
  for (const text of [TASK, '继续', '还是不对', '还是不对', '还是不对']) {
    rig.model.reply(ANSWER)
    assert.deepEqual(await chat.say(text), [ANSWER])
    assert.match(lastOf(chat.requests().at(-1)), /正事/)
  }
  assert.equal(chat.requests().length, 5)
  assert.deepEqual(await notices(chat), [])
  const now = stateOf(rig)
  assert.deepEqual([now.attention, now.affection, now.memory], [attention, affection, memory])
})

test('work streams as it is written, and a message queued behind it does not cut it', async () => {
  const chat = await newDay(rig)
  const writing = heldOpen({ chunks: ['第一段。', '第二段。'] })
  rig.model.reply(writing.answer, '接着写。')
  await chat.send(TASK)
  const streamed = async () => (ON_WHEEL ? rig.output() : JSON.stringify(await chat.events()))
  await until(async () => (await streamed()).includes('第一段'), 'the first words to stream')
  await chat.send('继续')
  writing.finish()
  assert.deepEqual(await replies(chat, 2), ['第一段。第二段。', '接着写。'])
})

test('a tool call makes a chat work; its steps and a subagent spend no turn, and the subagent never sees her', async () => {
  const chat = await newDay(rig)
  const { turn } = stateOf(rig)
  const delegate = { name: 'subagent', args: { description: 'look', prompt: '在干嘛', run_in_background: false } }
  const own = [read, read, { tools: [delegate] }]
  // On a recent host a subagent runs in the background, and the chat goes on when it reports.
  const isReported = (body: Body) => contents(body).some((text) => text.includes('（子代理）**好了**。'))
  const hers = (body: Body) => own.shift() ?? (isReported(body) ? ANSWER : read)
  rig.model.reply(
    ...Array(ON_WHEEL ? 50 : 5).fill((body: Body) =>
      systemOf(body).includes('绵绵') ? hers(body) : '（子代理）**好了**。',
    ),
  )
  await write(rig, chat, '嗯')
  await rig.advanceClock(10 * HER_DELAY)
  assert.deepEqual(await replies(chat, 1), [ANSWER])

  const subagent = rig.model.bodies().filter((body: Body) => contents(body).includes('在干嘛'))
  assert.equal(subagent.length, 1)
  assert.doesNotMatch(JSON.stringify(subagent), /绵绵|〔/)
  assert.ok(isReported(chat.requests().at(-1)))
  assert.equal(stateOf(rig).turn, turn + 1)
  assert.equal(owedTo(rig, chat), undefined)

  rig.model.clear()
  rig.model.reply(ANSWER)
  assert.deepEqual(await chat.say('继续'), [ANSWER])
})

test('small talk steered into the middle of tool work neither pauses nor shortens it', async () => {
  const chat = await newDay(rig)
  const calling = heldOpen(read)
  rig.model.reply(calling.answer, ANSWER)
  await chat.send(TASK)
  await until(() => chat.requests().length === 1)
  await chat.send('绵绵我好想你呀', { mode: 'steer' })
  calling.finish()
  assert.deepEqual(await replies(chat, 1), [ANSWER])
  assert.doesNotMatch(lastOf(chat.requests()[1]), /字/)
  await until(() => !owedTo(rig, chat), 'nothing to be owed')
})

test('tool work is not interrupted by a message that is slow to be saved', async (t) => {
  const chat = await newDay(rig)
  const calling = heldOpen(read)
  rig.model.reply(calling.answer, ANSWER)
  await chat.send(TASK)
  await until(() => chat.requests().length === 1 && !owedTo(rig, chat))
  const { turn } = stateOf(rig)
  const held = await lock(join(rig.stateDir, 'state.json'))
  t.after(held.release)
  await chat.send('绵绵我好想你呀', { mode: 'steer' })
  calling.finish()
  assert.deepEqual(await replies(chat, 1), [ANSWER])
  assert.equal(lastOf(chat.requests()[1]), '绵绵我好想你呀')
  await held.release()
  await until(() => stateOf(rig).turn > turn && !owedTo(rig, chat), 'it to be heard, with nothing owed')
})

test('回锚 makes work a chat again', async () => {
  const chat = await newDay(rig)
  await chat.say(TASK)
  rig.model.reply('（伸懒腰）忙完啦。')
  assert.deepEqual(await chat.say('回锚'), ['忙完啦'])
})

test('a headless run never waits, prints her reply alone, and gives notices on stderr', async () => {
  await newDay(rig, '03:00')
  rig.model.reply('（翻身）几点了还不睡。')
  const { ok, stdout, stderr } = await rig.headless('睡了吗')
  assert.deepEqual([ok, stdout], [true, '几点了还不睡\n'])
  assert.match(stderr, /不是真人/)
  assert.match(lastOf(rig.model.bodies().at(-1)), CUE)
})
