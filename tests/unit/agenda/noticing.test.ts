import assert from 'node:assert/strict'
import { test } from 'node:test'
import { DAY, HOUR, MINUTE } from '../../../src/base/time.js'
import { turnLoop } from '../../../src/companion/turn-loop.js'
import { careShape, mergeCare } from '../../../src/engine/care/state.js'
import { submit } from '../../../src/engine/changes/index.js'
import { inheritFrom, withoutAgenda } from '../../../src/engine/index.js'
import { acquainted, at, withReader } from '../../support/life.js'

const SKIP = '<note>skip</note>'
const willing = (options = {}) => withReader({ proactive: true, baseShareChance: 0, ...options })

/** Lets time pass as a host would, and gives the messages that she started. */
async function idle(life, duration: number, reply?: string) {
  const sent = []
  for (const end = life.now + duration; life.now < end; life.wait(10 * MINUTE)) {
    await life.her.reachOut()
    for (const owed of life.her.owed().filter(({ dueAt }) => dueAt <= life.now))
      sent.push({ ...(await life.answer(owed, reply)), at: life.now })
  }
  return sent
}

/** With a model whose next reading and next reflection a test may set. */
async function scripted(options = {}) {
  const next = { glance: undefined, reflection: undefined }
  const readings: string[] = []
  async function model({ purpose, messages }) {
    const key = purpose === 'glance' ? purpose : 'reflection'
    if (key === 'glance') readings.push(JSON.stringify(messages))
    const answer = next[key] ?? (key === 'glance' ? { now: 'wait' } : {})
    next[key] = undefined
    return JSON.stringify(answer)
  }
  const life = await acquainted({ model, proactive: true, baseShareChance: 0, ...options })
  await life.her.reflectIfDue()
  async function reflectOn(text: string, reflection: object) {
    await life.say(text, { pause: 4 * HOUR })
    next.reflection = reflection
    await life.her.reflectIfDue()
  }
  return Object.assign(life, { next, readings, reflectOn })
}

test('she may send nothing: it is not asked for again, nor counted as unanswered', async () => {
  for (const reply of [SKIP, `他说过别问，算了${SKIP}`]) {
    const life = await willing({ start: at('14:00') })
    await life.tellOf('考试去了', '2027-01-12 14:00')
    const [sent, ...others] = await idle(life, 2 * DAY, reply)
    assert.ok(sent.cue.includes(SKIP))
    assert.deepEqual([sent.bubbles, sent.silent, sent.retry, others], [[], true, undefined, []])
    assert.deepEqual([life.her.state.outreach.bigDays.unanswered, life.her.lastSaid().at < sent.at], [0, true])
  }
})

test('an occasion that she lets pass does not come again', async () => {
  const life = await willing()
  life.goTo(at('09:00', '2027-02-06'))
  const sent = await idle(life, 12 * HOUR, SKIP)
  assert.deepEqual(
    sent.map(({ cue }) => /想起.*春节/.test(cue)),
    [true],
  )
})

test('a host is sent nothing when she stays silent', async () => {
  const life = await willing({ start: at('14:00') })
  await life.tellOf('考试去了', '2027-01-12 14:00')
  life.goTo(at('19:30'))
  const calls: string[] = []
  const write = () => calls.push('write') && SKIP
  assert.deepEqual(await turnLoop(life.her).deliver({ write, send: () => calls.push('send') }), [])
  assert.deepEqual(calls, ['write'])
})

test('a reply and a reminder cannot be skipped', async () => {
  const life = await acquainted({ proactive: true })
  await life.say('十分钟后提醒我关火')
  life.wait(10 * MINUTE)
  const [owed] = life.her.owed()
  const first = await life.answer(owed, SKIP)
  assert.doesNotMatch(first.cue, /skip/)
  assert.deepEqual((await life.her.replied(owed.id, SKIP)).bubbles, ['到点了：关火'])
  const reply = await life.say('在吗', { reply: SKIP })
  assert.ok(reply.retry && !reply.cue.includes('skip'))
})

