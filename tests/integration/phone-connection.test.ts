import assert from 'node:assert/strict'
import { statSync } from 'node:fs'
import { hostname } from 'node:os'
import { type TestContext, test } from 'node:test'
import { HOUR, MINUTE } from '../../src/base/time.js'
import { Connection } from '../../src/phone/connection.js'
import { addLink } from '../../src/phone/links.js'
import type { Draft } from '../../src/phone/outbox.js'
import type { Platform } from '../../src/phone/platforms/index.js'
import { PollingClaim } from '../../src/phone/polling-claim.js'
import { postTo, withStuckPassedOn } from '../../src/phone/post.js'
import { PrivateFile } from '../../src/phone/private-file.js'
import { qrCode } from '../../src/phone/qr/index.js'
import { changeLink, recordsShape } from '../../src/phone/records.js'
import { WeChatLogin } from '../../src/phone/wechat-login.js'
import { scratch } from '../support/folder.js'
import { startTelegram, startWeChat, telegramError } from '../support/platforms.js'
import { scratch as lastingFolder, until } from '../support/rig.mjs'

/** A connection to a stand-in, whose owner has written once. `beforeSend` runs when a picture is about to go. */
async function connected<P extends Platform>(t: TestContext, platform: P, beforeSend = async () => {}) {
  const phone = await (platform === 'wechat' ? startWeChat() : startTelegram())
  const file = new PrivateFile(`${lastingFolder()}/phone/links.json`, recordsShape)
  const access = { platform, account: 'bot', token: phone.token, url: phone.url, isStandIn: true }
  await file.update((records) => addLink(records, platform, { ...access, owner: `${phone.owner}` }, Date.now()))
  const alerts: string[] = []
  const start = () =>
    new Connection(access, file, {
      isWriting: () => false,
      typingTime: () => 1500,
      picture: ({ name }) => beforeSend().then(() => ({ type: name, bytes: new Uint8Array(9) })),
      late: () => 'late',
      menu: () => [],
      report: ({ en }) => alerts[alerts.push(en) - 1],
    })
  const line = {
    phone: phone as Awaited<ReturnType<P extends 'wechat' ? typeof startWeChat : typeof startTelegram>>,
    file,
    alerts,
    connection: start(),
    say: (...drafts: (string | Draft)[]) => {
      const all = drafts.map((draft) => (typeof draft === 'string' ? { text: draft } : draft))
      return file.update((records) => postTo(records, platform, all, false, Date.now()))
    },
    heard: (count: number) => until(() => file.value.inbox.length >= count && file.value.inbox, `${count} messages`),
    emptied: () => until(() => file.value.links[platform]?.outbox.length === 0, 'the outbox to empty'),
    async restart() {
      await line.connection.stop()
      line.connection = start()
    },
  }
  t.after(() => line.connection.stop().then(phone.close))
  phone.write('hi')
  await line.heard(1)
  return line
}

test('Telegram: words, captions and stickers come in; groups and strangers do not', async (t) => {
  const { phone, heard, file } = await connected(t, 'telegram')
  phone.write('from a stranger', 7)
  phone.write({ text: 'in a group', chat: { id: -1, type: 'group' } })
  phone.write({ photo: [{}], caption: 'look' })
  phone.write({ sticker: { emoji: '😭' } })
  phone.write({ voice: {} })
  const inbox = (await heard(4)).slice(1).map(({ text, attachment }: Record<string, string>) => [text, attachment])
  assert.deepEqual(inbox, [
    ['look', 'picture'],
    ['😭', 'sticker'],
    ['', 'voice'],
  ])
  await until(() => phone.unconfirmed() === 0, 'the offset to be sent')
  if (process.platform !== 'win32') assert.equal(statSync(file.path).mode & 0o777, 0o600)
})

test('Telegram: plain text with typing between bubbles, and an emoji for a picture that it will not take', async (t) => {
  const { phone, say, emptied } = await connected(t, 'telegram')
  const sticker = (name: string) => ({ text: '😂', picture: { album: 'stickers', name } }) as const
  phone.fail('sendSticker', telegramError(400))
  await say('*a* <b>', sticker('image/png'), sticker('image/webp'), sticker('image/svg+xml'))
  await emptied()
  assert.deepEqual(phone.texts, ['*a* <b>', 'sendPhoto 9', '😂', '😂'])
  assert.deepEqual(phone.calls('sendMessage')[0]?.body, { chat_id: phone.owner, text: '*a* <b>' })
  assert.ok(phone.calls('sendChatAction').length > 0)
})

