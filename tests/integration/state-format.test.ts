import assert from 'node:assert/strict'
import { cpSync, readFileSync } from 'node:fs'
import { test } from 'node:test'
import { fileURLToPath } from 'node:url'
import { type Dice, dice } from '../../src/base/random.js'
import { HOUR, MINUTE } from '../../src/base/time.js'
import { openParts } from '../../src/companion/assemble.js'
import { Companion } from '../../src/companion/companion.js'
import { openHome } from '../../src/companion/home.js'
import { wholeState } from '../../src/engine/index.js'
import { settingsShape } from '../../src/engine/settings.js'
import { createState, type State, stateShape } from '../../src/engine/state.js'
import { load } from '../../src/store/load.js'
import { stateFormat } from '../../src/store/states.js'
import { memoryStore } from '../../src/store/store.js'
import { hasUnknown } from '../../src/store/unknown-fields.js'
import { toFormat3 } from '../../src/store/upgrade.js'
import { exportAll } from '../../src/transfer/export.js'
import { scratch } from '../support/folder.js'
import { importer } from '../support/importing.js'

const FIXTURE = fileURLToPath(new URL('../fixtures/format-1', import.meta.url))
const BYTES = readFileSync(`${FIXTURE}/state.json`)
const { format: _, version: __, revision, label: ___, ...FIELDS } = JSON.parse(String(BYTES))
const LATER = FIELDS.heardAt + HOUR
const ROUNDS = 200

/** Every place in a JSON value, as the keys that lead to it. */
const pathsIn = (value: unknown, path: string[] = []): string[][] =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, inner]) => [[...path, key], ...pathsIn(inner, [...path, key])])
    : []
const valueAt = (value: unknown, path: string[]) => path.reduce((inner, key) => inner?.[key], value)

/** What format 3 has no use for: the workings of the last turn, and hashes. Plans move to the agenda, and a repeat becomes a series. */
const DROPPED = new RegExp(
  `^(?:${[
    'last',
    'nameAsks.chosen',
    'care.hurtNotedAt',
    'affection.guard',
    'agenda.(?:changes|serial)',
    'agenda.items.\\d+.repeat',
    'memory.(?:plans|heard|forgotten|journal.scrub)',
    'chats.\\d+.owed.(?:draft|glance)',
  ].join('|')})\\b`,
)

/** Every other value that the file has, the state has too, and it has no field that this release does not know. */
function assertWhole(state: State, fields: object, least = 300) {
  // A chat whose reply is planned again is also briefed again.
  const isReplanned = ([slice, chat, field]: string[]) =>
    field === 'cued' && valueAt(fields, [slice, chat, 'owed', 'draft'])
  const leaves = pathsIn(fields).filter(
    (path) => typeof valueAt(fields, path) !== 'object' && !DROPPED.test(path.join('.')) && !isReplanned(path),
  )
  assert.ok(leaves.length > least, `${leaves.length} values`)
  assert.equal(hasUnknown(state, stateShape), false)
  for (const path of leaves) assert.equal(valueAt(state, path), valueAt(fields, path), path.join('.'))
  for (const [place, { repeat }] of fields.agenda?.items.entries() ?? []) {
    const { starts, rrule, since } = state.agenda.items[place].series ?? {}
    if (repeat)
      assert.deepEqual(
        [starts[0] % 1440, rrule, since],
        [repeat.minute, `FREQ=${repeat.every.toUpperCase()}`, repeat.since],
      )
  }
  stateShape.parse(state)
}

test('a lived-in folder of format 1 opens whole, and life goes on', async (t) => {
  const folder = scratch(t)
  cpSync(FIXTURE, folder.dir, { recursive: true })
  const home = await openHome({ stateDir: folder.dir, hotReload: false }, { now: () => LATER, warn: folder.warn })
  const her = home.companion
  assertWhole(her.state, FIELDS)

  assert.deepEqual(home.overrides, { proactive: true, quietHours: '23:30-07:30' })
  assert.deepEqual([home.tuning, home.isOn('quiet'), her.isWork('code')], [true, false, true])
  assert.equal(her.persona.emotions.axes.at(-1).zh, '好奇')
  assert.equal(her.recall('坚果')[0].text, '对花生过敏')
  assert.match(her.sections().standing, /阿泽/)
  assert.ok(her.owed().some(({ kind, chat }) => kind === 'reply' && chat === 'main'))

  assert.ok((await her.chat('在干嘛')).length > 0)
  await home.close()
  assert.deepEqual([folder.json('state.json').turn, folder.warnings], [FIELDS.turn + 1, []])
  assert.ok(folder.json('state.json').revision > revision)
  assert.deepEqual([folder.json('state.json').version, folder.read('state.json.format-1')], [3, String(BYTES)])
})

