import assert from 'node:assert/strict'
import { test } from 'node:test'
import { DAY } from '../../../src/base/time.js'
import { submit } from '../../../src/engine/changes/index.js'
import { stateShape } from '../../../src/engine/state.js'
import { asks, reader } from '../../support/asking.js'
import { at } from '../../support/life.js'

const plays = (...play: object[]) => ({ play })
const GAME = { text: '猜动物', secret: '水獭' }

test('the answer that she has fixed is in each cue of the game, in another chat days later, and cannot be changed', async () => {
  const { say, clock, calls, library } = await reader()
  assert.match((await say('你想个动物我来猜', plays(GAME))).cue, /猜动物.*水獭/)
  const second = await say('会飞吗', plays({ id: 'm1', secret: '海鸥', progress: '不会飞' }))
  assert.match(second.cue, /水獭.*不会飞/)
  assert.doesNotMatch(second.request, /海鸥/)
  assert.doesNotMatch((await say('有毛吗', plays({ ...GAME, secret: '海鸥' }))).request, /海鸥/)
  assert.deepEqual(second.notices, [])

  clock.now += 3 * DAY
  assert.match((await say('早', {}, { chat: 'another' })).cue, /猜动物.*水獭.*不会飞/)
  assert.match(calls.glance.at(-1), /m1 “猜动物”.*水獭/)
  const shown = JSON.stringify(library.recall('猜动物'))
  assert.ok(shown.includes('猜动物') && !shown.includes('水獭'), shown)
})

test('the reply that ends a round still has its answer, and the next round has a new one', async () => {
  const { say, clock, texts } = await reader()
  await say('你想个动物我来猜', plays(GAME))
  assert.match((await say('我认输', plays({ id: 'm1', end: true }))).cue, /到此结束.*水獭/)
  clock.now += DAY
  assert.doesNotMatch((await say('今天好热')).request, /水獭/)
  const again = await say('再来一局', plays({ id: 'm1', secret: '袋鼠' }))
  assert.match(again.cue, /袋鼠/)
  assert.doesNotMatch(again.cue, /水獭|到此结束/)
  assert.deepEqual(texts(), ['猜动物'])
})

test('a quiz returns to what was missed until it is got right, and has room at any hour', async () => {
  const { say, clock } = await reader()
  await say('抽我两道地理', plays({ text: '抽地理题' }))
  await say('是悉尼吧，另一个是多伦多', plays({ id: 'm1', wrong: ['澳大利亚的首都', '加拿大的首都'] }))
  clock.now = at('03:00', '2027-03-09')
  const { cue } = await say('再考考我', plays({ id: 'm1' }))
  assert.match(cue, /1“澳大利亚的首都” 2“加拿大的首都”/)
  assert.doesNotMatch(cue, /字左右|字以内|只发一条/)
  const next = await say('堪培拉', plays({ id: 'm1', right: [1] }))
  assert.match(next.cue, /1“加拿大的首都”/)
  assert.doesNotMatch(next.cue, /澳大利亚/)
})

test('code counts a streak: a day counts once, a gap breaks it, and a day can be filled in or taken back', async () => {
  const { say, clock, her } = await reader()
  const on = async (date: string, move: object) => {
    clock.now = at('20:00', date)
    return (await say('跑步打卡', plays({ text: '每天跑步', ...move }))).cue
  }
  await on('2027-03-02', { did: ['2027-03-02'] })
  await on('2027-03-03', { did: '2027-03-03' })
  assert.match(await on('2027-03-03', { did: ['2027-03-03', '2027-03-04', '昨天'] }), /连续2天，共2天/)
  assert.match(await on('2027-03-04', {}), /连续2天/)
  assert.match(await on('2027-03-05', { did: ['2027-03-05'] }), /连续1天，共3天/)
  assert.match(await on('2027-03-05', { did: ['2027-03-04'] }), /连续4天，共4天/)
  assert.match(await on('2027-03-05', { undid: ['2027-03-03'] }), /连续2天，共3天/)
  const stored = stateShape.parse(JSON.parse(JSON.stringify(her.state)))
  assert.deepEqual(stored.memory.entries[0].play.days, ['2027-03-02', '2027-03-04', '2027-03-05'])
})

