/** Making and managing characters from the page. */
import assert from 'node:assert/strict'
import { type TestContext, test } from 'node:test'
import { card, png } from '../support/importing.js'
import { page, role } from './page.js'

const WISH = '海边修船的师傅，话少'
const WRITTEN = {
  name: '老海',
  description: '在码头修船',
  prose: ['你叫老海，在码头修船。', '{{user}}是你的邻居。'],
  kind: 'mentor',
  start: 'friend',
  workday: [
    { slot: 'evening', at: '18:30', doing: '在船坞补网' },
    { slot: 'sleepy', at: '21:30', doing: '在听潮汐预报' },
  ],
  people: [{ name: '阿贵', aka: ['贵叔'], about: '阿贵是你的老搭档，欠你两桶漆' }],
  emotions: [{ name: '手痒', feels: 'pos', stages: ['想动手', '坐不住', '已经在找扳手'], words: ['坏了', '(漏水)'] }],
  errands: [{ slots: ['evening'], minutes: 3, why: '去收缆绳', back: '缆绳收好了', presence: '收缆绳' }],
  moments: [{ slots: ['evening'], text: '我捞上来一只靴子|是我去年丢的' }],
  stories: [{ title: '阿贵的船', beats: ['阿贵的船漏了', '我给补好了'] }],
}
const picture = png().toString('base64')

/** A page whose model gives these answers in turn. */
async function withModel(t: TestContext, ...answers: unknown[]) {
  const calls = []
  const opened = await page(t, {}, async (call) => {
    calls.push(call)
    const answer = answers.shift()
    if (answer instanceof Error) throw answer
    return typeof answer === 'string' ? answer : `好的：\n\`\`\`json\n${JSON.stringify(answer)}\n\`\`\``
  })
  return { ...opened, calls }
}

async function importCard({ ask }, fields: object): Promise<string> {
  const base64 = png(['chara', card(fields)]).toString('base64')
  const { imported } = await ask('import', { role, name: 'card.png', base64 })
  return imported.id
}

test('one call drafts a character, nothing is saved before the review, and the edited draft then lives', async (t) => {
  const { ask, calls, names, home } = await withModel(t, WRITTEN)
  const { blueprint, dropped } = await ask('draftCharacter', { role, wish: WISH })
  assert.deepEqual([calls.length, calls[0].purpose, dropped], [1, 'create', 0])
  assert.ok(calls[0].messages[0].content.includes(WISH))
  assert.doesNotMatch(names().join(), /persona/)

  const id = await ask('saveCharacter', { role, blueprint: { ...blueprint, name: '海叔' } })
  await ask('switch', { to: id })
  const her = home.companion
  const { name, doing, affection } = her.status()
  assert.deepEqual([name, doing, affection.base], ['海叔', '在船坞补网', 55])
  assert.equal((await ask('try', { text: '水管坏了' })).moves.length, 1)
  const { id: turn } = await her.receive('贵叔最近咋样', { oneShot: true })
  const { persona, standing, cue } = await her.compose(turn)
  assert.match(persona, /在码头修船/)
  assert.match(standing + cue, /欠你两桶漆/)
})

test('an item that the model got wrong is left out and counted, and the rest is kept', async (t) => {
  const moments = [
    { slots: ['noon'], text: '没有这个时段' },
    { slots: ['lunch'], text: '一|二|三' },
    ...WRITTEN.moments,
  ]
  const { ask } = await withModel(t, { ...WRITTEN, kind: 'boss', moments })
  const { blueprint, dropped } = await ask('draftCharacter', { role, wish: WISH })
  assert.deepEqual([dropped, blueprint.kind, blueprint.moments], [3, 'friend', WRITTEN.moments])
})

test('a draft whose day is out of order is refused at saving, by its time', async (t) => {
  const { ask, refused } = await withModel(t, { ...WRITTEN, workday: [{ slot: 'lunch', at: '05:00', doing: '吃饭' }] })
  const { blueprint } = await ask('draftCharacter', { role, wish: WISH })
  await refused('saveCharacter', { role, blueprint }, /05:00/)
})

