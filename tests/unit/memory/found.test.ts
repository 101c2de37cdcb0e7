import assert from 'node:assert/strict'
import { test } from 'node:test'
import { DAY, HOUR } from '../../../src/base/time.js'
import { tokensIn } from '../../../src/engine/memory/budget.js'
import { lookupIn } from '../../../src/engine/memory/lookup.js'
import { readModelJson } from '../../../src/text/model-json.js'
import { readMessage } from '../../../src/text/read/index.js'
import { asks, fails, reader } from '../../support/asking.js'
import { at } from '../../support/life.js'

const FOUND = /以前聊过的/
const past = (find: string[], dates: string[] = undefined) => ({ find, dates, past: true })

/** Each item is a message, or one with her reply, on a day of its own. Questions go to a new chat. */
async function after(...told: (string | string[])[]) {
  const life = await reader()
  for (const each of told) {
    const talk = [each].flat()
    for (let place = 0; place < talk.length; place += 2) await life.say(talk[place], {}, { reply: talk[place + 1] })
    life.clock.now += DAY
  }
  const cue = async (text: string, read: object | string) =>
    (await life.say(text, read, { chat: text })).cue.split('\n').at(-1)
  return { ...life, cue }
}

test('the members of a category find lines that share no word with the question', async () => {
  const { cue } = await after('周末去打了羽毛球', '楼下修路吵死了', '报了个游泳班')
  const found = await cue('我都做过哪些运动', past(['跑步', '游泳', '羽毛球']))
  assert.match(found, /3月2日.*打了羽毛球.*3月4日.*游泳班/)
  assert.doesNotMatch(found, /修路/)
})

test('a match comes with the lines that answer it', async () => {
  const { cue } = await after(['入了台咖啡机', '多少钱', '两千三', '肉疼'], '楼下修路吵死了')
  assert.match(await cue('我那个做拿铁的花了多少', past(['咖啡机'])), /咖啡机.*多少钱.*两千三/)
})

test('dates find what was said then, as a day, a range or a month, and a wrong one is passed over', async () => {
  const life = await after('阳台的水管冻裂了', '楼下修路吵死了')
  life.clock.now = at('15:00', '2028-04-05')
  await life.say('新买的鞋磨脚')
  life.clock.now += 40 * DAY
  const day = await life.cue('去年那天啥事', past([], ['2027-02-30', '2027-03-02']))
  assert.match(day, /2027年3月2日.*水管/)
  assert.doesNotMatch(day, /修路|磨脚/)
  for (const dates of ['2027-03', '2027/3/1 ~ 2027/3/31', '2027', '2027-03-01~03-07', '20270302~20270303']) {
    const found = await life.cue(`那阵子啥事${dates.replace(/\d/g, '甲')}`, past([], [dates]))
    assert.deepEqual([/水管.*修路/.test(found), /磨脚/.test(found)], [true, false], dates)
  }
})

test('a range may be of years, cross a new year or have clock times', () => {
  for (const [written, from, to] of [
    ['2026~2027', '2026-01-01', '2027-12-31'],
    ['2025-2026', '2025-01-01', '2026-12-31'],
    ['2026~2027-03', '2026-01-01', '2027-03-31'],
    ['2026-12-28~01-03', '2026-12-28', '2027-01-03'],
    ['2027-03-02 09:30', '2027-03-02', '2027-03-02'],
    ['2027-03-01 08:00~11:30', '2027-03-01', '2027-03-01'],
    ['2027-03-01T08:10:12~2027-03-02T11:30', '2027-03-01', '2027-03-02'],
    ['2027年3月1日~3月7日', '2027-03-01', '2027-03-07'],
  ])
    assert.deepEqual(lookupIn(readModelJson(JSON.stringify({ dates: [written] }), () => true)).days, [{ from, to }])
})

test('many pins do not keep an allergy or a new entry from the reading', async () => {
  const { her, say, calls } = await reader()
  for (let n = 0; n < 20; n++) await her.observe(`第${n}条叮嘱是出门之前一定要检查煤气和门窗`, { pinned: true })
  await her.observe('对芒果过敏', { salience: 5 })
  await her.observe('下周去海尔面试')
  await say('同事给了杯杨枝甘露')
  assert.match(calls.glance.at(-1), /芒果.*海尔/s)
})

test('talk for which the reading wants nothing gets no line, whatever words it shares', async () => {
  const { cue } = await after('上回那家酸菜鱼太咸了')
  for (const said of ['想吃酸菜鱼', '你爱吃酸菜鱼吗', '酸菜鱼怎么样', '记得吃酸菜鱼', '上次的酸菜鱼真不错'])
    assert.doesNotMatch(await cue(said, {}), FOUND, said)
})

test('the rules search for a question if the reading says nothing of it, and never for a remark', async () => {
  const { cue } = await after('楼下那家酸菜鱼叫渔小二')
  assert.match(await cue('那家酸菜鱼叫啥', 'wait'), /渔小二/)
  assert.match(await cue('还记得酸菜鱼那家店不', {}), /渔小二/)
  assert.doesNotMatch(await cue('酸菜鱼', 'wait'), FOUND)
})

test('a remark with a history gets only a line that holds several of the words, and is not taken for a question', async () => {
  const { cue } = await after('吃了张罚单，以后近的地方都骑车', '骑车的人真多')
  const found = await cue('医生说我血压降了', { find: ['骑车', '罚单', '走路'] })
  assert.match(found, /罚单/)
  assert.doesNotMatch(found, /人真多|没印象/)
})

