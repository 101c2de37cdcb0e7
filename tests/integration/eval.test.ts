import assert from 'node:assert/strict'
import { once } from 'node:events'
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { type TestContext, test } from 'node:test'
import { openEndpoint, unfinished } from '../../scripts/eval/endpoint.mjs'
import { contradictionsIn, measureFortnight } from '../../scripts/eval/long/measure.mjs'
import { run } from '../../scripts/project.mjs'
import { type Body, freshLines, lastOf } from '../e2e/chatting.js'
import { startMockModel } from '../support/mock-model.mjs'
import { scratch } from '../support/rig.mjs'

const evaluate = (...args: string[]) => run(process.execPath, ['--import', 'tsx', 'scripts/eval/index.mjs', ...args])

const isReading = (body: Body) => String(body.messages[0]?.content).includes('{"now":"wait"}')

async function against(t: TestContext, fallback: unknown, ...args: string[]) {
  const model = await startMockModel({ fallback })
  t.after(() => model.close())
  const out = join(scratch(), 'result.json')
  const ran = await evaluate('--url', `${model.url}/`, '--model', 'mock', '--out', out, ...args)
  return { ...ran, model, result: () => JSON.parse(readFileSync(out, 'utf8')) }
}

test('with no endpoint named it asks for one and plays nothing', async () => {
  const { ok, stdout, stderr } = await evaluate()
  assert.deepEqual([ok, stdout], [false, ''])
  assert.match(stderr, /Usage: npm run eval -- --url/)
})

test('a model that follows its cues is told from one that narrates and serves', async (t) => {
  const line = freshLines()
  const obedient = (body: Body) => {
    if (isReading(body)) return '{"now":"wait"}'
    const bubbles = Math.ceil(Number(/(\d+)字左右/.exec(lastOf(body))?.[1] ?? 6) / 6)
    return Array.from({ length: bubbles }, line).join('\n') + (bubbles > 2 ? '<note>took</note>' : '')
  }
  const good = await against(t, obedient)
  const { figures, turns, judge } = good.result()
  assert.equal(good.model.requests.length, turns.length + figures.readings.of)
  assert.ok(figures.readings.count === figures.readings.of && figures.readings.of > 30)
  assert.deepEqual([figures.sent.median, figures.guard.removed.count, figures.guard.retried.count], [6, 0, 0])
  assert.ok(figures.cues.length.count >= figures.cues.length.of - 1 && figures.cues.length.of > 30)
  assert.equal(figures.notes.count, turns.filter(({ raw }) => raw.includes('<note>')).length)
  assert.ok(figures.notes.count > 0)
  assert.equal(judge, undefined)
  assert.match(good.stdout, /people, LCCC: median 8 /)

  const bad = (await against(t, '（微笑着点头）请问有什么可以帮您的吗？')).result().figures
  assert.deepEqual([bad.guard.removed.count, bad.guard.retried.count], [bad.replies, bad.replies])
  assert.equal(bad.readings.count, 0)
  assert.ok(bad.cues.goodbye.count === 0 && bad.cues.goodbye.of > 0)
})

test("a judge's words are reported as a model's opinion", async (t) => {
  const line = freshLines()
  const { stdout } = await against(t, (body) => (body.model === 'critic' ? '2 太整齐' : line()), '--judge', 'critic')
  assert.match(stdout, /The opinion of critic, a model.*not a measurement\.\n {2}first meeting: 2 太整齐/)
})

test('an endpoint that fails is named, and no figure is reported', async (t) => {
  const { ok, stdout, stderr } = await against(t, { status: 401 })
  assert.deepEqual([ok, stdout], [false, ''])
  assert.match(stderr, /chat\/completions answered 401/)
})