test('a failed or cut-off answer says so, and with no model there is the template', async (t) => {
  const { send } = await withModel(t, new Error('余额不足'), JSON.stringify(WRITTEN).slice(0, 40), { name: '老海' })
  for (const why of [/余额不足.*模板/, /没有写出完整/, /没有写出完整/])
    assert.match((await send('draftCharacter', { role, wish: WISH })).error.message, why)

  const { ask, refused } = await page(t)
  await refused('draftCharacter', { role, wish: WISH }, /没有模型.*模板/)
  const { blueprint } = await ask('template', { role })
  await ask('switch', { to: await ask('saveCharacter', { role, blueprint }) })
  assert.equal((await ask('now')).status.name, '新角色')
})

test('an answer that is cut off after its prose keeps what is whole, and says that something is missing', async (t) => {
  const { ask } = await withModel(t, JSON.stringify(WRITTEN).slice(0, 150))
  const { blueprint, dropped } = await ask('draftCharacter', { role, wish: WISH })
  assert.deepEqual([blueprint.prose, blueprint.people], [WRITTEN.prose.join('\n\n'), []])
  assert.ok(dropped > 0)
})

test('an English wish is asked for in English, and gives an English character', async (t) => {
  const { ask, calls } = await withModel(t, { name: 'Ada', prose: 'You are Ada.' })
  const { blueprint } = await ask('draftCharacter', { role, wish: 'a baker in Leeds who is my oldest friend' })
  assert.doesNotMatch(calls[0].system, /\p{Script=Han}/u)
  assert.equal(blueprint.language, 'en')
})

test('an imported card is given a life, and keeps its name, prose and lore', async (t) => {
  const opened = await withModel(t, WRITTEN)
  const { ask, calls, home } = opened
  const character_book = { entries: [{ keys: ['灯'], content: '灯是铜的' }] }
  const id = await importCard(opened, { description: '{{char}}守着一座灯塔。', character_book })
  await ask('switch', { to: id })
  const { prose } = home.companion.persona
  const { blueprint } = await ask('draftCharacter', { role: id, wish: '', existing: true })
  assert.match(calls[0].messages[0].content, /青禾守着一座灯塔[\s\S]*灯是铜的/)
  assert.equal(await ask('saveCharacter', { role: id, blueprint, existing: true }), id)
  const { persona } = home.companion
  assert.deepEqual([persona.name, persona.prose, persona.lore.length], ['青禾', prose, 2])
  assert.equal(home.companion.status().doing, '在船坞补网')
  await ask('setLanguage', { role: id, language: 'en' })
  assert.deepEqual([home.companion.persona.language, home.companion.persona.lore.length], ['en', 2])
})

test('every shipped character has a picture, which is changed and given back, as is its prose', async (t) => {
  const { ask, refused, home } = await page(t)
  const { personas, prose } = await ask('character')
  for (const { id } of personas) assert.ok(await ask('avatar', { id }), id)
  const shipped = await ask('avatar', { id: role })
  await refused('setAvatar', { role, base64: Buffer.from('不是图片').toString('base64') }, /图片/)
  await ask('setAvatar', { role, base64: picture })
  await ask('saveProse', { role, was: prose, prose: '你是绵绵。' })
  assert.equal((await ask('avatar', { id: role })).base64, picture)
  for (const part of ['avatar', 'prose']) await ask('restore', { role, part })
  assert.deepEqual([await ask('avatar', { id: role }), home.companion.persona.prose], [shipped, prose])
})

test('a sticker is added under its name, which cannot choose a path, and removed', async (t) => {
  const { ask, refused, home } = await page(t)
  await refused('addSticker', { role, name: '../跑了', base64: picture }, /名字/)
  await ask('addSticker', { role, name: '叉腰', base64: picture })
  assert.ok(home.companion.persona.stickers.includes('叉腰'))
  await ask('removeSticker', { role, name: '叉腰' })
  assert.ok(!home.companion.persona.stickers?.includes('叉腰'))
})

test('an imported character is removed, with its memories only when told, and a shipped one is not', async (t) => {
  const opened = await page(t)
  const { ask, refused, holding } = opened
  await refused('removeCharacter', { id: 'mentor', state: false }, /自带/)
  for (const state of [false, true]) {
    const id = await importCard(opened, {})
    await ask('switch', { to: id })
    await ask('remember', { role: id, text: '我养了只乌龟' })
    await ask('removeCharacter', { id, state })
    assert.equal((await ask('now')).status.persona, role)
    assert.ok((await ask('character')).personas.every((persona) => persona.id !== id))
    assert.equal(holding('乌龟').length > 0, !state)
  }
})
