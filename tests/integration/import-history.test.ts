/** Bringing a chat history into the journal, and taking it out again. */
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { ChoiceNeeded, importBytes, importFile, openCompanion } from '../../src/core.js'
import { readLines } from '../../src/engine/index.js'
import { saveExport } from '../../src/transfer/export.js'
import { type Row, THEN, tavern, telegram, telegramGroup, WITH_AJIE, WITH_MUM } from '../support/histories.js'
import { bytesOf, card, importer, NOW, zip } from '../support/importing.js'
import { HER, inProcess } from '../support/mcp.js'
import { page, role } from './page.js'

const linesOf = (her) => readLines(her.state.memory.journal, her.scene().archive, { imported: true })
const spoken = (her) => linesOf(her).map(({ who, name, text }) => [who, name, text])
const chatter = (count: number): Row[] => Array.from({ length: count }, (_, n) => ['小周', `第${n}站到了`, 100 + n])

test("a friend's words stay the friend's, keep their time, and are found at once but are no part of the talk", async (t) => {
  const { take, meet } = importer(t)
  const her = await meet()
  await her.chat('在干嘛')
  const reply = her.lastSaid()
  const { taken, added } = await take(telegram({ 阿杰: WITH_AJIE }), { companion: her })
  assert.match(taken.join(), /Telegram：1 段对话，4 条消息/)
  assert.equal(added?.digest, 'off')
  assert.deepEqual(spoken(her).slice(2, 4), [
    ['user', '阿杰', '我明天去青岛看海'],
    ['other', '阿杰', '带点鱿鱼丝回来'],
  ])
  const [first] = linesOf(her).slice(2)
  assert.deepEqual([first.at, first.day], [THEN, '2024-03-06'])
  assert.equal(her.search('鱿鱼丝')[0]?.line.text, '带点鱿鱼丝回来')
  assert.deepEqual(her.lastSaid(), reply)
  assert.doesNotMatch((await her.reflectionRequest())?.user ?? '', /青岛/)
})

test('the other side is hers only in an AI product, by its name or on the word of the user', async (t) => {
  const rows = (name: string): Row[] => [
    ['小周', '晚安'],
    [name, '好梦'],
  ]
  async function otherSide(file: unknown, options = {}) {
    const { take, meet } = importer(t)
    await take(file, options)
    return spoken(await meet()).map(([who, name]) => `${who} ${name}`)
  }
  assert.deepEqual(await otherSide(tavern('绵绵', rows('绵绵'))), ['user undefined', 'her undefined'])
  assert.deepEqual(await otherSide(tavern('青禾', rows('青禾'))), ['user 青禾', 'other 青禾'])
  assert.deepEqual(await otherSide(tavern('青禾', rows('青禾')), { her: true }), ['user undefined', 'her undefined'])
  assert.deepEqual(await otherSide(telegram({ 绵绵: rows('绵绵') })), ['user 绵绵', 'other 绵绵'])
  await assert.rejects(otherSide(telegram({ 阿杰: WITH_AJIE }), { her: true }), /和真人的聊天/)
})

test('a choice that is missing or wrong writes nothing, and says what there is', async (t) => {
  const { take, meet, names } = importer(t)
  const both = telegram({ 阿杰: WITH_AJIE, 妈妈: WITH_MUM })
  const error = await take(both).catch((thrown) => thrown)
  assert.ok(error instanceof ChoiceNeeded, String(error))
  assert.deepEqual(error.offer.chats[1], { title: '妈妈', lines: 2, from: '2024-03-06', to: '2024-03-06', sides: [] })
  await assert.rejects(take(both, { chats: [3] }), /file\.json：没有第 3 段对话/)
  await assert.rejects(take(both, { chats: '2' }), /chats/)
  await assert.rejects(take(both, { chats: [1], me: '阿杰' }), /“阿杰”是对方/)
  const group = telegramGroup([...WITH_AJIE, ['老王', '几点集合']])
  await assert.rejects(take(group), ChoiceNeeded)
  await assert.rejects(take(group, { me: '小李' }), /没有“小李”，有：小周.阿杰.老王/)
  await assert.rejects(take(JSON.stringify(both).slice(0, -9)), /file\.json：.*不完整/)
  assert.deepEqual(names(), [])

  await take(group, { me: ' 阿杰' })
  assert.deepEqual(spoken(await meet()).slice(0, 2), [
    ['other', '小周', '我明天去青岛看海'],
    ['user', '爬山群', '带点鱿鱼丝回来'],
  ])
})

