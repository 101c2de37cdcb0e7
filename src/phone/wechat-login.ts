/** Logging in to WeChat: the user scans a QR code, and may be asked for the digits that their phone then shows. */
import { InputError } from '../base/shape.js'
import { MINUTE, SECOND } from '../base/time.js'
import { phrase } from '../language/index.js'
import type { Phrase } from '../language/phrase.js'
import { troubleOf } from './connection.js'
import type { Account } from './links.js'
import { backOff, pause } from './pause.js'
import { PlatformError } from './platforms/adapter.js'
import { asText, type Json, request } from './platforms/http.js'
import { APP_HEADERS, emptyIfTimedOut, POLL_LIMIT, postHeaders, resultOf, serverFor } from './platforms/wechat.js'
import { qrCode } from './qr/index.js'

/** Whoever scans the code becomes the owner, so it is not left standing. */
const TIME_LIMIT = 8 * MINUTE
/** An unscanned code is replaced, but not for ever: the user may have walked away. */
const MOST_CODES = 3
const MOST_FAILURES = 5

type Step =
  | { readonly step: 'fetching' | 'checking' | 'done' }
  | { readonly step: 'scan'; readonly qr: readonly string[] }
  | { readonly step: 'pin'; readonly wrong: boolean }
  | { readonly step: 'failed'; readonly why: Phrase }

/** `blocked`: too many wrong PINs. `bound`: WeChat takes this account for connected already, and gives no token. */
type Refusal = 'lapsed' | 'blocked' | 'bound'

const failed = (refusal: Refusal): Step => ({
  step: 'failed',
  why: phrase(({ phone }) => phone.loginFailures[refusal]),
})

/** Without the id of whoever scanned, there would be no telling the owner from a stranger. */
function accountIn(result: Json): Account {
  const [token, account, owner] = [result.bot_token, result.ilink_bot_id, result.ilink_user_id].map(asText)
  if (!token || !account || !owner) throw new PlatformError('rejected', 'incomplete login')
  return { token, account, owner, server: asText(result.baseurl) || undefined }
}

export class WeChatLogin {
  /** What the Phone tab shows. */
  shown: Step = { step: 'fetching' }
  /** Never rejects. */
  readonly ended: Promise<void>
  private readonly cancelling = new AbortController()
  private readonly signal = this.cancelling.signal
  private takePin?: (pin: string) => void

  constructor(
    private readonly configuredUrl: string | undefined,
    save: (account: Account) => Promise<void>,
  ) {
    const timer = setTimeout(() => this.cancel(), TIME_LIMIT).unref()
    const onError = (error: unknown): Step =>
      this.signal.aborted ? failed('lapsed') : { step: 'failed', why: troubleOf('wechat', error).text }
    this.ended = this.run(save)
      .catch(onError)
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

  private async run(save: (account: Account) => Promise<void>): Promise<Step> {
    let end: Account | Refusal = 'lapsed'
    for (let codes = 0; codes < MOST_CODES && end === 'lapsed'; codes++) end = await this.follow(await this.showCode())
    this.signal.throwIfAborted()
    if (typeof end === 'string') return failed(end)
    await save(end)
    return { step: 'done' }
  }

  /** Shows a new QR code, and returns WeChat's id for it. */
  private async showCode(): Promise<string> {
    const asked = { body: JSON.stringify({ local_token_list: [] }), headers: postHeaders(), signal: this.signal }
    const code = resultOf(await request(`${serverFor(this.configuredUrl)}/ilink/bot/get_bot_qrcode?bot_type=3`, asked))
    const [id, text] = [asText(code.qrcode), asText(code.qrcode_img_content)]
    if (!id || !text) throw new PlatformError('rejected', 'no qrcode')
    this.shown = { step: 'scan', qr: qrCode(text) }
    return id
  }

  /** Polls until the code has been used or has expired. */
  private async follow(qrcode: string): Promise<Account | Refusal> {
    let server = serverFor(this.configuredUrl)
    let pin = ''
    for (; ; await pause(SECOND / 2, this.signal)) {
      const result = await this.poll(server, new URLSearchParams({ qrcode, ...(pin && { verify_code: pin }) }))
      const status = asText(result.status)
      switch (status.includes('need_verifycode') ? 'need_verifycode' : status) {
        case 'scaned':
          pin = ''
          this.shown = { step: 'checking' }
          break
        case 'need_verifycode':
          this.signal.throwIfAborted()
          this.shown = { step: 'pin', wrong: pin !== '' }
          pin = await new Promise((resolve) => {
            this.takePin = resolve
          })
          break
        case 'scaned_but_redirect':
          server = serverFor(this.configuredUrl, `https://${asText(result.redirect_host)}`)
          break
        case 'expired':
          return 'lapsed'
        case 'verify_code_blocked':
          return 'blocked'
        case 'binded_redirect':
          return 'bound'
        case 'confirmed':
          return accountIn(result)
      }
    }
  }

  /** Gateways drop long polls now and then, so a failure is retried. */
  private async poll(server: string, query: URLSearchParams): Promise<Json> {
    const asked = { headers: APP_HEADERS, limit: POLL_LIMIT, signal: this.signal }
    for (let failures = 1; ; failures++) {
      this.signal.throwIfAborted()
      try {
        return await request(`${server}/ilink/bot/get_qrcode_status?${query}`, asked).then(resultOf, emptyIfTimedOut)
      } catch (error) {
        if (failures === MOST_FAILURES) throw error
        await pause(backOff(failures, error), this.signal)
      }
    }
  }
}
