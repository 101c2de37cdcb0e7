import assert from 'node:assert/strict'
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type TestContext, test } from 'node:test'
import { Context } from '@deepseek-ai/cordis'
import { MINUTE } from '../../src/base/time.js'
import { isCommandText } from '../../src/companion/commands/spelling.js'
import { openHome } from '../../src/companion/home.js'
import { COMMAND_NAMES, runCommand, runTyped } from '../../src/dsh/commands/index.js'
import { Runtime } from '../../src/dsh/runtime.js'
import { countCall } from '../../src/engine/index.js'
import { systemError } from '../support/folder.js'
import { telegram, WITH_AJIE, WITH_MUM } from '../support/histories.js'
import { said, writeJournal } from '../support/past.js'

const TASK = '帮我写一个 Python 函数，把列表去重'
const CARD = JSON.stringify({
  spec: 'chara_card_v2',
  spec_version: '2.0',
  data: { name: 'Mira', description: '{{char}}守着一座灯塔。' },
})

/** The commands over a real Home on the disk, in chat `a`. Only the clock is ours. */
async function setUp(t: TestContext, config: object = {}) {
  const root = mkdtempSync(join(tmpdir(), 'mianmian-'))
  const [stateDir, cwd] = [join(root, 'state'), join(root, 'work')]
  mkdirSync(cwd)
  const clock = { now: Date.parse('2027-01-12T20:00+08:00') }
  const start = async () =>
    new Runtime(new Context(), await openHome({ stateDir, seed: 7, ...config }, { now: () => clock.now, warn() {} }))
  let runtime = await start()
  t.after(async () => {
    await runtime.close()
    rmSync(root, { recursive: true })
  })
  const agent = { id: 'a', session: { id: 'a', header: { cwd } } }
  const filesUnder = (folder: string) =>
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath ?? entry.path, entry.name))
  const disk = () => Object.fromEntries(filesUnder(stateDir).map((file) => [file, readFileSync(file, 'utf8')]))

  async function run(line: string, kind: string): Promise<string> {
    const [name = ''] = line.split(/\s/)
    const result = await runCommand(runtime, name, agent, line.slice(name.length))
    assert.equal(result.kind, kind, `${line}: ${result.text}`)
    return result.text
  }
  const her = () => runtime.home.companion
  return {
    stateDir,
    cwd,
    clock,
    disk,
    her,
    home: () => runtime.home,
    typed: (text: string, remote = false) => runTyped(runtime, agent, text, { remote }),
    ok: (line: string) => run(line, 'success'),
    /** Also checks that nothing on the disk has changed. */
    async refused(line: string, why: RegExp): Promise<void> {
      const before = disk()
      assert.match(await run(line, 'error'), why)
      assert.deepEqual(disk(), before)
    },
    async turn(text: string, answer: string): Promise<string> {
      const { id, dueAt } = await her().receive(text, { chat: 'a' })
      clock.now = dueAt
      const { cue } = await her().compose(id)
      await her().replied(id, answer)
      return cue
    },
    async restart(): Promise<void> {
      await runtime.close()
      runtime = await start()
    },
  }
}

