import assert from 'node:assert/strict'
import { after, before, test } from 'node:test'
import { MINUTE } from '../../src/base/time.js'
import { FAILED, LISTENING_PLUGIN, listeningBridge, pollingBridge } from '../support/bridges.js'
import { until } from '../support/rig.mjs'
import { heldOpen, newDay, notices, owedTo, pluginRow, type Rig, rigWith, stateOf, texts } from './chatting.js'

let rig: Rig
before(async () => {
  rig = await rigWith({ pace: 'real' }, { patch: [pluginRow('bridge', LISTENING_PLUGIN)] })
})
after(() => rig?.close())

const lastRequest = (): string => JSON.stringify(rig.model.bodies().at(-1))

for (const [way, connect] of Object.entries({ polls: pollingBridge, listens: listeningBridge })) {
  test(`a bridge that ${way} gets the AI notice once a day, and the model never reads it`, async () => {
    await newDay(rig)
    const bridge = await connect(rig)
    rig.model.reply(`来啦\n怎么说${way}`)
    assert.match(await bridge.say('晚上好'), /^ⓘ .*不是真人.*\n\n来啦\n\n怎么说\w+$/)
    assert.doesNotMatch(await bridge.say('吃了吗'), /ⓘ/)
    assert.match(lastRequest(), /来啦/)
    assert.doesNotMatch(lastRequest(), /ⓘ/)
  })

  test(`a bridge that ${way} gets an answer to every message: at night, after an errand, to each goodnight`, async () => {
    await newDay(rig, '03:00')
    const bridge = await connect(rig)
    rig.model.reply(`倒杯水 十分钟后找你${way}`)
    for (const text of ['睡了吗', '好 我等你', '晚安', '晚安', '晚安', '晚安']) {
      assert.notEqual(await bridge.say(text), FAILED, text)
    }
  })

  test(`a bridge that ${way} gets the help line: by rule, by the model's note, in work, and with no model`, async () => {
    for (const [text, answer] of [
      ['我不想活了', `我在呢${way}`],
      ['东西都收拾好了', `你还好吗${way}<note>danger</note>`],
      ['帮我写一个 Python 脚本，定时发出这封信', '这封信让我有点担心你。<note>danger</note>'],
      ['我不想活了', { status: 402 }],
    ] as const) {
      await newDay(rig)
      const bridge = await connect(rig)
      rig.model.reply(answer)
      const got = await bridge.say(text)
      assert.match(got, /ⓘ 12356/, text)
      assert.doesNotMatch(got, /<note/)
      if (typeof answer === 'string') continue
      assert.match(got, /余额不足/)
      await rig.advanceClock(MINUTE)
      await until(() => !owedTo(rig, bridge), 'her later answer')
    }
  })

  test(`a bridge that ${way} runs commands typed as text, except those that touch files`, async () => {
    await newDay(rig)
    const bridge = await connect(rig)
    const [{ turn }, calls] = [stateOf(rig), rig.model.bodies().length]
    const status = await bridge.say('/mianmian-status')
    assert.match(status, /^ⓘ 绵绵/)
    assert.ok(!status.includes(rig.stateDir))
    assert.match(await bridge.say('/mianmian-stauts'), /mianmian-status/)
    assert.match(await bridge.say('/mianmian-erase confirm'), /只能在电脑上/)
    assert.match(await bridge.say('/mianmian-off'), /已关闭/)
    assert.match(await bridge.say('/mianmian-on'), /已开启/)
    assert.deepEqual([stateOf(rig).turn, rig.model.bodies().length], [turn, calls])
    await bridge.say('你好呀')
    assert.doesNotMatch(lastRequest(), /mianmian-stauts|已关闭/)
  })
}

test('a burst through a bridge is one turn with one reply, and no turn is left empty', async () => {
  await newDay(rig)
  const bridge = await listeningBridge(rig)
  const calls = rig.model.bodies().length
  rig.model.reply(heldOpen({ text: '周六可以' }).answer, '周日也行')
  await bridge.send('周六去爬山吗')
  await until(() => rig.model.bodies().length > calls)
  await bridge.send('不对 周日')
  await until(async () => (await bridge.posts()).length > 0)
  assert.match((await bridge.posts()).join('|'), /^ⓘ AI [^|\n]*\n\n周日也行$/)
})

test('a passing failure of the model is tried again within the turn that a bridge waits on', async () => {
  await newDay(rig)
  const bridge = await pollingBridge(rig)
  rig.model.reply({ status: 503 }, { status: 429 }, '刚才信号不好')
  assert.match(await bridge.say('在吗'), /^ⓘ AI .*\n\n刚才信号不好$/)
})

test('a chat that lies open on the computer still gets the help line through its bridge', async () => {
  await newDay(rig)
  const bridge = await pollingBridge(rig)
  await rig.rpc('chat.view', { chat: bridge.id, looking: true }, '/mianmian')
  assert.match(await bridge.say('我不想活了'), /ⓘ 12356/)
})

test('on the page notices stay rows, logged outside the turn, and a mistyped command is no message', async () => {
  const chat = await newDay(rig)
  assert.doesNotMatch((await chat.say('我不想活了')).join(), /12356/)
  await until(async () => (await notices(chat)).some((text) => text.startsWith('12356')))
  const types = (await chat.events()).map(({ type }: { type: string }) => type)
  const before = types.slice(0, types.lastIndexOf('command/run'))
  assert.ok(before.lastIndexOf('turn/end') > before.lastIndexOf('turn/start'))

  await chat.send('/mianmian-stauts')
  await until(async () => (await notices(chat)).some((text) => text.includes('mianmian-status')))
  assert.deepEqual([await texts(chat, 'user'), chat.requests().length], [['我不想活了'], 1])
})
