/** Making and managing characters from the page. */
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { type TestContext, test } from 'node:test'
import { Workshop } from '../../src/companion/workshop.js'
import { card, png } from '../support/importing.js'
import { until } from '../support/rig.mjs'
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

/** Opens a character's form, changes it and saves it. */
async function edit({ ask }, id: string, change: (sheet) => unknown) {
  const draft = await ask('openCharacter', { id })
  change(draft.sheet)
  return ask('saveCharacter', { id, draft })
}

test('one call drafts a character, nothing is saved before the review, and the edited draft then lives', async (t) => {
  const { ask, calls, names, home } = await withModel(t, WRITTEN)
  const { sheet, dropped } = await ask('draftCharacter', { wish: WISH })
  assert.deepEqual([calls.length, calls[0].purpose, dropped], [1, 'create', 0])
  assert.ok(calls[0].messages[0].content.includes(WISH))
  assert.doesNotMatch(names().join(), /persona/)

  const { id } = await ask('saveCharacter', { draft: { sheet: { ...sheet, name: '海叔' } } })
  assert.equal((await ask('draft')).draft, undefined)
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
  const { sheet, dropped } = await ask('draftCharacter', { wish: WISH })
  const kept = [{ slots: ['evening'], items: [WRITTEN.moments[0].text] }]
  assert.deepEqual([dropped, sheet.relationship.kind, sheet.life.moments], [3, 'friend', kept])
})

test('a draft whose day is out of order is refused at saving, by its time', async (t) => {
  const { ask, refused } = await withModel(t, { ...WRITTEN, workday: [{ slot: 'lunch', at: '05:00', doing: '吃饭' }] })
  const draft = await ask('draftCharacter', { wish: WISH })
  await refused('saveCharacter', { draft }, /^routine\.workday\.lunch\.at\0.*05:00/)
})

test('a failed or cut-off answer says so, and with no model there is the template', async (t) => {
  const { send } = await withModel(t, new Error('余额不足'), JSON.stringify(WRITTEN).slice(0, 40), { name: '老海' })
  for (const why of [/余额不足.*模板/, /没有写出完整/, /没有写出完整/])
    assert.match((await send('draftCharacter', { wish: WISH })).error.message, why)

  const { ask, refused } = await page(t)
  await refused('draftCharacter', { wish: WISH }, /没有模型.*模板/)
  const { id } = await ask('saveCharacter', { draft: await ask('openCharacter') })
  await ask('switch', { to: id })
  assert.equal((await ask('now')).status.name, '新角色')
})

test('an answer that is cut off after its prose keeps what is whole, and says that something is missing', async (t) => {
  const { ask } = await withModel(t, JSON.stringify(WRITTEN).slice(0, 150))
  const { sheet, dropped } = await ask('draftCharacter', { wish: WISH })
  assert.deepEqual([sheet.prose, sheet.lore], [WRITTEN.prose.join('\n\n'), []])
  assert.ok(dropped > 0)
})

test('an English wish is asked for in English, and gives an English character', async (t) => {
  const { ask, calls } = await withModel(t, { name: 'Ada', prose: 'You are Ada.' })
  const { sheet } = await ask('draftCharacter', { wish: 'a baker in Leeds who is my oldest friend' })
  assert.doesNotMatch(calls[0].system, /\p{Script=Han}/u)
  assert.equal(sheet.language, 'en')
})

test('an imported card is given a life, and keeps its name, prose and lore', async (t) => {
  const opened = await withModel(t, WRITTEN)
  const { ask, calls, home } = opened
  const character_book = { entries: [{ keys: ['灯'], content: '灯是铜的' }] }
  const id = await importCard(opened, { description: '{{char}}守着一座灯塔。', character_book })
  await ask('switch', { to: id })
  const { prose } = home.companion.persona
  const draft = await ask('draftCharacter', { id, draft: await ask('openCharacter', { id }) })
  assert.match(calls[0].messages[0].content, /青禾守着一座灯塔[\s\S]*灯是铜的/)
  assert.deepEqual(await ask('saveCharacter', { id, draft }), { id })
  const { persona } = home.companion
  assert.deepEqual([persona.name, persona.prose, persona.lore.length], ['青禾', prose, 2])
  assert.equal(home.companion.status().doing, '在船坞补网')
  assert.equal((await ask('try', { text: '水管坏了' })).moves.length, 1)
  await edit(opened, id, (sheet) => Object.assign(sheet, { language: 'en' }))
  assert.deepEqual([home.companion.persona.language, home.companion.persona.lore.length], ['en', 2])
})

