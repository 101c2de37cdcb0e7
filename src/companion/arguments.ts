/** Checks on what a program passes in, which no compiler may have seen. */

import { InputError } from '../base/shape.js'
import { zoneShape } from '../base/time.js'
import { fill, type Phrase } from '../language/phrase.js'
import { quote } from '../text/quote.js'

const SHOULD = {
  text: { zh: '%s应为文字', en: '%s should be text' },
  count: { zh: '%s应为不小于 0 的整数', en: '%s should be a whole number, 0 or more' },
  function: { zh: '%s应为一个函数', en: '%s should be a function' },
  clock: { zh: '%s应为一个返回毫秒时间戳的函数', en: '%s should be a function that returns epoch milliseconds' },
  lines: { zh: '%s应返回文字，或文字的列表', en: '%s should return text, or a list of texts' },
}

/** `what` is an argument's name, or a description of it. */
export const refusal = (what: string | Phrase, should: keyof typeof SHOULD): InputError =>
  new InputError(fill(SHOULD[should], typeof what === 'string' ? { zh: `${what} `, en: what } : what))

export function checkText(value: unknown, what: string | Phrase): void {
  if (typeof value !== 'string') throw refusal(what, 'text')
}

/** Characters. A pasted novel is shorter, and no model takes much more. */
export const LONGEST_MESSAGE = 1_000_000
export const TOO_LONG = fill(
  {
    zh: '消息太长，最多 %s 个字，这条没有发给模型',
    en: 'The message is too long, and was not sent to the model: %s characters at most',
  },
  LONGEST_MESSAGE,
)

export function checkMessage(text: string): void {
  checkText(text, { zh: '消息', en: 'The message' })
  if (text.length > LONGEST_MESSAGE) throw new InputError(TOO_LONG)
}

/** The number in an id as a list shows it, with or without its `#`. */
export function numberOf(id: string | number): number {
  const digits = /^#?\s*(\d{1,15})$/.exec(String(id).normalize('NFKC').trim())?.[1]
  if (!digits)
    throw new InputError(
      fill({ zh: '没有编号为 %s 的一项', en: 'There is nothing with the number %s' }, quote(String(id), 20)),
    )
  return Number(digits)
}

/** Gives nothing where `read` finds its input bad. */
export function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch (error) {
    if (error instanceof InputError) return undefined
    throw error
  }
}

/** A zone that the host passes on from a browser is a hint: a bad one must not cost the user their message. */
export const knownZone = (zone: string | undefined): string | undefined =>
  zone && unlessRefused(() => zoneShape.parse(zone))
