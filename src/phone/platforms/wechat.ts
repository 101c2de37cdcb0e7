/** WeChat's official bot channel (iLink), as Tencent's own client speaks it. */
import { randomInt } from 'node:crypto'
import { SECOND } from '../../base/time.js'
import {
  type Adapter,
  type Attachment,
  type Credentials,
  type Failure,
  type Incoming,
  type PlatformDescription,
  PlatformError,
} from './adapter.js'
import { type Answer, asRecord, asRecords, asText, type Json, jsonOf, request, TIMED_OUT } from './http.js'
import { cdnOf, isWeChats, mediaOf } from './wechat-media.js'

const WECHAT_URL = 'https://ilinkai.weixin.qq.com'
/** The server holds a poll for about 35 seconds. */
export const POLL_LIMIT = 45 * SECOND

/** The version of Tencent's client whose protocol this is. The header has it packed, a byte for each part. */
const PROTOCOL = [2, 4, 9]
/** The server refuses a version below its minimum. Other clients are asked to put their own name after Tencent's. */
const BASE_INFO = { channel_version: `${PROTOCOL.join('.')}/mianmian-1.0`, bot_agent: 'dsh-persona-mianmian/1' }
export const APP_HEADERS = {
  'iLink-App-Id': 'bot',
  'iLink-App-ClientVersion': String(PROTOCOL.reduce((packed, part) => packed * 256 + part)),
}

const SENDER = { person: 1, bot: 2 }
const FINISHED = 2
const TYPING = { on: 1, off: 2 }
const ITEM = { text: 1, image: 2, voice: 3 }
const PICTURE_TYPES = ['image/png', 'image/jpeg', 'image/gif', 'image/webp']
const ATTACHED: Readonly<Record<number, Attachment>> = { 2: 'picture', 3: 'voice', 4: 'file', 5: 'video' }
const FAILURES: Readonly<Record<number, Failure>> = { [-2]: 'refused', [-14]: 'expired' }
const HTTP_FAILURES: Readonly<Record<number, Failure>> = { 401: 'expired', 429: 'throttled' }

export const postHeaders = (token?: string): Record<string, string> => ({
  ...APP_HEADERS,
  AuthorizationType: 'ilink_bot_token',
  'X-WECHAT-UIN': btoa(String(randomInt(2 ** 32))),
  ...(token && { Authorization: `Bearer ${token}` }),
})

/** WeChat may name another server of its own. That is never followed away from a configured one. */
export function serverFor(configured: string | undefined, named = ''): string {
  const own = configured ?? WECHAT_URL
  return own === WECHAT_URL && isWeChats(named) ? named.replace(/\/+$/, '') : own
}

/** The body of an answer, unless it reports a failure. */
export function resultOf(answer: Answer): Json {
  const { status, retryAfter } = answer
  if (status >= 300) throw new PlatformError(HTTP_FAILURES[status] ?? 'unreachable', `HTTP ${status}`, retryAfter)
  // A message's id has 64 bits, and a JavaScript number would round two of them to one.
  const result = jsonOf(answer, answer.bytes.toString().replace(/("(?:message|msg|svr)_id"\s*:\s*)(\d+)/g, '$1"$2"'))
  const codes = [result.errcode, result.ret].map(Number).filter(Boolean)
  const code = codes.find((each) => FAILURES[each]) ?? codes[0]
  if (code) throw new PlatformError(FAILURES[code] ?? 'rejected', `ret ${code}`)
  return result
}

const textOf = (item: Json): string =>
  asText(asRecord(item.type === ITEM.voice ? item.voice_item : item.text_item).text)

/** Newer phones give only the quoted message's id. */
function quoteOf({ svr_id, message_item, title, partial_text }: Json): Incoming['quote'] {
  const item = asRecord(message_item)
  const { start, end, startindex, endindex } = asRecord(partial_text)
  const nth = (index: unknown): number => (Number.isSafeInteger(index) ? Math.max(0, Number(index)) : 0)
  const part = { start: asText(start), end: asText(end), startIndex: nth(startindex), endIndex: nth(endindex) }
  return { id: asText(svr_id || item.msg_id), text: textOf(item), summary: asText(title), part }
}