test('a lived-in folder of format 2 opens whole, with its journal and agenda, and life goes on', async (t) => {
  const folder = scratch(t)
  cpSync(new URL('../fixtures/format-2', import.meta.url), folder.dir, { recursive: true })
  const { format: _, revision: __, label: ___, version, ...fields } = folder.json('state.json')
  const now = () => fields.heardAt + MINUTE
  const home = await openHome({ stateDir: folder.dir, hotReload: false }, { now, warn: assert.fail })
  const her = home.companion
  assertWhole(her.state, fields)
  assert.deepEqual([version, home.overrides], [2, { proactive: true, language: 'zh' }])
  assert.match(JSON.stringify(her.search('微波炉')), /我养了只鹦鹉叫扳手/)
  assert.deepEqual(
    her.agenda().map(({ text }) => text),
    ['给扳手盖笼子', '看纪录片', '考船模教练证'],
  )
  assert.ok(her.owed().some(({ kind, chat }) => kind === 'reply' && chat === 'main'))
  assert.ok((await her.chat('在干嘛')).length > 0)
  await home.close()
  assert.equal(folder.json('state.json').turn, fields.turn + 1)
})

const midTurn = (name: string) =>
  readFileSync(new URL(`../fixtures/format-2-mid-turn/${name}`, import.meta.url), 'utf8')

/** Its plans are big days now, and of its turn's workings nothing is left to quote the user. */
function assertUpgraded(her: Companion) {
  assert.deepEqual(
    her.agenda().flatMap(({ kind, text, at }) => (kind === 'day' ? [[text, at]] : [])),
    [
      ['1月20日周三下午三点面试', Date.parse('2027-01-20T15:00+08:00')],
      ['1月28日上午九点考科目二', Date.parse('2027-01-28T09:00+08:00')],
    ],
  )
  assert.match(JSON.stringify(her.search('越狱')), /我家乌龟又越狱了/)
  assert.doesNotMatch(
    JSON.stringify({ ...her.state, sideCalls: {} }),
    /"(?:plans|forgotten|note|draft|glance|hurtNotedAt|scrub)"/,
  )
}

test('a folder of format 2 that was left in the middle of a reply opens whole, and the reply is made', async (t) => {
  const names = ['state.json', 'state.journal.jsonl']
  const folder = scratch(t, Object.fromEntries(names.map((name) => [name, midTurn(name)])))
  const { format: _, revision: __, label: ___, version: ____, ...fields } = folder.json('state.json')
  const { memory, last, chats } = fields
  assert.ok(memory.plans[0] && memory.forgotten[0] && last.note && chats[1].owed.draft && chats[1].owed.glance)
  const now = () => fields.heardAt + MINUTE
  const home = await openHome({ stateDir: folder.dir, hotReload: false }, { now, warn: assert.fail })
  const her = home.companion
  assertWhole(her.state, fields, 250)
  assertUpgraded(her)

  const { id } = her.owed().find(({ chat }) => chat === 'night')
  assert.match((await her.compose(id)).cue, /今天2027年1月13日[\s\S]*给乌龟换水/)
  assert.deepEqual((await her.replied(id, '先关总闸\n再给乌龟换水')).bubbles, ['先关总闸', '再给乌龟换水'])
  assert.equal(folder.read('state.json.format-2'), midTurn('state.json'))
  for (const words of ['陶艺', '面试', '科目二', '白内障']) {
    await her.forget(her.recall(words)[0].id)
    assert.deepEqual(folder.holding(words), [], words)
  }
  await home.close()
})

test('an export of format 2 is restored whole, but for what it owed', async (t) => {
  const { format: _, version: __, ...fields } = JSON.parse(midTurn('export.json')).state
  const to = importer(t)
  assert.deepEqual((await to.take(midTurn('export.json'))).dropped, [])
  const her = await to.meet()
  const { tail, sealed: ___, ...journal } = fields.memory.journal
  assertWhole(her.state, { ...fields, chats: [], memory: { ...fields.memory, journal } }, 100)
  assert.deepEqual(wholeState(her.state, her.scene()).memory.journal.tail, tail)
  assertUpgraded(her)
})

test('the copy in format 1 goes when something that it holds is forgotten', async (t) => {
  const folder = scratch(t)
  cpSync(FIXTURE, folder.dir, { recursive: true })
  const home = await openHome({ stateDir: folder.dir, hotReload: false }, { now: () => LATER, warn: assert.fail })
  await home.companion.chat('在干嘛')
  assert.ok(folder.holding('花生').includes('state.json.format-1'))
  await home.companion.forget(home.companion.recall('坚果')[0].id)
  assert.deepEqual(folder.holding('花生'), [])
})

