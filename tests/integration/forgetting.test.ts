/** Forgetting, as it reaches the files in a state folder. */
import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { relative } from 'node:path'
import { type TestContext, test } from 'node:test'
import { DAY, MINUTE } from '../../src/base/time.js'
import { wholeState } from '../../src/engine/index.js'
import { lock } from '../../src/store/lock.js'
import { exportRole, saveExport } from '../../src/transfer/export.js'
import { importBytes } from '../../src/transfer/import.js'
import { eventually, scratch } from '../support/folder.js'
import { importer } from '../support/importing.js'
import { at } from '../support/life.js'
import { friend } from '../support/remembering.js'
import { startPuppet } from '../support/writers/start.mjs'

const fixture = (path: string) => readFileSync(new URL(`../fixtures/${path}`, import.meta.url), 'utf8')
const FORGET = { now: 'wait', do: [{ op: 'forget', ids: ['m1'] }] }

/** A folder, and a way to open her on it. She is closed before it goes. */
function home(t: TestContext, files = {}, now = at('15:00')) {
  const opened = []
  t.after(() => Promise.all(opened.map(({ her }) => her.close())))
  const folder = scratch(t, files)
  const clock = { now }
  async function start(options = {}) {
    opened.push(await friend({ stateDir: folder.dir, clock, hotReload: false, ...options }))
    return opened.at(-1)
  }
  const nameOf = (path: string) => relative(folder.dir, path).replaceAll('\\', '/')
  return { ...folder, clock, start, nameOf, save: async ({ her }) => nameOf(await saveExport(her, folder.dir)) }
}

/** Two things that she answered alike, of which the first is to be forgotten, and two exports of them. */
async function embarrassed(t: TestContext) {
  const folder = home(t)
  const life = await folder.start()
  await life.say('记住我把裤子穿反过', { reply: '哈哈哈哈' })
  await life.say('记住我家乌龟爱越狱', { reply: '哈哈哈哈' })
  await life.ramble()
  await folder.save(life)
  await folder.save(life)
  const exports = readdirSync(folder.path('exports')).map((name) => `exports/${name}`)
  return { ...folder, life, exports }
}

/** What an import of the file gives. */
async function imported(t: TestContext, content: string) {
  const to = importer(t)
  assert.deepEqual((await to.take(content)).dropped, [])
  const her = await to.meet()
  const { memory, agenda, profile } = wholeState(her.state, her.scene())
  return { entries: memory.entries, lines: memory.journal.tail, items: agenda.items, profile }
}

async function puppetIn(t: TestContext, { dir, clock }, order = {}) {
  const puppet = await startPuppet(dir)
  t.after(() => puppet.kill())
  const tell = (order: object) => {
    clock.now += MINUTE
    return puppet.tell({ ...order, at: clock.now })
  }
  assert.ok(await tell({ op: 'open', ...order }))
  return { ...puppet, tell }
}

test('exports of formats 2 and 3 lose the thing, her 哈哈哈哈 at it and its summary, and nothing else', async (t) => {
  const files = Object.fromEntries(
    ['state.json', 'state.journal.jsonl'].map((name) => [name, fixture(`format-2-mid-turn/${name}`)]),
  )
  const old = 'exports/default-20270113-021200.json'
  const folder = home(t, { ...files, [old]: fixture('format-2-mid-turn/export.json') }, at('09:00', '2027-01-13'))
  const life = await folder.start()
  const exports = [old, await folder.save(life)]
  const before = await Promise.all(exports.map((name) => imported(t, folder.read(name))))
  assert.deepEqual((await life.her.previewForget({ entries: [1] })).copies.edited.map(folder.nameOf).sort(), exports)

  await life.her.forget('1')
  assert.deepEqual(folder.holding('裤子'), [])
  for (const [index, { entries, lines, ...rest }] of before.entries()) {
    const laugh = lines[lines.findIndex(({ text }) => text.includes('裤子')) + 1]
    const kept = lines.filter((line) => line !== laugh && !line.text.includes('裤子'))
    assert.deepEqual([laugh.text, lines.length - kept.length], ['哈哈哈哈', 3])
    assert.ok(kept.some(({ text }) => text === '哈哈哈哈'))
    assert.deepEqual(await imported(t, folder.read(exports[index])), {
      ...rest,
      entries: entries.slice(1),
      lines: kept,
    })
  }
})

