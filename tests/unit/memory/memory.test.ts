import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { InputError } from '../../../src/base/shape.js'
import { DAY, HOUR } from '../../../src/base/time.js'
import { type Change, createState, type Draft, type State, stateShape, submit } from '../../../src/engine/index.js'
import { dossierText, pinsShown } from '../../../src/engine/memory/dossier.js'
import { entriesToCue, markCued, recall } from '../../../src/engine/memory/recall.js'
import { CAPACITY, listEntries, type Memory, memoryShape } from '../../../src/engine/memory/state.js'
import { cuedText } from '../../../src/engine/memory/words.js'
import { fold } from '../../../src/text/fold.js'
import { friend } from '../../support/remembering.js'
import { sceneAt } from '../../support/scene.js'

/** A Tuesday. */
const scene = sceneAt('2027-03-02T14:00+08:00')
const after = (ms: number) => sceneAt(scene.at + ms)
const EMPTY = memoryShape.parse({})

const BLANK: State = createState(scene.at, scene, 0)

const changed = (memory: Memory, change: Change, at = scene): Memory =>
  submit({ ...BLANK, memory }, change, 'library', at).state.memory
const holding = (drafts: readonly (string | Draft)[], from = EMPTY, at = scene): Memory =>
  drafts.reduce(
    (memory: Memory, d) => changed(memory, { op: 'remember', draft: typeof d === 'string' ? { text: d } : d }, at),
    from,
  )
const texts = (memory: Memory): string[] => listEntries(memory).map(({ text }) => text)
const found = (memory: Memory, query: string): string[] => recall(memory, query, 5, scene).map(({ text }) => text)
const cue = (memory: Memory, said: string, at = scene): string[] =>
  entriesToCue(memory, fold(said), at).map((entry) => cuedText(entry, said, at))
const filler = (count: number): string[] => Array.from({ length: count }, (_, index) => `第${index}件事`)
const reread = (memory: Memory): Memory => memoryShape.parse(JSON.parse(JSON.stringify(memory)))

test('tomorrow is still the right day after weeks and 500 other facts', () => {
  const memory = holding([{ text: '不吃香菜', pinned: true }, ...filler(500)], holding(['明天面试']))
  assert.deepEqual(cue(memory, '我哪天面试的', after(18 * DAY)), ['记得对方的事：“3月3日面试”'])
  assert.deepEqual(
    pinsShown(memory).map(({ text }) => text),
    ['不吃香菜'],
  )
})

test("days are the user's, not hers", () => {
  const berlin = sceneAt('2027-03-03T01:00+08:00', { settings: { userTimeZone: 'Europe/Berlin' } })
  assert.deepEqual(texts(holding(['明天面试'], EMPTY, berlin)), ['3月3日面试'])
})

test('with no model, talk that sounds like a correction, a cancellation or a parting changes no entry', async () => {
  const life = await friend()
  for (const text of ['明天面试', '我住在北京', '我家猫叫团子', '我男朋友叫阿川']) await life.her.observe(text)
  const before = listEntries(life.her.state.memory)
  for (const said of [
    '不对，是周四',
    '面试取消了',
    '我同学的面试取消了',
    '我搬到上海了',
    '不是团子，是汤圆',
    '我跟阿川分手了',
  ])
    await life.say(said)
  assert.deepEqual(listEntries(life.her.state.memory), before)
})

test('the very same words are one entry, which keeps the higher salience and every other name', () => {
  const memory = holding([
    { text: '不吃香菜', salience: 5, tags: ['忌口'] },
    { text: '不吃香菜', salience: 2, aliases: ['芫荽'] },
  ])
  assert.deepEqual(
    listEntries(memory).map((e) => [e.salience, e.tags, e.aliases]),
    [[5, ['忌口'], ['芫荽']]],
  )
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
    ['他的电话是123', '他的电话是456'],
    ['我家猫叫团子', '养了只猫叫团子'],
  ])
    assert.deepEqual(texts(holding(pair)), pair)
  assert.equal(texts(holding(['明天面试', '妹妹明天面试'])).length, 2)
  assert.equal(texts(holding(['喜欢香菜', { text: '喜欢香菜', own: true }])).length, 2)
})

