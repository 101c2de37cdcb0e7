/** Why a reply has not come: the host's failures sorted into the few causes that a user can act on. */
import type { Phrase } from '../../language/phrase.js'
import { cannedKind, refusesContent } from '../../text/provider.js'
import type { Failure } from '../host.js'
import { CAUSES, withDetail } from './words.js'

type Cause = keyof typeof CAUSES

export interface Trouble {
  readonly cause: Phrase
  /** When she tries again by herself. */
  readonly retryAt?: number
}

/** Matched against the failure's code and status. The first that fits wins. */
const SIGNS: readonly (readonly [Cause, RegExp])[] = [
  ['balance', /QUOTA|BALANCE|402/],
  ['signIn', /^ACCOUNT_/],
  ['key', /AUTH|CREDENTIAL|KEY|40[13]/],
  ['timeout', /TIMEOUT|NO_ANSWER/],
  ['network', /TRANSPORT|STREAM_CLOSED/],
  ['busy', /RATE_LIMIT|SERVER/],
  ['empty', /EMPTY/],
  ['refused', /INVALID|CONTEXT|UNSUPPORTED/],
]
/** For these the host's own message says more than we can. */
const VAGUE: readonly Cause[] = ['refused', 'other']
const PASSING: readonly string[] = ['busy', 'network', 'empty'] satisfies Cause[]
/** These statuses are no refusal, even when the service that is down is the one that reviews content. */
const OUTAGES = [408, 429, 502, 503, 504]
const STORED = /^(\w+)(?:: (.+))?$/s

/** The provider objects to something in the request, or in the answer. */
export const isRefusal = ({ code = '', message = '', status = 0 }: Partial<Failure>): boolean =>
  !OUTAGES.includes(status) && refusesContent(`${code} ${message}`)

/** The failure that an answer amounts to, if the provider wrote it in the model's place. */
export function cannedFailure(text: string): Failure | undefined {
  const kind = cannedKind(text)
  return kind && { code: kind === 'busy' ? 'SERVER' : 'CONTENT_REFUSED', message: text }
}

/** As her state keeps it: the cause's name, and the host's words where they help. */
export function causeOfFailure({ code, status, message }: Partial<Failure> = {}): string {
  if (isRefusal({ code, message, status })) return 'content'
  const [cause = 'other'] = SIGNS.find(([, sign]) => sign.test(`${code} ${status}`)) ?? []
  return VAGUE.includes(cause) && message ? `${cause}: ${message}` : cause
}

/** It may be over in a moment. */
export const isPassing = (failure: Failure): boolean => PASSING.includes(causeOfFailure(failure))

const isCause = (name: string): name is Cause => Object.hasOwn(CAUSES, name)

/** Another host, such as the library, may have stored any text. */
export function causeInWords(stored = 'other'): Phrase {
  const [, name = '', detail] = STORED.exec(stored) ?? []
  if (!isCause(name)) return withDetail(CAUSES.other, stored)
  return detail ? withDetail(CAUSES[name], detail) : CAUSES[name]
}
