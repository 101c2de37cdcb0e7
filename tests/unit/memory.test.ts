import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { InputError } from '../../src/base/shape.js'
import { DAY, HOUR } from '../../src/base/time.js'
import { pinsShown } from '../../src/engine/modules/memory/dossier.js'
import {
  CAPACITY,
  type Draft,
  entries,
  forget,
  hearMemory,
  type Memory,
  markAsked,
  markCued,
  memoryShape,
  noteMemory,
  recall,
  remember,
  revise,
  toCue,
  undoNote,
  undoShape,
} from '../../src/engine/modules/memory/index.js'
import { cuedText } from '../../src/engine/words/memory.js'
import { parseNote } from '../../src/text/note.js'
import { readMessage } from '../../src/text/read/index.js'
import { fold } from '../../src/text/script.js'
import { sceneAt } from '../support/scene.js'

/** A Tuesday. */
const scene = sceneAt('2027-03-02T14:00+08:00')
const after = (ms: number) => sceneAt(scene.at + ms)
const EMPTY = memoryShape.parse({})

const holding = (drafts: readonly (string | Draft)[], from = EMPTY): Memory =>
  drafts.reduce((memory: Memory, d) => remember(memory, typeof d === 'string' ? { text: d } : d, scene).memory, from)
const hearing = (messages: readonly string[], from = EMPTY, at = scene): Memory =>
  messages.reduce((memory, text) => hearMemory(memory, readMessage(text), at), from)
const noting = (memory: Memory, note: string) => noteMemory(memory, parseNote(note), scene)
const texts = (memory: Memory): string[] => entries(memory).map(({ text }) => text)
const found = (memory: Memory, query: string): string[] => recall(memory, query, 5, scene).map(({ text }) => text)
const cue = (memory: Memory, said: string, at = scene): string[] =>
  toCue(memory, fold(said), at).map((found) => cuedText(found, at))
const filler = (count: number): string[] => Array.from({ length: count }, (_, index) => `第${index}件事`)
const reread = (memory: Memory): Memory => memoryShape.parse(JSON.parse(JSON.stringify(memory)))

test('tomorrow is still the right day after weeks and 500 other facts', () => {
  const memory = holding([{ text: '不吃香菜', pinned: true }, ...filler(500)], hearing(['明天面试']))
  assert.deepEqual(cue(memory, '我哪天面试的', after(18 * DAY)), ['记得对方的事：“3月3日面试”'])
  assert.deepEqual(
    pinsShown(memory).map(({ text }) => text),
    ['不吃香菜'],
  )
})

test("days are the user's, not hers", () => {
  const berlin = sceneAt('2027-03-03T01:00+08:00', { settings: { userTimeZone: 'Europe/Berlin' } })
  assert.deepEqual(texts(hearing(['明天面试'], EMPTY, berlin)), ['3月3日面试'])
})

test('a correction supersedes', () => {
  for (const [messages, left] of [
    [['明天面试', '不对，是周四'], '3月4日周四面试'],
    [['下周三下午三点面试', '不对，是四点', '面试改到周五了'], '3月12日周五下午四点面试'],
    [['我喜欢吃香菜', '我现在不喜欢香菜了'], '我现在不喜欢香菜了'],
    [['我住在北京', '我搬到上海了'], '我搬到上海了'],
    [['我家猫叫团子', '不是团子，是汤圆'], '我家猫叫汤圆'],
    [['明天面试', '其实是周五发工资'], '3月3日面试'],
  ] as const)
    assert.deepEqual(texts(hearing(messages)), [left])
  assert.deepEqual(found(holding(['他的电话是123', '他的电话是456']), '电话'), ['他的电话是456'])
})

test('duplicates merge, keeping the higher salience and every other name', () => {
  const memory = noting(holding([{ text: '我不吃香菜。', salience: 5, tags: ['忌口'] }]), '记:不吃香菜/芫荽').memory
  assert.deepEqual(
    entries(memory).map((e) => [e.salience, e.tags, e.aliases]),
    [[5, ['忌口'], ['芫荽']]],
  )
  assert.deepEqual(texts(noting(hearing(['明天面试']), '记:明天去腾讯面试').memory), ['3月3日去腾讯面试'])
  assert.deepEqual(texts(noting(hearing(['我家猫叫团子']), '记:养了只猫叫团子').memory), ['养了只猫叫团子'])
})

