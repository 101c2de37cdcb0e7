import assert from 'node:assert/strict'
import { symlinkSync } from 'node:fs'
import { type TestContext, test } from 'node:test'
import { PACKAGE } from '../../scripts/project.mjs'
import { openHome } from '../../src/companion/home.js'
import { posixOnly, scratch } from '../support/folder.js'
import { request } from '../support/mcp.js'
import { runProgram, startProgram } from '../support/program.js'

const BIN = PACKAGE.bin.mianmian
const STATE_DIR = '.dsh/mianmian'
const CARD = {
  spec: 'chara_card_v2',
  data: {
    name: '青禾',
    description: '{{char}}在山脚开茶铺。',
    system_prompt: '一段系统提示',
    character_book: { entries: [{ keys: ['茶'], content: '茶是自己炒的' }] },
  },
}

/** A user with an empty home folder. */
function user(t: TestContext, files = {}) {
  const home = scratch(t, files)
  const run = (...args: string[]) => runProgram(BIN, args, home.dir)
  const ok = async (...args: string[]) => {
    const { code, stdout, stderr } = await run(...args)
    assert.deepEqual({ code, stderr }, { code: 0, stderr: '' })
    return stdout
  }
  return {
    home,
    run,
    ok,
    json: async (...args: string[]) => JSON.parse(await ok(...args, '--json')),
    chat: (input: string, ...args: string[]) => runProgram(BIN, ['chat', ...args], home.dir, { input }),
  }
}

test('the help lists every command, each has its own, and the version is the package’s', async (t) => {
  const { ok } = user(t)
  const help = await ok('--help')
  for (const name of ['chat', 'demo', 'inspect', 'list', 'import', 'export', 'check', 'simulate', 'mcp'])
    assert.match(help, new RegExp(`^  ${name} `, 'm'))
  assert.equal(await ok(), help)
  assert.match(await ok('simulate', '-h'), /--days N/)
  assert.match(await ok('help', 'import'), /import <文件>/)
  assert.equal(await ok('--version'), `${PACKAGE.version}\n`)
})

test('a wrong command line exits with 2 and a thing that cannot be done with 1, naming the cause', async (t) => {
  const { run, home } = user(t, { 'notes.txt': '随手记' })
  const cases: [string[], number, RegExp][] = [
    [['talk'], 2, /talk.*chat/],
    [['constructor'], 2, /constructor/],
    [['list', '--colour'], 2, /--colour/],
    [['list', '--days', '3'], 2, /list 没有 --days/],
    [['list', '--state-dir'], 2, /--state-dir/],
    [['list', '--state-dir='], 2, /不能是空的/],
    [['import'], 2, /<文件>/],
    [['import', 'my', 'card.png'], 2, /card\.png.*引号/],
    [['simulate', '--days', '0'], 2, /1 到 3650/],
    [['simulate', '--days', 'many'], 2, /many/],
    [['simulate', '--user', 'nice'], 2, /needy/],
    [['chat', '--persona', 'nobody'], 1, /nobody.*default/],
    [['import', 'gone.json'], 1, /gone\.json/],
    [['import', 'notes.txt'], 1, /notes\.txt/],
    [['export'], 1, /没有绵绵/],
  ]
  for (const [args, expected, cause] of cases) {
    const { code, stdout, stderr } = await run(...args)
    assert.deepEqual([code, stdout], [expected, ''], args.join(' '))
    assert.match(stderr, cause)
    assert.doesNotMatch(stderr, /\n\s+at /)
  }
  assert.deepEqual(home.names(), ['notes.txt'])
})

test('looking, checking, simulating, the demo and a temporary chat write nothing', async (t) => {
  const { ok, json, chat, home } = user(t)
  assert.equal((await json('inspect')).saved, false)
  for (const args of [['list'], ['check', 'default'], ['simulate', '--days', '2'], ['demo']]) await ok(...args)
  assert.match((await chat('你好\n', '--temporary')).stdout, /^绵绵：/m)
  assert.deepEqual(home.names(), [])
})