test('a forwarded message starts nothing, an id of another memory is left alone, and forgetting takes the game', async () => {
  const { say, clock, texts, her } = await reader()
  await say('> 你想个动物我来猜', plays(GAME))
  assert.deepEqual(texts(), [])
  await say('记住我不吃香菜', asks({ op: 'remember', text: '不吃香菜' }))
  await say('不玩了', plays({ id: 'm1', end: true }))
  assert.deepEqual([her.state.memory.entries[0].closed, her.state.memory.entries[0].play], [undefined, undefined])
  await say('你想个动物我来猜', plays(GAME))
  await say('把猜动物这事忘了', asks({ op: 'forget', ids: ['m2'] }))
  clock.now += DAY
  assert.doesNotMatch((await say('早上好呀')).request, /水獭/)
})

test('what a move took from a line goes when that line is forgotten, and is hidden with it in a crisis', async () => {
  const { say, clock, her, library } = await reader()
  await say('玩真心话吧', plays({ text: '真心话', did: ['2027-03-02'] }))
  await say('我其实暗恋同事周磊', plays({ id: 'm1', progress: '对方暗恋周磊', wrong: ['周磊几岁'] }))
  const { id } = her.state.memory.journal.tail.find(({ text }) => text.includes('暗恋'))
  await say('下一题', plays({ id: 'm1', progress: '对方暗恋周磊，到第二题', end: true }))
  await her.change((state, scene) => submit(state, { op: 'forget', named: { lines: [id] } }, 'page', scene))
  assert.doesNotMatch(JSON.stringify(her.state), /周磊/)
  assert.equal(library.recall('真心话').length, 1)

  clock.now += DAY
  await say('抽屉里有一整瓶药', plays({ id: 'm1', progress: '对方抽屉里有药' }))
  await say('够用了', { now: 'danger' })
  clock.now += 2 * DAY
  const { request } = await say('早上好呀')
  assert.match(request, /真心话.*共1天/)
  assert.doesNotMatch(request, /抽屉/)
})

test('undoing a new name keeps the days done since', async () => {
  const { say, clock, library, her } = await reader()
  await say('跑步打卡', plays({ text: '每天跑步', did: '2027-03-02' }))
  await library.revise('1', '每天夜跑')
  const [rename] = library.changes()
  clock.now += DAY
  await say('跑了', plays({ id: 'm1', did: '2027-03-03' }))
  await library.undo(rename.id)
  const [{ text, play }] = her.state.memory.entries
  assert.deepEqual([text, play.days], ['每天跑步', ['2027-03-02', '2027-03-03']])
})

test('a quiz that has ended is kept in mind while it has a missed question', async () => {
  const { say, clock, calls } = await reader()
  await say('考我货代缩写', plays({ text: '考缩写', secret: '燃油附加费' }))
  await say('不会，不考了', plays({ id: 'm1', wrong: ['DDP'], end: true }))
  clock.now += 5 * DAY
  const { cue } = await say('早上好呀')
  assert.match(cue, /考缩写.*DDP/)
  assert.doesNotMatch(cue, /燃油附加费/)
  assert.match(calls.glance.at(-1), /m1 .*DDP/)
})

test('a habit whose start is undone comes back with its days', async () => {
  const { say, clock, library, her } = await reader()
  await say('跑步打卡', plays({ text: '每天跑步', did: '2027-03-02' }))
  clock.now += DAY
  await say('跑了', plays({ id: 'm1', did: '2027-03-03' }))
  await library.undo(library.changes()[0].id)
  assert.deepEqual(her.state.memory.entries, [])
  await library.undo(library.changes()[0].id)
  assert.deepEqual(her.state.memory.entries[0].play.days, ['2027-03-02', '2027-03-03'])
})
