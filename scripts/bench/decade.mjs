// Ten years of talk, opened through the built library in fresh processes.
// Usage: node --import tsx scripts/bench/decade.mjs [data folder]
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { loadavg, tmpdir } from 'node:os'
import { join } from 'node:path'
import { DAY } from '../../src/base/time.ts'
import { conversationView, foundView } from '../../src/dsh/rpc/past.ts'
import { monthOfTalk } from '../../src/engine/index.ts'
import { compile } from '../compile.mjs'
import { ROOT } from '../project.mjs'
import { chatOf, NOW } from './long-chat.mjs'

const LINES = 450_000
const store = chatOf(LINES, process.argv[2])

async function fill(stateDir, count) {
  const her = await store(stateDir, count)
  const { lines } = her.scene().archive
  const views = {
    "a month's marks": () => monthOfTalk(her.state.memory, '2020-03', her.scene()),
    'a day': () => foundView({ query: '2020-03-04', page: 1 }, { her }),
    'a page of hits': () => foundView({ query: '的', page: 2 }, { her }),
    'a conversation': () => conversationView({ id: lines[5000].id, before: 20, after: 20 }, { her }),
  }
  for (const [name, view] of Object.entries(views)) {
    const started = performance.now()
    view()
    console.log(`The page, ${name}: ${Math.round(performance.now() - started)} ms`)
  }
  await her.close()
}

const folder = fs.mkdtempSync(join(tmpdir(), 'mianmian-bench-'))
try {
  await compile(join(folder, 'lib'))
  for (const name of ['package.json', 'persona']) fs.cpSync(join(ROOT, name), join(folder, name), { recursive: true })
  for (const [entries, ...plays] of [
    [10_000, 'waits', 'asks'],
    [30_000, 'waits'],
  ]) {
    const stateDir = join(folder, String(entries))
    await fill(stateDir, entries)
    const size = (name) => `${(fs.statSync(join(stateDir, name)).size / 2 ** 20).toFixed(1)} MB`
    console.log(`${LINES} lines (${size('state.journal.jsonl')}) and ${entries} entries (${size('state.json')})`)
    for (const [index, play] of plays.entries()) {
      const probe = [join(ROOT, 'scripts', 'bench', 'decade-probe.mjs'), join(folder, 'lib', 'core.js')]
      execFileSync(process.execPath, [...probe, stateDir, NOW + index * DAY, play], { stdio: 'inherit' })
    }
  }
} finally {
  fs.rmSync(folder, { recursive: true, force: true })
}
console.log('Targets, with 10,000 entries: opening in 1,500 ms, and a peak of 300 MB.')
console.log(`Load average ${loadavg()[0].toFixed(1)}: a busy machine inflates these times.`)