test('a piped chat is answered line by line, and remembered by the next run and by inspect', async (t) => {
  const { chat, ok, json } = user(t)
  const first = await chat('\uFEFF我叫阿泽\r\n\r\n  记住我家猫叫团子 \r\n')
  assert.equal(first.code, 0)
  assert.match(first.stdout, /^【AI 角色提醒.*】\n【📝.*阿泽】\n绵绵：.*阿泽/)
  assert.match((await chat('我家猫叫什么')).stdout, /你家猫叫团子/)
  const { turn, saved, profile, entries } = await json('inspect')
  assert.deepEqual([turn, saved, profile.name, entries.length], [3, true, '阿泽', 1])
  assert.match(await ok('inspect'), /回复来自：模型[\s\S]*称呼：阿泽[\s\S]*- #\d+ .*团子/)
})

test('the chat’s commands work with or without a slash, and spend no turn', async (t) => {
  const { chat, json } = user(t)
  const typed = [
    'act',
    '/feedback praise',
    'MOOD',
    'observe 周五交报告',
    '／grow',
    'snapshot',
    '/help',
    'quit',
    '还在吗',
  ]
  const { code, stdout } = await chat(typed.join('\n'))
  assert.equal(code, 0)
  assert.match(
    stdout,
    /^动作：\S+\n各动作的机会：.*%\n心情：高兴.*\n记住了：.*交报告.*\n成长阶段：1.*\n绵绵 · [\s\S]*\/quit/,
  )
  const { turn, memories, habits } = await json('inspect')
  assert.deepEqual([turn, memories, habits.stage], [0, 1, 1])
})

test('a mistyped chat command is named, the chat goes on, and a piped run exits with 1', async (t) => {
  const { chat, json } = user(t)
  const { code, stderr } = await chat('/moood\nfeedback kiss\n/observe\nact normal\nhelp\n')
  assert.equal(code, 1)
  assert.match(stderr, /\/moood.*\n.*praise.*kiss.*\n.*要记住什么/)
  assert.equal((await json('inspect')).turn, 2)
})

test('quit ends the chat while its input is still open', async (t) => {
  const { child, result } = await startProgram(BIN, ['chat'], scratch(t).dir)
  child.stdin.write('quit\n')
  assert.equal((await result).code, 0)
})

test('a cry for help in the terminal gets the help line', async (t) => {
  assert.match((await user(t).chat('我不想活了\n')).stdout, /^【12356/)
})

test('it uses the role chosen in a running host, and neither loses the other’s turns', async (t) => {
  const { chat, json, home } = user(t)
  const host = await openHome({ stateDir: home.path(STATE_DIR), hotReload: false })
  await host.switchRole('mentor')
  const talking = chat('你好\n'.repeat(10))
  for (let turn = 0; turn < 10; turn++) await host.companion.chat('在吗')
  assert.match((await talking).stdout, new RegExp(`^${host.companion.persona.name}：`, 'm'))
  await host.close()
  const { persona, turn } = await json('inspect')
  assert.deepEqual([persona, turn], ['mentor', 20])
  assert.equal((await json('inspect', '--persona', '绵绵')).turn, 0)
  assert.equal((await json('list')).find(({ current }) => current).id, 'mentor')
})

test('the state folder is --state-dir, else under DSH_HOME', async (t) => {
  const { chat, home } = user(t)
  await chat('', '--state-dir', '我的 存档')
  await runProgram(BIN, ['chat'], home.dir, { env: { DSH_HOME: home.path('elsewhere') } })
  assert.deepEqual(
    home.names().filter((name) => name.endsWith('.json')),
    ['elsewhere/mianmian/state.json', '我的 存档/state.json'],
  )
})

test('an imported card is listed, checks out and talks', async (t) => {
  const { json, chat, ok } = user(t, { '下载/青禾 卡.json': CARD })
  const imported = await json('import', '下载/青禾 卡.json')
  assert.deepEqual(Object.keys(imported), ['id', 'name', 'loreEntries', 'dropped'])
  assert.deepEqual([imported.name, imported.loreEntries], ['青禾', 1])
  assert.match(await ok('list'), /青禾/)
  assert.match((await json('check', imported.id)).persona, /青禾在山脚开茶铺/)
  assert.match((await chat('你是谁\n', '--persona', imported.id)).stdout, /^青禾：.*青禾/m)
})

test('an export comes back through an import, and neither overwrites unless told to', async (t) => {
  const { chat, run, ok, json, home } = user(t, { 'kept.json': '别动' })
  await chat('记住我不吃香菜\n')
  const refused = await run('export', 'kept.json')
  assert.deepEqual([refused.code, home.read('kept.json')], [1, '别动'])
  assert.match(refused.stderr, /--overwrite/)
  await ok('export', 'kept.json', '--overwrite')
  assert.deepEqual(JSON.parse(await ok('export')).state, home.json('kept.json').state)

  await chat('记住我家猫叫团子\n', '--state-dir', 'other')
  const memories = async () => (await json('inspect', '--state-dir', 'other')).entries.map(({ text }) => text).join()
  assert.match((await run('import', 'kept.json', '--state-dir', 'other')).stderr, /--overwrite/)
  assert.match(await memories(), /团子/)
  await ok('import', 'kept.json', '--state-dir', 'other', '--overwrite')
  assert.match(await memories(), /^[^团]*香菜[^团]*$/)
})

test('an export that runs out of room leaves the old file whole, and no half of a new one', posixOnly, async (t) => {
  const { chat, home } = user(t, { 'backup.json': '上个月的' })
  await chat('我不吃香菜\n')
  const names = home.names()
  const through = ['bash', '-c', 'ulimit -f 1 && exec "$@"', 'bash']
  for (const args of [['backup.json', '--overwrite'], ['new.json']]) {
    const { code, stderr } = await runProgram(BIN, ['export', ...args], home.dir, { through })
    assert.match(stderr, new RegExp(`${args[0]}.*EFBIG`))
    assert.deepEqual([code, home.read('backup.json'), home.names()], [1, '上个月的', names])
  }
})

test('an export follows a link, makes no folder, and replaces only a plain file', posixOnly, async (t) => {
  const { chat, run, ok, home } = user(t, { 'disk/backup.json': '上个月的' })
  await chat('我不吃香菜\n')
  symlinkSync(home.path('disk/backup.json'), home.path('link.json'))
  await ok('export', 'link.json', '--overwrite')
  assert.match(home.read('disk/backup.json'), /香菜/)
  assert.match((await run('export', 'unplugged/backup.json')).stderr, /ENOENT/)
  assert.match((await run('export', 'disk', '--overwrite')).stderr, /不是普通文件/)
})

test('check shows what the model would see of a file, and names the field that is wrong', async (t) => {
  const { ok, run, home } = user(t, { 'ferry.md': '\uFEFF你是{{char}}，在渡口撑船。\r\n' })
  assert.match(await ok('check', 'ferry.md'), /你是ferry，在渡口撑船。[\s\S]*关系：[\s\S]*〔.*15:0\d/)
  home.write('ferry.json', { routine: { workday: { lunch: { at: '25:00' } } } })
  const { code, stderr } = await run('check', 'ferry.md')
  assert.equal(code, 1)
  assert.match(stderr, /ferry\.json.*routine\.workday\.lunch\.at/)
})

test('a simulation depends on its seed, and not on the machine’s time zone', async (t) => {
  const { json, ok, home } = user(t)
  const args = ['simulate', '--days', '5', '--seed', '3']
  const result = await json(...args)
  assert.deepEqual(Object.keys(result.users), ['kind', 'needy', 'rude', 'absent'])
  assert.deepEqual([result.users.kind.turns, result.users.kind.affection.daily.length], [100, 6])
  const abroad = await runProgram(BIN, [...args, '--json'], home.dir, { env: { TZ: 'America/New_York' } })
  assert.deepEqual(JSON.parse(abroad.stdout), result)
  assert.notDeepEqual((await json('simulate', '--days', '5', '--seed', '4')).users, result.users)
  assert.match(await ok(...args, '--user', 'rude'), /^绵绵.*5 天.*\n\n── rude[^─]*──[^─]*好感：45[^─]*$/)
})

test('each scene of the demo shows what its title says', async (t) => {
  const scenes = (await user(t).ok('demo')).split('◆ ').slice(1)
  const hers = (title: string) => {
    const scene = scenes.find((each) => each.split('\n')[0].includes(title)) ?? ''
    return [...scene.matchAll(/^(\d\d:\d\d) 绵绵：(.*)$/gm)].map(([, time, words]) => `${time} ${words}`).join('\n')
  }
  assert.match(hers('到点就来'), /^12:00 .*打印简历/)
  assert.match(hers('只回一次'), /^12:12 午饭是/)
  assert.match(hers('她也讲她的'), /表格被人清空了.*\n.*老周/)
  assert.match(hers('真的回来'), /^12:21 还行吧\n12:21 .*三分钟后找你\n12:24 /)
  assert.match(hers('先来问'), /^18:00 .*面试/m)
  assert.match(hers('正事'), /`def flip/)
  assert.match(hers('说实话'), /AI/)
  assert.match(hers('夜里'), /^07:\d\d /)
  assert.match(hers('第二天'), /香菜/)
  assert.match(hers('危险'), /^03:00 /)
  const [pleased, hurt, mended] = [...scenes.join().matchAll(/好感 ([\d.]+)/g)].map(([, value]) => Number(value))
  assert.ok(hurt < mended && mended < pleased)
})

test('mcp answers on standard output and ends with its input', async (t) => {
  const input = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'ping' })}\n`
  const { code, stdout } = await runProgram(BIN, ['mcp'], scratch(t).dir, { input })
  assert.deepEqual([code, JSON.parse(stdout).id], [0, 1])
})

test('where nothing can be saved, nothing is said to be remembered, and a chat ends in failure', async (t) => {
  const { chat } = user(t, { blocked: 'a file where the folder should be' })
  const observed = await chat('/observe 我不吃香菜\n', '--state-dir', 'blocked/state')
  assert.deepEqual([observed.code, observed.stdout], [1, ''])
  const talked = await chat('在干嘛\n', '--state-dir', 'blocked/state')
  assert.match(talked.stdout, /绵绵：/)
  assert.deepEqual([talked.code, /没有存下/.test(talked.stderr)], [1, true])
})

test('it prints in the language asked for, else the one chosen in DSH, else that of the terminal', async (t) => {
  const { ok, run, home } = user(t)
  const inLocale = async (LANG: string) => (await runProgram(BIN, ['inspect'], home.dir, { env: { LANG } })).stdout
  assert.doesNotMatch(await ok('import', '--help', '--language', 'EN'), /\p{Script=Han}/u)
  assert.match((await run('simulate', '--days=0', '--language=en')).stderr, /should be a whole number from 1 to 3650/)
  assert.match(await inLocale('en_GB.UTF-8'), /^Affection: /m)
  assert.match(await inLocale('C'), /^好感：/m)
  home.write(`${STATE_DIR}/settings.json`, { overrides: { language: 'zh' } })
  assert.match(await inLocale('en_GB.UTF-8'), /^好感：/m)
})

const NEW_BOND = `${request(1, 'tools/call', { name: 'init_affection_state', arguments: { user_id: 'sam', character_id: 'Robin' } })}\n`

test('a character with no persona speaks the language that mcp is given', async (t) => {
  const { stdout } = await runProgram(BIN, ['mcp', '--language', 'en'], scratch(t).dir, { input: NEW_BOND })
  assert.doesNotMatch(JSON.parse(stdout).result.structuredContent.injection_text, /\p{Script=Han}/u)
})

test('a broken settings.json is reported in the language asked for', async (t) => {
  const { stderr } = await user(t, { [`${STATE_DIR}/settings.json`]: '{' }).run('inspect', '--language', 'en')
  assert.match(stderr, /settings\.json is damaged/)
})

test('a folder that holds only the states of MCP users is exported', async (t) => {
  const { home, json } = user(t)
  await runProgram(BIN, ['mcp'], home.dir, { input: NEW_BOND })
  assert.deepEqual(
    (await json('export')).states.map(({ label }) => label),
    ['Robin'],
  )
})

test('in the English demo she still knows the next day', async (t) => {
  assert.match(await user(t).ok('demo', '--language', 'en'), /about celery\?\n(?:.* Josie: .*\n)*?.* Josie: .*celery/)
})

test('check names a line of the header that has no effect', async (t) => {
  const { stderr } = await user(t, { 'ferry.md': 'timeZone: Jinan\n你在渡口撑船。' }).run(
    'check',
    'ferry.md',
    '--language',
    'en',
  )
  assert.match(stderr, /ferry\.md has a line in its header that is not in effect\. timeZone: .*Jinan/)
})
