import assert from 'node:assert/strict'
import { test } from 'node:test'
import { dice } from '../../../src/base/random.js'
import { DAY, HOUR, MINUTE } from '../../../src/base/time.js'
import { later, type Scene } from '../../../src/engine/scene.js'
import { feedOf } from '../../../src/engine/schedule/feed.js'
import { threadsAt } from '../../../src/engine/schedule/stories.js'
import { dayWords } from '../../../src/engine/schedule/words.js'
import { type Opening, planShare, unfinishedStory } from '../../../src/engine/share/rules.js'
import { afterReply, shareShape, toldShape } from '../../../src/engine/share/state.js'
import { isToldIn } from '../../../src/text/overlap.js'
import { herAt } from '../../support/her.js'
import { acquainted, at, overSeeds, SMALL_TALK, withReader } from '../../support/life.js'
import { sceneAt } from '../../support/scene.js'

/** Plays turns against one memory of what she has told. The reply takes each offer unless it is given. */
function chat(seed = 1) {
  const chance = dice(seed)
  let told = toldShape.parse({})
  return {
    told: () => told,
    turn(scene: Scene, { reply, ...given }: Partial<Opening> & { reply?: string } = {}) {
      const opening = { sharing: true, asked: false, ...given }
      const share = planShare(told, opening, scene, chance)
      told = afterReply(told, { ...opening, bornOn: scene.date, share, text: reply ?? share?.says ?? '嗯' }, scene)
      return share
    },
  }
}

const living = (life: object, time = '2027-01-12T12:10+08:00'): Scene =>
  sceneAt(time, { persona: { life }, settings: { baseShareChance: 1 } })
const SPILL = living({ moments: [{ slots: ['lunch'], items: ['我把汤洒了|洒在自己鞋上'] }] })
/** A chat in which the spill has just been told halfway. */
const halfway = () => Array.from({ length: 20 }, (_, seed) => chat(seed)).find(({ turn }) => turn(SPILL).opens)
const owedEnding = (told, scene: Scene) => unfinishedStory(told, scene).says

test('their news earns her a share 45% of the time, whether or not the talk ever has a lull', () => {
  const scene = herAt('2027-01-12 20:00')
  for (const lulls of [true, false]) {
    const { turn } = chat()
    let shared = 0
    for (let turns = 1; turns <= 60; turns++) {
      shared += turn(scene) ? 1 : 0
      if (lulls) shared += turn(scene, { sharing: false, lull: true }) ? 1 : 0
      assert.ok(Math.abs(shared - turns * 0.45) <= 1.5)
    }
  }
})

test('a topic that they have just opened gets only something like it, and the rest waits for a lull', () => {
  const life = { facts: [{ topic: 'work', items: ['打印机坏了'] }] }
  const scene = sceneAt('2027-01-12T20:00+08:00', { persona: { life } })
  assert.match(chat().turn(scene, { text: '我们打印机卡纸了' }).says, /打印机/)
  const { turn } = chat()
  assert.equal(turn(scene, { sharing: false, lull: true }), undefined)
  assert.equal(turn(scene, { text: '我今天去看牙了' }), undefined)
  assert.match(turn(scene, { sharing: false, lull: true }).says, /打印机/)
})

test('a chance of 0 means never', () => {
  const scene = herAt('2027-01-12 20:00', { settings: { baseShareChance: 0 } })
  const { turn } = chat()
  for (let turns = 0; turns < 30; turns++) assert.equal(turn(scene, { asked: true }), undefined)
})

test('a story that is told halfway ends when the user asks, or the next day with a reminder', () => {
  const asked = halfway()
  assert.equal(asked.turn(SPILL, { sharing: false, text: '然后呢' }).says, '洒在自己鞋上')
  assert.equal(unfinishedStory(asked.told(), SPILL), undefined)
  const unasked = halfway()
  const tomorrow = later(SPILL, SPILL.at + DAY)
  assert.equal(owedEnding(unasked.told(), tomorrow), '上回说我把汤洒了\n洒在自己鞋上')
  assert.equal(unasked.turn(tomorrow, { sharing: false, text: '早' }).ends, true)
})