test('facts that only look alike stay apart', () => {
  for (const pair of [
    ['第1件事', '第2件事'],
    ['妈妈住在北京', '爸爸住在上海'],
    ['他住在北京', '她住在上海'],
    ['同事的生日是3月1日', '同事的生日是4月1日'],
    ['猫叫团子', '猫叫汤圆'],
    ['在学C++', '在学C#'],
    ['长了1.5斤', '长了15斤'],
    ['在青岛上班', '在海尔工作'],
  ])
    assert.deepEqual(texts(holding(pair)), pair)
  assert.equal(texts(noting(hearing(['明天面试']), '记:妹妹明天面试').memory).length, 2)
  assert.equal(texts(noting(EMPTY, '记:喜欢香菜;我:不喜欢香菜').memory).length, 2)
})

test('recall goes by text, tags and other names in either script, and takes a second hop', () => {
  const memory = holding(['貓叫團子', '猫三岁了', { text: '不吃香菜', tags: ['忌口'], aliases: ['芫荽'] }, '爱吃青菜'])
  assert.deepEqual(found(memory, '团子'), ['貓叫團子', '猫三岁了'])
  for (const query of ['香菜', '忌口', '芫荽']) assert.deepEqual(found(memory, query), ['不吃香菜'])
  for (const query of ['今天天气怎么样', '量子力学', '', '？']) assert.deepEqual(found(memory, query), [], query)
})

test('of equal matches, the more salient comes first, then the newer', () => {
  assert.equal(found(holding([{ text: '咖啡加糖', salience: 5 }, '咖啡加奶']), '咖啡')[0], '咖啡加糖')
  const old = remember(holding(['咖啡加糖']), { text: '咖啡加奶' }, after(-90 * DAY)).memory
  assert.equal(found(old, '咖啡')[0], '咖啡加糖')
})

test('the cue takes at most two, and nothing for a passing likeness', () => {
  const memory = holding(['不吃香菜', '不吃香菜根', '怕香菜味', '同事的生日是9月9号', '喜欢下雨天'])
  assert.equal(cue(memory, '香菜').length, 2)
  for (const said of ['今天我生日', '我喜欢你', '晚上吃啥', '在干嘛']) assert.deepEqual(cue(memory, said), [], said)
})

test('what was just cued rests for some hours, unless the user asks', () => {
  const before = holding(['不吃香菜'])
  const memory = markCued(before, ['1'], scene)
  assert.equal(memory.entries, before.entries)
  assert.deepEqual(cue(memory, '面里全是香菜', after(HOUR)), [])
  assert.equal(cue(memory, '你还记得我不吃什么吗', after(HOUR)).length, 1)
  assert.equal(cue(memory, '面里全是香菜', after(DAY)).length, 1)
})

test('a message does not bring up the entry that was made from it', () => {
  const memory = hearing(['记住我的模板是 {{日期}}'])
  assert.deepEqual(cue(memory, '在吗\n记住我的模板是 {{日期}}'), [])
  assert.deepEqual(cue(memory, '我的模板是什么'), ['对方说过“我的模板是 {{日期}}”'])
})

test('what she said of herself is cued as hers, and is not followed up', () => {
  const { memory } = noting(EMPTY, '记:喜欢猫;我:周六加班')
  assert.deepEqual(cue(memory, '你周六干嘛'), ['你说过自己“3月6日周六加班”，别说岔'])
  assert.deepEqual(memory.plans, [])
})

test('a plan has its time until it is asked about', () => {
  for (const messages of [['考试去了 五点出来'], ['考试去了', '五点出来']]) {
    const memory = hearing(messages)
    assert.deepEqual(memory.plans, [{ id: 1, from: scene.at, until: scene.at + 3 * HOUR }])
    assert.deepEqual(markAsked(memory, '1').plans, [])
  }
})

test('a plan ends when it is called off, closed, forgotten or told of', () => {
  const memory = hearing(['明天面试'])
  assert.equal(memory.plans.length, 1)
  for (const changed of [
    hearing(['面试取消了'], memory),
    revise(memory, '1', { closed: true }, scene),
    forget(memory, '1'),
    hearing(['面试过了'], memory, after(DAY)),
    hearing(['考完了'], hearing(['考试去了 五点出来']), after(HOUR)),
  ])
    assert.deepEqual(changed.plans, [])
})

test("somebody else's news, a question or a supposition changes no plan of the user's", () => {
  const memory = hearing(['明天面试'])
  for (const said of [
    '我同学的面试取消了',
    '表姐面试改到周五了',
    '要是面试取消了就好了',
    '她说“我面试取消了”',
    '他的面试取消了',
    '小王面试取消了',
  ]) {
    const [entry] = hearing([said], memory).entries
    assert.equal(entry?.text, '3月3日面试', said)
  }
})

