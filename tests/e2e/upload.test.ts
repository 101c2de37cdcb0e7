/** A recent host sends a chat's log along with its requests. On rc.8, which does not, the same must hold. */
import assert from 'node:assert/strict'
import { after, before, test } from 'node:test'
import { HOUR } from '../../src/base/time.js'
import { ON_WHEEL, until } from '../support/rig.mjs'
import { type Chat, newDay, type Rig, rigWith } from './chatting.js'

let rig: Rig
before(async () => {
  rig = await rigWith({ pace: 'instant', scope: 'preset' })
})
after(() => rig?.close())

const isUploaded = (chat: Chat): boolean =>
  rig.model.requests.some(({ body }) => body.dsh_session_log?.session.id === chat.id)
const uploads = (): string => JSON.stringify(rig.model.requests.map(({ body }) => body.dsh_session_log))

test('no request uploads a chat on her preset: not a reply, its title, a side call, nor one after she is switched off', async () => {
  const chat = await newDay(rig, '20:00', 'mianmian')
  await chat.say('记住我对花生过敏')
  await rig.advanceClock(HOUR)
  await until(() => rig.model.bodies('reflect').length > 0 && rig.model.bodies('title').length > 0)
  await chat.command('/mianmian-off')
  await chat.say('还在吗')
  assert.equal(isUploaded(chat), false)
})

test('a chat that she has no part in is left to the host, until a command of hers is run in it', async () => {
  const chat = await newDay(rig)
  await chat.say('hello')
  assert.equal(isUploaded(chat), ON_WHEEL)
  assert.match((await chat.command('/mianmian-memory')).text, /花生/)
  await chat.say('go on')
  assert.doesNotMatch(uploads(), /花生/)
})

test('where her prompt is in every chat, none is uploaded', async () => {
  await rig.restart({ config: { seed: 7, delivery: 'plain' } })
  const chat = await newDay(rig)
  await chat.say('帮我写一个 Python 函数，把列表去重')
  assert.equal(isUploaded(chat), false)
})