test('an export of format 1 is restored whole, but for what it owed', async (t) => {
  const files = { '.emotions.json': readFileSync(`${FIXTURE}/persona/default.emotions.json`, 'utf8') }
  const state = { format: 'dsh-persona-mianmian', version: 1, ...FIELDS }
  const to = importer(t)
  const { dropped } = await to.take({ format: 'dsh-persona-mianmian/export', version: 1, id: 'default', state, files })
  const her = await to.meet()
  assertWhole(her.state, { ...FIELDS, chats: [] })
  assert.deepEqual([dropped, her.persona.emotions.axes.at(-1).zh], [[], '好奇'])
})

test('fields of a later release survive turns, an export and an import', async (t) => {
  const json = { ...JSON.parse(String(BYTES)), version: 2 }
  const places = ['', 'profile', 'attention', 'affection', 'memory', 'memory.entries.0'].map((path) =>
    path.split('.').filter(Boolean),
  )
  for (const path of places) valueAt(json, path).laterOn = { kept: [path.length] }
  const [from, to] = [importer(t, { 'state.json': json }), importer(t)]
  const her = await from.meet()
  await her.chat('叫我小林，记住我怕打雷')
  await to.take(await exportAll(her))
  for (const path of places) assert.deepEqual(valueAt(to.json('state.json'), path).laterOn, { kept: [path.length] })
  assert.deepEqual(from.warnings, [])
})

test('a time that no calendar has is refused, not left to fail a later turn', () => {
  for (const path of ['recap', 'memory.entries.0', 'affection.moments.0']) {
    const fields = structuredClone(toFormat3(FIELDS))
    valueAt(fields, path.split('.')).at = 1e308
    assert.throws(() => stateShape.parse(fields), /\.at：应为/)
  }
})

const ODD = [
  undefined,
  null,
  true,
  '',
  'x',
  '__proto__',
  '2027-02-30',
  '9999-12-31',
  -1,
  0,
  0.5,
  1e15,
  1e308,
  -1e308,
  [],
  {},
  [null],
]
/** One path for each field, however long the list that holds it. */
const PLACES = [...new Map(pathsIn(FIELDS).map((path) => [path.join('.').replace(/\d+/g, ''), path])).values()]

function withOddValue(chance: Dice) {
  const json = JSON.parse(String(BYTES))
  const [path, odd] = [chance.pick(PLACES), chance.pick(ODD)]
  valueAt(json, path.slice(0, -1))[path.at(-1)] = odd
  return { content: json, change: `${path.join('.')} = ${JSON.stringify(odd)}`, spares: path[0] !== 'memory' }
}

function withOddBytes(chance: Dice) {
  const [from, length] = [chance.between(0, BYTES.length), chance.pick([0, 1, 9, BYTES.length])]
  const byte = chance.between(0, 255)
  const content = Buffer.concat([BYTES.subarray(0, from), Buffer.of(byte), BYTES.subarray(from + length)])
  return { content, change: `${length} bytes at ${from} = ${byte}`, spares: false }
}

test('whatever happens to a state file, it opens or says why not, and she can chat and be saved', async (t) => {
  const folder = scratch(t)
  const settings = settingsShape.parse({ proactive: true })
  const parts = await openParts({ settings: () => settings, now: () => LATER })
  const create = () => createState(LATER, { persona: parts.source.persona, settings }, 1)
  const chance = dice(8)
  const failures = []
  for (let round = 0; round < ROUNDS; round++) {
    const { content, change, spares } = round % 5 ? withOddValue(chance) : withOddBytes(chance)
    folder.write('state.json', content)
    try {
      const { found, saved, notice } = await load({ ...stateFormat, file: folder.path('state.json'), create })
      assert.ok(found === 'ours' || notice)
      if (spares) assert.equal(saved?.value.memory.entries.length, FIELDS.memory.entries.length, 'memories were lost')
      const her = new Companion({ ...parts, store: memoryStore(() => saved?.value ?? create()) })
      await her.reachOut()
      for (const { id } of her.owed()) await her.compose(id)
      assert.ok((await her.chat('你还记得我哪天面试吗', { chat: 'main' })).length > 0)
      her.status()
      stateShape.parse(JSON.parse(JSON.stringify(her.state)))
    } catch (error) {
      failures.push(`${change}: ${error.message.slice(0, 80)}`)
    }
  }
  assert.equal(failures.join('\n'), '')
})
