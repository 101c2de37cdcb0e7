/** Recognises a chat history by its content, and reads it. */
import { InputError } from '../../base/shape.js'
import { joined } from '../../language/index.js'
import { MEGABYTE, tooLarge, whyOf } from '../../store/disk.js'
import { quote } from '../../text/quote.js'
import { CARD_FILE } from '../cards/charx.js'
import { fieldsOf, readJson } from '../formats/json.js'
import { opensAsOwn } from '../formats/own.js'
import { isZip, readZip } from '../zip.js'
import { historyOf, SAY } from './chats.js'
import type { History } from './history.js'
import { opensAsTavern, readTavern } from './sillytavern.js'
import { isTelegram, readTelegram } from './telegram.js'
import { isTree, readTree, type Tree } from './trees.js'
import { isWeFlow, readWeChatCsv, readWeFlow, separatorIn } from './wechat.js'

/** Of a ZIP, which is mostly pictures. */
export const MAX_HISTORY_BYTES = 1024 * MEGABYTE
/** Of any other file, and of all the conversations in a ZIP once unpacked. */
export const MAX_HISTORY_TEXT_BYTES = 256 * MEGABYTE
/** Above what real exports of that size hold. */
const [MAX_ITEMS, MAX_OBJECTS] = [30_000_000, 8_000_000]
export const HEAD_BYTES = 64 * 1024
const CONVERSATIONS = /^(?!__MACOSX)(?:[^/]+\/)*conversations(?:-\d+)?\.json$/i
/** Keys that show JSON to be worth parsing as a history. Inside a string, their quotes would be escaped. */
const MARKS =
  /"(?:mapping|current_node|date_unixtime|from_id|personal_information|frequent_contacts|weflow|wxid|isSend)"\s*:|"(?:chats|contacts)"\s*:\s*\{\s*"(?:about|list)"|"type"\s*:\s*"(?:personal_chat|saved_messages)"/i

const readLarge = (bytes: Buffer): unknown => readJson(bytes, MAX_ITEMS, MAX_OBJECTS)

/** Nothing for another product's file of the same name. */
function treesIn(json: unknown, zone: string): Tree[] | undefined {
  const items = [json].flat()
  return items.length === 0 || items.some(isTree) ? items.map((item) => readTree(item, zone)) : undefined
}

const fromTrees = (trees: readonly Tree[]): History =>
  historyOf(trees.some(({ isDeepSeek }) => isDeepSeek) ? 'deepseek' : 'chatgpt', trees)

function fromZip(bytes: Buffer, zone: string): History | undefined {
  if (!bytes.includes('conversations')) return undefined
  const zip = readZip(bytes)
  const names = [...zip.keys()].filter((name) => CONVERSATIONS.test(name)).sort()
  if (names.length === 0 || [...zip.keys()].some((name) => CARD_FILE.test(name))) return undefined
  let left = MAX_HISTORY_TEXT_BYTES
  const parts = names.map((name) => {
    try {
      const content = zip.get(name)?.(MAX_HISTORY_TEXT_BYTES) ?? Buffer.alloc(0)
      left -= content.length
      if (left < 0) throw tooLarge(MAX_HISTORY_TEXT_BYTES)
      return treesIn(readLarge(content), zone)
    } catch (error) {
      throw error instanceof InputError ? new InputError(joined([quote(name, 120), whyOf(error)], 'colon')) : error
    }
  })
  return parts.some(Boolean) ? fromTrees(parts.flatMap((trees) => trees ?? [])) : undefined
}

function fromJson(bytes: Buffer, zone: string): History | undefined {
  const json = readLarge(bytes)
  const trees = treesIn(json, zone)
  if (trees) return fromTrees(trees)
  const file = fieldsOf(json)
  if (isWeFlow(file)) return historyOf('wechat', [readWeFlow(file, zone)])
  return isTelegram(file) ? historyOf('telegram', readTelegram(file, zone)) : undefined
}

function readerFor(head: string, fileName: string, zone: string): ((bytes: Buffer) => History | undefined) | undefined {
  if (opensAsOwn(head)) return undefined
  if (opensAsTavern(head)) return (bytes) => historyOf('sillytavern', [readTavern(bytes, zone)])
  if (/^\s*[{[]/.test(head))
    return MARKS.test(head) || (head.trim() === '[]' && /conversations/i.test(fileName))
      ? (bytes) => fromJson(bytes, zone)
      : undefined
  if (/^\s*</.test(head) && /<title>Exported Data<|class="(?:page_wrap|message default)/.test(head))
    throw new InputError(SAY.html)
  const separator = separatorIn(head.slice(0, 1000))
  return separator ? (bytes) => historyOf('wechat', readWeChatCsv(bytes, separator, zone)) : undefined
}

/** Whether a file with this start is worth giving to `readHistory`. */
export const mayBeHistory = (start: Buffer, fileName = ''): boolean =>
  isZip(start) || readerFor(start.toString('utf8', 0, HEAD_BYTES), fileName, 'UTC') !== undefined

/**
 * Nothing if the file is no chat history. Throws an `InputError` that names the cause if it is one and cannot be read.
 * `zone` is the user's, for times that name none. A renamed copy gives the same history.
 */
export function readHistory(bytes: Buffer, fileName: string, zone: string): History | undefined {
  if (isZip(bytes)) return fromZip(bytes, zone)
  const read = readerFor(bytes.toString('utf8', 0, HEAD_BYTES), fileName, zone)
  if (read && bytes.length > MAX_HISTORY_TEXT_BYTES) throw tooLarge(MAX_HISTORY_TEXT_BYTES)
  return read?.(bytes)
}
