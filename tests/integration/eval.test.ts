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
import { type Body, freshLines, lastOf, systemOf } from '../e2e/chatting.js'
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

const saved = (value: unknown): string => {
  const file = join(scratch(), 'given.json')
  writeFileSync(file, `\uFEFF${JSON.stringify(value)}`)
  return file
}

const TINY_CHAT = {
  conversation: {
    speaker_a: 'Ada',
    speaker_b: 'Bea',
    session_1_date_time: '1:56 pm on 8 May, 2023',
    session_1: [
      { speaker: 'Ada', dia_id: 'D1:1', text: 'Peanuts make my throat swell up.' },
      { speaker: 'Bea', dia_id: 'D1:2', text: 'Noted!', blip_caption: 'a photo of a notebook' },
      {
        speaker: 'Ada',
        dia_id: 'D1:3',
        text: `My tortoise is called “Biscuit”.\n${'He eats and sleeps. '.repeat(90)}`,
      },
    ],
    session_2_date_time: '2023-06-20 09:00',
    session_2: [{ speaker: 'Ada', dia_id: 'D2:1', text: 'We drove up to Whitby.' }],
    session_3_date_time: '2023-07-20 09:00',
    session_3: [{ speaker: 'Ada', dia_id: 'D3:1', text: 'Nothing much happened, just laundry.' }],
  },
  qa: [
    { question: 'What is my tortoise called?', answer: 'Biscuit', evidence: ['D1:3'], category: 1 },
    { question: 'Which allergy is mine?', answer: 'peanuts', evidence: ['D1:1; D2:1'], category: 2 },
    { question: 'Which seaside town?', answer: 'Whitby', evidence: ['D2:1'], category: 3 },
    { question: 'Which year?', answer: 2023, evidence: [], category: 3 },
    { question: 'Who is my dentist?', adversarial_answer: 'Bob', evidence: ['D1:1'], category: 5 },
  ],
  smallTalk: ['good evening to you', 'do you remember my tortoise?'],
}

test('a memory run counts an answer only with its evidence, and a second run asks nothing anew', async (t) => {
  const play = (body: Body & { model: string }) => {
    if (body.model === 'critic') return lastOf(body).includes('Which year') ? 'Wrong.' : 'right'
    if (isReading(body)) return JSON.stringify({ now: 'answer', past: /\?”/.test(lastOf(body)) })
    if (!systemOf(body).includes('"keep"')) return 'let me think'
    if (lastOf(body).includes('throat swell'))
      return JSON.stringify({ keep: [{ text: 'Allergic to peanuts', kind: 'them', weight: 5, lines: [1] }] })
    return JSON.stringify({ talks: [{ text: 'We drove up to Whitby.', lines: [1] }] })
  }
  const hints = saved([{ cue_dialogue: 'A: I gave up lifts.\nB: Brave.', trigger_query: 'A: My knees hurt.' }])
  const resume = join(scratch(), 'answers.jsonl')
  const args = ['--memory', saved([TINY_CHAT]), '--hints', hints, '--judge', 'critic', '--resume', resume]
  const first = await against(t, play, ...args)
  assert.ok(first.ok, first.stderr)
  const { figures, chats } = first.result()
  assert.deepEqual(
    figures[0].rows.map((row: Record<string, unknown>) => [row.label, row.asked, row.right, row.some, row.all]),
    [
      ['1', 1, 1, 1, 1],
      ['2', 1, 1, 1, 0],
      ['3', 1, 1, 0, 0],
      ['total', 3, 3, 2, 1],
      ['hint', 1, 1, 0, 0],
      ['never', 1, 1, undefined, undefined],
      ['no evidence', 1, 0, undefined, undefined],
    ],
  )
  assert.match(first.stdout, /total +3 +100.0% +66.7% +33.3% +50.0%.*Reflections: 3,.*found lines or entries: 1 of 2/s)
  for (const known of [/Ada/, /Allergic to peanuts/]) assert.match(chats[0].dossier, known)
  const [reflection] = first.model.bodies()
  assert.match(lastOf(reflection), /2023-05-08.*13:56.*Noted! \[a photo of a notebook\].*I gave up lifts/s)
  assert.doesNotMatch(systemOf(reflection), /"events"/)

  const second = await against(t, { status: 402 }, ...args, '--parallel', '1')
  assert.deepEqual([second.model.requests.length, second.stdout], [0, first.stdout])
})

test('--write makes a year of chat that is then played, and a file that is there or broken is refused', async (t) => {
  const play = (body: Body) => {
    const asked = lastOf(body)
    if (asked.includes('{"facts"')) return '{"facts":["1月：养了乌龟"]}'
    if (asked.includes('{"sessions"')) return '{"sessions":[["小周：我的乌龟叫饼干","绵绵：好名字"]]}'
    const qa = [{ question: '我的乌龟叫什么来着', answer: '饼干', evidence: ['D12:1'], category: 'single' }]
    if (asked.includes('{"qa"')) return JSON.stringify({ qa })
    return isReading(body) ? '{"now":"answer"}' : asked.includes('Key: ') ? 'right' : '饼干呀'
  }
  const args = ['--memory', join(scratch(), 'year.json'), '--write']
  const { stdout, result } = await against(t, play, ...args)
  assert.match(stdout, /single +1 +100.0% +100.0%.*none that was usable: 12/s)
  assert.deepEqual(result().chats[0].questions[0].bubbles, ['饼干呀'])
  assert.match((await against(t, play, ...args)).stderr, /year.json exists/)
  const undated = { ...TINY_CHAT, conversation: { ...TINY_CHAT.conversation, session_2_date_time: 'soon' } }
  assert.match((await against(t, play, '--memory', saved([undated]))).stderr, /session_2_date_time is not a time/)
})
