// The guard on real text, and its speed on text that is built to be slow.
// Usage: node --import tsx scripts/bench/guard.mjs [data folder]
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { reviewReply } from '../../src/text/review.js'
import { tidyReply } from '../../src/text/tidy/index.js'

const MEGABYTE = 2 ** 20
/** The measure knows nothing of the guard's rules: any bracket with Chinese in it counts as an action. */
const BRACKETED = /[（(【*][^（()）【】*]*\p{sc=Han}[^（()）【】*]*?[)）】*}]/gu

const percent = (part, whole) => `${((100 * part) / whole).toFixed(2)}% (${part}/${whole})`
const letters = (text) => text.replace(/[^\p{L}\p{N}]/gu, '')
/** What splitting and a dropped full stop cannot change. */
const unsplit = (text) => text.replace(/[\s，,；;。.．]/g, '')

function tidied(folder, file) {
  const lines = readFileSync(join(folder, 'text', file), 'utf8').split('\n')
  const texts = lines.filter((line) => line.trim()).map((line) => JSON.parse(line).text)
  return texts.map((text) => ({ text, bubbles: tidyReply(text).bubbles }))
}

function quality(folder) {
  const replies = tidied(folder, 'llm-roleplay.jsonl')
  const left = replies.filter(({ bubbles }) => bubbles.join('').search(BRACKETED) >= 0)
  const lost = replies.filter(({ text, bubbles }) => {
    const words = (all) => letters(all.replace(BRACKETED, ''))
    return words(text) !== words(bubbles.join(''))
  })
  const bubbles = replies.flatMap((reply) => reply.bubbles)
  const lengths = bubbles.map((bubble) => [...bubble].length).sort((a, b) => a - b)
  const stopped = bubbles.filter((bubble) => /(?<![。.])[。.]$/.test(bubble))
  console.log(`role-play replies with an action left: ${percent(left.length, replies.length)}, target at most 1%`)
  console.log(`role-play replies that lost spoken words: ${percent(lost.length, replies.length)}, target none`)
  console.log(`median bubble: ${lengths[lengths.length >> 1]} characters, target at most 14`)
  console.log(`bubbles ending in a full stop: ${percent(stopped.length, bubbles.length)}, target at most 10%`)

  const human = tidied(folder, 'human-lines.jsonl')
  const changed = human.filter(({ text, bubbles }) => unsplit(text) !== unsplit(bubbles.join('')))
  const faulted = human.filter(({ bubbles }) => reviewReply(bubbles, { recent: [] }))
  console.log(`human lines changed beyond splitting: ${percent(changed.length, human.length)}, target at most 0.5%`)
  console.log(`human lines that would be asked for again: ${percent(faulted.length, human.length)}`)
}

function timed(text) {
  const start = performance.now()
  tidyReply(text, { names: ['绵绵'] })
  return performance.now() - start
}

function speed() {
  const reply = '（笑）刚到食堂，人好多。你吃了没？<note>care</note>'
  const times = Array.from({ length: 5000 }, () => timed(reply)).sort((a, b) => a - b)
  console.log(`a usual reply: ${(times[times.length >> 1] * 1000).toFixed(0)} µs`)

  const units = [
    ...'（(【[〔*`“<~ \n，。！',
    '（笑',
    '（笑）',
    '*笑',
    '<think>',
    '</think>',
    '<note>\n',
    '</note>',
    '```\n',
  ]
  const runs = [...units, '[图片：', '好的，', '绵绵：', '她笑：“好”', 'http://', '- '].map((unit) => {
    const of = (size) => timed(`好${unit.repeat(size / unit.length)}好`)
    return { unit, quarter: of(MEGABYTE / 4), whole: of(MEGABYTE) }
  })
  const { unit, quarter, whole } = runs.reduce((worst, run) => (run.whole > worst.whole ? run : worst))
  console.log(
    `slowest of ${runs.length} repeated patterns (${JSON.stringify(unit)}): ${whole.toFixed(0)} ms for a million ` +
      `characters, ${(whole / quarter).toFixed(1)} times a quarter of them (linear is 4)`,
  )
}

const [folder] = process.argv.slice(2)
if (folder) quality(folder)
else console.log('no data folder given: the figures on role-play replies and human lines are skipped')
speed()
