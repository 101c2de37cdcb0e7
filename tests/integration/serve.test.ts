/** `mianmian serve` as a program: its first run, its config, its failures and its crashes. */
import assert from 'node:assert/strict'
import { mkdirSync, readdirSync, readFileSync, readlinkSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, test } from 'node:test'
import { HOUR, MINUTE } from '../../src/base/time.js'
import { openCompanion } from '../../src/core.js'
import { qrCode } from '../../src/phone/qr/index.js'
import { startMockModel } from '../support/mock-model.mjs'
import { until } from '../support/rig.mjs'
import { count, KEY, never, prepare, reading, serving } from '../support/serving.js'

const NO_BOT = { telegramToken: undefined, telegramOwner: undefined }
const TASK = '帮我写一个 Python 快速排序函数'

/** The last code that the terminal shows, without its border. */
function qrIn(output: string): string[] {
  const lines = output.split('\n').flatMap((line) => /\[30;107m(.*).\[0m/.exec(line)?.[1] ?? [])
  const half = (line: string, dark: string) => [...line].map((cell) => Number(dark.includes(cell))).join('')
  const rows = lines.flatMap((line) => [half(line, '▀█'), half(line, '▄█')]).map((row) => row.slice(2, -2))
  return rows.slice(2, 2 + rows[0].length)
}

describe('mianmian serve', { concurrency: 4 }, () => {
  test('a first run asks for the model and the bot, pairs by a QR code, and asks nothing the next time', async (t) => {
    const served = await prepare(t, { config: { ...NO_BOT, modelUrl: undefined } })
    const { telegram, model } = served
    model.sides.glance = { status: 401, error: `Your key ${KEY} is wrong` }
    const child = served.start(undefined, {})
    child.stdin.write(`not an address\r\n ${model.url}/chat/completions \r\n\r\n${KEY}\r\n`)
    await served.prints('API Key 没填或不对')
    model.clear()
    child.stdin.write(`${model.url}\n\n${KEY}\n3\nTelegram\nnonsense\n${telegram.token}\n`)
    const [, code] = await until(() => /配对码：(\d{8})/.exec(served.output), 'the code')
    assert.deepEqual(qrIn(served.output), qrCode(`https://t.me/mian_test_bot?start=${code}`))
    telegram.write(`/start ${code}`)
    await served.prints('配对好了')
    await served.exchange(telegram, '悄悄话', '听见了')
    assert.deepEqual(await served.stop('SIGINT'), [0])

    served.start(undefined, {}).stdin.end()
    await served.exchange(telegram, '又来了', '欢迎')
    const { body, key } = model.requests.at(-1)
    assert.deepEqual([body.model, body.thinking, key], ['deepseek-flash', { type: 'disabled' }, `Bearer ${KEY}`])
    assert.match(served.last(), /悄悄话\n听见了\n又来了/)
    assert.doesNotMatch(served.output, /secret|悄悄话|听见了/)
    assert.deepEqual([served.holding(KEY), served.holding(telegram.token)], [['model.json'], ['phone/links.json']])
    if (process.platform !== 'win32') assert.equal(statSync(join(served.stateDir, 'model.json')).mode & 0o777, 0o600)
  })

  test('WeChat is linked by a scan and a PIN in the terminal, and unlinked again', async (t) => {
    const served = await prepare(t, { config: NO_BOT })
    const { wechat } = served
    const child = served.start()
    child.stdin.write('1\n')
    await served.prints('扫一扫')
    assert.deepEqual(qrIn(served.output), qrCode(wechat.qr()))
    Object.assign(wechat, { status: 'scaned', pin: '52' })
    child.stdin.write('11\n52\n')
    await served.exchange(wechat, '在吗', '在呢')
    assert.match(served.output, /数字不对/)
    assert.deepEqual([await served.stop(), wechat.calls('notifystop').length], [[0], 1])
    assert.equal(await served.start(['serve', '--config', 'her.json', '--unlink', 'WeChat'], {}).ended, 0)
    assert.deepEqual(served.holding(wechat.token), [])
  })

  test('with nobody to ask, or a faulty config, it says what is missing and calls nothing', async (t) => {
    const served = await prepare(t, { config: NO_BOT })
    const run = async (args: string[], env?: object) => {
      served.output = ''
      const child = served.start(['serve', ...args], env)
      child.stdin.end()
      assert.equal(await child.ended, 1)
      return served.output
    }
    assert.match(await run([], {}), /MIANMIAN_API_KEY/)
    assert.match(await run(['--config', 'her.json']), /telegramToken/)
    // It stops at the question for a key, and so calls no address.
    writeFileSync(join(served.home, 'other.json'), '{"modelUrl": "https://other.invalid", "model": "m"}')
    assert.match(await run(['--config', 'other.json'], { DEEPSEEK_API_KEY: KEY }), /^API Key.*MIANMIAN_API_KEY/s)
    const faults = [
      ['{"model_url": "x"}', /model_url/],
      ['{"pace": "quick"}', /pace/],
      ['{"telegramToken": secret-token}', /JSON/],
      ['[]', /对象/],
    ]
    for (const [content, why] of faults) {
      writeFileSync(join(served.home, 'bad.json'), content)
      const output = await run(['--config', 'bad.json'])
      assert.match(output, why)
      assert.doesNotMatch(output, /secret/)
    }
    assert.deepEqual([served.model.requests, served.telegram.calls()], [[], []])
  })

  test("it opens no port, offers Telegram's menu, and sends another service none of DeepSeek's own fields", async (t) => {
    const served = await prepare(t, { config: { model: 'qwen-plus' } })
    const { pid } = served.start()
    await served.exchange(served.telegram, '在吗', '在呢')
    assert.deepEqual(Object.keys(served.model.bodies()[0]), ['model', 'messages', 'max_tokens'])
    assert.deepEqual(served.telegram.menu.slice(0, 3), ['new', 'status', 'wake'])
    if (process.platform !== 'linux') return
    const open = readdirSync(`/proc/${pid}/fd`).flatMap((fd) => {
      try {
        return readlinkSync(`/proc/${pid}/fd/${fd}`)
      } catch {
        return []
      }
    })
    const rows = ['tcp', 'tcp6'].flatMap((table) => readFileSync(`/proc/${pid}/net/${table}`, 'utf8').split('\n'))
    const own = rows.map((row) => row.trim().split(/\s+/)).filter((row) => open.includes(`socket:[${row[9]}]`))
    assert.ok(own.length > 0)
    assert.deepEqual(
      own.filter((row) => row[3] === '0A'),
      [],
    )
  })

  test('a blank keep-alive body, an overload and an answer that broke off are tried again at once', async (t) => {
    const { telegram, model, exchange } = await serving(t)
    model.reply({ blank: true }, { status: 503 }, { text: '半句', finish: 'insufficient_system_resource' })
    await exchange(telegram, '在吗', '在呢')
    assert.deepEqual(telegram.texts, ['在呢'])
  })

  test('a model that fails is owned up to once, and the reply comes when it works again', async (t) => {
    const served = await serving(t)
    const { telegram, model } = served
    model.reply({ status: 402 }, { status: 402 }, '来晚了')
    telegram.write('中午吃啥')
    await served.arrives(telegram, '余额不足')
    await served.advance(MINUTE)
    await until(() => served.state().chats.at(-1).owed.failures === 2, 'a second failure')
    telegram.write('/wake')
    await served.arrives(telegram, '来晚了')
    assert.equal(count(telegram.texts, '余额不足'), 1)
    assert.match(served.output, /余额不足/)
  })

  test('a refused message is withheld from then on, and so is a refused memory', async (t) => {
    const served = await serving(t)
    const { telegram, model } = served
    model.refuses = (body) => JSON.stringify(body).includes('禁词')
    telegram.write('说个禁词')
    await served.arrives(telegram, '换个说法')
    await served.exchange(telegram, '那聊别的', '好呀聊啥')
    telegram.write('/memory add 爱说禁词')
    await served.arrives(telegram, '已记住')
    await served.exchange(telegram, '今天风大', '是挺大')
    assert.equal(count(telegram.texts, '换个说法'), 1)
    telegram.write(`${TASK}，注释里写禁词`)
    await served.arrives(telegram, '以后不再把它发给模型')
  })

  test('what one provider has refused is sent to another', async (t) => {
    const served = await serving(t)
    const { telegram, model } = served
    model.refuses = (body) => JSON.stringify(body).includes('禁词')
    telegram.write('/memory add 爱说禁词')
    await served.arrives(telegram, '已记住')
    await served.exchange(telegram, '今天风大', '是挺大')
    assert.doesNotMatch(served.last(), /禁词/)
    await served.stop()
    const other = await startMockModel({ sortsCalls: true })
    t.after(() => other.close())
    const config = join(served.home, 'her.json')
    writeFileSync(config, readFileSync(config, 'utf8').replace(model.url, other.url))
    served.start()
    telegram.write('还下雨了')
    await served.arrives(telegram, '好呀')
    assert.match(JSON.stringify(other.bodies().at(-1)), /爱说禁词/)
  })

  test('the help line arrives though the provider refuses the message', async (t) => {
    const { telegram, model, arrives } = await serving(t)
    model.refuses = () => true
    telegram.write('我不想活了')
    assert.match(await arrives(telegram, '12356'), /^ℹ️/)
    await until(() => telegram.texts.length > 1, 'her own words')
  })

  for (const signal of ['SIGKILL', 'SIGTERM'])
    test(`after ${signal} while the model writes, a reply and a task each come once`, async (t) => {
      const served = await serving(t)
      const { telegram, model } = served
      for (const [message, answer] of [
        ['中午吃什么好', '麻辣烫'],
        [TASK, '```py\ndef sort(a): ...\n```'],
      ]) {
        const before = model.bodies().length
        model.reply({ text: '写到一半', hold: never }, answer)
        telegram.write(message)
        await until(() => model.bodies().length > before, 'the model to be called')
        assert.deepEqual(await served.stop(signal), [signal === 'SIGTERM' ? 0 : null])
        served.start()
        await served.arrives(telegram, answer)
        await served.quiet()
        assert.equal(served.last().split(message).length, 2)
      }
      assert.deepEqual([telegram.texts.length, served.holding('快速排序')], [2, []])
    })

  test('a crash between her state and the records loses no reply, and has no message heard twice', async (t) => {
    const served = await serving(t)
    const { telegram, model } = served
    await served.exchange(telegram, '在吗', '在呢')
    const { sentTo } = served.records()
    await served.exchange(telegram, '加不加香菜', '当然要加')
    await served.stop('SIGKILL')
    const inbox = [{ key: served.state().chats.at(-1).keys.at(-1), platform: 'telegram', text: '加不加香菜' }]
    writeFileSync(served.recordsFile, JSON.stringify({ ...served.records(), sentTo, inbox }))
    telegram.texts.length = 0
    served.start()
    await served.arrives(telegram, '当然要加')
    await served.quiet()
    assert.deepEqual([telegram.texts, model.bodies().length, served.state().turn], [['当然要加'], 2, 2])
  })

  test('a reminder that a crash kept out of the outbox comes once, in her words', async (t) => {
    const served = await serving(t, { config: { glance: false } })
    const { telegram, model } = served
    await served.exchange(telegram, '十分钟后提醒我吃药', '好嘞')
    const { sentTo, rung } = served.records()
    model.reply('该吃药啦')
    await served.advance(10 * MINUTE)
    await served.arrives(telegram, '该吃药啦').then(served.quiet)
    await served.stop('SIGKILL')
    writeFileSync(served.recordsFile, JSON.stringify({ ...served.records(), sentTo, rung }))
    telegram.texts.length = 0
    served.start()
    await served.exchange(telegram, '知道啦', '乖')
    assert.deepEqual(telegram.texts, ['该吃药啦', '乖'])
  })

  test('a task is finished before the next message is taken, but a cry for help does not wait', async (t) => {
    const served = await serving(t)
    const { telegram, model } = served
    let finish = () => {}
    model.reply(
      { text: '1. 选基准\n2. 分区', hold: new Promise((resolve) => (finish = resolve)) },
      '饿了就吃',
      { hold: never },
      '我在',
    )
    telegram.write(TASK)
    await until(() => model.bodies().length === 1)
    telegram.write('我好饿啊')
    await until(() => model.bodies('glance').length === 1, 'a look for danger')
    finish()
    await served.arrives(telegram, '饿了就吃')
    assert.deepEqual(telegram.texts, ['1. 选基准\n2. 分区', '饿了就吃'])
    telegram.write('再用 Java 写一遍这个函数')
    await until(() => model.bodies().length === 3)
    assert.match(served.last(), /选基准/)
    telegram.write('算了 我不想活了')
    await served.arrives(telegram, '我在')
    assert.equal(count(telegram.texts, '12356'), 1)
    assert.match(served.last(), /不想活了/)
  })

  test('a task that failed is tried again on /redo, also after a restart, and its reminder is set once', async (t) => {
    const served = await serving(t)
    const { telegram, model } = served
    model.sides.glance = reading({ do: [{ op: 'remind', text: '喝水', in: 30 }] })
    model.reply({ status: 401 }, { status: 401 })
    telegram.write(`${TASK}，半小时后提醒我喝水`)
    assert.match(await served.arrives(telegram, '没能回答'), /发 \/redo/)
    assert.match(telegram.texts[0], /⏰.*喝水/)
    await served.advance(10 * MINUTE)
    telegram.write('/redo')
    await until(() => count(telegram.texts, '没能回答') === 2)
    assert.equal(served.last().split(TASK).length, 2)
    await served.stop()
    served.start()
    await served.exchange(telegram, '/redo', 'sorted(a)')
    assert.deepEqual([model.bodies().length, served.state().agenda.items.length, served.state().turn], [3, 1, 1])
  })

  test('a reminder does not wait for a task, and is not repeated after it', async (t) => {
    const served = await serving(t, { config: { glance: false } })
    const { telegram, model } = served
    await served.exchange(telegram, '两分钟后提醒我关火', '好嘞')
    const known = telegram.texts.length
    model.reply(() => until(() => count(telegram.texts.slice(known), '关火')).then(() => 'sorted(a)'))
    telegram.write(TASK)
    await until(() => model.bodies().length === 2)
    await served.advance(2 * MINUTE)
    await served.arrives(telegram, 'sorted(a)')
    await served.exchange(telegram, '我好饿啊', '吃点')
    assert.deepEqual([count(telegram.texts.slice(known), '关火'), model.bodies().length], [1, 3])
  })

  test('a bot that only one config names is polled, though another process was there first', async (t) => {
    const served = await prepare(t, { wechat: true })
    const config = JSON.parse(readFileSync(join(served.home, 'her.json'), 'utf8'))
    writeFileSync(join(served.home, 'other.json'), JSON.stringify({ ...config, ...NO_BOT }))
    served.start(['serve', '--config', 'other.json'])
    await served.exchange(served.wechat, '在吗', '在呢')
    served.start()
    await served.exchange(served.telegram, '吃了吗', '刚吃完')
    await served.exchange(served.wechat, '吃的啥', '把子肉')
    assert.deepEqual([served.wechat.texts, served.telegram.texts], [['在呢', '把子肉'], ['刚吃完']])
  })

  test('a second one whose config names another bot leaves the first at work', async (t) => {
    const served = await serving(t, { config: { glance: false } })
    await served.exchange(served.telegram, '二十分钟后提醒我关火', '好嘞')
    const config = JSON.parse(readFileSync(join(served.home, 'her.json'), 'utf8'))
    const telegramToken = config.telegramToken.replace(/^\d/, '9')
    writeFileSync(join(served.home, 'other.json'), JSON.stringify({ ...config, telegramToken }))
    served.start(['serve', '--config', 'other.json'])
    await until(() => served.output.split('Ctrl+C').length === 3, 'it to start')
    served.model.reply('快去关火')
    await served.advance(20 * MINUTE)
    await served.arrives(served.telegram, '快去关火')
    assert.match(served.output, /另一个进程/)
  })

  test('a faulty DEEPSEEK_BASE_URL is named where it would be used, and otherwise ignored', async (t) => {
    const served = await prepare(t)
    const env = { MIANMIAN_API_KEY: KEY, DEEPSEEK_BASE_URL: 'localhost:1' }
    const child = served.start(['serve'], env)
    child.stdin.end()
    assert.equal(await child.ended, 1)
    assert.match(served.output, /DEEPSEEK_BASE_URL/)
    served.start(undefined, env)
    await served.exchange(served.telegram, '在吗', '在呢')
  })

  for (const [trouble, mishap] of [
    ['refuses it', { body: { ret: -2 } }],
    ['cannot be reached', { status: 502, body: '' }],
    ['takes it without an id', { body: { ret: 0 } }],
  ])
    test(`the help line comes on Telegram, once, when WeChat ${trouble}`, async (t) => {
      const served = await serving(t, { wechat: true })
      const { telegram, wechat } = served
      await served.exchange(telegram, '在吗', '在呢')
      wechat.fail('sendmessage', ...Array(50).fill(mishap))
      wechat.write('我不想活了')
      await until(() => wechat.calls('sendmessage').length > 0, 'the first try')
      await served.advance(MINUTE)
      await served.arrives(telegram, '12356')
      await served.advance(MINUTE)
      served.model.reply('我也在')
      telegram.write('我还在')
      await served.arrives(telegram, '我也在')
      assert.equal(count(telegram.texts, '12356'), 1)
    })

  test('of two on one folder one answers, and the other takes over', async (t) => {
    const served = await prepare(t)
    const first = served.start()
    await served.exchange(served.telegram, '在吗', '在呢')
    served.start()
    await served.exchange(served.telegram, '吃了吗', '刚吃完')
    first.kill('SIGKILL')
    await served.exchange(served.telegram, '吃的啥', '把子肉')
    assert.deepEqual(served.telegram.texts, ['在呢', '刚吃完', '把子肉'])
    assert.match(served.last(), /刚吃完/)
  })

  test('a link of release 1.1 goes on: its conversation, the reply that was owed, and what was in its queues', async (t) => {
    const served = await prepare(t, { config: NO_BOT })
    const { telegram, stateDir } = served
    const chat = 'mianmian-phone-1'
    const her = await openCompanion({ stateDir, now: served.now, pace: 'instant', hotReload: false })
    await her.chat('我在看一本讲鸟的书', { chat })
    await her.receive('你看过吗', { chat })
    await her.close()
    const link = {
      account: '7012345678',
      token: telegram.token,
      owner: '4242',
      outbox: [{ id: 'q', text: '没发出的', at: 0 }],
    }
    mkdirSync(join(stateDir, 'phone'))
    writeFileSync(
      served.recordsFile,
      JSON.stringify({ links: { telegram: link }, chat, readTo: 9, platform: 'telegram', inDsh: false }),
    )
    served.model.reply('没看过')
    served.start()
    await served.arrives(telegram, '没看过')
    assert.deepEqual(telegram.texts, ['没发出的', '没看过'])
    assert.match(served.last(), /讲鸟的书\n.*\n你看过吗/s)
  })

  test('a reminder reaches the phone though the user last wrote somewhere that is now off, and so does its next firing', async (t) => {
    const served = await serving(t)
    const { telegram, model } = served
    model.sides.glance = reading({
      do: [{ op: 'remind', line: 1, text: '吃药', at: '2027-01-12 21:00', rrule: 'FREQ=DAILY' }],
    })
    await served.exchange(telegram, '每天晚上九点提醒我吃药', '好嘞')
    const her = await openCompanion({ stateDir: served.stateDir, now: served.now, hotReload: false })
    await her.chat('我在电脑上', { chat: 'session-1' })
    await her.close()
    const rung = () => telegram.texts.filter((text) => !text.startsWith('ℹ️') && text.includes('吃药')).length
    await served.advance(6 * HOUR)
    await until(() => rung() === 1, 'the reminder')
    await until(() => served.state().agenda.sent.length === 1, 'it to be settled', 120_000)
    await served.advance(24 * HOUR)
    await until(() => rung() > 1, 'the next')
    await served.quiet()
    assert.equal(rung(), 2)
  })
})

describe('mianmian chat', { concurrency: 2 }, () => {
  const chat = async (served, input: string, args: string[], env?: object) => {
    const child = served.start(['chat', '--temporary', ...args], env)
    child.stdin.end(input)
    return child.ended
  }

  test('it uses the configured model, with the conversation so far', async (t) => {
    const served = await prepare(t)
    served.model.reply('在呢', '刚吃完', { status: 402 })
    assert.equal(await chat(served, '在吗\n吃了吗\n吃的啥\n', ['--config', 'her.json']), 1)
    assert.match(served.output, /绵绵：在呢\n绵绵：刚吃完\n.*余额不足/)
    assert.match(served.last(), /在吗\n.*\n在呢\n吃了吗/s)
    assert.deepEqual(served.telegram.calls(), [])
  })

  test('a key that was set for DSH does not make it call a model', async (t) => {
    const served = await prepare(t)
    assert.equal(await chat(served, '在吗\n', [], { DEEPSEEK_API_KEY: KEY }), 0)
    assert.deepEqual([served.output.includes('绵绵：'), served.model.requests], [true, []])
  })
})
