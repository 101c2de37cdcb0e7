/** Recognises what a provider or a gateway says in place of the model: canned answers, and errors about content. */
import { anyOf, regex } from '../language/notation.js'
import { mergeLanguages } from '../language/patterns.js'
import { fold } from './fold.js'
import { findAll } from './grammar.js'

type CannedKind = 'refusal' | 'busy'

const VOCABULARY = mergeLanguages(({ serviceWords }) => serviceWords)
const SIGNS = { ...VOCABULARY, ...mergeLanguages(({ serviceSigns }) => serviceSigns) }

/** Characters. An error page or a JSON body runs longer than a message in prose. */
const LONGEST = { prose: 320, body: 4000 }
/** The share of a service message that may be words missing from the vocabulary. */
const UNKNOWN_SHARE = 0.25

/** A person writes quotation marks, code and emoji, and Chinese beside an English phrase to explain it. */
const PERSONAL = anyOf(SIGNS.personal, /["“「『《`]|\p{Extended_Pictographic}|^(?=.*\p{sc=Han}).*[a-z] [a-z]/u)
/** A full stop, a status code or a set phrase. A few words with none of these, such as 网关超时, may be her answer. */
const OFFICIAL = anyOf(/[。.!]$|^\D{0,7}[45]\d\d /, SIGNS.official)

const TRAILING_NOTE = /<note>[^<]*(?:<\/note>)?$/
/** What a service adds around its message: a warning sign or a heading, and the request's id or an error code. */
const TRIMMINGS = regex('gu')`^(?:[⚠❌❗🚫]\ufe0f?|${SIGNS.heading})|nginx/[\d.]+|\(?${SIGNS.idLabel} ?: ?[\w-]+\)?`
/** An error as a program prints it: a label and a status code, a status line, a proxy's own words, or a page. */
const PRINTED_ERROR = anyOf(
  regex()`^\[?(?:${SIGNS.errorLabel}|http(?:/[\d.]+)?)\]?(?: code| status)?[ :(]{1,3}[45]\d\d(?:$|\)|[ :,-]{1,3}[{[])`,
  /^(?:\w{0,20} ?error:? |http(?:\/[\d.]+)? )?[45]\d\d[ :-]{1,3}(?:bad request|unauthorized|payment required|forbidden|not found)\.?$/,
  /^(?:error: )?request failed with status code \d+$/,
  /^upstream connect error or |^(?:no healthy upstream|insufficient (?:balance|quota))\.?$/,
  /^(?:<!doctype[^>]*> ?)?<html.{0,600}<title>[^<]{0,60}\b(?:429|50[0234])\b.*<\/html>$/,
)
const ERROR_KEY = /^(?:error|err)_?(?:code|msg|message)?$/
const ENVELOPE_KEY = /^(?:code|status(?:_?code)?|type|object|message|msg|detail|param|success|data|request_?id)$/

/** Whether an error, given as its code and message joined, says that the provider objects to what was written. */
export function refusesContent(cause: string): boolean {
  const text = fold(cause).replace(/[_-]/g, ' ').trim()
  return SIGNS.refusesContent.test(text) && !SIGNS.outage.test(text)
}

/** A JSON object that holds an error and nothing but an error's usual fields. */
function isErrorBody(text: string): boolean {
  let body: unknown
  try {
    // Nearly every answer is prose, and throwing for each is slow.
    body = /[{[]/.test(text) ? JSON.parse(text.replace(/^data: ?/, '')) : undefined
  } catch {
    return /^\{ ?"error" ?: ?\{/.test(text) && !text.includes('}')
  }
  const fields = Object.entries((Array.isArray(body) ? body[0] : body) ?? {})
  const fails = fields.some(([key, value]) =>
    ERROR_KEY.test(key) ? value : /^(?:code|status|object|type)/.test(key) && /^[45]\d\d|error/.test(String(value)),
  )
  const complains = fields.some(([, value]) => typeof value === 'string' && proseKind(value))
  return (fails || complains) && fields.every(([key]) => ERROR_KEY.test(key) || ENVELOPE_KEY.test(key))
}

/**
 * Whether the text keeps to a service's vocabulary. It must do so at both ends: that is where someone who quotes a
 * service message puts words of their own.
 */
function isServiceTalk(text: string): boolean {
  const known = new Uint8Array(text.length)
  for (const words of Object.values(VOCABULARY))
    for (const { 0: word, index } of findAll(words, text)) known.fill(1, index, index + word.length)
  const words = [...text.matchAll(/[a-z\d']+|\p{L}/gu)].map(({ index }) => known[index])
  const unknown = words.filter((isKnown) => !isKnown).length
  return words[0] === 1 && words.at(-1) === 1 && unknown <= words.length * UNKNOWN_SHARE
}

function proseKind(text: string): CannedKind | undefined {
  const has = (...signs: (keyof typeof SIGNS)[]): boolean => signs.every((sign) => SIGNS[sign].test(text))
  if (text.length > LONGEST.prose || PERSONAL.test(text)) return undefined
  const isOfficial = OFFICIAL.test(text) || has('retry') || has('redirects') || has('unable') || has('banned')
  if (!isOfficial || !isServiceTalk(text)) return undefined
  const impersonal = has('polite') || !has('casual')
  if (has('content', 'banned') && (impersonal || has('courtesy'))) return 'refusal'
  if (impersonal && (has('system', 'trouble') || has('retry', 'system') || has('retry', 'mishap'))) return 'busy'
  // Anyone may decline. It takes a service's jargon, or a formal apology about "this question", to make it canned.
  const declines = has('serve', 'unable') || has('serve', 'cannot')
  const formal = has('courtesy', 'topic') && (has('unable') || has('stockRefusal'))
  const redirects = has('redirects') && (has('serve', 'unable') || has('jargon'))
  return redirects || (declines && (has('jargon') || formal)) ? 'refusal' : undefined
}

/** What kind of service message the whole answer is, if it is one. `busy` stands for any failure but a refusal. */
export function cannedKind(text: string): CannedKind | undefined {
  if (text.length > LONGEST.body) return undefined
  const line = fold(text).replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim().replace(TRAILING_NOTE, '').trim()
  if (PRINTED_ERROR.test(line) || isErrorBody(line)) return refusesContent(line) ? 'refusal' : 'busy'
  return line === 'content exists risk' ? 'refusal' : proseKind(line.replace(TRIMMINGS, ''))
}
