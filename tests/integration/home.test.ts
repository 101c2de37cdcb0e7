import assert from 'node:assert/strict'
import { readdirSync, readFileSync, rmSync } from 'node:fs'
import fs from 'node:fs/promises'
import { type TestContext, test } from 'node:test'
import { HOUR, MINUTE } from '../../src/base/time.js'
import { deleteState, hasState, listStates, open } from '../../src/companion/assemble.js'
import { openHome } from '../../src/companion/home.js'
import { settingsShape } from '../../src/engine/settings.js'
import { posixOnly, scratch, systemError } from '../support/folder.js'
import { png } from '../support/importing.js'
import { at } from '../support/life.js'

const FERRY = { 'persona/ferry.md': '# 阿青\n\n你在渡口撑船。' }

/** `start` stands for a boot of the host. */
function house(t: TestContext, files = {}) {
  const folder = scratch(t, files)
  const clock = { now: at('15:00') }
  const start = (config = {}) =>
    openHome({ stateDir: folder.dir, hotReload: false, ...config }, { now: () => clock.now, warn: folder.warn })
  return { ...folder, clock, start }
}

const memoriesOf = (home) => home.companion.state.memory.entries.map(({ text }) => text)

test('twenty restarts in a day leave her as one long run would, with the cycle where it was', async (t) => {
  const [restarted, running] = [house(t), house(t)]
  const steady = await running.start({ seed: 5 })
  const phases = new Set()
  for (let restart = 0; restart < 20; restart++) {
    const home = await restarted.start({ seed: 5 })
    assert.deepEqual(await home.companion.chat('在干嘛'), await steady.companion.chat('在干嘛'))
    phases.add(home.companion.status().phase)
    await home.close()
    for (const { clock } of [restarted, running]) clock.now += 20 * MINUTE
  }
  assert.equal(phases.size, 1)
  assert.deepEqual(restarted.json('state.json'), running.json('state.json'))
  assert.deepEqual(restarted.warnings, [])
})

test('each role keeps its own state, and the choice survives a restart', async (t) => {
  const { start, warnings } = house(t, FERRY)
  const first = await start()
  await first.companion.observe('不吃秋葵')
  await first.switchRole(' Ferry ')
  assert.deepEqual([first.companion.persona.name, memoriesOf(first)], ['阿青', []])
  assert.doesNotMatch(JSON.stringify(first.companion.sections()), /绵绵|济南|秋葵/)
  await first.companion.observe('怕水')
  await first.close()

  const second = await start()
  assert.deepEqual([second.companion.persona.id, memoriesOf(second)], ['ferry', ['怕水']])
  for (const name of ['mianmian', '綿綿', 'default']) {
    await second.switchRole(name)
    assert.deepEqual([second.companion.persona.id, memoriesOf(second)], ['default', ['不吃秋葵']])
  }
  assert.deepEqual(warnings, [])
})

test('a role that is unknown, broken or a path is refused, and nothing changes', async (t) => {
  const folder = house(t, { ...FERRY, 'persona/ferry.json': { temper: 5 }, 'outside.md': '你是别人。' })
  const home = await folder.start()
  await assert.rejects(home.switchRole('nobody'), /没有角色 "nobody"，可用：default（绵绵）、ferry（阿青）/)
  await assert.rejects(home.switchRole('ferry'), /ferry\.json：temper/)
  for (const id of ['../outside', '..\\outside', folder.path('outside.md'), 'C:outside', '..'])
    await assert.rejects(home.switchRole(id), /不能带路径/)
  assert.equal(home.companion.persona.id, 'default')
  assert.deepEqual(folder.names(), ['outside.md', 'persona/ferry.json', 'persona/ferry.md', 'state.json'])
})

test('the default stands in for a role whose file is gone, until it is back', async (t) => {
  const folder = house(t, FERRY)
  const first = await folder.start()
  await first.switchRole('ferry')
  await first.companion.observe('怕水')
  rmSync(folder.path('persona'), { recursive: true })

  const home = await folder.start()
  await home.refresh()
  assert.equal(home.companion.persona.id, 'default')
  assert.equal(folder.warnings.length, 1)
  assert.match(home.problems.join(), /角色 ferry 用不了/)
  folder.write('persona/ferry.md', FERRY['persona/ferry.md'])
  await home.refresh()
  assert.deepEqual([memoriesOf(home), home.problems], [['怕水'], []])
})

