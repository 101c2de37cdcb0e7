/** Voice messages in Chromium, on the real host with a plugin that stands in for its `textToSpeech`. */
import assert from 'node:assert/strict'
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, describe, type TestContext, test } from 'node:test'
import type { Page } from 'playwright-core'
import { send, skip } from '../support/browser.mjs'
import { scratch, until } from '../support/rig.mjs'
import { fakeDevice, visit } from './browser-chat.js'
import { aWhile, pluginRow, type Rig, rigWith, viewOf } from './chatting.js'

const [LOG, BROKEN, HELD] = ['log', 'broken', 'held'].map((name) => join(scratch(), name)) as [string, string, string]

/** Gives a minute of silence, or a quarter of a second for one character. Two files make it wait or fail. */
const SERVICE = `import { appendFileSync, existsSync } from 'node:fs'
  import { setTimeout as sleep } from 'node:timers/promises'
  const info = { maxCharacters: 100, audio: { encoding: 'pcm-s16le', sampleRate: 8000 } }
  export function apply(ctx) {
    ctx.provide('textToSpeech', {
      resolve: ({ text }) => ({ text, provider: { info } }),
      async *synthesize({ text }) {
        appendFileSync(${JSON.stringify(LOG)}, text + '\\n')
        while (existsSync(${JSON.stringify(HELD)})) await sleep(20)
        if (existsSync(${JSON.stringify(BROKEN)})) throw new Error('No balance')
        yield new Uint8Array(2 * 8000 * (text.length > 1 ? 60 : 0.25))
      },
    })
  }`

const synthesized = (): string[] => (existsSync(LOG) ? readFileSync(LOG, 'utf8').trim().split('\n') : [])

/** The audio really plays. `played` has each element that was told to. */
async function prepare(page: Page): Promise<void> {
  await fakeDevice(page)
  await page.addInitScript(`{
    const { play } = HTMLMediaElement.prototype
    window.played = []
    HTMLMediaElement.prototype.play = function () { played.push(this); return play.call(this) }
  }`)
}

describe("the host's voice", { skip }, () => {
  let rig: Rig
  before(async () => {
    rig = await rigWith({}, { patch: [pluginRow('speech', SERVICE)] })
    await rig.onboard()
  })
  after(() => rig?.close())

  /** A chat with a voice message for each text. */
  async function open(t: TestContext, ...texts: string[]) {
    for (const file of [LOG, BROKEN, HELD]) rmSync(file, { force: true })
    const { page, chat } = await visit(t, rig, { prepare })
    const button = (index: number) => page.getByRole('button', { name: '播放语音' }).nth(index)
    for (const [index, text] of texts.entries()) {
      rig.model.reply(`[语音：${text}]`)
      await send(page, index === 0 ? '说句话' : '再说一句')
      await button(index).waitFor()
      await chat.idle()
    }
    const becomes = (script: string, expected: unknown) =>
      until(
        async () => JSON.stringify(await page.evaluate(script)) === JSON.stringify(expected),
        `${script} to be ${expected}`,
        15_000,
      )
    return {
      page,
      button,
      /** Of each audio that was started, whether it can be heard now. */
      sounding: (...expected: boolean[]) => becomes('played.map((a) => !a.paused && a.currentTime > 0)', expected),
      pressed: (...expected: boolean[]) =>
        becomes('[...document.querySelectorAll(".mm-voice button")].map((b) => b.ariaPressed === "true")', expected),
    }
  }

  test('speaks only when pressed, one message at a time, and is paid for once', async (t) => {
    const { page, button, sounding, pressed } = await open(t, '我刚爬完五楼', '让我喘会儿')
    await page.evaluate('setVoices([["local", "zh-CN", true]])')
    await aWhile()
    assert.deepEqual(synthesized(), [])

    await button(0).click()
    await sounding(true)
    assert.equal(await page.evaluate('played[0].duration'), 60)
    await button(1).click()
    await sounding(false, true)
    await pressed(false, true)
    await button(1).click()
    await sounding(false, false)
    await pressed(false, false)

    await button(0).click()
    await sounding(false, false, true)
    assert.deepEqual(synthesized(), ['我刚爬完五楼', '让我喘会儿'])
    assert.deepEqual(await page.evaluate('spoken'), [])
    await page.getByRole('button', { name: '新建会话' }).last().click()
    await sounding(false, false, false)
  })

  test('a message that is stopped before its audio comes stays silent, and one that ends is released', async (t) => {
    const { page, button, pressed } = await open(t, '嗯')
    await page.evaluate('setVoices([["local", "zh-CN", true]])')
    writeFileSync(HELD, '')
    await button(0).click()
    await pressed(true)
    await button(0).click()
    const answered = page.waitForResponse(/chat\.speak$/)
    rmSync(HELD)
    await answered
    await aWhile()
    assert.deepEqual(await page.evaluate('[played.length, spoken.length]'), [0, 0])

    await button(0).click()
    await page.waitForFunction('played[0]?.ended')
    await pressed(false)
    assert.deepEqual(synthesized(), ['嗯'])
  })

  test('when it fails the local voice speaks, and with neither the title says so until a retry works', async (t) => {
    const { page, button, sounding, pressed } = await open(t, '今天风好大')
    writeFileSync(BROKEN, '')
    await button(0).click()
    await until(async () => /没能播放/.test((await button(0).getAttribute('title')) ?? ''), 'the title', 15_000)
    await pressed(false)

    await page.evaluate('setVoices([["online", "zh-CN", false], ["local", "zh-CN", true]])')
    await button(0).click()
    await until(() => page.evaluate('spoken.length'), 'the local voice', 15_000)
    assert.deepEqual(await page.evaluate('spoken'), [['local', '今天风好大']])
    await button(0).click()

    rmSync(BROKEN)
    await button(0).click()
    await sounding(true)
    assert.equal(await button(0).getAttribute('title'), null)
  })

  test('the view offers it, but not in offline mode', async () => {
    assert.equal((await viewOf(rig)).hostVoice, true)
    await rig.restart({ config: { offline: true } })
    assert.equal((await viewOf(rig)).hostVoice, false)
  })
})
