// A turn with a long journal, and opening it. Usage: node --import tsx scripts/bench/journal.mjs [data folder]
import fs from 'node:fs/promises'
import { loadavg, tmpdir } from 'node:os'
import { join } from 'node:path'
import { MINUTE } from '../../src/base/time.ts'
import { open } from '../../src/companion/assemble.ts'
import { settingsShape } from '../../src/engine/settings.ts'
import { at, SMALL_TALK } from '../../tests/support/life.ts'
import { readLines } from './replay.mjs'

const [WARM_UP, TURNS] = [60, 240]
const [folder] = process.argv.slice(2)
const texts = folder ? readLines(join(folder, 'text', 'human-lines.jsonl')).map(({ text }) => text) : SMALL_TALK
const talk = (index) => texts[index % texts.length]
const p95 = (times) => times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)]

/** The processor's time as well, which other work on the machine and the disk's delay do not add to. */
async function timed(work) {
  const [started, cpu] = [performance.now(), process.cpuUsage()]
  const result = await work()
  const { user, system } = process.cpuUsage(cpu)
  return { result, wall: performance.now() - started, cpu: (user + system) / 1000 }
}

async function measure(count, stateDir) {
  let now = at('12:00')
  const settings = settingsShape.parse({ seed: 7, pace: 'instant', stateDir })
  const start = () => open({ settings: () => settings, now: () => now, warn: console.error })
  const tail = Array.from({ length: count }, (_, index) => {
    const then = now - (count - index) * 10 * MINUTE
    const text = index % 2 ? `${talk(index * 7)}\n${talk(index >> 3)}` : talk(index >> 1)
    return { id: then, at: then, who: index % 2 ? 'her' : 'user', text, chat: 'old' }
  })
  let her = await start()
  await her.change(({ memory, ...state }) => ({
    state: { ...state, memory: { ...memory, journal: { ...memory.journal, tail, last: tail.at(-1).id } } },
  }))
  let opening
  if (stateDir) {
    await her.close()
    opening = await timed(start)
    her = opening.result
  }
  const sizeOf = async (name) => (stateDir ? (await fs.stat(join(stateDir, name))).size : 0)
  const times = []
  let bytes = -(await sizeOf('state.journal.jsonl'))
  for (let turn = 0; turn < WARM_UP + TURNS; turn++) {
    now += 20 * MINUTE
    // Every third message reaches back, which is the dearest kind.
    const text = turn % 3 === 0 ? `${talk(turn * 13)} 我上次是怎么说的来着` : talk(turn * 13)
    const whole = async () => {
      const { id } = await her.receive(text, { oneShot: true })
      await her.compose(id)
      await her.sendAsIs(id, talk(turn * 17))
    }
    times.push(await timed(whole))
    bytes += 3 * (await sizeOf('state.json'))
  }
  bytes += await sizeOf('state.journal.jsonl')
  await her.close()
  return { times: times.slice(WARM_UP), bytes: bytes / times.length, opening }
}

/** The same seeded turns, three times over: each turn's best time leaves out what other processes took from it. */
async function report(count, onDisk) {
  const runs = []
  for (let run = 0; run < 3; run++) {
    const stateDir = onDisk ? await fs.mkdtemp(join(tmpdir(), 'mianmian-bench-')) : undefined
    runs.push(
      await measure(count, stateDir).finally(() => stateDir && fs.rm(stateDir, { recursive: true, force: true })),
    )
  }
  const best = (pick) => Math.min(...runs.map(pick))
  const turn = (key) => p95(runs[0].times.map((_, index) => best(({ times }) => times[index][key]))).toFixed(1)
  const opening = (key) => best((run) => run.opening[key]).toFixed(0)
  console.log(`  ${count} lines ${onDisk ? 'on disk' : 'in memory'}: ${turn('wall')} ms (processor ${turn('cpu')})`)
  if (onDisk)
    console.log(
      `    ${Math.round(runs[0].bytes / 1024)} KB written a turn; opening ${opening('wall')} ms (processor ${opening('cpu')})`,
    )
}

console.log('A whole turn at p95 (targets with 50,000 lines: 10 ms, opening under 1 s, no more bytes than with few)')
for (const onDisk of [false, true]) for (const count of [500, 50_000]) await report(count, onDisk)
console.log(`  Load average ${loadavg()[0].toFixed(1)}: a busy machine inflates these times.`)
