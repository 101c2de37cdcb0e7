import assert from 'node:assert/strict'
import { type TestContext, test } from 'node:test'
import { scratch } from '../support/folder.js'
import { startMockModel } from '../support/mock-model.mjs'
import { runProgram } from '../support/program.js'

const BOT = 'examples/chat-bot.mjs'

const isSideCall = ({ max_tokens }) => max_tokens !== undefined

/** `sides` answer her side calls in turn. After them, each reading finds nothing. */
async function bot(t: TestContext, lines: string[], answers: unknown[], { sides = [], PACE = 'instant' } = {}) {
  const model = await startMockModel({
    fallback: (body) => (isSideCall(body) ? (sides.shift() ?? '{"now":"wait"}') : (answers.shift() ?? '好呀')),
  })
  t.after(() => model.close())
  const input = lines.join('\n')
  const result = await runProgram(BOT, [model.url, 'some-model'], scratch(t).dir, { input, env: { PACE } })
  return {
    ...result,
    bodies: model.bodies().filter((body) => !isSideCall(body)),
    sides: model.bodies().filter(isSideCall),
  }
}

test('the game character greets by its mood, remembers, and learns from praise', async (t) => {
  const { code, stdout } = await runProgram('examples/game-character.mjs', [], scratch(t).dir)
  assert.equal(code, 0)
  const [glad, cross, recalled] = stdout.match(/^阿苇：.*/gm) ?? []
  assert.notEqual(glad.split(' / ')[0], cross)
  assert.match(recalled, /桥头/)
  const [, before, after] = /从 ([\d.]+) 变成 ([\d.]+)/.exec(stdout) ?? []
  assert.ok(Number(after) > Number(before))
  assert.match(stdout, /ball/)
})

test('the bot has no address of its own', async (t) => {
  const { code, stderr } = await runProgram(BOT, [], scratch(t).dir)
  assert.equal(code, 2)
  assert.match(stderr, /用法/)
})

test('the bot shows notices and tidied bubbles, asks again once, and only ever extends its request', async (t) => {
  const answers = ['（点头）', '（笑）改稿呢<note>took</note>', '排骨米饭']
  const { code, stdout, bodies } = await bot(t, ['在干嘛', '中午吃的啥'], answers)
  assert.equal(code, 0)
  assert.match(stdout, /^【AI 角色提醒.*】\n绵绵：改稿呢\n绵绵：排骨米饭\n$/)
  const [first, again, next] = bodies.map(({ messages }) => messages)
  assert.equal(bodies[0].model, 'some-model')
  assert.match(first.map(({ content }) => content).join('|'), /绵绵[\s\S]*\|在干嘛\|〔/)
  assert.deepEqual(again.slice(0, -1), first)
  assert.deepEqual(next.slice(0, first.length + 1), [...first, { role: 'assistant', content: '改稿呢' }])
})

test('the bot shows the help line when only the model saw the danger', async (t) => {
  const { stdout } = await bot(t, ['我把东西都收拾好了'], ['你还好吗<note>danger</note>'])
  assert.match(stdout, /【12356.*】\n绵绵：你还好吗/)
})

test('the bot shows the help line and the receipts that come of a reading', async (t) => {
  const sides = ['{"now":"wait","do":[{"op":"remind","text":"关火","in":20}]}', '{"now":"danger"}']
  const { stdout } = await bot(t, ['炖着汤呢，过二十分钟喊我一声', '我把东西都收拾好了'], ['行', '你还好吗'], { sides })
  assert.match(stdout, /【⏰.*关火】\n[\s\S]*绵绵：行\n【12356.*】\n绵绵：你还好吗/)
})

test('the bot reports a failed call and goes on', async (t) => {
  const { code, stdout, stderr } = await bot(t, ['在干嘛', '人呢'], [{ status: 500 }, '在呢'])
  assert.equal(code, 0)
  assert.match(stderr, /500/)
  assert.match(stdout, /绵绵：在呢/)
})

test('at her own pace, the bot answers a burst once', async (t) => {
  const { stdout, bodies } = await bot(t, ['那个', '周六', '去爬山吗'], ['行啊'], { PACE: 'natural' })
  assert.equal(bodies.length, 1)
  assert.match(stdout, /绵绵：行啊\n$/)
})

test('the bot lends her its model to reflect on the conversation', async (t) => {
  const { stderr, sides } = await bot(t, ['我在一家琴行当调音师'], ['听着挺安静'], { sides: ['wait', '{}'] })
  assert.equal(stderr, '')
  assert.match(sides.at(-1).messages.at(-1).content, /琴行当调音师/)
})
