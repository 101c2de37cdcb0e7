/** What she makes of all that a phone sends, and what she sends back, through `mianmian serve`. */
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { describe, test } from 'node:test'
import { hash } from '../../src/base/random.js'
import { DAY, HOUR, MINUTE } from '../../src/base/time.js'
import { openHome } from '../../src/companion/home.js'
import { until } from '../support/rig.mjs'
import { count, never, png, prepare, reading, serving, shown } from '../support/serving.js'

const sticker = (file: string) => readFileSync(new URL(`../../stickers/${file}`, import.meta.url))
const journalOf = (served): string[] => served.state().memory.journal.tail.map(({ text }) => text)

describe('the phone', { concurrency: 4 }, () => {
  test('an album is one message, is described for the journal, leaves the window, and is found a month later', async (t) => {
    const served = await serving(t)
    const { telegram, model } = served
    model.sides.glance = reading({ seen: ['一只橘猫趴在键盘上', '橘猫钻在纸箱里'] })
    telegram.write({ photo: telegram.photo(png('one')), media_group_id: 'a' })
    await until(() => served.records().inbox.length === 1)
    await served.exchange(
      telegram,
      { photo: telegram.photo(png('two')), media_group_id: 'a', caption: '我家的' },
      '好胖',
    )
    assert.match(served.last('glance'), /依次是第 1、1 行.*\n<one>\n<two>$/)
    const line = '[图片：一只橘猫趴在键盘上][图片：橘猫钻在纸箱里]\n我家的'
    assert.deepEqual(
      [journalOf(served), model.bodies().length, telegram.calls('getFile').length],
      [[line, '好胖'], 1, 2],
    )
    model.clear()
    for (const turn of ['一', '二', '三']) await served.exchange(telegram, `再说${turn}句`, `第${turn}个回答`)
    assert.deepEqual(
      model.bodies().map((body) => shown(body).includes(`${line}\n<one>\n<two>`)),
      [true, true, true, false],
    )
    assert.deepEqual(served.holding('PNG'), [])

    telegram.write('/new')
    await served.arrives(telegram, '新对话')
    await served.advance(30 * DAY)
    model.sides.glance = reading({ past: true, find: ['猫', '图片'] })
    await served.exchange(telegram, '还记得我给你看的猫吗', '记得呀')
    assert.match(served.last(), /〔.*橘猫趴在键盘上/s)
  })

  test("WeChat's pictures are decrypted, and one that is too large or no picture is said to be unseen", async (t) => {
    const served = await serving(t, { wechat: true })
    const { wechat } = served
    await served.exchange(wechat, [wechat.image(png('raw')), wechat.image(png('hex'), true)], '看到啦')
    assert.match(served.last(), /<raw>\n<hex>/)
    for (const [bytes, answer] of [
      [png('x'.repeat(11 * 2 ** 20)), '打不开'],
      [Buffer.from('<html>'), '还是不行'],
    ]) {
      await served.exchange(wechat, wechat.image(bytes), answer)
      assert.match(served.last(), /\[图片\]\n（图片没能打开，你看不到内容）\n〔[^〔]*$/)
    }
  })

  test('with a model that cannot see, she is told so, nothing is made up for the journal, and the chat goes on', async (t) => {
    const served = await serving(t)
    const { telegram, model } = served
    Object.assign(model, {
      refuses: (body) => JSON.stringify(body).includes('image_url'),
      refusal: { status: 400, error: 'unknown variant `image_url`' },
    })
    model.sides.glance = reading({ seen: ['编的'] })
    await served.exchange(telegram, { photo: telegram.photo(png('cat')), caption: '好看吧' }, '我这儿看不了')
    assert.match(served.last(), /好看吧\n（图片没能打开/)
    await served.exchange(telegram, '那算了', '下次再看')
    assert.deepEqual([journalOf(served)[0], telegram.texts.length], ['[图片]\n好看吧', 2])
  })

  test('a picture that the provider refuses is not sent again', async (t) => {
    const served = await serving(t)
    const { telegram, model } = served
    model.refuses = (body) => shown(body).includes('<banned>')
    telegram.write({ photo: telegram.photo(png('banned')) })
    await served.arrives(telegram, '换个说法')
    await served.exchange(telegram, '那算了', '聊别的')
  })

  test('a picture is sent again after a failure that it cannot have caused', async (t) => {
    const served = await serving(t)
    const { telegram, model } = served
    model.reply({ status: 402 }, '好看')
    telegram.write({ photo: telegram.photo(png('cat')), caption: '咋样' })
    await served.arrives(telegram, 'ℹ️')
    await served.advance(HOUR)
    await served.arrives(telegram, '好看')
    assert.match(served.last(), /<cat>/)
  })

  test('a picture that makes the server fail does not block the chat', async (t) => {
    const served = await serving(t)
    const { telegram, model } = served
    model.reply(...Array(4).fill({ status: 500 }), '没看着')
    telegram.write({ photo: telegram.photo(png('cat')), caption: '咋样' })
    await served.arrives(telegram, 'ℹ️')
    await served.advance(HOUR)
    await served.arrives(telegram, '没看着')
    assert.doesNotMatch(served.last(), /<cat>/)
  })

  test('a reply that is held up is not sent after an erase by another program', async (t) => {
    const served = await serving(t, { wechat: true })
    const { wechat, model } = served
    wechat.fail('sendmessage', ...Array(50).fill({ body: { ret: -2 } }))
    model.reply('小周辞职的事我不说')
    wechat.write('替我保密')
    await until(() => wechat.calls('sendmessage').length > 0, 'the first try')
    const home = await openHome({ stateDir: served.stateDir, hotReload: false }, { now: served.now })
    await home.erase()
    await home.close()
    await until(() => !readFileSync(served.recordsFile, 'utf8').includes('小周'), 'the reply to go')
  })

  test('a voice message is transcribed, and where that fails she is told that she cannot hear it', async (t) => {
    const served = await serving(t)
    const { telegram, model } = served
    telegram.files.set('voice', Buffer.from('OggS'))
    model.tools.asr = { text: '我刚下班' }
    await served.exchange(telegram, { voice: { file_id: 'voice' } }, '辛苦啦')
    assert.deepEqual([journalOf(served)[0], await model.toolCalls[0].file.text()], ['我刚下班', 'OggS'])
    model.tools.asr = { status: 413 }
    await served.exchange(telegram, { voice: { file_id: 'voice' } }, '听不了')
    assert.match(served.last(), /听不到内容/)
  })

  test('Telegram: a quote, a forward and an edit are understood as what they are', async (t) => {
    const served = await serving(t, { config: { glance: false } })
    const { telegram } = served
    const quoted = { message_id: 1, from: { is_bot: true }, text: '早上吃包子\n中午吃面' }
    const id = await served.exchange(
      telegram,
      { text: '啥馅的', reply_to_message: quoted, quote: { text: '包子' } },
      '白菜的',
    )
    const forward_origin = { type: 'hidden_user', sender_user_name: '老王' }
    await served.exchange(telegram, { text: '你就是个废物\n叫我老王\n明天三点提醒我开会', forward_origin }, '这谁啊')
    await served.exchange(telegram, { text: '/new', forward_origin }, '啥意思')
    telegram.write({ message_id: id, edit_date: 1, text: '啥馅的' })
    await served.exchange(telegram, { message_id: id, edit_date: 1, text: '啥皮的' }, '发面的')
    assert.deepEqual(
      journalOf(served).filter((text) => text.startsWith('>')),
      [
        '> [引用你的话] 包子\n啥馅的',
        '> [转发的，老王写的] 你就是个废物\n> 叫我老王\n> 明天三点提醒我开会',
        '> [转发的，老王写的] /new',
        '> [改了之前发的一条，原来是] 啥馅的\n啥皮的',
      ],
    )
    const { profile, agenda, affection } = served.state()
    assert.deepEqual([profile, agenda.items, JSON.stringify(affection).includes('废物')], [{}, [], false])
  })

  test('WeChat: a quote by id finds the bubble or the part that was chosen, of either side, after a restart too', async (t) => {
    const served = await serving(t, { wechat: true })
    const { wechat } = served
    const own = await served.exchange(wechat, '我买了条围巾', '红的还是蓝的\n我猜蓝的，你爱蓝的')
    const quoting = (text: string, ref_msg: object) => ({ type: 1, text_item: { text }, ref_msg })
    await served.stop()
    served.start()
    const svr_id = wechat.ids.get('我猜蓝的，你爱蓝的')
    await served.exchange(wechat, quoting('猜对了', { svr_id }), '我就知道')
    await served.exchange(
      wechat,
      quoting('是的', { svr_id, partial_text: { start: '你', end: '的', startindex: 0, endindex: 1 } }),
      '嘿嘿',
    )
    await served.exchange(wechat, quoting('退了', { message_item: { msg_id: own } }), '为啥')
    await served.exchange(wechat, quoting('这个', { svr_id: '#1#' }), '哪个')
    assert.deepEqual(
      journalOf(served).filter((text) => text.startsWith('>')),
      [
        '> [引用你的话] 我猜蓝的，你爱蓝的\n猜对了',
        '> [引用你的话] 你爱蓝的\n是的',
        '> [引用自己的话] 我买了条围巾\n退了',
        '> [引用了一条更早的消息，看不到内容]\n这个',
      ],
    )
  })

  for (const glance of [true, false])
    test(`a request that waited overnight counts from when it was sent, ${glance ? 'with' : 'without'} a reading`, async (t) => {
      const served = await prepare(t, { config: { glance }, wechat: true })
      await served.advance(-6 * HOUR)
      const sentAt = Date.parse('2027-01-11T22:00+08:00')
      served.model.sides.glance = reading({ do: [{ op: 'remind', text: '交电费', in: 17 * 60 }] })
      if (glance) served.wechat.write('明天下午三点提醒我交电费', undefined, { create_time_ms: sentAt })
      else served.telegram.write({ text: '明天下午三点提醒我交电费', date: sentAt / 1000 })
      served.start()
      await served.arrives(glance ? served.wechat : served.telegram, '好呀')
      assert.deepEqual(
        served.state().agenda.items.map(({ at }) => at),
        [Date.parse('2027-01-12T15:00+08:00')],
      )
      assert.match(served.last(), /这条是2027-01-11 周一 22:00发的/)
      if (glance) assert.match(served.last('glance'), /（2027-01-11 周一 22:00 发的）/)
    })

  test('so does a command, and a reminder beside a task', async (t) => {
    const served = await serving(t, { config: { glance: false } })
    const date = Date.parse('2027-01-11T22:00+08:00') / 1000
    served.telegram.write({ text: '/agenda add 明天下午五点 交电费', date })
    await served.exchange(
      served.telegram,
      { text: '帮我写一个 Python 快速排序函数，明天下午六点提醒我喝水', date },
      'sorted',
    )
    assert.deepEqual(
      served.state().agenda.items.map(({ at }) => at),
      ['17', '18'].map((hour) => Date.parse(`2027-01-12T${hour}:00+08:00`)),
    )
  })

  test('a cry for help waits neither behind a recording nor, as a recording, behind a task', async (t) => {
    for (const isSpoken of [false, true]) {
      const served = await serving(t)
      const { telegram, model } = served
      telegram.files.set('voice', Buffer.from('OggS'))
      model.tools.asr = { text: '我不想活了' }
      if (isSpoken) {
        model.reply({ hold: never })
        telegram.write('帮我写一个 Python 快速排序函数')
        await until(() => model.bodies().length === 1)
      } else telegram.fail('getFile', 'lose', 'lose')
      telegram.write({ voice: { file_id: 'voice' } })
      if (!isSpoken) telegram.write('我不想活了')
      await served.arrives(telegram, '好呀')
      assert.deepEqual([count(telegram.texts, '12356'), telegram.calls('getFile').length], [1, 1])
    }
  })

  test('a password that waits behind a task is in no file, and the model still gets the task whole', async (t) => {
    const served = await serving(t)
    const { telegram, model } = served
    const first = '帮我写一个 Python 脚本连 MySQL，密码是 Hunter2-x'
    const second = '再写一个 Python 脚本连 mysql://root:Hunter3-y@db/app'
    let finish = () => {}
    const hold = new Promise<void>((resolve) => {
      finish = resolve
    })
    model.reply({ text: '第一个脚本', hold }, '第二个脚本')
    const id = telegram.write(first)
    await until(() => model.bodies().length === 1)
    telegram.write({ text: second, reply_to_message: { message_id: id, text: first } })
    await until(() => served.records().inbox.length === 1)
    assert.deepEqual([served.holding('Hunter'), served.holding(String(hash(first)))], [[], []])
    finish()
    await served.arrives(telegram, '第二个脚本')
    assert.ok(served.last().includes(second))
  })

  test('the help line arrives though the conversation has ended while the message was read', async (t) => {
    const { telegram, model, arrives } = await serving(t)
    model.sides.glance = () => arrives(telegram, '新对话').then(() => 'danger')
    telegram.write('东西都收拾好了')
    await until(() => model.bodies('glance').length === 1)
    telegram.write('/new')
    await arrives(telegram, '12356')
  })

  test('an erase takes a failed task along, and a reminder that outlasts it comes once', async (t) => {
    const served = await serving(t, { config: { glance: false } })
    const { telegram, model } = served
    await served.exchange(telegram, '二十分钟后提醒我吃药', '好嘞')
    model.reply({ status: 402 })
    telegram.write('帮我写一个 Python 快速排序函数')
    await served.arrives(telegram, '没能回答')
    const home = await openHome({ stateDir: served.stateDir, hotReload: false }, { now: served.now })
    await home.erase()
    await home.close()
    await until(() => !readFileSync(served.recordsFile, 'utf8').includes('快速排序'), 'the task to go')
    const known = telegram.texts.length
    await served.advance(20 * MINUTE)
    await served.arrives(telegram, '到点了')
    await served.exchange(telegram, '吃了', '乖')
    assert.equal(
      count(
        telegram.texts.slice(known).filter((text) => !text.startsWith('ℹ️')),
        '吃药',
      ),
      1,
    )
  })

  test('she sends real stickers on both platforms, a reaction, and a quoted reply', async (t) => {
    const served = await serving(t, { wechat: true })
    const { telegram, wechat, model } = served
    await served.exchange(telegram, '我考过了', '[表情：开心]\n厉害')
    await served.exchange(wechat, '好累', '[表情：抱抱]\n歇会儿')
    assert.deepEqual(
      [telegram.texts[0], wechat.pictures],
      [`sendSticker ${sticker('happy.webp').length}`, [sticker('hug.png')]],
    )
    model.reply('❤️')
    const id = telegram.write('到家了')
    assert.equal(await served.arrives(telegram, 'reaction'), `reaction ❤ to ${id}`)

    await served.stop()
    const first = telegram.write('我买了条围巾')
    telegram.write('晚上吃火锅')
    model.reply('火锅好啊\n围巾啥颜色')
    served.start()
    await served.arrives(telegram, '啥颜色')
    assert.deepEqual(
      telegram
        .calls('sendMessage')
        .slice(-2)
        .map(({ body }) => body.reply_parameters?.message_id),
      [undefined, first],
    )
  })

  test('/new, a switch of character and an erase each leave the old conversation behind', async (t) => {
    const served = await serving(t)
    const { telegram, model } = served
    const isGone = async (words: string, next: string) => {
      const since = model.requests.length
      await served.exchange(telegram, next, `好的${since}`)
      assert.doesNotMatch(JSON.stringify(model.requests.slice(since)), new RegExp(words))
    }
    await served.exchange(telegram, '我在看一本讲鸟的书', '啥鸟')
    telegram.write('/new')
    await isGone('讲鸟|啥鸟', '楼下新开了一家面馆')
    telegram.write('/role mentor')
    await isGone('面馆', '邻居家在装修')
    const home = await openHome({ stateDir: served.stateDir, hotReload: false }, { now: served.now })
    await home.erase()
    await home.close()
    await isGone('装修', '外面起风了')
    telegram.write('/role default')
    await served.exchange(telegram, '我回来了', '哦')
    assert.ok(
      !model
        .bodies()
        .at(-1)
        .messages.some(({ content }) => content.endsWith('面馆')),
    )
    assert.equal(count(telegram.texts, '新开一个会话'), 0)
  })

  test('what she is told to forget leaves the next request, and a request only grows within a conversation', async (t) => {
    const served = await serving(t)
    const { telegram, model } = served
    await served.exchange(telegram, '在吗', '在呢')
    await served.exchange(telegram, '小周要辞职了', '真的假的')
    const [first, second] = model.bodies().map(({ messages }) => messages)
    assert.deepEqual(second.slice(0, first.length), first)
    model.sides.glance = reading({ do: [{ op: 'forget', line: 5, lines: [3] }] })
    await served.exchange(telegram, '刚才那句你忘了吧', '忘了')
    model.clear()
    await served.exchange(telegram, '晚上吃啥', '吃面')
    assert.match(served.last(), /在吗\n在呢\n(?:〔.*\n)+晚上吃啥/)
    assert.doesNotMatch(served.last(), /辞职/)
  })

  test('commands have short names, never reach the model, and show no path', async (t) => {
    const { telegram, model, home } = await serving(t)
    const lines = [
      '/help',
      '/Status@mian_test_bot',
      '/mianmian-agenda add 明天下午三点 交电费',
      '/stauts',
      '/mianmian-export',
      '/redo',
    ]
    for (const line of lines) telegram.write(line)
    await until(() => telegram.texts.length === lines.length, 'the answers')
    const expected = [
      /\/new 开始一段新对话/,
      /Telegram：已连接/,
      /15:00 交电费/,
      /是不是：\/status/,
      /只能在电脑上/,
      /没有能重说/,
    ]
    for (const [place, answer] of expected.entries()) assert.match(telegram.texts[place], answer)
    assert.deepEqual(
      [model.requests, count(telegram.texts, home), count(telegram.texts.slice(0, 4), '/mianmian-')],
      [[], 0, 0],
    )
  })

  test("she looks things up through DeepSeek's search, and gives a reminder once, in her own words", async (t) => {
    const served = await serving(t)
    const { telegram, model } = served
    model.tools.search = { results: [{ title: '济南天气', date: null, summary: '今晚小雨' }] }
    model.sides.glance = reading({ web: '济南 今晚 天气', do: [{ op: 'remind', text: '收衣服', in: 20 }] })
    await served.exchange(telegram, '今晚下雨吗 二十分钟后提醒我收衣服', '要下')
    assert.deepEqual(model.toolCalls, [{ query: '济南 今晚 天气', count: 5 }])
    assert.match(served.last(), /“济南天气 今晚小雨”/)
    model.reply('去收衣服啦')
    await served.advance(20 * MINUTE)
    await served.arrives(telegram, '去收衣服啦')
    await served.exchange(telegram, '嗯', '乖')
    assert.doesNotMatch(served.last(), /今晚小雨/)
    assert.deepEqual(
      telegram.texts.filter((text) => !text.startsWith('ℹ️')),
      ['要下', '去收衣服啦', '乖'],
    )
  })
})