/** A message with several pictures becomes an album. */
function incomingOf(message: Json): Incoming[] {
  if ((message.message_type ?? SENDER.person) !== SENDER.person || message.group_id) return []
  const items = asRecords(message.item_list)
  const unread = items.filter((item) => item.type !== ITEM.text && !textOf(item))
  const text = items.map(textOf).filter(Boolean).join('\n')
  const id = asText(message.message_id ?? message.client_id ?? message.seq)
  const quoted = items.find(({ ref_msg }) => ref_msg)
  return (unread.length > 0 || !text ? unread : [undefined]).map((item, place) => ({
    update: place > 0 ? `${id}.${place}` : id,
    id,
    from: asText(message.from_user_id),
    sentAt: Number(message.create_time_ms) || undefined,
    text: place > 0 ? '' : text,
    attachment: item && (ATTACHED[Number(item.type)] ?? 'other'),
    media: item && mediaOf(asRecord(item.image_item)),
    album: unread.length > 1 ? id : undefined,
    quote: quoted && quoteOf(asRecord(quoted.ref_msg)),
    context: asText(message.context_token) || undefined,
  }))
}

function connect({ token, url = WECHAT_URL, isStandIn }: Omit<Credentials, 'account'>): Adapter {
  const cdn = cdnOf(isStandIn ? url : undefined)
  let ticket = ''

  async function call(method: string, fields: Json, signal: AbortSignal, limit?: number): Promise<Json> {
    const body = JSON.stringify({ ...fields, base_info: BASE_INFO })
    return resultOf(await request(`${url}/ilink/bot/${method}`, { body, headers: postHeaders(token), signal, limit }))
  }

  return {
    open: (signal) => call('msg/notifystart', {}, signal),
    close: (signal) => call('msg/notifystop', {}, signal),

    async receive(cursor, signal) {
      const result = await call('getupdates', { get_updates_buf: cursor }, signal, POLL_LIMIT).catch(emptyIfTimedOut)
      return { cursor: asText(result.get_updates_buf) || cursor, messages: asRecords(result.msgs).flatMap(incomingOf) }
    },

    async send({ user, context }, { id, text, picture, quotes }, signal) {
      const ask = (fields: Json): Promise<Json> => call('getuploadurl', { ...fields, to_user_id: user }, signal)
      // A CDN that cannot be reached must not hold up her words.
      const image_item =
        picture &&
        PICTURE_TYPES.includes(picture.type) &&
        (await cdn.upload(picture, ask, signal).catch(() => undefined))
      // A bot cannot send a real quote, so it is written out.
      const text_item = { text: quotes ? `「${quotes.text}」\n${text}` : text }
      const msg = {
        from_user_id: '',
        to_user_id: user,
        client_id: id,
        message_type: SENDER.bot,
        message_state: FINISHED,
        item_list: [image_item ? { type: ITEM.image, image_item } : { type: ITEM.text, text_item }],
        context_token: context,
      }
      return asText((await call('sendmessage', { msg }, signal)).message_id) || undefined
    },

    download: cdn.download,

    async typing({ user, context }, on, signal) {
      // A ticket that fails is not used again.
      const kept = ticket
      ticket = ''
      const asked = { ilink_user_id: user, context_token: context }
      const typing_ticket = kept || asText((await call('getconfig', asked, signal)).typing_ticket)
      if (!typing_ticket) return
      await call('sendtyping', { ilink_user_id: user, typing_ticket, status: on ? TYPING.on : TYPING.off }, signal)
      ticket = typing_ticket
    },
  }
}

export const wechat: PlatformDescription = {
  // Users report these, and that three sends in a second set off a throttle. Tencent documents none.
  limits: { longestText: 4000, spacing: 1.2 * SECOND, sends: 10 },
  reacts: false,
  stickers: 'png',
  configured: () => ({}),
  credentials: ({ wechatUrl }, link) =>
    link?.token
      ? {
          account: link.account,
          token: link.token,
          url: serverFor(wechatUrl, link.server),
          isStandIn: (wechatUrl ?? WECHAT_URL) !== WECHAT_URL,
        }
      : undefined,
  connect,
}

/** A poll that the server never answers means only that there is no news. */
export function emptyIfTimedOut(error: unknown): Json {
  if (error instanceof PlatformError && error.code === TIMED_OUT) return {}
  throw error
}