test('importing twice adds nothing, a longer export only its new lines, and a real repeat stays', async (t) => {
  const { take, meet } = importer(t)
  const rows: Row[] = [...chatter(100), ['小周', '哈哈', 300], ['小周', '哈哈', 300]]
  assert.equal((await take(telegram({ 阿杰: rows }))).added?.lines, 102)
  const again = await take(telegram({ 阿杰: rows }))
  assert.deepEqual([again.added, again.taken], [undefined, ['102 条消息以前导入过，没有重复添加']])
  await take(telegram({ 阿杰: [...rows, ['小周', '哈哈', 300], ['阿杰', '笑什么', 301]] }))
  const her = await meet()
  const counts = her.imports().map(({ lines }) => lines)
  assert.deepEqual(counts, [102, 2])
  assert.equal(linesOf(her).filter(({ text }) => text === '哈哈').length, 3)
  assert.equal((await take(tavern('阿杰', rows))).added?.lines, 102, 'another product has another chat')
})

test('a password is never stored, a crisis is hushed with its lead-up, and a long line is cut', async (t) => {
  const { take, meet, holding } = importer(t)
  const rows: Row[] = [
    ['阿杰', 'wifi密码是hunter2024'],
    ['小周', '东西都收好了', 100],
    ['小周', '我不想活了', 105],
    ['阿杰', '你在哪', 106],
    ['小周', '长'.repeat(10_001), 200],
  ]
  const { notes, dropped } = await take(telegram({ 阿杰: rows }))
  assert.deepEqual(holding('hunter2024'), [])
  const lines = linesOf(await meet())
  const hushed = lines.map((line) => line.hushed === true)
  assert.deepEqual(hushed, [false, true, true, true, false])
  assert.equal(lines[4].text.length, 10_000)
  assert.match(`${notes}${dropped}`, /3 条像是危急.*1 条消息里超过 10000/)
})

test('a password is blanked in the answer that repeats it or gives it', async (t) => {
  const { take, meet } = importer(t)
  const rows: Row[] = [
    ['小周', '我的密码是hunter2024'],
    ['阿杰', 'hunter2024还不如2333'],
    ['小周', '你家wifi密码多少'],
    ['阿杰', 'ajie8888'],
    ['小周', '18:30到'],
  ]
  await take(telegram({ 阿杰: rows }))
  const texts = linesOf(await meet()).map(({ text }) => text)
  assert.deepEqual(texts, ['我的密码是●●●', '●●●还不如2333', '你家wifi密码多少', '●●●', '18:30到'])
})

test('such a password is blanked amid other words, and links, years and plain words stay', async (t) => {
  const { take, meet } = importer(t)
  const talks = [
    ['你家wifi密码多少', '是ajie8888，别外传', '是●●●，别外传'],
    ['密码是Zhou!123', 'Zhou!123登不上', '●●●登不上'],
    ['密码是sunshine', 'sunshine太好猜了', '●●●太好猜了'],
    ['密码是hunter2024', '2024年再说'],
    ['验证码收到没', 'https://example.com/trip/2024'],
    ['I forgot my password', 'Seriously? Check your e-mail at 18:30.'],
  ]
  const rows = talks.flatMap(([first, answer]): Row[] => [
    ['小周', first],
    ['阿杰', answer],
  ])
  await take(telegram({ 阿杰: rows }))
  assert.deepEqual(
    linesOf(await meet()).flatMap(({ who, text }) => (who === 'user' ? [] : text)),
    talks.map((talk) => talk.at(-1)),
  )
})

test("the user's own name is accepted though a friend has it too", async (t) => {
  const { take, meet } = importer(t)
  const file = telegram({ 阿杰: WITH_AJIE })
  for (const message of file.chats.list[0].messages) message.from = '小周'
  await take(file, { me: '小周' })
  assert.deepEqual(spoken(await meet())[1], ['other', '小周', '带点鱿鱼丝回来'])
})

test('of two people with one name, neither is taken for the user unasked', async (t) => {
  const { take, meet } = importer(t)
  const group = telegramGroup(WITH_AJIE)
  for (const message of group.messages) message.from = '小周'
  await assert.rejects(take(group, { me: '小周' }), /有：小周 \(user1\).小周 \(user\d+\)/)
  await take(group, { me: '小周 (user1)' })
  assert.deepEqual(spoken(await meet())[1], ['other', '小周', '带点鱿鱼丝回来'])
})

test("forgetting a line takes a friend's answer, and no summary of a talk that the import fell into", async (t) => {
  const { take, meet } = importer(t)
  const her = await meet()
  await her.chat('今天去面试了')
  await take(telegram({ 阿杰: WITH_AJIE }), { companion: her })
  await her.chat('面试过了')
  const { token } = await her.reflectionRequest()
  await her.applyReflection(token, JSON.stringify({ talks: [{ text: '聊了面试', lines: [1, 4] }] }))
  const { id } = linesOf(her).find(({ text }) => text.includes('青岛'))
  const { goes } = await her.previewForget({ lines: [id] })
  const texts = goes.lines.map(({ text }) => text)
  assert.deepEqual(texts, ['我明天去青岛看海', '带点鱿鱼丝回来'])
})

