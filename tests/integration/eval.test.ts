import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type TestContext, test } from 'node:test'
import { run } from '../../scripts/project.mjs'
import { type Body, freshLines, lastOf } from '../e2e/chatting.js'
import { startMockModel } from '../support/mock-model.mjs'
import { scratch } from '../support/rig.mjs'

const evaluate = (...args: string[]) => run(process.execPath, ['--import', 'tsx', 'scripts/eval/index.mjs', ...args])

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
    const bubbles = Math.ceil(Number(/(\d+)字左右/.exec(lastOf(body))?.[1] ?? 6) / 6)
    return (
      Array.from({ length: bubbles }, line).join('\n') + (lastOf(body).includes('可写note') ? '<note>joy</note>' : '')
    )
  }
  const good = await against(t, obedient)
  const { figures, turns, judge } = good.result()
  assert.equal(good.model.requests.length, turns.length)
  assert.deepEqual([figures.sent.median, figures.guard.removed.count, figures.guard.retried.count], [6, 0, 0])
  assert.ok(figures.cues.length.count >= figures.cues.length.of - 1 && figures.cues.length.of > 30)
  assert.ok(figures.notes.reminded.count === figures.notes.reminded.of && figures.notes.reminded.of > 0)
  assert.equal(figures.notes.unprompted.count, 0)
  assert.equal(judge, undefined)
  assert.match(good.stdout, /people, LCCC: median 8 /)

  const bad = (await against(t, '（微笑着点头）请问有什么可以帮您的吗？')).result().figures
  assert.deepEqual([bad.guard.removed.count, bad.guard.retried.count], [bad.replies, bad.replies])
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
