/** Later hosts cannot be installed, so a plugin makes this one behave as they do, in one way at a time. */
import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, test } from 'node:test'
import { scratch, until } from '../support/rig.mjs'
import { type Body, type Chat, newDay, notices, type Rig, rigWith, systemOf } from './chatting.js'

const TUNING = ['emotion', 'emotion_axis', 'emotion_distill']
const file = join(scratch(), 'way')

let rig: Rig
before(async () => {
  writeFileSync(file, '')
  const name = new URL('../support/later-host.mjs', import.meta.url).href
  const patch = [{ insert: [{ id: 'later-host', name, config: { file } }] }]
  rig = await rigWith({ pace: 'instant', scope: 'preset' }, { patch })
})
after(() => rig?.close())

function imitate(way: string): Promise<Chat> {
  writeFileSync(file, way)
  return newDay(rig, '20:00', 'mianmian')
}

const toolsOf = ({ tools = [] }: Body): string[] => tools.map((tool) => tool.function.name).sort()
const status = async (chat: Chat): Promise<string> => (await chat.command('/mianmian-status')).text
const toldOfStatus = async (chat: Chat): Promise<string[]> =>
  (await notices(chat)).filter((text) => text.endsWith('详情见 /mianmian-status。'))

test('with no tools in the assembly, her preset has only hers, and other chats have all but hers', async () => {
  const chat = await imitate('no tools in the assembly')
  assert.equal((await chat.say('在干嘛')).length, 1)
  await chat.command('/mianmian-tune on')
  assert.equal((await chat.say('吃了吗')).length, 1)
  assert.deepEqual(chat.requests().map(toolsOf), [[], TUNING])
  assert.doesNotMatch(systemOf(chat.requests()[0]), /You are/)

  const other = await rig.open()
  assert.equal((await other.say('hello')).length, 1)
  const tools = toolsOf(other.requests()[0])
  assert.deepEqual([tools.includes('neighbour'), tools.filter((name) => TUNING.includes(name))], [true, []])
  await chat.command('/mianmian-tune off')
})

test('with the effort fixed before the step, her first reply is already without thinking', async () => {
  const chat = await imitate('effort fixed before the step')
  assert.equal((await chat.say('在干嘛')).length, 1)
  assert.deepEqual(chat.requests()[0].thinking, { type: 'disabled' })
})

test('the self-check names the host and the seams that have worked, and nothing has failed', async () => {
  const chat = await imitate('')
  await chat.say('在干嘛')
  const text = await status(chat)
  assert.match(text, /DSH 0\.1\.0-rc\.8, mianmian \d/)
  assert.match(text, /接口正常：prompt, step, stream, park, log, notice, preset, effort/)
  assert.doesNotMatch(text, /接口异常/)
})

test('a shape that nobody foresaw costs no reply, and is told once', async () => {
  const chat = await imitate('sections renamed')
  for (const text of ['在干嘛', '吃了吗']) assert.equal((await chat.say(text)).length, 1)
  await until(async () => (await toldOfStatus(chat)).length > 0)
  assert.equal((await toldOfStatus(chat)).length, 1)
  assert.match(await status(chat), /接口异常：system-prompt\/assemble/)
})

test('with no way to steer she answers plainly, says so once, and the help line still shows', async () => {
  const chat = await imitate('no steer')
  for (const text of ['在干嘛', '我不想活了']) assert.equal((await chat.say(text)).length, 1)
  await until(async () => (await notices(chat)).some((text) => text.startsWith('12356')), 'the help line')
  assert.equal((await toldOfStatus(chat)).length, 1)
  assert.match(await status(chat), /delivery: plain[\s\S]*接口异常：park/)
})
