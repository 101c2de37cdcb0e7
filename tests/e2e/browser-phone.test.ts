import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { test } from 'node:test'
import type { Locator } from 'playwright-core'
import { openPage, openSettings, skip } from '../support/browser.mjs'
import { startTelegram, startWeChat } from '../support/platforms.js'
import { until } from '../support/rig.mjs'
import { rigWith } from './chatting.js'

const jsQR = createRequire(import.meta.url)('jsqr')

/** Reads the pixels on the screen, as a phone's camera would. */
async function scan(code: Locator): Promise<string | undefined> {
  const png = (await code.screenshot()).toString('base64')
  const { pixels, width, height } = await code.evaluate(async (_, base64) => {
    const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))
    const image = await createImageBitmap(new Blob([bytes]))
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')
    canvas?.drawImage(image, 0, 0)
    const { data = [] } = canvas?.getImageData(0, 0, image.width, image.height) ?? {}
    return { pixels: [...data].join(), width: image.width, height: image.height }
  }, png)
  return jsQR(Uint8ClampedArray.from(pixels.split(','), Number), width, height)?.data
}

test('the Phone tab links both platforms, and unlinks', { skip }, async (t) => {
  const [telegram, wechat] = await Promise.all([startTelegram(), startWeChat()])
  const rig = await rigWith({ telegramUrl: telegram.url, wechatUrl: wechat.url, pace: 'instant' })
  t.after(() => rig.close().then(telegram.close).then(wechat.close))
  await rig.onboard({ preset: 'mianmian' })
  const { page, faults } = await openPage(t, rig, { colorScheme: 'dark' })
  await openSettings(page, '绵绵')
  await page.getByRole('tab', { name: '手机' }).click()
  const [first, second] = ['微信（预览）', 'Telegram'].map((name) => page.getByRole('region', { name })) as [
    Locator,
    Locator,
  ]
  const press = (within: Locator, name: string) => within.getByRole('button', { name, exact: true }).click()

  await press(first, '扫码连接')
  assert.equal(await scan(first.getByRole('img')), wechat.qr())
  Object.assign(wechat, { status: 'scaned', pin: '4821' })
  await first.getByRole('textbox').fill('1111')
  await press(first, '确定')
  await first.getByText('数字不对').waitFor()
  await first.getByRole('textbox').fill('4821')
  await press(first, '确定')
  await first.getByText('已连接').waitFor()

  await second.getByLabel('机器人的 token').fill('not a token')
  await press(second, '连接')
  await second.getByText('这不像').waitFor()
  await second.getByLabel('机器人的 token').fill(telegram.token)
  await press(second, '连接')
  const code = await second.locator('code').innerText()
  assert.equal(await scan(second.getByRole('img')), `https://t.me/mian_test_bot?start=${code}`)
  telegram.write(`/start ${code}`)
  await second.getByText('已连接').waitFor()
  await until(() => telegram.texts.length > 0, 'the welcome')

  wechat.token = 'withdrawn'
  await first.getByRole('button', { name: '重新扫码' }).waitFor()
  await press(first, '解除连接…')
  await press(first, '解除连接')
  await first.getByRole('button', { name: '扫码连接' }).waitFor()
  assert.deepEqual(faults, [])
})