test('Telegram: retry_after is waited out, and an outage loses nothing and names no token', async (t) => {
  const line = await connected(t, 'telegram')
  const { phone } = line
  phone.fail('sendMessage', telegramError(429, { retry_after: 3 }))
  phone.fail('getUpdates', { status: 502, body: `Bad gateway for /bot${phone.token}` })
  await line.say('once')
  const trouble = await until(() => line.connection.trouble, 'trouble')
  assert.ok(!JSON.stringify(trouble).includes('secret'))
  phone.write('again')
  await Promise.all([line.emptied(), line.heard(2)])
  const [first, second] = phone.calls('sendMessage')
  assert.ok(first && second && second.at - first.at >= 2900)
  assert.deepEqual(phone.texts, ['once'])
  await until(() => !line.connection.trouble, 'the trouble to pass')
})

test('WeChat: ids beyond 53 bits stay apart, and a transcript is read as words', async (t) => {
  const { phone, heard } = await connected(t, 'wechat')
  phone.write({ type: 3, voice_item: { text: '"message_id": 5 说的话' } })
  phone.write({ type: 3, voice_item: {} })
  phone.write({ type: 2, image_item: {} })
  const inbox = (await heard(4)).slice(1).map(({ text, attachment }: Record<string, string>) => [text, attachment])
  assert.deepEqual(inbox, [
    ['"message_id": 5 说的话', undefined],
    ['', 'voice'],
    ['', 'picture'],
  ])
})

test('WeChat: a send whose answer never came is repeated under the same id, and arrives once', async (t) => {
  const { phone, say, restart, emptied } = await connected(t, 'wechat')
  phone.fail('sendmessage', 'lose')
  await say('a', 'b')
  await until(() => phone.texts.length === 1, 'the first send')
  await restart()
  await emptied()
  assert.deepEqual([phone.texts, phone.calls('sendmessage').length], [['a', 'b'], 3])
})

test('WeChat: a throttle is waited out with no word from the user, and sends keep clear of it', async (t) => {
  const { phone, say, emptied } = await connected(t, 'wechat')
  phone.fail('sendmessage', { body: { ret: -2, errmsg: 'prepare failed' } })
  await say('a')
  await say('b')
  await emptied()
  const [refused, first, second] = phone.calls('sendmessage').map(({ at }) => at)
  assert.deepEqual([phone.texts, first - refused > 4900, second - first > 1000], [['a', 'b'], true, true])
})

test('WeChat: a send that is accepted without an id is not repeated, and the user is told once', async (t) => {
  const { phone, say, emptied, file, alerts } = await connected(t, 'wechat')
  phone.fail('sendmessage', { body: { ret: 0 } }, { body: { ret: 0 } })
  await say('a')
  await file.update((records) => postTo(records, 'wechat', [{ text: 'pill' }], true, Date.now()))
  await emptied()
  assert.deepEqual(
    [phone.calls('sendmessage').length, alerts.length, file.value.links.wechat?.problem],
    [2, 1, 'unconfirmed'],
  )
  assert.deepEqual(file.value.desk.map(({ text }) => text).sort(), [alerts[0], 'pill'])
  await say('b')
  await until(() => !file.value.links.wechat?.problem, 'the warning to go')
})

test('what is passed on while it is being sent is not passed on again, and once it has arrived its twin is dropped', async (t) => {
  for (const [body, left] of [
    [{ ret: 0 }, 1],
    [undefined, 0],
  ]) {
    const { phone, file, emptied } = await connected(t, 'wechat', () =>
      file.update((records) => withStuckPassedOn(records, 0, Date.now() + MINUTE)),
    )
    if (body) phone.fail('sendmessage', { body })
    await file.update((records) => addLink(records, 'telegram', { account: 'bot', owner: 'me' }, Date.now()))
    const pill = { text: 'pill', picture: { album: 'stickers', name: 'image/png' } }
    await file.update((records) => postTo(records, 'wechat', [pill], true, Date.now()))
    await emptied()
    assert.equal(file.value.links.telegram.outbox.filter(({ text }) => text === 'pill').length, left)
  }
})

test('a download comes only from the platform, and within the limit', async (t) => {
  const [wechat, telegram, other] = await Promise.all([connected(t, 'wechat'), connected(t, 'telegram'), startWeChat()])
  t.after(other.close)
  const elsewhere = `${other.url}/c2c/download`
  const item = wechat.phone.image(Buffer.from('bytes'), true)
  item.image_item.media.full_url = elsewhere
  wechat.phone.write(item)
  wechat.phone.write({ type: 2, image_item: { media: { full_url: elsewhere } } })
  const [, named, foreign] = await wechat.heard(3)
  assert.equal(String(await wechat.connection.download(named.media)), 'bytes')
  await assert.rejects(wechat.connection.download(foreign.media), /foreign host/)
  wechat.phone.fail('download', { status: 302, body: '', headers: { location: elsewhere } })
  await assert.rejects(wechat.connection.download(named.media), /unreachable/)
  assert.deepEqual(other.calls(), [])

  telegram.phone.files.set('huge', Buffer.alloc(11 * 2 ** 20))
  await assert.rejects(telegram.connection.download('huge'), /too large/)
  telegram.phone.fail('getFile', { body: { ok: true, result: { file_path: '../getMe' } } })
  await assert.rejects(telegram.connection.download('huge'), /file path/)
})

