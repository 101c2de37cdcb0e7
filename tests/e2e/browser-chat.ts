/** What the messenger's tests share. Scripts for the page are strings, because tsx adds helpers to functions. */
import assert from 'node:assert/strict'
import type { TestContext } from 'node:test'
import type { BrowserContextOptions, Locator, Page } from 'playwright-core'
import { messageBox, openPage, payloadOf } from '../support/browser.mjs'
import { chatAt, ON_WHEEL, until } from '../support/rig.mjs'
import { newDay, type Rig, viewOf } from './chatting.js'

export const TASK = '帮我写一个 python 函数，把列表去重'
export const MACHINERY = /上下文注入|绵绵 ·|〔/

export const mark = (page: Page, name: string): Locator => page.locator(`[data-mianmian=${name}]`)

/** All the rows. A recent host has a flow inside each fold too. */
export const flow = (page: Page): Locator => page.locator('[data-chat-flow]').first()

export const shows = (page: Page, name: string, hasText: string | RegExp): Promise<void> =>
  mark(page, name).filter({ hasText }).first().waitFor()

export async function bubbles(page: Page, expected: readonly string[]): Promise<void> {
  await shows(page, 'bubble', expected.at(-1) ?? '')
  assert.deepEqual(await mark(page, 'bubble').allInnerTexts(), expected)
}

export const allRead = (rig: Rig): Promise<unknown> =>
  until(async () => (await viewOf(rig)).unread.length === 0, 'the host to have nothing unread')

/** For a chat that is not blank. */
export async function newChat(page: Page): Promise<void> {
  await page.getByRole('button', { name: '新建会话' }).last().click()
  await page.locator('[data-phase=hero]').waitFor()
}

/** Where Send or Stop is: the bottom right of the message box. */
export async function corner(page: Page): Promise<[x: number, y: number]> {
  const card = await page.locator('[data-composer-card]').boundingBox()
  assert.ok(card)
  return [card.x + card.width - 26, card.y + card.height - 26]
}

/** Types a line, and presses whatever is in that corner. */
export async function sendByMouse(page: Page, text: string): Promise<void> {
  await messageBox(page).fill(text)
  await page.getByRole('button', { name: /^(发送消息|排队发送)$/, disabled: false }).waitFor()
  await page.mouse.click(...(await corner(page)))
}

interface VisitOptions extends BrowserContextOptions {
  readonly pace?: string
  readonly time?: string
  prepare?(page: Page): Promise<unknown>
}

/** Opens a blank chat on a new day, with nothing unread. The test fails if the page reports a fault or shows an alert. */
export async function visit(t: TestContext, rig: Rig, { pace = 'instant', time = '20:00', ...options }: VisitOptions) {
  await (await newDay(rig, time)).command(`/mianmian-pace ${pace}`)
  // An earlier test may have closed its page before that told the host what it had shown.
  for (const { chat } of (await viewOf(rig)).unread) await rig.rpc('chat.read', { chat }, '/mianmian')
  let id = ''
  async function prepare(early: Page): Promise<void> {
    early.on('request', (sent) => {
      if (sent.url().endsWith('/chat.view')) id = payloadOf(sent).chat ?? id
    })
    await options.prepare?.(early)
  }
  const { page, faults } = await openPage(t, rig, { ...options, prepare })
  page.on('dialog', (dialog) => faults.push(`alert: ${dialog.message()}`))
  t.after(() => assert.deepEqual(faults, []))

  const first = await until(() => id, 'a chat to be shown')
  await page
    .getByRole('button', { name: /^新建会话|^New session/i })
    .last()
    .click()
  // A recent host makes a new chat even when the open one is blank.
  if (ON_WHEEL) await until(() => id !== first, 'the new chat')
  await page.locator('[data-phase=hero] [data-mianmian=presence]').waitFor()
  const isBlank = async (): Promise<boolean> =>
    (await rig.rpc('session.list')).items.some(
      (item: { sessionId: string; blank: boolean }) => item.sessionId === id && item.blank,
    )
  await until(isBlank)
  return { page, faults: faults as string[], chat: chatAt(rig.url, id) }
}

/** While `holdTimers` is true, timers of half a second to three wait for `releaseTimers()`. Typing is in that range. */
export const holdTimers = (page: Page): Promise<unknown> =>
  page.addInitScript(`{
    const [start, clear, held] = [setTimeout, clearTimeout, new Map()]
    window.setTimeout = (run, ms, ...args) => {
      if (!window.holdTimers || !(ms >= 500 && ms <= 3000)) return start(run, ms, ...args)
      const id = start(() => {})
      held.set(id, () => run(...args))
      return id
    }
    window.clearTimeout = (id) => { held.delete(id); clear(id) }
    window.releaseTimers = () => {
      const due = [...held.values()]
      held.clear()
      for (const run of due) run()
    }
  }`)

/** Headless Chromium has neither voices nor notifications. These record their use in `spoken` and `notified`. */
export const fakeDevice = (page: Page): Promise<unknown> =>
  page.addInitScript(`{
    let voices = []
    Object.assign(window, { spoken: [], notified: [], SpeechSynthesisUtterance: function (text) { this.text = text } })
    window.setVoices = (list) => {
      voices = list?.map(([name, lang, localService]) => ({ name, lang, localService })) ?? {}
      speechSynthesis.dispatchEvent(new Event('voiceschanged'))
    }
    speechSynthesis.getVoices = () => voices
    speechSynthesis.speak = ({ voice, text }) => spoken.push([voice.name, text])
    window.Notification = function (title, { body }) { notified.push([title, body]) }
    Notification.permission = 'granted'
    Notification.requestPermission = async () => 'granted'
  }`)

/** Headless Chromium never hides a tab. From then on `hiddenPolls` has the time of each request that the plugin makes. */
export const setHidden = (page: Page, hidden: boolean): Promise<unknown> =>
  page.evaluate(`{
    const send = fetch
    window.hiddenPolls = []
    window.fetch = (url, options) => {
      if (document.hidden && String(url).includes('/mianmian/')) hiddenPolls.push(performance.now())
      return send(url, options)
    }
    Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true })
    document.dispatchEvent(new Event('visibilitychange'))
  }`)