/** A daily reminder, a hard talk, and then ten days of silence that take in New Year's Day. */
async function goneQuiet(options = {}) {
  const life = await scripted({ start: at('14:00', '2027-02-01'), ...options })
  life.next.glance = { now: 'wait', do: [{ op: 'remind', text: '刷题', at: '2027-02-01 21:00', rrule: 'FREQ=DAILY' }] }
  await life.say('每天九点提醒我刷题')
  life.next.glance = { now: 'answer', mood: ['low'] }
  await life.say('我弟欠了一大笔债')
  return { life, sent: await idle(life, 10 * DAY) }
}

test('after a hard talk and days of silence she asks once, offers to pause the routine, and brings nothing light', async () => {
  const { sent } = await goneQuiet()
  const [checkIn, asks, ...others] = sent.filter(({ kind }) => kind === 'reach')
  assert.match(checkIn.cue, /昨天.*我弟欠了一大笔债/)
  assert.match(asks.cue, /我弟欠了一大笔债.*2天没消息.*刷题.*可以先停掉/)
  assert.deepEqual([others, sent.filter(({ kind }) => kind === 'reminder').length], [[], 10])
  assert.equal(sent.filter(({ cue }) => cue.includes('没消息')).length, 1)
})

test('with proactive off one reminder carries the question, and a bare yes is read with it in view', async () => {
  const { life, sent } = await goneQuiet({ proactive: false })
  assert.deepEqual(
    sent.flatMap(({ cue }, night) => (/没消息.*可以先停掉/.test(cue) ? night : [])),
    [2],
  )
  assert.ok(sent.every(({ kind, cue }) => kind === 'reminder' && !cue.includes('skip')))
  life.next.glance = { now: 'wait', do: [{ op: 'pause', id: `a${life.her.agenda()[0].id}` }] }
  await life.say('嗯')
  assert.ok(life.readings.at(-1).includes(sent[2].bubbles[0]))
  assert.equal(life.her.agenda()[0].paused, true)
})

test('what care has hidden is not quoted when she asks', async () => {
  const life = await willing()
  await life.say('我不想活了')
  const sent = await idle(life, 5 * DAY)
  assert.equal(sent.filter(({ cue }) => cue.includes('没消息')).length, 1)
  assert.doesNotMatch(sent.map(({ cue }) => cue).join(), /不想活/)
})

test('a check-in gives the summary of that talk, and no words to say', async () => {
  const life = await scripted()
  life.next.glance = { now: 'answer', mood: ['low'] }
  await life.reflectOn('唉 今天开会的时候又被说了一顿', { talks: [{ text: '方案被主管当众否了', lines: [1, 2] }] })
  const [{ cue }] = await idle(life, DAY)
  assert.match(cue, /方案被主管当众否了/)
  assert.doesNotMatch(cue, /问一句|今天怎么样/)
})

async function worried(options = {}) {
  const life = await scripted({ start: at('10:00'), ...options })
  await life.reflectOn('团子这两天不吃东西', {
    agenda: [{ add: 'worry', text: '猫不吃东西', at: '2027-01-14', lines: [1] }],
  })
  assert.deepEqual(
    life.her.agenda().map(({ kind }) => kind),
    ['worry'],
  )
  return life
}
const ASKS = /挂心的事“猫不吃东西”/

test('she asks after a worry from its day: once in a first text, and a reply that passes it over gets it once more', async () => {
  const life = await worried()
  const sent = await idle(life, 9 * DAY)
  assert.deepEqual(
    sent.map(({ cue, at: time }) => [ASKS.test(cue), time >= at('08:00', '2027-01-14')]),
    [[true, true]],
  )

  const off = await worried({ proactive: false })
  const early = await off.talk(2)
  off.goTo(at('19:30', '2027-01-14'))
  assert.deepEqual(
    [early, await off.talk(4)].map((turns) => turns.filter(({ cue }) => ASKS.test(cue)).length),
    [0, 2],
  )
  assert.deepEqual(off.her.agenda(), [])

  const asked = await worried({ proactive: false })
  asked.goTo(at('19:30', '2027-01-14'))
  assert.match((await asked.say('我到家了', { reply: '猫还是不吃东西吗' })).cue, ASKS)
  assert.deepEqual(asked.her.agenda(), [])
})

