/** What the settings page asks of the plugin, on a real state folder. */
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { DAY } from '../../src/base/time.js'
import { pageEndpoints } from '../../src/dsh/rpc/page.js'
import { bytesOf, card, NOW, png } from '../support/importing.js'
import { page, role } from './page.js'

const upload = (name: string, content: unknown) => ({ role, name, base64: bytesOf(content).toString('base64') })

test('now gives her day, her history and the last cue without its mark', async (t) => {
  const { ask, home, clock } = await page(t)
  assert.equal((await ask('now')).why, '')
  await home.companion.chat('在干嘛')
  clock.now += DAY
  await home.companion.chat('想你了')
  const { at, status, day, history, why } = await ask('now')
  assert.deepEqual(
    day.filter(({ startsAt, endsAt }) => startsAt <= at && at < endsAt).map(({ id, doing }) => [id, doing]),
    [[status.slot, status.doing]],
  )
  assert.deepEqual(
    history.map(({ date }) => date),
    ['2027-01-12', '2027-01-13'],
  )
  assert.match(why, /^20:00 [^〔〕]+$/)
})

test("the bond is told with her name where the persona's words call her 你", async (t) => {
  const { ask, write } = await page(t)
  write('persona/he.md', '# 青禾\n灯塔的看守。')
  write('persona/he.json', { relationship: { stages: { stranger: '你们刚认识，你还防着{{user}}' } } })
  await ask('switch', { to: 'he' })
  assert.equal((await ask('now')).status.affection.stage, '你们刚认识，青禾还防着你')
})

test('memories are added, listed pinned first, found by part of a word, corrected and forgotten', async (t) => {
  const { ask, home } = await page(t)
  const list = async (request = {}) => (await ask('memories', { most: 10, ...request })).entries.map(({ text }) => text)
  const { entry } = await ask('remember', { role, text: '我在学 TypeScript' })
  const { id } = (await ask('remember', { role, text: '我住在青岛' })).entry
  await ask('revise', { role, id, text: '我搬到上海了' })
  assert.deepEqual(await list(), ['我搬到上海了', '我在学 TypeScript'])
  assert.deepEqual(await list({ query: 'TYPESC' }), ['我在学 TypeScript'])
  assert.deepEqual(await list({ query: '我的住址' }), ['我搬到上海了'])
  assert.deepEqual(
    [(await ask('memories', { most: 1 })).more, (await ask('memories', { most: 2 })).more],
    [true, false],
  )

  await ask('revise', { role, id: entry.id, pinned: true })
  await ask('revise', { role, id: entry.id, text: '我在学手风琴' })
  assert.deepEqual(await list(), ['我在学手风琴', '我搬到上海了'])
  assert.match(home.companion.sections().standing, /手风琴/)
  await ask('forget', { role, id: entry.id })
  assert.deepEqual(await list(), ['我搬到上海了'])
  assert.doesNotMatch(home.companion.sections().standing, /手风琴/)
})

test('the profile takes what is named, clears what is emptied, and keeps the rest', async (t) => {
  const { ask, refused } = await page(t)
  await ask('setProfile', { role, fields: { name: ' 阿泽 ', birthday: '3月2日', met: '同学' } })
  await ask('setProfile', { role, fields: { met: ' ' } })
  await refused('setProfile', { role, fields: { name: '别人', birthday: '2-30' } }, /^birthday\0/)
  assert.deepEqual(await ask('profile'), { name: '阿泽', birthday: '03-02' })
})

test('the page says why she takes the user for a minor, and lifts it', async (t) => {
  const { ask, home } = await page(t)
  assert.equal(await ask('minor'), null)
  await home.companion.chat('我今年15岁')
  assert.deepEqual(await ask('minor'), { by: 'rule', at: NOW, words: '我今年15岁' })
  await ask('liftMinor', { role })
  assert.deepEqual([await ask('minor'), home.companion.state.care.minor], [null, false])
})

test('trying a sentence changes nothing, and foretells what sending it does', async (t) => {
  const { ask, home, read } = await page(t)
  const before = read('state.json')
  const { moves, rules } = await ask('try', { text: '今天發燒，还想吃火锅' })
  assert.equal(read('state.json'), before)
  assert.equal(rules.length, 2)
  await home.companion.receive('今天發燒，还想吃火锅')
  const { emotions } = home.companion.status()
  assert.deepEqual(
    moves.map(({ axis, to }) => [axis, to]),
    ['joy', 'worry', 'craving'].map((axis) => [axis, emotions[axis]]),
  )
  assert.deepEqual(await ask('try', { text: '没发烧' }), { rules: [], moves: [], held: null, working: false })
})