test('a story that the reply passed over leaves no ending owed, rests for the day, and is told later', () => {
  for (let seed = 0; seed < 10; seed++) {
    const { turn, told } = chat(seed)
    assert.match(turn(SPILL, { reply: '那你先歇会儿' }).says, /汤洒了/)
    assert.equal(told().open, undefined)
    assert.doesNotMatch(turn(SPILL).says, /汤/)
    assert.match(turn(later(SPILL, SPILL.at + DAY)).says, /^刚才我把汤洒了/)
  }
})

test('few shares are halves, and neither briefing nor cue gives an ending away', () => {
  const start = herAt('2027-01-11 00:00', { settings: { baseShareChance: 1 } })
  const { turn } = chat()
  const shares = Array.from({ length: 14 * 8 }, (_, count) => {
    const scene = later(
      start,
      start.at + Math.floor(count / 8) * DAY + (count % 8 < 4 ? 12 : 21) * HOUR + (count % 8) * MINUTE,
    )
    const share = turn(scene)
    if (share.opens)
      assert.ok(!`${dayWords('2027-01-01', [], new Set(), scene)}${share.cue}`.includes(share.opens.ending))
    return share
  }).filter(({ ends }) => !ends)
  const halves = shares.filter(({ opens }) => opens).length
  assert.ok(halves > 0 && halves / shares.length < 0.15)
})

test('a moment is not placed at a time when the user was there to hear what she was doing', () => {
  const moments = [{ slots: ['nap', 'afternoon'], days: ['weekend'], items: ['鞋带开了'] }]
  const [lyingDown, afterwards] = ['13:30', '18:00'].map((clock) => living({ moments }, `2027-01-16T${clock}+08:00`))
  assert.equal(chat().turn(lyingDown).says, '')
  assert.equal(chat().turn(afterwards).says, '下午鞋带开了')
  const { turn } = chat()
  for (const scene of [lyingDown, later(lyingDown, lyingDown.at + 2 * HOUR)]) turn(scene, { sharing: false })
  assert.equal(turn(afterwards).says, '')
})

test('this hour comes first, earlier hours are named, and later ones wait', () => {
  const moments = ['waking', 'lunch'].map((slot) => ({ slots: [slot], items: [slot] }))
  const monday = living(
    { moments: [...moments, { slots: ['evening'], months: [1], items: ['evening'] }] },
    '2027-01-01T12:10+08:00',
  )
  const { turn } = chat()
  assert.deepEqual([turn(monday).says, turn(monday).says, turn(monday).says], ['刚才lunch', '上午waking', ''])
})

test('the same plot with other parts is told as happening again', () => {
  const scene = living({ parts: { 物: ['雨伞', '饭卡'] }, moments: [{ slots: ['lunch'], items: ['丢了{物}'] }] })
  const { turn } = chat()
  const [first, second, third] = [turn(scene), turn(scene), turn(scene)]
  assert.match(first.says, /^刚才丢了/)
  assert.match(second.says, /^又来了/)
  assert.notEqual(first.says.at(-1), second.says.at(-1))
  assert.match(third.cue, /小事还没说过/)
})

test('what she said in answer, or of her own accord, is not brought up later as news', () => {
  const scene = living({ facts: [{ topic: 'work', items: ['打印机坏了'] }] }, '2027-01-12T20:00+08:00')
  assert.match(chat().turn(scene).says, /打印机/)
  for (const before of [{ text: '今天过得怎么样' }, { reply: '别提了，打印机又罢工' }]) {
    const { turn } = chat()
    turn(scene, { sharing: false, ...before })
    assert.doesNotMatch(turn(scene).says, /打印机/)
  }
})

