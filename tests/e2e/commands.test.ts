import assert from 'node:assert/strict'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, test } from 'node:test'
import { HOUR } from '../../src/base/time.js'
import { COMMAND_NAMES } from '../../src/dsh/commands/index.js'
import { until } from '../support/rig.mjs'
import {
  aWhile,
  type Body,
  type Chat,
  contents,
  exchange,
  HER_DELAY,
  heldOpen,
  lastOf,
  newDay,
  owedTo,
  pluginRow,
  type Rig,
  replies,
  rigWith,
  stateOf,
  write,
} from './chatting.js'

const TOOLS = ['emotion', 'emotion_axis', 'emotion_distill']

/** Another plugin, which takes `/role` for itself and gives it up again on `/rival`. */
const RIVAL = `
export const inject = ['commands']
export function apply(ctx) {
  const command = (name, run) => ctx.commands.register({ name, description: name, handler: () => ({ kind: 'success', text: run() }) })
  let remove
  command('rival', () => {
    remove = remove ? void remove() : command('role', () => 'the rival')
    return 'done'
  })
}`

let rig: Rig
before(async () => {
  rig = await rigWith({ enableRoleAlias: true }, { patch: [pluginRow('rival', RIVAL)] })
})
after(() => rig?.close())

async function command(chat: Chat, line: string): Promise<string> {
  const result = await chat.command(line)
  assert.equal(result?.kind, 'success', `${line}: ${result?.text}`)
  return result.text
}

const toolsOf = ({ tools = [] }: Body): string[] => tools.map((tool) => tool.function.name)
const resultsIn = ({ messages }: Body): string[] =>
  messages.filter(({ role }) => role === 'tool').map(({ content }) => content)

test('the host knows every command, and their output never reaches the model', async () => {
  const chat = await rig.open()
  for (const name of COMMAND_NAMES) assert.ok((await chat.command(`/mianmian-${name}`))?.text, name)
  await command(chat, '/mianmian-on')
  await exchange(rig, chat, '你好呀')
  assert.doesNotMatch(JSON.stringify(chat.requests()), /mianmian-(?!test)|好感：/)
  assert.equal(stateOf(rig).turn, 1)
})

test('/role is hers only while no other plugin wants it', async () => {
  const chat = await rig.open()
  assert.match(await command(chat, '/role'), /绵绵/)
  await command(chat, '/rival')
  assert.equal(await command(chat, '/role'), 'the rival')
  assert.equal(await command(await rig.open(), '/role'), 'the rival')
  await command(chat, '/rival')
  assert.match(await command(chat, '/role'), /绵绵/)
})

/** Whether a message wakes her is a matter of chance, so this tries night after night. */
async function leftUntilMorning(): Promise<Chat> {
  for (let night = 0; night < 12; night++) {
    const chat = await newDay(rig, '03:00')
    await write(rig, chat, '给你看个东西')
    if (owedTo(rig, chat)?.held === 'sleep') return chat
    await chat.stop()
    await until(() => !owedTo(rig, chat), 'the reply to be called off')
  }
  assert.fail('she never slept through a message')
}

test('a message that she sleeps through costs no call, status says so, and she answers it awake', async () => {
  const chat = await leftUntilMorning()
  await chat.idle()
  assert.match(await command(chat, '/mianmian-status'), /^绵绵 · 睡着了（到 \d\d:\d\d）/)
  await rig.advanceClock(HOUR)
  await aWhile()
  assert.equal(chat.requests().length, 0)
  await rig.setClock(owedTo(rig, chat).dueAt)
  await replies(chat, 1)
  assert.match(lastOf(chat.requests()[0]), /才看到/)
})

test('wake has her answer what she slept through', async () => {
  const chat = await leftUntilMorning()
  await command(chat, '/mianmian-wake')
  await replies(chat, 1)
  assert.equal(chat.requests().length, 1)
})

test('redo has her answer again, with her first promise taken back and no turn spent', async () => {
  const chat = await newDay(rig)
  await exchange(rig, chat, '怕睡过头', '明早七点我叫你起床')
  assert.equal(stateOf(rig).agenda.items.at(-1).text, '起床')
  const { turn } = stateOf(rig)
  rig.model.reply('那你早点睡')
  await command(chat, '/mianmian-redo')
  assert.deepEqual(await replies(chat, 2), ['明早七点我叫你起床', '那你早点睡'])
  assert.match(lastOf(chat.requests()[1]), /作废/)
  assert.equal(stateOf(rig).turn, turn)
  assert.doesNotMatch(JSON.stringify([stateOf(rig).memory, stateOf(rig).agenda.items]), /起床/)
})

