/** Importing a history a second time: what counts as known, and what stays forgotten. */
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { readLines, submit } from '../../src/engine/index.js'
import { saveExport } from '../../src/transfer/export.js'
import { type Row, tavern, telegram, WITH_AJIE } from '../support/histories.js'
import { importer } from '../support/importing.js'

const linesOf = (her) => readLines(her.state.memory.journal, her.scene().archive, { imported: true })
const forget = (her, named, by = 'page') =>
  her.save((state, scene) => submit(state, { op: 'forget', named }, by, scene))

test('a forgotten line stays forgotten, also in an export, until its import is undone', async (t) => {
  const [{ take, meet, holding, dir, read }, elsewhere] = [importer(t), importer(t)]
  await take(telegram({ 阿杰: WITH_AJIE }))
  const her = await meet()
  const exported = (await saveExport(her, dir)).slice(dir.length)
  await forget(her, { lines: [linesOf(her)[0].id] })
  await her.parts.store.scrubbed()
  const longer = telegram({ 阿杰: [...WITH_AJIE, ['小周', '到家了', 0]] })
  assert.equal((await take(longer)).added?.lines, 1)
  for (const words of ['青岛', '鱿鱼丝']) assert.deepEqual(holding(words), [], words)
  await elsewhere.take(read(exported))
  assert.equal((await elsewhere.take(longer)).added?.lines, 1)

  assert.equal((await her.undoImport(1)).lines, 2, 'the forgotten lines are not counted')
  assert.equal((await take(longer)).added?.lines, 4)
})

test('the same words at the same time are two messages in two conversations, and one after a renaming', async (t) => {
  const { take } = importer(t)
  const greeting: Row = ['小周', '新年快乐']
  await take(telegram({ 阿杰: [greeting, ['阿杰', '同乐']], 老王: [['老王', '恭喜发财']] }), { chats: 'all' })
  assert.equal((await take(telegram({ 妈妈: [greeting, ['妈妈', '早点睡']] }))).added?.lines, 2)
  assert.equal((await take(telegram({ 小李: [['小李', '恭喜发财']] }))).added?.lines, 1)
  assert.equal((await take(telegram({ 杰哥: [greeting, ['杰哥', '同乐'], ['小周', '改天聚']] }))).added?.lines, 1)

  const chat = tavern('青禾', [greeting, ['青禾', '同乐']])
  await take(chat)
  assert.equal((await take(chat, { her: true })).added, undefined)
})

test('undo leaves nothing that a forget in chat could bring back, or whose other lines have gone', async (t) => {
  const { take, meet, holding } = importer(t)
  const her = await meet()
  await her.chat('我在学吉他')
  await take(telegram({ 阿杰: WITH_AJIE }), { companion: her })
  const lines = linesOf(her)
  const { id } = await her.observe('养了一只狸花', {}, 'library', [lines[4]])
  await her.observe('爱弹琴也爱旅行', {}, 'library', [lines[0], lines[2]])
  await forget(her, { entries: [Number(id)] }, 'reading')
  await forget(her, { lines: [lines[0].id] })
  await her.undoImport(1)
  for (const words of ['狸花', '旅行']) assert.deepEqual(holding(words), [], words)
})

test('a digest that was wanted when an export was made does not start where that is imported', async (t) => {
  const [old, fresh] = [importer(t), importer(t)]
  await old.take(telegram({ 阿杰: WITH_AJIE }), { digest: true })
  const exported = old.read((await saveExport(await old.meet(), old.dir)).slice(old.dir.length))
  for (const into of ['an empty folder', 'one that has the import']) {
    await fresh.take(exported)
    assert.equal((await fresh.meet()).imports()[0].digest, 'off', into)
  }
})
