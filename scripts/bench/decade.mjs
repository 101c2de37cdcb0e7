// Ten years of talk, opened through the built library in fresh processes.
// Usage: node --import tsx scripts/bench/decade.mjs [data folder]
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { loadavg, tmpdir } from 'node:os'
import { join } from 'node:path'
import { DAY, MINUTE } from '../../src/base/time.ts'
import { open } from '../../src/companion/assemble.ts'
import { conversationView, foundView } from '../../src/dsh/rpc/past.ts'
import { monthOfTalk } from '../../src/engine/index.ts'
import { settingsShape } from '../../src/engine/settings.ts'
import { at, SMALL_TALK } from '../../tests/support/life.ts'
import { compile } from '../compile.mjs'
import { ROOT } from '../project.mjs'
import { readLines } from './replay.mjs'

const [LINES, A_DAY, NOW] = [450_000, 123, at('12:00')]
const [data] = process.argv.slice(2)
const textsIn = (name) => (data ? readLines(join(data, 'text', name)).map(({ text }) => text) : SMALL_TALK)
const [human, replies] = [[...textsIn('human-lines.jsonl'), ...textsIn('emotion.jsonl')], textsIn('llm-roleplay.jsonl')]

let seed = 7
function below(limit) {
  seed = (seed * 48_271) % 2_147_483_647
  return seed % limit
}
const any = (texts) => texts[below(texts.length)]
/** The start of one text and the end of another, so that new pairs of characters keep coming, as they do in real talk. */
function spliced(texts) {
  const [first, second] = [[...any(texts)], [...any(texts)]]
  return [...first.slice(0, 1 + below(first.length)), ...second.slice(below(second.length))].join('')
}

const lines = Array.from({ length: LINES }, (_, index) => {
  const day = Math.floor(index / A_DAY)
  const then = NOW - (Math.ceil(LINES / A_DAY) - day) * DAY + (index % A_DAY) * 3 * MINUTE
  const text = spliced(index % 2 ? replies : human)
  const chat = `session-00000000-0000-4000-8000-${String(day >> 3).padStart(12, '0')}`
  return { id: then, at: then, who: index % 2 ? 'her' : 'user', text, chat }
})

async function fill(stateDir, count) {
  const entries = Array.from({ length: count }, (_, index) => {
    const { id, at } = lines[2 * Math.floor((index * LINES) / count / 2)]
    return { id: index + 1, text: spliced(human), at, section: any(['you', 'people', 'event', 'us']), lines: [id] }
  })
  const settings = settingsShape.parse({ seed: 7, stateDir })
  const her = await open({ settings: () => settings, now: () => NOW })
  await her.amend((state) => {
    const { journal, reflection } = state.memory
    const last = lines.at(-1).id
    const talk = { journal: { ...journal, tail: lines, last }, reflection: { ...reflection, upTo: last } }
    return { ...state, memory: { ...state.memory, entries, serial: count, ...talk } }
  })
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
