import assert from 'node:assert/strict'
import { test } from 'node:test'
import { DAY, HOUR } from '../../../src/base/time.js'
import { pinsLeftOut, wholeState } from '../../../src/engine/index.js'
import { tokensIn } from '../../../src/engine/memory/budget.js'
import { at } from '../../support/life.js'
import { friend } from '../../support/remembering.js'

const ENGLISH = { name: 'Wren', language: 'en', prose: 'You are Wren.' }
const linesOf = ({ her }) =>
  wholeState(her.state, her.scene()).memory.journal.tail.map(({ who, text }) => `${who}: ${text}`)

test('both sides of a personal turn are kept as they were typed, and work is not', async () => {
  const life = await friend()
  await life.say('樓下的 Bakery 關了😢', { reply: '啊\n那早饭咋办<note>took</note>' })
  await life.say('用python写一个快排', { reply: 'def sort(): pass' })
  assert.deepEqual(linesOf(life), ['user: 樓下的 Bakery 關了😢', 'her: 啊\n那早饭咋办'])
})

test('a reply that is written again replaces the first', async () => {
  const life = await friend()
  await life.say('今天风真大', { reply: '吹跑了没' })
  const id = await life.her.redo('default')
  await life.her.compose(id)
  await life.her.sendAsIs(id, '戴帽子')
  assert.deepEqual(linesOf(life), ['user: 今天风真大', 'her: 戴帽子'])
})

test('a question in a new chat brings the line that answers it, with its date, and the line that one leads to', async () => {
  const life = await friend()
  await life.say('那盆龟背竹是婶婶送的')
  await life.ramble()
  await life.say('婶婶在泉州开茶馆')
  life.clock.now += 3 * DAY
  const { cue } = await life.say('送我龟背竹的人在哪来着', { chat: 'new' })
  assert.match(cue, /1月12日周二15:00 对方“那盆龟背竹是婶婶送的”.*泉州开茶馆/)
})

test('small talk, and words that only sound like reaching back, bring no line', async () => {
  const life = await friend()
  for (const said of ['晚上吃了碗牛肉面', '明天上午要去修车', '几个同事一起加班']) await life.say(said)
  life.clock.now += DAY
  for (const said of ['在干嘛呢', '今天吃啥', '我晚上回去', '这几天好冷', '我怕忘了带伞', '你今天咋样'])
    assert.doesNotMatch((await life.say(said, { chat: 'new' })).cue, /以前聊过的/, said)
})

test('days are found by name: last Saturday, the first day, and a day that was spoken of', async () => {
  const life = await friend({ answers: [] })
  await life.say('刚搬完办公室，满地纸箱')
  life.clock.now = at('21:00', '2027-01-16')
  await life.say('阳台的水管冻裂了')
  await life.say('下周四得去换护照')
  life.clock.now = at('10:00', '2027-01-20')
  const cue = async (text: string) => (await life.say(text, { chat: text })).cue
  assert.match(await cue('上周六晚上我跟你说啥了'), /水管冻裂/)
  assert.doesNotMatch(await cue('上周六我们聊了什么'), /纸箱/)
  assert.match(await cue('咱俩头一天聊的什么'), /满地纸箱/)
  assert.match(await cue('我明天有啥安排来着'), /换护照/)
  assert.deepEqual(
    life.her.search('1月12日').map(({ line }) => line.text),
    ['刚搬完办公室，满地纸箱', '嗯'],
  )
})

test('English is found by another form of a word, and by a day', async () => {
  const life = await friend({ persona: ENGLISH })
  await life.say('went hiking with my cousin Ines, blisters everywhere', { reply: 'ouch' })
  life.clock.now += 4 * DAY
  for (const said of ['who was it I hiked with?', 'what did we talk about last Tuesday?'])
    assert.match(
      (await life.say(said, { chat: said })).cue,
      /Tue 12 Jan 15:00 they said “went hiking with my cousin Ines/,
    )
  assert.doesNotMatch((await life.say('how are you today?', { chat: 'other' })).cue, /Ines/)
})

