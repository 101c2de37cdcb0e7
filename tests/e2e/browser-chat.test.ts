/** The messenger, in Chromium on the real host. The tests share one host, and each has a day and a chat of its own. */
import assert from 'node:assert/strict'
import { once } from 'node:events'
import { type IncomingMessage, request } from 'node:http'
import { after, before, describe, type TestContext, test } from 'node:test'
import type { Page, Route } from 'playwright-core'
import { MINUTE } from '../../src/base/time.js'
import { WORDS } from '../../src/language/index.js'
import { busyLine, machinery, NO_SUCH_CALL, PHONE, payloadOf, send, skip, unfold, wireOf } from '../support/browser.mjs'
import { headersFor } from '../support/host-api.mjs'
import { until } from '../support/rig.mjs'
import {
  allRead,
  bubbles,
  fakeDevice,
  flow,
  holdTimers,
  mark,
  newChat,
  setHidden,
  shows,
  TASK,
  visit,
} from './browser-chat.js'
import { aWhile, HER_DELAY, heldOpen, type Rig, rigWith, stateOf, viewOf } from './chatting.js'

const HOSTILE = '<img src=x onerror=alert(1)>'
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30" onload="alert(1)"/>'

describe('the messenger', { skip }, () => {
  let rig: Rig
  before(async () => {
    const files = Object.fromEntries(
      ['stickers/摸鱼.svg', 'photos/科长.svg'].map((name) => [`mianmian/persona/default/${name}`, PICTURE]),
    )
    rig = await rigWith({}, { files })
    await rig.onboard()
  })
  after(() => rig?.close())

  const open = (t: TestContext, options = {}) => visit(t, rig, options)
  const ask = (name: string, payload: unknown) => rig.rpc(name, payload, '/mianmian')

  /** Resolves once the reply is in the log. With `pace: instant` all of it then shows. */
  async function say(page: Page, text: string, answer: unknown): Promise<void> {
    const asked = rig.model.bodies().length
    rig.model.reply(answer)
    await send(page, text)
    await until(async () => rig.model.bodies().length > asked)
    await until(async () =>
      (await rig.rpc('session.list')).items.every(({ running }: { running: boolean }) => !running),
    )
  }

  async function write(page: Page, text: string): Promise<void> {
    const { turn } = stateOf(rig)
    await send(page, text)
    await until(() => stateOf(rig).turn > turn)
  }

  test('she reads, types and sends one bubble after another, and history shows at once', async (t) => {
    const { page } = await open(t, { pace: 'natural', prepare: holdTimers })
    const { answer, finish } = heldOpen({ reasoning: '提示说要短', text: '刚到家\n累瘫了~明天见~\n你吃了没' })
    rig.model.reply(answer)
    await write(page, '在干嘛')
    await shows(page, 'presence', /已读|正在输入/)
    await rig.advanceClock(HER_DELAY)
    await shows(page, 'presence', '对方正在输入…')
    assert.equal(await busyLine(page).isVisible(), false)

    await page.evaluate('holdTimers = true')
    finish()
    await bubbles(page, ['刚到家'])
    await shows(page, 'presence', '对方正在输入…')
    await page.evaluate('holdTimers = false, releaseTimers()')
    const all = await until(async () => {
      const texts = await mark(page, 'bubble').allInnerTexts()
      return texts.at(-1) === '你吃了没' && texts
    })
    assert.equal(all.join(''), '刚到家累瘫了~明天见~你吃了没')
    await mark(page, 'presence').filter({ hasNotText: '正在输入' }).waitFor()
    await page.locator('[data-chat-flow] [data-mianmian=avatar] img').first().waitFor()
    assert.doesNotMatch(await flow(page).innerText(), /上下文注入|Think|提示说|绵绵 ·/)

    await page.addInitScript('window.holdTimers = true')
    await page.reload()
    await mark(page, 'bubble').first().waitFor()
    assert.deepEqual(await mark(page, 'bubble').allInnerTexts(), all)
  })

  test('a pause gets a time divider, in the language of the host', async (t) => {
    const { page } = await open(t, { locale: 'en-US', colorScheme: 'dark' })
    await say(page, '在吗', '在呢')
    await say(page, '没事', '那你喊我')
    await rig.advanceClock(20 * MINUTE)
    await say(page, '我回来了', '可算回来了')
    await bubbles(page, ['在呢', '那你喊我', '可算回来了'])
    const dividers = await mark(page, 'time').allInnerTexts()
    assert.deepEqual(
      dividers.map((text) => /8:(\d)\d\sPM$/.exec(text)?.[1]),
      ['0', '2'],
    )
    await page.getByRole('button', { name: 'Notify me of new messages' }).waitFor()
  })

  test('asleep, she says so, and a button wakes her', async (t) => {
    const { page } = await open(t, { pace: 'natural', time: '03:00' })
    await shows(page, 'presence', '睡着了')
    await page.getByRole('button', { name: '叫醒' }).press('Enter')
    await shows(page, 'presence', '在线')
    assert.ok(stateOf(rig).awakeUntil > rig.now())
    assert.equal(await mark(page, 'wake').count(), 0)
  })

  test('away, she can be called back to answer what waits for her', async (t) => {
    const { page } = await open(t, { pace: 'natural' })
    rig.model.reply('我去晾个衣服 十分钟后找你', '来了来了')
    await write(page, '在干嘛呢')
    await rig.advanceClock(HER_DELAY)
    await page.locator('[data-mianmian=presence][data-state=away]').waitFor()
    await write(page, '晾完没')
    await shows(page, 'mine', '晾完没')
    await page.getByRole('button', { name: '叫回来' }).click()
    await shows(page, 'bubble', '来了来了')
  })

  test('work keeps the look of the host, and the help line after it shows whole on a phone', async (t) => {
    const { page } = await open(t, { viewport: PHONE })
    await say(page, '晚上好', '好啥呀')
    await shows(page, 'notice', /AI 角色提醒：绵绵不是真人，消息由程序生成。/)
    const { answer, finish } = heldOpen({ text: '## 思路\n\n```py\nlist(dict.fromkeys(items))\n```' })
    rig.model.reply({ tools: [{ name: 'glob', args: { pattern: '*.py' } }] }, answer)
    await send(page, TASK)
    await page.getByRole('heading', { name: '思路' }).waitFor()
    await busyLine(page).waitFor()
    finish()
    await page.locator('[data-turn-tail]:visible').waitFor()
    await unfold(page)
    await page.locator('[data-chat-flow-kind=tool-call]').waitFor()
    assert.equal(await page.locator('[data-chat-flow-kind=tool-call]:visible').count(), 1)
    assert.match(await page.locator('[data-chat-flow] pre').innerText(), /dict\.fromkeys/)
    await mark(page, 'presence').waitFor({ state: 'detached' })

    await say(page, '我不想活了', '我在呢')
    await bubbles(page, ['好啥呀', '我在呢'])
    const help = page.getByRole('alert').filter({ hasText: /^12356.*信得过的人。$/ })
    await until(async () => {
      const [box, below] = [await help.boundingBox(), await mark(page, 'presence').boundingBox()]
      return box && below && box.y > 0 && box.y + box.height < below.y && box.x + box.width < PHONE.width
    }, 'the help line to be in view')
    assert.ok(await help.evaluate((element) => element.scrollWidth <= element.clientWidth))
  })

  test('commands show as cards in a blank chat too, and switched off she leaves the chat to the host', async (t) => {
    const { page } = await open(t)
    await send(page, '/mianmian-status')
    await shows(page, 'card', /绵绵 · .*精力\d+%/)
    await send(page, '/mianmian-off')
    await shows(page, 'card', /已关闭/)
    await mark(page, 'presence').waitFor({ state: 'detached' })
    await say(page, '你好', '**你好**')
    await page.locator('[data-chat-flow] strong', { hasText: '你好' }).waitFor()
    assert.equal(await page.locator('[data-mianmian=bubble], [data-mianmian=mine]').count(), 0)
    await machinery(page).first().waitFor()
    await shows(page, 'card', /精力/)
  })

  test('stickers and photos come from her folder, or else are drawn', async (t) => {
    const { page } = await open(t)
    for (let at = 0; at < WORDS.zh.roll.stickers.length; at += 4) {
      const names = WORDS.zh.roll.stickers.slice(at, at + 4)
      await say(page, `发个表情包看看${at}`, names.map((name) => `[表情：${name}]`).join('\n'))
      for (const name of names) await page.locator(`[data-channel=sticker] [data-face=${name}]`).waitFor()
    }
    await say(page, '拍张照片给我', '[表情：摸鱼]\n[表情：翻白眼]\n[图片：科长]\n[图片：楼下的晚霞]')
    await page.locator('[data-channel=sticker] img[alt=摸鱼]').waitFor()
    await page.locator('[data-channel=sticker]:has(svg)', { hasText: '翻白眼' }).waitFor()
    await page.locator('[data-channel=photo] figcaption', { hasText: '楼下的晚霞' }).waitFor()
    await page.getByRole('button', { name: '科长' }).click()
    await page.getByRole('dialog', { name: '科长' }).waitFor()
    await page.keyboard.press('Escape')
    await page.getByRole('dialog', { name: '科长' }).waitFor({ state: 'hidden' })
  })

  test('a voice message has its transcript, and only a Chinese voice on the device speaks it', async (t) => {
    const { page } = await open(t, { prepare: fakeDevice })
    await page.evaluate('setVoices([["online", "zh-CN", false], ["english", "en-US", true]])')
    await say(page, '说句话', '[语音：我刚爬完五楼，让我喘会儿]')
    await shows(page, 'bubble', /3″我刚爬完五楼，让我喘会儿/)
    const play = page.getByRole('button', { name: '播放语音' })
    assert.equal(await play.isDisabled(), true)
    await page.evaluate('setVoices([["online", "zh-CN", false], ["local", "zh-CN", true]])')
    await play.click()
    assert.deepEqual(await page.evaluate('spoken'), [['local', '我刚爬完五楼，让我喘会儿']])
  })

  test('stored text stays text', async (t) => {
    const { page } = await open(t)
    const answer = `\`${HOSTILE}\`\n[图片：${HOSTILE}]\n[语音：<b>喂</b>]\njavascript:alert(1) https://example.com/a?x=1`
    await say(page, `晚上好 想你了 <b>真的</b>`, answer)
    await send(page, `/mianmian-memory add ${HOSTILE}`)
    for (const part of ['bubble', 'card']) await shows(page, part, HOSTILE)
    await shows(page, 'mine', '<b>真的</b>')
    await page.locator('figcaption', { hasText: HOSTILE }).waitFor()
    assert.equal(await page.locator('[data-chat-flow] :is(img[src=x], b)').count(), 0)
    assert.deepEqual(await page.locator('[data-mianmian=bubble] a').allInnerTexts(), ['https://example.com/a?x=1'])
  })

  test('what she writes while the user is elsewhere is marked unread, and notified once they opt in', async (t) => {
    const { page } = await open(t, { prepare: fakeDevice })
    async function missed(text: string, reply: string): Promise<void> {
      const { answer, finish } = heldOpen({ text: reply })
      rig.model.reply(answer)
      await write(page, text)
      await shows(page, 'mine', text)
      await newChat(page)
      await mark(page, 'mine').first().waitFor({ state: 'detached' })
      finish()
      await mark(page, 'unread').waitFor()
    }

    await missed('在吗', '在呢\n咋啦')
    await page.getByRole('button', { name: '绵绵：2 条未读消息' }).waitFor()
    await until(async () => (await page.title()).startsWith('(2) '))
    await mark(page, 'unread').click()
    await bubbles(page, ['在呢', '咋啦'])
    await until(async () => !(await page.title()).startsWith('('))
    assert.equal(await mark(page, 'unread').count(), 0)
    assert.deepEqual(await page.evaluate('notified'), [])

    await page.getByRole('button', { name: '新消息通知' }).click()
    await missed('想你了', '少来这套')
    await page.waitForFunction('notified.length > 0')
    assert.deepEqual(await page.evaluate('notified'), [['绵绵', '少来这套']])
    await mark(page, 'unread').click()
    await allRead(rig)
  })

  test('a poll that reaches the host after the user has left the chat does not mark it read', async (t) => {
    const { page, chat } = await open(t)
    const { answer, finish } = heldOpen({ text: '你先忙' })
    rig.model.reply(answer)
    await write(page, '我去别处看看')
    await shows(page, 'mine', '我去别处看看')
    const late = await new Promise<Route>((hold) => page.route('**/chat.view', hold, { times: 1 }))
    assert.equal(payloadOf(late.request()).chat, chat.id)

    await newChat(page)
    finish()
    const { at } = await until(async () => (await viewOf(rig)).unread.find((one) => one.chat === chat.id))
    await ask('chat.read', { chat: chat.id, at: at - 1 })
    await late.continue()
    await shows(page, 'unread', '你先忙')
  })

  test('a hidden tab does not notify of a reply that another tab is showing', async (t) => {
    const { page } = await open(t, { prepare: fakeDevice })
    await say(page, '下班没', '刚下班')
    await page.getByRole('button', { name: '新消息通知' }).click()
    await allRead(rig)
    const other = await page.context().newPage()
    await fakeDevice(other)
    await holdTimers(other)
    await other.goto(rig.entry)
    await shows(other, 'presence', /./)
    await setHidden(other, true)
    await other.evaluate('holdTimers = true')

    const { answer, finish } = heldOpen({ text: '想吃把子肉' })
    rig.model.reply(answer)
    await write(page, '晚上吃啥')
    await shows(other, 'mine', '晚上吃啥')
    const reading = new Promise<Route>((hold) => page.route('**/chat.read', hold, { times: 1 }))
    finish()
    await shows(other, 'bubble', '想吃把子肉')
    await aWhile()
    await (await reading).continue()
    await allRead(rig)
    assert.deepEqual(await other.evaluate('notified'), [])

    const asked = other.waitForResponse('**/chat.view')
    await other.evaluate('holdTimers = false, releaseTimers()')
    assert.doesNotMatch(await (await asked).text(), /想吃把子肉/)
  })

  test('a hidden tab polls at most twice a minute, however much happens', async (t) => {
    const { page, chat } = await open(t, { prepare: (early: Page) => early.clock.install() })
    await say(page, '在吗', '在的在的')
    await setHidden(page, true)
    for (let step = 0; step < 12; step++) {
      await chat.say(`我跟你说个事${step}`)
      await page.clock.runFor(MINUTE / 4)
    }
    await mark(page, 'unread').waitFor()
    const polls: number[] = await page.evaluate('hiddenPolls')
    assert.ok(polls.length >= 3, `${polls}`)
    for (const [at, time] of polls.slice(2).entries()) assert.ok(time - (polls[at] ?? 0) > MINUTE, `${polls}`)
    await setHidden(page, false)
    await mark(page, 'unread').waitFor({ state: 'detached' })
    await allRead(rig)
  })

  test('a fault in a bubble gives the chat back to the host, which goes on working', async (t) => {
    const { page, faults } = await open(t, { prepare: fakeDevice })
    await say(page, '在吗', '在啊')
    await bubbles(page, ['在啊'])
    await page.evaluate('setVoices(null)')
    await say(page, '说句话', '[语音：喂喂喂]')
    await page.getByText('[语音：喂喂喂]').waitFor()
    await say(page, '还在吗', '一直在')
    for (const text of ['在啊', '一直在']) await page.locator('[data-chat-flow] p', { hasText: text }).waitFor()
    assert.equal(await mark(page, 'bubble').count(), 0)
    await shows(page, 'presence', '在线')
    assert.match(faults.splice(0).join(), /\[mianmian\] TypeError/)
  })

  test('the channel refuses a foreign Origin or Host, and a request of the wrong shape', async () => {
    async function statusWith(headers: object): Promise<number | undefined> {
      const { path, body } = wireOf('chat.view', {})
      const sent = request(rig.url + path, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...headersFor(rig.url), ...headers },
      }).end(JSON.stringify(body))
      const [response] = (await once(sent, 'response')) as [IncomingMessage]
      return response.resume().statusCode
    }
    assert.equal(await statusWith({ origin: new URL(rig.url).origin }), 200)
    assert.equal(await statusWith({ origin: 'http://elsewhere.example' }), 403)
    assert.equal(await statusWith({ host: 'elsewhere.example' }), 403)
    await assert.rejects(ask('chat.view', { chat: 7 }), /chat/)
    await assert.rejects(ask('chat.picture', { album: '..' }), /album/)
    await assert.rejects(ask('constructor', {}), NO_SUCH_CALL)
    assert.equal(await ask('chat.picture', { album: 'photos', name: '../stickers/摸鱼' }), null)
  })
})
