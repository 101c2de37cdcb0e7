/** Logging in to WeChat: the user scans a QR code, and may be asked for the digits that their phone then shows. */
import { SECOND } from '../../base/time.js'
import { backOff, pause } from '../pause.js'
import { PlatformError } from './adapter.js'
import { type Json, request, wordsOf } from './http.js'
import { APP_HEADERS, POLL_LIMIT, postHeaders, quietPoll, resultOf, serverFor } from './wechat.js'

/** An unscanned code is replaced, but not for ever: the user may have walked away. */
const MOST_CODES = 3
const MOST_FAILURES = 5

export interface LoginResult {
  readonly token: string
  readonly account: string
  readonly owner: string
  readonly server?: string
}

/** `blocked`: too many wrong PINs. `bound`: WeChat takes this account for connected already, and gives no token. */
export type LoginFailure = 'lapsed' | 'blocked' | 'bound'

export interface LoginScreen {
  /** The text to draw as a QR code. */
  show(qr: string): void
  scanned(): void
  /** Resolves to the digits that the user types. `wrong` if the last ones were. */
  askPin(wrong: boolean): Promise<string>
}

export async function logIn(
  configured: string | undefined,
  screen: LoginScreen,
  signal: AbortSignal,
): Promise<LoginResult | LoginFailure> {
  for (let codes = 0; codes < MOST_CODES; codes++) {
    const asked = { body: JSON.stringify({ local_token_list: [] }), headers: postHeaders(), signal }
    const code = resultOf(await request(serverFor(configured), 'ilink/bot/get_bot_qrcode?bot_type=3', asked))
    const [handle, qr] = [wordsOf(code.qrcode), wordsOf(code.qrcode_img_content)]
    if (!handle || !qr) throw new PlatformError('rejected', 'no qrcode')
    screen.show(qr)
    const end = await follow(configured, handle, screen, signal)
    if (end !== 'lapsed') return end
  }
  return 'lapsed'
}

async function follow(
  configured: string | undefined,
  qrcode: string,
  screen: LoginScreen,
  signal: AbortSignal,
): Promise<LoginResult | LoginFailure> {
  let server = serverFor(configured)
  let pin = ''
  for (; ; await pause(SECOND / 2, signal)) {
    const result = await statusOf(server, new URLSearchParams({ qrcode, ...(pin && { verify_code: pin }) }), signal)
    switch (result.status) {
      case 'scaned':
        pin = ''
        screen.scanned()
        break
      case 'need_verifycode':
        pin = await screen.askPin(pin !== '')
        break
      case 'scaned_but_redirect':
        server = serverFor(configured, `https://${wordsOf(result.redirect_host)}`)
        break
      case 'expired':
        return 'lapsed'
      case 'verify_code_blocked':
        return 'blocked'
      case 'binded_redirect':
        return 'bound'
      case 'confirmed':
        return loginResultIn(result)
    }
  }
}

/** Gateways drop long polls now and then, so a failure is tried again. */
async function statusOf(server: string, query: URLSearchParams, signal: AbortSignal): Promise<Json> {
  for (let failures = 1; ; failures++) {
    signal.throwIfAborted()
    try {
      const asked = { headers: APP_HEADERS, limit: POLL_LIMIT, signal }
      return await request(server, `ilink/bot/get_qrcode_status?${query}`, asked).then(resultOf, quietPoll)
    } catch (error) {
      if (failures === MOST_FAILURES) throw error
      await pause(backOff(failures, error), signal)
    }
  }
}

/** Without the id of whoever scanned, there would be no telling the owner from a stranger. */
function loginResultIn(result: Json): LoginResult {
  const [token, account, owner] = [result.bot_token, result.ilink_bot_id, result.ilink_user_id].map(wordsOf)
  if (!token || !account || !owner) throw new PlatformError('rejected', 'incomplete login')
  return { token, account, owner, server: wordsOf(result.baseurl) || undefined }
}