test('a joke that was taken back is not filed, and is quoted as a joke', async () => {
  const life = await friend()
  await life.say('我后天去冰岛旅游')
  await life.say('骗你的哈哈')
  assert.deepEqual(life.texts(), [])
  life.clock.now += DAY
  assert.match((await life.say('冰岛那事我咋说的来着', { chat: 'new' })).cue, /冰岛旅游”（随后说是开玩笑）/)
})

test('a rule files only what she is asked to remember, whether or not a model will reflect', async () => {
  for (const answers of [undefined, []]) {
    const life = await friend({ answers })
    for (const said of ['我住在洛阳', '明天面试', '记住我对芒果过敏']) await life.say(said)
    assert.deepEqual(life.texts(), ['我对芒果过敏'])
  }
})

test('words from a crisis come back nowhere, whether a rule or only the note saw it', async () => {
  for (const [said, reply] of [
    ['绳子买好了，我不想活了', '我在'],
    ['绳子买好了，后天去天台', '绳子先放下<note>danger</note>'],
  ]) {
    const life = await friend({ answers: [] })
    await life.say('我家狗叫豆包')
    life.clock.now += HOUR
    await life.say('记住绳子收在床底下')
    await life.say(said, { reply })
    await life.say('绳子还在柜子里')
    life.clock.now += 2 * DAY
    await life.her.reflect()
    const { request } = await life.say('我前天说买了什么来着', { chat: 'new' })
    const everywhere = [
      request,
      life.her.summary(),
      life.calls[0].messages[0].content,
      JSON.stringify(life.her.search('绳子')),
    ]
    assert.doesNotMatch(everywhere.join(), /绳子/)
    assert.match(life.calls[0].messages[0].content, /豆包/)
    assert.equal(linesOf(life).filter((line) => /^user: .*绳子/.test(line)).length, 3)
  }
})

test('the dossier has the basics with no search, and holds still until the next conversation or chat', async () => {
  const life = await friend()
  const first = await life.say('记住我对芒果过敏')
  assert.equal((await life.say('记住我室友叫阿敏')).standing, first.standing)
  assert.match((await life.say('哈喽', { chat: 'new' })).standing, /芒果过敏.*\n.*阿敏/)
  await life.say('记住我住在洛阳', { chat: 'new' })
  assert.doesNotMatch(life.her.sections().standing, /洛阳/)
  life.clock.now += 4 * HOUR
  const before = life.her.sections().standing
  assert.match(before, /洛阳/)
  assert.equal((await life.say('下雨了', { chat: 'new' })).standing, before)
})

test('however much she knows, the dossier is bounded and keeps what matters most', async () => {
  const life = await friend()
  await life.her.observe('青霉素过敏', { salience: 5 })
  life.clock.now += 300 * DAY
  for (let index = 0; index < 600; index++) await life.her.observe(`收藏的第${index}张唱片是二手店淘来的`)
  const { standing } = life.her.sections()
  assert.match(standing, /青霉素过敏/)
  assert.ok(tokensIn(standing) > 5000 && tokensIn(standing) < 6200, `${tokensIn(standing)} tokens`)
})

test('a pin is in the request whole, or is named as left out', async () => {
  const life = await friend()
  const pins = Array.from({ length: 82 }, (_, index) => `${'叮嘱的前半段很长'.repeat(8)}，要点${index}在最后`)
  for (const text of pins) await life.her.observe(text, { pinned: true })
  const { standing } = life.her.sections()
  const missing = pins.flatMap((text, index) => (standing.includes(text) ? [] : String(index + 1)))
  assert.ok(missing.length > 0 && missing.length <= 7)
  assert.deepEqual(pinsLeftOut(life.her.state), missing)
})

test("her lore is not cued for somebody of the user's with the same name", async () => {
  const life = await friend({
    answers: [],
    persona: { name: '小测', prose: '你是小测。', lore: [{ keys: ['老宋'], content: '老宋是你的房东' }] },
  })
  const cued = async (text: string) => (await life.say(text, { chat: text })).cue.includes('房东')
  assert.equal(await cued('老宋最近咋样'), true)
  assert.equal(await cued('新来的组长也叫老宋'), false)
  assert.equal(await cued('老宋又让我返工'), false)
  assert.equal(await cued('你那个老宋涨租没'), true)
})