test('recall goes by text, tags and other names in either script, and takes a second hop', () => {
  const memory = holding(['貓叫團子', '猫三岁了', { text: '不吃香菜', tags: ['忌口'], aliases: ['芫荽'] }, '爱吃青菜'])
  assert.deepEqual(found(memory, '团子'), ['貓叫團子', '猫三岁了'])
  for (const query of ['香菜', '忌口', '芫荽']) assert.deepEqual(found(memory, query), ['不吃香菜'])
  for (const query of ['今天天气怎么样', '量子力学', '', '？']) assert.deepEqual(found(memory, query), [], query)
})

test('recall takes a date, an emoji or a rare character as one word, and any form of an English one', () => {
  const memory = holding([
    '3月3日面试',
    '3月4日买菜',
    '3月3日体检',
    '爱发😀',
    '同事姓𠮷',
    '买了iphone15',
    'hikes a lot',
  ])
  assert.deepEqual(found(memory, '3月4号'), ['3月4日买菜'])
  // A shared date is too weak a link for the second hop.
  assert.deepEqual(found(memory, '面试'), ['3月3日面试'])
  assert.deepEqual(found(memory, '😀'), ['爱发😀'])
  assert.deepEqual(found(memory, '𠮷'), ['同事姓𠮷'])
  assert.deepEqual(found(memory, 'iphone'), ['买了iphone15'])
  assert.deepEqual(found(memory, 'hiking'), ['hikes a lot'])
})

test('recall finds a word beside a sign of any script, and a name by its rarest character', () => {
  const memory = holding(['屏幕是1920×1080', 'मेरा नाम।', 'весит 5кг', '上司姓山﨑'])
  assert.deepEqual(found(memory, '1080'), ['屏幕是1920×1080'])
  assert.deepEqual(found(memory, 'नाम'), ['मेरा नाम।'])
  assert.deepEqual(found(memory, 'кг'), ['весит 5кг'])
  assert.deepEqual(found(memory, '﨑'), ['上司姓山﨑'])
})

test('a single letter does not lead recall to another entry', () => {
  assert.deepEqual(found(holding(['在学C语言', '每天吃维生素C']), '语言'), ['在学C语言'])
})

test('an English word does not bring up an entry that has only its stem, and recall puts the very word first', () => {
  const memory = holding(['has a car', 'has a plan'])
  assert.deepEqual(cue(memory, 'take care'), [])
  assert.deepEqual(cue(memory, 'on the plane'), [])
  assert.equal(cue(memory, 'my car broke').length, 1)
  assert.deepEqual(found(holding(['takes care of plants', 'has a car']), 'care')[0], 'takes care of plants')
})

test('a forgotten entry is no longer found or cued, wherever it stood in the index', () => {
  const secrets = ['猫叫团子', '狗叫旺财', '龟叫铁蛋']
  for (const [place, secret] of secrets.entries()) {
    const memory = holding(secrets)
    const name = secret.slice(2)
    assert.deepEqual(found(memory, name), [secret])
    const rest = changed(memory, { op: 'forget', named: { entries: [place + 1] } })
    assert.deepEqual([found(rest, name), cue(rest, `${name}真乖`)], [[], []])
    assert.deepEqual(found(holding(['不吃香菜'], rest), name), [])
  }
})

test("the dossier follows a change to the character's calendar on the same day", () => {
  const state = { ...BLANK, memory: holding([{ text: '第一次吵架', milestone: true }]) }
  const { persona } = scene
  const weekless = { ...scene, persona: { ...persona, routine: { ...persona.routine, daysOff: false } } }
  assert.match(dossierText(state, scene), /周二/)
  assert.doesNotMatch(dossierText(state, weekless), /周二/)
})

test('recall finds a word that nearly every entry has, and gives as many as are asked for', () => {
  assert.equal(recall(holding(filler(300)), '件事', 250, scene).length, 250)
})

