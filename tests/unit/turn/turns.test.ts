import assert from 'node:assert/strict'
import { test } from 'node:test'
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/base/time.js'
import { acquainted, at, live, overSeeds } from '../../support/life.js'

test('a burst is answered once, and a reply that was overtaken leaves no trace', async () => {
  const life = await acquainted()
  const ids = []
  for (const text of ['那个', '周六', '去爬山吗']) {
    ids.push((await life.her.receive(text)).id)
    life.wait(SECOND)
  }
  assert.equal((await life.her.compose(ids[0])).stale, true)
  await life.her.compose(ids[2])
  const last = await life.her.receive('不对 周日')
  assert.deepEqual(await life.her.replied(ids[2], '周六行，周六八点我叫你'), { bubbles: [], stale: true })
  assert.deepEqual(life.her.agenda(), [])
  assert.equal(life.her.owed().length, 1)
  assert.equal(life.her.state.chats.at(-1).owed.count, 4)
  assert.deepEqual((await life.answer(last, '周日行')).bubbles, ['周日行'])
  assert.equal(life.her.state.said.at(-1), '周日行')
  assert.doesNotMatch(JSON.stringify(life.her.state.said), /周六/)
  assert.deepEqual(life.her.owed(), [])
})

test('she waits longer after a fragment than after a question, with a cap on the burst', async () => {
  const wait = async (text) => (await (await acquainted()).say(text)).waited
  assert.ok((await wait('那个')) > (await wait('周六去爬山吗？')))
  const life = await acquainted()
  const start = life.now
  for (let count = 0; count < 10; count++) {
    assert.ok((await life.her.receive('那个')).dueAt <= start + 20 * SECOND)
    life.wait(2 * SECOND)
  }
})

test('pace sets the wait: none, seconds, or longer', async () => {
  const wait = async (pace) => (await (await acquainted({ pace })).say('今天地铁上人特别多')).waited
  const [instant, natural, real] = [await wait('instant'), await wait('natural'), await wait('real')]
  assert.equal(instant, 0)
  assert.ok(natural >= 2 * SECOND && natural <= 20 * SECOND && real > natural)
})

test('asleep, she gives a drowsy word or answers in the morning, awake', async () => {
  const turns = await overSeeds(30, async (seed) => (await acquainted({ seed, start: at('03:00') })).say('看到一只猫'))
  const [drowsy, morning] = [turns.filter(({ waited }) => waited < MINUTE), turns.filter(({ waited }) => waited > HOUR)]
  assert.ok(drowsy.length > 5 && morning.length > 5 && drowsy.length + morning.length === 30)
  for (const { plan } of drowsy) assert.ok(plan.roll.length <= 20)
  for (const { cue } of morning) assert.match(cue, /0[67]:\d\d.*才看到/)
})

test('a further message wakes her, grumpy', async () => {
  const cues = await overSeeds(20, async (seed) => {
    const life = await acquainted({ seed, start: at('03:00') })
    if ((await life.her.receive('看到一只猫')).dueAt < life.now + HOUR) return undefined
    assert.equal(life.her.status().quiet.why, '睡着了')
    await life.her.receive('橘色的')
    const third = await life.say('特别胖你快看')
    assert.ok(third.waited < MINUTE)
    return third.cue
  })
  assert.ok(cues.some(Boolean))
  for (const cue of cues.filter(Boolean)) assert.match(cue, /起床气/)
})

test('a first conversation, keywords and one-shot runs are answered even at night', async () => {
  await overSeeds(15, async (seed) => {
    const first = await live({ seed, start: at('03:00'), pace: 'real' })
    for (const text of ['你好', '晚安', '晚安']) {
      const { action, waited } = await first.say(text)
      assert.ok(action === 'reply' && waited <= 20 * SECOND)
    }
    const life = await acquainted({ seed, start: at('03:00') })
    for (const text of ['状态', '回錨']) assert.equal((await life.say(text)).waited, 0)
    assert.equal((await life.say('看到一只猫', { oneShot: true })).waited, 0)
  })
})

test('she may leave a second goodnight unanswered, but never at instant pace', async () => {
  const second = (pace) =>
    overSeeds(15, async (seed) => {
      const life = await acquainted({ seed, pace, start: at('23:00') })
      assert.equal((await life.say('晚安')).action, 'reply')
      return (await life.say('晚安')).action
    })
  assert.ok((await second('natural')).includes('silent'))
  assert.ok(!(await second('instant')).includes('silent'))
})

