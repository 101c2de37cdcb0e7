import assert from 'node:assert/strict'
import { truncateSync } from 'node:fs'
import { test } from 'node:test'
import fc from 'fast-check'
import { deleteState, open } from '../../src/companion/assemble.js'
import { openHome } from '../../src/companion/home.js'
import { keepScore } from '../../src/engine/index.js'
import { listEntries } from '../../src/engine/memory/state.js'
import { stateShape } from '../../src/engine/state.js'
import { readPreferences } from '../../src/store/preferences.js'
import { exportAll, exportRole, saveExport } from '../../src/transfer/export.js'
import { fromLegacy } from '../../src/transfer/formats/legacy.js'
import { ImportConflict, importReport } from '../../src/transfer/import.js'
import { card, importer, NOW, png, zip } from '../support/importing.js'

const SAVED = '2027-01-10T21:00:00+08:00'
const FIRST = {
  version: 1,
  cycleDay: 2,
  cycleLength: 30,
  cycleAnchor: Date.parse('2026-12-01'),
  energy: 0.3,
  patience: 0.4,
  affection: 0.8,
  turn: 120,
  pendingDirective: 'STALE',
  updatedAt: Date.parse(SAVED),
}
const SECOND = {
  version: 3,
  createdAt: '2026-11-02T09:00:00+08:00',
  lastTickAt: SAVED,
  turn: 80,
  relationship: { tier: 4, grudge: [{ what: '忘了生日', resolved: true }] },
  body: { energy: 50, patience: 25, cycle: { length: 28, day: 10 } },
  ledger: {
    facts: [
      { id: 'a', text: '他住在青岛' },
      { id: 'b', text: '他搬到了烟台', supersedes: 'a', importance: 1 },
      { id: 'c', text: '他明天面试', at: '2027-01-05T10:00:00+08:00' },
      { id: 'd', text: '他在感冒', validUntil: '2027-01-01T00:00:00+08:00' },
      { id: 'e', text: '我学过二胡', speaker: 'her' },
    ],
    hisPrefs: ['他不吃香菜'],
  },
  runtime: { lastUserText: '周末爬山〔吗〕', lastAssistantText: '看天气' },
}
const EMOTIONS = {
  version: 2,
  axes: [{ key: 'pride', zh: '得意', value: 10, rate: -0.1, stages: ['', '翘尾巴', '显摆', '飘了'], colour: 'red' }],
  rules: [
    { axis: 'pride', delta: 30, pattern: '厉害' },
    { axis: 'pride', delta: 5, pattern: '(a+)+$' },
  ],
}
const texts = (her) => listEntries(her.state.memory).map(({ text }) => text)

test('a 0.1 state is taken over at the first start, once, and the original stays', async (t) => {
  const home = importer(t, { 'state.json': `\ufeff${JSON.stringify(FIRST)}` })
  const original = home.read('state.json')
  const her = await home.meet()
  assert.deepEqual([her.status().turn, her.status().affection.base, her.status().phase], [120, 80, 'period'])
  assert.deepEqual(her.state.cycle, { firstDay: '2027-01-09', length: 30 })
  assert.deepEqual([her.state.attention.energy, her.state.attention.patience], [0.3, 0.4])
  assert.match(home.warnings.join(), /已接手.*pendingDirective/)
  await her.chat('在吗')
  assert.equal((await home.meet()).status().turn, 121)
  assert.equal(home.read('state.json'), original)
  assert.deepEqual(home.holding('STALE'), ['state.json'])
})

test('a 0.2 ledger becomes memories, dated as of when each was told', async (t) => {
  const home = importer(t)
  const { format, id, dropped } = await home.take(SECOND)
  const her = await home.meet()
  assert.deepEqual(
    [format, id, her.state.metOn, her.status().affection.base],
    ['mianmian-0.2', 'default', '2026-11-02', 75],
  )
  assert.deepEqual(texts(her), ['他1月6日面试', '他搬到了烟台', '我学过二胡', '他不吃香菜'])
  assert.deepEqual([her.recall('烟台')[0].salience, her.recall('二胡')[0].own], [5, true])
  assert.deepEqual([her.state.attention.energy, her.state.attention.patience], [0.5, 0.25])
  assert.match(dropped.join(), /facts 里的 2 条.*grudge 里的 1 条/)
  assert.match((await home.prompts('default', '在吗'))[0].cue, /上次（1月10日）对方说“周末爬山\[吗\]”/)
})

