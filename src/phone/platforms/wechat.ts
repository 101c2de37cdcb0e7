/** WeChat's official bot channel (iLink), as Tencent's own client speaks it. */
import { randomInt } from 'node:crypto'
import { SECOND } from '../../base/time.js'
import {
  type Adapter,
  type Attachment,
  type Failure,
  type Incoming,
  type PlatformDescription,
  PlatformError,
} from './adapter.js'
import { type Answer, asRecord, asRecords, asText, type Json, jsonOf, request, TIMED_OUT } from './http.js'

const WECHAT_URL = 'https://ilinkai.weixin.qq.com'
/** The server holds a poll for about 35 seconds. */
export const POLL_LIMIT = 45 * SECOND

/** The version of Tencent's client whose protocol this is. The header has it packed, a byte for each part. */
const PROTOCOL = [2, 4, 9]
const BASE_INFO = { channel_version: PROTOCOL.join('.'), bot_agent: 'dsh-persona-mianmian/1' }
export const APP_HEADERS = {
  'iLink-App-Id': 'bot',
  'iLink-App-ClientVersion': String(PROTOCOL.reduce((packed, part) => packed * 256 + part)),
}

const SENDER = { person: 1, bot: 2 }
const FINISHED = 2
const TYPING = { on: 1, off: 2 }
const ITEM = { text: 1, voice: 3 }
const ATTACHED: Readonly<Record<number, Attachment>> = { 2: 'picture', 3: 'voice', 4: 'file', 5: 'video' }
const FAILURES: Readonly<Record<number, Failure>> = { [-2]: 'closed', [-14]: 'expired' }
const HTTP_FAILURES: Readonly<Record<number, Failure>> = { 401: 'expired', 429: 'throttled' }

export const postHeaders = (token?: string): Record<string, string> => ({
  ...APP_HEADERS,
  AuthorizationType: 'ilink_bot_token',
  'X-WECHAT-UIN': btoa(String(randomInt(2 ** 32))),
  ...(token && { Authorization: `Bearer ${token}` }),
})

/** WeChat may name another server of its own. That is followed over HTTPS only, and never away from a configured one. */
export function serverFor(configured: string | undefined, named?: string): string {
  const own = configured ?? WECHAT_URL
  if (!named || !URL.canParse(named)) return own
  return own === WECHAT_URL && new URL(named).protocol === 'https:' ? named : own
}

/** The body of an answer, unless it reports a failure. */
export function resultOf(answer: Answer): Json {
  const { status, retryAfter } = answer
  if (status >= 300) throw new PlatformError(HTTP_FAILURES[status] ?? 'unreachable', `HTTP ${status}`, retryAfter)
  // A message's id has 64 bits, and a JavaScript number would round two of them to one.
  const result = jsonOf({ ...answer, text: answer.text.replace(/("message_id"\s*:\s*)(\d+)/g, '$1"$2"') })
  const codes = [result.errcode, result.ret].map(Number).filter(Boolean)
  const code = codes.find((each) => FAILURES[each]) ?? codes[0]
  if (code) throw new PlatformError(FAILURES[code] ?? 'rejected', `ret ${code}`)
  return result
}

function incomingOf(message: Json): Incoming[] {
  if ((message.message_type ?? SENDER.person) !== SENDER.person || message.group_id) return []
  const items = asRecords(message.item_list)
  const said = (item: Json): string =>
    asText(asRecord(item.type === ITEM.voice ? item.voice_item : item.text_item).text)
  const unread = items.find((item) => item.type !== ITEM.text && !said(item))
  const text = items.map(said).filter(Boolean).join('\n')
  if (!text && !unread) return []
  return [
    {
      id: asText(message.message_id ?? message.client_id ?? message.seq),
      from: asText(message.from_user_id),
      text,
      attachment: unread && (ATTACHED[Number(unread.type)] ?? 'other'),
      context: asText(message.context_token) || undefined,
    },
  ]
}

function connect(token: string, url = WECHAT_URL): Adapter {
  let ticket = ''

  async function call(method: string, fields: Json, signal: AbortSignal, limit?: number): Promise<Json> {
    const body = JSON.stringify({ ...fields, base_info: BASE_INFO })
    return resultOf(await request(url, `ilink/bot/${method}`, { body, headers: postHeaders(token), signal, limit }))
  }

  return {
    open: (signal) => call('msg/notifystart', {}, signal),
    close: (signal) => call('msg/notifystop', {}, signal),

    async receive(cursor, signal) {
      const result = await call('getupdates', { get_updates_buf: cursor }, signal, POLL_LIMIT).catch(emptyIfTimedOut)
      return { cursor: asText(result.get_updates_buf) || cursor, messages: asRecords(result.msgs).flatMap(incomingOf) }
    },

    async send({ user, context }, { id, text }, signal) {
      const msg = {
        from_user_id: '',
        to_user_id: user,
        client_id: id,
        message_type: SENDER.bot,
        message_state: FINISHED,
        item_list: [{ type: ITEM.text, text_item: { text } }],
        context_token: context,
      }
      await call('sendmessage', { msg }, signal)
    },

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
  // The number of sends is what users report. Tencent documents none.
  limits: { longestText: 4000, spacing: SECOND / 2, sends: 10 },
  configured: () => ({}),
  credentials: ({ wechatUrl }, link) =>
    link?.token ? { account: link.account, token: link.token, url: serverFor(wechatUrl, link.server) } : undefined,
  connect,
}

/** A poll that the server never answers means only that there is no news. */
export function emptyIfTimedOut(error: unknown): Json {
  if (error instanceof PlatformError && error.code === TIMED_OUT) return {}
  throw error
}