test('at lunch she sometimes leaves for as long as the errand takes, and comes back from it', async () => {
  const leaves = await overSeeds(30, async (seed) => {
    const life = await acquainted({ seed, start: at('11:50') })
    for (let turn = 0; turn < 10; turn++) {
      const reply = (plan) => plan.leave && `我去${plan.leave.why}`
      const { plan, cue } = await life.say(`楼下第${turn}家店换了招牌`, { pause: 0, reply })
      if (!plan.leave) continue
      const away = life.her.status().busyUntil - life.now
      assert.ok(away >= 90 * SECOND && away <= 5 * MINUTE)
      assert.ok(cue.includes(plan.leave.why))
      const [owed] = life.her.owed()
      assert.deepEqual([owed.kind, owed.dueAt], ['return', life.now + away])
      const meanwhile = await life.say('你回来没')
      assert.equal(meanwhile.waited, away)
      assert.ok(meanwhile.cue.includes(plan.leave.back))
      assert.deepEqual(life.her.owed(), [])
      return true
    }
    return false
  })
  assert.ok(leaves.filter(Boolean).length >= 8)
})

test('a return promised in her own words is kept once, and not days late', async () => {
  for (const [downtime, sent] of [
    [0, true],
    [3 * HOUR, true],
    [2 * DAY, false],
  ]) {
    const life = await acquainted()
    await life.say('在干嘛', { reply: '晾个衣服 十分钟后找你', pause: 0 })
    const [owed] = life.her.owed()
    assert.equal(owed.dueAt, life.now + 10 * MINUTE)
    life.wait(downtime)
    assert.equal((await life.answer(owed)).bubbles.length > 0, sent)
    assert.deepEqual(life.her.owed(), [])
  }
})

test('a promise for the morning outlasts a goodnight, also when it is made after midnight', async () => {
  for (const start of [at('22:30'), at('00:20') + DAY]) {
    const life = await acquainted({ start, pace: 'instant' })
    await life.say('我先睡了', { reply: '晚安 明早找你', pause: 0 })
    await life.say('晚安', { reply: '好梦', pause: 0 })
    assert.deepEqual(
      life.her.owed().map(({ kind, dueAt }) => [kind, dueAt]),
      [['return', at('08:00') + DAY]],
    )
  }
})

test('status says why she is quiet, and wake ends the wait', async () => {
  const life = await acquainted()
  await life.say('在干嘛', { reply: '晾个衣服 十分钟后找你', pause: 0 })
  await life.her.receive('好了没')
  assert.deepEqual(life.her.status().quiet, { why: '走开一会儿', until: life.now + 10 * MINUTE })
  await life.her.wake()
  assert.equal(life.her.owed()[0].dueAt, life.now)
  assert.equal(life.her.status().quiet, null)
})

test('a lively chat keeps her up a little past bedtime, and then she goes', async () => {
  const life = await acquainted({ start: at('23:40') })
  const turns = await life.talk(40, 90 * SECOND)
  assert.ok(turns.some(({ cue }) => /过了睡觉的点/.test(cue)))
  assert.ok(turns.some(({ cue }) => /00:[1-4]\d.*要去睡了/.test(cue)))
})

test('a reply that the model fails on stays owed, ever less often, until it is answered', async () => {
  const life = await acquainted()
  const { id } = await life.her.receive('在干嘛')
  for (const [before, minutes] of [1, 5, 5, 10, 15, 30, 60, 60, 60].entries()) {
    await life.her.failed(id, 'balance')
    const [{ dueAt, failures, cause }] = life.her.owed()
    assert.deepEqual([dueAt, failures, cause], [life.now + minutes * MINUTE, before + 1, 'balance'])
    assert.match(life.her.status().quiet.why, /失败/)
  }
  await life.her.wake()
  assert.equal(life.her.owed()[0].dueAt, life.now)
  assert.deepEqual((await life.answer(life.her.owed()[0], '刚忙完')).bubbles, ['刚忙完'])
  assert.deepEqual(life.her.owed(), [])
})

test('every chat that is owed a reply keeps it, however many there are', async () => {
  const { her } = await acquainted()
  for (let chat = 0; chat < 500; chat++) await her.receive('在干嘛', { chat: `chat ${chat}` })
  assert.equal(her.owed().length, 500)
})

test('a message that comes again under its key is heard once', async () => {
  const life = await acquainted()
  const first = await life.her.receive('在干嘛', { key: 'a' })
  const { turn } = life.her.state
  assert.deepEqual(await life.her.receive('在干嘛', { key: 'a' }), { ...first, notices: [] })
  await life.answer(first)
  assert.equal((await life.her.receive('在干嘛', { key: 'a' })).action, 'silent')
  assert.equal(life.her.state.turn, turn)
})