test('undo takes an import from every file with the entries that rest only on it, and it can come again', async (t) => {
  const { take, meet, holding, dir } = importer(t)
  const her = await meet()
  await her.chat('我在学吉他')
  const file = telegram({ 阿杰: [...WITH_AJIE, ...chatter(100)] })
  await take(file, { companion: her, as: 'ajie.json' })
  await take(telegram({ 妈妈: WITH_MUM }), { companion: her })
  const lines = linesOf(her)
  await her.observe('养了一只狸花', { salience: 5 }, 'library', [lines[4]])
  await her.observe('爱弹琴也爱旅行', {}, 'library', [lines[0], lines[2]])
  await saveExport(her, dir)

  const { entries, lines: count } = await her.undoImport(1)
  assert.deepEqual([entries, count], [1, 104])
  for (const words of ['青岛', '第99站', '狸花', 'ajie.json']) assert.deepEqual(holding(words), [], words)
  assert.deepEqual(linesOf(her), [...lines.slice(0, 2), ...lines.slice(-2)])
  const kept = her.state.memory.entries.map(({ text }) => text)
  assert.deepEqual(kept, ['爱弹琴也爱旅行'])
  assert.deepEqual([her.state.scrubs, her.state.memory.journal.marks, her.storeProblems], [[], [], []])
  await assert.rejects(her.undoImport(1), /没有编号为 1/)
  assert.equal((await take(file)).added?.lines, 104)
})

test('an export carries an import, and does not replace one unasked', async (t) => {
  const [old, fresh] = [importer(t), importer(t)]
  await old.take(telegram({ 阿杰: [...WITH_AJIE, ...chatter(100)] }))
  const exported = old.read((await saveExport(await old.meet(), old.dir)).slice(old.dir.length))
  await fresh.take(telegram({ 妈妈: WITH_MUM }))
  await assert.rejects(fresh.take(exported), /会替换|会覆盖/)
  await fresh.take(exported, { overwrite: true })
  assert.equal((await (await fresh.meet()).undoImport(1)).lines, 104)
})

test('a history may be larger than a card, and an archive with a card is still a card', async (t) => {
  const { take, write, path, dir } = importer(t)
  write('big.json', JSON.stringify(telegram({ 阿杰: WITH_AJIE })) + ' '.repeat(33 * 2 ** 20))
  assert.equal((await importFile(path('big.json'), { stateDir: dir })).added?.lines, 4)
  assert.equal((await take(zip({ 'card.json': card() }))).format, 'card')
})

test('the library imports into a character that is open, lists it and undoes it', async (t) => {
  const { dir } = importer(t)
  const her = await openCompanion({ stateDir: dir, now: () => NOW, hotReload: false })
  await importBytes(bytesOf(telegram({ 阿杰: WITH_AJIE, 妈妈: WITH_MUM })), 'a.json', { stateDir: dir, chats: 'all' })
  await her.digest(1)
  const [{ chats, digest }] = await her.imports()
  assert.deepEqual([chats, digest], [2, 'wanted'])
  await her.undoImport(1)
  assert.deepEqual(await her.imports(), [])
  await her.close()
})

test('MCP says with whom an imported line was', async (t) => {
  const { take, dir } = importer(t)
  await take(telegram({ 阿杰: WITH_AJIE }))
  const { call } = inProcess(t, dir)
  const found = async (query: string) => (await call('recall', { ...HER, query })).lines[0]
  const [theirs, friends] = [await found('青岛'), await found('花生')]
  assert.deepEqual([theirs.by, theirs.with, friends.by, friends.with], ['user', '阿杰', 'other', '阿杰'])
})

test("the page's routes offer, import, mark the digest and undo", async (t) => {
  const { ask, refused } = await page(t)
  const base64 = bytesOf(telegram({ 阿杰: WITH_AJIE, 妈妈: WITH_MUM })).toString('base64')
  const file = { role, name: 'result.json', base64 }
  assert.equal((await ask('import', { ...file, chats: [] })).offer.chats.length, 2)
  assert.equal((await ask('import', { ...file, chats: [2] })).imported.added.lines, 2)
  await ask('digest', { role, id: 1, wanted: true })
  const { imports, canDigest } = await ask('imports')
  assert.deepEqual([imports[0].file, imports[0].digest, canDigest], ['result.json', 'wanted', false])
  await refused('undoImport', { role: 'another', id: 1 }, /绵绵/)
  await refused('digest', { role, id: 2, wanted: true }, /没有编号为 2/)
  await refused('mayImport', { name: 'a.zip', bytes: 2 ** 30 }, /mianmian import/)
  await ask('undoImport', { role, id: 1 })
  assert.deepEqual((await ask('imports')).imports, [])
})
