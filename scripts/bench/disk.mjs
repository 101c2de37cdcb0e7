// A whole turn on disk beside a bare save of the same state. Usage: node --import tsx scripts/bench/disk.mjs
import fs from 'node:fs/promises'
import { loadavg, tmpdir } from 'node:os'
import { join } from 'node:path'
import { MINUTE } from '../../src/base/time.ts'
import { open } from '../../src/companion/assemble.ts'
import { settingsShape } from '../../src/engine/settings.ts'
import { at, SMALL_TALK } from '../../tests/support/life.ts'
import { withEntries } from './entries.mjs'

const ENTRIES = 5000
const WARM_UP = 100
const TURNS = 300

const talk = (index) => SMALL_TALK[index % SMALL_TALK.length]
const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor(times.length * share)]

async function timed(work) {
  const started = performance.now()
  await work()
  return performance.now() - started
}

async function bareSave(file, state) {
  const handle = await fs.open(`${file}.tmp`, 'w')
  await handle.writeFile(JSON.stringify(state))
  await handle.sync()
  await handle.close()
  await fs.rename(`${file}.tmp`, file)
}

const TEXTS = Array.from({ length: ENTRIES }, (_, index) => `第${index}件事：${talk(index)}，${talk(index >> 3)}`)

const stateDir = await fs.mkdtemp(join(tmpdir(), 'mianmian-bench-'))
try {
  let now = at('12:00')
  const settings = settingsShape.parse({ seed: 7, pace: 'instant', stateDir })
  const start = () => open({ settings: () => settings, now: () => now, warn: console.error })
  const her = await start()
  await her.change((state, scene) => withEntries(state, TEXTS, scene))

  // Three saves. Every tenth turn also keeps a new memory.
  const wholeTurn = async (turn) => {
    const { id } = await her.receive(turn % 10 === 0 ? `记住我的第${turn}个愿望` : talk(turn))
    await her.compose(id)
    await her.sendAsIs(id, `知道啦${turn}`)
  }
  // The two take turns, so that whatever else the machine is doing falls on both.
  const times = { turn: [], bare: [] }
  for (let turn = 0; turn < WARM_UP + TURNS; turn++) {
    now += 20 * MINUTE
    times.turn.push(await timed(() => wholeTurn(turn)))
    times.bare.push(await timed(() => bareSave(join(stateDir, 'bare.json'), her.state)))
  }
  await her.close()

  const { size } = await fs.stat(join(stateDir, 'state.json'))
  const memories = her.state.memory.entries.length
  console.log(`${TURNS} turns on disk with ${memories} memories (${Math.round(size / 1024)} KB), in ${tmpdir()}`)
  for (const [label, share] of Object.entries({ median: 0.5, p95: 0.95 })) {
    const [turn, bare] = [times.turn, times.bare].map((all) => quantile(all.slice(WARM_UP), share))
    const ratio = `${(turn / bare).toFixed(1)} times (target: at most 4)`
    console.log(`  ${label}: a turn ${turn.toFixed(1)} ms, a bare save ${bare.toFixed(1)} ms, ${ratio}`)
  }
  console.log(`  Opening that state: ${(await timed(async () => (await start()).close())).toFixed(0)} ms`)
  console.log(`  Load average ${loadavg()[0].toFixed(1)}: a busy machine inflates these times.`)
} finally {
  await fs.rm(stateDir, { recursive: true, force: true })
}
