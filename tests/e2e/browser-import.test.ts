/** Bringing a chat history on the Data tab, in Chromium on the real host. */
import assert from 'node:assert/strict'
import { test } from 'node:test'
import type { Locator } from 'playwright-core'
import { openPage, openSettings, PHONE, skip } from '../support/browser.mjs'
import { type Row, tavern, telegram, telegramGroup, WITH_AJIE } from '../support/histories.js'
import { bytesOf } from '../support/importing.js'
import { until } from '../support/rig.mjs'
import { rigWith } from './chatting.js'

const MARKUP = '<img src=x onerror=alert(1)>'
/** Two batches. */
const LONG: Row[] = Array.from({ length: 200 }, (_, n) => ['小周', `第${n}站${'风景很好'.repeat(25)}`, 10 + 60 * n])
const WORK = Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`客户${n}`, [['小周', `报价${n}`]] as Row[]]))

const press = (within: Locator, name: string) => within.getByRole('button', { name, exact: true }).click()

test('conversations are picked, digested with a pause, and undone', { skip }, async (t) => {
  const rig = await rigWith({ pace: 'instant' })
  t.after(() => rig.close())
  await rig.onboard()
  const { page, faults } = await openPage(t, rig, {})
  await openSettings(page, /^绵绵$/)
  await page.getByRole('tab', { name: '数据', exact: true }).click()
  const panel = page.locator('[data-mianmian="page"]').getByRole('tabpanel')
  const picker = panel.getByRole('group', { name: '把哪些对话交给绵绵？' })
  const imports = panel.getByRole('region', { name: '导入的聊天记录' }).getByRole('listitem')
  const drop = (name: string, content: unknown) =>
    panel.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: bytesOf(content) })
  const memories = async () => (await rig.rpc('page.now', {}, '/mianmian')).status.memories

  await drop('result.json', telegram({ 阿杰: [...WITH_AJIE, ...LONG], [MARKUP]: [['小周', '你好']], ...WORK }))
  await picker.getByText('还有 102 段没有列出').waitFor()
  assert.equal(await picker.getByRole('button', { name: '导入 0 条' }).isDisabled(), true)
  assert.equal(await picker.locator('img').count(), 0)
  await picker.getByLabel('阿杰').check()
  await picker.getByRole('searchbox').fill('客户29')
  await picker.getByLabel('全选这 11 段').check()
  await press(picker, '导入 215 条')
  assert.match(await panel.getByRole('status').innerText(), /12 段对话，215 条消息/)
  assert.match(await imports.innerText(), /result\.json[\s\S]*整理大约 0\.0\d 元/)
  assert.equal(rig.model.bodies('reflect').length, 0)

  let answer: (text: string) => void
  rig.model.sides.reflect = () =>
    new Promise((resolve) => {
      answer = resolve
    })
  await press(imports, '整理')
  await until(() => answer, 'the first batch')
  await press(imports, '暂停')
  await imports.getByText('没有在整理').waitFor()
  answer(JSON.stringify({ keep: [{ kind: 'them', text: '养了只叫年糕的猫', lines: [2, 3] }] }))
  await imports.getByText(/^[1-9]\d%$/).waitFor()
  rig.model.sides.reflect = '{}'
  await press(imports, '继续')
  await imports.getByText('已整理').waitFor()
  assert.deepEqual([rig.model.bodies('reflect').length, await memories()], [2, 1])

  const { found } = await rig.rpc('page.conversations', { query: '我家的猫' }, '/mianmian')
  const named = { entries: [], items: [], lines: [found[0].line.id] }
  await rig.rpc('page.forget', { role: 'default', named }, '/mianmian')
  await page.getByRole('tab', { name: '记忆', exact: true }).click()
  assert.equal(await panel.locator('summary', { hasText: '鱿鱼丝' }).innerText(), '阿杰说：带点鱿鱼丝回来')
  await page.getByRole('tab', { name: '数据', exact: true }).click()

  await page.setViewportSize(PHONE)
  await press(imports, '撤销')
  await press(imports, '撤销导入')
  await imports.waitFor({ state: 'detached' })
  assert.equal(await memories(), 0)

  await drop('group.json', telegramGroup(WITH_AJIE))
  assert.equal(await picker.getByRole('button', { name: '导入 4 条' }).isDisabled(), true)
  await picker.getByLabel('哪一方是你').selectOption({ label: '小周' })
  await press(picker, '导入 4 条')
  await imports.getByText('group.json').waitFor()
  rig.model.sides.reflect = '好的'
  await press(imports, '整理')
  await imports.getByText('稍后重试 · 这不是要求的那个 JSON').waitFor()

  await drop('chat.jsonl', tavern('青禾', [['青禾', '灯还亮着']]))
  await picker.getByLabel('就是绵绵').check()
  await press(picker, '导入 1 条')
  await panel.getByText('1 条算作绵绵自己说的').waitFor()
  assert.deepEqual(faults, [])
})
