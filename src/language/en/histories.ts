/** Why a chat history from another product cannot be read. */
import type { histories as zh } from '../zh/histories.js'

export const histories: typeof zh = {
  noText: 'this chat history has no text messages. Pictures, voice messages, calls and forwards are not imported',
  noTimes: 'this chat history has no time that can be read, so it has no place on the calendar. Export it again',
  html: 'this chat history is in HTML. Export it again from Telegram Desktop, choose JSON, and import result.json',
  notUtf8: 'this file is not UTF-8. Import it as it was exported, or save it as UTF-8 ("CSV UTF-8" in Excel)',
  noColumn: (name) => `this CSV has no ${name} column`,
  atLine: (line, why) => `line ${line}: ${why}`,
  badLine: 'this is not a whole message. The file may have been cut short or edited',
  badQuote: 'a quotation mark has no partner. The file may have been cut short or edited',
  badValue: (field, value) => `"${value}" cannot be read as ${field}`,
  tooManyLines: (most) => `it has too many lines: ${most} at most. Export it in parts`,
}