test('an export of format 1 loses the entry alone, and keeps its persona files', async (t) => {
  const state = JSON.parse(fixture('format-1/state.json'))
  const files = { '.emotions.json': fixture('format-1/persona/default.emotions.json') }
  const old = 'exports/default-20270101-120000.json'
  const document = { format: 'dsh-persona-mianmian/export', version: 1, id: 'default', state, files }
  const folder = home(t, { 'state.json': state, [old]: document }, state.heardAt + MINUTE)
  const before = await imported(t, folder.read(old))
  const { her } = await folder.start()
  await her.forget(her.recall('坚果')[0].id)
  assert.deepEqual([folder.holding('花生'), folder.json(old).files], [[], files])
  const entries = before.entries.filter(({ text }) => text !== '对花生过敏')
  assert.equal(entries.length, before.entries.length - 1)
  assert.deepEqual(await imported(t, folder.read(old)), { ...before, entries })
})

test("in an export made from another character it goes from her state, and the other's own copy stays", async (t) => {
  const folder = home(t)
  const [hers, other] = [await folder.start(), await folder.start({ persona: 'mentor' })]
  for (const life of [hers, other]) await life.say('记住我把裤子穿反过', { reply: '哈哈哈哈' })
  const name = await folder.save(other)
  const before = folder.json(name).state
  await hers.her.forget('1')
  assert.deepEqual(folder.json(name).state, before)
  assert.doesNotMatch(JSON.stringify(folder.json(name).states[0].state), /裤子|哈哈/)
})

test('an export loses it also in a wording that has since been undone', async (t) => {
  const folder = home(t)
  const life = await folder.start()
  await life.her.observe('我把裤子穿反过')
  await life.her.revise('1', { text: '我把裤子穿反过两回' })
  await folder.save(life)
  await life.her.undo('2')
  await life.her.forget('1')
  assert.deepEqual(folder.holding('裤子'), [])
})

test('an export that no longer parses goes if it holds it, and one that cannot be edited holds up no other', async (t) => {
  const { life, exports, ...folder } = await embarrassed(t)
  const whole = folder.read(exports[0])
  folder.write('exports/cut.json', whole.slice(0, -50))
  folder.write('exports/unrelated.json', '{"text": "别的')
  folder.write(exports[0], { ...JSON.parse(whole), state: { ...JSON.parse(whole).state, version: 99 } })
  assert.deepEqual((await life.her.previewForget({ entries: [1] })).copies.deleted, [folder.path('exports/cut.json')])
  await assert.rejects(life.her.forget('1'), /还有没能清掉的副本/)
  assert.deepEqual([folder.holding('裤子'), folder.read('exports/unrelated.json')], [[exports[0]], '{"text": "别的'])

  folder.write(exports[0], whole)
  await (await folder.start()).her.close()
  assert.deepEqual(folder.holding('裤子'), [])
})

test('a turn goes through while the exports are being scrubbed', async (t) => {
  const { life, exports, ...folder } = await embarrassed(t)
  // With this clock stopped, nobody takes the lock for abandoned.
  t.mock.method(performance, 'now', () => 0)
  const held = await lock(folder.path(exports[1]))
  let isDone = false
  const forgetting = life.her.forget('1').then(() => {
    isDone = true
  })
  await eventually(() => !folder.read(exports[0]).includes('裤子'))
  assert.doesNotMatch((await life.say('我穿反过什么来着')).request, /裤子/)
  assert.match(folder.read('state.json'), /我穿反过什么来着/)
  assert.deepEqual([isDone, folder.read(exports[1]).includes('裤子')], [false, true])
  await held.release()
  await forgetting
  assert.deepEqual([folder.holding('裤子'), folder.json('state.json').scrubs, life.warnings], [[], [], []])
})

