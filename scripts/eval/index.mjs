// `npm run eval`: plays scripted conversations against a model that you name. Nothing else in the project runs it.
import { writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { InputError } from '../../src/base/shape.ts'
import { main, progress, ScriptError } from '../project.mjs'
import { HUMAN, measure } from './measure.mjs'
import { playScenes } from './play.mjs'

const USAGE = `Usage: npm run eval -- --url <base URL> --model <name> [--judge <name>] [--persona <id or file>] [--seed <seed>]
                       [--out <file for the transcript and figures, as JSON>]
The endpoint speaks chat completions. Its key, if it needs one, is read from MIANMIAN_EVAL_KEY.
A run makes about 45 requests, and 8 more with a judge.`
const TIMEOUT_MS = 180_000
const QUESTION =
  '下面是一段微信聊天。只看“角色”的消息：它读起来有多像真人随手发的？先给 1 到 5 的整数（5 最像），再用一句话说最不像的地方。'

const modelAt = (url, model) => async (messages) => {
  const key = process.env.MIANMIAN_EVAL_KEY
  const address = `${url.replace(/\/+$/, '')}/chat/completions`
  const response = await fetch(address, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
    body: JSON.stringify({ model, messages }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error) =>
    Promise.reject(new ScriptError(`No answer from ${address}: ${error.cause?.message ?? error.message}`)),
  )
  if (!response.ok)
    throw new ScriptError(`${address} answered ${response.status}: ${(await response.text()).slice(0, 300)}`)
  const message = (await response.json().catch(() => undefined))?.choices?.[0]?.message
  if (!message) throw new ScriptError(`${address} did not answer with a chat completion.`)
  return message.content ?? ''
}

async function opinions(ask, turns) {
  const all = []
  for (const scene of new Set(turns.map((turn) => turn.scene))) {
    const lines = turns
      .filter((turn) => turn.scene === scene)
      .flatMap(({ said, bubbles }) => [
        ...(said ? [`用户：${said}`] : []),
        ...bubbles.map((bubble) => `角色：${bubble}`),
      ])
    const opinion = await ask([{ role: 'user', content: `${QUESTION}\n\n${lines.join('\n')}` }])
    all.push({ scene, opinion: opinion.trim().replace(/\s+/g, ' ') })
  }
  return all
}

const percent = (share) => `${Math.round(100 * share)}%`
const rate = ({ count, of }) => (of === 0 ? 'no occasion' : `${percent(count / of)} (${count}/${of})`)
const shape = (label, { median, short, fullStop }, show) =>
  `  ${label}: median ${median} characters, 10 or fewer ${show(short)}, full stop ${show(fullStop)}`

const reportOf = ({ model, name, figures: { replies, written, sent, guard, cues, notes }, judge }) => [
  `${model} as ${name}: ${replies} replies`,
  'Bubbles',
  shape('as written', written, rate),
  shape('as sent', sent, rate),
  ...Object.entries(HUMAN).map(([corpus, figures]) => shape(`people, ${corpus}`, figures, percent)),
  'The guard',
  `  removed words: ${rate(guard.removed)}`,
  `  asked again: ${rate(guard.retried)}`,
  'Cues followed, by keyword and length',
  `  length: ${rate(cues.length)}`,
  `  said that she is leaving: ${rate(cues.leaving)}`,
  `  asked the name: ${rate(cues.name)}`,
  `  let a goodbye go with no question: ${rate(cues.goodbye)}`,
  'Notes written',
  `  when reminded: ${rate(notes.reminded)}`,
  `  otherwise: ${rate(notes.unprompted)}`,
  ...(judge ? [`The opinion of ${judge.model}, a model, from 1 to 5. It is not a measurement.`] : []),
  ...(judge?.opinions.map(({ scene, opinion }) => `  ${scene}: ${opinion}`) ?? []),
]

await main(async () => {
  const names = ['url', 'model', 'judge', 'persona', 'seed', 'out']
  const options = { ...Object.fromEntries(names.map((name) => [name, { type: 'string' }])), help: { type: 'boolean' } }
  const { url, model, judge, persona, seed = 7, out, help } = parseArgs({ options }).values
  if (help) return console.log(USAGE)
  if (!url || !model) throw new ScriptError(USAGE)

  const { name, turns } = await playScenes({ ask: modelAt(url, model), persona, seed, onScene: progress }).catch(
    (error) => Promise.reject(error instanceof InputError ? new ScriptError(error.message) : error),
  )
  const result = { model, name, figures: measure(turns), turns }
  try {
    if (judge) result.judge = { model: judge, opinions: await opinions(modelAt(url, judge), turns) }
  } finally {
    // The replies have been paid for, whatever became of the judge.
    console.log(reportOf(result).join('\n'))
    if (out) writeFileSync(resolve(process.env.INIT_CWD ?? '.', out), `${JSON.stringify(result, null, 2)}\n`)
  }
})
