/** Sorts a model's failures into the few causes that a user can act on. */
import { SECOND } from '../base/time.js'
import { phrase, type Words } from '../language/index.js'
import type { Phrase } from '../language/phrase.js'
import { refusesContent } from '../text/provider.js'

/** The codes are DSH's. */
export interface Failure {
  readonly code: string
  readonly message: string
  readonly status?: number
}

export class ModelError extends Error {
  constructor(readonly failure: Failure) {
    super(`${failure.message} (${failure.code})`)
  }
}

/** Where no host retries a call, these causes are tried again after these waits. */
export const QUICK_RETRIES = { causes: ['busy', 'network', 'empty'], waits: [SECOND / 2, 2 * SECOND, 4 * SECOND] }

type Cause = keyof Words['dsh']['causes']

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
/** These statuses are no refusal, even when the service that is down is the one that reviews content. */
const OUTAGES = [408, 429, 502, 503, 504]

/** As her state keeps it: the cause's name, with the host's message where that says more. `content` is a refusal. */
export function causeOfFailure({ code = '', status = 0, message = '' }: Partial<Failure> = {}): string {
  if (!OUTAGES.includes(status) && refusesContent(`${code} ${message}`)) return 'content'
  const [cause = 'other'] = SIGNS.find(([, sign]) => sign.test(`${code} ${status}`)) ?? []
  return message && (cause === 'refused' || cause === 'other') ? `${cause}: ${message}` : cause
}

/** Another host, such as the library, may have stored any text. */
export function causeInWords(stored = 'other'): Phrase {
  const [, name = '', detail] = /^(\w+)(?:: (.+))?$/s.exec(stored) ?? []
  return phrase(({ dsh: { causes, causeWithDetail } }) => {
    if (!Object.hasOwn(causes, name)) return causeWithDetail(causes.other, stored)
    return detail ? causeWithDetail(causes[name as Cause], detail) : causes[name as Cause]
  })
}

/** A model that cannot see turns a request down as it would any that is malformed. */
export const mayBeForPictures = (failure: Failure): boolean => causeOfFailure(failure).startsWith('refused')

/** Any other request would have failed too. */
export const isRegardlessOfRequest = (stored = ''): boolean => ['balance', 'signIn', 'key'].includes(stored)
