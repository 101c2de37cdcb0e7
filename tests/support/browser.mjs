// Real Chromium on a rig's web app. It reaches nothing but loopback.
//
//   test('…', { skip }, async (t) => {
//     await rig.onboard({ preset: 'mianmian' })
//     const { page, faults } = await openPage(t, rig, { locale: 'en-US', colorScheme: 'dark', viewport: PHONE })
//
// The options are those of a Playwright context, and `prepare(page)`, which runs before the app is loaded. `faults`
// collects uncaught errors and what the browser half reports. The browser closes with the test.
import { chromium } from 'playwright-core'
import { browser } from './rig.mjs'

const { executablePath, skip } = browser()
const ARGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
]
const DEFAULTS = { locale: 'zh-CN', timezoneId: 'Asia/Shanghai', viewport: { width: 1200, height: 800 } }
const PATIENCE_MS = 60_000

export { skip }
export const PHONE = { width: 390, height: 780 }

export async function openPage(t, rig, { prepare, ...options } = {}) {
  const instance = await chromium.launch({ executablePath, args: ARGS })
  t.after(() => instance.close())
  const context = await instance.newContext({ ...DEFAULTS, ...options })
  context.setDefaultTimeout(PATIENCE_MS)
  const page = await context.newPage()
  const faults = []
  page.on('pageerror', (error) => faults.push(error.message))
  page.on('console', (message) => {
    if (/^\[mianmian\]|^slot entry crashed/.test(message.text())) faults.push(message.text())
  })
  await prepare?.(page)
  await page.goto(rig.entry)
  await page.locator('textarea:enabled').waitFor()
  return { page, faults }
}

/** Types a message or a command into the open chat, and sends it. */
export async function send(page, text) {
  const box = page.locator('textarea:enabled')
  await box.fill(text)
  await box.press('Enter')
}
