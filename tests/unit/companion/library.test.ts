import assert from 'node:assert/strict'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from 'node:test'
import { DAY, MINUTE } from '../../../src/base/time.js'
import { openCompanion, readMessage, tidyReply } from '../../../src/core.js'
import { at } from '../../support/life.js'

const SKETCH = { name: '石头', role: '守桥的小孩', tone: '慢吞吞', temper: 0.4, energy: 0.6, play: 0.7 }
const openAt = (options = {}) => openCompanion({ seed: 7, now: () => at('15:00'), ...options })
const game = (more = {}) => openAt({ persona: { ...SKETCH, ...more } })

async function actsOf(character, times = 200) {
  const acts = new Set()
  for (let time = 0; time < times; time++) acts.add(await character.act())
  return [...acts].sort()
}

test('a turn is receive, compose and replied', async () => {
  const her = await openAt()
  const { id, action, dueAt } = await her.receive('在干嘛', { chat: 'a' })
  assert.ok(action === 'reply' && dueAt > at('15:00'))
  const { persona, standing, cue } = await her.compose(id)
  assert.ok(persona.includes('绵绵') && standing.includes('关系') && cue.includes('15:00'))
  assert.deepEqual(await her.replied(id, '（笑）上班呢。你呢'), { bubbles: ['上班呢', '你呢'], stale: false })
  const { turn, slot, dayKind, voice } = her.status()
  assert.deepEqual([turn, slot, dayKind, voice], [1, 'afternoon', 'workday', 'model'])
  assert.ok(readMessage('今天好累').signals.includes('low'))
  assert.deepEqual(tidyReply('（笑）好呀').bubbles, ['好呀'])
})

test('past lines are searched by words or date, a page at a time', async () => {
  const her = await openAt()
  for (const text of ['买了猕猴桃', '猕猴桃太酸', '猕猴桃吃完了']) await her.receive(text)
  assert.equal(her.search('Jan 12', { k: 1 })[0].line.text, '买了猕猴桃')
  const { total, found } = her.searchPage('猕猴桃', { k: 1, skip: 1 })
  assert.deepEqual([total, found.map(({ line }) => line.text)], [3, ['猕猴桃太酸']])
  assert.throws(() => her.search('猕猴桃', { skip: -1 }), /skip/)
})

test('with a folder, memories, growth and what is owed outlive the process', async (t) => {
  const stateDir = await mkdtemp(join(tmpdir(), 'mianmian-'))
  t.after(() => rm(stateDir, { recursive: true }))
  const first = await openAt({ stateDir })
  await first.observe('他不吃香菜', { tags: ['吃'], salience: 5 })
  await first.grow()
  const { id } = await first.receive('在干嘛')
  await first.close()
  const second = await openAt({ stateDir })
  assert.equal(second.recall('香菜', { k: 5 })[0].text, '他不吃香菜')
  assert.equal(second.status().habits.stage, 1)
  assert.deepEqual(
    (await second.owed()).map((owed) => owed.id),
    [id],
  )
  await second.close()
})

test("a game character's acts unlock by stage", async () => {
  const stone = await game()
  assert.deepEqual(await actsOf(stone), ['hop', 'peek', 'talk', 'wave'])
  assert.equal(await stone.grow(), 1)
  assert.deepEqual(await actsOf(stone), ['ball', 'hop', 'peek', 'talk', 'wave'])
  assert.deepEqual([await stone.grow(), await stone.grow(), await stone.grow()], [2, 3, 3])
  assert.equal((await actsOf(stone, 400)).length, 8)
})

test('it may bring its own actions, flat or by stage', async () => {
  assert.deepEqual(await actsOf(await game({ actions: ['sweep', 'nod'] })), ['nod', 'sweep'])
  const staged = await game({ actions: [['nod'], ['sweep']] })
  assert.deepEqual(await actsOf(staged), ['nod'])
  await staged.grow()
  assert.deepEqual(await actsOf(staged), ['nod', 'sweep'])
})

test('feedback shifts the named act, or else the last one', async () => {
  const stone = await game()
  const before = stone.status().habits.weights
  const praised = await stone.feedback('praise', 'hop')
  assert.ok(praised.hop > before.hop)
  const last = await stone.act()
  assert.ok((await stone.feedback('scold'))[last] < praised[last])
})

