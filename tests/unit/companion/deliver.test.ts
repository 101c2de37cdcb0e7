import assert from 'node:assert/strict'
import { test } from 'node:test'
import { MINUTE } from '../../../src/base/time.js'
import { open } from '../../../src/companion/assemble.js'
import { turnLoop } from '../../../src/companion/turn-loop.js'
import { InputError, openCompanion } from '../../../src/core.js'
import { readSettings } from '../../../src/engine/index.js'
import { at } from '../../support/life.js'

const TASK = '帮我写个 Python 函数，把列表倒过来'
const CANNED = '你好，这个问题我暂时无法回答，让我们换个话题再聊聊吧。'
const hang = () => new Promise(() => {})

/** A character whose `deliver` gets each of `answers` in turn from the model. An error is thrown, a function called. */
async function delivering(answers: unknown[], options = {}) {
  const clock = { now: at('15:00') }
  const her = await openCompanion({ seed: 7, now: () => clock.now, ...options })
  const retries = []
  const sent = []
  async function write(_, retry, signal) {
    retries.push(retry)
    const answer = answers.shift()
    if (answer instanceof Error) throw answer
    return typeof answer === 'function' ? answer(signal) : answer
  }
  const deliver = (more = {}) => her.deliver({ write, send: (delivery) => sent.push(delivery), ...more })
  async function say(text: string, chat?: string): Promise<void> {
    clock.now = (await her.receive(text, { chat })).dueAt
  }
  return { her, clock, retries, sent, deliver, say }
}

test('deliver waits until a reply is due, asks again once, and sends it once however often it is called', async () => {
  const { her, clock, retries, sent, deliver } = await delivering(['（点头）', '上班呢'])
  const { dueAt } = await her.receive('在干嘛')
  assert.deepEqual([(await deliver()).length, sent], [1, []])
  clock.now = dueAt
  assert.deepEqual(await Promise.all([deliver(), deliver()]), [[], []])
  assert.deepEqual([retries.map(Boolean), sent.map(({ bubbles }) => bubbles)], [[false, true], [['上班呢']]])
  assert.equal(her.status().voice, 'model')
})

test('deliver answers a task at once, though it is not listed as owed', async () => {
  const { her, sent, deliver } = await delivering(['**用切片**'])
  await her.receive('帮我写个 Python 函数，把列表倒过来')
  await deliver()
  assert.deepEqual(sent[0].bubbles, ['**用切片**'])
})

test('deliver tries a failed reply again later, and answers a refusal without the model', async () => {
  const { her, clock, retries, sent, deliver } = await delivering([new Error('500'), new Error('Content Exists Risk')])
  clock.now = (await her.receive('在干嘛')).dueAt
  await deliver()
  const [debt] = await deliver()
  assert.deepEqual([retries.length, sent[0].failure, debt.failures], [1, '500', 1])
  clock.now = debt.dueAt
  assert.deepEqual(await deliver(), [])
  assert.ok(sent[1].refused && sent[1].bubbles.length > 0, 'she answers the refusal')
})

test("deliver sends a reminder's plain line when the model fails", async () => {
  const { her, clock, sent, deliver } = await delivering([new Error('500')])
  clock.now = (await her.remind({ text: '吃药', start: '2027-03-02T21:00' })).at
  assert.deepEqual(await deliver(), [])
  assert.match(sent[0].bubbles.join(), /吃药/)
})

test('what send throws on is offered again, and is not written again', async () => {
  const { retries, sent, deliver, say } = await delivering(['上班呢'])
  await say('在干嘛')
  await assert.rejects(deliver({ send: () => Promise.reject(new Error('offline')) }), /offline/)
  await deliver()
  await deliver()
  assert.deepEqual([retries.length, sent], [1, [{ bubbles: ['上班呢'], notices: [] }]])
})

test('a model that gives no text has failed, and the reply stays owed', async () => {
  for (const nothing of ['', ' ', null, undefined]) {
    const { retries, sent, deliver, say } = await delivering([nothing, nothing])
    await say('在干嘛')
    await deliver()
    const [debt] = await deliver()
    assert.deepEqual([retries.length, debt?.failures], [2, 1])
    assert.deepEqual(sent, [{ bubbles: [], notices: [], failure: 'empty answer' }])
  }
})

test('a reply or a task that comes to nothing is reported as a failure', async () => {
  for (const [text, ...answers] of [
    ['在干嘛', '（点头）', '（笑）'],
    [TASK, ''],
  ]) {
    const { sent, deliver, say } = await delivering(answers)
    await say(text)
    assert.deepEqual(await deliver(), [])
    assert.deepEqual([sent.length, typeof sent[0].failure], [1, 'string'])
  }
})

