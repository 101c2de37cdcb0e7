/** Where the messenger meets the host's own rows: work, pictures, and hosts that differ. The tests share one host. */
import assert from 'node:assert/strict'
import { after, before, describe, test } from 'node:test'
import type { Page } from 'playwright-core'
import { MINUTE } from '../../src/base/time.js'
import { attach, messageBox, openThink, PHONE, send, skip } from '../support/browser.mjs'
import { imitatePage } from '../support/later-page.mjs'
import { ON_WHEEL, until } from '../support/rig.mjs'
import {
  bubbles,
  corner,
  flow,
  holdTimers,
  MACHINERY,
  mark,
  newChat,
  sendByMouse,
  setHidden,
  shows,
  TASK,
  visit,
} from './browser-chat.js'
import { aWhile, type Chat, heldOpen, type Rig, rigWith, texts, viewOf } from './chatting.js'

const TWO_SUM =
  '## 两数之和\n\n用**哈希表**，一次遍历：\n\n1. 算出差值\n2. 查表\n\n```py\nseen = {}\n```\n<note>work</note>'
/** The page's shortest pause between regular polls, in milliseconds. */
const REGULAR_POLL = 1500

/**
 * Checks that `sending` alone pins the help line. Meanwhile regular polls are off, and the page's shorter timers wait
 * until the host has the message, so that a slow machine changes nothing. The page needs `holdTimers`.
 */
async function pinsHelp(page: Page, rig: Rig, chat: Chat, sending: () => Promise<void>): Promise<void> {
  await page.evaluate(`{
    const start = (window.usualTimer = setTimeout)
    window.setTimeout = (run, ms, ...args) => start(ms >= ${REGULAR_POLL} ? () => {} : run, ms, ...args)
  }`)
  // Uses up the timer of the next regular poll, and the polls that the last step prompted.
  await setHidden(page, false)
  await aWhile()
  assert.equal(await mark(page, 'help').count(), 0)
  await page.evaluate('holdTimers = true')
  await sending()
  await until(async () => (await viewOf(rig, chat)).chat.help)
  await page.evaluate('holdTimers = false, releaseTimers()')
  await mark(page, 'help').waitFor()
  await page.evaluate('window.setTimeout = usualTimer, 0')
  await setHidden(page, false)
}

/** A picture of a phone camera's size, which is more than DSH 0.1.0 takes. */
async function photo(page: Page): Promise<object> {
  const url: string = await page.evaluate(`{
    const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 })
    canvas.getContext('2d').fillRect(0, 0, 2000, 3000)
    canvas.toDataURL()
  }`)
  return { name: 'cat.png', mimeType: 'image/png', buffer: Buffer.from(url.split(',')[1] ?? '', 'base64') }
}