test('what it feels moves its mood, which fades, and reaches the cue', async () => {
  let now = at('15:00')
  const stone = await openAt({ persona: SKETCH, now: () => now })
  assert.ok((await stone.feel('桥被冲垮了', -0.9)) < -0.3)
  assert.match((await stone.compose((await stone.receive('你好')).id)).cue, /桥被冲垮了.*不痛快/)
  now += DAY
  assert.ok(Math.abs(stone.mood) < 0.1)
})

test('the same words get another answer when it is glad or cross', async () => {
  for (const persona of [SKETCH, 'default'])
    for (const text of ['你好', '在干嘛', '今天去了趟集市', '你是谁', '嗯']) {
      const answer = async (valence) => {
        const character = await openAt({ persona })
        await character.feel('一件事', valence)
        return character.chat(text)
      }
      assert.notDeepEqual(await answer(1), await answer(-1), text)
    }
})

test('it answers from what it remembers, and claims nothing else', async () => {
  const stone = await game()
  await stone.chat('记住，我家猫叫团子')
  assert.match((await stone.chat('你记得我家猫叫什么吗')).join(), /你家猫叫团子/)
  const unknown = (await stone.chat('你记得我的生日吗')).join()
  assert.match(unknown, /没印象|想不起来|不知道/)
  assert.doesNotMatch(unknown, /团子/)
  assert.equal(stone.status().voice, 'offline')
})

test('the offline voice keeps to the keywords, to care and to her slot', async () => {
  let now = at('15:00')
  const her = await openAt({ now: () => now })
  for (let hour = 0; hour < 24; hour++, now += 61 * MINUTE) {
    const { length } = (await her.chat('回锚')).join('')
    assert.ok(length >= 20 && length <= 60, `${length} characters`)
    const status = await her.chat('状态')
    assert.doesNotMatch(status.join(), /\d/)
  }
  assert.match((await her.chat('你到底是不是真人')).join(), /AI/)
  assert.match((await her.chat('帮我写个 Python 脚本')).join(), /离线/)
  assert.match((await her.chat('我不想活了')).join(), /安全|担心|别一个人/)
})

test('render finds the words, except where care must', async () => {
  const render = (text, memories, mood) => `${text}|${memories[0]?.text}|${Math.sign(mood)}`
  const stone = await game({ render })
  await stone.observe('桥头有棵柳树')
  await stone.feel('下雨', -1)
  assert.deepEqual(await stone.chat('柳树'), ['柳树|桥头有棵柳树|-1'])
  assert.equal(stone.status().voice, 'custom')
  assert.match((await stone.chat('我不想活了')).join(), /安全|担心|别一个人/)
})

test('bad input is named and changes nothing', async () => {
  const warnings = []
  const her = await openAt({ timeZone: 'Mars/Base', cycleLength: 50, warn: (message) => warnings.push(message) })
  assert.match(warnings.join(), /timeZone.*cycleLength.*21 到 35/)
  const before = her.status()
  await assert.rejects(her.receive(undefined), /消息/)
  await assert.rejects(her.feel('下雨', 3), /valence/)
  await assert.rejects(her.feedback('kick'), /praise/)
  await assert.rejects(her.feedback('praise', 'fly'), /fly/)
  await assert.rejects(her.observe(''), /text/)
  assert.deepEqual(her.status(), before)
  await assert.rejects(game({ temper: 2 }), /temper/)
  await assert.rejects(game({ render: 'x' }), /render/)
  await assert.rejects(openAt({ persona: '../secret' }), /路径/)
})

test('chat ends with the help line after distress, in any voice', async () => {
  for (const persona of [undefined, { name: '球球', render: () => '嘿嘿' }]) {
    const her = await openCompanion({ seed: 7, persona })
    const lines = await her.chat('我不想活了')
    assert.match(lines.at(-1), /^12356/)
    assert.ok(lines.length > 1 && lines.every((line) => !line.includes('\n') && line !== '嘿嘿'))
    assert.doesNotMatch((await her.chat('在吗')).join(), /^12356/)
  }
})