for (const [scrubbed, when] of ['before', 'in the middle of'].entries())
  test(`a process killed ${when} the scrub of the exports finishes it at the next start`, async (t) => {
    const { life, exports, ...folder } = await embarrassed(t)
    await life.her.close()
    const puppet = await puppetIn(t, folder)
    const held = await lock(folder.path(exports[scrubbed]))
    const answer = puppet.tell({ op: 'forget', id: 1 })
    const holding = () => exports.filter((name) => folder.read(name).includes('裤子'))
    await eventually(() => folder.json('state.json').scrubs.length > 0 && holding().length === 2 - scrubbed)
    await puppet.kill()
    await held.release()
    assert.deepEqual([await answer, holding()], [undefined, exports.slice(scrubbed)])

    const again = await folder.start()
    await again.her.close()
    assert.deepEqual([folder.holding('裤子'), folder.json('state.json').scrubs, again.warnings], [[], [], []])
    for (const name of exports) assert.equal((await imported(t, folder.read(name))).entries[0].text, '我家乌龟爱越狱')
  })

test('set-aside copies go, or lose its lines, only if they hold it, and the preview names those', async (t) => {
  const folder = home(t)
  const life = await folder.start()
  await life.say('记住我家乌龟爱越狱', { reply: '哈哈哈哈' })
  await life.ramble()
  const [earlyState, earlyJournal] = ['state.json', 'state.journal.jsonl'].map(folder.read)
  await life.say('记住我把裤子穿反过', { reply: '哈哈哈哈' })
  await life.ramble()
  const [state, journal] = ['state.json', 'state.journal.jsonl'].map(folder.read)
  const innocent = {
    'state.json.damaged-1': earlyState.slice(0, -9),
    'state.json.unsaved-1': earlyState,
    'state.json.format-1': fixture('format-1/state.json'),
    'state.journal.jsonl.earlier': earlyJournal,
  }
  const guilty = {
    'state.json.bak.damaged-2': `\0\0${state.slice(40)}`,
    'state.json.damaged-2': state.slice(0, -9),
    'state.json.format-2': state,
    'state.json.unsaved-2': state,
    'state.journal.jsonl.0a1b.tmp': journal,
  }
  const earlier = 'state.journal.jsonl.2.earlier'
  for (const [name, content] of Object.entries({ ...innocent, ...guilty, [earlier]: journal }))
    folder.write(name, content)

  const { edited, deleted } = (await life.her.previewForget({ entries: [2] })).copies
  assert.deepEqual(
    [edited.map(folder.nameOf), deleted.map(folder.nameOf).sort()],
    [[earlier], Object.keys(guilty).sort()],
  )
  await life.her.forget('2')
  assert.deepEqual([folder.holding('裤子'), folder.names().filter((name) => name in guilty)], [[], []])
  for (const [name, content] of Object.entries(innocent)) assert.equal(folder.read(name), content, name)
  const rows = journal.split('\n')
  assert.deepEqual(
    folder.read(earlier).split('\n'),
    rows.toSpliced(
      rows.findIndex((row) => row.includes('裤子')),
      2,
    ),
  )
})

test('a line is forgotten in the copies too where a game’s clock began at zero', async (t) => {
  const folder = home(t, {}, 0)
  const life = await folder.start()
  await life.say('昨天把裤子穿反了', { reply: '哈哈哈哈' })
  await life.say('记住我家乌龟爱越狱')
  await folder.save(life)
  await life.her.submit([{ op: 'forget', named: { lines: [life.her.search('裤子')[0].line.id] } }], 'library')
  assert.deepEqual(
    [folder.holding('裤子'), folder.holding('乌龟').some((name) => name.startsWith('exports'))],
    [[], true],
  )
})