test('a worry is dropped once she has been told, and goes with the line that it came from', async () => {
  const told = await worried()
  await told.reflectOn('团子好了', { agenda: [{ known: `a${told.her.agenda()[0].id}`, lines: [1] }] })
  assert.deepEqual([told.her.agenda(), await idle(told, 4 * DAY)], [[], []])

  const life = await worried()
  const { lines } = life.her.state.agenda.items[0]
  await life.her.change((state, scene) => submit(state, { op: 'forget', named: { lines } }, 'page', scene))
  assert.doesNotMatch(JSON.stringify(life.her.state), /不吃东西/)
})

test('the evening before a big day is not lost to its hour, early quiet hours, her night or an unanswered text', async () => {
  for (const [options, from] of [
    [{}, at('20:30', '2027-01-14')],
    [{ quietHours: '20:00-08:00' }, at('18:30', '2027-01-14')],
    [{ userTimeZone: 'Europe/Berlin' }, at('03:30', '2027-01-15')],
  ] as const) {
    const life = await willing(options)
    await life.tellOf('周五下午穿刺', '2027-01-15 15:00')
    const bigDays = { unanswered: 2, sentAt: [from - HOUR] }
    life.goTo(from - HOUR)
    await life.her.change((state) => ({
      state: { ...state, outreach: { ...state.outreach, bigDays } },
      result: undefined,
    }))
    const [sent] = await idle(life, 2 * HOUR)
    assert.match(sent.cue, /明天15:00有件大事.*穿刺/)
    assert.equal(sent.at, from)
  }
})

test('nothing light goes out on a big day, even once it is over', async () => {
  const life = await willing()
  await life.tellOf('初一早上复查', '2027-02-06 09:00')
  life.goTo(at('08:00', '2027-02-05'))
  const sent = await idle(life, 39 * HOUR, SKIP)
  assert.deepEqual(
    sent.map(({ cue }) => /有件大事|该过去了/.exec(cue)?.[0]),
    ['有件大事', '该过去了'],
  )
})

const forget = ({ her }, lines: number[]) =>
  her.change((state, scene) => submit(state, { op: 'forget', named: { lines } }, 'page', scene))

test('a worry stays with the character who heard it, and can still be forgotten after a switch and back', async () => {
  const [life, other] = [await worried(), await acquainted({ persona: 'mentor' })]
  const { lines } = life.her.state.agenda.items[0]
  async function handOver({ her: from }, { her: to }) {
    await to.amend((state, scene) => inheritFrom(state, from.state, scene))
    await from.amend((state) => withoutAgenda(state, to.persona.id))
  }
  await handOver(life, other)
  assert.doesNotMatch(JSON.stringify(other.her.state), /不吃东西/)
  await handOver(other, life)
  assert.equal(life.her.agenda().length, 1)
  await forget(life, lines)
  assert.doesNotMatch(JSON.stringify(life.her.state), /不吃东西/)
})

/** Polls as a host does, for ten minutes. */
async function poll(life, reply: string) {
  const [loop, sent] = [turnLoop(life.her), []]
  let calls = 0
  for (let minute = 0; minute < 10; minute++, life.wait(MINUTE))
    await loop.deliver({
      write: () => ++calls && reply,
      send: ({ bubbles, notices }) => void sent.push(...bubbles, ...notices),
    })
  return { calls, sent }
}

async function afterTheirExam() {
  const life = await willing({ start: at('14:00') })
  await life.tellOf('考试去了', '2027-01-12 14:00')
  life.goTo(at('19:30'))
  return life
}

test('however she words her silence, it costs one call and sends nothing', async () => {
  const notes = ['<note>skip: 不合适</note>', '算了<note>skip: 不合适</note>', '<note>跳过</note>', '<note>took</note>']
  for (const reply of ['（不发消息）', 'skip', '[skip]', 'Skip.', ...notes])
    assert.deepEqual(await poll(await afterTheirExam(), reply), { calls: 1, sent: [] }, reply)
})