test('a running story that the user began gets its ending after weeks away', () => {
  const stories = ['猫', '狗', '鸟'].map((pet) => ({ title: pet, beats: [`${pet}丢了`, `在找${pet}`, `${pet}回来了`] }))
  const start = living({ stories }, '2027-01-01T21:00+08:00')
  const days = Array.from({ length: 60 }, (_, day) => later(start, start.at + day * DAY))
  const lost = days.find((scene) =>
    threadsAt(scene).some(({ latest }) => latest.words === '猫丢了' && latest.date === scene.date),
  )
  const { turn, told } = chat()
  assert.equal(turn(lost).says, '今天猫丢了')
  assert.equal(unfinishedStory(told(), lost), undefined)
  assert.match(owedEnding(told(), later(lost, lost.at + 30 * DAY)), /上回说猫.*猫回来了/)
})

test('a story that the user asks after moves every day, and ends sooner', async () => {
  const beats = ['鹦鹉飞了', '贴了启事', '有人见过', '扑了个空', '又有消息', '鹦鹉回来了']
  const persona = { name: '小测', life: { stories: [{ title: '找鹦鹉', keys: ['鹦鹉'], beats }] } }
  const daysToEnd = async (asks: boolean) => {
    const life = await acquainted({ persona, start: at('21:00'), pace: 'instant' })
    const thread = () => threadsAt(life.her.scene())[0]
    while (thread()?.beats.length !== 1) life.wait(DAY)
    let days = 0
    for (; thread().running; days++, life.wait(DAY)) await life.say(asks ? '鹦鹉找到了吗' : '嗯')
    return days
  }
  assert.equal(await daysToEnd(true), beats.length - 1)
  assert.ok((await daysToEnd(false)) >= 10)
})

for (const hours of [[8, 12, 18, 21], [21], [12]]) {
  test(`90 days of chat at ${hours.join(', ')} o'clock never hear a story twice or run out`, () => {
    const start = herAt('2027-01-04 00:00', { seed: hours.length })
    const { turn, told } = chat(hours.length)
    const stories: string[] = []
    for (let count = 0; count < 90 * 20; count++) {
      const hour = hours[Math.floor(((count % 20) * hours.length) / 20)] ?? 0
      const scene = later(start, start.at + Math.floor(count / 20) * DAY + hour * HOUR + (count % 20) * MINUTE)
      const share = turn(scene, { sharing: count % 3 === 0, lull: count % 3 === 2 })
      if (share) assert.deepEqual(shareShape.parse(JSON.parse(JSON.stringify(share))), share)
      if (share && !share.ends) stories.push(share.gist)
    }
    assert.ok(stories.length > 180, `${stories.length} stories`)
    assert.equal(stories.indexOf(undefined), -1)
    assert.equal(new Set(stories).size, stories.length)
    assert.doesNotThrow(() => toldShape.parse(JSON.parse(JSON.stringify(told()))))
  })
}

test('a clock that runs a year ahead for a while does not make her retell anything', () => {
  const scene = living(
    { facts: [{ topic: 'work', items: ['打印机坏了', '电梯停了', '空调漏水'] }] },
    '2027-01-12T20:00+08:00',
  )
  const { turn } = chat()
  const { gist } = turn(scene)
  for (const days of [365, 366, 367]) turn(later(scene, scene.at + days * DAY))
  assert.notEqual(turn(scene).gist, gist)
})

test('big news, a quarrel and a confession get no story and no errand, then or just after', async () => {
  const moments = [
    ['录取了！！！'],
    ['对不起，刚才我话重了'],
    ['跟你说个认真的'],
    ['结果出来了', { mood: ['serious'] }],
  ]
  for (const [text, reading] of moments) {
    await overSeeds(12, async (seed) => {
      const life = await withReader({ seed, start: at('11:45'), baseShareChance: 1 })
      for (const line of ['嗯', '哦', '好']) await life.say(line)
      const first = await life.read(text, reading)
      const plans = [first.plan, ...(await life.talk(3)).map(({ plan }) => plan)]
      assert.deepEqual(
        plans.filter(({ share, leave }) => share || leave),
        [],
        text,
      )
    })
  }
})

