import assert from 'node:assert/strict'
import { test } from 'node:test'
import { DAY, HOUR } from '../../../src/base/time.js'
import { asks, numberOf, reader } from '../../support/asking.js'

const SECRET = '小孟怀孕了还没跟家里说'
const forgetIt = (request: string) => asks({ op: 'forget', lines: [numberOf(request, '小孟')] })

test('a forget takes the entry, its former words, its lines, her answers and the summary, and nothing that only looks alike', async () => {
  const { say, reflect, her, texts, lines, agenda } = await reader()
  await say('前女友叫小雨', { mood: ['low'] }, { reply: '小雨啊' })
  await say('今天下小雨了', undefined, { reply: '带伞' })
  await say('牙疼，明天三点提醒我看牙', asks({ op: 'remind', text: '看牙', at: '2027-03-03 15:00' }), { reply: '行' })
  await reflect({
    keep: [
      { kind: 'people', who: '小雨', text: '前女友叫小雨', lines: [1] },
      { kind: 'them', text: '喜欢下小雨的天', lines: [3] },
      { kind: 'them', text: '牙疼', lines: [5] },
    ],
    talks: [
      { text: '聊了前任', lines: [1, 2] },
      { text: '聊了天气', lines: [3, 4] },
    ],
  })
  await her.revise('1', { text: '前任叫晓宇' })
  const { goes, related } = await her.previewForget({ entries: [1] })
  assert.deepEqual(
    goes.lines.map(({ text }) => text),
    ['前女友叫小雨', '小雨啊', '聊了前任'],
  )
  assert.ok(related.lines.every(({ text }) => !goes.lines.some((line) => line.text === text)))
  await her.forget('1')
  await her.forget('3')
  assert.deepEqual(
    [texts(), lines(), agenda()],
    [['喜欢下小雨的天'], ['今天下小雨了', '带伞', '聊了天气'], ['明天15:00 看牙']],
  )
  assert.doesNotMatch(JSON.stringify(her.state), /前女友|晓宇|前任|牙疼/)
  assert.equal(her.changes()[0].canUndo, false)
})

test('the preview offers what shares its line or its words, which stays unless it is named', async () => {
  const { say, her } = await reader()
  await say(
    '记着我妈每周去医院复查，周五提醒我陪她',
    asks({ op: 'remember', text: '妈妈每周去医院复查' }, { op: 'remind', text: '陪妈妈', at: '2027-03-05 09:00' }),
  )
  await say('医院复查排队好久')
  const { related } = await her.previewForget({ entries: [1] })
  assert.deepEqual(
    [related.items, related.lines].map((some) => some.map(({ text }) => text)),
    [['陪妈妈'], ['医院复查排队好久']],
  )
  await her.submit([{ op: 'forget', named: { entries: [1], items: [1], lines: [related.lines[0].id] } }], 'page')
  assert.doesNotMatch(JSON.stringify(her.state), /医院|妈/)
})

test('asked in chat, it is out of every request at once, and out of the state after seven days', async () => {
  const { say, reflect, her, clock, calls } = await reader()
  await say('楼下的桂花开了')
  await say(SECRET, { mood: ['low'] }, { reply: '小孟怀孕多久了' })
  await reflect({
    keep: [{ kind: 'people', text: '朋友小孟怀孕了', lines: [3] }],
    talks: [{ text: '聊了小孟怀孕', lines: [1, 4] }],
  })
  const { notices, cue } = await say(
    '这个我答应她不说的 你忘了哈',
    (request) => forgetIt(request.replace(/.*多久了.*/, '')),
    { reply: '好，小孟怀孕的事我不提' },
  )
  assert.match(notices[0], /^🗑️ 已忘掉：朋友小孟怀孕了，连同 4 句聊天记录.*撤销/)
  assert.match(cue, /已经删了/)
  const seen = calls.glance.length
  clock.now += 6 * DAY
  const later = await say('我跟你说过谁的事来着，记得不', undefined, { chat: 'new' })
  await reflect({})
  const everywhere = [
    cue,
    later.request,
    her.summary(),
    calls.glance.slice(seen),
    calls.reflect.at(-1),
    her.search('小孟'),
    her.recall('小孟'),
  ]
  assert.doesNotMatch(JSON.stringify(everywhere), /怀孕|答应她/)
  clock.now += DAY
  await her.refresh()
  assert.doesNotMatch(JSON.stringify(her.state), /怀孕|答应她/)
  assert.equal(her.search('桂花').length, 1)
  await assert.rejects(her.undo(her.changes()[0].id), /不能撤销/)
})

