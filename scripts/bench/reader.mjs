/** How often the reader raises false alarms on ordinary lines, how well it hears a low mood, and how fast it is. */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readMessage } from '../../src/text/read/index.ts'

const [folder] = process.argv.slice(2)
const rows = (name) =>
  readFileSync(join(folder, 'text', name), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

function report(label, items, signals, target) {
  const count = items.filter(({ text }) => readMessage(text).signals.some((signal) => signals.includes(signal))).length
  const share = ((100 * count) / items.length).toFixed(1)
  console.log(
    `${label} as ${signals.join(' or ')}: ${share}% (${count}/${items.length})${target ? `, target ${target}` : ''}`,
  )
}

/** Processor time in milliseconds, which a busy machine disturbs less than it does the clock. */
function timed(run) {
  const before = process.cpuUsage()
  run()
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1000
}

if (folder) {
  const lines = rows('human-lines.jsonl')
  report('human lines', lines, ['distress'], 'at most 0.5%')
  report('human lines', lines, ['insult'], 'at most 2%')
  for (const signal of ['doubtful', 'task', 'harmful', 'minor']) report('human lines', lines, [signal])
  // The lexicon was adjusted on the even rows, so the odd ones are the fair figure.
  const posts = rows('emotion.jsonl')
  for (const [half, parity] of Object.entries({ 'tuning half': 0, 'held-out half': 1 })) {
    const labelled = (label) => posts.filter((post, index) => index % 2 === parity && post.label === label)
    report(`sad posts, ${half},`, labelled('sad'), ['low'], 'at least 40%')
    report(`happy posts, ${half},`, labelled('happy'), ['low', 'insult'], 'at most 5%')
  }
} else console.log('No data folder given: false alarms and mood are skipped.')

const USUAL = ['在干嘛', '今天改bug改到十点好累', '中午吃了碗牛肉面，你呢', '帮我想想晚上吃啥', '晚安，明天见']
const ROUNDS = 20_000
// The number keeps each message out of the cache of recent ones.
const readUsual = () => {
  for (let round = 0; round < ROUNDS; round++) readMessage(`${USUAL[round % USUAL.length]}${round % 101}`)
}
readUsual()
console.log(`a usual message: ${((1000 * timed(readUsual)) / ROUNDS).toFixed(0)} µs`)
for (const [kind, unit] of Object.entries({
  Chinese: '今天天气不错，我们出去玩吧。',
  English: 'The weather is nice. ',
  'one grave word, the slowest kind found': 'rope ',
})) {
  const message = unit.repeat(2 ** 20 / Buffer.byteLength(unit))
  console.log(`1 MB of ${kind}: ${timed(() => readMessage(message)).toFixed(0)} ms`)
}
