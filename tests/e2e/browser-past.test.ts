/** Reading the past on the settings page, in Chromium on the real host. */
import assert from 'node:assert/strict'
import { after, before, describe, type TestContext, test } from 'node:test'
import type { Locator } from 'playwright-core'
import { wholeState } from '../../src/engine/index.js'
import { openPage, openSettings, PHONE, skip } from '../support/browser.mjs'
import { said, writeJournal } from '../support/past.js'
import { friend } from '../support/remembering.js'
import { until } from '../support/rig.mjs'
import { type Rig, rigWith } from './chatting.js'

const press = (within: Locator, name: string | RegExp) => within.getByRole('button', { name, exact: true }).click()
const row = (within: Locator, hasText: string) => within.getByRole('listitem').filter({ hasText })
const region = (within: Locator, name: string) => within.getByRole('region', { name, exact: true })
/** Whether it is what the user sees at its own middle, and so neither scrolled away nor covered. */
const isInSight = (element: Locator) =>
  element.evaluate((node) => {
    const { x, y, width, height } = node.getBoundingClientRect()
    return node.contains(document.elementFromPoint(x + width / 2, y + height / 2))
  })

const IMPORTED = { chat: 'wechat', imported: 1, name: '老周' }
const crates = (day: string, from: number) =>
  Array.from({ length: 40 }, (_, index) => said(`${day} 10:${index + 10}`, `猕猴桃第${from + index}筐`))
const LINES = [
  ...crates('2026-02-20', 1),
  said('2026-02-22 09:10', '对方公司一直压价'),
  said('2026-02-22 09:11', '压到多少了\n先别松口', { who: 'her' }),
  said('2026-02-22 18:30', '在地铁上 <b>挤</b>', { chat: 'mianmian-phone-1' }),
  said('2026-02-22 18:31', '抓稳扶手', { chat: 'mianmian-phone-1', who: 'her' }),
  said('2026-02-22 09:10', '聊了和对方公司谈价钱的事', { who: 'summary', from: 41, to: 42 }),
  ...crates('2026-02-24', 41),
  said('2017-06-01 09:00', '毕业快乐', { ...IMPORTED, who: 'other' }),
  said('2026-02-22 12:00', '中午吃面吗', { ...IMPORTED, who: 'other' }),
]

describe('the past on the settings page', { skip }, () => {
  let rig: Rig
  before(async () => {
    const { her } = await friend()
    await writeJournal(her, LINES)
    await her.observe('对方公司在压价', {}, 'library', [{ id: 41, ...LINES[40] }])
    rig = await rigWith(
      { pace: 'instant' },
      { files: { 'mianmian/state.json': JSON.stringify(wholeState(her.state, her.scene())) } },
    )
    await rig.onboard()
  })
  after(() => rig?.close())

  async function visit(t: TestContext, options = {}) {
    const { page, faults } = await openPage(t, rig, options)
    t.after(() => assert.deepEqual(faults, []))
    await openSettings(page, '绵绵')
    await page.getByRole('tab', { name: '记忆', exact: true }).click()
    const panel = page.locator('[data-mianmian="page"]').getByRole('tabpanel')
    const talk = region(panel, '当时的对话')
    return { page, panel, talk, found: region(panel, '聊过的话'), marked: talk.locator('[aria-current]') }
  }

  test('a hit opens marked in its conversation, which reads on both ways, and the way back keeps the search', async (t) => {
    const { page, panel, talk, found, marked } = await visit(t)
    await panel.getByRole('searchbox').fill('猕猴桃')
    await found.getByText('共 80 条').waitFor()
    await press(found, '下一页')
    const hit = found.getByRole('listitem').filter({ has: page.locator('[data-found=true]', { hasText: '第25筐' }) })
    await press(hit, '看上下文')
    assert.deepEqual([await marked.innerText(), await isInSight(marked)], ['猕猴桃第25筐', true])
    await press(talk, '更早的消息')
    await talk.getByText('第1筐').waitFor()
    assert.ok(await isInSight(talk.getByText('第5筐')), 'the line that was first stays in sight')
    await press(talk, '之后的消息')
    await talk.getByText('第80筐').waitFor()
    assert.ok(await isInSight(talk.getByText('第43筐')), 'the line that was last stays in sight')
    assert.equal(await talk.getByRole('button', { name: /的消息/ }).count(), 0)
    await press(talk, '返回')
    assert.deepEqual([await panel.getByRole('searchbox').inputValue(), await isInSight(hit)], ['猕猴桃', true])
  })

  test('Escape leads back after a click on a line, and after the button that had the focus has gone', async (t) => {
    const { page, panel, talk, found, marked } = await visit(t)
    await panel.getByRole('searchbox').fill('第25筐')
    async function readToStart() {
      await press(talk, '更早的消息')
      await talk.getByText('第1筐').waitFor()
    }
    for (const act of [() => marked.click(), readToStart]) {
      await press(found, '看上下文')
      await act()
      await page.keyboard.press('Escape')
      assert.deepEqual([await talk.count(), await found.isVisible()], [0, true])
    }
  })

  test('a memory and a summary are shown as they are stored, and open in their conversation', async (t) => {
    const { page, panel, talk, marked } = await visit(t)
    const memory = row(region(panel, '关于你'), '对方公司在压价')
    await memory.locator('summary').click()
    await press(memory, '看上下文')
    assert.equal(await marked.innerText(), '对方公司一直压价')
    await page.keyboard.press('Escape')
    await press(memory, '修改')
    assert.equal(await panel.getByLabel('内容').inputValue(), '对方公司在压价')
    await press(row(panel, '聊了和对方公司谈价钱的事'), '看上下文')
    await talk.getByText('先别松口').waitFor()
    assert.deepEqual(await marked.allInnerTexts(), ['对方公司一直压价', '压到多少了\n先别松口'])
  })

  test('on a phone in another zone, the calendar reaches any year, and a day shows each conversation', async (t) => {
    const { panel, found } = await visit(t, { viewport: PHONE, timezoneId: 'America/Los_Angeles' })
    await press(panel, '按日期查找')
    const calendar = region(panel, '按日期查找')
    await calendar.getByRole('combobox', { name: '年份' }).selectOption('2017')
    await calendar.getByRole('combobox', { name: '月份' }).selectOption('6')
    await press(calendar, /^6月1日/)
    await found.getByText('毕业快乐').waitFor()
    await press(calendar, '下一个聊过的月份')
    await press(calendar, /^2月22日/)
    const days = calendar.getByRole('button', { name: /日/, disabled: false })
    assert.deepEqual(await days.allInnerTexts(), ['20', '22', '24'])
    await found.getByText('在地铁上 <b>挤</b>').waitFor()
    assert.ok(await isInSight(found.getByText('对方公司一直压价')), 'the day is brought into sight')
    const labels = await found.locator('article > p').allInnerTexts()
    assert.deepEqual(
      labels.map((label) => label.replace('2026年2月22日周日 ', '')),
      ['09:10 · DSH 里', '12:00 · 导入的记录 · 老周', '18:30 · 手机上'],
    )
    await press(row(found, '中午吃面吗'), '忘掉')
    await press(panel.getByRole('alertdialog'), '忘掉')
    await until(async () => (await found.getByRole('article').count()) === 2)
  })
})