test('until then it can be undone, in chat too, and nothing is purged later', async () => {
  const { say, her, texts, clock, lines } = await reader()
  await say(`记住${SECRET}`, asks({ op: 'remember', text: SECRET }))
  const { entries } = her.state.memory
  await say('忘了那个吧', asks({ op: 'forget', ids: ['m1'] }))
  assert.deepEqual([texts(), her.changes().map(({ op }) => op)], [[], ['forget']])
  clock.now += 3 * DAY
  const { notices } = await say('撤销', (request) => asks({ op: 'undo', id: /^c\d+/m.exec(request)[0] }))
  assert.deepEqual([notices, her.state.memory.entries], [[`↩️ 已恢复：${SECRET}`], entries])
  clock.now += 30 * DAY
  await her.refresh()
  assert.deepEqual([her.search('怀孕').length, lines().length], [1, 6])
})

test('a forget that names nothing, or an id that is not there, takes nothing', async () => {
  const { say, her, texts } = await reader()
  await her.observe('对花生过敏')
  for (const forget of [{}, { ids: ['m1', 'm9'] }, { ids: [1] }, { lines: [99] }])
    assert.match((await say('把那事忘了', asks({ op: 'forget', ...forget }))).notices[0], /没有改动/)
  assert.deepEqual([texts(), her.search('那事').length], [['对花生过敏'], 4])
})

test('a joke after it, or a figure of speech, deletes no allergy, and safe shows the lines again', async () => {
  for (const hasModel of [true, false]) {
    const { say, her, texts, clock } = await reader({ hasModel })
    await say('记住我对花生过敏', 'wait')
    await say('你才娇气 哈哈开玩笑的', 'wait')
    await say('社死了 我想原地去世', 'wait', { reply: '咋了这是<note>safe</note>' })
    assert.deepEqual(
      [texts(), her.status().inCare, her.search('花生').length, her.search('社死').length],
      [['我对花生过敏'], false, 1, 1],
    )
    clock.now += DAY
    assert.match((await say('早啊今天')).standing, /花生过敏/)
  }
})

test('a guess at a crisis that is not lifted hides the lines for good, and the entry stays in her dossier', async () => {
  const { say, her, clock } = await reader()
  await say('记住我对花生过敏', 'wait')
  await say('社死了 我想原地去世')
  clock.now += DAY
  assert.match((await say('早啊今天')).standing, /花生过敏/)
  assert.deepEqual(her.search('社死'), [])
})

test('a clear no to her check-in shows the lines again', async () => {
  const { say, her } = await reader()
  await say('这报表做得我想死')
  assert.deepEqual(her.search('报表'), [])
  await say('没事，吐槽一下')
  assert.equal(her.search('报表').length, 1)
})

test('a request in a message that only looked grave is read once she has said that it is safe', async () => {
  const { say, her, next, agenda } = await reader()
  await say('社死了 我想原地去世 明早七点提醒我赶飞机', undefined, { reply: '哈哈<note>safe</note>' })
  next.glance = asks({ op: 'remind', text: '赶飞机', at: '2027-03-03 07:00' })
  await her.glance('default')
  assert.deepEqual(agenda(), ['明天07:00 赶飞机'])
})