describe('the messenger among the rows of the host', { skip }, () => {
  let rig: Rig
  before(async () => {
    const models = [{ id: 'deepseek-v4-flash', inputModalities: ['text', 'image'] }]
    rig = await rigWith({}, { patch: ON_WHEEL ? [] : [{ id: 'llm-deepseek', config: { models } }] })
    await rig.onboard()
  })
  after(() => rig?.close())

  const heading = (page: Page, name: string) => page.getByRole('heading', { name }).waitFor()

  test('the reasoning of a work answer opens, between bubbles', async (t) => {
    const { page } = await visit(t, rig, {})
    rig.model.reply('在呢', { reasoning: '先想想\n\n字典能保住顺序\n\n就这样', text: '## 思路' })
    await send(page, '在吗')
    await bubbles(page, ['在呢'])
    await send(page, TASK)
    await page.locator('[data-turn-tail]:visible').waitFor()
    await openThink(page)
    await flow(page).getByText('字典能保住顺序').waitFor()
    await bubbles(page, ['在呢'])
  })

  test('her words before a call of her own tool stay in view when the turn has ended', async (t) => {
    const { page } = await visit(t, rig, {})
    rig.model.reply({ text: '我看看啊', tools: [{ name: 'emotion', args: {} }] }, '还行 挺开心的')
    await send(page, '你心情怎么样')
    await shows(page, 'bubble', '挺开心的')
    await page.reload()
    await shows(page, 'bubble', '挺开心的')
    assert.match(await flow(page).innerText(), /我看看啊[\s\S]*挺开心的/)
  })

  test('a photo is attached on a phone with the one button for it, and is drawn', async (t) => {
    const { page } = await visit(t, rig, { viewport: PHONE })
    assert.equal(await page.getByRole('button', { name: /发图片|添加文件/ }).count(), 1)
    rig.model.reply('好黑的猫')
    await attach(page, await photo(page))
    await page.locator('[data-composer-card] img').waitFor()
    await sendByMouse(page, '看我家猫')
    await bubbles(page, ['好黑的猫'])
    const sent = page.locator('[data-chat-flow-kind=user] img')
    await until(() => sent.evaluate((image: HTMLImageElement) => image.naturalWidth > 0), 'the picture')
    assert.match(JSON.stringify(rig.model.bodies().at(-1)), /image/)
  })

  test('a task that was taken for chat and answered in full has the look of the host', async (t) => {
    const { page } = await visit(t, rig, {})
    rig.model.reply(TWO_SUM)
    await send(page, '两数之和怎么做')
    await heading(page, '两数之和')
    await shows(page, 'mine', '两数之和怎么做')
    await page.locator('[data-turn-tail]:visible').waitFor()
    assert.equal(await mark(page, 'bubble').count(), 0)
    assert.doesNotMatch(await flow(page).innerText(), MACHINERY)
  })

  test('a double click on Send during a work answer sends, and the help line is pinned at once', async (t) => {
    const { page, chat } = await visit(t, rig, { prepare: holdTimers })
    const { answer, finish } = heldOpen({ text: '## 思路' })
    t.after(finish)
    rig.model.reply(answer, '我在呢')
    await send(page, TASK)
    await heading(page, '思路')
    await messageBox(page).fill('我不想活了')
    assert.equal(await page.getByRole('button', { name: /^(发送消息|排队发送|停止生成)$/ }).count(), 1)
    await pinsHelp(page, rig, chat, async () => page.mouse.dblclick(...(await corner(page)), { delay: 60 }))
    finish()
    await bubbles(page, ['我在呢'])
    assert.deepEqual(await texts(chat, 'user'), [TASK, '我不想活了'])
    assert.doesNotMatch(JSON.stringify(await chat.events()), /"aborted"/)
  })

  test('a work question that fails shows why, and Retry brings the answer in the look of the host', async (t) => {
    const { page } = await visit(t, rig, { viewport: PHONE })
    rig.model.reply({ status: 402 }, '## 思路', { status: 402 })
    await send(page, TASK)
    await shows(page, 'presence', /还没回：.*余额/)
    await mark(page, 'retry').click()
    await heading(page, '思路')
    await mark(page, 'presence').waitFor({ state: 'detached' })
    // The host's own context rows belong to work. Her cue does not.
    assert.doesNotMatch(await flow(page).innerText(), /绵绵 ·|〔/)
    assert.equal(await page.locator('[data-chat-flow-kind=turn-trigger]:visible').count(), 0)

    await send(page, `${TASK}，再加上测试`)
    await mark(page, 'drop').click()
    await mark(page, 'presence').waitFor({ state: 'detached' })
  })

  test('a work question that hangs says so while its turn still runs, and can be tried again', async (t) => {
    const { page, chat } = await visit(t, rig, {})
    const asked = rig.model.bodies().length
    rig.model.reply(() => new Promise(() => {}), '## 思路')
    await send(page, TASK)
    await until(() => rig.model.bodies().length > asked)
    await rig.advanceClock(3 * MINUTE)
    await shows(page, 'presence', /还没回：.*没有回应/)
    assert.equal(await chat.running(), true)
    await mark(page, 'retry').click()
    await heading(page, '思路')
  })

  test('a row of the host that draws a chain of slots, as from 0.2.2, is drawn whole', async (t) => {
    const { page } = await visit(t, rig, { prepare: (early) => imitatePage(early, 'userChain') })
    rig.model.reply('在呢', '## 思路')
    await send(page, '在吗')
    await bubbles(page, ['在呢'])
    await send(page, TASK)
    await heading(page, '思路')
    await page.evaluate('void fillChain()')
    await page.locator('[data-chat-flow-kind=user]', { hasText: TASK }).getByText('来自别处').waitFor()
    await bubbles(page, ['在呢'])
  })

  for (const change of ['noLog', 'noRows']) {
    test(`a host never seen (${change}) costs only the bubbles, and the status says so`, async (t) => {
      await rig.restart()
      const prepare = (early: Page) => Promise.all([holdTimers(early), imitatePage(early, change)])
      const { page, chat, faults } = await visit(t, rig, { prepare })
      const late = heldOpen({ text: '我在呢' })
      rig.model.reply({ status: 402 }, '来了来了', late.answer)
      await send(page, '在吗')
      await mark(page, 'retry').click()
      await flow(page).locator('p', { hasText: '来了来了' }).waitFor()
      await pinsHelp(page, rig, chat, () => send(page, '我不想活了'))
      assert.equal(await mark(page, 'bubble').count(), 0)

      await newChat(page)
      late.finish()
      await mark(page, 'unread').click()
      await flow(page).locator('p', { hasText: '我在呢' }).waitFor()
      await rig.rpc('chat.view', { chat: chat.id }, '/mianmian')
      assert.match((await chat.command('/mianmian-status')).text, /接口异常.*page/)
      for (const fault of faults.splice(0)) assert.match(fault, /^\[mianmian\]/)
    })
  }
})
