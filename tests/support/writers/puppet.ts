/**
 * `puppet <folder>`: a process that does as it is told, one line of JSON at a time, and answers each once it is done.
 * The first order must be `open`. Every order gives the time as `at`, and may script her `reading` and her `reply`.
 */
import { writeSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { open, openParts } from '../../../src/companion/assemble.js'
import { Companion } from '../../../src/companion/companion.js'
import type { CompanionParts } from '../../../src/companion/writer.js'
import { settingsShape } from '../../../src/engine/settings.js'
import { fromSketch } from '../../../src/persona/sketch.js'
import { saveExport } from '../../../src/transfer/export.js'

const [stateDir] = process.argv.slice(2)
const print = (line: object) => writeSync(1, `${JSON.stringify(line)}\n`)
const inMemory = settingsShape.parse({ seed: 1, pace: 'instant', hotReload: false, reflect: false })
const settings = { ...inMemory, stateDir }
const persona = fromSketch({ id: 'default', name: '阿青' })
let order: { op: string; at: number; reading?: object; reply?: string }
let parts: CompanionParts
let her: Companion

/** Reads and answers whatever is waiting, as a host does. */
async function answer() {
  for (const { chat } of her.unread()) await her.glance(chat)
  for (const { id } of her.owed()) {
    await her.compose(id)
    await her.sendAsIs(id, order.reply ?? '哈哈哈哈')
  }
}

async function tidyUp() {
  await her.refresh()
  await parts.store.scrubbed()
}

const ORDERS = {
  async open() {
    parts = await openParts({
      settings: () => settings,
      persona,
      now: () => order.at,
      model: async () => JSON.stringify({ now: 'wait', ...order.reading }),
      warn: (warning) => print({ warning }),
    })
    her = new Companion(parts)
    await answer()
    await tidyUp()
  },
  wait: tidyUp,
  say: ({ text }) => her.accept(text).then(answer),
  remember: ({ text }) => her.observe(text),
  revise: ({ id, text }) => her.revise(String(id), { text }),
  undo: ({ id }) => her.undo(String(id)),
  forget: ({ id }) => her.forget(String(id)),
  export: async () => ({ file: await saveExport(her, stateDir) }),
}

// The first turn compiles every pattern, which would take most of a short life.
await (await open({ settings: () => inMemory, persona, now: Date.now })).chat('记住我怕冷')
print({ ready: true })
for await (const line of createInterface(process.stdin)) {
  order = JSON.parse(line)
  const { file } = (await ORDERS[order.op](order)) ?? {}
  print({ change: her.state.changes.serial, entry: her.state.memory.serial, file })
}
await her?.close()
