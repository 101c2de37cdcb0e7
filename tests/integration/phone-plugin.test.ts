/** The phone as a part of the plugin, on a bare host. */
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { Context } from '@deepseek-ai/cordis'
import { openHome } from '../../src/companion/home.js'
import { Runtime } from '../../src/dsh/runtime.js'
import { registerPhone } from '../../src/dsh-phone/index.js'
import { startTelegram } from '../support/platforms.js'
import { scratch } from '../support/rig.mjs'

test("a one-shot run takes none of the phone's messages, though the host says what it is only after loading", async (t) => {
  const phone = await startTelegram()
  const config = { stateDir: scratch(), telegramUrl: phone.url, telegramToken: phone.token }
  const ctx = new Context()
  const runtime = new Runtime(ctx, await openHome(config, { warn: assert.fail }))
  t.after(() => runtime.close().then(phone.close))
  registerPhone(runtime)
  ctx.provide('headlessStartup', {})
  await sleep(1500)
  assert.deepEqual(phone.calls(), [])
})