test('a canned refusal, given twice, and a refused task both count as refused', async () => {
  for (const [text, ...answers] of [
    ['在干嘛', CANNED, CANNED],
    [TASK, new Error('Content Exists Risk')],
  ]) {
    const { sent, deliver, say } = await delivering(answers)
    await say(text as string)
    assert.deepEqual(await deliver(), [])
    assert.deepEqual([sent.length, sent[0].refused], [1, true])
  }
})

test('a model that hangs is given up in time, and holds up no other chat', { timeout: 5000 }, async () => {
  const { sent, deliver, say } = await delivering([hang, '上班呢'])
  await say('在干嘛', 'a')
  await say('在干嘛', 'b')
  const hung = deliver({ chat: 'a', timeout: 1 })
  await deliver({ chat: 'b' })
  assert.deepEqual(sent, [{ bubbles: ['上班呢'], notices: [] }])
  assert.equal((await hung)[0].failures, 1)
  assert.match(sent[1].failure, /in time/)
})

test('a reply that a newer message overtakes is aborted, and nothing of it is sent', { timeout: 5000 }, async () => {
  const signals = []
  for (const ending of [() => '上班呢', () => Promise.reject(new Error('500')), hang]) {
    async function overtaken(signal) {
      signals.push(signal)
      await say('吃饭了吗')
      return ending()
    }
    const { sent, deliver, say } = await delivering([overtaken, '吃了'])
    await say('在干嘛')
    await deliver()
    assert.deepEqual(await deliver(), [])
    assert.deepEqual(sent, [{ bubbles: ['吃了'], notices: [] }])
  }
  assert.equal(signals.filter(({ aborted }) => aborted).length, 3)
})

test('a reply that ends after she is closed is not sent, as it could not be saved', async () => {
  const { her, sent, deliver, say } = await delivering([() => her.close().then(() => '上班呢')])
  await say('在干嘛')
  await deliver()
  assert.deepEqual(sent, [])
})

test('the help line of a rejected attempt is sent before the model is asked again', async () => {
  const { sent, deliver, say } = await delivering(['<note>danger</note>', () => (sent.length > 0 ? '你还好吗' : '')])
  await say('我把东西都收拾好了')
  await deliver()
  assert.match(sent[0].notices.join(), /^12356/)
  assert.deepEqual(sent[1].bubbles, ['你还好吗'])
})

test('the help line of a late reading does not wait for the model', async () => {
  const settings = readSettings({ seed: 7 }).settings
  let now = at('15:00')
  const her = await open({ settings: () => settings, now: () => now, model: async () => '{"now":"danger"}' })
  now = (await her.accept('我把东西都收拾好了')).dueAt
  const shown = []
  await turnLoop(her).deliver({
    write: () => String(shown.push('written')),
    send: ({ notices }) => shown.push(...notices),
  })
  assert.match(shown[0], /^12356/)
})

test('a reminder goes out once while a reply keeps failing, and the reply follows', async () => {
  const { her, clock, sent, deliver, say } = await delivering([new Error('500'), new Error('500'), '上班呢'])
  await say('在干嘛')
  await deliver()
  clock.now = (await her.remind({ text: '吃药', start: '2027-03-02T21:00' })).at
  await Promise.all([deliver(), deliver()])
  clock.now += MINUTE
  assert.deepEqual(await deliver(), [])
  const bubbles = sent.flatMap((delivery) => delivery.bubbles)
  assert.deepEqual([bubbles.filter((text) => text.includes('吃药')).length, bubbles.at(-1)], [1, '上班呢'])
})

test('a fault in checking for a reflection is warned of once, and holds up no reply', async () => {
  const settings = readSettings({ seed: 7 }).settings
  const warnings = []
  const her = await open({ settings: () => settings, now: Date.now, warn: (text) => warnings.push(text) })
  her.scene = () => assert.fail('broken')
  await her.reflectIfDue()
  await her.reflectIfDue()
  assert.deepEqual(warnings, ['broken'])
})

test('deliver refuses bad arguments before it writes anything', async () => {
  const { her, retries, deliver, say } = await delivering(['上班呢'])
  await say('在干嘛')
  for (const [name, value] of Object.entries({ chat: 123, write: undefined, send: undefined }))
    await assert.rejects(
      deliver({ [name]: value }),
      (error) => error instanceof InputError && error.message.includes(name),
    )
  await assert.rejects(her.deliver(), InputError)
  assert.deepEqual([retries, (await her.owed()).length], [[], 1])
})
