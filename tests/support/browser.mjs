// Real Chromium on a rig's web app. It reaches nothing but loopback.
//
//   test('…', { skip }, async (t) => {
//     await rig.onboard({ preset: 'mianmian' })
//     const { page, faults } = await openPage(t, rig, { locale: 'en-US', colorScheme: 'dark', viewport: PHONE })
//
// The options are those of a Playwright context, and `prepare(page)`, which runs before the app is loaded. `faults`
// collects uncaught errors and what the browser half reports. The browser closes with the test.
// The helpers below hide the differences between the two hosts' pages.
import { chromium } from 'playwright-core'
import { browser, ON_WHEEL } from './rig.mjs'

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

export const messageBox = (page) =>
  page.locator(ON_WHEEL ? '[data-composer-input][contenteditable=true]' : 'textarea:enabled')

/** The host's line under a running turn. */
export const busyLine = (page) => (ON_WHEEL ? page.locator('[data-chat-running]') : page.getByText('Deep diving'))

/** A row of the host's own that the messenger would hide. A recent host draws no context rows. */
export const machinery = (page) =>
  page.locator(`[data-chat-flow-kind=${ON_WHEEL ? 'turn-process' : 'context'}]:visible`)

/** A recent host has a route for each call, and so refuses an unknown one itself. */
export const NO_SUCH_CALL = ON_WHEEL ? /answered 404/ : /没有这个接口/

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
  await messageBox(page).waitFor()
  return { page, faults }
}

/** Types a message or a command into the open chat, and sends it. */
export async function send(page, text) {
  const box = messageBox(page)
  await box.fill(text)
  await box.press('Enter')
}

/** Opens the Settings dialog at the section of that name. */
export async function openSettings(page, section) {
  if (ON_WHEEL) {
    await page.getByRole('button', { name: /^账号菜单|^Account menu/ }).click()
    await page.getByRole('menuitem', { name: /^设置|^Settings/ }).click()
  } else await page.locator('button[aria-haspopup="dialog"]').last().click()
  await page.getByRole('dialog').getByRole('navigation').getByRole('button', { name: section }).click()
}

/** Goes from the Settings dialog to her place among the plugins: a page of its own on a recent host, and else a tab. */
export async function openUnderPlugins(page) {
  if (ON_WHEEL) await page.getByRole('dialog').getByRole('button', { name: '关闭', exact: true }).click()
  await page.getByRole('navigation').getByRole('button', { name: '插件', exact: true }).click()
  await page.getByRole(ON_WHEEL ? 'button' : 'tab', { name: /^(查看 )?绵绵$/ }).click()
}

/** Opens the folds in which a recent host keeps the tools and the reasoning of the last finished turn. */
export async function unfold(page) {
  if (!ON_WHEEL) return
  await page.locator('[data-turn-process]:visible').last().click()
  await page.locator('[data-step-process]:visible').last().getByRole('button').first().click()
}

/** Opens the reasoning of the last step. */
export async function openThink(page) {
  await unfold(page)
  await page
    .locator('[data-chat-flow-kind=assistant-step]')
    .getByRole('button', { name: /^(Think|思考)/ })
    .last()
    .click()
}

/** Chooses a file with the mouse: through the host's menu where it has one, and else with her button. */
export async function attach(page, file) {
  const chooser = page.waitForEvent('filechooser')
  if (ON_WHEEL) {
    await page.getByRole('button', { name: '添加文件或调用指令' }).click()
    await page.getByRole('option', { name: /^文件/ }).click()
  } else await page.getByRole('button', { name: '发图片' }).click()
  await (await chooser).setFiles(file)
}

/** The path and the body of a call to the plugin's host half. */
export const wireOf = (name, payload) =>
  ON_WHEEL
    ? { path: `/api/mianmian/${name}`, body: payload }
    : { path: `/mianmian/${name}`, body: { type: 'client-request', rpcId: '1', method: name, payload } }

export const payloadOf = (request) => (ON_WHEEL ? request.postDataJSON() : request.postDataJSON().payload)

/** Answers an intercepted call of the plugin's with `value`. */
export async function answerWith(route, value) {
  const result = { ok: true, value }
  await route.fulfill({ json: ON_WHEEL ? result : { ...(await (await route.fetch()).json()), result } })
}
