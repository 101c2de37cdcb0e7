/** Tencent's own client and ours make the same calls to the stand-in. Its login, whose address is fixed, is not bundled. */
import assert from 'node:assert/strict'
import { readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { build } from 'esbuild'
import { ROOT } from '../../scripts/project.mjs'
import { wechat } from '../../src/phone/platforms/wechat.js'
import { type Call, startWeChat } from '../support/platforms.js'
import { scratch } from '../support/rig.mjs'

async function tencentClient() {
  const manifest = createRequire(import.meta.url).resolve('@tencent-weixin/openclaw-weixin/package.json')
  const folder = scratch()
  process.env.OPENCLAW_STATE_DIR = folder
  // It reads its version and its app id from the nearest manifest.
  writeFileSync(join(folder, 'package.json'), readFileSync(manifest))
  const framework = join(folder, 'openclaw.js')
  writeFileSync(
    framework,
    `export const normalizeAccountId = (id) => id, withFileLock = () => {}
     export const resolvePreferredOpenClawTmpDir = () => ${JSON.stringify(folder)}`,
  )
  const outfile = join(folder, 'client.mjs')
  await build({
    stdin: {
      contents: `export { getUpdates, getConfig, sendTyping, notifyStart, notifyStop } from './api/api.js'
                 export { sendMessageWeixin, sendImageMessageWeixin } from './messaging/send.js'
                 export { uploadFileToWeixin } from './cdn/upload.js'`,
      resolveDir: join(dirname(manifest), 'dist', 'src'),
    },
    alias: { 'openclaw/plugin-sdk/account-id': framework, 'openclaw/plugin-sdk/infra-runtime': framework },
    bundle: true,
    platform: 'node',
    format: 'esm',
    outfile,
  })
  return import(pathToFileURL(outfile).href)
}

/** Without what each client is free to choose. */
function comparable({ path, headers, body }: Call): unknown {
  const { 'x-wechat-uin': uin, 'content-length': _, ...fixed } = headers
  assert.match(atob(String(uin)), /^\d{1,10}$/)
  const free = (key: string, value: unknown) =>
    key === 'channel_version'
      ? String(value).split('/')[0]
      : ['client_id', 'bot_agent', 'filekey', 'aeskey', 'aes_key', 'encrypt_query_param'].includes(key)
        ? typeof value
        : value
  return { path, fixed, body: JSON.parse(JSON.stringify(body, free)) }
}

test("our requests are those of Tencent's client, and it understands the stand-in", async (t) => {
  const [tencent, phone] = await Promise.all([tencentClient(), startWeChat()])
  t.after(phone.close)
  phone.write('在吗')
  const opts = { baseUrl: phone.url, token: phone.token }

  await tencent.notifyStart(opts)
  const { msgs, get_updates_buf } = await tencent.getUpdates(opts)
  const contextToken = msgs[0].context_token
  const { typing_ticket } = await tencent.getConfig({ ...opts, ilinkUserId: phone.owner, contextToken })
  for (const status of [1, 2])
    await tencent.sendTyping({ ...opts, body: { ilink_user_id: phone.owner, typing_ticket, status } })
  const send = () => tencent.sendMessageWeixin({ to: phone.owner, text: '在呀', opts: { ...opts, contextToken } })
  await send()
  await tencent.notifyStop(opts)
  const theirs = phone.calls().map(comparable)

  const { signal } = new AbortController()
  const ours = wechat.connect({ token: phone.token, url: phone.url, isStandIn: true })
  await ours.open(signal)
  const { cursor, messages } = await ours.receive('', signal)
  const to = { user: phone.owner, context: messages[0]?.context }
  for (const on of [true, false]) await ours.typing(to, on, signal)
  await ours.send(to, { id: 'one', text: '在呀' }, signal)
  await ours.close?.(signal)

  assert.deepEqual(phone.calls().slice(theirs.length).map(comparable), theirs)
  assert.deepEqual([cursor, messages[0]?.id, phone.texts], [get_updates_buf, msgs[0].message_id, ['在呀', '在呀']])
  phone.allowed = 0
  await assert.rejects(send(), /ret=-2/)
  assert.equal((await tencent.getUpdates({ ...opts, token: 'stale' })).errcode, -14)
})

test("our upload of a picture is that of Tencent's client", async (t) => {
  const [tencent, phone] = await Promise.all([tencentClient(), startWeChat()])
  t.after(phone.close)
  phone.write('在吗')
  const filePath = join(ROOT, 'stickers', 'hug.png')
  const bytes = readFileSync(filePath)
  const opts = { baseUrl: phone.url, token: phone.token, contextToken: 'context-0' }
  const uploaded = await tencent.uploadFileToWeixin({
    filePath,
    toUserId: phone.owner,
    opts,
    cdnBaseUrl: `${phone.url}/c2c`,
  })
  await tencent.sendImageMessageWeixin({ to: phone.owner, text: '', uploaded, opts })
  const ours = wechat.connect({ token: phone.token, url: phone.url, isStandIn: true })
  const message = { id: 'one', text: '🤗', picture: { type: 'image/png', bytes } }
  await ours.send({ user: phone.owner, context: 'context-0' }, message, new AbortController().signal)

  for (const method of ['getuploadurl', 'sendmessage']) {
    const [theirs, mine] = phone.calls(method).map(comparable)
    assert.deepEqual(mine, theirs)
  }
  assert.deepEqual(phone.pictures, [bytes, bytes])
})
