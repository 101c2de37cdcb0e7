/**
 * Stand-ins for Telegram and WeChat on loopback, each with the user's phone attached. They keep to what the makers
 * document, and WeChat's also to the limit on sends that its users report.
 */
import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'

// biome-ignore lint/suspicious/noExplicitAny: JSON from the wire, which the tests pick apart
type Json = Record<string, any>

export interface Call {
  readonly method: string
  readonly path: string
  readonly headers: IncomingHttpHeaders
  readonly query: URLSearchParams
  readonly body: Json
  readonly at: number
}

interface Reply {
  readonly status?: number
  /** Text and bytes are sent as they are. */
  readonly body: Json | string | Buffer
  readonly headers?: Json
}

/** An answer in place of the usual one, or `lose`: the request takes effect, and its answer never comes. */
type Mishap = Reply | 'lose'

/** How long an empty poll is held. */
const HELD_MS = 1500

async function bodyOf(bytes: Buffer, type = ''): Promise<Json> {
  if (type === 'application/octet-stream') return { bytes }
  if (!type.startsWith('multipart/')) return JSON.parse(bytes.toString() || '{}')
  const form = await new Response(new Uint8Array(bytes), { headers: { 'content-type': type } }).formData()
  return Object.fromEntries(form)
}

async function serve(answer: (call: Call, news: (has: () => boolean) => Promise<void>) => Reply | Promise<Reply>) {
  const calls: Call[] = []
  const mishaps = new Map<string, Mishap[]>()
  const server = createServer(async (request, response) => {
    const { pathname: path, searchParams: query } = new URL(request.url ?? '', 'http://127.0.0.1')
    const { headers } = request
    const body = await buffer(request).then(
      (bytes) => bodyOf(bytes, headers['content-type']),
      () => undefined,
    )
    if (!body) return
    const call = { method: path.split('/').at(-1) ?? '', path, query, headers, body, at: performance.now() }
    calls.push(call)
    const news = async (has: () => boolean): Promise<void> => {
      while (!has() && !response.destroyed && performance.now() - call.at < HELD_MS) await sleep(20)
    }
    const mishap = mishaps.get(call.method)?.shift()
    const reply = typeof mishap === 'object' ? mishap : await answer(call, news)
    if (mishap === 'lose') return
    response.writeHead(reply.status ?? 200, { 'content-type': 'application/json', ...reply.headers })
    response.end(
      typeof reply.body === 'string' || Buffer.isBuffer(reply.body) ? reply.body : JSON.stringify(reply.body),
    )
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    calls: (method?: string): Call[] => calls.filter((call) => call.method === (method ?? call.method)),
    /** Has the next calls of this method go wrong. */
    fail: (method: string, ...next: Mishap[]): void => void mishaps.set(method, next),
    close(): void {
      server.close()
      server.closeAllConnections()
    },
  }
}

export const telegramError = (status: number, parameters?: Json): Reply => ({
  status,
  body: { ok: false, error_code: status, description: 'refused', parameters },
})

export async function startTelegram() {
  let updates: Json[] = []
  let serial = 500
  const phone = {
    token: '7012345678:AAtelegram-secret_0123456789abcdefghi',
    owner: 4242,
    /** What the bot has sent to anyone. A picture is given as its method and size. */
    texts: [] as string[],
    menu: [] as string[],
    /** By `file_id`. */
    files: new Map<string, Buffer>(),
    /** Gives the `photo` of a message with these bytes, in a size that fits and one that is too large. */
    photo(bytes: Buffer): Json[] {
      const file_id = `file_${phone.files.size}`
      phone.files.set(file_id, bytes)
      return [
        { file_id, width: 960, height: 1280 },
        { file_id: 'original', width: 1920, height: 2560 },
      ]
    },
    /** `message` is the text, or the fields of Telegram's `Message`. With an `edit_date` it is an edit. Gives its id. */
    write(message: string | Json, from = phone.owner): number {
      const fields = typeof message === 'string' ? { text: message } : message
      const sender = { from: { id: from, is_bot: false }, chat: { id: from, type: 'private' } }
      const kind = fields.edit_date ? 'edited_message' : 'message'
      updates.push({ update_id: ++serial, [kind]: { message_id: serial + 9000, ...sender, ...fields } })
      return serial + 9000
    },
    unconfirmed: (): number => updates.length,
  }
  const ok = (result: unknown): Reply => ({ body: { ok: true, result } })
  const server = await serve(async ({ path, method, body }, news) => {
    if (path === `/file/bot${phone.token}/files/${method}`) return { body: phone.files.get(method) ?? '' }
    if (path !== `/bot${phone.token}/${method}`) return telegramError(401)
    if (method === 'getMe') return ok({ id: 7012345678, is_bot: true, username: 'mian_test_bot' })
    if (method === 'sendChatAction') return ok(true)
    if (method === 'getFile')
      return phone.files.has(body.file_id) ? ok({ file_path: `files/${body.file_id}` }) : telegramError(400)
    if (method === 'setMyCommands') {
      const isValid = ({ command, description }: Json) =>
        /^[a-z\d_]{1,32}$/.test(command) && /^.{1,256}$/.test(description)
      return body.commands.every(isValid)
        ? ok(phone.menu.push(...body.commands.map(({ command }: Json) => command)))
        : telegramError(400)
    }
    if (method === 'setMessageReaction') {
      if (![...'👍❤🥰😁🤔😢😭🎉🤗😴👀😘🤣'].includes(body.reaction[0].emoji)) return telegramError(400)
      return ok(phone.texts.push(`reaction ${body.reaction[0].emoji} to ${body.message_id}`) > 0)
    }
    if (method === 'getUpdates') {
      updates = updates.filter(({ update_id }) => update_id >= (body.offset ?? 0))
      await news(() => updates.length > 0)
      return ok(updates.filter((update) => body.allowed_updates.some((kind: string) => update[kind])).slice(0, 100))
    }
    const upload = body.photo ?? body.sticker ?? body.animation
    if (!upload && !(body.text?.trim() && body.text.length <= 4096)) return telegramError(400)
    phone.texts.push(upload ? `${method} ${upload.size}` : body.text)
    return ok({ message_id: ++serial })
  })
  return Object.assign(phone, server)
}

const withBareIds = (body: Json): string => JSON.stringify(body).replace(/"#(\d+)#"/g, '$1')

export async function startWeChat() {
  const messages: Json[] = []
  const delivered = new Map<string, string>()
  /** The CDN: what is stored under each parameter, encrypted. */
  const stored = new Map<string, Buffer>()
  let codes = 0
  const phone = {
    token: 'wechat-secret-0123456789abcdef',
    owner: 'owner@im.wechat',
    texts: [] as string[],
    /** Sends that are left until the user writes again. */
    allowed: 0,
    /** The login: what the phone has done with the code, and the PIN that it shows, if any. */
    status: 'wait',
    pin: '',
    qr: (): string => `https://qr.invalid/q/7GiQu1?qrcode=code-${codes}&bot_type=3`,
    /** The status with which the PIN is asked for. */
    asksPin: 'need_verifycode',
    /** The id that each text was sent under, and the pictures that were sent. */
    ids: new Map<string, string>(),
    pictures: [] as Buffer[],
    /** Gives an item with these bytes. Its key is base64 of the key's bytes, or of its hex. */
    image(bytes: Buffer, inHex = false): Json {
      const [key, param] = [randomBytes(16), `param/${stored.size}+`]
      const cipher = createCipheriv('aes-128-ecb', key, null)
      stored.set(param, Buffer.concat([cipher.update(bytes), cipher.final()]))
      const aes_key = inHex ? btoa(key.toString('hex')) : key.toString('base64')
      return { type: 2, image_item: { media: { encrypt_query_param: param, aes_key } } }
    },
    /** `message` is the text, or the items of a message. Gives its id, in a form that is sent as a bare number. */
    write(message: string | Json, from = phone.owner, more: Json = {}): string {
      const item = typeof message === 'string' ? { type: 1, text_item: { text: message } } : message
      // Neighbours that a JavaScript number cannot tell apart.
      const message_id = `#${2n ** 63n + BigInt(messages.length)}#`
      const context_token = `context-${messages.length}`
      messages.push({
        message_id,
        from_user_id: from,
        message_type: 1,
        context_token,
        item_list: [item].flat(),
        ...more,
      })
      if (from === phone.owner) phone.allowed = 10
      return message_id
    },
  }

  function login(query: URLSearchParams): Json {
    const { status } = phone
    if (status === 'expired') phone.status = 'wait'
    if (status !== 'scaned') return { status }
    if ((query.get('verify_code') ?? '') !== phone.pin) return { status: phone.asksPin }
    phone.status = 'wait'
    const account = { ilink_bot_id: 'bot@im.bot', ilink_user_id: phone.owner, baseurl: server.url }
    return { status: 'confirmed', bot_token: phone.token, ...account }
  }

  function send({ to_user_id, client_id, context_token, item_list, message_type, message_state }: Json): Json {
    const { text_item, image_item } = item_list?.[0] ?? {}
    const sent = stored.get(image_item?.media.encrypt_query_param)
    const text = sent && sent.length === image_item.mid_size ? 'picture' : text_item?.text
    if (to_user_id !== phone.owner || message_type !== 2 || message_state !== 2 || !client_id || !text)
      return { ret: -1 }
    if (delivered.has(client_id)) return { ret: 0, message_id: delivered.get(client_id) }
    if (phone.allowed === 0 || !messages.some((message) => message.context_token === context_token)) return { ret: -2 }
    phone.allowed--
    const message_id = `#${2n ** 62n + BigInt(delivered.size)}#`
    delivered.set(client_id, message_id)
    phone.texts.push(text)
    phone.ids.set(text, message_id)
    if (sent) {
      const cipher = createDecipheriv('aes-128-ecb', Buffer.from(atob(image_item.media.aes_key), 'hex'), null)
      phone.pictures.push(Buffer.concat([cipher.update(sent), cipher.final()]))
    }
    return { ret: 0, message_id }
  }

  const server = await serve(async ({ method, headers, query, body }, news) => {
    const param = query.get('encrypted_query_param') ?? ''
    if (method === 'download') return { status: stored.has(param) ? 200 : 404, body: stored.get(param) ?? '' }
    if (method === 'upload') {
      stored.set(`sent-${param}`, body.bytes)
      return { body: '', headers: { 'x-encrypted-param': `sent-${param}` } }
    }
    if (headers['ilink-app-id'] !== 'bot') return { status: 400, body: '' }
    if (method === 'get_bot_qrcode') return { body: { qrcode: `code-${++codes}`, qrcode_img_content: phone.qr() } }
    if (method === 'get_qrcode_status')
      return { body: await news(() => phone.status !== 'wait').then(() => login(query)) }
    if (headers.authorization !== `Bearer ${phone.token}`) return { body: { errcode: -14, errmsg: 'session timeout' } }
    if (method === 'sendmessage') return { body: withBareIds(send(body.msg)) }
    if (method === 'getuploadurl') return { body: { upload_param: `upload-${stored.size}` } }
    if (method === 'getconfig') return { body: { ret: 0, typing_ticket: 'ticket' } }
    if (method !== 'getupdates') return { body: { ret: 0 } }
    const from = Number(atob(body.get_updates_buf))
    await news(() => messages.length > from)
    const batch = { ret: 0, msgs: messages.slice(from), get_updates_buf: btoa(String(messages.length)) }
    return { body: withBareIds(batch) }
  })
  return Object.assign(phone, server)
}

export type TelegramStandIn = Awaited<ReturnType<typeof startTelegram>>
export type WeChatStandIn = Awaited<ReturnType<typeof startWeChat>>