test('a first text that is stopped, left empty, or sent without its cue does not come again', async () => {
  for (const end of [
    (her) => her.dispatch({ type: 'stop', chat: her.owed()[0].chat }),
    (her, id) => her.compose(id).then(() => her.replied(id, '').then(() => her.replied(id, ''))),
    (her, id) => her.replied(id, '考得怎么样'),
  ]) {
    const life = await afterTheirExam()
    await life.her.reachOut()
    await end(life.her, life.her.owed()[0].id)
    assert.deepEqual(await idle(life, DAY), [])
  }
})

test('a message of her own is sent once, and its note starts neither care nor work', async () => {
  for (const note of ['<note>danger</note>', '<note>work</note>']) {
    const [first, reminded] = [await afterTheirExam(), await acquainted()]
    await reminded.say('十分钟后提醒我关火')
    reminded.wait(10 * MINUTE)
    for (const life of [first, reminded]) {
      assert.deepEqual(await poll(life, `该关火啦${note}`), { calls: 1, sent: ['该关火啦'] })
      assert.deepEqual([life.her.state.care.until, life.her.state.chats[0].work], [0, false])
    }
  }
})

test('a bare skip in place of a reminder is not sent as her words', async () => {
  const life = await acquainted()
  await life.say('十分钟后提醒我关火')
  life.wait(10 * MINUTE)
  assert.deepEqual((await poll(life, '[skip]')).sent, ['到点了：关火'])
})

test('she does not ask after a hard talk that she has been told to forget', async () => {
  for (const reading of [{ now: 'answer', mood: ['low'] }, { now: 'danger' }]) {
    const life = await willing({ start: at('20:00') })
    await life.say('今天中午吃了黄焖鸡')
    await life.read('我爸查出肺癌了', reading)
    await forget(life, [life.her.state.memory.journal.tail.find(({ text }) => text.includes('肺癌')).id])
    assert.deepEqual(await idle(life, 4 * DAY), [])
  }
})

test('a message that cannot wait is a hard talk only if its mood says so', async () => {
  for (const [mood, asks] of [
    [[], 0],
    [['serious', 'happy'], 0],
    [['serious'], 1],
  ] as const) {
    const life = await willing({ start: at('20:00') })
    await life.read('快帮我选，红的还是蓝的', { now: 'answer', mood })
    assert.equal((await idle(life, 4 * DAY)).filter(({ cue }) => cue.includes('难事')).length, asks)
  }
})

test('a second worry waits while the first is unanswered, and comes up when the user writes', async () => {
  const life = await scripted({ start: at('10:00') })
  await life.reflectOn('团子不吃东西，我妈也咳嗽', {
    agenda: ['猫不吃东西', '妈妈咳嗽'].map((text) => ({ add: 'worry', text, at: '2027-01-14', lines: [1] })),
  })
  assert.equal((await idle(life, 4 * DAY)).length, 1)
  assert.match((await life.say('刚到家')).cue, /挂心的事“妈妈咳嗽”/)
})

test('she offers to pause a routine that has not come round since the hard talk', async () => {
  const life = await scripted({ start: at('14:00', '2027-02-01') })
  life.next.glance = { now: 'wait', do: [{ op: 'remind', text: '刷题', at: '2027-02-05 21:00', rrule: 'FREQ=WEEKLY' }] }
  await life.say('每周五九点提醒我刷题')
  life.next.glance = { now: 'answer', mood: ['low'] }
  await life.say('我弟欠了一大笔债')
  assert.match((await idle(life, 3 * DAY)).at(-1).cue, /2天没消息.*刷题.*可以先停掉/)
})

test('a passing worry gets the next day’s question, and its silence is no hard time', async () => {
  const life = await scripted({ start: at('14:00', '2027-02-01') })
  life.next.glance = { now: 'wait', mood: ['low'] }
  await life.say('月底要面试，有点慌')
  const sent = await idle(life, 4 * DAY)
  assert.deepEqual([/心情不好/.test(sent[0].cue), sent.some(({ cue }) => cue.includes('难事'))], [true, false])
})

test('a crisis with another character is not put down to an older hard talk with her', () => {
  const own = careShape.parse({ heavyAt: 1000, heavyLines: [7] })
  assert.equal(mergeCare(own, careShape.parse({ until: 30 * DAY })).heavyLines, undefined)
  assert.equal(mergeCare(own, careShape.parse({})), own)
})
