/** The Agenda tab, in Chromium on the real host. */
import assert from 'node:assert/strict'
import { test } from 'node:test'
import type { Locator } from 'playwright-core'
import { addDays, HOUR, MINUTE } from '../../src/base/time.js'
import { openPage, openSettings, PHONE, skip } from '../support/browser.mjs'
import { until } from '../support/rig.mjs'
import { lastOf, rigWith } from './chatting.js'

const press = (within: Locator, name: string) => within.getByRole('button', { name, exact: true }).click()

test('a reminder is added, skipped, moved, edited and paused with the mouse, and comes with no chat begun', {
  skip,
}, async (t) => {
  const rig = await rigWith({ pace: 'instant' })
  t.after(() => rig.close())
  await rig.onboard()
  const { today } = await rig.rpc('page.calendar', { page: 0 }, '/mianmian')
  const day = (ahead: number): string => addDays(today, ahead)
  const { page, faults } = await openPage(t, rig, {})
  await openSettings(page, /^绵绵$/)
  await page.getByRole('tab', { name: '约定', exact: true }).click()
  const list = page.getByRole('region', { name: '提醒和约定', exact: true })
  const calendar = page.getByRole('region', { name: '接下来几周', exact: true })
  const item = list.getByRole('listitem')
  const cell = (ahead: number) => calendar.locator('.mp-calendar button:enabled').nth(ahead)

  await press(list, '添加提醒')
  await list.getByLabel('提醒什么').fill('<b>喂药</b>')
  await list.getByLabel('时间', { exact: true }).fill(`${day(1)}T08:00`)
  // While one part of a time is blank the field has no value, and must still keep the other parts.
  await list.getByLabel('时间', { exact: true }).press('Backspace')
  assert.equal(await list.getByLabel('时间', { exact: true }).inputValue(), '')
  await page.keyboard.press('ArrowUp')
  assert.match(await list.getByLabel('时间', { exact: true }).inputValue(), /T08:00$/)
  await list.getByLabel('时间', { exact: true }).fill(`${day(1)}T08:00`)
  await press(list, '＋ 再加一个时间')
  await list.getByLabel('还有').fill(`${day(1)}T20:00`)
  await list.getByLabel('重复').selectOption({ label: '其他（RRULE）' })
  await list.getByLabel('规则（RFC 5545）').fill('FREQ=OFTEN')
  await press(list, '保存')
  assert.match(await list.getByRole('alert').innerText(), /OFTEN/)
  await list.getByLabel('重复').selectOption({ label: '每天' })
  await press(list, '保存')
  assert.match(await list.getByRole('status').innerText(), /每天08:00、20:00 <b>喂药<\/b>。下次/)

  await press(item, '跳过几天')
  await item.getByLabel('从哪天').fill(day(3))
  await item.getByLabel('到哪天').fill(day(5))
  await press(item, '跳过')
  await item.getByRole('status').waitFor()
  await cell(4).click()
  await press(calendar.getByRole('listitem').last(), '照常提醒')
  await cell(4).getByText('喂药').waitFor()
  assert.deepEqual(await Promise.all([2, 3, 4].map((ahead) => cell(ahead).getByText('喂药').count())), [2, 0, 1])

  await cell(1).click()
  await press(calendar.getByRole('listitem').first(), '跳过')
  await calendar.getByRole('button', { name: '照常提醒' }).waitFor()
  await press(calendar.getByRole('listitem').last(), '改这一次')
  await calendar.getByLabel('这一次改到').fill(`${day(1)}T21:15`)
  await press(calendar, '保存')
  await calendar.getByRole('listitem').filter({ hasText: '21:15' }).waitFor()

  await press(item, '修改')
  await item.getByLabel('提醒什么').fill('给锅盔喂药')
  await item.getByLabel('没确认的话').selectOption('10')
  await press(item, '保存')
  await item
    .getByText(/改到.*21:15.*每10分钟再催/)
    .first()
    .waitFor()
  await press(item, '暂停')
  await item.getByText('已暂停').first().waitFor()
  await press(item, '恢复')
  await item.getByText('下次：明天21:15').waitFor()

  await page.setViewportSize(PHONE)
  await press(item, '修改')
  assert.ok(await page.locator('[data-mianmian="page"]').evaluate((whole) => whole.scrollWidth <= whole.clientWidth))
  assert.deepEqual(faults, [])

  const [{ at }] = (await rig.rpc('page.agenda', {}, '/mianmian')).items
  const cues = (): string[] =>
    rig.model
      .bodies()
      .map(lastOf)
      .filter((cue: string) => /到点了/.test(cue))
  await rig.advanceClock(at - (await rig.now()) - HOUR)
  await rig.advanceClock(HOUR)
  await until(() => cues().length === 1, 'the reminder')
  assert.match(cues()[0], /给锅盔喂药/)
  await until(async () => (await rig.rpc('page.agenda', {}, '/mianmian')).items[0].history, 'its note')
  await rig.advanceClock(10 * MINUTE)
  await until(() => cues().length === 2, 'its repeat')
  assert.match(cues()[1], /第1次再催/)
})
