/** SillyTavern's JSONL: a header, which older group chats lack, and then a message on each line. */
import { InputError, isRecord } from '../../base/shape.js'
import { type Fields, fieldsOf, flagOf, itemsOf, numberOf, readJson, textOf } from '../formats/json.js'
import { badLine, type Chat, decodeLines, MAX_LINES, SAY, USER } from './chats.js'
import { timeIn } from './times.js'

/** A key of its own at the top of the first line, or else messages with one object to a line. */
export const opensAsTavern = (head: string): boolean =>
  /^\s*\{[^{\n]*"(?:chat_metadata|is_user)"\s*:/i.test(head) ||
  (/^\s*\{[^\r\n]+[\r\n]+\{/.test(head) && /"mes"\s*:/i.test(head))

function readLine(line: string, index: number): Fields[] {
  if (!line.trim()) return []
  try {
    const json = readJson(Buffer.from(line))
    if (isRecord(json)) return [fieldsOf(json)]
  } catch (error) {
    if (!(error instanceof InputError)) throw error
  }
  throw badLine(index + 1, SAY.badLine)
}

/** Chub wraps the text in an object. */
const wordsOf = (mes: unknown): string => textOf(isRecord(mes) ? mes.message : mes)

export function readTavern(bytes: Buffer, zone: string): Chat {
  const lines = decodeLines(bytes).split('\n', MAX_LINES + 1)
  if (lines.length > MAX_LINES) throw new InputError(SAY.tooManyLines(MAX_LINES))
  let began: number | undefined
  const all = lines.flatMap((line, index) =>
    readLine(line, index).flatMap((row) => {
      began ??= timeIn(row.get('create_date'), zone)
      // Notes, help and the narrator have a type.
      if (!(row.has('mes') || row.has('swipes')) || fieldsOf(row.get('extra')).get('type')) return []
      const name = textOf(row.get('name'))
      const swipe = itemsOf(row.get('swipes'))[numberOf(row.get('swipe_id')) ?? 0]
      return {
        by: flagOf(row.get('is_user')) ? USER : `character:${name}`,
        name,
        at: timeIn(row.get('send_date'), zone),
        text: wordsOf(row.get('mes')) || wordsOf(swipe),
        isSystem: flagOf(row.get('is_system')),
      }
    }),
  )
  // `is_system` also marks a line that was said and later hidden from the model, as is usual in a long chat.
  const speaking = new Set([USER, ...all.filter(({ isSystem }) => !isSystem).map(({ by }) => by)])
  return { user: USER, at: began, messages: all.filter(({ by }) => speaking.has(by)) }
}
