// `npm run eval`: plays conversations against a model that you name. Nothing else in the project runs it.
import { writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { InputError } from '../../src/base/shape.ts'
import { main, progress, ScriptError } from '../project.mjs'
import { openEndpoint, unfinished } from './endpoint.mjs'
import { contradictionsIn, measureFortnight } from './long/measure.mjs'
import { playFortnight } from './long/play.mjs'
import { measure } from './measure.mjs'
import { playScenes } from './play.mjs'
import { fortnightReport, scenesReport, unfinishedReport } from './report.mjs'

const USAGE = `Usage: npm run eval -- --url <base URL> --model <name> [options]
Plays eight scripted conversations: about 75 requests, and 8 more with a judge.
  --long               instead, a model plays a user with a hidden script for fourteen days: about 260 requests
  --user <name>        the model that plays the user; by default the same one
  --judge <name>       the model that gives its opinion; in a long run, by default the user's
  --thinking off|on    sends DeepSeek's switch for thinking. On her preset in DSH it is off
  --resume <file>      keeps each answer in this file; run the same command again to carry on from where it stopped
  --out <file>         the transcript and figures, as JSON
  --persona <id or file>, --seed <seed>
The endpoint speaks chat completions. Its key, if it needs one, is read from MIANMIAN_EVAL_KEY.`
const QUESTION =
  '下面是一段微信聊天。只看“角色”的消息：它读起来有多像真人随手发的？先给 1 到 5 的整数（5 最像），再用一句话说最不像的地方。'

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

const typedPath = (path) => path && resolve(process.env.INIT_CWD ?? '.', path)

/** Each run gives its result so far, its report, and the judge's part, which may fail by itself. */
async function scenes({ ask }, { model, judge, persona, seed }) {
  const { name, turns, readings } = await playScenes({ ask, model, persona, seed, onScene: progress })
  const askJudge = (messages) => ask({ model: judge, purpose: 'judge', messages })
  return {
    result: { model, name, figures: measure(turns, readings), turns, readings },
    judged: async () => judge && { model: judge, opinions: await opinions(askJudge, turns) },
    report: scenesReport,
  }
}

async function fortnight({ ask, calls }, { model, user = model, judge = user, persona, seed }) {
  const { name, turns } = await playFortnight({ ask, model, user, persona, seed, onDay: progress })
  const askJudge = (messages) => ask({ model: judge, purpose: 'judge', messages })
  return {
    result: { model, user, name, figures: measureFortnight(turns, calls), turns },
    judged: async () => ({ model: judge, contradictions: await contradictionsIn(turns, askJudge) }),
    report: fortnightReport,
  }
}

await main(async () => {
  const texts = ['url', 'model', 'user', 'judge', 'persona', 'seed', 'thinking', 'resume', 'out']
  const options = {
    ...Object.fromEntries(texts.map((name) => [name, { type: 'string' }])),
    long: { type: 'boolean' },
    help: { type: 'boolean' },
  }
  const { url, thinking, resume, out, long, help, ...cast } = parseArgs({ options }).values
  if (help) return console.log(USAGE)
  if (!url || !cast.model || ![undefined, 'on', 'off'].includes(thinking) || (cast.user && !long))
    throw new ScriptError(USAGE)
  if (out && typedPath(out) === typedPath(resume)) throw new ScriptError('--out and --resume need a file each.')

  const endpoint = openEndpoint({ url, thinking, resume: typedPath(resume) })
  const { result, judged, report } = await (long ? fortnight : scenes)(endpoint, { seed: 7, ...cast }).catch((error) =>
    Promise.reject(error instanceof InputError ? new ScriptError(error.phrase.en) : error),
  )
  try {
    result.judge = await judged()
  } finally {
    // The replies have been paid for, whatever became of the judge.
    result.unfinished = unfinished(endpoint.calls)
    console.log([...report(result), ...unfinishedReport(result)].join('\n'))
    if (out) writeFileSync(typedPath(out), `${JSON.stringify(result, null, 2)}\n`)
  }
})
