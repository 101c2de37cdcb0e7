/** What the messenger's tests share. Scripts for the page are strings, because tsx adds helpers to functions. */
import assert from 'node:assert/strict'
import type { TestContext } from 'node:test'
import type { Locator, Page } from 'playwright-core'
import { openPage } from '../support/browser.mjs'
import { chatAt, until } from '../support/rig.mjs'
import { newDay, type Rig } from './chatting.js'

export const mark = (page: Page, name: string): Locator => page.locator(`[data-mianmian=${name}]`)

export const shows = (page: Page, name: string, hasText: string | RegExp): Promise<void> =>
  mark(page, name).filter({ hasText }).first().waitFor()

export async function bubbles(page: Page, expected: readonly string[]): Promise<void> {
  await shows(page, 'bubble', expected.at(-1) ?? '')
  assert.deepEqual(await mark(page, 'bubble').allInnerTexts(), expected)
}

/** Opens a blank chat on a new day. The test fails if the page reports a fault or shows an alert. */
export async function visit(t: TestContext, rig: Rig, { pace = 'instant', time = '20:00', ...options }) {
  await (await newDay(rig, time)).command(`/mianmian-pace ${pace}`)
  const { page, faults } = await openPage(t, rig, options)
  page.on('dialog', (dialog) => faults.push(`alert: ${dialog.message()}`))
  t.after(() => assert.deepEqual(faults, []))

  let id = ''
  page.on('request', (sent) => {
    if (sent.url().endsWith('/chat.view')) id = sent.postDataJSON().payload.chat ?? id
  })
  await page
    .getByRole('button', { name: /^新建会话|^New session/i })
    .last()
    .click()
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