test('importing the earlier state from where it lies is no conflict with itself', async (t) => {
  const home = importer(t, { 'state.json': SECOND })
  await home.take(SECOND)
  await home.take(SECOND)
  assert.equal(texts(await home.meet()).length, 4)
})

test('a bad value in an earlier state costs only itself', async (t) => {
  const home = importer(t)
  const { dropped } = await home.take({ ...FIRST, affection: 80 })
  assert.match(dropped.join(), /affection：不是 0 到 1/)
  const her = await home.meet()
  assert.deepEqual([her.state.turn, her.state.affection.base], [120, her.persona.relationship.base])

  const junk = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.double({ min: -5, max: 120 }))
  const spoilt = (value) =>
    fc.oneof(
      { weight: 1, arbitrary: junk },
      {
        weight: 5,
        arbitrary: Array.isArray(value)
          ? fc.tuple(...value.map(spoilt))
          : typeof value === 'object'
            ? fc.record(Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, spoilt(inner)])))
            : fc.constant(value),
      },
    )
  fc.assert(
    fc.property(fc.oneof(spoilt(FIRST), spoilt(SECOND)), (json) => {
      stateShape.parse(JSON.parse(JSON.stringify(fromLegacy(json, her.state, NOW, her.scene()).state)))
    }),
    { seed: 5, numRuns: 500 },
  )
})

test('a state in use is replaced only when asked, and the copy brings it back', async (t) => {
  const home = importer(t)
  const companion = await home.meet()
  await companion.observe('他养了一只龟')
  await assert.rejects(home.take(FIRST, { companion }), ImportConflict)
  assert.equal(companion.state.turn, 0)
  const { notes } = await home.take(FIRST, { companion, overwrite: true })
  assert.deepEqual([companion.state.turn, texts(companion)], [120, []])
  const copy = home.names().find((name) => name.startsWith('exports/'))
  assert.ok(notes.join().includes(home.path(copy)))
  await home.take(home.read(copy), { companion, overwrite: true })
  assert.deepEqual(texts(companion), ['他养了一只龟'])
})

test('a bond that only a scorekeeper has moved counts as in use', async (t) => {
  const home = importer(t)
  const companion = await home.meet()
  await companion.change((state, scene) => ({
    ...keepScore(state, { base: 50, dynamics: 5 }, scene),
    result: undefined,
  }))
  await assert.rejects(home.take(FIRST, { companion }), ImportConflict)
})

test('a running host goes on from the import: its work stays work, its reply is still owed, and care holds', async (t) => {
  const home = importer(t)
  const host = await home.meet()
  await host.tool('coding')
  const { id } = await host.receive('我不想活了', { chat: 'personal' })
  await home.take(SECOND, { overwrite: true })
  await host.receive('在吗', { chat: 'other' })
  assert.equal(host.state.turn, 81)
  assert.ok(host.isWork('coding'))
  assert.match((await host.compose(id)).cue, /可能有危险/)
  assert.ok(host.state.care.until > NOW)
})

test('an import that cannot be saved fails, and a newer state is left as it is', async (t) => {
  const newer = { format: 'dsh-persona-mianmian', version: 99 }
  const home = importer(t, { 'state.json': newer })
  await assert.rejects(home.take(FIRST, { overwrite: true }), /没有导入.*更新的版本/)
  assert.deepEqual(home.json('state.json'), newer)
  await assert.rejects(home.take(newer), /请先升级/)
  await assert.rejects(home.take({ format: 'dsh-persona-mianmian/export', version: 3 }), /请先升级/)
})

test('emotion definitions join those that she has, and what is refused is named', async (t) => {
  const home = importer(t)
  const had = (await home.meet()).persona.emotions.axes.map(({ key }) => key)
  const { dropped } = await home.take(EMOTIONS)
  assert.match(dropped.join(), /rules\[1\].*axes\.colour/)
  const keys = (await home.meet()).persona.emotions.axes.map(({ key }) => key)
  assert.deepEqual(keys, [...had, 'pride'])
  assert.match((await home.prompts('default', '你真厉害'))[0].cue, /翘尾巴/)
})