test('a parting closes what was known of the partner, and nothing else', () => {
  const known = hearing(['我男朋友叫阿川', '我室友叫阿敏'])
  const closed = (said: string) => entries(hearing([said], known)).flatMap(({ text, closed }) => (closed ? text : []))
  for (const said of [
    '我跟阿川分手了',
    '我们分手了',
    '和男朋友分了',
    '我俩分手了',
    '阿川把我甩了',
    '我和阿川上周分了',
    '昨天我们离婚了',
  ])
    assert.deepEqual(closed(said), ['我男朋友叫阿川'], said)
  for (const said of ['我室友分手了', '司机把我甩了', '阿敏和她男朋友分手了', '我们差点分手了', '我跟阿川分手了吗'])
    assert.deepEqual(closed(said), [], said)
})

test('milestones, pins and what is most salient outlast 10,000 lesser entries', () => {
  const first = holding([
    { text: '对花生过敏', salience: 5 },
    { text: '怕打雷', salience: 1, pinned: true },
  ])
  const memory = holding(filler(10_000), noting(first, 'milestone;记:第一次表白').memory)
  assert.equal(memory.entries.length, CAPACITY)
  assert.deepEqual(texts(memory).slice(0, 4), ['对花生过敏', '怕打雷', '第一次表白', '第5003件事'])
  assert.deepEqual(found(memory, '表白'), ['第一次表白'])
  const { memory: noted, undo } = noting(memory, '记:养了乌龟')
  assert.deepEqual(undoNote(noted, undo), memory)
})

test('a memory full of pins refuses more by name, and the chat goes on', () => {
  const full = memoryShape.parse({
    entries: filler(CAPACITY).map((text, i) => ({ id: i + 1, text, at: 0, pinned: true })),
  })
  assert.throws(() => holding(['不吃香菜'], full), /记忆已满/)
  assert.equal(hearing(['我不吃香菜'], full), full)
})

test('a milestone note without a fact keeps what the user said', () => {
  const [entry] = entries(noteMemory(EMPTY, parseNote('milestone'), scene, '我们在一起吧').memory)
  assert.deepEqual([entry?.text, entry?.milestone], ['我们在一起吧', true])
})

test('entries can be revised and forgotten, and pins keep their order', () => {
  const memory = revise(
    holding(['怕打雷', { text: '不吃香菜', pinned: true }]),
    '1',
    { pinned: true, text: '怕黑' },
    scene,
  )
  assert.deepEqual(
    pinsShown(holding(['怕黑'], memory)).map(({ text }) => text),
    ['怕黑', '不吃香菜'],
  )
  assert.deepEqual(found(memory, '打雷'), [])
  assert.deepEqual(found(forget(memory, '2'), '香菜'), [])
  assert.deepEqual(found(memory, '香菜'), ['不吃香菜'])
  assert.throws(() => forget(memory, '9'), /没有编号为 9/)
})

test('bad input is refused', () => {
  for (const draft of [
    { text: ' ' },
    { text: '长'.repeat(2001) },
    { text: '事', salience: 6 },
    { text: '事', tags: '吃' },
  ])
    assert.throws(() => holding([draft as Draft]), InputError)
})

test('after any history, a note is undone exactly and every version answers as it would when read from disk', () => {
  const piece = fc.constantFrom(
    ...'明天 周四 五点 面试 出来 我 不 喜欢 香菜 记住 不对， 改到 取消了 住在 猫叫 团子 {{x}} 2月30号 😀'.split(' '),
  )
  const line = fc.array(piece, { minLength: 1, maxLength: 5 }).map((pieces) => pieces.join(''))
  const history = fc.property(fc.array(fc.tuple(line, line), { maxLength: 8 }), line, (turns, query) => {
    const versions = [EMPTY]
    for (const [said, fact] of turns) {
      const heard = hearing([said], versions.at(-1))
      const { memory, undo } = noting(heard, `记:${fact};我:${said}`)
      assert.deepEqual(undoNote(reread(memory), undoShape.parse(JSON.parse(JSON.stringify(undo)))), heard)
      versions.push(heard, memory)
    }
    for (const memory of versions) {
      assert.deepEqual(reread(memory), memory)
      assert.deepEqual(found(memory, query), found(reread(memory), query))
      assert.deepEqual(cue(memory, query), cue(reread(memory), query))
    }
  })
  fc.assert(history, { seed: 4, numRuns: 150 })
})