test('an errand that she never mentioned does not take her away', async () => {
  const away = (mentions: boolean) =>
    overSeeds(20, async (seed) => {
      const life = await acquainted({ seed, start: at('11:45') })
      for (const text of SMALL_TALK) {
        const { id, dueAt } = await life.her.receive(text)
        life.goTo(dueAt)
        await life.her.compose(id)
        const { leave } = life.her.state.chats[0].owed.draft.plan
        await life.answer({ id, dueAt }, leave && mentions ? leave.why : undefined)
        if (leave) return life.her.status().busyUntil !== null
      }
    }).then((all) => [...new Set(all.filter((one) => one !== undefined))])
  assert.deepEqual([await away(true), await away(false)], [[true], [false]])
})

test('over months she asks about them, moves her wishes on, has bad days, and tells her past only when close', async () => {
  const months = async (base: number) => {
    const { life: material } = herAt('2027-01-12 20:00').persona
    const life = await acquainted({
      persona: { name: '小测', life: material, relationship: { base } },
      start: at('20:00'),
      pace: 'instant',
    })
    const cues = []
    for (let day = 0; day < 70; day++) {
      life.goTo(at('20:00') + day * DAY)
      for (let turn = 0; turn < 8; turn++)
        cues.push((await life.say(`第${turn}集一般`, { reply: (plan) => plan.share?.says || undefined })).cue)
    }
    return { cues, all: cues.join('\n'), material }
  }
  const { all, material } = await months(80)
  assert.ok(new Set(all.match(/有点好奇对方[^。]*/g)).size >= 5)
  assert.ok(
    material.wishes[0].steps.slice(0, 3).every((step) => all.includes(step)) &&
      !all.includes(material.wishes[0].steps[3]),
  )
  const lows = material.lows.filter((low) => all.includes(`今天不太顺（“${low}`))
  assert.ok(lows.length >= 4 && lows.length <= 7)
  assert.ok(all.includes(material.past[0]))
  assert.doesNotMatch((await months(-20)).all, /很少跟人提/)
})

test('her feed holds what she has lived, and a reply to a post is known for one', async () => {
  const life = await acquainted({ start: at('21:00', '2027-01-25'), baseShareChance: 1 })
  const feed = () => feedOf(life.her.state, life.her.scene())
  const posts = feed()
  assert.ok(posts.length >= 14 && posts.every(({ at }, index) => at <= (posts[index - 1]?.at ?? life.now)))
  const { cue } = await life.say(`${posts[0].reply}哈哈哈真的假的`)
  assert.ok(cue.includes(`在回你发的动态“${posts[0].text}”`))
  life.wait(DAY)
  assert.deepEqual(feed().find(({ id }) => id === posts[0].id).text, posts[0].text)
})

test('on their big day she is never playful, and talk of it gets no story', async () => {
  await overSeeds(15, async (seed) => {
    const life = await withReader({ seed, pace: 'instant', baseShareChance: 1 })
    await life.tellOf('我明天上午手术', '2027-01-13 09:00')
    life.goTo(at('19:30', '2027-01-13'))
    const { plan } = await life.say('今天手术做完了')
    assert.equal(plan.share, undefined)
    assert.ok((await life.talk(10)).every(({ plan }) => plan.roll.tone !== 'playful'))
  })
})

test('a burst with a question in it gets no story, and the next turn makes up for that', async () => {
  const life = await acquainted({ start: at('19:30'), baseShareChance: 1 })
  await life.her.receive('我刚把阳台的花浇了')
  assert.equal((await life.say('你家里都有谁')).plan.share, undefined)
  assert.ok((await life.say('同事带了一盒点心分给大家')).plan.share)
})

test('two words in common by chance do not tell a thing, and a paraphrase does', () => {
  assert.equal(
    isToldIn('姥姥刚学会发语音，每条开头都先报自己大名')('我在泉边长这么大不会水，说出去丢人，今年想学'),
    false,
  )
  assert.equal(
    isToldIn('鱼竿案破了，我爸全招了，判了刷碗一个月')('我爸全招了，我妈早知道，就等他开口，罚他刷一个月碗'),
    true,
  )
})