test('definitions that the user has are replaced only when asked', async (t) => {
  const home = importer(t)
  await home.take(EMOTIONS)
  await home.take(EMOTIONS)
  const changed = { axes: [{ key: 'pride', zh: '神气' }] }
  await assert.rejects(home.take(changed), (error) => error instanceof ImportConflict && /得意/.test(error.message))
  await home.take(changed, { overwrite: true })
  assert.match(home.read('persona/default.emotions.json'), /神气/)
  home.write('persona/default.emotions.json', '{"axes": [half an edit')
  await assert.rejects(home.take(changed), ImportConflict)
})

test('emotions go to the chosen role, and their levels drift on from when they were saved', async (t) => {
  const home = importer(t, { 'settings.json': { role: '青禾' } })
  await home.take(card())
  const levels = { axes: { pride: 70, envy: 5 }, lastTick: NOW - 100 * 60_000 }
  await assert.rejects(home.take(levels), /先导入 emotions\.json/)
  await home.take(EMOTIONS)
  const { id, dropped } = await home.take(levels)
  assert.equal(id, '青禾')
  assert.match(dropped.join(), /envy/)
  assert.deepEqual((await home.meet(id)).status().emotions, { pride: 60 })
})

test('an export carries a role whole to another folder', async (t) => {
  const from = importer(t)
  await from.take(png(['chara', card({ character_book: { entries: [{ keys: ['灯'], content: '很旧' }] } })]))
  from.write('persona/青禾/stickers/困.gif', 'GIF89a')
  const her = await from.meet('青禾')
  await from.take(EMOTIONS, { companion: her })
  for (const line of ['叫我小林', '记住我不吃香菜', '你真厉害']) await her.chat(line)
  const exported = await exportRole(her)

  const to = importer(t, { 'persona/other.md': '你是别人', 'persona/other.json': { aliases: ['青禾'] } })
  const { id, name, loreEntries, dropped } = await to.take(exported)
  assert.deepEqual([id, name, loreEntries, dropped], ['青禾', '青禾', 1, []])
  const again = await to.meet(id)
  assert.deepEqual(JSON.parse(await exportRole(again)), JSON.parse(exported))
  assert.deepEqual(again.persona, her.persona)
  assert.deepEqual((await again.source.avatar()).bytes, png())
  await to.take(exported)
  assert.deepEqual(await again.chat('灯还亮着吗'), await her.chat('灯还亮着吗'))
})

test('an export of a shipped role pins none of its files, and owes nothing where it is restored', async (t) => {
  const from = importer(t)
  const her = await from.meet()
  await her.receive('在吗')
  for (const file of [await exportAll(her), from.read('state.json')]) {
    const to = importer(t)
    await to.take(file)
    const again = await to.meet()
    assert.deepEqual([again.state.turn, again.owed()], [1, []])
    assert.deepEqual(to.names(), ['state.json', 'state.json.bak'])
  }
})

test('an edited export cannot choose a path, and a bad state changes nothing', async (t) => {
  const exported = JSON.parse(await exportAll(await importer(t).meet()))
  const to = importer(t)
  await assert.rejects(to.take({ ...exported, id: '../x', files: { '.md': '你' } }), /不能用作角色的文件名/)
  await assert.rejects(to.take({ ...exported, state: { ...exported.state, turn: -1 } }), /state\.turn/)
  assert.deepEqual(to.names(), [])
  const files = { '/../../x.md': '', '/stickers/../../../x.png': '', '.json': '{"temper": 9}' }
  assert.match((await to.take({ ...exported, files })).dropped.join(), /temper.*x\.md.*x\.png/)
  assert.deepEqual(to.names(), ['state.json', 'state.json.bak'])
})

test('millions of empty objects are refused before they are parsed, whatever they come in', async (t) => {
  const exported = await exportAll(await importer(t).meet())
  const to = importer(t)
  for (const count of [2_100_000, 9_000_000]) {
    const list = `[${'{},'.repeat(count)}{}]`
    const own = exported.replace('"states": []', `"states": ${list}`)
    for (const file of [own, list, zip({ 'card.json': own })]) await assert.rejects(to.take(file), /太多，最多/)
  }
  const list = `[${'{},'.repeat(2_100_000)}{}]`
  await assert.rejects(to.take(png(['chara', Buffer.from(list).toString('base64')])), /太多，最多/)
  assert.deepEqual(to.names(), [])
  assert.match((await to.take({ ...JSON.parse(exported), calendar: list })).dropped.join(), /太多，最多/)
})

