/** Telegram Desktop's `result.json`: one chat, or a whole account. */
import { isRecord } from '../../base/shape.js'
import { type Fields, fieldsOf, itemsOf, textOf } from '../formats/json.js'
import { type Chat, type Message, USER } from './chats.js'
import { timeIn } from './times.js'

const ONE_TO_ONE = ['personal_chat', 'bot_chat']

/** A sender is `user123`. A chat, the account, and a sender in older exports are `123`. */
const idOf = (value: unknown): string =>
  typeof value === 'number' ? `user${value}` : textOf(value).replace(/^(?=\d)/, 'user')

function messageOf(value: unknown, zone: string): Message {
  const message = fieldsOf(value)
  const name = textOf(message.get('from'))
  const pieces = [message.get('text')].flat().map((piece) => (isRecord(piece) ? piece.text : piece))
  const isOwnWords = message.get('type') !== 'service' && !message.has('forwarded_from')
  return {
    by: idOf(message.get('from_id')) || name,
    name,
    at: timeIn(message.get('date_unixtime'), zone) ?? timeIn(message.get('date'), zone),
    text: isOwnWords ? textOf(pieces.filter((piece) => typeof piece === 'string').join('')) : '',
  }
}

/** A chat of two has the id of the other side. */
function userIn(chat: Fields, messages: readonly Message[]): string | undefined {
  const type = textOf(chat.get('type'))
  const senders = [...new Set(messages.filter(({ text }) => text).map(({ by }) => by))]
  if (type === 'saved_messages') return senders[0]
  const own = senders.filter((id) => id !== idOf(chat.get('id')))
  return ONE_TO_ONE.includes(type) && chat.has('id') && own.length === 1 ? own[0] : undefined
}

export const isTelegram = (file: Fields): boolean =>
  file.has('personal_information') ||
  fieldsOf(file.get('chats')).has('list') ||
  (Array.isArray(file.get('messages')) &&
    /_(?:chat|messages|(?:super)?group|channel)$/.test(textOf(file.get('type')))) ||
  itemsOf(file.get('messages')).some((message) => isRecord(message) && 'date_unixtime' in message)

export function readTelegram(file: Fields, zone: string): Chat[] {
  const listed = ['chats', 'left_chats'].flatMap((key) => itemsOf(fieldsOf(file.get(key)).get('list')))
  const chats = [file, ...listed.map(fieldsOf)].map((chat) => {
    const messages = itemsOf(chat.get('messages')).map((message) => messageOf(message, zone))
    return { chat, messages, user: userIn(chat, messages) }
  })
  const account =
    idOf(fieldsOf(file.get('personal_information')).get('user_id')) || chats.find(({ user }) => user)?.user
  return chats.map(({ chat, messages }) => {
    const isOnlyTheOther = messages.every(({ by, text }) => !text || by === idOf(chat.get('id')))
    const silent = ONE_TO_ONE.includes(textOf(chat.get('type'))) && isOnlyTheOther ? USER : undefined
    return { title: textOf(chat.get('name')), user: account ?? silent, messages }
  })
}