test('a burst that is cut in the middle of an emoji leaves no half of it, for the state or the model', async () => {
  const life = await acquainted()
  await life.her.receive('🐱'.repeat(200))
  const receipt = await life.her.receive('哈'.repeat(300))
  assert.ok(life.her.state.chats.at(-1).owed.text.isWellFormed())
  await life.her.change((state) => ({ state: { ...state, profile: { name: '阿\ud83d' } }, result: undefined }))
  const { persona, standing, cue } = await life.answer(receipt)
  assert.ok(`${persona}${standing}${cue}`.isWellFormed())
})

test('a retry that was timed by a clock a year ahead is due once the clock is corrected', async () => {
  const life = await acquainted()
  const { id } = await life.her.receive('在干嘛')
  const { now } = life
  life.wait(365 * 24 * 60 * MINUTE)
  await life.her.failed(id)
  life.goTo(now)
  assert.equal(life.her.owed()[0].dueAt, now)
})

test('a faulty reply is asked for again once at most', async () => {
  const life = await live()
  const first = await life.say('在干嘛', { reply: '（托着腮）' })
  assert.ok(first.retry)
  assert.deepEqual(await life.her.replied(first.id, '（歪头）'), { bubbles: [], stale: false })
  assert.deepEqual((await life.say('忙吗', { reply: '我在工位上发呆呢' })).bubbles, ['我在工位上发呆呢'])
  assert.match((await life.say('累不累', { reply: '我在工位上发呆呢' })).retry, /刚说过/)
})

test('redo takes back her promise or her errand, and spends no turn', async () => {
  for (const reply of ['好看，明早七点我叫你喂乌龟', '好看，我下楼一趟<note>回:10</note>']) {
    const life = await acquainted()
    const bound = () => life.her.agenda().length > 0 || life.her.status().busyUntil !== null
    await life.her.receive('给你看个东西')
    const { affection, turn } = life.her.status()
    await life.answer(life.her.owed()[0], reply)
    assert.equal(bound(), true, reply)
    const id = await life.her.redo('default')
    assert.equal(bound(), false, reply)
    assert.equal(life.her.status().affection.display, affection.display)
    assert.match((await life.answer({ id, dueAt: life.now })).cue, /作废/)
    assert.equal(life.her.status().turn, turn)
    assert.equal(await life.her.redo('another'), undefined)
  }
})

test('work at night is answered in full with no wait, next morning too, and costs her nothing', async () => {
  const life = await acquainted({ start: at('03:00') })
  const before = life.her.state
  const answer = `## 原因\n\n${'这里要改。'.repeat(60)}（见上）`
  for (const text of ['这段 TypeScript 报错了，帮我修一下', '继续', '还是不对', '还是不对', '还是不对']) {
    const turn = await life.say(text, { reply: answer, pause: SECOND })
    assert.deepEqual([turn.work, turn.waited, turn.notices, turn.bubbles], [true, 0, [], [answer]])
  }
  life.wait(8 * HOUR)
  assert.equal((await life.say('继续')).work, true)
  for (const slice of ['attention', 'affection', 'memory']) assert.equal(life.her.state[slice], before[slice])
  assert.doesNotMatch(JSON.stringify(life.her.state), /TypeScript/i)
})

test('a tool call makes a chat work, a personal word or 回锚 a chat again, and other chats are not touched', async () => {
  const life = await acquainted()
  assert.equal((await life.say('帮我想想晚上吃啥')).work, false)
  for (const release of ['想你了', '回锚']) {
    await life.her.tool('default')
    assert.equal((await life.say('好的')).work, true)
    assert.equal((await life.say('好的', { chat: 'other' })).work, false)
    assert.equal((await life.say(release)).work, false)
  }
})

test('a clock that jumps back holds no reply and no absence', async () => {
  const life = await acquainted()
  await life.say('在干嘛', { reply: '晾个衣服 十分钟后找你' })
  await life.her.receive('好了没')
  life.wait(-DAY)
  assert.ok(life.her.owed()[0].dueAt <= life.now)
  assert.equal(life.her.status().busyUntil, null)
})

test('she does not fall back asleep on someone who was low a moment ago', async () => {
  await overSeeds(30, async (seed) => {
    const life = await acquainted({ seed, start: at('02:20') })
    await life.say('睡不着')
    assert.ok((await life.say('你睡了吗')).waited < MINUTE)
  })
})