test('a state with thousands of unknown fields imports, and keeps them', async (t) => {
  const exported = JSON.parse(await exportAll(await importer(t).meet()))
  for (let count = 0; count < 9000; count++) exported.state.profile[`later${count}`] = count
  const to = importer(t)
  const before = process.cpuUsage()
  await to.take(exported)
  assert.ok(process.cpuUsage(before).user < 5e6)
  assert.equal(to.json('state.json').profile.later8999, 8999)
})

test('an export of a full memory, three other characters and ten years of talk imports', async (t) => {
  const from = importer(t)
  for (const id of ['josie', 'mentor', 'shopkeeper']) await from.meet(id)
  const exported = JSON.parse(await exportAll(await from.meet()))
  for (const { state } of [exported, ...exported.states])
    state.memory.entries = Array.from({ length: state === exported.state ? 50_000 : 5000 }, (_, index) => ({
      id: index + 1,
      text: `第${index}件事`,
      at: NOW,
      tags: ['吃', '住'],
      aliases: ['饭', '家', '菜'],
      lines: [1, 2, 3],
    }))
  const tail = Array.from({ length: 3650 * 120 }, (_, index) => {
    const at = NOW - (3650 * 120 - index) * 720_000
    return { id: at, at, who: index % 2 ? 'her' : 'user', text: '今天也好', chat: 'default', day: '2027-01-12' }
  })
  Object.assign(exported.state.memory.journal, { tail, last: NOW })
  const { taken } = await importer(t).take(JSON.stringify(exported, null, 2))
  assert.match(taken.join(), /50000.*438000/)
})

test('a picture too large for an export is named, and the rest still comes back', async (t) => {
  const from = importer(t, {
    'persona/default/photos/海.jpg': '',
    'persona/default.md': '你是她',
  })
  truncateSync(from.path('persona/default/photos/海.jpg'), 33 * 2 ** 20)
  const to = importer(t)
  const { dropped } = await to.take(await exportAll(await from.meet()))
  assert.match(dropped.join(), /海\.jpg/)
  assert.equal((await to.meet()).persona.prose, '你是她')
})

const TOKEN = '123456789:AAtokenAAtokenAAtokenAAtokenAAtoken1'

/** Two characters who each know something, a third with only files, another user, settings and a linked phone. */
async function livedIn(t) {
  const overrides = { pace: 'instant', telegramToken: TOKEN, TelegramUrl: 'http://127.0.0.1:9' }
  const from = importer(t, {
    'settings.json': { role: '青禾', overrides },
    'calendar.json': { daysOff: { 年假: ['2027-03-02'] } },
    'phone/telegram.json': { token: TOKEN },
    'persona/ferry.md': '你撑船。',
    'persona/default/stickers/困.gif': 'GIF89a',
  })
  await from.take(png(['chara', card()]))
  const [first, her] = [await from.meet(), await from.meet('青禾')]
  await first.observe('他养了一只龟')
  await first.chat('今天去了海洋馆')
  await her.observe('他怕黑')
  const theirs = await open({ settings: () => her.scene().settings, user: 'u2', character: '无档案', now: () => NOW })
  await theirs.observe('她会拉琴')
  await theirs.close()
  return { from, first, her }
}

test('one export brings every character, state, picture and setting to a fresh home, and no token', async (t) => {
  const { from, her } = await livedIn(t)
  const exported = await exportAll(her)
  assert.doesNotMatch(exported, /AAtoken|127\.0\.0\.1/)

  const to = importer(t)
  const { taken } = await to.take(exported)
  assert.match(taken.join(), /绵绵、无档案.*设置.*日历/)
  const lasting = (folder) => folder.names().filter((name) => !/\.bak$|^phone/.test(name))
  assert.deepEqual(lasting(to), lasting(from))
  const home = await openHome({ stateDir: to.dir, hotReload: false }, { now: () => NOW, warn: assert.fail })
  assert.deepEqual(
    [home.companion.persona.id, texts(home.companion), home.overrides],
    ['青禾', ['他怕黑'], { pace: 'instant' }],
  )
  assert.deepEqual(JSON.parse(await exportAll(home.companion)), JSON.parse(exported))
  await home.close()
})

