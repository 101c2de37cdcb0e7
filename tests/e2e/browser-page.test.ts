/** The settings page, in Chromium on the real host. The tests share one host, and the last of them erases her. */
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { after, before, describe, type TestContext, test } from 'node:test'
import type { Locator, Page } from 'playwright-core'
import { answerWith, openPage, openSettings, openUnderPlugins, PHONE, payloadOf, skip } from '../support/browser.mjs'
import { bytesOf, card, png } from '../support/importing.js'
import { until } from '../support/rig.mjs'
import { setHidden } from './browser-chat.js'
import { contents, heldOpen, newDay, type Rig, rigWith, stateOf } from './chatting.js'

const MARKUP = '<img src=x onerror=alert(1)>'

const press = (within: Locator, name: string) => within.getByRole('button', { name, exact: true }).click()
const row = (within: Locator, hasText: string | RegExp) => within.getByRole('listitem').filter({ hasText })
const region = (within: Locator, name: string) => within.getByRole('region', { name, exact: true })
const focused = (page: Page) => page.evaluate(() => document.activeElement?.textContent)

async function enter(field: Locator, text: string): Promise<void> {
  await field.fill(text)
  await field.press('Enter')
}

describe('the settings page', { skip }, () => {
  let rig: Rig
  before(async () => {
    rig = await rigWith({ pace: 'instant', channel: 'emoji' })
    await rig.onboard()
    await (await rig.open()).say('在干嘛')
    await (await newDay(rig)).say('今天有点发烧')
  })
  after(() => rig?.close())

  async function visit(t: TestContext, options = {}) {
    const { page, faults } = await openPage(t, rig, options)
    t.after(() => assert.deepEqual(faults, []))
    await openSettings(page, /^(绵绵|Mianmian)$/)
    const whole = page.locator('[data-mianmian="page"]')
    const panel = whole.getByRole('tabpanel')
    await panel.waitFor()
    return { page, faults, whole, panel, tab: (name: string) => whole.getByRole('tab', { name, exact: true }).click() }
  }

  /** All that the model is given for a message in a new chat. */
  async function promptFor(text: string): Promise<string> {
    const chat = await rig.open()
    await chat.say(text)
    return contents(chat.requests().at(-1)).join('\n')
  }

  test('shows how she is and was, to the keyboard too, and is also under Plugins', async (t) => {
    const { page, whole, panel } = await visit(t)
    const { status, why } = await rig.rpc('page.now', {}, '/mianmian')
    assert.equal(await panel.getByRole('blockquote').textContent(), why)
    await panel.locator('summary').press('Enter')
    assert.ok((await panel.locator('[aria-current="time"]').innerText()).includes(status.doing))

    assert.match(await row(panel, '担心').innerText(), /[23]\d/)
    await panel.getByRole('slider').press('ArrowLeft')
    await row(panel, /^担心8$/).waitFor()
    assert.match((await panel.getByRole('slider').getAttribute('aria-valuetext')) ?? '', /^1月12日 \d+$/)

    await whole.getByRole('tab').first().press('ArrowLeft')
    assert.equal(await focused(page), '数据')
    await openUnderPlugins(page)
    await panel.getByRole('heading', { name: '导出' }).waitFor()
  })

  test('a chart has a gap over days with no chat', async (t) => {
    const now = await rig.rpc('page.now', {}, '/mianmian')
    const history = ['2026-12-01', '2026-12-02', '2026-12-20'].map((date) => ({ ...now.history[0], date }))
    const { page, panel } = await visit(t)
    await page.route('**/page.now', (route) => answerWith(route, { ...now, history }))
    const lines = panel.getByRole('img', { name: '担心' }).locator('polyline')
    await until(async () => (await lines.count()) === 3)
    await page.unrouteAll({ behavior: 'ignoreErrors' })
  })

  test('memories and the profile reach the next turn, and markup in them stays text', async (t) => {
    const { page, panel, tab } = await visit(t)
    await tab('记忆')
    for (const text of [MARKUP, '我养了只乌龟']) {
      await enter(panel.getByLabel('新的记忆'), text)
      await row(region(panel, '关于你'), text)
        .or(row(region(panel, '你身边的人'), text))
        .waitFor()
    }
    assert.equal(await panel.locator('img').count(), 0)

    await panel.getByRole('searchbox').fill('养')
    const memory = row(region(panel, '记得的事'), '我养了只')
    await memory.waitFor()
    assert.equal(await row(panel, MARKUP).count(), 0)
    await press(memory, '修改')
    await memory.getByLabel('内容').fill('我养了只鹦鹉')
    await page.keyboard.press('Escape')
    assert.equal(await focused(page), '接着改')
    await page.keyboard.press('Enter')
    await tab('此刻')
    await tab('记忆')
    assert.equal(await memory.getByLabel('内容').inputValue(), '我养了只鹦鹉')
    const [{ id }] = (await rig.rpc('page.memories', { query: '乌龟', most: 1 }, '/mianmian')).entries
    await rig.rpc('page.revise', { role: 'default', id, text: '我养了只仓鼠' }, '/mianmian')
    await memory.getByText('保存会盖掉').waitFor()
    await press(memory, '保存')
    await press(memory, '置顶')
    await memory.getByText('已置顶').waitFor()

    await panel.getByRole('searchbox').clear()
    await press(row(region(panel, '关于你'), MARKUP), '忘掉')
    await panel.getByRole('alertdialog').getByText(MARKUP).waitFor()
    assert.equal(await panel.locator('img').count(), 0)
    await press(panel.getByRole('alertdialog'), '忘掉')
    await until(async () => (await row(panel, MARKUP).count()) === 0)

    await tab('关于你')
    await panel.getByLabel('怎么称呼你').fill('阿泽')
    await enter(panel.getByLabel('生日'), '13-40')
    assert.match(await panel.getByRole('alert').innerText(), /13-40/)
    await enter(panel.getByLabel('生日'), '3月2日')
    await panel.getByRole('status').waitFor()
    assert.equal(await panel.getByLabel('生日').inputValue(), '03-02')
    assert.match(await promptFor('吃了吗'), /阿泽[\s\S]*鹦鹉/)
  })

  /** A message in a new chat, in which the reading finds those requests. */
  async function tell(text: string, ...asked: object[]): Promise<void> {
    const { glance } = rig.model.sides
    rig.model.sides.glance = JSON.stringify({ now: 'wait', do: asked })
    await promptFor(text)
    rig.model.sides.glance = glance
  }

  test('a change is listed with its author, and is undone with the mouse or refused with the cause', async (t) => {
    await rig.rpc('page.remember', { role: 'default', text: '我怕打雷' }, '/mianmian')
    await tell('以后别问我吃没吃', { op: 'wish', text: '别问吃没吃' })
    const { page, panel, tab } = await visit(t)
    await tab('记忆')
    const [changes, wishes] = [region(panel, '最近的改动'), region(panel, '你对绵绵的要求')]
    assert.match(await changes.getByRole('listitem').first().innerText(), /别问吃没吃\s+你在聊天里说的 · .*1月\d+日/)
    await press(wishes, '修改')
    await wishes.getByLabel('内容').fill('别问睡没睡')
    await press(wishes, '保存')
    await wishes.getByText('以前写的：别问吃没吃').waitFor()

    const edit = row(changes, '已改为：别问睡没睡')
    await edit.getByRole('button', { name: '撤销' }).dblclick()
    await edit.getByText('已撤销').waitFor()
    assert.equal(await edit.getByRole('button').count(), 0)
    await wishes.getByText('睡没睡').waitFor({ state: 'detached' })
    await wishes.getByText('别问吃没吃', { exact: true }).waitFor()

    assert.equal(await changes.getByRole('listitem').count(), 3)
    await press(changes, '更早的改动')
    await row(changes, '已记住：我怕打雷').waitFor()

    // Another window undoes it just ahead of this one.
    await page.route('**/page.undo', async (route) => {
      await rig.rpc('page.undo', payloadOf(route.request()), '/mianmian')
      await route.continue()
    })
    await press(row(changes, '以后照办'), '撤销')
    assert.match(await changes.getByRole('alert').innerText(), /已经撤销过了/)
    await wishes.waitFor({ state: 'detached' })
  })

  test('forgetting shows what goes, and takes what is related only if it is ticked', async (t) => {
    const remind = (text: string) => ({ op: 'remind', text, at: '2027-06-01 09:00' })
    await tell(
      '记住我最近牙疼，六一提醒我交电费和水费',
      { op: 'remember', text: '最近牙疼' },
      remind('交电费'),
      remind('交水费'),
    )
    await tell('同事也牙疼，请假了')
    const agenda = (): string[] => stateOf(rig).agenda.items.map(({ text }: { text: string }) => text)
    const { page, panel, tab } = await visit(t)
    await tab('记忆')
    const memory = row(region(panel, '关于你'), '最近牙疼')
    const dialog = panel.getByRole('alertdialog')
    const box = (name: RegExp) => dialog.getByRole('checkbox', { name })
    await press(memory, '忘掉')
    await box(/ 交电费$/).click()
    await press(dialog, '取消')
    assert.equal(await focused(page), '忘掉')

    await press(memory, '忘掉')
    assert.deepEqual([await box(/你：\s*记住我/).isChecked(), await box(/你：\s*记住我/).isDisabled()], [true, true])
    assert.equal(await box(/ 交电费$/).isChecked(), false)
    await box(/同事也牙疼/).click()
    await dialog
      .getByRole('checkbox', { name: /绵绵：/, checked: true })
      .nth(1)
      .waitFor()
    await box(/同事也牙疼/).click()
    await dialog
      .getByRole('checkbox', { name: /绵绵：/, checked: true })
      .nth(1)
      .waitFor({ state: 'detached' })

    const { answer, finish } = heldOpen({})
    await page.route('**/page.previewForget', (route) =>
      (answer as { hold: Promise<void> }).hold.then(() => route.continue()),
    )
    await box(/ 交水费$/).click()
    assert.ok(await dialog.getByRole('button', { name: '忘掉' }).isDisabled())
    finish()
    await press(dialog, '忘掉')
    await memory.waitFor({ state: 'detached' })
    await row(region(panel, '最近的改动'), '已彻底忘掉').first().waitFor()
    assert.deepEqual(agenda(), ['交电费'])

    await panel.getByRole('searchbox').fill('牙疼')
    const passage = row(region(panel, '聊过的话'), '同事也牙疼')
    await press(passage, '忘掉')
    await box(/同事也牙疼/).waitFor()
    await press(dialog, '忘掉')
    await passage.waitFor({ state: 'detached' })
    assert.doesNotMatch(JSON.stringify(stateOf(rig)), /牙疼/)

    await tab('约定')
    await press(row(panel, '交电费'), '删除')
    await press(dialog, '删除')
    await until(() => agenda().length === 0)
    await page.unrouteAll({ behavior: 'ignoreErrors' })
  })

  test('a new axis, with a rule, a link and a combo, can be tried and then moves her', async (t) => {
    const { panel, tab } = await visit(t)
    await tab('情绪')
    await press(panel, '添加情绪')
    await enter(panel.getByLabel('名字'), '得意')
    await row(panel, '得意').waitFor()

    await press(panel, '添加规则')
    await panel.getByRole('combobox').selectOption({ label: '得意' })
    await panel.getByLabel('数值').fill('70')
    await panel.getByLabel('按正则表达式理解').click()
    await enter(panel.getByLabel('听到的词'), '(服了')
    assert.match(await panel.getByRole('alert').innerText(), /^听到的词/)
    await panel.getByLabel('按正则表达式理解').click()
    await enter(panel.getByLabel('听到的词'), '(服了，C++|佩服')
    await row(panel, '得意 +70').getByText('(服了|C++|佩服').waitFor()
    await panel.getByLabel('试一句话').fill('我会c++了')
    await panel.getByText('得意 0 → 70').waitFor()

    await press(panel, '添加联动')
    await panel.getByLabel('这种情绪').selectOption({ label: '得意' })
    // On the way to a number the field holds text that is none yet, and must not be rewritten.
    await panel.getByLabel('比例').clear()
    await panel.getByLabel('比例').pressSequentially('-0.05')
    assert.equal(await panel.getByLabel('比例').inputValue(), '-0.05')
    await enter(panel.getByLabel('比例'), '2')
    await row(panel, '得意 带动 害羞').waitFor()

    await press(panel, '添加组合')
    await panel.getByRole('combobox').first().selectOption({ label: '得意' })
    await panel.getByLabel('数值').last().fill('20')
    await enter(panel.getByLabel('这时的样子'), '尾巴翘上天')
    await row(panel, '得意 ≥ 45 · 害羞 ≥ 20').waitFor()

    await panel.getByLabel('试一句话').fill('佩服')
    await panel.getByText('得意 0 → 70').waitFor()
    await panel.getByText('害羞 8 → 28').waitFor()
    assert.match(await promptFor('佩服'), /尾巴翘上天/)
  })

  test('a form shows the axis that it would save, even one that was removed elsewhere', async (t) => {
    const edit = (axis: object) => rig.rpc('page.editAxis', { role: 'default', axis }, '/mianmian')
    await edit({ key: '好奇' })
    const { panel, tab } = await visit(t)
    await tab('情绪')
    await press(panel, '添加规则')
    await panel.getByRole('combobox').selectOption('好奇')
    await edit({ key: '好奇', remove: true })
    await panel.getByRole('progressbar', { name: '好奇' }).waitFor({ state: 'detached' })
    assert.equal(await panel.getByRole('combobox').inputValue(), '好奇')
  })

  test('a failure to end one wait is not shown with the next', async (t) => {
    const now = await rig.rpc('page.now', {}, '/mianmian')
    let quiet: object | undefined = { why: '在开会', until: now.at }
    const { page, panel } = await visit(t)
    await page.route('**/page.now', (route) => answerWith(route, { ...now, status: { ...now.status, quiet } }))
    await page.route('**/chat.wake', (route) => route.abort())
    await press(panel, '不等了')
    await panel.getByRole('alert').waitFor()
    quiet = undefined
    await panel.getByText('在开会').waitFor({ state: 'detached' })
    quiet = { why: '在上课', until: now.at }
    await panel.getByText('在上课').waitFor()
    assert.equal(await panel.getByRole('alert').count(), 0)
    await page.unrouteAll({ behavior: 'ignoreErrors' })
  })

  test('a setting shows which value wins, and a refused one stays to be put right', async (t) => {
    const { panel, tab } = await visit(t)
    const inForce = async (key: string) => (await rig.rpc('page.settings', {}, '/mianmian')).settings[key].value
    await tab('设置')
    const channel = row(panel, '回复的方式')
    await channel.getByText('来自插件配置').waitFor()
    await channel.getByRole('combobox').selectOption({ label: '语音条' })
    await channel.getByText('盖过了插件配置里的“表情”').waitFor()
    assert.equal(await inForce('channel'), 'voice')
    await press(channel, '恢复')
    await channel.getByText('来自插件配置').waitFor()
    assert.equal(await channel.getByRole('combobox').inputValue(), 'emoji')

    await panel.getByRole('switch', { name: 'AI 提示' }).press('Space')
    await row(panel, 'AI 提示').getByText('默认是“开”').waitFor()
    const chance = panel.getByLabel('多爱讲自己的事')
    await enter(chance, '一半')
    assert.match(await panel.getByRole('alert').innerText(), /^多爱讲自己的事：应为 0 到 1/)
    assert.equal(await chance.inputValue(), '一半')
    await enter(chance, '０.５')
    await until(async () => (await chance.inputValue()) === '0.5')
    assert.deepEqual([await inForce('notices'), await inForce('baseShareChance')], [false, 0.5])

    await chance.fill('0.9')
    await row(panel, '多爱讲自己的事').getByRole('button', { name: '恢复' }).click({ delay: 200 })
    await until(async () => (await chance.inputValue()) === '0.45')
    assert.equal(await inForce('baseShareChance'), 0.45)
  })

  test('a dropped card becomes a character, whose edited prose outlasts a closed dialog', async (t) => {
    const { page, whole, panel, tab } = await visit(t)
    await tab('角色')
    const bytes = [...png(['chara', card({ description: `灯塔的看守。${MARKUP}` })])]
    const dataTransfer = await page.evaluateHandle((content) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([new Uint8Array(content)], 'card.png', { type: 'image/png' }))
      document.addEventListener('drop', () => console.error('[mianmian] the host saw the drop'))
      return transfer
    }, bytes)
    await panel.getByText('把角色卡').dispatchEvent('drop', { dataTransfer })
    await press(panel, '现在切换到青禾')
    await whole.getByRole('heading', { name: '青禾', exact: true }).waitFor()

    await press(panel, '修改青禾')
    await panel.getByRole('textbox', { name: '人设' }).fill('你是青禾，怕水。')
    await page.keyboard.press('Escape')
    await openSettings(page, /^绵绵$/)
    await press(panel, '保存角色')
    await panel.getByText('已保存').waitFor()
    assert.match(await promptFor('你好'), /你是青禾，怕水。/)
    await press(panel, '切换到绵绵')
    await whole.getByRole('heading', { name: '绵绵', exact: true }).waitFor()
  })

  test('a draft outlasts a switch and a reload, and is saved, reopened, given a picture and removed', async (t) => {
    const { page, whole, panel, tab } = await visit(t)
    const written = {
      name: '老海',
      prose: ['你叫老海，在码头修船。'],
      people: [{ name: '阿贵', about: '阿贵是你的搭档' }],
    }
    const { answer, finish } = heldOpen({ text: JSON.stringify(written) })
    rig.model.sides.reflect = answer
    t.after(() => Object.assign(rig.model.sides, { reflect: '{}' }))
    await tab('角色')
    await row(panel, '邵工').locator('img').waitFor()
    await panel.getByLabel('想要什么样的角色').fill('海边修船的师傅')
    await press(panel, '生成新角色')
    await panel.getByText('正在写').waitFor()
    await press(panel, '切换到邵工')
    await whole.getByRole('heading', { name: '邵工', exact: true }).waitFor()
    async function reload(): Promise<void> {
      await page.reload()
      await openSettings(page, /^绵绵$/)
      await tab('角色')
    }
    await reload()
    await panel.getByText('正在写').waitFor()
    finish()
    const name = panel.getByLabel('名字', { exact: true })
    await name.fill('海伯')
    await until(async () => (await rig.rpc('page.draft', {}, '/mianmian')).draft.sheet.name === '海伯')
    await reload()
    await press(panel, '都换成海伯')
    assert.equal(await panel.getByRole('textbox', { name: '人设' }).inputValue(), '你叫海伯，在码头修船。')
    await press(panel, '保存角色')
    await press(panel, '现在切换到海伯')
    await whole.getByRole('heading', { name: '海伯', exact: true }).waitFor()

    await press(panel, '修改海伯')
    await name.fill('海叔')
    const [people, about] = [panel.getByText('身边的人和背景 · 1'), panel.getByLabel('是谁，是什么')]
    await people.click()
    assert.equal(await about.inputValue(), '阿贵是你的搭档')
    await about.clear()
    await people.click()
    await press(panel, '保存角色')
    assert.match(await panel.getByRole('alert').innerText(), /^身边的人和背景 › 第 1 条 › 是谁，是什么：/)
    await page.keyboard.insertText('阿贵欠你两桶漆')
    await panel.getByText('平常的一天').click()
    await enter(panel.getByLabel('吃饭的钟点').first(), '05:00')
    await panel.getByText(/^平常的一天 › 吃饭的钟点：吃饭（05:00）应晚于 上半段（09:00）[^a-z]*$/).waitFor()
    await enter(panel.getByLabel('吃饭的钟点').first(), '11:00')
    await whole.getByRole('heading', { name: '海叔', exact: true }).waitFor()
    assert.match(await promptFor('阿贵呢'), /在码头修船[\s\S]*欠你两桶漆/)

    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(panel, '换头像')])
    await chooser.setFiles('docs/images/chat.png')
    await whole.locator('header img').waitFor()
    await press(row(panel, '海叔').first(), '删除')
    await press(panel.getByRole('alertdialog'), '删除')
    await whole.getByRole('heading', { name: '绵绵', exact: true }).waitFor()

    await press(panel, '用模板自己写')
    await name.fill('海伯')
    await press(panel, '保存角色')
    const question = panel.getByRole('alertdialog', { name: '还留着对你的记忆' })
    await question.getByRole('checkbox').click()
    await press(question, '保存角色')
    await panel.getByText('海伯已保存').waitFor()
  })

  test('on a phone the form opens in view, and a refusal names a field that is folded or on another page', async (t) => {
    const { page, panel, tab } = await visit(t, { viewport: PHONE })
    await tab('角色')
    const name = panel.getByLabel('名字', { exact: true }).first()
    const isUncovered = (element: Element): boolean => {
      const { x, y, width, height } = element.getBoundingClientRect()
      return document.elementFromPoint(x + width / 2, y + height / 2) === element
    }
    await press(panel, '修改葛三娘')
    await until(() => name.evaluate(isUncovered))
    await press(panel, '取消')

    const draft = await rig.rpc('page.openCharacter', { id: 'default' }, '/mianmian')
    const lore = Array.from({ length: 25 }, (_, index) => ({ keys: ['灯'], content: index === 22 ? '' : '铜的' }))
    await rig.rpc(
      'page.keepDraft',
      { id: 'default', draft: { ...draft, sheet: { ...draft.sheet, lore } } },
      '/mianmian',
    )
    await name.fill('绵')
    await press(panel, '都换成绵')
    assert.match(await panel.getByRole('textbox', { name: '人设' }).inputValue(), /^你叫绵，/)
    await press(panel, '保存角色')
    await panel.getByText(/^身边的人和背景 › 第 23 条：/).waitFor()
    await panel.getByText('歇着的一天', { exact: true }).click()
    await panel.getByLabel('吃饭的钟点').nth(1).fill('10:25')
    await enter(panel.getByLabel('上半段的钟点').nth(1), '10:20')
    await panel.getByText(/^节假日.* › 上半段的钟点：/).waitFor()
    assert.equal(await page.locator(':focus').inputValue(), '10:30')
    await press(panel, '不要了')
    await press(panel, '丢掉')
    await name.waitFor({ state: 'detached' })
  })

  test('a reminder is removed, a misread age is lifted, and a reply to her post lands in the chat', async (t) => {
    await promptFor('下个月三号上午十点提醒我交房租')
    await promptFor('我今年15岁')
    const { page, whole, panel, tab } = await visit(t)
    await tab('约定')
    await press(row(panel, '交房租'), '删除')
    await press(panel.getByRole('alertdialog'), '删除')
    await panel.getByText('还没有提醒').waitFor()

    await tab('关于你')
    assert.equal(await panel.getByRole('blockquote').innerText(), '我今年15岁')
    await press(panel, '弄错了，我已成年')
    await press(panel, '我已满 18 岁')
    await panel.getByText('没有把你当作未成年人').waitFor()

    await tab('动态')
    await press(panel.getByRole('listitem').first(), '回复')
    await page.keyboard.insertText('后来怎么样了')
    await press(panel, '发送')
    await whole.waitFor({ state: 'detached' })
    await page
      .getByText(/」\s*后来怎么样了/)
      .first()
      .waitFor()
    await until(() => /」\n后来怎么样了/.test(contents(rig.model.bodies().at(-1)).join()))
  })

  test("every tab fits a phone, in English, and takes the dark theme's text colour", async (t) => {
    const { whole, panel, tab } = await visit(t, { locale: 'en-US', colorScheme: 'dark', viewport: PHONE })
    for (const name of [
      'Now',
      'Feed',
      'Memories',
      'Agenda',
      'Emotions',
      'You',
      'Character',
      'Phone',
      'Settings',
      'Data',
    ]) {
      await tab(name)
      await panel.getByRole('heading').first().waitFor()
      const [width, needed] = await whole.evaluate(({ clientWidth, scrollWidth }) => [clientWidth, scrollWidth])
      assert.ok(width > 0.8 * PHONE.width && needed <= width, `${name}: ${needed} of ${width}`)
      assert.doesNotMatch(
        (await panel.getByRole('heading').allInnerTexts()).join().replaceAll('绵绵', ''),
        /\p{Script=Han}/u,
      )
    }
    assert.match(await whole.evaluate((element) => getComputedStyle(element).color), /^rgb\(2\d\d, 2\d\d, 2\d\d\)$/)
  })

  test('a hidden tab asks nothing, an unreachable host is said, and a fault costs one tab', async (t) => {
    const { page, faults, whole, panel, tab } = await visit(t, { prepare: (page: Page) => page.clock.install() })
    await page.route('**/page.now', (route) => route.abort())
    await whole.getByText('连不上 DSH').waitFor()
    await page.unroute('**/page.now')
    await whole.getByText('连不上 DSH').waitFor({ state: 'detached' })

    await setHidden(page, true)
    const asked: string[] = []
    page.on('request', (request) => asked.push(request.url()))
    // A poll that is under way plans the next only when it ends, so one run of the clock may not reach that.
    await until(async () => {
      await page.clock.runFor(120_000)
      return asked.some((url) => url.endsWith('/chat.view'))
    })
    assert.doesNotMatch(asked.join(), /\/page\./)
    await setHidden(page, false)

    await page.route('**/page.emotions', (route) => answerWith(route, {}))
    await tab('情绪')
    await panel.getByText('这一页出了错').waitFor()
    await tab('记忆')
    await panel.getByRole('searchbox').waitFor()
    assert.ok(faults.splice(0).length > 0)
    await page.unrouteAll({ behavior: 'ignoreErrors' })
  })

  test('an export is downloaded, erasing asks first, and the file brings her back', async (t) => {
    const { page, panel, tab } = await visit(t)
    const { turn } = stateOf(rig)
    await tab('数据')
    const [download] = await Promise.all([page.waitForEvent('download'), press(panel, '下载导出文件')])
    const file = { name: download.suggestedFilename(), mimeType: '', buffer: readFileSync(await download.path()) }

    await press(panel, '清除…')
    await page.keyboard.press('Enter')
    await press(panel, '清除…')
    assert.equal(stateOf(rig).turn, turn)
    await press(panel, '全部清除')
    await panel.getByText('已清除').waitFor()
    assert.equal(stateOf(rig).turn, 0)

    const picker = panel.locator('input[type="file"]')
    await picker.setInputFiles({ ...file, buffer: bytesOf('{}') })
    assert.ok((await panel.getByRole('alert').innerText()).startsWith(file.name))
    await promptFor('你好')
    await picker.setInputFiles(file)
    await press(panel, '覆盖')
    await panel.getByText('已导入').waitFor()
    assert.equal(await panel.getByText('已清除').count(), 0)
    assert.equal(stateOf(rig).turn, turn)
  })
})
