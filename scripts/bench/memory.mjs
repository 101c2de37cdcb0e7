// Recall, the precision of cues, and speed. Usage: node --import tsx scripts/bench/memory.mjs [data folder]
import { readFileSync } from 'node:fs'
import { loadavg } from 'node:os'
import { join } from 'node:path'
import { DAY, MINUTE } from '../../src/base/time.ts'
import { openCompanion } from '../../src/core.ts'
import { entriesToCue, recall } from '../../src/engine/memory/recall.ts'
import { createState } from '../../src/engine/state.ts'
import { fold } from '../../src/text/fold.ts'
import { sceneAt } from '../../tests/support/scene.ts'
import { withEntries } from './entries.mjs'

const START = Date.parse('2027-03-02T12:00+08:00')
const scene = sceneAt(START)
const nextWeek = sceneAt(START + 7 * DAY)
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length
const percent = (flags) => `${(100 * mean(flags.map(Number))).toFixed(1)}%`
const EMPTY = createState(START, scene, 1)
const filled = (texts) => withEntries(EMPTY, texts, scene).state.memory
const cues = (memory, line) => entriesToCue(memory, fold(line), nextWeek)

/** Model-written: a fact, and a later line that should bring it up. */
const RELATED = [
  ['不吃香菜', '中午的面里全是香菜'],
  ['养了一只猫叫团子', '团子今天又吐了'],
  ['在准备考研', '考研资料好贵'],
  ['对花生过敏', '同事给了我一包花生糖'],
  ['妈妈膝盖不好', '我妈说膝盖又疼了'],
  ['最喜欢的歌手是陈奕迅', '陈奕迅要开演唱会了'],
  ['老家在绵阳', '下个月想回趟绵阳'],
  ['每周打两次羽毛球', '羽毛球拍断线了'],
  ['室友叫大鹏，总半夜打游戏', '大鹏又把我吵醒了'],
  ['在学吉他', '吉他弦按得手疼'],
  ['怕打雷', '外面打雷了'],
  ['正在减肥', '减肥好难'],
  ['在银行做柜员', '今天银行人巨多'],
  ['想买一辆电动车', '电动车选好了'],
  ['胃不好，不能喝冰的', '胃又开始疼了'],
  ['最近在玩塞尔达', '塞尔达卡关了'],
  ['妹妹今年高考', '高考还有三个月'],
  ['驾照科目二挂了一次', '又去练科目二了'],
  ['经常失眠', '三点了还睡不着'],
  ['爱喝美式咖啡', '今天第三杯咖啡了'],
]

function recallAtFive(items, lines) {
  const scores = items.flatMap((item, k) => {
    const noise = Array.from({ length: 100 }, (_, index) => lines[(100 * k + index) % lines.length])
    const { state, ids: made } = withEntries(EMPTY, [...item.memories.map(({ text }) => text), ...noise], scene)
    const ids = new Map(item.memories.map(({ id }, index) => [id, made[index]]))
    return item.queries.map(({ text, gold }) => {
      const found = recall(state.memory, text, 5, scene)
      return mean(gold.map((id) => Number(found.some((e) => e.id === ids.get(id)))))
    })
  })
  console.log(
    `Recall@5 of observed facts on MemDaily, ${scores.length} questions: ${mean(scores).toFixed(3)} (target: at least 0.80)`,
  )
}

function precision(items, lines) {
  const facts = items.filter((_, index) => index % 7 === 0).map(({ memories }) => memories[0].text)
  const stores = {
    'MemDaily facts': [...new Set([...facts, ...items.map(({ memories }) => memories[1].text)])].slice(0, 200),
    'other human lines': lines.slice(0, 200),
  }
  for (const [name, texts] of Object.entries(stores)) {
    const memory = filled(texts)
    const cued = lines.slice(200).map((line) => cues(memory, line).length > 0)
    console.log(`Unrelated lines that cue one of 200 ${name}: ${percent(cued)} (target: at most 10%)`)
  }
  const memory = filled([...RELATED.map(([fact]) => fact), ...stores['MemDaily facts'].slice(RELATED.length)])
  const found = RELATED.map(([fact, line]) => cues(memory, line).some((entry) => entry.text.includes(fact)))
  console.log(`Related lines that cue their fact, of ${RELATED.length} model-written pairs: ${percent(found)}`)
}

async function turnTimes(count) {
  let now = START
  const her = await openCompanion({ seed: 7, pace: 'instant', now: () => now })
  for (let index = 0; index < count; index++)
    await her.observe(`第${index}件事：${RELATED[index % 20][0]}，${RELATED[(index * 7 + (index >> 5)) % 20][1]}`)
  const times = []
  for (let turn = 0; turn < 1200; turn++) {
    now += 20 * MINUTE
    const line = turn % 10 === 0 ? `记住我的第${turn}个愿望` : RELATED[turn % 20][1]
    const started = performance.now()
    const { id } = await her.receive(line)
    await her.compose(id)
    if (turn >= 200) times.push(performance.now() - started)
    await her.replied(id, `知道啦${turn}`)
  }
  await her.close()
  return times
}

const p95 = (times) => times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)]

/** The same seeded turns, three times over: each turn's best time leaves out what other processes took from it. */
async function turnTime(count) {
  const runs = [await turnTimes(count), await turnTimes(count), await turnTimes(count)]
  return { raw: p95(runs.flat()), best: p95(runs[0].map((_, turn) => Math.min(...runs.map((run) => run[turn])))) }
}

async function speed() {
  const started = performance.now()
  filled(Array.from({ length: 10_000 }, (_, index) => `第${index}件事：${RELATED[index % 20][1]}`))
  console.log(`10,000 entries added in ${((performance.now() - started) / 1000).toFixed(1)} s`)
  const [few, many] = [await turnTime(500), await turnTime(5000)]
  console.log('receive + compose at p95 (targets: at most 2 ms with 5,000 memories, and 10 times the figure with 500)')
  for (const [key, label] of Object.entries({ raw: 'all runs', best: "each turn's best of three runs" }))
    console.log(`  ${label}: ${many[key].toFixed(2)} ms with 5,000, ${few[key].toFixed(2)} ms with 500`)
  console.log(`  Load average ${loadavg()[0].toFixed(1)}: a busy machine inflates these times.`)
}

const [folder] = process.argv.slice(2)
if (folder) {
  const read = (name) => readFileSync(join(folder, 'text', name), 'utf8').trim()
  const items = JSON.parse(read('memory-memdaily.json'))
  const lines = read('human-lines.jsonl')
    .split('\n')
    .map((line) => JSON.parse(line).text)
  recallAtFive(items, lines)
  precision(items, lines)
} else console.log('Skipped recall and the precision of cues: no data folder was given.')
await speed()