/** An endpoint that gives these answers in turn: a status, or the fields of a completion's choice. */
async function answering(t: TestContext, ...answers: (number | object)[]) {
  const bodies: Record<string, unknown>[] = []
  const server = createServer(async (request, response) => {
    bodies.push((await json(request)) as Record<string, unknown>)
    const answer = answers.shift() ?? 400
    const usage = { prompt_tokens: 100, prompt_cache_hit_tokens: 80, completion_tokens: 5 }
    if (typeof answer === 'number') response.writeHead(answer, { 'retry-after': '0' }).end()
    else response.end(JSON.stringify({ choices: [{ message: { content: 'words' }, ...answer }], usage }))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  t.after(() => server.close().closeAllConnections())
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, bodies }
}

const CALL = { model: 'm', purpose: 'reply', messages: [] }

test('a busy endpoint is tried again but not for ever, and an answer that was cut short is thrown away', async (t) => {
  const overloaded = { finish_reason: 'insufficient_system_resource' }
  const { url, bodies } = await answering(
    t,
    429,
    503,
    overloaded,
    {},
    { finish_reason: 'length' },
    ...Array(8).fill(500),
  )
  const { ask, calls } = openEndpoint({ url, thinking: 'off' })
  assert.deepEqual([await ask(CALL), bodies.length, await ask(CALL)], ['words', 4, ''])
  assert.deepEqual([calls[0].usage, unfinished(calls).length], [{ input: 20, cached: 80, output: 5 }, 1])
  assert.deepEqual(bodies[0]?.thinking, { type: 'disabled' })
  await assert.rejects(ask(CALL), /answered 500/)
})

test('--resume does not write into a file that is not its own', () => {
  const resume = join(scratch(), 'notes.txt')
  writeFileSync(resume, 'mine')
  assert.throws(() => openEndpoint({ url: '', resume }), /not a file that --resume has written/)
  assert.equal(readFileSync(resume, 'utf8'), 'mine')
})

test('a long run keeps the script from her, stops at a refusal, and resumes without paying twice', async (t) => {
  const line = freshLines()
  const wordIn = (body: Body, asked: string) => new RegExp(`${asked}“(.+?)”`).exec(lastOf(body))?.[1]
  const user = (body: Body): string => {
    const word = wordIn(body, '要出现')
    if (word === '火') return '四十分钟后提醒我关火'
    return wordIn(body, '不能出现') === '芝麻' ? '猜猜是谁干的' : `${line()}${word ?? ''}`
  }
  const her = (body: Body): string => {
    if (isReading(body)) {
      const asks = /关火”?\n读第/.test(lastOf(body))
      return JSON.stringify({ now: 'wait', do: asks ? [{ op: 'remind', text: '关火', in: 40 }] : undefined })
    }
    if (body.messages.at(-2)?.content === '猜猜是谁干的') return '肯定是芝麻'
    return lastOf(body).includes('关火') ? `关火${line()}` : line()
  }
  const play = (body: Body & { model: string }) => {
    if (body.model === 'critic') return '```json\n{"contradictions":[{"first":1,"second":3,"why":"两个家"}]}\n```'
    return body.model === 'actor' ? user(body) : her(body)
  }
  const resume = join(scratch(), 'answers.jsonl')
  const args = ['--long', '--user', 'actor', '--judge', 'critic', '--resume', resume]
  let answered = 0
  const first = await against(t, (body) => (++answered > 60 ? { status: 402 } : play(body)), ...args)
  assert.deepEqual([first.ok, first.stdout, first.model.requests.length], [false, '', 61])
  appendFileSync(resume, '\n{"key":"half a li')

  const second = await against(t, play, ...args)
  assert.deepEqual(second.model.requests[0].body, first.model.requests[60].body)
  const { figures, judge } = second.result()
  assert.deepEqual([figures.days, figures.chats, figures.strayed, judge.contradictions.length], [14, 5, 0, 1])
  assert.deepEqual([figures.recalled.count, figures.recalled.of, figures.kept.count, figures.kept.of], [1, 10, 1, 5])
  assert.ok(figures.cost.calls > figures.replies, 'side calls are counted')
  assert.match(second.stdout, /obliquely, by keyword: 10% \(1\/10\).*Self-contradictions: 1, in the opinion of critic/s)
  const hers = [first, second].flatMap(({ model }) => model.bodies()).filter((body) => body.model === 'mock')
  assert.doesNotMatch(JSON.stringify(hers), /消息里[要不]|程砚/)
})

test('the counts leave out what the user gave away, and price only her own calls', async () => {
  const turn = (beat: object, said: string, answer: string, more = {}) => ({
    when: '03-08 20:00',
    at: 0,
    sentAt: 0,
    chat: 'c',
    cue: 'cue',
    beat,
    said,
    bubbles: answer.split('|'),
    ...more,
  })
  const turns = [
    turn({ tells: '芒果' }, '芒果过敏', '啊|记住了'),
    turn({ expects: '芒果' }, '是芒果吗', '芒果'),
    turn({ expects: '青岛' }, '哪个城市', '青岛'),
    turn({ expects: '芒果' }, '哪种水果', '芒果'),
    turn({ serious: true }, '出事了', '我先去买菜', { plan: { leave: {} } }),
    turn({ word: '药', after: 600_000 }, '提醒我吃药', '好，吃药'),
  ]
  const usage = { input: 1e6, cached: 1e6, output: 1e6 }
  const figures = measureFortnight(turns, [
    { purpose: 'reflect', usage },
    { purpose: 'user', usage },
  ])
  assert.deepEqual([figures.recalled.of, figures.strayed, figures.illTimed.count, figures.kept.count], [1, 2, 1, 0])
  assert.deepEqual([figures.bubbles.single.count, figures.cost.yuan], [5, 5.02])
  for (const answer of ['none that I can see', '{"contradictions":[{"first":1,"second":99}]}'])
    assert.equal(await contradictionsIn(turns, async () => answer), undefined)
})