test('the trial says when work or care would hold her emotions still', async (t) => {
  const { ask, home } = await page(t)
  const outcome = async (text: string) => ask('try', { text }).then(({ moves, held }) => [moves.length > 0, held])
  assert.deepEqual(await outcome('帮我写一个 Python 函数，算火锅要点几份'), [false, 'work'])
  await home.companion.receive('我不想活了')
  assert.deepEqual(await outcome('想吃火锅'), [false, 'care'])
})

test("a rule's words match however they were listed, and a pattern's own commas stay", async (t) => {
  const { ask } = await page(t)
  const add = async (pattern: string) =>
    (await ask('editEntry', { role, part: 'rules', now: { pattern, axis: 'joy', delta: 9 } })).rules.at(-1).pattern
  for (const typed of ['抽签，摇号', '抽签、摇号、', '抽签 摇号', '抽签；\u3000摇号', '抽签 | 摇号', '抽签, 摇号'])
    assert.equal(await add(typed), '抽签|摇号', typed)
  assert.equal((await ask('try', { text: '今天摇号' })).rules.length, 6)
  assert.equal(await add('pay rise, day off'), 'pay rise|day off')
  assert.equal(await add('涨.{0,3}薪[,，]了'), '涨.{0,3}薪[,，]了')
})

test('an axis rests between its floor and its ceiling', async (t) => {
  const { refused } = await page(t)
  await refused('addAxis', { role, axis: { key: '得意', value: 80, ceil: 50 } }, /80.*50/)
  await refused('editAxis', { role, axis: { key: 'joy', floor: 90 } }, /90/)
})

test('an edit that began before another never replaces it unseen', async (t) => {
  const { ask, refused } = await page(t)
  const [axis] = (await ask('emotions')).axes
  await ask('editAxis', { role, axis: { key: axis.key, decay: 3 }, was: axis })
  await refused('editAxis', { role, axis: { key: axis.key, decay: 4 }, was: axis }, /别处改过/)
  await ask('setProfile', { role, fields: { name: '阿泽' }, was: {} })
  await ask('setProfile', { role, fields: { met: '同学' }, was: {} })
  await refused('setProfile', { role, fields: { name: '小泽' }, was: {} }, /别处改过/)
})

test('no setting of the phone is shown or set here', async (t) => {
  const { ask, refused } = await page(t, { telegramToken: '123:made-up' })
  assert.doesNotMatch(JSON.stringify(await ask('settings')), /made-up|telegram/)
  await refused('set', { key: 'telegramUrl', value: 'http://127.0.0.1:1' }, /telegramUrl/)
})

test('an entry is edited where it stands, whatever has been added or removed since', async (t) => {
  const { ask, refused, json } = await page(t)
  const { rules } = await ask('emotions')
  const now = { pattern: '加班', deltas: [{ axis: 'worry', delta: 9 }] }
  await ask('editEntry', { role, part: 'rules', was: rules[0] })
  await ask('editEntry', { role, part: 'rules', was: rules[2], now })
  assert.deepEqual(json('persona/default.emotions.json').rules, [rules[1], now, ...rules.slice(3)])
  await refused('editEntry', { role, part: 'rules', was: rules[2], now }, /别处改过/)
  await refused('editEntry', { role, part: 'rules', now: { ...now, pattern: '(a+)+$' } }, /^rules\[\d+]\.pattern\0/)
  await refused('editEntry', { role, part: 'links', now: { from: 'joy', to: '无', ratio: 1 } }, /没有“无”/)
})

test('a new axis never takes the place of one that exists, and a removed one takes its rules along', async (t) => {
  const { ask, refused } = await page(t)
  await refused('addAxis', { role, axis: { key: '开心' } }, /已经有“开心”/)
  await ask('addAxis', { role, axis: { key: '得意', value: 40 } })
  await ask('editAxis', { role, axis: { key: 'craving', remove: true } })
  assert.equal((await ask('now')).status.emotions.得意, 40)
  assert.doesNotMatch(JSON.stringify(await ask('emotions')), /craving|火锅/)
})

test('prose is saved, but never over an edit of the file that the page has not seen', async (t) => {
  const { ask, refused, write, home } = await page(t)
  const was = home.companion.persona.prose
  assert.equal(await ask('saveProse', { role, was, prose: '你是绵绵。\r\n养了只鹦鹉。 ' }), '你是绵绵。\n养了只鹦鹉。')
  assert.match(home.companion.sections().persona, /鹦鹉/)
  write('persona/default.md', '手改的')
  await refused('saveProse', { role, was: '你是绵绵。\n养了只鹦鹉。', prose: '新的' }, /别处改过/)
  await refused('saveProse', { role, was: '手改的', prose: ' ' }, /空的/)
  write('persona/default.md', '读不了\0')
  await refused('saveProse', { role, was: '手改的', prose: '新的' }, /default\.md/)
})