/** Asks in chat to forget the first entry, in a process that is killed once it has answered. */
async function askedAndKilled(t: TestContext) {
  const { life, ...folder } = await embarrassed(t)
  await life.her.close()
  const puppet = await puppetIn(t, folder)
  await puppet.tell({ op: 'say', text: '裤子那事你忘了吧', reading: FORGET, reply: '什么裤子' })
  await puppet.kill()
  return folder
}

test('a forget asked for in chat outlasts a kill, and can be undone after it', async (t) => {
  const folder = await askedAndKilled(t)
  folder.clock.now += 6 * DAY
  const life = await folder.start({ glance: true, answers: ['wait', { now: 'wait', do: [{ op: 'undo', id: 'c3' }] }] })
  assert.deepEqual([life.texts(), life.her.search('裤子')], [['我家乌龟爱越狱'], []])
  assert.doesNotMatch((await life.say('我穿反过什么来着')).request, /裤子/)
  await life.say('撤销吧，那事还是记着')
  assert.doesNotMatch(JSON.stringify(life.calls), /裤子/)

  folder.clock.now += 2 * DAY
  await life.her.refresh()
  await life.her.close()
  assert.deepEqual([life.texts(), life.her.search('裤子').length], [['我把裤子穿反过', '我家乌龟爱越狱'], 3])
  for (const name of folder.exports) assert.match(folder.read(name), /记住我把裤子穿反过/)
})

for (const [how, wake] of Object.entries({ 'a message': ({ say }) => say('早'), 'a poll': ({ her }) => her.refresh() }))
  test(`seven days after a forget in chat and a kill, ${how} clears its words from every file`, async (t) => {
    const folder = await askedAndKilled(t)
    const meanwhile = await folder.start()
    await meanwhile.ramble()
    await folder.save(meanwhile)
    await meanwhile.her.close()
    folder.clock.now += 7 * DAY
    const life = await folder.start()
    await wake(life)
    await life.her.close()
    assert.deepEqual([folder.holding('裤子'), life.texts(), life.warnings], [[], ['我家乌龟爱越狱'], []])
    await assert.rejects(life.her.undo('3'))
    for (const name of folder.exports) assert.equal((await imported(t, folder.read(name))).entries.length, 1)
  })

test('a forget in chat still reaches the exports when an import replaces the state that was hiding it', async (t) => {
  const [folder, elsewhere] = [await askedAndKilled(t), await home(t).start()]
  await elsewhere.say('记住我怕打雷')
  const options = { stateDir: folder.dir, now: () => folder.clock.now, overwrite: true }
  await importBytes(Buffer.from(await exportRole(elsewhere.her)), 'file.json', options)
  folder.clock.now += 7 * DAY
  const life = await folder.start()
  await life.say('早')
  await life.her.close()
  assert.deepEqual([folder.holding('裤子'), life.texts()], [[], ['我怕打雷']])
})

test('a password typed in chat is in no file and no side call, though she repeats it', async (t) => {
  const folder = home(t)
  const copied = ({ messages: [{ content }] }) => ({
    now: 'wait',
    do: [{ op: 'remember', text: /记住(.*?)”/.exec(content)[1] }],
  })
  const life = await folder.start({ glance: true, answers: [copied, 'wait', 'task'] })
  const check = () => assert.deepEqual(folder.holding('Hunter2').concat(folder.holding('hunter2')), [])
  for (const text of [
    '记住我邮箱的密码是 Hunter2-x',
    'my wifi password is Hunter2-x',
    '连不上 MySQL，密码：Hunter2-x',
  ]) {
    const { id } = await life.her.receive(text, { oneShot: true })
    check()
    await life.her.compose(id)
    await life.her.sendAsIs(id, '是 Hunter2-x 对吧')
    check()
  }
  await life.ramble()
  await life.her.reflect().catch(() => {})
  await folder.save(life)
  check()
  assert.deepEqual(life.texts(), [])
  assert.doesNotMatch(JSON.stringify(life.calls), /hunter2/i)
})
