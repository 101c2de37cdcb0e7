/** Telegram's Bot API. */
import { SECOND } from '../../base/time.js'
import type { Picture } from '../../persona/pictures.js'
import {
  type Adapter,
  type Attachment,
  type Credentials,
  type Failure,
  type Incoming,
  type PlatformDescription,
  PlatformError,
  unlessRejected,
} from './adapter.js'
import { asRecord, asRecords, asText, download, type Json, jsonOf, request } from './http.js'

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

/** A model takes no more of a picture than this many pixels a side, and an old DSH refuses much more. */
const LONGEST_SIDE = 1600
/** Those of Telegram's reactions that she may want, and the nearest for two that it lacks. */
const REACTIONS: Readonly<Record<string, string>> = {
  ...Object.fromEntries([...'👍❤🥰😁🤔😢😭🎉🤗😴👀😘🤣'].map((emoji) => [emoji, emoji])),
  '😂': '🤣',
  '😊': '🥰',
}

/** Finds the token also in the whole of BotFather's message, where a time of day looks like a short one, or in an address. */
export const tokenIn = (pasted: string): string | undefined =>
  pasted
    .normalize('NFKC')
    .match(/\d{1,20}:[\w-]{1,200}/g)
    ?.sort((a, b) => b.length - a.length)[0]

/** The part of a token that is no secret, and that stays when the token is renewed. */
export const botIdOf = (token: string): string => /^\d+(?=:)/.exec(token)?.[0] ?? 'bot'

/** The id of the file to download, if the message has a picture or a recording. Sizes come smallest first. */
function fileOf({ photo, document, animation, voice }: Json): { picture?: string; voice?: string } {
  const sizes = asRecords(photo)
  const fitting = sizes.findLast(({ width, height }) => Math.max(Number(width), Number(height)) <= LONGEST_SIDE)
  const asFile = !animation && asText(asRecord(document).mime_type) in UPLOADS && document
  return { picture: asText(asRecord(fitting ?? sizes[0] ?? asFile).file_id), voice: asText(asRecord(voice).file_id) }
}

const textOf = ({ text, caption, sticker }: Json): string => asText(text ?? caption ?? asRecord(sticker).emoji)

function quoteOf({ reply_to_message, quote }: Json): Incoming['quote'] {
  const quoted = asRecord(reply_to_message)
  const text = asText(asRecord(quote).text) || textOf(quoted)
  const hers = reply_to_message ? asRecord(quoted.from).is_bot === true : undefined
  return reply_to_message || quote ? { id: asText(quoted.message_id), text, hers } : undefined
}

/** Nothing if the words are the sender's own. */
function authorOf({ forward_origin, from }: Json): string | undefined {
  const { sender_user, sender_user_name, sender_chat, chat } = asRecord(forward_origin)
  if (!forward_origin || asRecord(sender_user).id === asRecord(from).id) return undefined
  return asText(asRecord(sender_user).first_name ?? sender_user_name ?? asRecord(sender_chat ?? chat).title)
}

function incomingOf(update: Json): Incoming[] {
  const message = asRecord(update.message ?? update.edited_message)
  const from = asRecord(message.from)
  if (asRecord(message.chat).type !== 'private' || from.is_bot) return []
  const sentAt = Number(message.edit_date ?? message.date) * SECOND || undefined
  const text = textOf(message)
  const said = { update: asText(update.update_id), id: asText(message.message_id), from: asText(from.id), sentAt, text }
  if (!update.message) return text ? [{ ...said, isEdit: true }] : []
  const { picture, voice } = fileOf(message)
  const attachment = picture ? 'picture' : Object.entries(ATTACHED).find(([field]) => message[field])?.[1]
  const attached = {
    attachment,
    media: picture || voice || undefined,
    album: asText(message.media_group_id) || undefined,
  }
  return text || attachment ? [{ ...said, ...attached, forwardedFrom: authorOf(message), quote: quoteOf(message) }] : []
}

function connect({ token, url = TELEGRAM_URL }: Omit<Credentials, 'account'>) {
  async function call(method: string, fields: Json | FormData, signal: AbortSignal, limit?: number): Promise<unknown> {
    const body = fields instanceof FormData ? fields : JSON.stringify(fields)
    const answer = await request(`${url}/bot${token}/${method}`, { body, signal, limit })
    const { ok, result, error_code, parameters } = jsonOf(answer)
    if (ok === true) return result
    const code = Number(error_code) || answer.status
    const retryAfter = Number(asRecord(parameters).retry_after) * SECOND || answer.retryAfter
    throw new PlatformError(FAILURES[code] ?? 'unreachable', `HTTP ${code}`, retryAfter)
  }

  const idOf = (sent: unknown): string => asText(asRecord(sent).message_id)

  async function upload(user: string, { type, bytes }: Picture, signal: AbortSignal): Promise<string | undefined> {
    const [method, field] = UPLOADS[type] ?? []
    if (!method || !field) return undefined
    const form = new FormData()
    form.set('chat_id', user)
    form.set(field, new Blob([new Uint8Array(bytes)], { type }), type.replace('/', '.'))
    return call(method, form, signal, POLL_LIMIT).then(idOf, unlessRejected)
  }

  return {
    /** Gives the bot's user name. */
    open: async (signal) => asText(asRecord(await call('getMe', {}, signal)).username),

    async receive(cursor, signal) {
      const asked = {
        offset: Number(cursor) || undefined,
        timeout: POLL_SECONDS,
        allowed_updates: ['message', 'edited_message'],
      }
      const updates = asRecords(await call('getUpdates', asked, signal, POLL_LIMIT))
      const last = updates.at(-1)?.update_id
      return { cursor: typeof last === 'number' ? String(last + 1) : cursor, messages: updates.flatMap(incomingOf) }
    },

    async send({ user }, { text, picture, quotes, reactsTo }, signal) {
      const chat_id = Number(user)
      const emoji = reactsTo && REACTIONS[text.replace('\ufe0f', '')]
      const reaction = { chat_id, message_id: Number(reactsTo), reaction: [{ type: 'emoji', emoji }] }
      const sent = emoji
        ? await call('setMessageReaction', reaction, signal).then(idOf, unlessRejected)
        : picture && (await upload(user, picture, signal))
      const reply_parameters = quotes && { message_id: Number(quotes.id), allow_sending_without_reply: true }
      return sent ?? idOf(await call('sendMessage', { chat_id, text, reply_parameters }, signal))
    },

    async download(file_id, signal) {
      const path = asText(asRecord(await call('getFile', { file_id }, signal)).file_path)
      if (!/^[\w-]+(?:\/[\w-]+)*(?:\.\w+)?$/.test(path)) throw new PlatformError('rejected', 'file path')
      return download(`${url}/file/bot${token}/${path}`, signal)
    },

    setMenu: (menu, signal) =>
      call('setMyCommands', { commands: menu.map(([command, description]) => ({ command, description })) }, signal),

    async typing({ user }, on, signal) {
      if (on) await call('sendChatAction', { chat_id: Number(user), action: 'typing' }, signal)
    },
  } satisfies Adapter
}

export const telegram = {
  limits: { longestText: 4096, spacing: SECOND },
  reacts: true,
  stickers: 'webp',
  configured: ({ telegramToken, telegramOwner }) => ({ token: telegramToken, owner: telegramOwner }),
  credentials({ telegramToken, telegramUrl }, link) {
    const token = telegramToken ?? link?.token
    return token ? { account: botIdOf(token), token, url: telegramUrl } : undefined
  },
  connect,
} satisfies PlatformDescription
