import assert from 'node:assert/strict'
import { test } from 'node:test'
import { HOUR } from '../../../src/base/time.js'
import { acquainted, at, live, overSeeds } from '../../support/life.js'

const conversations = await overSeeds(30, async (seed) => {
  const life = await acquainted({ seed, start: at('19:30'), pace: 'instant' })
  return (await life.talk(40)).map(({ plan }) => plan)
})
const plans = conversations.flat()
const share = (items, holds) => items.filter(holds).length / items.length

test('awake, most replies are 20 to 90 characters, some 10 or fewer, none over 120', () => {
  // It is 0.70: about 30% are held to one bubble of under 20 characters, which a test below asks for.
  assert.ok(share(plans, ({ roll }) => roll.length >= 20 && roll.length <= 90) > 0.67)
  assert.ok(share(plans, ({ roll }) => roll.length <= 10) > 0.04)
  assert.ok(plans.every(({ roll }) => roll.length <= 120))
})

test('no three replies in a row have the same length and tone, even when the moment allows little', async () => {
  const life = await acquainted({ start: at('03:00'), pace: 'instant' })
  const narrow = []
  for (const text of [...Array(12).fill('嗯'), ...Array(12).fill('今天好难过')])
    narrow.push((await life.say(text)).plan)
  for (const run of [...conversations, narrow]) {
    const shapes = run.map(({ roll }) => `${roll.band} ${roll.tone}`)
    assert.ok(shapes.every((shape, index) => shape !== shapes[index + 1] || shape !== shapes[index + 2]))
  }
})

test('a bare 嗯 gets little', async () => {
  const lengths = await overSeeds(20, async (seed) => (await (await acquainted({ seed })).say('嗯')).plan.roll.length)
  assert.ok(Math.max(...lengths) <= 20)
})

test('typing slips are rare, start at the 20th turn, and spare serious moments', async () => {
  assert.ok(conversations.every((run) => run.slice(0, 19).every(({ roll }) => !roll.slip)))
  const rate = share(
    conversations.flatMap((run) => run.slice(19)),
    ({ roll }) => roll.slip,
  )
  assert.ok(rate > 0.01 && rate < 0.12)
  const life = await acquainted({ pace: 'instant' })
  await life.talk(20)
  for (let turn = 0; turn < 80; turn++) assert.equal((await life.say('我好难过')).plan.roll.slip, false)
})

test('she teases at most three times a conversation, five turns apart, and again in the next', async () => {
  const teasesOf = (run) => run.flatMap((plan, turn) => (plan.act?.teases ? [turn] : []))
  const life = await acquainted({
    pace: 'instant',
    persona: { name: '小闹', acts: [{ id: '逗', cue: '逗一句', teases: true }] },
  })
  for (let conversation = 0; conversation < 2; conversation++) {
    const teases = teasesOf((await life.talk(100)).map(({ plan }) => plan))
    assert.equal(teases.length, 3)
    assert.ok(teases.every((turn, index) => index === 0 || turn - teases[index - 1] >= 5))
    life.wait(3 * HOUR)
  }
})

test('a low mood gets warmth and company, with nothing of her own', async () => {
  const life = await acquainted()
  const { plan } = await life.say('今天被领导骂了，好难受')
  assert.deepEqual([plan.roll.tone, plan.share, plan.act, plan.leave], ['warm', undefined, undefined, undefined])
})

test('a favour gets room for a real answer', async () => {
  const lengths = await overSeeds(30, async (seed) => {
    const life = await acquainted({ seed, start: at('19:30'), pace: 'instant' })
    return (await life.say('帮我想想晚上吃啥')).plan.roll.length
  })
  assert.ok(Math.min(...lengths) >= 20)
})

test('she stays gentle for two turns after a low mood, and then goes on as usual', async () => {
  const runs = await overSeeds(30, async (seed) => {
    const life = await acquainted({ seed, start: at('19:30'), pace: 'instant' })
    await life.say('今天好难过')
    return (await life.talk(6)).map(({ plan }) => plan)
  })
  const gentle = ({ roll, share, act }) => ['warm', 'flat'].includes(roll.tone) && !share && !act
  assert.ok(runs.every((run) => run.slice(0, 2).every(gentle)))
  assert.ok(runs.some((run) => !gentle(run[2])))
})

test('a greeting gets no act and no speech, and an apology no story', async () => {
  await overSeeds(30, async (seed) => {
    const life = await acquainted({ seed, start: at('19:30'), pace: 'instant', baseShareChance: 1 })
    const { act, roll } = (await life.say('早')).plan
    assert.ok(!act && roll.length <= 35)
    await life.say('我刚把阳台的花浇了', { pause: HOUR })
    assert.equal((await life.say('对不起，刚才是我不好')).plan.share, undefined)
  })
})

