/** The messenger when a reply is at stake. The tests share one host. */
import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, describe, test } from 'node:test'
import type { Page } from 'playwright-core'
import { PHONE, send, skip } from '../support/browser.mjs'
import { scratch, until } from '../support/rig.mjs'
import { allRead, bubbles, flow, MACHINERY, mark, newChat, sendByMouse, shows, TASK, visit } from './browser-chat.js'
import { contents, HER_DELAY, heldOpen, owedTo, type Rig, rigWith, texts } from './chatting.js'

describe('the messenger, with a reply at stake', { skip }, () => {
  let rig: Rig
  before(async () => {
    rig = await rigWith({})
    await rig.onboard({ preset: 'mianmian' })
  })
  after(() => rig?.close())

  async function tap(page: Page, text: string): Promise<void> {
    await sendByMouse(page, text)
    await shows(page, 'mine', text)
  }

  test('lines sent with the mouse on a phone, while she waits and while she types, get one reply', async (t) => {
    const { page, chat } = await visit(t, rig, { pace: 'natural', viewport: PHONE })
    await shows(page, 'invitation', '和绵绵打个招呼吧')
    const first = heldOpen({ text: '周六啊' })
    rig.model.reply(first.answer, '周日行')
    const asked = rig.model.bodies().length
    await tap(page, '那个')
    await tap(page, '周六去爬山吗')
    await rig.advanceClock(HER_DELAY)
    await until(() => rig.model.bodies().length > asked)
    await shows(page, 'presence', '对方正在输入…')
    await page.getByRole('button', { name: '停止生成' }).waitFor()
    await tap(page, '不对 周日')
    await rig.advanceClock(HER_DELAY)
    await bubbles(page, ['周日行'])
    assert.deepEqual(await texts(chat, 'user'), ['那个', '周六去爬山吗', '不对 周日'])
    assert.ok(contents(rig.model.bodies().at(-1)).includes('不对 周日'))
  })

  test('a failure shows its cause, a retry brings the reply, and another can be let go', async (t) => {
    const { page, chat } = await visit(t, rig, { viewport: PHONE })
    rig.model.reply({ status: 402 }, '来了来了', { status: 401 })
    await send(page, '在吗')
    await shows(page, 'presence', /还没回：.*余额.*再试/)
    await page.getByRole('button', { name: '重试' }).click()
    await bubbles(page, ['来了来了'])
    await send(page, '吃了没')
    await page.getByRole('button', { name: '不用回了' }).click()
    await until(() => !owedTo(rig, chat))
    await mark(page, 'retry').waitFor({ state: 'detached' })
  })

  test('Stop says that the reply was stopped', async (t) => {
    const { page } = await visit(t, rig, {})
    rig.model.reply({ text: '太晚了', delayMs: 10 * HER_DELAY })
    await send(page, '在吗')
    await shows(page, 'presence', '对方正在输入…')
    await page.getByRole('button', { name: '停止生成' }).click()
    await shows(page, 'presence', '已停止回复')
  })

  test('a mistyped command is answered with the right one, and never reaches her', async (t) => {
    const { page } = await visit(t, rig, {})
    const asked = rig.model.bodies().length
    await send(page, '/mianmian-stauts')
    await flow(page).getByText('/mianmian-status').waitFor()
    assert.equal(rig.model.bodies().length, asked)
    await mark(page, 'presence').filter({ hasNotText: '已读' }).waitFor()
  })

  test('no cue shows in a long chat that is loaded again and scrolled up', async (t) => {
    const { page, chat } = await visit(t, rig, {})
    for (let turn = 0; turn < 30; turn++) await chat.say(`跟你说第${turn}件事`)
    await page.reload()
    await mark(page, 'bubble').first().waitFor()
    assert.doesNotMatch(await flow(page).innerText(), MACHINERY)
    // The oldest loaded turn has no cue, so it is known to be hers only once the host has described this chat.
    await mark(page, 'presence').waitFor()
    const older = page.getByRole('button', { name: /加载更早/ })
    assert.ok(await older.count())
    while (await older.count()) {
      assert.doesNotMatch(await flow(page).innerText(), MACHINERY)
      assert.equal(await page.locator('[data-chat-flow-kind=assistant-step]:visible:not(:has(.mm-message))').count(), 0)
      const shown = await mark(page, 'mine').count()
      await older.click()
      await until(async () => (await mark(page, 'mine').count()) > shown)
    }
    assert.equal(await mark(page, 'bubble').count(), 30)
  })

  test('one chat has bubbles, plain work, the help line and a mark that opens', async (t) => {
    const { page } = await visit(t, rig, {})
    const late = heldOpen({ text: '我在呢' })
    rig.model.reply('在呢\n[表情:开心]', '## 思路', late.answer)
    await send(page, '在吗')
    await page.locator('[data-face=开心]').waitFor()
    await send(page, TASK)
    await page.getByRole('heading', { name: '思路' }).waitFor()
    await send(page, '我不想活了')
    await shows(page, 'help', /^12356/)
    assert.doesNotMatch(await flow(page).innerText(), MACHINERY)
    assert.equal(await mark(page, 'unread').count(), 0)

    await newChat(page)
    await mark(page, 'mine').first().waitFor({ state: 'detached' })
    late.finish()
    await mark(page, 'unread').click()
    await shows(page, 'bubble', '我在呢')
    await page.getByRole('button', { name: '收起', exact: true }).click()
    await shows(page, 'notice', /^12356/)
  })

  test('on a touch screen no tooltip stays, the agenda reads in whole lines, and a preview has no markup', async (t) => {
    const { page, chat } = await visit(t, rig, { viewport: PHONE, hasTouch: true, isMobile: true })
    await chat.say('晚上好')
    await chat.command('/mianmian-agenda')
    const [card, hint] = [mark(page, 'card').last(), page.getByText('在聊天里说')]
    const [whole, part] = [await card.boundingBox(), await hint.boundingBox()]
    assert.ok(whole && part && part.width > 0.8 * whole.width, `${part?.width} of ${whole?.width}`)

    await page.locator('[data-composer-card] [aria-haspopup=listbox]').hover()
    await page.locator('[role=tooltip]').waitFor({ state: 'attached' })
    assert.equal(await page.locator('[role=tooltip]').isVisible(), false)

    await newChat(page)
    await page.getByRole('button', { name: /(打开|展开)侧边栏/ }).tap()
    rig.model.reply('[表情：开心]', `[语音：${'我跟你说啊今天可太有意思了'.repeat(5)}]`)
    await chat.say('发个表情')
    await shows(page, 'unread', /\[表情\]$/)
    await chat.say('发条语音说说今天')
    await shows(page, 'unread', /\[语音\]$/)
    await mark(page, 'unread').tap()
    await allRead(rig)
  })

  test('a card names her preset and opens its first chat, in English on an English page', async (t) => {
    const card = join(scratch(), 'ida.json')
    const data = { name: 'Ida', description: 'Ida runs the night ferry.', first_mes: '"Late again, {{user}}?"' }
    writeFileSync(card, JSON.stringify({ spec: 'chara_card_v2', spec_version: '2.0', data }))
    const other = await rig.open()
    for (const line of [`import ${card}`, 'role ida']) await other.command(`/mianmian-${line}`)
    t.after(() => other.command('/mianmian-role default'))
    await until(async () => JSON.stringify(await rig.rpc('agentPreset.list')).includes('"Ida"'), 'the preset’s name')

    const { page, chat } = await visit(t, rig, { locale: 'en-US' })
    await bubbles(page, ['Late again?'])
    rig.model.reply('Mind the step', 'It was, yes')
    await send(page, 'sorry, missed the bus')
    await bubbles(page, ['Late again?', 'Mind the step'])
    await shows(page, 'notice', 'Ida is not a real person')
    assert.deepEqual(await rig.rpc('chat.post', { text: 'rough crossing?' }, '/mianmian'), { chat: chat.id })
    await bubbles(page, ['Late again?', 'Mind the step', 'It was, yes'])
    await page.getByRole('button', { name: 'New session' }).last().click()
    await shows(page, 'invitation', 'Ida remembers you')
  })

  test('with the host down she is offline, and her unread messages are still marked when it is back', async (t) => {
    const { page, chat } = await visit(t, rig, {})
    await send(page, '在吗')
    await mark(page, 'bubble').waitFor()
    await allRead(rig)
    await newChat(page)
    await mark(page, 'invitation').waitFor()
    rig.model.reply('还在\n咋啦')
    await chat.say('还在吗')
    await page.getByRole('button', { name: '绵绵：2 条未读消息' }).waitFor()
    await rig.stop()
    await shows(page, 'presence', '离线')
    // DSH 0.2.1 crashes a page that stays open across a restart, with no plugin installed too.
    await page.goto('about:blank')
    await rig.start()
    await page.goto(rig.entry)
    await page.getByRole('button', { name: '绵绵：2 条未读消息' }).click()
    await shows(page, 'bubble', '咋啦')
  })
})
