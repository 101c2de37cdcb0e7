/** Blanks out passwords and keys, so that they are never stored. */
import { regex } from '../language/notation.js'
import { mergeLanguages } from '../language/patterns.js'

export const BLANKED = '●●●'

const WORDS = mergeLanguages(({ secretWords }) => secretWords)
const { password: PASSWORD, key: KEY, is: IS, leadsToValue, notValue } = WORDS

const ASCII = /[\x21-\x7e]/
const VALUE = /[\x21-\x7e！-～]{4,}/
const SEPARATOR = regex()`[\s"'“「:：=,，]|${IS}`
/** What may stand between the word and the value, as in 密码我改成了 and "password for mail is". */
const LEADS_TO = regex('u')`\p{sc=Han}{0,4}[,，]?${IS}|${leadsToValue}`
const NOT_A_TIME = /(?!\d{1,4}[:./-]\d)/
const NOT_A_REMARK = regex()`(?!${notValue}[.,!?]*(?!${ASCII}))`
const HAS_DIGIT = regex()`(?=${ASCII}{0,200}\d)`
const HAS_LETTER = regex()`(?=${ASCII}{0,200}[a-z])`

/** The first group of each is kept, and the rest of the match is blanked. */
const SECRETS = [
  regex('gi')`(${PASSWORD}\s?(?!\s*[,，]|\s+[a-z]+\b(?<!${IS}))${SEPARATOR}{1,6})${NOT_A_REMARK}${VALUE}`,
  // With no word such as "is" before it, or after a word with other uses, a secret is known by its digit.
  regex('gi')`((?:${PASSWORD}|${KEY})${SEPARATOR}{0,6})${HAS_DIGIT}${VALUE}`,
  regex('giu')`(${PASSWORD}${LEADS_TO}\s?)${NOT_A_TIME}${HAS_DIGIT}${ASCII}{6,}`,
  // Elsewhere in its clause, only a long mix of letters and digits is taken for the password.
  regex('giu')`(${PASSWORD}[^\p{P}\n]{0,20}?)(?<!${ASCII})${NOT_A_TIME}${HAS_DIGIT}${HAS_LETTER}${ASCII}{8,}`,
  regex('giu')`(${PASSWORD}(?:[\s:：]|${LEADS_TO}){0,3}[“「])[^”」\n]{1,64}`,
  /(:\/\/[^\s:/@]{1,100}:)[^\s@/]{1,200}(?=@)/g,
  /()-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[^-]*(?:-----END[A-Z ]*-----)?/g,
  /()(?<![\w/.=-])(?:sk-[\w-]{12,}|(?=[\w-]{0,200}\d)(?=[\w-]{0,200}[a-z])[\w-]{32,})/gi,
]

export const withoutSecrets = (text: string): string =>
  SECRETS.reduce((rest, pattern) => rest.replace(pattern, `$1${BLANKED}`), text)

const NAMES_ONE = regex('i')`${PASSWORD}`
/** Neither a link nor a time, and with a digit or a sign that no word has. */
const CODE = regex('g')`(?<!${ASCII})(?!https?:)${NOT_A_TIME}(?=${ASCII}{0,200}(?:\d|[!@#$%^&*]\w))${ASCII}{6,}`

/** For a message that answers `before`: it may repeat a secret, or give one that was asked for, with no word for it. */
export function withoutSecretsAfter(before: string, text: string): string {
  const told = SECRETS.flatMap((pattern) => [...before.matchAll(pattern)])
    .map(([whole, kept = '']) => whole.slice(kept.length))
    .filter(({ length }) => length >= 4)
  const own = withoutSecrets(text)
  const rest = told.length > 0 || NAMES_ONE.test(before) ? own.replace(CODE, BLANKED) : own
  return told.reduce((now, secret) => now.replaceAll(secret, BLANKED), rest)
}

const NAMES_A_CODE = regex('i')`${PASSWORD}|${WORDS.code}`
const ASKS_WHEN = regex('i')`${WORDS.asksWhen}`
/** A time or a date with nothing between its digits: 1530, 20270302. */
const TIME_IN_DIGITS = regex('i')`(?<!${ASCII})(?:20\d\d)?[0-2]\d[0-5]\d(?:[ap]m)?(?!${ASCII})`
const PIN = /^\s*\d{4,5}\s*$/
/** Bytes of UTF-8 beside a code that still leave it bare, as in 好像是…吧 and "i think its". */
const BESIDE_CODE = 12

function withoutBareCode(text: string): string {
  const beside = new TextEncoder().encode(text.replace(CODE, '').replace(/[\s\p{P}]/gu, ''))
  return beside.length <= BESIDE_CODE ? text.replace(PIN, BLANKED).replace(CODE, BLANKED) : text
}

/** For live talk, where a number that is lost may be a reminder's: after `before` has named a password, only a bare code is one. */
export function withoutSecretsInTalk(before: string, text: string): string {
  const own = withoutSecrets(text)
  const question = before.split(/[\n,，。.]/).findLast((clause) => clause.trim()) ?? ''
  const rest = own.replace(TIME_IN_DIGITS, '')
  const saysWhen = ASKS_WHEN.test(question) && rest !== own && withoutBareCode(rest) === rest
  return NAMES_A_CODE.test(before) && !saysWhen ? withoutBareCode(own) : own
}

export const mayHoldSecret = (text: string): boolean => withoutBareCode(withoutSecrets(text)) !== text

/** Blanks all that is not a plain word. For her answer to a secret, which may repeat it with no word to announce it. */
export const withoutCodes = (text: string): string =>
  text.replace(/[\x21-\x7e]{4,}/g, (word) => (/^[A-Z]?[a-z']+[.,!?]*$/.test(word) ? word : BLANKED))
