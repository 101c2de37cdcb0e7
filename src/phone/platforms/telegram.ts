/** Telegram's Bot API. */
import { SECOND } from '../../base/time.js'
import type { Picture } from '../../persona/pictures.js'
import {
  type Adapter,
  type Attachment,
  type Failure,
  type Incoming,
  type PlatformDescription,
  PlatformError,
} from './adapter.js'
import { asRecord, asRecords, asText, type Json, jsonOf, request } from './http.js'

const TELEGRAM_URL = 'https://api.telegram.org'
const POLL_SECONDS = 30
const POLL_LIMIT = (POLL_SECONDS + 15) * SECOND

/** 404 is the answer to a malformed token, and 403 to a user who has blocked the bot. */
const FAILURES: Readonly<Record<number, Failure>> = {
  400: 'rejected',
  401: 'expired',
  403: 'closed',
  404: 'expired',
  409: 'contested',
  413: 'rejected',
  429: 'throttled',
}

/** By the field of a message that holds it. An animation has `document` too, so it comes first. */
const ATTACHED: Readonly<Record<string, Attachment>> = {
  photo: 'picture',
  sticker: 'sticker',
  animation: 'sticker',
  voice: 'voice',
  audio: 'file',
  video: 'video',
  video_note: 'video',
  document: 'file',
  location: 'other',
  contact: 'other',
  poll: 'other',
  dice: 'other',
}

/** The method and its field, by media type. Telegram takes no SVG. */
const UPLOADS: Readonly<Record<string, readonly [string, string]>> = {
  'image/png': ['sendPhoto', 'photo'],
  'image/jpeg': ['sendPhoto', 'photo'],
  'image/webp': ['sendSticker', 'sticker'],
  'image/gif': ['sendAnimation', 'animation'],
}

/** Finds the token also in the whole of BotFather's message, where a time of day looks like a short one, or in an address. */
export const tokenIn = (pasted: string): string | undefined =>
  pasted
    .normalize('NFKC')
    .match(/\d{1,20}:[\w-]{1,200}/g)
    ?.sort((a, b) => b.length - a.length)[0]

/** The part of a token that is no secret, and that stays when the token is renewed. */
export const botIdOf = (token: string): string => /^\d+(?=:)/.exec(token)?.[0] ?? 'bot'

function incomingOf(update: Json): Incoming[] {
  const message = asRecord(update.message)
  const from = asRecord(message.from)
  if (asRecord(message.chat).type !== 'private' || from.is_bot) return []
  const text = asText(message.text ?? message.caption ?? asRecord(message.sticker).emoji)
  const attachment = Object.entries(ATTACHED).find(([field]) => message[field])?.[1]
  return text || attachment ? [{ id: asText(update.update_id), from: asText(from.id), text, attachment }] : []
}

function connect(token: string, url = TELEGRAM_URL) {
  async function call(method: string, fields: Json | FormData, signal: AbortSignal, limit?: number): Promise<unknown> {
    const body = fields instanceof FormData ? fields : JSON.stringify(fields)
    const answer = await request(url, `bot${token}/${method}`, { body, signal, limit })
    const { ok, result, error_code, parameters } = jsonOf(answer)
    if (ok === true) return result
    const code = Number(error_code) || answer.status
    const retryAfter = Number(asRecord(parameters).retry_after) * SECOND || answer.retryAfter
    throw new PlatformError(FAILURES[code] ?? 'unreachable', `HTTP ${code}`, retryAfter)
  }

  /** False if Telegram does not take this picture. */
  async function upload(user: string, { type, bytes }: Picture, signal: AbortSignal): Promise<boolean> {
    const [method, field] = UPLOADS[type] ?? []
    if (!method || !field) return false
    const form = new FormData()
    form.set('chat_id', user)
    form.set(field, new Blob([new Uint8Array(bytes)], { type }), type.replace('/', '.'))
    try {
      await call(method, form, signal, POLL_LIMIT)
      return true
    } catch (error) {
      if (error instanceof PlatformError && error.failure === 'rejected') return false
      throw error
    }
  }

  return {
    /** Gives the bot's user name. */
    open: async (signal) => asText(asRecord(await call('getMe', {}, signal)).username),

    async receive(cursor, signal) {
      const asked = { offset: Number(cursor) || undefined, timeout: POLL_SECONDS, allowed_updates: ['message'] }
      const updates = asRecords(await call('getUpdates', asked, signal, POLL_LIMIT))
      const last = updates.at(-1)?.update_id
      return { cursor: typeof last === 'number' ? String(last + 1) : cursor, messages: updates.flatMap(incomingOf) }
    },

    async send({ user }, { text, picture }, signal) {
      if (picture && (await upload(user, picture, signal))) return
      await call('sendMessage', { chat_id: Number(user), text }, signal)
    },

    async typing({ user }, on, signal) {
      if (on) await call('sendChatAction', { chat_id: Number(user), action: 'typing' }, signal)
    },
  } satisfies Adapter
}

export const telegram = {
  limits: { longestText: 4096, spacing: SECOND },
  configured: ({ telegramToken, telegramOwner }) => ({ token: telegramToken, owner: telegramOwner }),
  credentials({ telegramToken, telegramUrl }, link) {
    const token = telegramToken ?? link?.token
    return token ? { account: botIdOf(token), token, url: telegramUrl } : undefined
  },
  connect,
} satisfies PlatformDescription