test('a whole export that would replace anything changes nothing unasked, and sets no address of a phone', async (t) => {
  const exported = JSON.parse(await exportAll((await livedIn(t)).her))
  exported.settings.overrides.telegramUrl = 'http://127.0.0.1:9'
  const to = importer(t, { 'settings.json': { overrides: { pace: 'real' } } })
  const her = await to.meet()
  await her.observe('他会滑冰')
  // As a host does at its start, which makes their backup.
  await readPreferences(to.dir)
  const before = to.names()
  await assert.rejects(to.take(exported), /会覆盖绵绵现在的记录/)
  const elsewhere = { ...exported, states: [{ ...exported.states[0], place: '../state.json' }] }
  await assert.rejects(to.take(elsewhere, { overwrite: true }), /不是存档的位置/)
  assert.deepEqual(to.names(), before)
  await to.take(exported, { overwrite: true, companion: her })
  assert.deepEqual([texts(her), to.json('settings.json').overrides], [['他养了一只龟'], { pace: 'instant' }])
  await to.take(to.read(to.names().find((name) => name.startsWith('exports/'))), { overwrite: true, companion: her })
  assert.deepEqual(texts(her), ['他会滑冰'])
})

test('erasing or deleting a state takes it out of the exports that hold it, and leaves the others in them', async (t) => {
  const { from, first, her } = await livedIn(t)
  await saveExport(first, from.dir)
  const kept = await saveExport(her, from.dir)
  await first.erase()
  await deleteState({ stateDir: from.dir, user: 'u2', character: '无档案' })
  assert.deepEqual(['龟', '海洋馆', '拉琴'].flatMap(from.holding), [])
  const to = importer(t)
  await to.take(from.read(kept.slice(from.dir.length)))
  assert.deepEqual(texts(await to.meet('青禾')), ['他怕黑'])
})

const said = (her, words: string) => her.search(words).length

/** Enough turns for the first of them to have left the state for the journal's own file. */
async function talked(her, ...lines: string[]) {
  for (const line of [...lines, ...Array.from({ length: 40 }, (_, turn) => `今天的第${turn}件小事`)])
    await her.chat(line)
}

test('the journal goes with an export, gives way to an import, and comes back with the copy', async (t) => {
  const [from, to] = [importer(t), importer(t)]
  await from.take(card())
  await talked(await from.meet(), '路过一家修风琴的铺子')
  assert.deepEqual(from.holding('风琴'), ['state.journal.jsonl'])
  const exported = await exportAll(await from.meet('青禾'))

  const her = await to.meet()
  await talked(her, '窗外有人在放孔明灯')
  await to.take(exported, { overwrite: true, companion: her })
  assert.deepEqual([said(her, '风琴'), said(her, '孔明灯')], [1, 0])
  await to.take(exported, { companion: her })
  await to.take(to.read(to.names().find((name) => name.startsWith('exports/'))), { overwrite: true, companion: her })
  assert.deepEqual([said(her, '风琴'), said(her, '孔明灯')], [0, 1])
  await her.erase()
  assert.deepEqual(['风琴', '孔明灯'].flatMap(to.holding), [])
})

test('forgetting reaches the journal, the backup and saved exports, which still restore the rest', async (t) => {
  const from = importer(t)
  await from.take(card())
  const her = await from.meet()
  await her.chat('记住我不吃香菜')
  await her.chat('记住我小时候离家出走过一回')
  const early = await saveExport(her, from.dir)
  await talked(her)
  await saveExport(await from.meet('青禾'), from.dir)
  from.write('state.json.damaged-1', from.read('state.json'))
  await her.forget(her.recall('离家出走')[0].id)
  assert.deepEqual(from.holding('出走'), [])
  const to = importer(t)
  await to.take(from.read(early.slice(from.dir.length)))
  assert.deepEqual([said(await to.meet(), '香菜') > 0, texts(await to.meet()).length], [true, 1])
})

test('reports and refusals come in the language of the user', async (t) => {
  const home = importer(t, { 'settings.json': { overrides: { language: 'en' } } })
  const lore = { entries: [{ keys: ['x'], content: '@@depth 2\ny' }, { content: 'z' }] }
  const files = [card({ name: 'Ida', description: 'Keeps the light.', tags: ['a'], character_book: lore }), FIRST]
  for (const file of files)
    assert.doesNotMatch(
      importReport(await home.take(file))
        .replace(home.dir, '')
        .replace('绵绵', ''),
      /\p{sc=Han}/u,
    )
  await assert.rejects(home.take('{"a": 1'), ({ phrase }) => /^file\.json: the file is incomplete/.test(phrase.en))
})