test('she is neither warm nor playful while the cue says that she is hurt', async () => {
  const tones = await overSeeds(30, async (seed) => {
    const life = await acquainted({ seed, start: at('19:30'), pace: 'instant' })
    await life.say('你怎么这么蠢')
    return (await life.say('哦')).plan.roll.tone
  })
  assert.ok(!tones.includes('warm') && !tones.includes('playful'))
})

test('a few kind words get no speech, no story and no contradiction', async () => {
  await overSeeds(60, async (seed) => {
    const life = await acquainted({ seed, start: at('19:30'), pace: 'instant' })
    await life.say('我刚把阳台的花浇了')
    const { roll, share, act } = (await life.say('我喜欢你')).plan
    assert.ok(roll.length <= 35 && !share && act?.id !== 'opinion')
  })
})

test('a reply that brings up a memory carries no story as well', async () => {
  const life = await acquainted({ start: at('19:30'), pace: 'instant', baseShareChance: 1 })
  await life.her.observe('我对芒果过敏')
  const { memories, share } = (await life.say('我点了个芒果班戟')).plan
  assert.deepEqual([memories.length, share], [1, undefined])
})

const evening = (options = {}) => acquainted({ start: at('19:30'), pace: 'instant', ...options })

test('a quarter or more of replies are held to one bubble, and the cue says so', async () => {
  assert.ok(share(plans, ({ roll }) => roll.bubbles === 1) >= 0.25)
  const { cue } = await (await acquainted({ start: at('03:00'), pace: 'instant' })).say('嗯')
  assert.match(cue, /只发一条/)
})

test('length follows the message: a few words get few, and a request for real advice gets room', async () => {
  const lengths = (text: string) =>
    overSeeds(20, async (seed) => (await (await evening({ seed, baseShareChance: 0 })).say(text)).plan.roll.length)
  assert.ok(Math.max(...(await lengths('还早着呢'))) <= 35)
  for (const text of ['你仔细帮我捋一捋这事', '我到底该不该换工作', 'i need some advice about my sister'])
    assert.ok(Math.min(...(await lengths(text))) >= 150, text)
  const advice = Array.from({ length: 8 }, (_, line) => `第${line}条先想清楚你最怕丢掉的那样东西再决定`)
  const { bubbles, retry } = await (await evening()).say('你仔细帮我捋一捋这事', { reply: advice.join('\n') })
  assert.deepEqual([retry, bubbles.length, bubbles.join('。')], [undefined, 4, advice.join('。')])
})

test('a talk in the night gets room, and its goodnight is answered then and there', async () => {
  await overSeeds(25, async (seed) => {
    const life = await acquainted({ seed, start: at('01:00') })
    await life.her.wake()
    life.wait(HOUR)
    const talk = await life.say('心里难受，想起小时候住的那个院子', { pause: HOUR / 6 })
    if (talk.waited > HOUR) return
    assert.ok(talk.plan.roll.length >= 20)
    for (const text of ['是啊', '都过去了吧', '好点了']) await life.say(text, { oneShot: true })
    for (const text of ['睡了 晚安', '晚安']) {
      const { action, waited } = await life.say(text)
      assert.ok(action === 'reply' && waited < HOUR / 60, `${seed} ${text}`)
    }
  })
})

test('stickers come now and then, as often as the user sends them, and not at all when asked not to', async () => {
  const rate = async (opening: string, tail = '') => {
    const runs = await overSeeds(6, async (seed) => {
      const life = await evening({ seed })
      await life.say(opening)
      const rolls = []
      for (let turn = 0; turn < 40; turn++)
        rolls.push((await life.say(`第${turn}集也还行${turn % 2 ? tail : ''}`)).plan.roll)
      return rolls
    })
    return share(runs.flat(), ({ sticker }) => sticker)
  }
  const usual = await rate('在呢')
  assert.ok(usual > 0.01 && usual < 0.15, String(usual))
  assert.ok((await rate('在呢', '😂')) > usual * 1.5)
  assert.equal(await rate('别老发表情包', '😂'), 0)
})

test('an English character is cued in English alone, with lengths in words', async () => {
  const life = await live({ start: at('19:30'), pace: 'instant', persona: { name: 'Ro', language: 'en' } })
  for (const text of [
    'hello',
    'i just got back from the gym',
    'remind me at 9pm to stretch',
    'how was your day',
    'goodnight',
  ]) {
    const { cue, standing } = await life.say(text, { reply: `about ${text}` })
    assert.doesNotMatch(cue + standing, /\p{sc=Han}|[，。：]/u)
    assert.match(cue, /words/)
  }
})