test('every shipped character has a picture, which is changed and given back, as is its prose', async (t) => {
  const { ask, refused, home } = await page(t)
  const { personas } = await ask('character')
  const { prose } = home.companion.persona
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
  await refused('addSticker', { role, name: ' 叉腰', base64: picture }, /已经有叫“叉腰”/)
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

test('a draft outlasts a switch of character while the model writes, and a restart', async (t) => {
  let finish: (answer: string) => void
  const { ask, send, home, homeOn } = await page(t, {}, () => new Promise((resolve) => (finish = resolve)))
  const asked = ask('draftCharacter', { wish: WISH })
  await until(() => finish)
  await ask('switch', { to: 'mentor' })
  assert.deepEqual(await ask('draft'), { writing: true })
  assert.match((await send('draftCharacter', { wish: WISH })).error.message, /还在写/)
  finish(JSON.stringify(WRITTEN))
  const draft = await asked
  assert.deepEqual(await ask('draft'), { draft })
  assert.match(JSON.stringify(home.companion.state.sideCalls), /"create"/)

  await ask('keepDraft', { draft: { sheet: { ...draft.sheet, name: '' } } })
  const later = await homeOn()
  const kept = await new Workshop(later, new AbortController().signal).kept()
  await later.close()
  assert.deepEqual([kept.draft.sheet.name, kept.draft.sheet.prose], ['', draft.sheet.prose])
  await ask('keepDraft')
  assert.deepEqual(await ask('draft'), {})
})

test('a page that was closed while the model failed is told why', async (t) => {
  const { ask, send } = await withModel(t, new Error('余额不足'))
  await send('draftCharacter', { wish: WISH })
  assert.match((await ask('draft')).error, /余额不足/)
})

test('a shipped character is edited as a copy that differs only where it was edited, and keeps her memories', async (t) => {
  const opened = await page(t)
  const { ask, names, read, home } = opened
  for (const { id } of (await ask('character')).personas) await edit(opened, id, () => {})
  assert.doesNotMatch(names().join(), /persona/)

  await ask('remember', { role, text: '我养了只乌龟' })
  await edit(opened, role, (sheet) => {
    sheet.name = '棉棉'
    sheet.routine.workday.evening.doing = ['在夜校学画', '']
    sheet.lore.push({ keys: ['小夏'], content: '小夏是你的同桌' })
  })
  const expected = JSON.parse(readFileSync('persona/default.json', 'utf8'))
  expected.name = '棉棉'
  expected.routine.workday.evening.doing = ['在夜校学画']
  expected.lore.push({ keys: ['小夏'], content: '小夏是你的同桌' })
  assert.deepEqual(JSON.parse(read('persona/default.json')), expected)
  assert.doesNotMatch(names().join(), /default\.md/)
  const { persona, state } = home.companion
  assert.deepEqual([persona.id, persona.name, state.memory.entries.length], [role, '棉棉', 1])
  await ask('restore', { role, part: 'data' })
  assert.equal(home.companion.persona.name, '绵绵')
})

test('a hand-written character keeps its header, its spelling and the fields that the form hides', async (t) => {
  const opened = await page(t)
  const lore = [
    { Keys: ['渡口'], content: '渡口有棵柳树', order: 3 },
    { keys: ['阿爹'], secondaryKeys: ['船'], content: '旧的' },
  ]
  const written = { Routine: { WORKDAY: { lunch: { At: '11:00', delay: [1, 2] } } }, lore, life: { birthday: '3-2' } }
  opened.write('persona/ferry.md', 'name: 阿青\n\n你撑船。')
  opened.write('persona/ferry.json', JSON.stringify(written))
  await edit(opened, 'ferry', (sheet) => {
    sheet.prose = '你卖茶。'
    sheet.routine.workday.lunch.at = '11:10'
    sheet.lore[1].content = '新的'
  })
  assert.equal(opened.read('persona/ferry.md'), 'name: 阿青\n\n你卖茶。\n')
  assert.deepEqual(JSON.parse(opened.read('persona/ferry.json')), {
    ...written,
    Routine: { WORKDAY: { lunch: { At: '11:10', delay: [1, 2] } } },
    lore: [lore[0], { ...lore[1], content: '新的', constant: false, order: 0 }],
  })

  opened.write('persona/tea.md', '你卖茶。')
  await edit(opened, 'tea', (sheet) => Object.assign(sheet, { name: '茶婆' }))
  assert.deepEqual(JSON.parse(opened.read('persona/tea.json')), { name: '茶婆' })
})

test('an edit of the file while the form is open stays, and is replaced only if the user says so', async (t) => {
  const { ask, refused, read, write } = await page(t)
  const id = 'ferry'
  write('persona/ferry.md', '你撑船。')
  const draft = await ask('openCharacter', { id })
  Object.assign(draft.sheet, { name: '阿青', prose: '你卖茶。' })
  write('persona/ferry.json', '{ "name": "手改的"')
  await refused('saveCharacter', { id, draft }, /ferry\.json/)
  write('persona/ferry.json', '{ "name": "手改的", "description": "也是手改的" }')
  assert.deepEqual(await ask('saveCharacter', { id, draft }), { ask: 'overwrite' })
  assert.equal(read('persona/ferry.md'), '你撑船。')
  await ask('saveCharacter', { id, draft, overwrite: true })
  assert.deepEqual(JSON.parse(read('persona/ferry.json')), { name: '阿青', description: '也是手改的' })
})

test('a bad field is refused with the path of its control, and nothing is saved', async (t) => {
  const { ask, refused } = await page(t)
  const bad = [
    [{ name: ' ' }, /^name\0/],
    [{ prose: '新的', lore: [{ keys: ['小夏'], content: '' }] }, /^lore\[0]\.content\0/],
    [{ emotions: [{ name: '馋', stages: ['想吃', ''] }] }, /^emotions\[0]\.stages\0/],
    [{ name: '阿青', prose: '' }, /人设是空的/],
  ] as const
  for (const id of [undefined, role]) {
    const { sheet, was } = await ask('openCharacter', { id })
    for (const [fields, why] of bad)
      await refused('saveCharacter', { id, draft: { sheet: { ...sheet, ...fields }, was } }, why)
  }
})

test('a new character inherits the memories of a removed namesake only if the user says so', async (t) => {
  const opened = await page(t)
  const { ask, home, holding } = opened
  const id = await importCard(opened, {})
  await ask('switch', { to: id })
  await ask('remember', { role: id, text: '我养了只乌龟' })
  const draft = { sheet: { ...(await ask('openCharacter')).sheet, name: '青禾' } }
  for (const memories of ['inherit', 'erase']) {
    await ask('removeCharacter', { id, state: false })
    assert.deepEqual(await ask('saveCharacter', { draft }), { ask: 'memories' })
    assert.deepEqual(await ask('saveCharacter', { draft, memories }), { id })
    await ask('switch', { to: id })
    assert.equal(home.companion.state.memory.entries.length, memories === 'inherit' ? 1 : 0)
  }
  assert.deepEqual(holding('乌龟'), [])
})

test('a removed card comes back with its memories, says so, and leaves a living namesake alone', async (t) => {
  const opened = await page(t)
  const { ask, home, read } = opened
  const living = await importCard(opened, { description: '第一个' })
  const id = await importCard(opened, { description: '第二个' })
  await ask('switch', { to: id })
  await ask('remember', { role: id, text: '我养了只乌龟' })
  await ask('removeCharacter', { id, state: false })
  const base64 = png(['chara', card({ description: '第二个' })]).toString('base64')
  const { imported } = await ask('import', { role, name: 'card.png', base64 })
  assert.equal(imported?.id, id)
  assert.match(imported.notes.join(), /青禾还留着对你的记忆.*清除/)
  assert.match(read(`persona/${living}.md`), /第一个/)
  await ask('switch', { to: id })
  assert.equal(home.companion.state.memory.entries.length, 1)
})

test('a character that is removed while the model writes leaves no draft behind', async (t) => {
  let finish: (answer: string) => void
  const opened = await page(t, {}, () => new Promise((resolve) => (finish = resolve)))
  const { ask, send, holding } = opened
  const id = await importCard(opened, { description: '守着一座灯塔' })
  const asked = send('draftCharacter', { id, draft: await ask('openCharacter', { id }) })
  await until(() => finish)
  await ask('keepDraft', { id })
  await ask('removeCharacter', { id, state: true })
  finish(JSON.stringify(WRITTEN))
  assert.equal((await asked).value, null)
  assert.deepEqual([holding('灯塔'), await ask('draft', { id })], [[], {}])
})

test('a hand-written character reopens as its form was saved', async (t) => {
  const opened = await page(t)
  const cases = [
    ['# 阿青\n\n阿青在渡口撑船。', { prose: 'You run the ferry, and you have run it for years.' }],
    ['description: 撑船的\ngreeting: 上船吧\ntemper: 0.9\n\n你撑船。', { description: '', greeting: undefined }],
    ['---\nname: 阿青\ngreeting: |\n  上船吧\n  坐稳\nplay: 0.1\n---\n你撑船。', { greeting: undefined }],
    ['你撑船。', { start: 'stranger' }, { relationship: { base: 60, dynamics: 18 } }],
  ] as const
  for (const [index, [prose, edits, data]] of cases.entries()) {
    const id = `ferry${index}`
    opened.write(`persona/${id}.md`, prose)
    if (data) opened.write(`persona/${id}.json`, JSON.stringify(data))
    const { sheet } = await opened.ask('openCharacter', { id })
    await edit(opened, id, (form) => Object.assign(form, edits))
    const expected = JSON.parse(JSON.stringify({ ...sheet, ...edits }))
    assert.deepEqual((await opened.ask('openCharacter', { id })).sheet, expected)
  }
})

test('a picture that is cut short anywhere is refused, and one with bytes after its end is not', async (t) => {
  const { ask, refused } = await page(t)
  const pictures = [
    png(),
    Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64'),
    Buffer.from('UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==', 'base64'),
    // A JPEG whose first header holds a thumbnail.
    Buffer.from('ffd8ffe1000affd8ffda0002ffd9ffda000201020304ffd9', 'hex'),
  ]
  for (const whole of pictures) {
    await ask('setAvatar', { role, base64: Buffer.concat([whole, Buffer.from('more')]).toString('base64') })
    // The last four bytes of a PNG are only a checksum.
    const needed = whole.length - (whole === pictures[0] ? 4 : 0)
    for (let length = 12; length < needed; length++)
      await refused('setAvatar', { role, base64: whole.toString('base64', 0, length) }, /不完整/)
  }
})

test('an edited story keeps its choice, and an edited group of moments its place', async (t) => {
  const opened = await withModel(t, WRITTEN)
  const { sheet } = await opened.ask('draftCharacter', { wish: WISH })
  sheet.life.stories[0].choice = 1
  sheet.life.moments[0].place = '青岛'
  const { id } = await opened.ask('saveCharacter', { draft: { sheet } })
  await edit(opened, id, ({ life }) => {
    life.stories[0].title = '阿贵的破船'
    life.moments[0].items = ['我捞上来一只帽子']
  })
  const { stories, moments } = (await opened.ask('openCharacter', { id })).sheet.life
  assert.deepEqual([stories[0].title, stories[0].choice], ['阿贵的破船', 1])
  assert.deepEqual([moments[0].items, moments[0].place], [['我捞上来一只帽子'], '青岛'])
})