test('a second host follows a switch of role, and a coding chat stays work across it', async (t) => {
  const { start } = house(t, FERRY)
  const [one, other] = [await start(), await start()]
  await one.companion.tool('code')
  await one.switchRole('ferry')
  await one.setOn('quiet', false)
  await other.refresh()
  assert.deepEqual([other.companion.persona.id, other.companion.isWork('code')], ['ferry', true])
  assert.deepEqual([other.isOn('quiet'), other.isOn('code')], [false, true])
})

test('the next role owes at once what the last one had not answered, and switching back owes nothing', async (t) => {
  const { start, clock } = house(t, FERRY)
  const home = await start()
  await home.companion.receive('在干嘛', { chat: 'a' })
  const call = await home.companion.receive('忙吗', { chat: 'tool call', oneShot: true })
  await home.switchRole('ferry')
  const [debt, ...others] = home.companion.owed()
  assert.deepEqual([debt?.chat, debt?.dueAt, others], ['a', clock.now, []])
  const { cue } = await home.companion.compose(debt.id)
  assert.doesNotMatch(cue, /绵绵|undefined/)
  assert.deepEqual((await home.companion.replied(debt.id, '撑船呢')).bubbles, ['撑船呢'])
  await home.switchRole('default')
  assert.deepEqual(
    home.companion.owed().map(({ id }) => id),
    [call.id],
  )
})

test('with delivery: plain a reply that is being written at a switch of role is still sent', async (t) => {
  const home = await house(t, FERRY).start({ delivery: 'plain' })
  const her = home.companion
  const { id } = await her.receive('在干嘛')
  await her.compose(id)
  await home.switchRole('ferry')
  assert.deepEqual([(await her.replied(id, '上班呢')).bubbles, home.companion.owed()], [['上班呢'], []])
})

test('a switch of role lifts neither care after distress nor the knowledge that the user is a minor', async (t) => {
  const home = await house(t, FERRY).start()
  await home.switchRole('ferry')
  await home.companion.chat('我今年14岁')
  await home.companion.chat('我不想活了')
  await home.switchRole('default')
  assert.deepEqual([home.companion.status().inCare, home.companion.state.care.minor], [true, true])
})

test('an override outranks the config, survives a restart, and can be taken back', async (t) => {
  const { start } = house(t)
  await (await start({ pace: 'real' })).set({ Pace: ' INSTANT ', channel: 'voice' })
  const home = await start({ pace: 'real' })
  assert.deepEqual(home.overrides, { pace: 'instant', channel: 'voice' })
  assert.deepEqual([home.companion.scene().settings.pace, home.configured.pace], ['instant', 'real'])
  await home.set({ pace: null })
  assert.deepEqual([home.settings.pace, home.overrides], ['real', { channel: 'voice' }])
})

test('one bad override refuses the whole change', async (t) => {
  const folder = house(t)
  const home = await folder.start()
  await assert.rejects(home.set({ pace: 'instant', timeZone: 'Mars/Base' }), /timeZone：应为/)
  await assert.rejects(home.set({ channel: 'fax' }), /text、image、emoji、voice/)
  await assert.rejects(home.set({ stateDir: '/elsewhere' }), /只能在插件的配置里改/)
  assert.deepEqual([home.overrides, folder.names()], [{}, ['state.json']])
})

test('a bad value in the config or in a hand-written settings.json costs only itself', async (t) => {
  const folder = house(t, { 'settings.json': { overrides: { pace: 'warp', channel: 'emoji' } } })
  const home = await folder.start({ timeZone: 'Jinan' })
  assert.deepEqual([home.settings.pace, home.settings.channel], ['natural', 'emoji'])
  assert.match(folder.warnings.join('\n'), /^配置 timeZone.*\nsettings\.json 的 overrides\.pace：应为.*$/)
})

