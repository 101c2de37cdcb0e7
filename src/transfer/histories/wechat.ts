/** WeChat, as WeFlow (JSON) and WeChatMsg, also called MemoTrace (CSV), export it. */
import { InputError, isRecord, loosely } from '../../base/shape.js'
import { WEFLOW } from '../../language/zh/weflow.js'
import { quote } from '../../text/quote.js'
import { type Fields, fieldsOf, flagOf, itemsOf, numberOf, textOf } from '../formats/json.js'
import { badLine, type Chat, decodeLines, type Message, SAY, USER } from './chats.js'
import { rowsOf } from './csv.js'
import { timeIn } from './times.js'

/** As WeChat 4 numbers them, with the subtype in the upper 32 bits. */
const TYPES = { text: 1, reply: 57 * 2 ** 32 + 49 }
const NEEDED = ['IsSender', 'CreateTime', 'StrContent']
const ENTITIES: Readonly<Record<string, string>> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" }

/** The words of a reply, without the message that it quotes. In XML they are its title. */
function replyOf(content: string): string {
  if (!/^<(?:\?xml|msg)\b/.test(content)) return textOf(content.split(WEFLOW.quote, 1)[0])
  const title = content.split('</title>', 1)[0]?.split('<title>', 2)[1] ?? ''
  const literal = /^<!\[CDATA\[(.*)\]\]>$/s.exec(title)?.[1]
  const plain = title.replace(/&(?:(lt|gt|amp|quot|apos)|#(x[\da-f]{1,4}|\d{1,5}));/gi, (all, name = '', code) =>
    code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES[name] ?? all),
  )
  return textOf(literal ?? plain)
}

export const isWeFlow = (file: Fields): boolean =>
  Array.isArray(file.get('messages')) &&
  (file.has('weflow') ||
    fieldsOf(file.get('session')).has('wxid') ||
    itemsOf(file.get('messages')).some((message) => isRecord(message) && 'isSend' in message))

function weFlowText(message: Fields): string {
  const content = textOf(message.get('content'))
  const [name, type] = [textOf(message.get('type')), numberOf(message.get('localtype') ?? message.get('type'))]
  if (name === WEFLOW.text || type === TYPES.text) return content
  if (name === WEFLOW.reply || type === TYPES.reply) return replyOf(content)
  const spoken = name === WEFLOW.voice ? content.replace(WEFLOW.transcript, '').trim() : ''
  // One that was not turned into text has a label in brackets, or the path of its sound file.
  return /^[[<]|\.(?:wav|mp3|silk)$/.test(spoken) ? '' : spoken
}

export function readWeFlow(file: Fields, zone: string): Chat {
  const session = fieldsOf(file.get('session'))
  const title = ['displayname', 'remark', 'nickname'].map((key) => textOf(session.get(key))).find(Boolean)
  const rows = itemsOf(file.get('messages')).map(fieldsOf)
  const messages = rows.map((message) => {
    const name = textOf(message.get('senderdisplayname'))
    const other = textOf(message.get('senderusername')) || name || title
    const at = timeIn(message.get('createtime'), zone) ?? timeIn(message.get('formattedtime'), zone)
    const isUser = flagOf(message.get('issend'))
    return {
      by: isUser ? USER : `contact:${other}`,
      name: name || (isUser ? '' : (other ?? '')),
      at,
      text: weFlowText(message),
    }
  })
  const saysWho = rows.some((message) => flagOf(message.get('issend')) !== undefined)
  return { title, user: saysWho ? USER : undefined, messages }
}

/** The separator, if this is the start of WeChatMsg's CSV. A spreadsheet may have saved it with another. */
export const separatorIn = (head: string): string | undefined =>
  /(?:^|[,;\t])[" ]*(?:StrContent|IsSender|TalkerId)[" ]*([,;\t])[" ]*[a-z]/im.exec(head)?.[1]

function fromRow(cell: (column: string) => string, line: number, zone: string): Message {
  const refuse = (column: string): InputError => badLine(line, SAY.badValue(column, quote(cell(column), 40)))
  const isUser = flagOf(numberOf(cell('IsSender')) ?? cell('IsSender'))
  if (isUser === undefined) throw refuse('IsSender')
  // A spreadsheet may have rounded the number to 1.77E+09.
  const at =
    (/e\+/i.test(cell('CreateTime')) ? undefined : timeIn(cell('CreateTime'), zone)) ?? timeIn(cell('StrTime'), zone)
  if (!at && cell('CreateTime')) throw refuse('CreateTime')
  const type = numberOf(cell('Type')) ?? TYPES.text
  const isReply = Number(cell('SubType')) * 2 ** 32 + type === TYPES.reply
  const name = cell('Remark') || cell('NickName') || cell('Sender')
  const text = type === TYPES.text ? cell('StrContent') : isReply ? replyOf(cell('StrContent')) : ''
  // On the user's own rows, some versions give the contact's names.
  return isUser
    ? { by: USER, name: '', at, text }
    : { by: `contact:${cell('Sender') || name}`, name: name || `WeChat ${cell('TalkerId')}`.trim(), at, text }
}

export function readWeChatCsv(bytes: Buffer, separator: string, zone: string): Chat[] {
  const talkers = new Map<string, Message[]>()
  let columns: string[] = []
  for (const { line, cells } of rowsOf(decodeLines(bytes), separator)) {
    if (columns.length === 0) {
      const names = cells.map(loosely)
      const missing = NEEDED.filter((name) => !names.includes(loosely(name)))
      if (missing.length === 0) columns = names
      else if (missing.length < NEEDED.length) throw new InputError(SAY.noColumn(missing.join(', ')))
    } else if (cells.some((cell) => cell.trim())) {
      // Some versions leave out the names that follow `StrTime`.
      if (cells.length <= Math.max(columns.indexOf('strcontent'), columns.indexOf('strtime')))
        throw badLine(line, SAY.badLine)
      const cell = (column: string): string => textOf(cells[columns.indexOf(column.toLowerCase())])
      const messages = talkers.get(cell('TalkerId')) ?? []
      messages.push(fromRow(cell, line, zone))
      talkers.set(cell('TalkerId'), messages)
    }
  }
  return [...talkers.values()].map((messages) => ({ user: USER, messages }))
}