test('the manual has a row for every command, and for no other', () => {
  const manual = readFileSync(new URL('../../docs/COMMANDS.md', import.meta.url), 'utf8')
  const listed = [...manual.matchAll(/^\| `\/mianmian-([a-z]+)/gm)].map(([, name]) => name)
  assert.deepEqual(listed.sort(), COMMAND_NAMES.toSorted())
})

test('bad input names its cause and changes nothing', async (t) => {
  const { refused, ok } = await setUp(t)
  await ok('memory add 我的猫叫团子')
  await ok('memory add 我的狗叫豆包')
  const cases: [string, RegExp][] = [
    ['role nobody', /nobody.*default/],
    ['role ../../secret', /路径/],
    ['role C:\\x\\y', /路径/],
    ['channel pigeon', /pigeon.*text.*voice/],
    ['pace fast', /fast.*instant/],
    ['proactive maybe', /maybe.*on.*off/],
    ['tune maybe', /maybe/],
    ['status now', /后面不用写/],
    ['erase yes please', /没有清除/],
    ['memory dance', /dance.*search/],
    ['memory add', /要记什么/],
    [`memory add ${'长'.repeat(6000)}`, /太长/],
    ['memory list 9', /页码/],
    ['memory forget 1 99', /99/],
    ['memory forget 我的', /有 2 条[\s\S]*团子/],
    ['memory pin 金鱼', /没有写着/],
    ['profile height 180', /height/],
    ['profile name 阿泽 gender 猫', /猫/],
    ['profile birthday 2月31日', /生日/],
    ['profile name 阿泽 name 小泽', /两次/],
    ['import', /哪个文件/],
    ['import nowhere.png', /nowhere\.png.*不存在/],
    ['redo', /没有能重说/],
  ]
  for (const [line, why] of cases) await refused(line, why)
})

test('a choice is read in any case, width or script, and outlasts a restart', async (t) => {
  const { ok, home, restart } = await setUp(t)
  for (const typed of ['voice', ' VOICE ', 'ｖｏｉｃｅ', '语音', '語音', '“voice”', '<voice>', '\u3000voice']) {
    await ok('channel text')
    await ok(`channel ${typed}`)
    assert.equal(home().settings.channel, 'voice', typed)
  }
  for (const line of ['pace 秒回', 'proactive 開', 'tune ON']) await ok(line)
  await restart()
  const { channel, pace, proactive } = home().settings
  assert.deepEqual([channel, pace, proactive, home().tuning], ['voice', 'instant', true, true])
})

test('with no argument a command shows how things stand, and changes nothing', async (t) => {
  const { ok, disk } = await setUp(t)
  const before = disk()
  const shown = {
    status: /在家[\s\S]*20:00/,
    role: /default（绵绵，当前）/,
    channel: /^方式是 text/,
    pace: /^节奏是 natural/,
    proactive: /关闭/,
    tune: /关闭/,
    memory: /还没有记忆/,
    profile: /称呼：未填/,
    erase: /^还没有清除/,
  }
  for (const [name, text] of Object.entries(shown)) assert.match(await ok(name), text)
  assert.deepEqual(disk(), before)
})

test('status says why she is quiet and until when, and wake ends the wait', async (t) => {
  const { ok, her, turn, clock } = await setUp(t)
  await turn('在干嘛', '晾个衣服 四分钟后找你')
  await her().receive('好 等你', { chat: 'a' })
  assert.match(await ok('status'), /^绵绵 · .+（到 20:04）[\s\S]*\/mianmian-wake/)
  assert.match(await ok('wake'), /马上回你/)
  assert.ok(her().owed()[0].dueAt <= clock.now)
  assert.doesNotMatch(await ok('status'), /没回的原因/)
})

test('a reply that the model failed on is named in status, and wake or redo tries it again', async (t) => {
  const { ok, her, clock } = await setUp(t)
  const { dueAt } = await her().receive('在干嘛', { chat: 'a' })
  clock.now = dueAt
  for (const command of ['wake', 'redo']) {
    await her().compose(her().owed()[0].id)
    await her().failed(her().owed()[0].id, 'balance')
    assert.match(await ok('status'), /回不了：.*余额/)
    assert.match(await ok(command), /^正在重试/)
    assert.ok(her().owed()[0].dueAt <= clock.now)
  }
})

test('status counts the side calls and their tokens', async (t) => {
  const { ok, her } = await setUp(t)
  assert.doesNotMatch(await ok('status'), /整理记忆/)
  const spent = { purpose: 'reflect', failed: false, usage: { input: 900, cached: 40, output: 70 } } as const
  await her().change((state) => ({
    state: { ...state, sideCalls: countCall(state.sideCalls, spent) },
    result: undefined,
  }))
  assert.match(await ok('status'), /整理记忆：1 次调用（token：输入 900，缓存 40，输出 70）/)
})

test('status lists what is wrong with the config', async (t) => {
  const { ok } = await setUp(t, { timeZone: 'Mars/Olympus' })
  assert.match(await ok('status'), /^.*有 1 个问题[\s\S]*timeZone/)
})

test('each role keeps its own memories, mianmian is the default one, and the choice outlasts a restart', async (t) => {
  const { ok, her, stateDir, restart } = await setUp(t)
  mkdirSync(join(stateDir, 'persona'), { recursive: true })
  writeFileSync(join(stateDir, 'persona', 'keeper.md'), '# 老灯\n\n你守着一座灯塔。')
  await ok('memory add 我的猫叫团子')
  assert.match(await ok('role mianmian'), /现在就是绵绵/)
  assert.match(await ok('role Keeper'), /^已换成老灯/)
  await restart()
  assert.match(await ok('memory'), /老灯还没有记忆/)
  assert.doesNotMatch(JSON.stringify(her().sections()), /绵绵|济南/)
  await ok('role mianmian')
  assert.match(await ok('memory'), /团子/)
})

test('off drops what the chat is owed, and on brings her back', async (t) => {
  const { ok, refused, her, home } = await setUp(t)
  await her().receive('在吗', { chat: 'a' })
  await her().receive('在吗', { chat: 'b' })
  assert.match(await ok('off'), /不再回复/)
  assert.deepEqual(
    [
      home().isOn('a'),
      home().isOn('b'),
      her()
        .owed()
        .map(({ chat }) => chat),
    ],
    [false, true, ['b']],
  )
  assert.match(await ok('status'), /不在这个会话里[\s\S]*\/mianmian-on/)
  await refused('redo', /已关闭/)
  await ok('on')
  assert.ok(home().isOn('a'))
})

test('on explains a chat that scope leaves out', async (t) => {
  const { refused } = await setUp(t, { scope: 'preset' })
  await refused('on', /scope.*预设/)
})

test('reset makes work a chat again, re-anchors her, and erases nothing', async (t) => {
  const { ok, refused, her, turn } = await setUp(t)
  await ok('memory add 我的猫叫团子')
  await turn(TASK, '好')
  assert.match(await ok('status'), /正事/)
  await refused('redo', /正事/)
  await ok('reset')
  assert.match(await turn('你那边冷不冷', '说啥'), /你是绵绵/)
  assert.deepEqual([her().isWork('a'), her().status().memories], [false, 1])
})

test('redo takes back her promise and owes the reply again, without spending a turn or losing a request', async (t) => {
  const { ok, her, turn } = await setUp(t)
  await turn('记住我养了仓鼠', '记下了 我去晾个衣服<note>回:10</note>')
  const owed = () =>
    her()
      .owed()
      .map(({ kind }) => kind)
  assert.deepEqual(owed(), ['return'])
  await ok('redo')
  assert.deepEqual([her().status().memories, her().status().turn, owed()], [1, 1, ['reply']])
})

test('redo says that plain delivery cannot do it', async (t) => {
  const { refused, turn } = await setUp(t, { delivery: 'plain' })
  await turn('在干嘛', '看剧呢')
  await refused('redo', /plain/)
})

test('a memory is added, found, pinned into the prompt, unpinned and forgotten', async (t) => {
  const { ok, her, turn, disk } = await setUp(t)
  await ok('memory 記住我不吃香菜')
  await ok('memory add “模板是 {{日期}}”')
  assert.match(await ok('memory search 香菜'), /^1 条.*\n- #1 我不吃香菜/)
  await ok('memory pin #１')
  assert.match(her().sections().standing, /香菜/)
  assert.match(await ok('memory'), /#1 .*置顶.*\n- #2 模板是 \{\{日期\}\}/)
  await ok('memory unpin 香菜')
  assert.doesNotMatch(await ok('memory'), /置顶，/)

  await turn('记住我不吃香菜', '你不吃香菜')
  assert.match(await ok('memory search 香菜'), /聊过的话：\n- 1月12日 .*香菜/)
  await ok('memory forget 1')
  assert.doesNotMatch(JSON.stringify(disk()), /香菜/)
  assert.match(await ok('memory'), /记得 1 件事/)
})

test('a search gives all the lines of a word or a day, counted and in pages', async (t) => {
  const { ok, refused, her } = await setUp(t)
  const lines = Array.from({ length: 31 }, (_, index) => said(`2026-02-22 10:${index + 10}`, `猕猴桃${index}筐`))
  await writeJournal(her(), [...lines, said('2026-02-23 10:00', '2月22日真累')])
  const crates = (text: string) => text.match(/\d+(?=筐)/g)?.map(Number) ?? []
  const first = await ok('memory search 猕猴桃')
  assert.match(first, /共 31 条（第 1\/2 页）\n下一页：.* search 猕猴桃 第2页$/)
  const newestFirst = [...crates(first), ...crates(await ok('memory search 猕猴桃 第2页'))]
  assert.deepEqual(newestFirst, [...lines.keys()].reverse())
  const day = (await ok('memory search Feb 22')) + (await ok('memory search Feb 22 page 2'))
  assert.deepEqual([crates(day), day.includes('真累')], [[...lines.keys()], false])
  await refused('memory search 猕猴桃 第3页', /1 到 2/)
})

test('changes lists what was done and by whom, and undo takes one back by its number', async (t) => {
  const { ok, refused, her, turn, restart } = await setUp(t)
  assert.equal(await ok('memory changes'), '还没有改动')
  await ok('memory add 我的猫叫团子')
  await turn('明天下午三点提醒我交电费', '行')
  await ok('agenda remove 1')
  await restart()
  assert.match(
    await ok('memory changes'),
    /\n- #3 已取消.*交电费.*命令.*\n- #2 .*交电费.*聊天.*\n- #1 已记住：我的猫叫团子/,
  )
  await refused('memory undo', /编号/)
  await refused('memory undo 9', /9/)
  await refused('memory undo 2', /2/)
  assert.match(await ok('memory 撤销 #３'), /^已恢复.*交电费/)
  assert.deepEqual([her().agenda()[0].text, her().status().memories], ['交电费', 1])
  assert.match(await ok('memory changes'), /#3 .*已撤销/)
  await refused('memory undo 3', /3/)

  await ok('memory forget 团子')
  assert.doesNotMatch(await ok('memory changes'), /团子/)
  await refused('memory undo 5', /5/)
})

test('a long list of memories comes in pages, newest first', async (t) => {
  const { ok, her, clock } = await setUp(t)
  for (let index = 0; index < 25; index++) {
    clock.now += MINUTE
    await her().observe(String.fromCodePoint(...[0, 1, 2, 3].map((place) => 0x5000 + index * 40 + place * 7)))
  }
  const ids = async (line: string) => [...(await ok(line)).matchAll(/^- #(\d+)/gm)].map(([, id]) => Number(id))
  assert.deepEqual((await ids('memory')).slice(0, 2), [25, 24])
  assert.deepEqual(await ids('memory 第2页'), [5, 4, 3, 2, 1])
})

test('the profile takes several fields at once, reaches the prompt, and is cleared a field at a time', async (t) => {
  const { ok, her } = await setUp(t)
  await ok('profile 称呼：阿泽，性別 男 birthday 1999-3-2 met 大学同学 name 是她起的')
  assert.deepEqual(her().state.profile, {
    name: '阿泽',
    gender: 'male',
    birthday: '03-02',
    met: '大学同学 name 是她起的',
  })
  assert.match(her().sections().standing, /阿泽.*男.*大学同学.*3月2日/)
  await ok('profile clear name')
  assert.match(await ok('profile'), /称呼：未填\n性别：男/)
})

test('erase, once confirmed, leaves no trace in any file, exports included', async (t) => {
  const { ok, turn, disk, her } = await setUp(t)
  await turn('记住我的猫叫团子', '团子 记下了')
  await ok('profile name 阿泽')
  const files = [await ok('export'), await ok('export')].map((text) => /^文件：(.+)$/m.exec(text)?.[1])
  assert.deepEqual(
    files.map((file) => /团子/.test(disk()[file])),
    [true, true],
  )
  assert.notEqual(files[0], files[1])
  assert.match(await ok('erase'), /2 份导出/)
  await ok('erase 確認')
  assert.doesNotMatch(JSON.stringify(disk()), /团子|阿泽/)
  assert.deepEqual([existsSync(files[0]), her().status().turn], [false, 0])
})

test('an export is imported on another machine, over a life there only when told to', async (t) => {
  const [from, to] = [await setUp(t), await setUp(t)]
  await from.turn('记住我的猫叫团子', '团子 记下了')
  const file = /^文件：(.+)$/m.exec(await from.ok('export'))?.[1]
  await to.turn('记住我的狗叫豆包', '豆包 记下了')
  await to.refused(`import ${file}`, /要覆盖：\/mianmian-import .*overwrite$/)
  await to.ok(`import ${file} overwrite`)
  assert.match(await to.ok('memory'), /记得 1 件事\n.*团子/)
})

test("a card is found from the chat's workspace, by a quoted path with spaces, and offered as a role", async (t) => {
  const { ok, her, cwd } = await setUp(t)
  writeFileSync(join(cwd, '我的 角色卡.json'), CARD)
  const offer = /切换过去：\/mianmian-(role .+)$/.exec(await ok('import “我的 角色卡.json”'))?.[1]
  assert.equal(her().persona.name, '绵绵')
  await ok(offer)
  assert.match(her().sections().persona, /Mira守着一座灯塔/)
})

test('a chat history comes in by command if there is nothing to choose', async (t) => {
  const { ok, refused, cwd } = await setUp(t)
  writeFileSync(join(cwd, 'one.json'), JSON.stringify(telegram({ 阿杰: WITH_AJIE })))
  writeFileSync(join(cwd, 'two.json'), JSON.stringify(telegram({ 阿杰: WITH_AJIE, 妈妈: WITH_MUM })))
  await refused('import two.json', /2 段对话，还没有导入.*\n在设置页/)
  assert.match(await ok('import one.json'), /\n- .*4 条消息[\s\S]*0\.03 元.*\n要整理或撤销/)
  assert.match(await ok('memory search 鱿鱼丝'), /阿杰.*带点鱿鱼丝/)
})

test("a path copied from a file's properties on Windows, with its unseen mark, is not taken for a relative one", async (t) => {
  const { ok, cwd } = await setUp(t)
  writeFileSync(join(cwd, 'card.json'), CARD)
  assert.match(await ok(`import \u202a${join(cwd, 'card.json')}`), /^已导入/)
})

test('a command typed as text runs in any case or width, and other text with a slash is chat', async (t) => {
  const { typed, home } = await setUp(t)
  for (const line of [
    '/mianmian-pace real',
    ' ／ＭｉａｎＭｉａｎ－ｐａｃｅ\u3000真实',
    '/mianmian_pace real',
    '/mianmian pace真实',
  ]) {
    await typed('/mianmian-pace instant')
    assert.ok(isCommandText(line), line)
    await typed(line)
    assert.equal(home().settings.pace, 'real', line)
  }
  for (const line of [
    '试试 /mianmian-status',
    '/mianmian/state.json 在哪',
    '/mianmian.js',
    '/personal notes',
    '/mianmian-old/a.js',
  ])
    assert.equal(isCommandText(line), false, line)
  assert.match((await typed('/mianmian')).text, /\/mianmian-status 角色在做什么/)
})

test('a mistyped command is an error that names the nearest one', async (t) => {
  const { typed } = await setUp(t)
  for (const [line, meant] of [
    ['stauts', 'status'],
    ['memroy add 猫', 'memory'],
    ['pro on', 'pro'],
  ]) {
    const { kind, text } = await typed(`/mianmian-${line}`)
    assert.equal(kind, 'error')
    assert.match(text, new RegExp(`是不是：/mianmian-${meant}`))
  }
  assert.match((await typed('/mianmain-erase confirm')).text, /^没有 .*\n是不是：\/mianmian-erase/)
  for (const line of ['/mianmian-xyzzy', '/mianmian-状态']) assert.match((await typed(line)).text, /^没有 .*\n全部命令/)
})

test('from afar, no command touches a file, erases or shows a path', async (t) => {
  const { typed, ok, disk, stateDir } = await setUp(t)
  await ok('memory add 我的猫叫团子')
  const before = disk()
  for (const line of ['export', 'import card.json', 'erase confirm'])
    assert.match((await typed(`/mianmian-${line}`, true)).text, /只能在电脑上/)
  assert.deepEqual(disk(), before)
  assert.ok((await typed('/mianmian-status')).text.includes(stateDir))
  assert.ok(!(await typed('/mianmian-status', true)).text.includes(stateDir))
  assert.doesNotMatch((await typed('/mianmian-help', true)).text, /erase/)
})

test('on a full disk no command claims success, and what only looks still works', async (t) => {
  const { ok, typed, stateDir, her } = await setUp(t)
  await ok('memory add 我的猫叫团子')
  const handle = await open(join(stateDir, 'state.json'))
  await handle.close()
  t.mock.method(Object.getPrototypeOf(handle), 'writeFile', () => Promise.reject(systemError('ENOSPC')))
  for (const line of ['memory add 我不吃香菜', 'memory forget 1', 'profile name 阿泽', 'pace real', 'off', 'export']) {
    const { kind, text } = await typed(`/mianmian-${line}`)
    assert.deepEqual([line, kind, /磁盘|空间/.test(text)], [line, 'error', true], text)
  }
  assert.match(await ok('memory'), /记得 1 件事\n.*团子/)
  assert.equal(her().state.profile.name, undefined)
  t.mock.restoreAll()
})

test('the agenda lists what was asked for, says what it cannot do, and drops an item by number or by its words', async (t) => {
  const { ok, refused, turn, her } = await setUp(t)
  assert.match(await ok('agenda'), /^还没有[\s\S]*电脑/)
  await turn('明天下午三点提醒我交电费', '行')
  await turn('明天早上八点提醒我交房租', '好')
  assert.match(await ok('agenda'), /\n- #2 明天 ?08:00 .*房租.*\n- #1 明天 ?15:00 .*电费/)
  await refused('agenda remove 交', /有 2 条/)
  await refused('agenda remove 9', /9/)
  await refused('agenda dance', /dance.*remove/)
  assert.match(await ok('agenda 取消房租'), /^已取消 #2/)
  await ok('agenda remove #１')
  assert.deepEqual(her().agenda(), [])
})

test('the agenda adds in plain words or by a rule, skips, pauses and confirms, and an erase names what stays', async (t) => {
  const { ok, refused, her } = await setUp(t)
  assert.match(await ok('agenda add 每天22:30 喂药'), /^⏰ 每天22:30 喂药。下次/)
  assert.match(
    await ok('agenda 添加 2027-03-02 9:00 Europe/London freq=monthly;byday=2TU 读书会'),
    /每月第2个周二09:00（英国时间） 读书会/,
  )
  for (const half of [
    '每隔一天八点 浇花',
    '每天早晚八点 吃药',
    '2027-03-03 08:00 每天 吃药',
    '2027-03-03 08:00 20:00 吃药',
  ])
    await refused(`agenda add ${half}`, /没有添加/)
  await refused('agenda add 2027-03-02 21:00 FREQ=OFTEN 浇花', /OFTEN/)
  assert.match(await ok('agenda skip 1 2027-03-04 2027-03-10'), /3月4日周四至3月10日周三除外/)
  assert.match(await ok('agenda 跳过 喂药 明天到后天'), /1月13日周三至1月14日周四除外/)
  await refused('agenda skip 1 周末', /看不懂“周末”/)
  assert.match(await ok('agenda done 1'), /^✅.*下次：1月15日/)
  assert.match(await ok('agenda pause 读书会'), /已暂停/)
  assert.doesNotMatch(await ok('agenda resume 2'), /已暂停/)
  for (const line of ['erase', 'erase confirm'])
    assert.match(await ok(line), /提醒会留着.*\n- #1 .*喂药.*\n- #2 .*读书会/)
  assert.equal(her().agenda().length, 2)
})

test('with English as the language, no command answers or refuses in Chinese', async (t) => {
  const { typed, ok, stateDir } = await setUp(t, { language: 'en' })
  mkdirSync(join(stateDir, 'persona'), { recursive: true })
  writeFileSync(join(stateDir, 'persona', 'keeper.md'), '# Ada\n\nYou keep a lighthouse on a small island.')
  const routine = { workday: { evening: { doing: 'trimming the lamp' } } }
  writeFileSync(join(stateDir, 'persona', 'keeper.json'), JSON.stringify({ routine }))
  await ok('role keeper')
  const lines = COMMAND_NAMES.flatMap((name) => (name === 'role' ? [] : [name, `${name} nonsense`]))
  for (const line of [
    ...lines,
    'help',
    'stauts',
    'memory add I hate celery',
    'memory pin 1',
    'memory changes',
    'memory undo 2',
    'memory undo 2',
    'memory forget 1',
    'agenda add every day at 9pm pills',
    'agenda skip 1 tomorrow',
    'agenda skip 1 someday',
    'agenda done 1',
    'agenda',
    'tune on',
    'proactive on',
  ])
    assert.doesNotMatch((await typed(`/mianmian-${line}`)).text, /[\p{Script=Han}，：（]/u, line)
})