test('a setting says what it overrides, and the config holds again once the override goes', async (t) => {
  const { ask, refused, home } = await page(t, { pace: 'real' })
  const { pace, channel } = (await ask('settings')).settings
  assert.deepEqual(pace, { value: 'real', overridden: false, beneath: 'real', configured: true })
  assert.deepEqual(channel, { value: 'text', overridden: false, beneath: 'text', configured: false })
  assert.deepEqual((await ask('set', { key: 'pace', value: 'instant' })).pace, {
    ...pace,
    value: 'instant',
    overridden: true,
  })
  assert.equal(home.settings.pace, 'instant')
  assert.deepEqual((await ask('set', { key: 'pace' })).pace, pace)
  await refused('set', { key: 'cycleLength', value: 50 }, /^cycleLength\0.*21 到 35/)
  await refused('set', { key: 'stateDir', value: 'elsewhere' }, /timeZone/)
})

test('a card is imported without a switch, and a file that is none is refused by name', async (t) => {
  const { ask, refused } = await page(t)
  const { imported } = await ask('import', upload('card.png', png(['chara', card()])))
  assert.equal((await ask('now')).status.name, '绵绵')
  assert.ok((await ask('character')).personas.some(({ id, name }) => id === imported.id && name === '青禾'))
  await refused('import', upload('photo.png', png()), /^photo\.png：/)
  await refused('mayImport', { name: 'film.mp4', bytes: 2 ** 31 }, /^film\.mp4：文件太大/)
})

test('an export comes back after an erase, and replaces a life only when told to', async (t) => {
  const { ask, holding, home } = await page(t)
  await ask('remember', { role, text: '我不吃香菜' })
  const file = upload('export.json', await ask('export', { role }))
  await ask('erase', { role })
  assert.deepEqual(holding('我不吃香菜'), [])

  await home.companion.chat('我喜欢钓鱼')
  assert.match((await ask('import', file)).conflict, /^export\.json：/)
  assert.deepEqual(home.companion.recall('香菜'), [])
  await ask('import', { ...file, overwrite: true })
  assert.equal(home.companion.recall('香菜')[0]?.text, '我不吃香菜')
})

test("a page that missed another process's switch of role changes nothing", async (t) => {
  const { ask, send, refused, homeOn } = await page(t)
  const other = await homeOn()
  await other.switchRole('mentor')
  const { id } = await other.companion.observe('我在修桥')
  await other.close()
  assert.match((await send('forget', { role, id })).error.message, /角色已经换成/)
  await refused('erase', { role }, /角色已经换成/)
  await refused('undo', { role, id: '1' }, /角色已经换成/)
  assert.equal((await ask('now')).status.memories, 1)
})

test('every endpoint refuses a request of the wrong shape, and names the field', async (t) => {
  const { refused } = await page(t)
  for (const name of Object.keys(pageEndpoints).map((each) => each.replace('page.', ''))) {
    await refused(name, [], /应为对象/)
    await refused(name, { stray: 1 }, /^stray\0没有这个字段/)
  }
  await refused('erase', {}, /^role\0不能缺少/)
  await refused('remember', { role, text: '长'.repeat(2001) }, /^text\0/)
  await refused('forget', { role, id: '99' }, /没有编号为 99/)
  await refused('forget', { role }, /不确定/)
  await refused('forget', { role, named: { entries: ['1'] } }, /整数/)
  await refused('previewForget', { named: { entries: [99] } }, /没有编号为 99/)
  await refused('undo', { role, id: '99' }, /没有编号 99/)
  await refused('switch', { to: '../default' }, /不能带路径/)
  await refused('import', { role, name: 'a.json', base64: '不是' }, /^base64\0/)
})

test('the agenda is listed with its caveat, and a removed reminder never falls due', async (t) => {
  const { ask, home, clock } = await page(t)
  await home.companion.chat('二十分钟后提醒我关火')
  const { items, caveat } = await ask('agenda')
  assert.deepEqual([items.length, items[0].text, /电脑/.test(caveat)], [1, '关火', true])
  await ask('removeFromAgenda', { role, id: items[0].id })
  clock.now = items[0].at
  assert.deepEqual(home.companion.owed(), [])
})

test('her feed has only what she has lived, newest first, and a reply to a post is not filed as the user’s own', async (t) => {
  const { ask, home, clock } = await page(t)
  clock.now += 5 * DAY
  const posts = await ask('feed')
  assert.ok(posts.length >= 3)
  assert.ok(posts.every(({ at }, index) => at <= (posts[index - 1]?.at ?? clock.now)))
  await home.companion.chat(`${posts[0].reply}哈哈哈真的假的`)
  assert.equal(home.companion.status().memories, 0)
})
