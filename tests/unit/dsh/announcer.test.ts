import assert from 'node:assert/strict'
import { test } from 'node:test'
import type { Agent, HostContext } from '../../../src/dsh/host.js'
import { Announcer } from '../../../src/dsh/turn/announcer.js'

test('a channel is told which notices cannot wait: a reminder and the help line', async () => {
  const commands = { register: () => () => {}, execute: async () => {} }
  const announcer = new Announcer({
    ctx: { get: () => commands } as unknown as HostContext,
    headless: false,
    closing: new AbortController().signal,
    track() {},
  })
  const told: Record<string, boolean | undefined> = {}
  announcer.channels.set('phone', { notice: (text, urgent) => Object.assign(told, { [text]: urgent }) })
  const agent = { session: { id: 'phone' }, status: 'idle' } as Agent
  await announcer.announce(agent, 'reminder', { when: 'now' })
  await announcer.announce(agent, 'help', { when: 'soon' })
  await announcer.announce(agent, 'other')
  assert.deepEqual(told, { reminder: true, help: true, other: false })
})