test('a hand-written settings.json with a slip in it names the field, and counts once corrected', async (t) => {
  const folder = house(t, { 'settings.json': { pace: 'instant' } })
  const home = await folder.start()
  assert.match(folder.warnings.join(), /pace：没有这个字段，可用：role、overrides/)
  folder.write('settings.json', { overrides: { pace: 'instant' } })
  await home.refresh()
  assert.equal(home.settings.pace, 'instant')
})

test('it also counts if it is corrected only after other choices were saved beside it', async (t) => {
  const folder = house(t, { 'settings.json': { pace: 'instant' } })
  const first = await folder.start()
  await first.set({ channel: 'emoji' })
  await first.close()
  const home = await folder.start()
  assert.match(home.problems.join(), /settings\.json 读不了（pace/)
  folder.write('settings.json', { overrides: { pace: 'instant' } })
  await home.refresh()
  for (const { overrides } of [home, await folder.start()])
    assert.deepEqual(overrides, { channel: 'emoji', pace: 'instant' })
  assert.deepEqual(
    folder.names().filter((name) => name.includes('own')),
    [],
  )
})

test('a setting written outside the overrides of a saved file is named, in the language of the user', async (t) => {
  const folder = house(t)
  const home = await folder.start({ language: 'en' })
  await home.set({ channel: 'emoji' })
  folder.write('settings.json', { ...folder.json('settings.json'), pace: 'instant' })
  await home.refresh()
  assert.deepEqual(home.problems, ['In settings.json, pace is not in effect: settings go inside "overrides"'])
})

test('while the chosen role is missing or broken, a refresh reads no persona file', async (t) => {
  for (const files of [{}, { 'persona/ferry.md': ' ' }]) {
    const folder = house(t, { 'settings.json': { role: 'ferry' }, 'persona/other.md': '你是别人。', ...files })
    const home = await folder.start()
    await home.refresh()
    const reads = t.mock.method(fs, 'readFile')
    await home.refresh()
    assert.equal(reads.mock.callCount(), 0)
    reads.mock.restore()
    folder.write('persona/ferry.md', '你撑船。')
    await home.refresh()
    assert.equal(home.companion.persona.id, 'ferry')
  }
})

