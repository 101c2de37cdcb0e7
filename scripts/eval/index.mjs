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
import { readChats } from './memory/chats.mjs'
import { playChats } from './memory/play.mjs'
import { measureMemory, memoryReport } from './memory/report.mjs'
import { writeChat } from './memory/write.mjs'
import { playScenes } from './play.mjs'
import { fortnightReport, scenesReport, unfinishedReport } from './report.mjs'

const USAGE = `Usage: npm run eval -- --url <base URL> --model <name> [options]
Plays eight scripted conversations: about 75 requests, and 8 more with a judge.
  --long               instead, a model plays a user with a hidden script for fourteen days: about 260 requests
  --user <name>        the model that plays the user; by default the same one
  --memory <file>      instead, she is given the chats of a file in LoCoMo's form and asked its questions:
                       one request a session, and three a question
  --hints <file>       adds the cues and triggers of a file in the form of LoCoMo-Plus
  --write              first has the model write a year's chat in Chinese, with questions, into the new --memory file
  --parallel <n>       how many questions are asked at once; by default 8
  --judge <name>       the model that gives its opinion; in a long run by default the user's, with --memory her own
  --timeout <s>        how long an answer may take; by default 180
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

async function memory({ ask, calls }, { model, judge = model, seed, memory: file, hints, write, parallel = 8 }) {
  if (write) await writeChat(typedPath(file), (messages) => ask({ model, purpose: 'write', messages, maxTokens: 8000 }))
  const given = readChats(typedPath(file), typedPath(hints))
  const chats = await playChats(given, { ask, model, judge, seed, parallel: Number(parallel) })
  return {
    result: { model, figures: measureMemory(chats, calls), chats },
    judged: async () => ({ model: judge }),
    report: memoryReport,
  }
}

await main(async () => {
  const texts = ['url', 'model', 'user', 'judge', 'persona', 'seed', 'thinking', 'resume', 'out']
  const options = {
    ...Object.fromEntries(
      [...texts, 'memory', 'hints', 'parallel', 'timeout'].map((name) => [name, { type: 'string' }]),
    ),
    long: { type: 'boolean' },
    write: { type: 'boolean' },
    help: { type: 'boolean' },
  }
  const { url, thinking, resume, timeout, out, long, help, ...cast } = parseArgs({ options }).values
  if (help) return console.log(USAGE)
  if (!url || !cast.model || ![undefined, 'on', 'off'].includes(thinking) || (cast.user && !long))
    throw new ScriptError(USAGE)
  if (cast.memory ? long || cast.persona : cast.hints || cast.write || cast.parallel) throw new ScriptError(USAGE)
  if (![timeout, cast.parallel].every((count = '1') => /^[1-9]\d{0,5}$/.test(count)))
    throw new ScriptError('--timeout and --parallel take a whole number from 1 to 999999.')
  if (out && [cast.memory, cast.hints].map(typedPath).includes(typedPath(out)))
    throw new ScriptError('--out would overwrite a file that is to be read.')
  if (out && typedPath(out) === typedPath(resume)) throw new ScriptError('--out and --resume need a file each.')

  const endpoint = openEndpoint({ url, thinking, timeout, resume: typedPath(resume) })
  const play = cast.memory ? memory : long ? fortnight : scenes
  const { result, judged, report } = await play(endpoint, { seed: 7, ...cast }).catch((error) =>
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
