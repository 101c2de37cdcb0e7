// What the plugin adds to the real host's memory and boot. Usage: node --import tsx scripts/bench/footprint.mjs
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { open } from '../../src/companion/assemble.ts'
import { readSettings } from '../../src/engine/settings.ts'
import { scratch, startRig, until } from '../../tests/support/rig.mjs'
import { play, script } from './conversation.mjs'
import { withEntries } from './entries.mjs'

const BOOTS = 5
const TURNS = script(BOOTS, 7)
const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]

async function fill(stateDir, count) {
  const { settings } = readSettings({ stateDir })
  const her = await open({ settings: () => settings, now: () => TURNS[0].at })
  const said = (index) => TURNS[index % TURNS.length].text
  const texts = Array.from(
    { length: count },
    (_, index) => `第${index}件事：${said(index)}，${said(index * 7 + (index >> 5))}`,
  )
  await her.change((state, scene) => withEntries(state, texts, scene))
  await her.close()
}

/** Each boot is timed, has a day's chat, and is then weighed. With no `memories`, the host has no plugin. */
async function measure(memories) {
  const plugin = memories !== undefined
  const file = join(scratch(), 'footprint.json')
  const probe = new URL('./footprint-probe.mjs', import.meta.url)
  const env = { FOOTPRINT_FILE: file, NODE_OPTIONS: `--expose-gc --import=${probe}` }
  const rig = await startRig({ now: TURNS[0].at, env, ...(plugin ? {} : { plugin }) })
  const runs = []
  try {
    for (let boot = 0; boot < BOOTS; boot++) {
      await rig.stop()
      if (memories && boot === 0) await fill(rig.stateDir, memories)
      const began = performance.now()
      await rig.start()
      const bootMs = performance.now() - began
      const chat = await rig.open()
      for (const turn of TURNS.slice(20 * boot, 20 * boot + 20)) await play(rig, chat, turn, { plugin })
      rmSync(file, { force: true })
      await rig.advanceClock(0)
      const read = () => Promise.resolve().then(() => JSON.parse(readFileSync(file, 'utf8')))
      const { heapUsed, external, rss } = await until(() => read().catch(() => undefined))
      runs.push({ bootMs, held: (heapUsed + external) / 2 ** 20, rss: rss / 2 ** 20 })
    }
  } finally {
    await rig.close()
  }
  return Object.fromEntries(Object.keys(runs[0]).map((key) => [key, median(runs.map((run) => run[key]))]))
}

const bare = await measure()
console.log(
  `No plugin: ${bare.held.toFixed(1)} MB held, ${bare.rss.toFixed(0)} MB resident, boot ${bare.bootMs.toFixed(0)} ms`,
)
for (const memories of [0, 5000]) {
  const hers = await measure(memories)
  const more = (key, digits) => (hers[key] - bare[key]).toFixed(digits)
  console.log(
    `With ${memories} memories it adds ${more('held', 1)} MB held (target 20), ${more('rss', 0)} MB resident, ${more('bootMs', 0)} ms of boot`,
  )
}