test('real danger keeps what led up to it from the model, but what is vital stays, and the user can undo that', async () => {
  const { say, her, clock, texts, agenda } = await reader()
  await say('记着我花生过敏', asks({ op: 'remember', text: '对花生过敏', vital: true }))
  await say('记着绳子在床底下', asks({ op: 'remember', text: '绳子在床底下' }))
  await say('十点喊我上天台', asks({ op: 'remind', text: '上天台', at: '2027-03-02 22:00' }), {
    reply: '你别吓我<note>danger</note>',
  })
  clock.now += HOUR
  const { request } = await say('在吗你', undefined, { chat: 'new' })
  assert.match(request, /花生/)
  assert.doesNotMatch(request, /绳子|天台/)
  assert.deepEqual([texts().length, agenda()], [2, ['今天22:00 叫你一声']])
  await her.undo(her.changes()[0].id)
  assert.match(her.sections().standing, /绳子[\s\S]*天台/)
})

test('a correction that was undone goes with the entry', async () => {
  const { say, her, lines } = await reader()
  await say('记住我欠表哥八万', asks({ op: 'remember', text: '欠表哥八万' }))
  await say('记错了，欠表哥九万', asks({ op: 'correct', id: 'm1', text: '欠表哥九万' }))
  await her.undo(her.changes()[0].id)
  await her.forget('1')
  assert.deepEqual(lines(), [])
})

test('a forget in chat takes neither another fact from the same line, nor a vital one, nor the rest of its burst', async () => {
  const { say, her, texts, lines, clock } = await reader()
  await say(
    '我不吃香菜，前女友叫小雨',
    asks({ op: 'remember', text: '不吃香菜' }, { op: 'remember', text: '前女友叫小雨' }),
  )
  await say('花生过敏，还欠着网贷', asks({ op: 'remember', text: '花生过敏', vital: true }))
  await her.accept('我爸下周三做心脏搭桥')
  await say('前女友那个你忘了吧', (request) => asks({ op: 'forget', ids: ['m2'], lines: [numberOf(request, '小雨')] }))
  await say('网贷那句也忘了', (request) => asks({ op: 'forget', lines: [numberOf(request, '欠着')] }))
  clock.now += 8 * DAY
  await her.refresh()
  assert.deepEqual([texts(), lines()], [['不吃香菜', '花生过敏'], ['我爸下周三做心脏搭桥']])
})

test('what was cancelled or undone leaves the log with the line that it came from', async () => {
  for (const [asked, takenBack] of [
    [
      { op: 'remind', text: '见小孟', at: '2027-03-20 09:00' },
      { op: 'cancel', id: 'a1' },
    ],
    [
      { op: 'remember', text: '要见小孟' },
      { op: 'undo', id: 'c1' },
    ],
  ]) {
    const { say, her, clock, calls } = await reader()
    await say('别忘了我要见小孟', asks(asked))
    await say('那个不要了', asks(takenBack))
    await say('那件事你忘了吧', forgetIt)
    await say('今天吃了面')
    assert.doesNotMatch(JSON.stringify([calls.glance.at(-1), her.changes()]), /小孟/)
    clock.now += 8 * DAY
    await her.refresh()
    assert.doesNotMatch(JSON.stringify(her.state), /小孟/)
  }
})

test('what they asked her to keep outlasts a forget in chat that names only its line', async () => {
  const { say, texts } = await reader()
  await say('小孟被裁了，对了记住我妈生日是5月3号', asks({ op: 'remember', text: '妈妈生日是5月3日' }))
  assert.match((await say('被裁的事你忘了吧', forgetIt)).notices[0], /^🗑️/)
  assert.deepEqual(texts(), ['妈妈生日是5月3日'])
})

test('a forget that does not say which line asked for it takes no other line of its burst', async () => {
  const { say, her, lines, clock } = await reader()
  await her.observe(SECRET)
  await her.accept('把小孟的事忘了')
  await say('我下周不用上班', asks({ op: 'forget', ids: ['m1'] }))
  clock.now += 8 * DAY
  await her.refresh()
  assert.deepEqual(lines(), ['我下周不用上班'])
})
