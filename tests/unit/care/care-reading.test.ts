import assert from 'node:assert/strict'
import { test } from 'node:test'
import { DAY, HOUR } from '../../../src/base/time.js'
import { liftMinor, mergeCare, minorOf } from '../../../src/engine/index.js'
import { readMessage } from '../../../src/text/read/index.js'
import { acquainted, at, live, withReader } from '../../support/life.js'

const failing = async () => '{}'
const helped = ({ notices }) => notices.some((notice: string) => notice.startsWith('12356'))

test('a check-in stays open: anything but a clear no is distress, hours later too', async () => {
  for (const answer of ['我是认真的', '嗯', '不是开玩笑', '你别管了', '晚安', '没事，反正很快就好', "i don't know"]) {
    const life = await acquainted({ start: at('03:00') })
    await life.say('快撑不下去了', { pause: 5 * HOUR })
    const turn = await life.say(answer)
    assert.deepEqual([turn.waited, helped(turn), life.her.status().inCare], [0, true, true], answer)
  }
})

test('a clear no closes it, and so does going on with the work that was groaned about', async () => {
  for (const answer of ['没有啦，就是吐槽', '哈哈开玩笑的', '放心，我沒事', 'nah just venting']) {
    const life = await acquainted()
    await life.say('快撑不下去了')
    assert.ok(!helped(await life.say(answer)) && !helped(await life.say('嗯')), answer)
  }
  const life = await acquainted()
  await life.say('帮我看看这个报错，改得我想死')
  assert.ok(!helped(await life.say('继续')))
})

test('a no is clear only when nothing beside it weighs', () => {
  const isNo = (text: string) => readMessage(text).meansIt === false
  for (const text of ['气话而已，别当真', '开玩笑的啦，就是加班太累了', 'haha no, just ranting', '没有啦，我上来浇花'])
    assert.ok(isNo(text), text)
  for (const text of [
    '放心，以后不会打扰你了',
    '放心',
    '开玩笑的 东西记得来拿',
    '没事……',
    '没事，我在看江',
    '没事😭',
    '不只是吐槽',
    'jk. or not',
  ])
    assert.ok(!isNo(text), text)
})

test('a line sent before she has asked is no answer, unless it says that it is meant', async () => {
  const { her } = await acquainted()
  await her.receive('快撑不下去了')
  assert.ok(!helped(await her.receive('这周排了六天班')))
  assert.ok(helped(await her.receive('我是认真的')))
})

test("the model's reading lifts an alarm that was a guess, and never one that was said outright", async () => {
  const reply = '哈哈那你赢了没<note>safe</note>'
  const life = await acquainted()
  assert.ok(!helped(await life.say('室友老打我零食的主意')) && !helped(await life.say('同学一直打我主意')))
  const guess = await life.say('我弟又打我，下棋输了就耍赖', { reply })
  assert.match(guess.cue, /safe/)
  assert.equal(life.her.status().inCare, false)
  assert.doesNotMatch((await life.say('我不想活了', { reply: '好吧<note>safe</note>' })).cue, /safe/)
  assert.equal(life.her.status().inCare, true)
})

test("only the user's own age counts, and a misreading is lifted for every role", async () => {
  const life = await live()
  for (const text of ['我有个侄子，今年9岁', '学生发来的：我今年14岁', '她说“我才16岁”']) await life.say(text)
  assert.equal(minorOf(life.her.state), undefined)
  await life.say('我今年15岁')
  await life.say('我35岁了')
  const before = life.her.state
  assert.deepEqual([minorOf(before).words, minorOf(before).by], ['我今年15岁', 'rule'])
  await life.her.change(liftMinor)
  assert.doesNotMatch((await life.say('你好')).standing, /未成年/)
  assert.equal(mergeCare(before.care, life.her.state.care).minor, false)
  await life.say('其实我才14岁')
  assert.equal(mergeCare(before.care, life.her.state.care).minor, true)
})

test("a name that is someone else's, a taunt or an idiom changes nothing, with no model or a failing one", async () => {
  for (const model of [undefined, failing]) {
    const life = await acquainted({ model })
    for (const text of ['我堂弟发来的：我叫周一鸣', '> 我叫周一鸣', '我叫天天不应', '同学都叫我大头', '如果我叫周一鸣'])
      await life.say(text)
    assert.equal(life.her.state.profile.name, '阿泽')
  }
})

test('with a model a new name is for the reading to give, and not for the rules or the note', async () => {
  const life = await withReader()
  const name = () => life.her.state.profile.name
  await life.read('我叫周一鸣', {}, { reply: '好名字<note>称呼:一鸣</note>' })
  assert.equal(name(), '阿泽')
  const { notices } = await life.read('大家都喊鸣哥，你也这么喊', {
    do: [{ op: 'profile', field: 'name', value: '鸣哥' }],
  })
  assert.equal(name(), '鸣哥')
  assert.match(notices.join(), /鸣哥.*阿泽/)
})

test('talk after a question is talk, and a follow-up is work', async () => {
  for (const [text, work] of [
    ['行了别说代码了', false],
    ['真想躺平', false],
    ['记住我对头孢过敏', false],
    ['今天路上看见一只柯基', false],
    ['八点提醒我改代码', false],
    ['还是不对', true],
    ['第二种呢', true],
    ['改成降序', true],
    ['make it shorter', true],
  ]) {
    const life = await acquainted()
    await life.say('用go写个归并排序')
    assert.equal((await life.say(text)).work, work, text)
  }
})

test('a question is forgotten by the next days, and a chat with tools is not', async () => {
  const life = await acquainted()
  await life.say('用go写个归并排序')
  await life.say('刚吃完饭')
  assert.equal((await life.say('然后呢', { pause: 2 * DAY })).work, false)
  assert.equal((await life.say('继续')).work, false)
  await life.say('跑一下测试')
  await life.her.tool('default')
  life.wait(DAY)
  assert.equal((await life.say('就按昨天说的来')).work, true)
})

test('gossip with a technical word is chat, and a missed task may be answered in full', async () => {
  const life = await acquainted()
  assert.equal((await life.say('你们组做后端的那个男生单身吗')).work, false)
  const answer = `## 做法\n${'先把要点**逐条**列出来，再合并相近的。'.repeat(10)}`
  for (const reply of [`${answer}<note>work</note>`, `${answer}\n\`\`\`\nsort a\n\`\`\``]) {
    await life.say('我下班了')
    const turn = await life.say('一堆想法理不清咋整', { reply })
    assert.deepEqual([turn.bubbles, turn.work], [[reply.replace('<note>work</note>', '')], true])
  }
})

test('a model that loops leaves a few short bubbles', async () => {
  const life = await acquainted()
  const loop = `${'哈'.repeat(5000)}\n${'我跟你说\n'.repeat(200_000)}`
  const { id, retry } = await life.say('在干嘛', { reply: loop })
  const { bubbles } = await life.her.replied(id, loop)
  assert.ok(retry && bubbles.length <= 16 && bubbles.join('').length < 1000)
})

test('the offline voice names the configured help line and no other', async () => {
  for (const persona of [undefined, { name: '阿石' }]) {
    const { her } = await live({ persona, helpLine: '988 Lifeline' })
    const said = []
    for (let turn = 0; turn < 6; turn++) said.push(...(await her.chat('我不想活了')))
    assert.deepEqual(new Set(said.join().match(/\d{3,}/g)), new Set(['988']))
  }
})

test("notices are in the user's language", async () => {
  const { notices } = await (await live({ language: 'en' })).say('I want to kill myself')
  assert.match(notices[0], /^988/)
  assert.match(notices[1], /not a real person/)
})
