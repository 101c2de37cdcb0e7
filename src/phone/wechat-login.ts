/** A WeChat login under way, as the Phone tab follows it. */

import { InputError } from '../base/shape.js'
import { MINUTE } from '../base/time.js'
import { phrase } from '../language/index.js'
import type { Phrase } from '../language/phrase.js'
import { troubleOf } from './connection.js'
import { type LoginResult, logIn } from './platforms/wechat-login.js'
import { qrCode } from './qr/index.js'

/** Whoever scans the code becomes the owner, so it is not left standing. */
const LASTS = 8 * MINUTE

export type LoginStep =
  | { readonly step: 'fetching' | 'checking' | 'done' }
  | { readonly step: 'scan'; readonly qr: readonly string[] }
  | { readonly step: 'pin'; readonly wrong: boolean }
  | { readonly step: 'failed'; readonly why: Phrase }

export class Login {
  shown: LoginStep = { step: 'fetching' }
  /** Never rejects. */
  readonly ended: Promise<void>
  private readonly cancelling = new AbortController()
  private takePin?: (pin: string) => void

  constructor(url: string | undefined, link: (credentials: LoginResult) => Promise<void>) {
    const timer = setTimeout(() => this.cancel(), LASTS).unref()
    this.ended = this.run(url, link)
      .catch((error): LoginStep => {
        const why = this.cancelling.signal.aborted
          ? phrase(({ phone }) => phone.loginFailures.lapsed)
          : troubleOf('wechat', error).text
        return { step: 'failed', why }
      })
      .then((last) => {
        this.shown = last
        clearTimeout(timer)
      })
  }

  givePin(typed: string): void {
    const pin = typed.normalize('NFKC').replace(/\s/g, '')
    if (this.shown.step !== 'pin') throw new InputError(phrase(({ phone }) => phone.noPinAsked))
    if (!/^\d{1,12}$/.test(pin)) throw new InputError(phrase(({ phone }) => phone.notAPin))
    this.shown = { step: 'checking' }
    this.takePin?.(pin)
  }

  cancel(): void {
    this.cancelling.abort()
    this.takePin?.('')
  }

  private async run(url: string | undefined, link: (credentials: LoginResult) => Promise<void>): Promise<LoginStep> {
    const { signal } = this.cancelling
    const screen = {
      show: (text: string): void => {
        this.shown = { step: 'scan', qr: qrCode(text) }
      },
      scanned: (): void => {
        this.shown = { step: 'checking' }
      },
      askPin: (wrong: boolean): Promise<string> =>
        new Promise((resolve) => {
          signal.throwIfAborted()
          this.shown = { step: 'pin', wrong }
          this.takePin = resolve
        }),
    }
    const end = await logIn(url, screen, signal)
    signal.throwIfAborted()
    if (typeof end === 'string') return { step: 'failed', why: phrase(({ phone }) => phone.loginFailures[end]) }
    await link(end)
    return { step: 'done' }
  }
}