for (const line of ['/mianmian-off', '/mianmian-erase confirm']) {
  test(`${line} drops the reply that she is typing`, async () => {
    const chat = await newDay(rig)
    rig.model.reply(heldOpen({ text: '没发出去的话' }).answer)
    await write(rig, chat, '在干嘛')
    await rig.advanceClock(HER_DELAY)
    await until(() => chat.requests().length === 1)
    await command(chat, line)
    await chat.idle()
    assert.deepEqual([await chat.replies(), owedTo(rig, chat)], [[], undefined])
  })
}

test('the tuning tools are offered only while tuning is on, and only where she is', async () => {
  const chat = await newDay(rig, '20:00', 'mianmian')
  await command(chat, '/mianmian-pace instant')
  await chat.say('在吗')
  await command(chat, '/mianmian-tune on')
  await chat.say('吃了吗')
  const without = await rig.open()
  await command(without, '/mianmian-off')
  await without.say('吃了吗')
  await command(chat, '/mianmian-tune off')
  await chat.say('吃的啥')
  assert.deepEqual(chat.requests().map(toolsOf), [[], TOOLS, []])
  assert.deepEqual(
    toolsOf(without.requests()[0]).filter((name) => TOOLS.includes(name)),
    [],
  )
})

test('an axis and a rule made through the tools move her next cue, and the chat does not become work', async () => {
  const chat = await newDay(rig, '20:00', 'mianmian')
  await command(chat, '/mianmian-tune on')
  const axis = { key: 'proud', zh: '得意', decay: 1, stages: ['尾巴翘起来了', '尾巴翘上天了', '飘了'] }
  rig.model.reply(
    { tools: [{ name: 'emotion_axis', args: axis }] },
    { tools: [{ name: 'emotion_distill', args: { rules: [{ pattern: '校对之神', axis: 'proud', delta: 45 }] } }] },
    '（叉腰）加好啦。',
  )
  assert.deepEqual(await chat.say('加一种情绪叫得意，被夸时涨 20，之后慢慢消'), ['加好啦'])
  await chat.say('校對之神在吗')
  assert.match(lastOf(chat.requests().at(-1)), /尾巴翘起来了/)

  rig.model.reply({ tools: [{ name: 'emotion', args: { axis: 'proud', delta: 30 } }] }, '哼哼')
  await chat.say('再得意一点')
  await chat.say('然后呢')
  assert.match(lastOf(chat.requests().at(-1)), /尾巴翘上天了/)
})

test('a bad tool call is explained to the model, and changes nothing', async () => {
  const chat = await newDay(rig, '20:00', 'mianmian')
  await command(chat, '/mianmian-tune on')
  const file = join(rig.stateDir, 'persona', 'default.emotions.json')
  rig.model.reply({ tools: [{ name: 'emotion_axis', args: { key: 'calm' } }] }, '加上了')
  await chat.say('加一种情绪')
  const saved = readFileSync(file, 'utf8')

  const calls = [
    { name: 'emotion', args: { axis: 'joy', delta: 99 } },
    { name: 'emotion', args: { axis: 'nothing', delta: 5 } },
    { name: 'emotion_axis', args: { key: 'calm', floor: 'low' } },
    { name: 'emotion_distill', args: { rules: [{ pattern: '(a+)+$', axis: 'joy', delta: 5 }] } },
  ]
  rig.model.reply({ tools: calls }, '没弄成')
  assert.deepEqual(await chat.say('再改改'), ['没弄成'])
  const results = resultsIn(chat.requests().at(-1)).slice(1)
  for (const [index, cause] of [/delta.*30/, /nothing/, /floor/, /\(a\+\)\+/].entries())
    assert.match(results[index], cause)
  assert.equal(readFileSync(file, 'utf8'), saved)

  const halfEdited = saved.slice(0, -20)
  writeFileSync(file, halfEdited)
  rig.model.reply({ tools: [{ name: 'emotion_axis', args: { key: 'bored' } }] }, '文件坏了')
  await chat.say('再加一种')
  assert.match(contents(chat.requests().at(-1)).at(-1), /没有保存.*emotions\.json/)
  assert.equal(readFileSync(file, 'utf8'), halfEdited)
  rmSync(file)
})