test('WeChat: a refusal once the window is spent stops all sending until the user writes', async (t) => {
  const { phone, say, file, emptied } = await connected(t, 'wechat')
  phone.allowed = 1
  await file.update((records) =>
    changeLink(records, 'wechat', (link) => ({ ...link, wroteAt: Date.now() - 25 * HOUR })),
  )
  await say('a', 'b', 'c')
  await until(() => file.value.links.wechat?.closed, 'the refusal')
  phone.write('back')
  await emptied()
  assert.deepEqual([phone.texts, phone.calls('sendmessage').length], [['a', 'b', 'c'], 4])
  assert.equal(phone.calls('sendmessage').at(-1)?.body.msg.context_token, 'context-1')
})

test('an expired login is told once, and what was waiting is kept', async (t) => {
  for (const platform of ['wechat', 'telegram'] as const) {
    const { phone, say, alerts, connection, file } = await connected(t, platform)
    phone.token = 'another'
    await say('kept')
    await until(() => connection.trouble?.failure === 'expired', 'the expiry')
    assert.deepEqual(
      file.value.desk.map(({ text }) => text),
      alerts,
    )
    assert.deepEqual([alerts.length, file.value.links[platform]?.outbox.length], [1, 1])
  }
})

test('WeChat login: an expired code is replaced, a wrong PIN is asked for again, and the scanner is the owner', async (t) => {
  const phone = await startWeChat()
  t.after(phone.close)
  const links: unknown[] = []
  const login = new WeChatLogin(phone.url, async (credentials) => void links.push(credentials))
  const reaches = (step: object) =>
    until(() => JSON.stringify(login.shown) === JSON.stringify(step), JSON.stringify(step))
  await until(() => login.shown.step === 'scan')
  assert.throws(() => login.givePin('1'), /不需要/)
  phone.status = 'expired'
  await until(() => phone.calls('get_bot_qrcode').length === 2)
  await reaches({ step: 'scan', qr: qrCode(phone.qr()) })
  Object.assign(phone, { status: 'scaned', pin: '0731', asksPin: 'confirmed_but_need_verifycode' })
  await reaches({ step: 'pin', wrong: false })
  assert.throws(() => login.givePin('abc'), /数字/)
  login.givePin('1111')
  await reaches({ step: 'pin', wrong: true })
  login.givePin(' ０７３１')
  await login.ended
  assert.deepEqual(links, [{ token: phone.token, account: 'bot@im.bot', owner: phone.owner, server: phone.url }])
})

test('WeChat login: every other ending links nothing and says why', async (t) => {
  const phone = await startWeChat()
  t.after(phone.close)
  const endings = { verify_code_blocked: /wrong PINs/, binded_redirect: /already/, confirmed: /incomplete/ }
  for (const [status, why] of Object.entries(endings)) {
    phone.status = status
    const login = new WeChatLogin(phone.url, async () => assert.fail('linked'))
    await login.ended
    assert.match(login.shown.step === 'failed' ? login.shown.why.en : '', why)
  }
})

test('one process polls; the next takes over when it lets go, dies or falls silent', async (t) => {
  const folder = scratch(t)
  let now = 0
  const [first, second] = [0, 1].map(() => new PollingClaim(folder.path('poller.json'), () => now)) as [
    PollingClaim,
    PollingClaim,
  ]
  const both = async () => [await first.renew(), await second.renew()]
  assert.deepEqual(await both(), [true, false])
  now += 2 * MINUTE
  assert.deepEqual(await both(), [true, false])
  now += 2 * MINUTE
  assert.deepEqual([await second.renew(), await first.renew()], [true, false])
  await second.release()
  assert.deepEqual(await both(), [true, false])
  folder.write('poller.json', { holder: { id: 'an earlier run', machine: hostname(), pid: process.pid }, beats: 99 })
  assert.deepEqual((await Promise.all([first.renew(), second.renew()])).sort(), [false, true])
})

test('a damaged record is reported, and kept when the user links again', async (t) => {
  const folder = scratch(t, { 'links.json': '{"links": {"telegram"' })
  const file = new PrivateFile(folder.path('links.json'), recordsShape)
  await file.refresh()
  assert.equal(file.damaged, true)
  await file.update((records) => addLink(records, 'telegram', { account: 'bot' }, 0))
  assert.deepEqual([file.damaged, folder.read('links.json.damaged')], [false, '{"links": {"telegram"'])
})