test('a persona is made, changed and given pictures, and a bad part saves nothing', async (t) => {
  const folder = house(t)
  const home = await folder.start()
  await assert.rejects(home.savePersona({ prose: '你撑船。', data: { name: '阿青', temper: 5 } }), /temper/)
  const id = await home.savePersona({ prose: '你撑船。', data: { name: '阿青', temper: 0.2 } })
  assert.equal(await home.savePersona({ prose: '你卖茶。', data: { name: '阿青' } }), '阿青-2')
  await home.switchRole(id)
  await home.revisePersona(id, (_, written) => ({ data: { ...written, language: 'en' } }))
  await home.saveAvatar(id, png())
  await home.saveAvatar(id, Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64'))
  await home.addSticker(id, ' 困 ', png())
  await assert.rejects(home.addSticker(id, '../困', png()), /表情的名字/)
  await assert.rejects(home.saveAvatar(id, Buffer.from('<svg/>')), /不是 PNG/)
  const { language, temper, stickers } = home.companion.persona
  assert.deepEqual([language, temper, stickers, (await home.avatarOf(id)).type], ['en', 0.2, ['困'], 'image/gif'])
  await home.removeSticker(id, '困')
  assert.deepEqual(home.companion.persona.stickers, [])
})

test('a shipped persona gets its own parts back, and cannot be removed', async (t) => {
  const home = await house(t).start()
  const { prose, emotions } = home.companion.persona
  await home.companion.source.saveProse('你改行了。')
  await home.companion.source.saveEmotions({ axes: [{ key: 'joy' }] })
  assert.deepEqual((await home.personas())[0].edited, { prose: true, data: false, emotions: true, avatar: false })
  for (const part of ['prose', 'emotions']) await home.restore('default', part)
  assert.deepEqual([home.companion.persona.prose, home.companion.persona.emotions], [prose, emotions])
  await assert.rejects(home.removePersona('default'), /自带的角色/)
})

test('a removed persona leaves its state unless asked, and the default takes over', async (t) => {
  const folder = house(t)
  const home = await folder.start()
  for (const state of [false, true]) {
    folder.write('persona/ferry.md', '你撑船。')
    await home.switchRole('ferry')
    await home.addSticker('ferry', '困', png())
    await home.companion.observe('怕水')
    await home.removePersona('ferry', { state })
    assert.deepEqual(
      [home.companion.persona.id, home.problems, readdirSync(folder.path('persona'))],
      ['default', [], []],
    )
    assert.equal(folder.holding('怕水').length > 0, !state)
  }
})

test('erasing removes her state from every copy, and leaves other roles, personas and settings', async (t) => {
  const folder = house(t, FERRY)
  const first = await folder.start()
  await first.switchRole('ferry')
  await first.companion.observe('怕水')
  await first.switchRole('default')
  await first.set({ pace: 'instant' })
  await first.companion.chat('记住我不吃香菜')
  await first.close()
  folder.write('state.json', folder.read('state.json').slice(0, -9))

  const [home, other] = [await folder.start(), await folder.start()]
  await other.companion.chat('在吗')
  assert.equal(folder.holding('香菜').length, 3)
  await home.erase()
  assert.deepEqual([folder.holding('香菜'), home.companion.state.turn, home.problems], [[], 0, []])
  await other.companion.chat('在吗')
  await other.close()
  assert.deepEqual(folder.holding('香菜'), [])
  await home.switchRole('ferry')
  assert.deepEqual([memoriesOf(home), home.settings.pace], [['怕水'], 'instant'])
})

test('on a full disk the chat goes on with one warning, and is saved when there is room', async (t) => {
  const folder = house(t)
  const home = await folder.start()
  const handle = await fs.open(folder.path('state.json'))
  await handle.close()
  const full = t.mock.method(Object.getPrototypeOf(handle), 'writeFile', () => Promise.reject(systemError('ENOSPC')))
  for (const line of ['在吗', '吃了吗', '晚安']) assert.ok((await home.companion.chat(line)).length > 0)
  assert.deepEqual([folder.json('state.json').turn, folder.names()], [0, ['state.json']])
  assert.match(home.problems.join(), /磁盘已满/)
  full.mock.restore()
  await home.close()
  assert.deepEqual([folder.json('state.json').turn, home.problems, folder.warnings.length], [3, [], 1])
})

test(
  'in a read-only folder she starts from what is there, chats, warns once and cannot erase',
  posixOnly,
  async (t) => {
    const folder = house(t, { 'persona/default.md': '# 阿青\n\n你在渡口撑船。' })
    await (await folder.start()).companion.chat('在吗')
    await folder.readOnly(async () => {
      const home = await folder.start()
      for (const line of ['吃了吗', '晚安']) assert.ok((await home.companion.chat(line)).length > 0)
      await assert.rejects(home.erase(), /没能清除.*没有权限/)
      await home.close()
      assert.equal(home.companion.state.turn, 3)
    })
    assert.equal(folder.json('state.json').turn, 1)
    assert.equal(folder.warnings.length, 1)
    assert.match(folder.warnings[0], /没法保存.*没有权限/)
  },
)

test('a state folder that is really a file, or a state that is really a folder, stops no chat', async (t) => {
  for (const [files, stateDir] of [
    [{ plain: '' }, 'plain'],
    [{ 'state.json/inside': '' }, ''],
  ] as const) {
    const folder = house(t, files)
    const home = await folder.start({ stateDir: folder.path(stateDir) })
    folder.clock.now += HOUR
    assert.ok((await home.companion.chat('在吗')).length > 0)
    assert.equal(folder.warnings.length, 1, folder.warnings.join('\n'))
    assert.match(folder.warnings[0], /文件夹/)
  }
})

test('any text names a user or a character without choosing a path or sharing a state', async (t) => {
  const folder = scratch(t)
  const stateDir = folder.path('inner')
  const settings = settingsShape.parse({ stateDir, hotReload: false })
  const names = ['../../x', 'CON', 'con', 'a/b', 'a\\b', '😀', '长'.repeat(500)]
  for (const name of names) {
    const her = await open({ settings: () => settings, user: '../u', character: name, now: () => at('15:00') })
    await her.observe(`我叫${name}`)
    assert.equal(her.state.memory.entries.length, 1)
    await her.close()
  }
  for (const name of folder.names()) assert.match(name, /^inner\/users\/[\w-]+\/[\p{L}\d-]{1,50}\.json(\.bak)?$/u)
  assert.deepEqual((await listStates({ stateDir, user: '../u' })).sort(), names.toSorted())
  assert.deepEqual(await listStates({ stateDir }), [])

  const address = { stateDir, user: '../u', character: 'CON' }
  assert.deepEqual([await deleteState(address), await deleteState(address)], [true, false])
  assert.deepEqual([await hasState({ ...address, character: 'con' }), folder.holding('我叫CON')], [true, []])
})

test('a settings.json that does not parse stays as it is, and the last good settings hold, also after a restart', async (t) => {
  const broken = '{\n"overrides": {"pace": "instant",}\n}'
  for (const isHandWritten of [true, false]) {
    const folder = house(t, isHandWritten ? { 'settings.json': { overrides: { pace: 'real' } } } : {})
    const running = await folder.start({ language: 'en' })
    if (!isHandWritten) await running.set({ pace: 'real' })
    folder.write('settings.json', broken)
    const restarted = await folder.start({ language: 'en' })
    await running.refresh()
    for (const home of [running, restarted]) {
      assert.equal(home.settings.pace, 'real')
      assert.match(home.problems.join(), /settings\.json is damaged \(not valid JSON near line 2.*last good/)
    }
    await running.set({ channel: 'emoji' })
    await running.close()
    assert.equal(readFileSync(folder.path('settings.json'), 'utf8'), broken)
  }
})

test('once settings.json is corrected, both its edits and the choices made meanwhile count', async (t) => {
  const folder = house(t)
  const home = await folder.start()
  await home.set({ pace: 'real', channel: 'voice', proactive: true })
  const saved = folder.json('settings.json')
  folder.write('settings.json', '{,}')
  await home.set({ channel: 'emoji' })
  folder.write('settings.json', { ...saved, overrides: { pace: 'instant', channel: 'voice' } })
  await home.refresh()
  assert.deepEqual([home.overrides, home.problems], [{ pace: 'instant', channel: 'emoji' }, []])
})

test('a mistake in settings.json is given with its line, and without the text around it', async (t) => {
  for (const [content, line] of [
    ['{\n"overrides": {\n"telegramToken": “12:secret”\n}\n}', 3],
    ['{\n"overrides": {"telegramToken": "12:secret"},\n\n"tuning": True\n}', 4],
    ['\n// secret\n{}', 2],
  ] as const) {
    const { problems } = await house(t, { 'settings.json': content }).start({ language: 'en' })
    assert.match(problems.join(), new RegExp(`near line ${line}\\.`))
    assert.doesNotMatch(problems.join(), /sec/)
  }
})

test('a hand-written settings.json that is deleted does not come back', async (t) => {
  const folder = house(t, { 'settings.json': { overrides: { pace: 'real' } } })
  await (await folder.start()).close()
  rmSync(folder.path('settings.json'))
  const home = await folder.start()
  assert.deepEqual([home.overrides, home.problems], [{}, []])
})

test('deleted settings are no fallback for a later file that is broken, whether or not she was running', async (t) => {
  for (const isRunning of [true, false]) {
    const folder = house(t, { 'settings.json': { overrides: { pace: 'real' } } })
    const first = await folder.start()
    if (!isRunning) await first.close()
    rmSync(folder.path('settings.json'))
    const home = isRunning ? first : await folder.start()
    await home.refresh()
    assert.deepEqual(home.overrides, {})
    await home.close()
    folder.write('settings.json', '{,}')
    assert.deepEqual((await folder.start()).overrides, {})
  }
})