test('asked about something never told, she is told to say so', async () => {
  const { cue } = await after('楼下修路吵死了')
  const found = await cue('我驾照哪年考的', past(['驾照', '驾校']))
  assert.match(found, /没印象，别编/)
  assert.doesNotMatch(found, FOUND)
})

test('what is found stays within its budget, and of a long line the part that answers is given', async () => {
  const filler = '今天开会说的都是些车轱辘话。'.repeat(40)
  const life = await after(`${filler}备用钥匙在鞋柜第二层。${filler}`)
  for (let count = 0; count < 70; count++) await life.say(`第${count}把钥匙的事：${filler.slice(0, 100)}`)
  life.clock.now += DAY
  const found = await life.cue('备用钥匙放哪了', past(['备用钥匙', '钥匙']))
  assert.match(found, /…备用钥匙在鞋柜第二层。/)
  assert.ok(tokensIn(found) > 2500 && tokensIn(found) < 3300, `${tokensIn(found)} tokens`)
})

test('a detail that a reflection drops in a merge still reaches a question about it', async () => {
  const life = await after('小妹在南京读研，念的法律')
  const keep = (text: string, more = {}) => ({ keep: [{ kind: 'people', text, lines: [1], ...more }] })
  await life.reflect(keep('妹妹在南京读研，学法律', { words: ['专业'] }))
  await life.say('她毕业啦')
  await life.reflect(keep('妹妹毕业了', { replaces: ['m1'], words: ['工作'] }))
  life.clock.now += DAY
  assert.match(await life.cue('她啥专业', past(['专业'])), /妹妹毕业了.*念的法律/)
})

test('the words of a burst are looked up together, and none of them outlasts a forget', async () => {
  const life = await after('养了只刺猬叫毛栗', '楼下修路吵死了')
  life.next.glance = past(['刺猬'])
  await life.her.receive('我养的啥', { chat: 'new' })
  assert.match((await life.say('快说', {}, { chat: 'new' })).cue, /毛栗/)
  await life.her.observe('刺猬叫毛栗')
  life.clock.now += HOUR
  life.next.glance = { ...past(['毛栗子']), ...asks({ op: 'forget', ids: ['m1'] }) }
  await life.her.receive('忘了它吧', { chat: 'other' })
  assert.doesNotMatch(JSON.stringify(life.her.state.chats), /毛栗子/)
})

test('words that are written as one string are looked up apart', async () => {
  const { cue } = await after('周末去打了羽毛球', '报了个游泳班')
  assert.match(await cue('我都做过哪些运动', past(['跑步 游泳、羽毛球 健身'])), /羽毛球.*游泳班/)
})

test('a question finds its answer earlier in the same chat, which the host may have cut', async () => {
  const life = await reader()
  await life.say('备用钥匙在鞋柜第二层')
  const { cue } = await life.say('备用钥匙放哪了', past(['钥匙']))
  assert.match(cue, /以前聊过的.*鞋柜/)
  assert.doesNotMatch(cue, /放哪了/)
})

test('lines of two talks on one day each stand under their own time', async () => {
  const life = await reader()
  await life.say('咖啡机到了', {}, { reply: '多少钱' })
  life.clock.now += 5 * HOUR
  await life.say('两千三，房租又涨了')
  assert.match(
    (await life.say('啥价', past(['咖啡机', '房租']), { chat: 'new' })).cue,
    /多少钱”；3月2日周二20:01 对方“两千三/,
  )
})

test('a remark brings up an entry only by several words, and not again at once', async () => {
  const life = await after()
  await life.her.observe('公司楼下有家健身房')
  assert.doesNotMatch(await life.cue('今天好累', { find: ['公司', '加班'] }), /健身房/)
  assert.match(await life.cue('想动一动', { find: ['公司', '健身房'] }), /健身房/)
  assert.doesNotMatch(await life.cue('还是想动', { find: ['公司', '健身房'] }), /健身房/)
})

test('when the reading of a later line fails, the rules search though an earlier one wanted nothing', async () => {
  const life = await after('楼下那家酸菜鱼叫渔小二')
  const said = (text: string) => life.her.dispatch({ type: 'message', chat: 'new', text, reading: readMessage(text) })
  await said('刚到家')
  life.next.glance = async () => said('那家酸菜鱼叫啥').then(() => ({}))
  await life.her.glance('new')
  life.next.glance = fails
  await life.her.glance('new')
  assert.match((await life.her.compose(life.her.owed()[0].id)).cue, /以前聊过的.*渔小二/)
})

test('what a reflection wrote is not quoted as the user’s words', async () => {
  const life = await after('我姐开了家花店')
  await life.reflect({ keep: [{ kind: 'people', text: 'TA的姐姐开花店', lines: [1] }] })
  assert.match(await life.cue('我姐干啥的', past(['花店'])), /记得对方的事：“TA的姐姐开花店”（3月2日知道的）/)
})

test('the reading is shown an allergy, however much has been kept since', async () => {
  const life = await after()
  await life.her.observe('对芒果过敏', { salience: 5 })
  for (let count = 0; count < 40; count++) await life.her.observe(`收藏的第${count}张唱片是淘来的`)
  await life.say('同事给了杯杨枝甘露')
  assert.match(life.calls.glance.at(-1), /芒果过敏/)
})
