import assert from 'node:assert/strict'
import { EventEmitter } from 'node:events'
import fs, { renameSync, rmSync } from 'node:fs'
import { type TestContext, test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { open } from '../../src/companion/assemble.js'
import { settingsShape } from '../../src/engine/settings.js'
import { listPersonas } from '../../src/persona/catalog.js'
import { personaFolders } from '../../src/persona/folders.js'
import { readProse } from '../../src/persona/prose.js'
import { DEBOUNCE_MS, Watcher } from '../../src/persona/watch.js'
import { eventually, scratch } from '../support/folder.js'
import { at } from '../support/life.js'

const PROSE = '# 阿青\n\n你在渡口撑船。'
/** 你是阿青 as Notepad's "ANSI" saves it in China. */
const GBK = Buffer.from('c4e3cac7b0a2c7e0', 'hex')
const evening = (time: string) => ({ routine: { workday: { evening: { at: time, doing: '在补渔网' } } } })

async function meet(t: TestContext, folder, persona = 'ferry', options = {}) {
  const settings = settingsShape.parse({ stateDir: folder.dir, seed: 1 })
  const her = await open({ settings: () => settings, persona, now: () => at('20:30'), warn: folder.warn, ...options })
  t.after(() => her.source.close())
  return her
}

test('a lone .md is a working character with no cycle, no romance and nothing of the default one', async (t) => {
  const her = await meet(t, scratch(t, { 'persona/Ferry.MD': PROSE }))
  assert.deepEqual([her.persona.id, her.persona.name, her.persona.cycle], ['ferry', '阿青', undefined])
  assert.notEqual(her.persona.relationship.kind, 'love')
  const said = [...(await her.chat('在干嘛')), ...(await her.chat('你住哪儿'))]
  assert.ok(said.length > 1)
  assert.doesNotMatch(JSON.stringify([said, her.sections(), her.status()]), /绵绵|济南|校对/)
})

test('front matter, bare or fenced, names the character and stays out of the prose', () => {
  for (const header of [
    '---\nid: x\nname: 青姐\ndescription: 撑船的\ntags: [a]\n---',
    '---  \r\nName: "青姐"\r\nDESCRIPTION : \'撑船的\'\r\n---',
    '\nid: x\nname：青姐\n\ndescription： 撑船的 ',
  ]) {
    const read = readProse(`${header}\n${PROSE}`)
    assert.deepEqual([read.name, read.header.fields.description, read.body], ['青姐', '撑船的', PROSE])
  }
  assert.equal(readProse('---\n\n你在渡口。\n\n---\n撑船。').body, '---\n\n你在渡口。\n\n---\n撑船。')
})

test('files saved on Windows give the same character', async (t) => {
  const json = JSON.stringify(evening('19:30'), null, 2)
  const windows = (text: string) => `\ufeff${text.replaceAll('\n', ' \r\n')}\r\n`
  const plain = await meet(t, scratch(t, { 'persona/ferry.md': PROSE, 'persona/ferry.json': json }))
  const saved = await meet(t, scratch(t, { 'persona/ferry.md': windows(PROSE), 'persona/ferry.json': windows(json) }))
  assert.deepEqual(saved.persona, plain.persona)
})

test('dates and keywords may be typed in the Chinese ways, but a date whose order is unsure is refused', async (t) => {
  const files = { 'persona/ferry.md': PROSE, 'persona/ferry.json': { relationship: { kind: 'ｌｏｖｅ' } } }
  const off = (...dates: string[]) => meet(t, scratch(t, { ...files, 'calendar.json': { daysOff: { 封河: dates } } }))
  const { persona } = await off('2027/1/12', '2027年1月12日', '2027.01.12', '２０２７－１－１２')
  assert.deepEqual([persona.calendar.daysOff.封河, persona.relationship.kind], [Array(4).fill('2027-01-12'), 'love'])
  for (const date of ['01/12/2027', '2027/2/30', '2027-13-01'])
    await assert.rejects(off(date), /封河\[0\]：应为 2027-03-02/)
})

test('card macros are expanded, and other braces reach the model as typed', async (t) => {
  const her = await meet(t, scratch(t, { 'persona/ferry.md': `${PROSE}{{CHAR}}等{{user}}，船票写着 {{日期}}。` }))
  assert.match(her.sections().persona, /阿青等[^{]+，船票写着 \{\{日期\}\}。/)
})

test('a file that cannot be used is refused with its name and the cause', async (t) => {
  for (const [name, content, cause] of [
    ['ferry.md', GBK, /ferry\.md：.*UTF-8/],
    ['ferry.md', Buffer.from(`\ufeff${PROSE}`, 'utf16le'), /ferry\.md：.*UTF-8/],
    ['ferry.md', Buffer.from('You row a boat.', 'utf16le'), /ferry\.md：.*UTF-8/],
    ['ferry.md', 'name: 阿青\n', /ferry\.md：人设是空的/],
    ['ferry.md', '船'.repeat(100_001), /ferry\.md：人设太长/],
    ['ferry.json', '{\n"temper": 0.2,\n}', /ferry\.json：第 3 行附近不是有效的 JSON/],
    ['ferry.json', { temprr: 0.2 }, /ferry\.json：temprr：没有这个字段/],
    ['ferry.json', `${'['.repeat(100_000)}${']'.repeat(100_000)}`, /ferry\.json：应为对象/],
    ['ferry.json', ' '.repeat(9 * 2 ** 20), /ferry\.json：文件太大，最多 8 MB/],
    ['ferry.emotions.json', { rules: [{ pattern: '船', axis: 'joy', delta: 1 }] }, /emotions\.json：rules\[0\]/],
  ] as const) {
    const folder = scratch(t, { 'persona/ferry.md': PROSE, [`persona/${name}`]: content })
    await assert.rejects(meet(t, folder), cause)
  }
})

test("a user's file overrides the shipped one of its name and no other, and a broken one falls back", async (t) => {
  const own = await meet(t, scratch(t, { 'persona/default.md': '你改行撑船了。' }), 'mianmian')
  assert.deepEqual([own.persona.prose, own.persona.name], ['你改行撑船了。', '绵绵'])
  const folder = scratch(t, { 'persona/default.md': GBK })
  assert.match((await meet(t, folder, 'default', { forgiving: true })).persona.prose, /济南/)
  assert.match(folder.warnings.join('\n'), /^.*default\.md：.*UTF-8.*$/)
})

test('a persona opens by its path, and the list leaves out what is not one', async (t) => {
  const others = { 'persona/README.md': '说明', 'persona/.#ferry.md': '', 'persona/lone.json': {} }
  const folder = scratch(t, { 'persona/ferry.md': PROSE, '别处/渡口 青.md': PROSE, ...others })
  assert.equal((await meet(t, folder, `"${folder.path('别处/渡口 青.md')}"`)).persona.id, '渡口 青')
  await assert.rejects(meet(t, folder, folder.path('persona/lone.json')), /没有 lone\.md/)
  assert.deepEqual(await listPersonas(personaFolders(folder.dir).slice(0, 1)), [{ id: 'ferry', name: '阿青' }])
})

test('a bad time in an edit is named once, the last good routine stays, and she keeps answering', async (t) => {
  const folder = scratch(t, { 'persona/ferry.md': PROSE, 'persona/ferry.json': evening('19:30') })
  const her = await meet(t, folder)
  for (const time of ['7pm', '25:00']) {
    folder.write('persona/ferry.json', evening(time))
    await eventually(() => her.source.problems.join().includes(time))
    assert.match(her.source.problems.join(), /ferry\.json：routine\.workday\.evening\.at：应为 00:00 到 23:59/)
    folder.write('persona/ferry.md', `${PROSE}${time}`)
    await eventually(() => her.persona.prose.endsWith(time))
    assert.equal(her.persona.routine.workday.evening.at, '19:30')
    assert.ok((await her.chat('在干嘛')).length > 0)
    assert.equal(folder.warnings.filter((warning) => warning.includes(time)).length, 1)
  }
  folder.write('persona/ferry.json', evening('20:00'))
  await eventually(() => her.persona.routine.workday.evening.at === '20:00')
  assert.deepEqual(her.source.problems, [])
})

test('saves by rename are noticed again and again, also in a folder made or replaced later', async (t) => {
  const folder = scratch(t)
  const her = await meet(t, folder, 'default')
  for (const round of [1, 2, 3, 4]) {
    if (round === 3) rmSync(folder.path('persona'), { recursive: true })
    folder.write('persona/.default.md.swp', `第${round}稿`)
    renameSync(folder.path('persona/.default.md.swp'), folder.path('persona/default.md'))
    await eventually(() => her.persona.prose === `第${round}稿`)
  }
  rmSync(folder.path('persona/default.md'))
  await eventually(() => her.persona.prose.includes('济南'))
})

test('a new calendar and new stickers take effect without a restart', async (t) => {
  const folder = scratch(t, { 'persona/ferry.md': PROSE })
  const her = await meet(t, folder)
  assert.equal(her.status().dayKind, 'workday')
  folder.write('calendar.json', { daysOff: { 封河: ['2027-01-12'] } })
  await eventually(() => her.status().dayKind === 'holiday')
  for (const name of ['开心', '发呆']) {
    folder.write(`persona/ferry/stickers/${name}.PNG`, name)
    await eventually(() => her.persona.stickers.includes(name))
  }
  const { type, bytes } = await her.source.picture('stickers', '開心')
  assert.deepEqual([type, String(bytes)], ['image/png', '开心'])
  assert.equal(await her.source.picture('stickers', '../../ferry'), undefined)
})

test('events that never stop, as a deleted folder gives on Windows, still lead to a reload', async (t) => {
  t.mock.method(fs, 'watch', (_folder, _options, listener) => {
    const storm = setInterval(() => listener('rename', '\\\\?\\C:\\state\\persona'), 5)
    return Object.assign(new EventEmitter(), { close: () => clearInterval(storm) })
  })
  let reloads = 0
  const watcher = new Watcher(() => reloads++)
  t.after(() => watcher.close())
  watcher.watch([], [scratch(t).path('calendar.json')])
  await eventually(() => reloads > 0)
})

test('a persona is in the language that it states, or else in that of its prose', async (t) => {
  const languageWith = async (prose: string, data = {}) =>
    (await meet(t, scratch(t, { 'persona/ferry.md': prose, 'persona/ferry.json': data }))).persona.language
  const english = 'You are {{char}}, and you row the ferry at 渡口 from dawn to dusk.'
  const languages = [
    await languageWith(PROSE),
    await languageWith(english),
    await languageWith(`language: zh-CN\n${english}`),
    await languageWith(PROSE, { Language: 'EN' }),
  ]
  assert.deepEqual(languages, ['zh', 'en', 'zh', 'en'])
})

test('once closed, she no longer follows her files', async (t) => {
  const folder = scratch(t, { 'persona/ferry.md': PROSE })
  const [closed, watching] = [await meet(t, folder), await meet(t, folder)]
  await closed.close()
  folder.write('persona/ferry.md', '新的一稿')
  await eventually(() => watching.persona.prose === '新的一稿')
  await sleep(DEBOUNCE_MS)
  assert.equal(closed.persona.prose, PROSE)
})

test("saved edits go to the user's folder with the header kept, and a bad one writes nothing", async (t) => {
  const folder = scratch(t, { 'persona/Ferry.md': 'name: 青姐\n你在渡口撑船。' })
  const her = await meet(t, folder)
  await her.source.saveProse('你改行卖茶了。')
  await her.source.saveEmotions({ axes: [{ key: 'joy' }] })
  await assert.rejects(her.source.saveProse(' '), /人设是空的/)
  await assert.rejects(her.source.saveEmotions({ axes: [{ key: '__proto__' }] }), /不能做轴名/)
  assert.deepEqual(folder.holding('卖茶'), ['persona/Ferry.md'])
  for (const { persona } of [her, await meet(t, folder)])
    assert.deepEqual([persona.name, persona.prose, persona.emotions.axes[0].key], ['青姐', '你改行卖茶了。', 'joy'])
})

test('a heading that is only a label does not name the character', () => {
  for (const [written, name] of [
    ['# 角色设定\n你在修鞋。', undefined],
    ['## 一、基本信息\n- **姓名**：老邢\n- 年龄：六十', '老邢'],
    ['# 写在前面\n你叫老邢，在修鞋。', '老邢'],
    ['# 人物小传：老邢\n你在修鞋。', '老邢'],
    ['# 老邢的人设\n你在修鞋。', '老邢'],
    ['# **老邢**\n你在修鞋。', '老邢'],
    ['# 老邢\n你叫邢建国，街坊喊你老邢。', '老邢'],
    ['# 老邢\n你在修鞋。\n## 徒弟\n姓名：小马', '老邢'],
    ['你在修鞋。\n## 手艺\n很好。', undefined],
    ['你叫他师傅，他不应。', undefined],
    ['# Character Profile\nYour name is Mae Okoro. You mend shoes.', 'Mae Okoro'],
    ['# 世界观\n你在修鞋。', undefined],
    ['# System prompt\nYou mend shoes.', undefined],
    ["# Mae's persona\nYou mend shoes.", 'Mae'],
    ['# Roland\nYou mend shoes.', 'Roland'],
  ])
    assert.equal(readProse(written).name, name, written)
})

test("a header holds the JSON's one-line fields, in any quotation marks", async (t) => {
  for (const header of [
    'name: “老邢”\ntimeZone: Europe/London\naliases: xing，鞋匠\ntemper: 0.9\ndescription: 「修鞋的 六十岁」',
    '---\n# 说明\nname: ‘老邢’ # 外号\ntime_zone: "Europe/London"\naliases:\n- xing\n- 鞋匠\ntemper: 0.9\ndescription: >\n  修鞋的\n  六十岁\n---',
  ]) {
    const her = await meet(t, scratch(t, { 'persona/ferry.md': `${header}\n你在修鞋。` }), '鞋匠')
    const { name, timeZone, aliases, temper, description, prose } = her.persona
    assert.deepEqual(
      [name, timeZone, aliases, temper, description, prose, her.source.problems],
      ['老邢', 'Europe/London', ['xing', '鞋匠'], 0.9, '修鞋的 六十岁', '你在修鞋。', []],
    )
  }
  const files = { 'persona/ferry.md': 'name: 老邢\n年龄：六十\ntemper: 0.9\nplay: 0.1\n你在修鞋。' }
  const { persona } = await meet(t, scratch(t, { ...files, 'persona/ferry.json': { play: 0.5 } }))
  assert.deepEqual([persona.temper, persona.play, persona.prose], [0.9, 0.5, '年龄：六十\n你在修鞋。'])
})

test('a line of the header that has no effect is named, and the character still opens', async (t) => {
  const folder = scratch(t, { 'persona/ferry.md': '---\n年龄: 60\ntimeZone: Jinan\nname: 老邢\n---\n你在修鞋。' })
  const her = await meet(t, folder)
  assert.equal(her.persona.name, '老邢')
  assert.match(her.source.problems.join('\n'), /^ferry\.md.*年龄：没有这个字段.*\nferry\.md.*timeZone：应为.*Jinan/)
  await her.source.saveProse('你在配钥匙。')
  assert.equal(her.persona.prose, '你在配钥匙。')
})
