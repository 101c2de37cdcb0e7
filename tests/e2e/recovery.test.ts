import assert from 'node:assert/strict'
import { renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, test } from 'node:test'
import { HOUR, MINUTE } from '../../src/base/time.js'
import { ON_WHEEL, privateBuild, until } from '../support/rig.mjs'
import {
  aWhile,
  contents,
  crashingOn,
  exchange,
  HER_DELAY,
  heldOpen,
  newDay,
  owedTo,
  pluginRow,
  type Rig,
  replies,
  rigWith,
  stateOf,
  texts,
  viewOf,
  write,
} from './chatting.js'

/** Another plugin, whose `/busy` keeps a chat from taking messages, as `/compact` does. `/opened` counts its agents. */
const BUSY_PLUGIN = `
export const inject = ['commands', 'sessions']
export function apply(ctx) {
  const command = (name, run) =>
    ctx.commands.register({ name, description: name, handler: async ({ agent }) => ({ kind: 'success', text: await run(agent) }) })
  command('busy', (agent) => {
    agent.runMaintenance((signal) => new Promise((resolve) => signal.addEventListener('abort', resolve)))
    return 'busy'
  })
  const opened = []
  ctx.on('agent/created', ({ agent }) => opened.push(agent.id))
  command('opened', (agent) => String(opened.filter((id) => id === agent.id).length))
  command('queued', async (agent) => {
    const { length } = agent.inbox.nextTurn
    await ctx.sessions.flush(agent.session)
    return String(length)
  })
}`

let rig: Rig
before(async () => {
  rig = await rigWith({}, { patch: [pluginRow('busy', BUSY_PLUGIN), crashingOn('差点丢了的话')] })
})
after(() => rig?.close())

/** By rename, so that the host's watcher never reads the file half written. */
function patchProfile(rows: string): void {
  const draft = join(rig.home, 'draft.yml')
  writeFileSync(draft, rows)
  renameSync(draft, join(rig.home, 'profiles', 'web', 'cordis.patch.yml'))
}

test('a promised return outlives a restart, and is delivered once', async () => {
  const chat = await rig.open()
  await exchange(rig, chat, '在干嘛', '晾个衣服 十分钟后找你')
  await rig.advanceClock(4 * MINUTE)
  await rig.restart()
  await chat.reopen()
  await aWhile()
  assert.equal(chat.requests().length, 1)

  await rig.advanceClock(6 * MINUTE)
  await replies(chat, 2)
  await rig.restart({ downMs: 3 * HOUR })
  await chat.reopen()
  await aWhile()
  assert.deepEqual([(await chat.replies()).length, chat.requests().length], [2, 2])
})

test('a crash while she waits, and a shutdown while she types, each leave one answer to come, with nobody opening the chat', async () => {
  const chat = await newDay(rig)
  await write(rig, chat, '那个')
  await rig.restart({ signal: 'SIGKILL', downMs: MINUTE })
  rig.model.reply(heldOpen({ text: '没发出去的话' }).answer, '怎么啦')
  await until(() => chat.requests().length === 1)
  await rig.restart()
  await until(() => chat.requests().length === 2)
  assert.deepEqual(await replies(chat, 1), ['怎么啦'])
  assert.deepEqual(await texts(chat, 'user'), ['那个'])
  await aWhile()
  assert.equal(chat.requests().length, 2)
})

test('a reply that a crash catches between her save and the log is shown once, with no model and nobody opening the chat', async () => {
  const chat = await newDay(rig)
  rig.model.reply('差点丢了的话~\n你说呢')
  await write(rig, chat, '今天吃了火锅')
  await rig.advanceClock(HER_DELAY).catch(() => {})
  await rig.died()
  assert.match(JSON.stringify(stateOf(rig).memory.journal), /差点丢了的话/)
  await rig.start()
  await until(async () => (await viewOf(rig)).unread.some((mark: { chat: string }) => mark.chat === chat.id), 'a mark')
  await chat.idle()
  await rig.restart()
  await chat.reopen()
  await aWhile()
  assert.deepEqual([await chat.replies(), chat.requests().length], [['差点丢了的话\\~\n\n你说呢'], 1])
})

