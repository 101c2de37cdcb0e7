/** The settings page's endpoints over a real state folder. Only the clock and the model are ours. */
import assert from 'node:assert/strict'
import type { TestContext } from 'node:test'
import { Context } from '@deepseek-ai/cordis'
import type { Companion } from '../../src/companion/companion.js'
import { openHome } from '../../src/companion/home.js'
import type { Model } from '../../src/companion/side-calls.js'
import { answer } from '../../src/dsh/rpc/endpoint.js'
import { pageEndpoints } from '../../src/dsh/rpc/page.js'
import { Runtime } from '../../src/dsh/runtime.js'
import { scratch } from '../support/folder.js'
import { NOW } from '../support/importing.js'

export const role = 'default'

export async function page(t: TestContext, config = {}, model?: Model) {
  let runtime: Runtime
  t.after(() => runtime.close())
  const folder = scratch(t)
  const clock = { now: NOW }
  const homeOn = () =>
    openHome(
      { stateDir: folder.dir, seed: 7, hotReload: false, ...config },
      { now: () => clock.now, warn: folder.warn, model },
    )
  const home = await homeOn()
  runtime = new Runtime(new Context(), home)
  const send = async (name: string, payload: unknown) =>
    JSON.parse(JSON.stringify(await answer(pageEndpoints, runtime, `page.${name}`, payload)))
  return {
    ...folder,
    home,
    runtime,
    homeOn,
    clock,
    send,
    async ask(name: string, payload = {}) {
      const { ok, value, error } = await send(name, payload)
      assert.ok(ok, error?.message)
      return value
    },
    async refused(name: string, payload: unknown, why: RegExp) {
      const files = () => folder.names().flatMap((file) => (file.endsWith('.bak') ? [] : [file, folder.read(file)]))
      const before = files()
      const { ok, error } = await send(name, payload)
      assert.equal(ok, false, name)
      assert.match(error.message, why)
      assert.deepEqual(files(), before)
    },
  }
}

/** A whole turn with its reading, which `chat` would leave out. */
export async function readTurn(her: Companion, text: string): Promise<void> {
  const { id } = await her.receive(text, { oneShot: true })
  await her.compose(id)
  await her.sendAsIs(id, her.speak(id))
}