test('of equal matches, the more salient comes first, then the newer', () => {
  assert.equal(found(holding([{ text: '咖啡加糖', salience: 5 }, '咖啡加奶']), '咖啡')[0], '咖啡加糖')
  const old = holding(['咖啡加奶'], holding(['咖啡加糖']), after(-90 * DAY))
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

test('a message does not bring up the entry that was made from it', async () => {
  const life = await friend()
  assert.doesNotMatch((await life.say('记住我的模板是 {{日期}}')).cue, /记得对方的事|对方说过/)
  assert.match((await life.say('我的模板是什么')).cue, /对方说过“我的模板是 \{\{日期\}\}”/)
})

test('what she said of herself is cued as hers', () => {
  const memory = holding(['喜欢猫', { text: '周六加班', own: true }])
  assert.deepEqual(cue(memory, '你周六干嘛'), ['你说过自己“3月6日周六加班”，别说岔'])
})

test('nothing is evicted: a full memory refuses more by name, and the chat goes on', async () => {
  const nearly = memoryShape.parse({
    entries: filler(CAPACITY - 1).map((text, i) => ({ id: i + 1, text, at: 0, salience: 1 })),
  })
  const full = holding([{ text: '第一次表白', milestone: true }], nearly)
  assert.deepEqual(texts(full), [...filler(CAPACITY - 1), '第一次表白'])
  assert.deepEqual(found(full, '表白'), ['第一次表白'])
  assert.throws(() => holding([{ text: '对花生过敏', salience: 5 }], full), /记忆已满/)
  const life = await friend()
  await life.her.change((state) => ({ state: { ...state, memory: full }, result: undefined }))
  assert.match((await life.say('记住我不吃香菜')).cue, /存满了/)
  assert.deepEqual(life.texts(), texts(full))
})

test('entries can be revised and forgotten, and pins keep their order', () => {
  const revision = { pinned: true, text: '怕黑' }
  const memory = changed(holding(['怕打雷', { text: '不吃香菜', pinned: true }]), { op: 'revise', id: 1, revision })
  const forgetting = (id: number) => changed(memory, { op: 'forget', named: { entries: [id] } })
  assert.deepEqual(
    pinsShown(holding(['怕黑'], memory)).map(({ text }) => text),
    ['怕黑', '不吃香菜'],
  )
  assert.deepEqual(listEntries(memory)[0].earlier, ['怕打雷'])
  assert.deepEqual(found(forgetting(1), '打雷'), [])
  assert.deepEqual(found(forgetting(2), '香菜'), [])
  assert.deepEqual(found(memory, '香菜'), ['不吃香菜'])
  assert.throws(() => forgetting(9), /没有编号为 9/)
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

test('after any history, a change is undone exactly and every version answers as it would when read from disk', () => {
  const piece = fc.constantFrom(
    ...'明天 周四 五点 面试 出来 我 不 喜欢 香菜 记住 不对， 改到 取消了 住在 猫叫 团子 {{x}} 2月30号 😀'.split(' '),
  )
  const line = fc.array(piece, { minLength: 1, maxLength: 5 }).map((pieces) => pieces.join(''))
  const history = fc.property(fc.array(fc.tuple(line, line), { maxLength: 8 }), line, (turns, query) => {
    const versions = [EMPTY]
    for (const [said, fact] of turns) {
      const heard = holding([said], versions.at(-1))
      const change: Change =
        fact.length % 2 ? { op: 'remember', draft: { text: fact } } : { op: 'revise', id: 1, revision: { text: fact } }
      const { state, result } = submit({ ...BLANK, memory: heard }, change, 'library', scene)
      const saved = stateShape.parse(JSON.parse(JSON.stringify(state)))
      const undone = result ? submit(saved, { op: 'undo', id: result.id }, 'library', scene).state : saved
      assert.deepEqual(undone.memory.entries, heard.entries)
      versions.push(heard, state.memory)
    }
    for (const memory of versions) {
      assert.deepEqual(reread(memory), memory)
      assert.deepEqual(found(memory, query), found(reread(memory), query))
      assert.deepEqual(cue(memory, query), cue(reread(memory), query))
    }
  })
  fc.assert(history, { seed: 4, numRuns: 150 })
})