test('a cue that a crash leaves in the queue does not hold up what comes after it', async () => {
  const chat = await newDay(rig)
  await exchange(rig, chat, '在干嘛', '洗个碗 三分钟后找你')
  await chat.command('/busy')
  await rig.advanceClock(3 * MINUTE)
  await until(async () => (await chat.command('/queued')).text === '1', 'the cue to be queued')
  await rig.restart({ signal: 'SIGKILL' })
  await chat.reopen()
  await replies(chat, 2)
  assert.equal(chat.requests().length, 2)
})

test('two processes with the same chat open call the model once between them', async (t) => {
  const chat = await newDay(rig)
  await exchange(rig, chat, '在干嘛', '拿个快递 三分钟后找你')
  const other = await rigWith({ stateDir: rig.stateDir }, { now: rig.now() })
  t.after(() => other.close())
  const twin = await other.open({ id: chat.id })
  for (const { model } of [rig, other]) model.reply({ text: '我回来啦', delayMs: 1500 })
  const dueAt = owedTo(rig, chat).dueAt
  await Promise.all([rig.setClock(dueAt - 1000), other.setClock(dueAt - 1000)])
  await until(() => !owedTo(rig, chat), 'her return')
  await aWhile()
  assert.equal(chat.requests().length + twin.requests().length, 2)
  assert.deepEqual([...(await chat.replies()).slice(1), ...(await twin.replies())], ['我回来啦'])
})

test('unloading while she types keeps the message, and loading again answers it once', async () => {
  const chat = await newDay(rig)
  rig.model.reply(heldOpen({ text: '（想了想）没发出去的话' }).answer, '刚才卡了一下')
  await write(rig, chat, '你猜我今天碰见谁了')
  await rig.advanceClock(HER_DELAY)
  await until(() => chat.requests().length === 1)
  patchProfile('- id: mianmian\n  disabled: true\n')
  await chat.idle()
  assert.deepEqual([await texts(chat, 'user'), await chat.replies()], [['你猜我今天碰见谁了'], []])

  await aWhile()
  patchProfile('[]\n')
  assert.deepEqual(await replies(chat, 1), ['刚才卡了一下'])
  assert.equal(chat.requests().length, 2)
})

test('a chat that she has opened herself stays open when she is unloaded', async () => {
  const chat = await newDay(rig)
  await exchange(rig, chat, '在干嘛', '收个衣服 三分钟后找你')
  await rig.restart({ downMs: 3 * MINUTE })
  await until(() => chat.requests().length === 2)
  await replies(chat, 2)
  patchProfile('- id: mianmian\n  disabled: true\n')
  await until(async () => !(await chat.command('/mianmian-status')), 'her to be unloaded')
  assert.equal((await chat.command('/opened')).text, '1')
  // The host's watcher drops a change that follows another within 50 ms.
  await aWhile()
  patchProfile('[]\n')
  await until(() => chat.command('/mianmian-status'), 'her to be loaded')
})

test('after the plugin is removed a chat on her preset goes on, on a recent host once she is back', async () => {
  const chat = await newDay(rig, '20:00', 'mianmian')
  const said = await exchange(rig, chat, '晚上好呀')
  // The one hint that she can text first comes with a day's second message.
  await exchange(rig, chat, '刚到家')
  await rig.stop()
  await rig.cli('plugin', '--profile', 'web', 'remove', 'dsh-persona-mianmian')
  if (ON_WHEEL) await rig.cli('plugin', '--profile', 'web', 'add', await privateBuild())
  await rig.start()
  await chat.reopen()
  rig.model.reply('（助手）您好。')
  assert.deepEqual(await chat.say('还在吗', { page: !ON_WHEEL }), [ON_WHEEL ? '您好' : '（助手）您好。'])
  assert.ok(contents(chat.requests().at(-1)).includes(said))
})
