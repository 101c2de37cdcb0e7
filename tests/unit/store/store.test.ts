import assert from 'node:assert/strict'
import { existsSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import fs from 'node:fs/promises'
import { test } from 'node:test'
import { integer, list, object, optional, orElse, verbatim } from '../../../src/base/shape.js'
import { hashWording } from '../../../src/engine/index.js'
import { deleteFileStore } from '../../../src/store/copies.js'
import { MAX_STORED_BYTES } from '../../../src/store/document.js'
import { openFileStore } from '../../../src/store/file.js'
import { LockLost, lock } from '../../../src/store/lock.js'
import { scrub, scrubberBeside } from '../../../src/store/scrub.js'
import { posixOnly, scratch, systemError } from '../../support/folder.js'

const shape = object({ seed: integer(), notes: orElse(list(verbatim), []) })
const FORMAT = { format: 'notes', version: 2, shape }
const stored = (notes: unknown[], more = {}) => ({ format: 'notes', version: 2, revision: 3, seed: 1, notes, ...more })
const FOREIGN = '{"version":1,"mood":0.4}'

async function openIn(folder, options = {}) {
  const { path, warn } = folder
  const create = () => ({ seed: 1, notes: [] })
  const store = await openFileStore({ ...FORMAT, file: path('s.json'), create, warn, ...options })
  const add = (note: string) =>
    store.update((now) => ({ value: { ...now, notes: [...now.notes, note] }, result: now.notes.length }))
  return Object.assign(store, { add })
}

const aside = (folder, why: string) =>
  folder
    .names()
    .filter((name) => name.includes(`.${why}-`))
    .map(folder.read)

test('an update is on the disk when it resolves, with the one before it as the backup', async (t) => {
  const folder = scratch(t)
  const store = await openIn(folder)
  assert.deepEqual(await Promise.all([store.add('一'), store.add('二')]), [0, 1])
  assert.deepEqual(folder.json('s.json'), stored(['一', '二']))
  assert.deepEqual(folder.json('s.json.bak').notes, ['一'])
  await store.close()
  assert.equal(folder.read('s.json.bak'), folder.read('s.json'))
  assert.deepEqual(folder.names(), ['s.json', 's.json.bak'])
  assert.deepEqual((await openIn(folder)).value.notes, ['一', '二'])
  assert.deepEqual(folder.warnings, [])
})

test('only their owner can read the files and the folder made for them', posixOnly, async (t) => {
  const folder = scratch(t)
  await (await openIn(folder, { file: folder.path('new/s.json') })).add('一')
  const modes = ['new', 'new/s.json', 'new/s.json.bak'].map((name) => statSync(folder.path(name)).mode & 0o777)
  assert.deepEqual(modes, [0o700, 0o600, 0o600])
})

test('an edit that throws or changes nothing writes nothing and holds up no other', async (t) => {
  const folder = scratch(t, { 's.json': stored(['一']) })
  const store = await openIn(folder)
  await assert.rejects(
    store.update(() => assert.fail('a fault')),
    /a fault/,
  )
  await store.update((value) => ({ value, result: undefined }))
  assert.deepEqual(folder.names(), ['s.json'])
  assert.equal(await store.add('二'), 1)
})

test('the file is read again only when someone else has changed it', async (t) => {
  const folder = scratch(t)
  const [one, other] = [await openIn(folder), await openIn(folder)]
  const reads = t.mock.method(fs, 'readFile')
  for (const note of ['一', '二', '三']) await one.add(note)
  assert.equal(reads.mock.callCount(), 0)
  await other.add('四')
  await one.refresh()
  assert.deepEqual(one.value.notes, ['一', '二', '三', '四'])
  assert.equal(reads.mock.callCount(), 2)
})

for (const [damage, bytes] of Object.entries({
  'cut short': JSON.stringify(stored(['一', '二'])).slice(0, -7),
  'cut inside a character': Buffer.from(JSON.stringify(stored(['一', '二']))).subarray(0, -4),
  empty: '',
  'all zeros': Buffer.alloc(512),
  'of the wrong shape': JSON.stringify(stored([7])),
  null: 'null',
})) {
  test(`a file that is ${damage} is set aside and the backup restored, with one message`, async (t) => {
    const folder = scratch(t, { 's.json': bytes, 's.json.bak': stored(['一']) })
    const store = await openIn(folder)
    assert.deepEqual([store.value.notes, folder.json('s.json').notes], [['一'], ['一']])
    assert.deepEqual(aside(folder, 'damaged'), [String(bytes)])
    assert.match(store.problems.join(), /s\.json 已损坏.*已从备份恢复/)
    await openIn(folder)
    assert.equal(folder.warnings.length, 1)
  })
}

test('a BOM, CRLF and indentation change nothing', async (t) => {
  const folder = scratch(t, { 's.json': `\ufeff${JSON.stringify(stored(['一']), null, 2).replaceAll('\n', '\r\n')}` })
  assert.deepEqual((await openIn(folder)).value.notes, ['一'])
  assert.deepEqual(folder.warnings, [])
})

test('damage while running is repaired from memory, which is newer than the backup', async (t) => {
  const folder = scratch(t)
  const store = await openIn(folder)
  await store.add('一')
  folder.write('s.json', '{"form')
  await store.add('二')
  rmSync(folder.path('s.json'))
  await store.refresh()
  assert.deepEqual(folder.json('s.json').notes, ['一', '二'])
  assert.match(folder.warnings.join('\n'), /已损坏.*内存恢复.*\n.*不见了.*内存恢复$/)
})

test('with no backup, only the parts that cannot be read are lost', async (t) => {
  const folder = scratch(t, { 's.json': stored(['一', 7, '二'], { seed: 'x', extra: true }) })
  assert.deepEqual((await openIn(folder)).value, { seed: 1, notes: ['一', '二'], extra: true })
  assert.match(folder.warnings.join(), /去掉 seed、notes 里读不了的部分/)
  assert.equal(aside(folder, 'damaged').length, 1)
})

test('a damaged backup is mended when it is all there is', async (t) => {
  const folder = scratch(t, { 's.json': '{"form', 's.json.bak': stored(['一', 7]) })
  assert.deepEqual((await openIn(folder)).value.notes, ['一'])
})

test('a fresh start is never silent, and keeps every unreadable copy', async (t) => {
  for (const files of [{ 's.json': '{"a', 's.json.bak': '{"b' }, { 's.json.bak': '{"b' }]) {
    const folder = scratch(t, files)
    const store = await openIn(folder)
    await store.add('一')
    await store.close()
    assert.match(folder.warnings.join(), /从头开始/)
    assert.deepEqual(aside(folder, 'damaged').sort(), Object.values(files))
  }
})

test("a newer version's file is never written, erased or deleted, nor is its backup", async (t) => {
  const newer = JSON.stringify(stored([{ text: '一' }], { version: 3 }))
  for (const files of [{ 's.json': newer }, { 's.json': '{"form', 's.json.bak': newer }, { 's.json.bak': newer }]) {
    const folder = scratch(t, files)
    const store = await openIn(folder)
    await store.add('二')
    await store.add('三')
    assert.deepEqual(store.value.notes, ['二', '三'])
    await assert.rejects(store.erase(), /更新的版本/)
    await store.close()
    await assert.rejects(deleteFileStore(folder.path('s.json'), FORMAT), /更新的版本/)
    assert.deepEqual(Object.fromEntries(folder.names().map((name) => [name, folder.read(name)])), files)
    assert.equal(folder.warnings.length, 1)
    assert.match(store.problems.join(), /格式 3/)
  }
})

test("another product's file and backup stay intact through saving, erasing and deleting", async (t) => {
  const folder = scratch(t, { 's.json': FOREIGN, 's.json.bak': FOREIGN })
  await (await openIn(folder)).add('一')
  const store = await openIn(folder)
  assert.deepEqual(store.value.notes, ['一'])
  assert.deepEqual(folder.warnings.length, 1)
  assert.match(folder.warnings[0], /不是本插件的格式.*s\.own\.json/)
  await store.erase()
  assert.deepEqual(folder.holding('一'), [])
  await deleteFileStore(folder.path('s.json'), FORMAT)
  assert.deepEqual(folder.names().map(folder.read), [FOREIGN, FOREIGN])
})

test("another product's data is taken over once, and not again after erasing", async (t) => {
  const folder = scratch(t, { 's.json': FOREIGN })
  const adopt = (json, fresh) => ({ value: { ...fresh, notes: [`心情 ${json.mood}`] } })
  await (await openIn(folder, { adopt })).add('一')
  const store = await openIn(folder, { adopt })
  assert.deepEqual(store.value.notes, ['心情 0.4', '一'])
  await store.erase()
  assert.deepEqual((await openIn(folder, { adopt })).value.notes, [])
  assert.equal(folder.read('s.json'), FOREIGN)
})

test('a rename that fails twice with EPERM is tried again', async (t) => {
  const folder = scratch(t)
  const store = await openIn(folder)
  const rename = t.mock.method(fs, 'rename')
  for (const call of [0, 1]) rename.mock.mockImplementationOnce(() => Promise.reject(systemError('EPERM')), call)
  await store.add('一')
  assert.equal(rename.mock.callCount(), 3)
  assert.deepEqual([folder.json('s.json').notes, folder.warnings], [['一'], []])
})

test('a disk without hard links gets a copy as its backup', async (t) => {
  const folder = scratch(t, { 's.json': stored(['一']) })
  t.mock.method(fs, 'link', () => Promise.reject(systemError('EPERM')))
  await (await openIn(folder)).add('二')
  assert.deepEqual([folder.json('s.json.bak').notes, folder.warnings], [['一'], []])
})

test('what could not be saved is kept aside if another writer saved meanwhile', async (t) => {
  const folder = scratch(t)
  const [one, other] = [await openIn(folder), await openIn(folder)]
  const rename = t.mock.method(fs, 'rename', () => Promise.reject(systemError('ENOSPC')))
  await one.add('一')
  rename.mock.restore()
  await other.add('二')
  await one.add('三')
  assert.deepEqual(folder.json('s.json').notes, ['二', '三'])
  assert.deepEqual(JSON.parse(aside(folder, 'unsaved')[0]).notes, ['一'])
  assert.match(one.problems.join(), /unsaved/)
})

test('a lock held too long is taken over, and its holder can no longer overwrite', async (t) => {
  const folder = scratch(t)
  const file = folder.path('s.json')
  const slow = await lock(file)
  const next = await lock(file, 20)
  await next.write(Buffer.from('next'))
  await next.commit(file)
  await slow.write(Buffer.from('slow'))
  await assert.rejects(slow.commit(file), LockLost)
  await slow.release()
  assert.deepEqual(folder.names().map(folder.read), ['next'])
})

test('an update that lost its lock starts over on what the other writer saved', async (t) => {
  const folder = scratch(t, { 's.json': stored(['一']) })
  const store = await openIn(folder)
  let overtaken = false
  await store.update((now) => {
    if (!overtaken) {
      rmSync(folder.path(folder.names().find((name) => name.endsWith('.lock'))))
      writeFileSync(folder.path('s.json'), JSON.stringify(stored(['一', '二'], { revision: 4 })))
      overtaken = true
    }
    return { value: { ...now, notes: [...now.notes, '三'] }, result: undefined }
  })
  assert.deepEqual(JSON.parse(readFileSync(folder.path('s.json'), 'utf8')).notes, ['一', '二', '三'])
})

test('a file of an earlier format is upgraded, and kept as it was from the first save on', async (t) => {
  const older = JSON.stringify({ format: 'notes', version: 1, revision: 3, seed: 1, lines: ['一'] }, null, 1)
  const upgrades = { 1: ({ lines, ...rest }) => ({ ...rest, notes: lines }) }
  for (const files of [{ 's.json': older }, { 's.json': '{"form', 's.json.bak': older }]) {
    const folder = scratch(t, files)
    const store = await openIn(folder, { upgrades })
    await store.add('二')
    await store.add('三')
    assert.deepEqual([folder.json('s.json').version, folder.json('s.json').notes], [2, ['一', '二', '三']])
    assert.equal(folder.read('s.json.format-1'), older)
    await store.erase()
    assert.deepEqual(folder.holding('一'), [])
  }
})

test('fields of a later release survive, at any depth, also where an edit builds their part anew', async (t) => {
  const item = object({ id: integer(), text: verbatim })
  const shape = object({
    slice: orElse(object({ items: list(item) }), { items: [] }),
    once: optional(object({ n: integer() })),
  })
  const items = [
    { id: 1, text: '一', later: [1] },
    { id: 2, text: '二', later: 2 },
  ]
  const header = { format: 'notes', version: 2 }
  const folder = scratch(t, {
    's.json': { ...header, laterOn: { a: 1 }, slice: { items, later: null }, once: { n: 1, later: 3 } },
  })
  const store = await openIn(folder, { shape })
  await store.save((value) => ({ value: { ...value } }))
  assert.deepEqual(folder.json('s.json').once, { n: 1, later: 3 })
  await store.save(() => ({
    value: {
      slice: {
        items: [
          { id: 2, text: '改' },
          { id: 3, text: '三' },
        ],
      },
      once: { n: 2 },
    },
  }))
  assert.deepEqual(folder.json('s.json'), {
    ...header,
    revision: 2,
    laterOn: { a: 1 },
    slice: {
      items: [
        { id: 2, text: '改', later: 2 },
        { id: 3, text: '三' },
      ],
      later: null,
    },
    once: { n: 2 },
  })
  assert.deepEqual(folder.warnings, [])
})

test('a scrub takes away the copies that hold what was forgotten, and no others', async (t) => {
  const earlier = JSON.stringify(stored([{ text: '秘密' }]))
  const folder = scratch(t, {
    's.json': stored(['一']),
    's.json.bak': earlier,
    's.json.damaged-1': earlier.slice(0, -2),
    's.json.bak.damaged-2': earlier,
    's.json.unsaved-3': earlier,
    's.json.unsaved-4': stored([{ text: '别的事' }]),
    'other.json.bak': '别人的',
  })
  const gone = { entries: [], items: [], lines: [], times: [], wordings: [hashWording('秘密')] }
  const format = { ...FORMAT, shape: object({ notes: list(object({ text: verbatim })) }) }
  await scrub(scrubberBeside(folder.path('s.json'), format), [gone])
  assert.deepEqual(folder.holding('秘密'), [])
  assert.deepEqual(folder.names(), ['other.json.bak', 's.json', 's.json.unsaved-4'])
})

test('half an emoji in a stored file is dropped, and whole ones and backslashes stay', async (t) => {
  const folder = scratch(t, { 's.json': stored(['笑\ud83d', '\ude02哭', '😂', '\\ud83d']) })
  assert.deepEqual((await openIn(folder)).value.notes, ['笑', '哭', '😂', '\\ud83d'])
})

test('on a full disk an update is held and says so, while a save is refused and changes nothing', async (t) => {
  const folder = scratch(t)
  const store = await openIn(folder, { language: () => 'en' })
  const rename = t.mock.method(fs, 'rename', () => Promise.reject(systemError('ENOSPC')))
  await assert.rejects(
    store.save((now) => ({ value: { ...now, notes: ['一'] } })),
    /磁盘已满.*没有生效/,
  )
  assert.deepEqual([store.value.notes, store.unsaved], [[], undefined])
  await store.add('二')
  assert.match(store.unsaved.zh, /磁盘已满/)
  assert.match(folder.warnings.join(), /the disk is full/)
  rename.mock.restore()
  await store.refresh()
  assert.deepEqual([folder.json('s.json').notes, store.unsaved, store.problems], [['二'], undefined, []])
})

test('a folder that is gone for a moment is not made again, and nothing is lost', async (t) => {
  const folder = scratch(t)
  const store = await openIn(folder, { file: folder.path('state/s.json') })
  await store.add('一')
  renameSync(folder.path('state'), folder.path('away'))
  await store.refresh()
  await store.add('二')
  assert.deepEqual([store.value.notes, existsSync(folder.path('state'))], [['一', '二'], false])
  renameSync(folder.path('away'), folder.path('state'))
  await store.refresh()
  assert.deepEqual([folder.json('state/s.json').notes, store.problems], [['一', '二'], []])
})

test('a folder that stays away is made again from memory, once there is something new to save', async (t) => {
  const folder = scratch(t)
  const store = await openIn(folder, { file: folder.path('state/s.json') })
  await store.add('一')
  rmSync(folder.path('state'), { recursive: true })
  await store.refresh()
  const later = performance.now() + 60_000
  t.mock.method(performance, 'now', () => later)
  await store.refresh()
  assert.deepEqual(folder.names(), [])
  await store.add('二')
  assert.deepEqual(folder.json('state/s.json').notes, ['一', '二'])
  assert.match(store.problems.join(), /不见了，已从内存恢复/)
})

test('a very large value is opened again, and one that could not be is never saved', async (t) => {
  const folder = scratch(t)
  const store = await openIn(folder)
  const keep = (size: number) => store.save((now) => ({ value: { ...now, notes: ['x'.repeat(size)] } }))
  await keep(70 * 2 ** 20)
  await assert.rejects(keep(MAX_STORED_BYTES), /最多 256 MB.*没有生效/)
  assert.equal((await openIn(folder)).value.notes[0].length, 70 * 2 ** 20)
})
